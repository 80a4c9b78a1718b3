"""What the crossword checker reports."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from xwcp.core.grid import Cell
from xwcp.core.wording import listed

_SQUARES_NAMED = 3  # A message names this many squares; ``Fault.cells`` holds them all.


class Rule(StrEnum):
    """What a fault breaks. The values appear in the JSON of ``xwcp check``."""

    GRID = "grid"
    CONNECTED = "connected"
    STRAY = "stray"
    ENTRY = "entry"
    LETTER = "letter"
    UNKNOWN_LETTER = "unknown-letter"
    NUMBER = "number"
    REPEATED = "repeated"
    UNLISTED = "unlisted"
    ACCOUNTED = "accounted"
    CLUE = "clue"
    NO_CLUE = "no-clue"
    BOX = "box"
    SIDE_BY_SIDE = "side-by-side"
    REQUIRED = "required"
    PIN = "pin"
    SHAPE = "shape"
    SOLUTION_WORD = "solution-word"
    MARK = "mark"
    STATED = "stated"


@dataclass(frozen=True, slots=True)
class Fault:
    """A broken rule, the squares that break it (row and column, from 0) and a sentence on it."""

    rule: Rule
    cells: tuple[Cell, ...]
    message: str

    def __str__(self) -> str:
        return self.message


def fault_at(rule: Rule, cells: Iterable[Cell], problem: str) -> Fault:
    """A fault whose message starts with its squares."""
    squares = tuple(sorted(cells))
    if not squares:
        return Fault(rule, (), problem)
    names = [f"({row}, {col})" for row, col in squares[1:_SQUARES_NAMED]]
    if len(squares) > _SQUARES_NAMED:
        names.append(f"{len(squares) - _SQUARES_NAMED} more")
    others = f", with {listed(names)}" if names else ""
    row, col = squares[0]
    return Fault(rule, squares, f"Row {row}, column {col}{others}: {problem}")
