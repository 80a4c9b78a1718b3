"""Where the words of a list lie. Words are known by their position in the list."""

from collections.abc import Iterable
from typing import NamedTuple

from xwcp.core.grid import Cell


class Placement(NamedTuple):
    """One word at one place."""

    word: int
    row: int
    col: int
    down: bool

    def cell(self, offset: int) -> Cell:
        """The square of the letter at ``offset``, which may lie before or after the word."""
        return (self.row + offset, self.col) if self.down else (self.row, self.col + offset)

    def shifted(self, rows: int, cols: int) -> "Placement":
        return Placement(self.word, self.row + rows, self.col + cols, self.down)

    def transposed(self) -> "Placement":
        return Placement(self.word, self.col, self.row, not self.down)


Layout = tuple[Placement, ...]


def cropped(placements: Iterable[Placement]) -> Layout:
    """The same layout in list order, moved into the top left corner."""
    layout = sorted(placements)
    top = min((place.row for place in layout), default=0)
    left = min((place.col for place in layout), default=0)
    return tuple(place.shifted(-top, -left) for place in layout)
