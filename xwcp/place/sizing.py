"""Chooses the box: the least square that holds every word, or a lower box that saves a page."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import isqrt

from xwcp.core.control import RunControl
from xwcp.core.layout import Layout
from xwcp.core.limits import MAX_SIDE
from xwcp.core.options import Effort
from xwcp.core.problem import Objective, Problem
from xwcp.core.shapes import load_shape
from xwcp.place.heuristic import place_classically
from xwcp.place.jobs.job import Job
from xwcp.place.jobs.methods import method_for
from xwcp.place.letter_graph import survey_words
from xwcp.place.page import PAGE_COLUMNS, ROWS_IN_WORD, ROWS_OVER, printed_rows
from xwcp.place.request import PRINTABLE_SIDE, Engine, Request

_PROBE_SHARE = 6  # A side is tried with one part in this many of the search's work.
_LAST_TRY_SHARE = 2
_LAST_TRIES = 2
_TIME_SHARE = 0.25  # For each try, of the time that is left for them all.
_SHORT_LIST = 30
_SAMPLE_SIDE = 30  # At which to measure how much of its box a shape covers.
_FLATTEST = 1.3  # The most that a shape is wider than it is high.
_ROOMY = 3  # Squares to a letter, beyond which more room brings no more crossings.


def least_side(
    problem_at: Callable[[int], Problem], least: int, request: Request, control: RunControl
) -> tuple[Problem, Layout]:
    """The problem at that side, and a layout of it if the search found one on the way."""
    unbounded = replace(problem_at(least), width=MAX_SIDE, height=MAX_SIDE, shape=None)
    groups = survey_words(unbounded).usable_groups
    if not groups:
        return problem_at(least), ()
    lengths = [len(unbounded.words[word]) for word in groups[0]]
    prober = _Prober(problem_at, request, control, len(lengths))
    # Long lists fill about three squares in five. None was seen to fill a square for each letter.
    sample = problem_at(_SAMPLE_SIDE)
    squares = sum(lengths) * _SAMPLE_SIDE**2 // (len(sample.shape or ()) or _SAMPLE_SIDE**2)
    least = low = max(least, max(lengths), min(MAX_SIDE, isqrt(squares)))
    high = min(MAX_SIDE, max(low, isqrt(squares * 5 // 3)))
    if not prober.holds_all(high):
        low, high = _grow(prober, high, least)
    step = 1 + high // 40
    while low < high and not control.stopped:
        middle = max((low + high) // 2, high - step)
        if prober.holds_all(middle):
            high, step = middle, 2 * step
        else:
            low = middle + 1
    # A cheap try settles a short list. A long one may need more work to fill a tighter box.
    for _ in range(_LAST_TRIES if len(lengths) > _SHORT_LIST else 0):
        if high == least or control.stopped or not prober.holds_all_with_effort(high - 1):
            break
        high -= 1
    return problem_at(high), prober.found.get(high, ())


def page_box(
    square: Problem, rows: int, request: Request, control: RunControl
) -> tuple[Problem, Layout] | None:
    """A box for a page with so many rows, and a layout in it of every word that can join."""
    words = next(iter(survey_words(square).usable_groups), ())
    if square.width > PAGE_COLUMNS or not words:
        return None
    letters = sum(len(square.words[word]) for word in words)
    # Further versions need a box that is easily filled.
    share = _PROBE_SHARE if request.versions > 1 else _LAST_TRY_SHARE
    name, side = request.shape, square.width
    for width, height in _shape_sizes(side, rows) if name else _page_sizes(side, rows, letters):
        if height < 2 or width * height < letters or control.stopped:
            continue
        shape = load_shape(name, width, height).cells if name else None
        box = replace(square, width=width, height=height, shape=shape)
        control.report(f"Finding the size: trying {width}x{height}, for one page.")
        layout = _trial(box, len(words), share, request, control)
        if len(layout) == len(words) and box.meets_demands(layout):
            return box, layout
    return None


def _page_sizes(side: int, rows: int, letters: int) -> Iterator[tuple[int, int]]:
    """Boxes that save a page, each as wide as makes up for the rows that it lacks, if it can be.

    Where the square is too high only for Word, no room is given up. Where few rows are left, a
    narrow box with clues beside it has more squares than a wide one, and comes first.
    """
    printed, area = printed_rows(rows, side), min(side * side, _ROOMY * letters)
    if side <= rows + ROWS_IN_WORD:
        return
    if side <= printed:
        heights = [n for n in (rows, rows + ROWS_IN_WORD) if n * PAGE_COLUMNS >= area]
    else:
        if side == PRINTABLE_SIDE and side * printed > PAGE_COLUMNS * rows:
            yield side, printed
        heights = [*range(max(rows, 2), rows + ROWS_OVER + 1)]
    for height in heights:
        yield min(PAGE_COLUMNS, max(side, -(-area // height))), height


def _shape_sizes(side: int, rows: int) -> Iterator[tuple[int, int]]:
    """A shape is drawn wider and lower only to save a printed page, and only by a little."""
    if side > printed_rows(rows, side):
        for height in range(max(rows + ROWS_OVER, 1), min(rows + ROWS_OVER + 2, side)):
            width = min(PAGE_COLUMNS, -(-side * side // height))
            if width <= _FLATTEST * height:
                yield width, height


def _trial(
    problem: Problem, wanted: int, share: int, request: Request, control: RunControl
) -> Layout:
    """A short search that seeks words above all, and stops at ``wanted``."""
    groups = survey_words(problem).usable_groups
    if not groups or not all(map(problem.holds, problem.pins)):
        return ()
    if request.engine is Engine.HEURISTIC:
        return place_classically(problem, request.seed, request.effort, control, _TIME_SHARE)
    hasty = request.engine is Engine.CPSAT or request.effort is Effort.QUICK
    method = method_for(request)
    work = method.work(Effort.QUICK if hasty else Effort.NORMAL, len(problem.words)) // share
    job = Job(problem, request.seed, work, groups, enough=wanted, time_share=_TIME_SHARE)
    return method.search(job, control)


def _grow(prober: "_Prober", failed: int, least: int) -> tuple[int, int]:
    """Sides that bracket the answer, given one that failed."""
    first, step, is_rising = failed, 1 + failed // 25, True
    while failed < MAX_SIDE and (is_rising or failed < 2 * first):
        side, most = min(MAX_SIDE, failed + step), max(prober.placed.values())
        if prober.holds_all(side):
            return failed + 1, side
        is_rising = prober.placed[side] > most
        failed, step = side, 2 * step
    # Some words fight over a letter, so no side holds them all. Seek the most that any held.
    prober.wanted = max(prober.placed.values())
    return least, min(side for side, placed in prober.placed.items() if placed == prober.wanted)


class _Prober:
    """Tries sides cheaply, each once."""

    def __init__(
        self,
        problem_at: Callable[[int], Problem],
        request: Request,
        control: RunControl,
        wanted: int,
    ) -> None:
        self._problem_at, self._request, self._control = problem_at, request, control
        self.wanted = wanted
        self.placed: dict[int, int] = {}
        self.found: dict[int, Layout] = {}

    def holds_all(self, side: int) -> bool:
        if side not in self.placed:
            self._control.report(f"Finding the size: trying a side of {side}.")
            self.placed[side] = self._try(side, _PROBE_SHARE)
        return self.placed[side] >= self.wanted

    def holds_all_with_effort(self, side: int) -> bool:
        self._control.report(f"Finding the size: trying a side of {side} again.")
        return self._try(side, _LAST_TRY_SHARE) >= self.wanted

    def _try(self, side: int, share: int) -> int:
        if self.placed and self._control.should_stop():
            return 0
        problem = replace(self._problem_at(side), objective=Objective.CROSSINGS)
        problem = replace(problem, min_crossed=1)  # No side might hold every word under that rule.
        request = self._request
        if request.engine is not Engine.BEST and not problem.anchored:
            if not survey_words(problem).usable_groups:
                return 0
            how = request.seed, request.effort, self._control, _TIME_SHARE
            return len(place_classically(problem, *how))
        self.found[side] = _trial(problem, self.wanted, share, request, self._control)
        return len(self.found[side])
