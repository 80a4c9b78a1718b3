"""One share of an exhaustive search: its compiled state, and the layouts that it comes to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from xwcp.core.layout import Layout, Placement, cropped
from xwcp.core.problem import Problem
from xwcp.place.exact.kernel.frames import CORE, FIELDS, TREE
from xwcp.place.exact.kernel.loop import FOUND, PAUSED, search
from xwcp.place.exact.kernel.plane import MOST_SIDE, MOST_WORDS, State
from xwcp.place.exact.lettering import write_words
from xwcp.place.exact.threads import sizes_for

_WORK_TO_ANCHOR = 200_000


@dataclass(frozen=True, slots=True)
class Goal:
    """The least that a layout must have, and the most area."""

    words: int = 2
    letters: int = 0
    loops: int = 0  # Crossings beyond the words - 1 that join the words.
    area: int | None = None


@dataclass(frozen=True, slots=True)
class Pruning:
    """The rules that spare work. Tests turn each off, and require the same layouts."""

    sizes: bool = True  # Drop a core that has no room for the loops that it lacks.
    order: bool = True  # Drop a path that a step would not remove first.
    ends: bool = True  # Look up a path's last word, and lay a loop in one direction only.
    rungs: bool = True  # With ``ends``: look up the word before the last as well.
    screen: bool = True  # Judge most places by the first letter that they would come near.


ALL_PRUNING = Pruning()


def can_search(problem: Problem) -> bool:
    """Whether a problem fits the search's arrays. It says nothing of the time needed."""
    uses = Counter(letter for word in problem.words for letter in word)
    pairs = sum(count * count for count in uses.values())
    return len(problem.words) <= MOST_WORDS and _side(problem) <= MOST_SIDE and pairs < 400_000


def _side(problem: Problem) -> int:
    return min(max(problem.width, problem.height), sum(map(len, problem.words)))


class Searcher:
    """Searches one of so many parts. Its words are numbered longest first."""

    def __init__(
        self,
        problem: Problem,
        goal: Goal,
        part: int,
        parts: int,
        seen_bytes: int,
        pruning: Pruning = ALL_PRUNING,
    ) -> None:
        order = sorted(range(len(problem.words)), key=lambda word: -len(problem.words[word]))
        self._problem, self._order = problem, order
        if problem.min_crossed > 1:
            # A crossing has two words, and crossings = words - 1 + loops.
            words = max(2, goal.words)
            least = (problem.min_crossed * words + 1) // 2 - words + 1
            goal = replace(goal, loops=max(goal.loops, least))
        self._seen = np.zeros((seen_bytes // (4 * len(order)), len(order)), np.int32)
        self._state: State = np.zeros(1, FIELDS)[0]
        self._state["part"], self._state["parts"] = part, parts
        self.layout: Layout = ()
        write_words(self._state, [problem.words[word] for word in order])
        self._state["side_by_side"] = problem.side_by_side
        self._state["stride"] = 2 * (_side(problem) + len(problem.words[order[0]])) + 3
        self._set_goal(goal)
        self._set_pruning(goal, pruning)
        self._offer_first_words(goal)

    @property
    def work(self) -> int:
        return int(self._state["work"])

    def advance(self, work: int) -> int:
        """Search on, and return why it stopped."""
        pause = self._state["work"] + work
        while self._state["work"] < pause:
            reason = search(self._state, pause - self._state["work"], self._seen)
            if reason != FOUND:
                return reason
            self.layout = _fitted(self._problem, self._on_plane())
            if self.layout:
                return FOUND
            self._state["work"] += _WORK_TO_ANCHOR
        return PAUSED

    def _on_plane(self) -> Layout:
        unplaced = int(self._state["unplaced"])
        spots = self._state["spot"][: len(self._order)].tolist()
        return cropped(
            Placement(self._order[word], row, col, bool(down))
            for word, (_, row, col, down) in enumerate(spots)
            if not unplaced >> word & 1
        )

    def _set_goal(self, goal: Goal) -> None:
        state, problem = self._state, self._problem
        state["goal_words"], state["goal_letters"] = max(2, goal.words), goal.letters
        state["goal_loops"] = goal.loops
        state["needed"] = sum(1 << self._order.index(word) for word in problem.needed)
        state["min_crossed"] = problem.min_crossed
        for one, other in problem.pairs:
            state["partners"][self._order.index(one)] |= 1 << self._order.index(other)
        # A layout may be flipped about its diagonal, so the box may be taken either way round.
        short, long = sorted((problem.width, problem.height))
        for width in range(1, _side(problem) + 1):
            tallest = min(_side(problem), long if width <= short else short)
            state["tallest"][width] = min(tallest, (goal.area or tallest * width) // width)
        if goal.area is not None and goal.area < 1:
            state["tallest"] = 0
        heights = np.arange(_side(problem) + 1)
        state["widest"][heights] = (state["tallest"] >= heights[:, None]).sum(axis=1)

    def _set_pruning(self, goal: Goal, pruning: Pruning) -> None:
        state, sizes = self._state, sizes_for(len(self._order), goal.loops * pruning.sizes)
        state["largest"][: len(sizes.largest)] = sizes.largest
        state["last_row"] = len(sizes.largest) - 1
        state["paths"][: len(sizes.paths)] = sizes.paths
        state["frames"][0]["ear"] = sizes.longest_cycle
        state["uses_order"], state["uses_ends"] = pruning.order, pruning.ends
        state["unscreened"] = 0 if pruning.screen else -1
        state["uses_rungs"] = pruning.ends and pruning.rungs

    def _offer_first_words(self, goal: Goal) -> None:
        """Stack a frame to start cycles, and one to start trees if the goal needs no loop."""
        state = self._state
        middle = state["stride"] // 2
        firsts = [word for word in range(state["words"]) if state["tallest"][state["length"][word]]]
        kinds = [CORE] if goal.loops > 0 else [CORE, TREE]
        for depth, kind in enumerate(kinds):
            frame, cursor = state["frames"][depth], depth * len(firsts)
            frame["kind"], frame["word"], frame["allowed"] = kind, -1, -1
            frame["cursor"], frame["end"] = cursor, cursor + len(firsts)
            frame["box"] = (middle, middle, middle, middle)
            for index, word in enumerate(firsts, cursor):
                state["choices"][index]["spot"] = (word, middle, middle, 0)
        state["depth"] = len(kinds) - 1


def _fitted(problem: Problem, layout: Layout) -> Layout:
    """A cropped layout, flipped and slid to suit the box, the shape and the pins; or nothing."""
    for turned in (layout, tuple(place.transposed() for place in layout)):
        width, height = problem.size(turned)
        slides: Iterable[tuple[int, int]]
        slides = product(range(problem.height - height + 1), range(problem.width - width + 1))
        for pin in problem.pins[:1]:
            slides = [(pin.row - p.row, pin.col - p.col) for p in turned if p.word == pin.word]
        for slide in slides:
            if all(problem.holds(place.shifted(*slide)) for place in turned):
                moved = tuple(place.shifted(*slide) for place in turned)
                if set(problem.pins) <= set(moved):
                    return moved
    return ()
