"""Finds the least side at which the search places every word that can join."""

from collections.abc import Callable
from dataclasses import replace
from math import isqrt

from xwcp.core.control import Control, Effort
from xwcp.core.layout import Layout
from xwcp.core.limits import MAX_SIDE
from xwcp.core.problem import Objective, Problem
from xwcp.place.annealing import Job, anneal
from xwcp.place.heuristic import place_classically
from xwcp.place.letter_graph import survey_words
from xwcp.place.settings import Engine, Settings, budget_for

_PROBE_SHARE = 6  # A side is tried with one part in this many of the annealer's work.


def least_side(
    problem_at: Callable[[int], Problem], least: int, settings: Settings, control: Control
) -> tuple[Problem, Layout]:
    """The problem at that side, and a layout of it if the annealer found one on the way."""
    unbounded = replace(problem_at(least), width=MAX_SIDE, height=MAX_SIDE, shape=None)
    groups = survey_words(unbounded).usable_groups
    if not groups:
        return problem_at(least), ()
    lengths = [len(unbounded.words[word]) for word in groups[0]]
    prober = _Prober(problem_at, settings, control, len(lengths))
    # Long lists fill about three squares in five. None was seen to fill a square for each letter.
    low = max(least, max(lengths), min(MAX_SIDE, isqrt(sum(lengths))))
    guess = min(MAX_SIDE, max(low, isqrt(sum(lengths) * 5 // 3)))
    if not prober.holds_all(guess):
        low, guess = _grow(prober, guess, least)
    high, step = guess, 1 + guess // 40
    while low < high and not control.stopped:
        middle = max((low + high) // 2, high - step)
        if prober.holds_all(middle):
            high, step = middle, 2 * step
        else:
            low = middle + 1
    return problem_at(high), prober.annealed.get(high, ())


def _grow(prober: "_Prober", failed: int, least: int) -> tuple[int, int]:
    """Sides that bracket the answer, given one that failed."""
    roomy = min(MAX_SIDE, 2 * failed)
    if not prober.holds_all(roomy):  # Some words fight over a letter, so no side holds them all.
        prober.wanted = max(prober.placed.values())
        if prober.holds_all(failed):
            return least, failed
    step = 1 + failed // 25
    while failed + step < roomy and not prober.holds_all(failed + step):
        failed, step = failed + step, 2 * step
    return min(roomy, failed + 1), min(roomy, failed + step)


class _Prober:
    """Tries sides cheaply, each once."""

    def __init__(
        self,
        problem_at: Callable[[int], Problem],
        settings: Settings,
        control: Control,
        wanted: int,
    ) -> None:
        self._problem_at, self._settings, self._control = problem_at, settings, control
        self.wanted = wanted
        self.placed: dict[int, int] = {}
        self.annealed: dict[int, Layout] = {}

    def holds_all(self, side: int) -> bool:
        if side not in self.placed:
            self._control.report(f"Finding the size: trying a side of {side}.")
            self.placed[side] = self._try(side)
        return self.placed[side] >= self.wanted

    def _try(self, side: int) -> int:
        problem = replace(self._problem_at(side), homes=(), objective=Objective.CROSSINGS)
        settings, control = self._settings, self._control
        groups = survey_words(problem).usable_groups
        if not groups or not all(map(problem.holds, problem.pins)):
            return 0
        if settings.engine is not Engine.BEST and not problem.anchored:
            return len(place_classically(problem, settings.seed, settings.effort, control))
        effort = Effort.QUICK if settings.engine is Engine.CPSAT else settings.effort
        work = budget_for(Settings(effort=effort), len(problem.words)).anneal // _PROBE_SHARE
        job = Job(problem, settings.seed, work, groups, enough=self.wanted, time_share=0.15)
        self.annealed[side] = anneal(job, control)
        return len(self.annealed[side])
