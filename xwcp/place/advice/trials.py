"""Tries changes to a request with a little work, so that advice names only those that help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isqrt

from xwcp.core.control import RunControl
from xwcp.core.layout import Layout
from xwcp.core.limits import MAX_SIDE
from xwcp.core.options import Effort
from xwcp.core.problem import Objective, Problem
from xwcp.core.shapes import is_built_in, load_shape
from xwcp.core.status import Status
from xwcp.core.text.wording import option
from xwcp.core.text.words import Changes
from xwcp.place.exact.search import find_layout
from xwcp.place.exact.searcher import Goal, can_search
from xwcp.place.heuristic import place_classically
from xwcp.place.jobs.job import Job
from xwcp.place.jobs.methods import method_for
from xwcp.place.ledger import Ledger
from xwcp.place.letter_graph import Group, is_sparse, survey_words
from xwcp.place.request import Engine, Request

_SHARE = 10  # A trial gets one part in this many of a quick search's work.
_LONG_LIST = 200  # Beyond this many words, the classic placer does better in that work.
_SHORT_LIST = 20
_MOST_TRIED_AS_REQUIRED = 8
_EXHAUSTIVE_WORK = 20_000_000
_RELAXATION_WORK = 0.1


@dataclass(frozen=True, slots=True)
class Remedy:
    """A change, and the words of a better layout that was found with it."""

    change: str  # It follows "with" in a sentence.
    keywords: Changes  # The same, for a program.
    words: frozenset[int]
    eased: str | None = None  # The option that it eases, or None for more room.


@dataclass(frozen=True, slots=True)
class Outlook:
    """What the trials showed. By default, none were made."""

    room: Remedy | None = None
    eased: tuple[Remedy, ...] = ()  # Fewer demands.
    room_was_tried: bool = False
    room_cannot_help: bool = False  # Proved: no box holds more words under the same demands.
    can_be_required: frozenset[int] = frozenset()
    engine: Engine = Engine.BEST  # That made the search and the trials.

    @property
    def remedies(self) -> tuple[Remedy, ...]:
        """With ``keep``, each also starts afresh, so it counts only if it adds to doing that."""
        every = (self.room, *self.eased) if self.room else self.eased
        afresh = next((one.words for one in every if one.eased == "keep"), frozenset[int]())
        return tuple(one for one in every if one.eased == "keep" or not one.words <= afresh)

    @property
    def room_failed(self) -> bool:
        return self.room_was_tried and self.room is None


def roomy_side(problem: Problem) -> int:
    """The side of a box with about four times the squares that the list should need."""
    lengths = list(map(len, problem.words))
    return min(MAX_SIDE, 2 * max(*lengths, isqrt(2 * sum(lengths))))


def outlook_for(ledger: Ledger, request: Request, control: RunControl) -> Outlook:
    """What would place more words than a finished search did, or give it a puzzle at all."""
    if ledger.has_puzzle and len(ledger.layout) == len(ledger.problem.words):
        return Outlook()
    trials = _Trials(ledger, request, control)
    if not trials.hopeful or control.should_stop():
        return Outlook()
    control.report("Trying what would place more words.")
    room = trials.more_room()
    room_was_tried = not control.stopped
    return Outlook(
        room,
        tuple(trials.fewer_demands()),
        room_was_tried,
        room is None and room_was_tried and trials.no_box_holds_more(),
        frozenset(trials.can_be_required()),
        Engine(request.engine),
    )


class _Trials:
    def __init__(self, ledger: Ledger, request: Request, control: RunControl) -> None:
        self._request, self._control = request, control
        self._problem = replace(ledger.problem, homes=(), objective=Objective.CROSSINGS)
        if request.move:  # They go with the earlier layout.
            self._problem = replace(self._problem, pins=())
        self._placed = _words_of(ledger.layout if ledger.has_puzzle else ())
        # Only a whole search's work grows a tree over a sparse list, so trials go on from its tree.
        is_tree = len(self._placed) > _LONG_LIST and is_sparse(self._problem.words)
        self._start = ledger.layout if is_tree else ()
        self._any_box = replace(self._problem, width=MAX_SIDE, height=MAX_SIDE, shape=None)
        self._afresh = f"no {option('keep')}" if request.keep else ""
        dropped = [name for name in ("keep", "move") if getattr(request, name)]
        self._no_keep: dict[str, int | None] = dict.fromkeys(dropped)
        # The words left out that shared letters join to the grid.
        self.hopeful = [
            word
            for group in self._groups(self._any_box)
            for word in group
            if word not in self._placed
        ]

    def more_room(self) -> Remedy | None:
        """As many words as a roomy box takes, at the least side at which a trial matches that."""
        problem = self._problem
        low = max(problem.width, problem.height) + (problem.width == problem.height)
        low = min(MAX_SIDE, low)
        high = min(MAX_SIDE, max(roomy_side(problem), low + max(map(len, problem.words))))
        if not (words := self._better(self._at(high))):
            return None
        while low < high:
            middle = (low + high) // 2
            if len(found := self._search(self._at(middle), len(words))) >= len(words):
                high, words = middle, found
            else:
                low = middle + 1
        name = "max_side" if self._request.size is None else "size"
        size, keywords = option(name, high), {name: high, **self._no_keep}
        if problem.shape and not self._at(high).shape:
            size += f" and no {option('shape')}"
            keywords["shape"] = None
        return Remedy(self._also_afresh(size), keywords, words)

    def fewer_demands(self) -> Iterator[Remedy]:
        for name, value, change, problem in self._easings():
            if words := self._better(problem):
                yield Remedy(change, {name: value, **self._no_keep}, words, name)

    def no_box_holds_more(self) -> bool:
        request, problem, placed = self._request, self._any_box, len(self._placed)
        if request.engine is Engine.HEURISTIC:
            return False
        if request.engine is Engine.BEST and len(problem.words) <= _SHORT_LIST:
            goal = Goal(placed + 1)
            answer = can_search(problem) and find_layout(
                problem, goal, _EXHAUSTIVE_WORK, self._control
            )
            if answer and answer.status is not Status.UNKNOWN:
                return answer.status is Status.INFEASIBLE
        if request.portable:
            return False
        from xwcp.models.crisscross.packing import most_words

        bound = most_words(problem, _RELAXATION_WORK, self._control)
        return bound is not None and bound < max(2, placed + 1, len(problem.needed))

    def can_be_required(self) -> Iterator[int]:
        """Words left out that some grid holds in this box, under every demand."""
        problem = self._problem
        if self._request.engine is Engine.HEURISTIC or not self._placed:
            return
        fitting = {word for group in self._groups(problem) for word in group}
        words = [word for word in self.hopeful if word in fitting]
        if problem.width == problem.height and not (problem.is_demanding or problem.shape):
            yield from words  # Each can at least cross one other word.
        elif len(words) <= _MOST_TRIED_AS_REQUIRED:
            for word in words:
                if self._search(replace(problem, required=problem.required | {word}), 2):
                    yield word

    def _easings(self) -> Iterator[tuple[str, int | None, str, Problem]]:
        """An option, its new value, that change in words, and the problem after it."""
        problem, also = self._problem, self._also_afresh
        if self._afresh:
            yield "keep", None, self._afresh, problem
        for least in sorted({1, problem.min_crossed - 1} - {0, problem.min_crossed}, reverse=True):
            eased = replace(problem, min_crossed=least)
            yield "min_crossed", least, also(option("min_crossed", least)), eased
        required = "require_all" if self._request.require_all else "require"
        for name, eased in (
            ("cross", replace(problem, pairs=())),
            ("pin", replace(problem, pins=())),
            (required, replace(problem, required=frozenset())),
        ):
            if eased != problem:
                yield name, None, also(f"no {option(name)}"), eased
        if not problem.side_by_side and self._request.engine is not Engine.HEURISTIC:
            eased = replace(problem, side_by_side=True)
            yield "side_by_side", True, also("words side by side"), eased

    def _also_afresh(self, change: str) -> str:
        """A trial keeps no earlier layout, so it shows nothing about a run that does."""
        return f"{change} and {self._afresh}" if self._afresh else change

    def _at(self, side: int) -> Problem:
        """The problem in a square box. A shape from a file cannot grow, so it is left off."""
        name = self._request.shape
        shape = load_shape(name, side, side).cells if name and is_built_in(name) else None
        return replace(self._problem, width=side, height=side, shape=shape)

    def _groups(self, problem: Problem) -> tuple[Group, ...]:
        groups = survey_words(problem).usable_groups
        return tuple(group for group in groups if self._placed.issubset(group))

    def _better(self, problem: Problem) -> frozenset[int]:
        """The words of a layout that has more than the grid. With no grid, any layout will do."""
        words = self._search(problem, None if self._placed else 2)
        return words if len(words) > len(self._placed) else frozenset()

    def _search(self, problem: Problem, enough: int | None) -> frozenset[int]:
        """Search as the request's engine does, so that the engine can repeat what is found."""
        request, control, count = self._request, self._control, len(problem.words)
        groups = self._groups(problem)
        if not groups or not all(map(problem.holds, problem.pins)) or control.should_stop():
            return frozenset()
        is_plain = not (problem.is_demanding or problem.shape)
        start = self._start if is_plain else ()
        if is_plain and (request.engine is not Engine.BEST or (count > _LONG_LIST and not start)):
            return _words_of(place_classically(problem, request.seed, Effort.QUICK, control))
        method = method_for(request)
        work = method.work(Effort.QUICK, count) // _SHARE
        job = Job(problem, request.seed, work, groups, start, enough=enough or len(groups[0]))
        layout = method.search(job, control)
        return _words_of(layout if problem.meets_demands(layout) else ())


def _words_of(layout: Layout) -> frozenset[int]:
    return frozenset(place.word for place in layout)
