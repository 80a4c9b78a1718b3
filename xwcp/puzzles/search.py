"""The record of a search: what was demanded of the layout, and what was found and proved."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from xwcp.core.grid import Cell, Direction
from xwcp.core.limits import MAX_SIDE
from xwcp.core.shapes import BUILT_IN, load_shape
from xwcp.core.text.wording import counted


@dataclass(frozen=True, slots=True)
class Pin:
    """A word held at one place in the box."""

    answer: str
    row: int
    col: int
    direction: Direction

    def __str__(self) -> str:
        return f"{self.answer}@{self.row},{self.col},{self.direction}"


@dataclass(frozen=True, slots=True)
class Demands:
    """The box and the user's conditions.

    Pins and a shape count from the box's corner, so with either of them the puzzle's grid keeps
    the box's empty top rows and left columns. Otherwise the grid is cropped to its letters.
    """

    width: int
    height: int
    side_by_side: bool = True
    required: tuple[str, ...] = ()  # Answers.
    pins: tuple[Pin, ...] = ()
    shape: frozenset[Cell] | None = None  # The squares that may hold a letter.
    cross: tuple[tuple[str, str], ...] = ()  # Answers that cross each other.
    min_crossed: int = 1  # The fewest words that each word crosses.

    @property
    def shape_name(self) -> str | None:
        """The name of the shape, if it is one of ours."""
        if not self.shape or max(self.width, self.height) > MAX_SIDE:
            return None
        drawn = {load_shape(name, self.width, self.height).cells: name for name in BUILT_IN}
        return drawn.get(self.shape)

    @property
    def anchored(self) -> bool:
        """Whether it matters where in the box a layout lies."""
        return bool(self.pins) or self.shape is not None


@dataclass(frozen=True, slots=True)
class Stage:
    """One method of a search: the score when it ended, and its share in that."""

    name: str
    score: Mapping[str, int]
    improved: bool = False
    proved: tuple[str, ...] = ()  # The tiers that it was the first to prove.


@dataclass(frozen=True, slots=True)
class Starters:
    """The squares that are given so that a fit-the-words puzzle has one solution."""

    cells: frozenset[Cell]
    unique: bool  # Whether it is proved that they leave one solution.
    at_least: int  # It is proved that fewer than this do not.
    confirmed: bool = False  # Whether the checker's own count ran to its end, and found one.

    @property
    def fewest(self) -> bool:
        return self.unique and len(self.cells) == self.at_least

    def __str__(self) -> str:
        if not self.unique:
            return (
                "It is not settled whether the words fit the grid in only one way, so an answer "
                "that differs from the key may be right. Use fewer words, or give them clues."
            )
        letters = counted(len(self.cells), "starter letter") if self.cells else "no starter letter"
        count = "confirmed by a separate count" if self.confirmed else "too large to recount"
        proof = f"One solution, with {letters}: proved, and {count}."
        if self.fewest:
            return f"{proof} No fewer will do." if self.cells else proof
        bound = f"; at least {self.at_least} must be given" if self.at_least else ""
        return f"{proof} Not proved: fewer may do{bound}."


@dataclass(frozen=True, slots=True)
class Search:
    """How a puzzle of ours was found. Tiers are "words", "crossings", "area" and "letters"."""

    seed: int
    engine: str
    effort: str
    objective: str
    demands: Demands
    proved: Mapping[str, bool] = field(default_factory=dict)  # In the objective's order.
    bounds: Mapping[str, int] = field(default_factory=dict)  # No layout does better on that tier.
    stages: tuple[Stage, ...] = ()
    stopped: str | None = None  # "time-limit" or "interrupted" if the run was cut short.
    version: int | None = None  # From 1, where one list gave several layouts.
    starters: Starters | None = None  # None if the puzzle has clues.
    reading: Mapping[str, str | bool] = field(default_factory=dict)  # As a WordList's.
    jobs: int = 2  # The chains of each search. With the seed, this repeats a run.
