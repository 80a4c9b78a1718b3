"""Finds the fewest starter letters that leave a fit-the-words puzzle one solution.

A *difference* is the set of squares in which another filling differs from the key. Starters make
the key the one solution exactly when every difference holds one of them. There are too many
differences to list, so two steps take turns: choose the fewest squares that meet the differences
known so far, and look for a filling that those squares allow. When there is none the squares are
enough. They are also the fewest, since fewer would miss a difference that is already known.

Many words of one length can make either answer slow to find. One solution matters more than few
letters, so squares are then added until the proof is easy, and are not called the fewest.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import networkx as nx

from xwcp.core.control import RunControl
from xwcp.core.grid import Cell
from xwcp.core.status import Status
from xwcp.core.text.words import Letters
from xwcp.models.starters import Filling, RivalModel, Squares, StarterModel, words_for
from xwcp.puzzles.search import Starters

_SOLVE_SHARE = 10  # One search for a filling gets one part in this many.
_WORK_PER_CHOICE = 4e-6  # Building a model takes time that the solver does not count.
_LEAST_WORK_PER_SOLVE = 0.002


class FewestStarters:
    def __init__(self, key: Filling, given: frozenset[Cell], order: Sequence[Cell]) -> None:
        self._key, self._given, self._order = key, given, order
        self._differences = [one for one in _swaps(key) if one.isdisjoint(given)]
        self._best: set[Cell] | None = None  # The fewest squares that are proved to be enough.
        self._at_least = 0  # It is proved that fewer starters leave a second solution.

    def run(self, work: float, control: RunControl) -> Starters:
        """Each round ends with squares that are enough, so there is an answer if work runs out."""
        self._work, self._control, self._patience = work, control, work / _SOLVE_SHARE
        while True:
            chosen = self._choose()
            cells, enough = (chosen, True) if chosen == self._best else self._complete(chosen)
            if enough and (self._best is None or len(cells) <= len(self._best)):
                self._best = cells
            if not enough or cells == chosen or self._work <= 0:
                break
        found = cells if self._best is None else self._best
        return Starters(frozenset(found), self._best is not None, self._at_least)

    def offer(self, cells: set[Cell]) -> Starters:
        """Take squares that are proved to be enough, if they are the fewest yet. Give the best."""
        if self._best is None or len(cells) < len(self._best):
            self._best = cells
        return Starters(frozenset(self._best), True, self._at_least)

    def _choose(self) -> set[Cell]:
        """The fewest squares that meet the known differences, or as few as some work finds."""
        if not self._differences:
            return set()
        model = StarterModel(self._differences, self._order)
        solved, cells = model.fewest(self._at_least, max(0, self._work / 4), self._control)
        self._spend(solved.work)
        if solved.status is not Status.OPTIMAL:
            return cells
        self._at_least = len(cells)
        solved, first = model.first(len(cells), max(0, self._work / 8), self._control)
        self._spend(solved.work)
        return first or cells

    def _complete(self, chosen: set[Cell]) -> tuple[set[Cell], bool]:
        """Add a square for each filling that turns up. Say whether they became enough.

        The first round goes on when the work is spent, and adds twice as many squares each time.
        """
        cells, more = self._meeting_all(chosen), 1
        while (self._work > 0 or self._best is None) and not self._control.should_stop():
            model = RivalModel(self._key, self._given | cells)
            solved, rival = model.solve(self._patience, self._control)
            self._spend(solved.work + _WORK_PER_CHOICE * model.choices)
            if solved.status is Status.INFEASIBLE:
                return cells, True
            self._differences += _differences(self._key, rival)
            cells = self._meeting_all(cells)
            if not solved.found or self._work <= 0:
                cells, more = self._spread(cells, more), 2 * more
        return cells, False

    def _spread(self, cells: set[Cell], more: int) -> set[Cell]:
        """These squares and so many more, each in the words that are left with most choice."""
        cells, slots = set(cells), defaultdict(list)
        for slot in self._key:
            for cell in slot:
                slots[cell].append(slot)
        choice = {slot: self._choice(slot, cells) for slot in self._key}
        for _ in range(min(more, len(self._order) - len(cells))):
            closed = (cell for cell in self._order if cell not in cells)
            cell = max(closed, key=lambda cell: sum(choice[slot] for slot in slots[cell]))
            cells.add(cell)
            choice |= {slot: self._choice(slot, cells) for slot in slots[cell]}
        return cells

    def _choice(self, slot: Squares, cells: set[Cell]) -> int:
        return len(words_for(slot, self._key, self._given | cells))

    def _meeting_all(self, cells: set[Cell]) -> set[Cell]:
        """These squares and enough others, each of which meets the most differences left."""
        missed = self._differences
        while missed := [one for one in missed if one.isdisjoint(cells)]:
            uses = Counter(cell for one in missed for cell in one)
            cells = cells | {max(self._order, key=uses.__getitem__)}
        return cells

    def _spend(self, work: float) -> None:
        self._work -= max(work, _LEAST_WORK_PER_SOLVE)


def _swaps(key: Filling) -> Iterator[frozenset[Cell]]:
    """The differences of two words that can change places, as no other word crosses them there."""
    uses = Counter(cell for slot in key for cell in slot)
    for one, other in combinations(key, 2):
        if len(one) == len(other) and key[one] != key[other]:
            unlike = [at for at in range(len(one)) if key[one][at] != key[other][at]]
            cells = frozenset(slot[at] for slot in (one, other) for at in unlike)
            if all(uses[cell] == 1 for cell in cells):
                yield cells


def _differences(key: Filling, rival: Filling) -> list[frozenset[Cell]]:
    """A filling's difference, cut into the parts that could each be changed alone.

    Two slots change together if one takes the other's word, or if they share a changed square.
    """
    graph: nx.Graph[Squares | Letters | Cell] = nx.Graph()
    changed = set()
    for slot, word in rival.items():
        for cell, letter, right in zip(slot, word, key[slot], strict=True):
            if letter != right:
                graph.add_edges_from([(slot, cell), (slot, word), (slot, key[slot])])
                changed.add(cell)
    return [frozenset(changed & part) for part in nx.connected_components(graph)]
