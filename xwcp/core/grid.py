"""Squares, directions and the numbered runs of a grid.

Column 0 holds the first letter of an across word in every language. A right-to-left puzzle is
mirrored only when it is drawn.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

Cell = tuple[int, int]
"""Row and column, from 0."""

Grid = tuple[tuple[str | None, ...], ...]
"""Rows of squares: a letter, "" for a white square of unknown letter, or None for no letter."""


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    def cells(self, row: int, col: int, length: int) -> tuple[Cell, ...]:
        """The squares of a run that starts at ``row``, ``col``."""
        if self is Direction.ACROSS:
            return tuple((row, col + step) for step in range(length))
        return tuple((row + step, col) for step in range(length))


@dataclass(frozen=True, slots=True)
class Slot:
    """A maximal run of two or more white squares, with its clue number."""

    number: int
    direction: Direction
    cells: tuple[Cell, ...]


def white_cells(grid: Grid) -> Iterator[Cell]:
    """The squares that take a letter, in reading order."""
    for row, squares in enumerate(grid):
        for col, square in enumerate(squares):
            if square is not None:
                yield row, col


def numbered_slots(grid: Grid) -> list[Slot]:
    """Every slot by number, across before down."""
    white = set(white_cells(grid))
    slots: list[Slot] = []
    number = 0
    for row, col in sorted(white):
        runs = [(way, _run_from(white, row, col, way)) for way in Direction]
        starts = [(way, cells) for way, cells in runs if len(cells) > 1]
        number += bool(starts)
        slots += [Slot(number, way, cells) for way, cells in starts]
    return slots


def _run_from(white: set[Cell], row: int, col: int, direction: Direction) -> tuple[Cell, ...]:
    down, across = (0, 1) if direction is Direction.ACROSS else (1, 0)
    if (row - down, col - across) in white:
        return ()
    length = 1
    while (row + down * length, col + across * length) in white:
        length += 1
    return direction.cells(row, col, length)
