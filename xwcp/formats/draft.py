"""Turns the squares and loose clues that a reader finds into a numbered puzzle."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from xwcp.core.errors import InputError
from xwcp.core.grid import Cell, Direction, Grid, Slot, numbered_slots, white_cells
from xwcp.core.letters import is_right_to_left
from xwcp.core.puzzle import Entry, Puzzle, SolutionWord
from xwcp.core.wording import listed

_ENUMERATION_AT_END = re.compile(r"\((\d{1,3}(?:(?:, ?|[-' ])\d{1,3}){0,30})\)\Z")
_EXAMPLES = 5  # A warning names this many of the things that it is about.


@dataclass(frozen=True, slots=True)
class Clue:
    """A clue as a file gives it. It is found by ``start`` if that is known, else by its number."""

    direction: Direction
    number: str
    clue: str
    start: Cell | None = None
    enumeration: str = ""
    text: str = ""  # The answer as typed.
    answer: str | None = None  # Only where the file states it apart from the grid.


@dataclass(slots=True)
class Draft:
    """What a reader has gathered. The fields that ``Puzzle`` also has mean the same here."""

    grid: Grid
    clues: list[Clue] = field(default_factory=list)
    numbers: dict[Cell, str] = field(default_factory=dict)  # As the file prints them.
    voids: set[Cell] = field(default_factory=set)
    circles: set[Cell] = field(default_factory=set)
    given: set[Cell] = field(default_factory=set)
    title: str = ""
    author: str = ""
    copyright: str = ""
    note: str = ""
    language: str | None = None
    right_to_left: bool | None = None  # None leaves it to the letters.
    solution_word: SolutionWord | None = None
    warnings: list[str] = field(default_factory=list)


def refuse_bars() -> InputError:
    return InputError("this is a barred grid, and xwcp has no bars. Use a grid with blocks.")


def finish(draft: Draft) -> Puzzle:
    """Number the grid and put each clue beside its entry."""
    white = set(white_cells(draft.grid))
    slots = numbered_slots(draft.grid)
    clues, homeless = _match(draft, slots)
    letters = "".join(square or "" for row in draft.grid for square in row)
    gaps = len(draft.grid) * len(draft.grid[0]) - len(white)
    blocks = gaps == 0 or gaps > len(draft.voids)
    by_letters = is_right_to_left(letters)
    return Puzzle(
        grid=draft.grid,
        entries=tuple(_entry(slot, draft.grid, clues.get(slot)) for slot in slots),
        blocks=blocks,
        voids=frozenset(draft.voids if blocks else ()),
        title=draft.title,
        author=draft.author,
        copyright=draft.copyright,
        note=draft.note,
        language=draft.language,
        right_to_left=by_letters if draft.right_to_left is None else draft.right_to_left,
        circles=frozenset(draft.circles & white),
        given=frozenset((row, col) for row, col in draft.given if draft.grid[row][col]),
        solution_word=draft.solution_word,
        warnings=(*draft.warnings, *_renumbered(draft, slots), *_unused(homeless)),
    )


def _match(draft: Draft, slots: Sequence[Slot]) -> tuple[dict[Slot, Clue], list[Clue]]:
    """Each slot's clue, and the clues that belong to no slot."""
    by_start = {(slot.cells[0], slot.direction): slot for slot in slots}
    starts: dict[str, list[Cell]] = defaultdict(list)
    for cell, number in draft.numbers.items() or [(s.cells[0], str(s.number)) for s in slots]:
        if cell not in starts[number][-2:]:
            starts[number].append(cell)
    matched: dict[Slot, Clue] = {}
    homeless = []
    for clue in draft.clues:
        cells = [clue.start] if clue.start else starts[clue.number][:_EXAMPLES]
        found = (by_start.get((cell, clue.direction)) for cell in cells)
        if slot := next((slot for slot in found if slot and slot not in matched), None):
            matched[slot] = clue
        elif clue.clue:
            homeless.append(clue)
    return matched, homeless


def _entry(slot: Slot, grid: Grid, clue: Clue | None) -> Entry:
    letters = [grid[row][col] or "" for row, col in slot.cells]
    answer = "".join(letters) if all(letters) else None
    clue = clue or Clue(slot.direction, "", "")
    wording, enumeration = clue.clue, clue.enumeration
    if not enumeration:
        wording, enumeration = split_enumeration(wording, {len(letters), len(answer or letters)})
    row, col = slot.cells[0]
    return Entry(
        number=slot.number,
        direction=slot.direction,
        row=row,
        col=col,
        length=len(letters),
        answer=clue.answer or answer,
        text=clue.text or answer or "",
        clue=wording,
        enumeration=enumeration or str(len(letters)),
    )


def split_enumeration(clue: str, lengths: set[int]) -> tuple[str, str]:
    """Take "(5,3)" off the end of a clue, if it adds up to one of the answer's ``lengths``."""
    found = _ENUMERATION_AT_END.search(clue)
    if found and sum(map(int, re.findall(r"\d+", found[1]))) in lengths:
        return clue[: found.start()].rstrip(), tidy_enumeration(found[1])
    return clue, ""


def tidy_enumeration(text: str) -> str:
    """Our spelling of a length hint: "(4 2 5)" and "4, 2, 5" both give "4,2,5"."""
    return re.sub(r"(?<=\d)(?:, ?| )(?=\d)", ",", text.strip().strip("()"))


def some_of(items: Sequence[str]) -> str:
    """The first few items in a sentence, and how many more there are."""
    more = [f"{len(items) - _EXAMPLES:,} more"] if len(items) > _EXAMPLES else []
    return listed([*items[:_EXAMPLES], *more])


def _renumbered(draft: Draft, slots: Sequence[Slot]) -> Iterator[str]:
    ours = {slot.cells[0]: str(slot.number) for slot in slots}
    changes = [
        f"{number} at row {row}, column {col} is now {ours.get((row, col), 'unnumbered')}"
        for (row, col), number in sorted(draft.numbers.items())
        if ours.get((row, col)) != number
    ]
    if changes:
        yield f"The squares were numbered again, in reading order: {some_of(changes)}."


def _unused(clues: Sequence[Clue]) -> Iterator[str]:
    if clues:
        names = [f"{clue.number} {clue.direction} ({clue.clue[:40]})" for clue in clues]
        yield f"Clues that belong to no entry were left out: {some_of(names)}."
