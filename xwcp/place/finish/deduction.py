"""Finds starter letters from which the one solution follows step by step, with no search.

Each slot starts with all the words of its length, and three rules strike some out:

- A word must have the given letters.
- Where two slots cross, a word must have a letter there that some word left to the other has.
- A word that is the last left to one slot can be in no other.

No rule strikes out a word that some solution has there. So if every slot is left with one word, it
is proved that there is one solution. Whenever the rules stall, another square is given.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from xwcp.core.grid import Cell
from xwcp.core.text.words import Letters


def sufficient_starters(
    key: Mapping[tuple[Cell, ...], Letters], given: Collection[Cell], order: Sequence[Cell]
) -> set[Cell]:
    """Enough squares besides those ``given``. Of two that tell as much, ``order`` chooses."""
    grid, cells = _Deduction(key), set()
    rank = {cell: number for number, cell in enumerate(order)}
    for cell in given:
        grid.give(cell)
    while (slot := grid.most_nearly_settled()) is not None:
        left = grid.left_by_each_square(slot)
        cell = min(left, key=lambda cell: (left[cell], rank[cell]))
        cells.add(cell)
        grid.give(cell)
    return cells


class _Deduction:
    """Slots are numbered, and a set of words has a bit for the first slot that holds each."""

    def __init__(self, key: Mapping[tuple[Cell, ...], Letters]) -> None:
        self._squares, self._words = list(key), list(key.values())
        self._through: dict[Cell, list[tuple[int, int]]] = defaultdict(list)
        self._alike: dict[int, list[int]] = defaultdict(list)  # The slots of each length.
        self._having: dict[tuple[int, int], dict[str, int]] = defaultdict(lambda: defaultdict(int))
        self._repeated = 0  # Another program's puzzle may list a word twice.
        bits: dict[Letters, int] = {}
        every: dict[int, int] = defaultdict(int)
        for slot, (squares, word) in enumerate(key.items()):
            self._repeated |= bits.get(word, 0)
            every[len(word)] |= bits.setdefault(word, 1 << slot)
            self._alike[len(word)].append(slot)
            for at, cell in enumerate(squares):
                self._through[cell].append((slot, at))
                self._having[len(word), at][word[at]] |= bits[word]
        self._left = [every[len(word)] for word in self._words]
        self._changed = set(range(len(key)))

    def give(self, cell: Cell) -> None:
        for slot, at in self._through[cell]:
            self._keep(slot, self._like_the_key(slot, at))

    def most_nearly_settled(self) -> int | None:
        """Apply the rules until they stall. Then the open slot with fewest words, if any."""
        while self._changed:
            changed, self._changed = self._changed, set()
            for slot in changed:
                self._tell_others(slot)
        counts = ((left.bit_count(), slot) for slot, left in enumerate(self._left))
        return min((pair for pair in counts if pair[0] > 1), default=(0, None))[1]

    def left_by_each_square(self, slot: int) -> dict[Cell, int]:
        """How many words a slot would have left, for each square that would strike some out."""
        squares, left = enumerate(self._squares[slot]), self._left[slot]
        kept = {cell: left & self._like_the_key(slot, at) for at, cell in squares}
        return {cell: words.bit_count() for cell, words in kept.items() if words != left}

    def _like_the_key(self, slot: int, at: int) -> int:
        word = self._words[slot]
        return self._having[len(word), at][word[at]]

    def _keep(self, slot: int, words: int) -> None:
        if self._left[slot] & ~words:
            self._left[slot] &= words
            self._changed.add(slot)

    def _tell_others(self, slot: int) -> None:
        left, length = self._left[slot], len(self._words[slot])
        if left.bit_count() == 1 and not left & self._repeated:
            for other in self._alike[length]:
                if other != slot and self._left[other] & left:
                    self._keep(other, ~left)
        for at, cell in enumerate(self._squares[slot]):
            for other, theirs in self._through[cell]:
                if other != slot and self._left[other].bit_count() > 1:
                    having = self._having[len(self._words[other]), theirs]
                    mine = self._having[length, at].items()
                    self._keep(other, sum(having.get(c, 0) for c, words in mine if words & left))
