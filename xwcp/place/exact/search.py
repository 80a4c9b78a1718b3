"""Decides whether any layout meets a goal, by trying all that could."""

from dataclasses import dataclass
from functools import partial

from xwcp.core.control import RunControl
from xwcp.core.layout import Layout
from xwcp.core.problem import Problem
from xwcp.core.status import Status
from xwcp.place.exact.kernel.loop import ENDED, FULL
from xwcp.place.exact.searcher import Goal, Searcher

_SEARCHERS = 2
_FIRST_ROUND = 1_000_000  # Work. Rounds start short, since many searches end at once.
_LONGEST_ROUND = 100_000_000
_SEEN_BYTES = 2**22


@dataclass(frozen=True, slots=True)
class Answer:
    status: Status  # FEASIBLE if a layout meets the goal.
    work: int
    layout: Layout = ()
    part: int = 0  # In a search by parts: none of the parts before this one has a layout.


def find_layout(problem: Problem, goal: Goal, work: int, control: RunControl) -> Answer:
    """Look for a layout that meets a goal, with at most ``work`` on each of two cores."""
    searchers = [Searcher(problem, goal, n, _SEARCHERS, _SEEN_BYTES) for n in range(_SEARCHERS)]
    spent = 0
    while searchers and spent < work and not control.should_stop():
        length = min(_LONGEST_ROUND, max(_FIRST_ROUND, spent // 2))
        reasons = control.run([partial(searcher.advance, length) for searcher in searchers])
        spent += length
        for searcher in searchers:
            if searcher.layout:
                return Answer(Status.FEASIBLE, spent, searcher.layout)
        if len(reasons) < len(searchers) or FULL in reasons:
            break
        searchers = [one for one, reason in zip(searchers, reasons, strict=True) if reason != ENDED]
    return Answer(Status.UNKNOWN if searchers else Status.INFEASIBLE, spent)
