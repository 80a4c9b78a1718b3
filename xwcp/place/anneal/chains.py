"""Runs the annealer: independent chains with restarts, and a cold finish that trims the box."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from xwcp.core.control import RunControl
from xwcp.core.layout import Layout
from xwcp.core.problem import Objective, Problem
from xwcp.place.anneal.loop import anneal_for, restart
from xwcp.place.anneal.state import UNIT, Weights, new_annealer, set_weights
from xwcp.place.board.state import layout_from, line_and_position
from xwcp.place.jobs.job import Job
from xwcp.place.jobs.pace import Pace
from xwcp.place.letter_graph import Group, is_sparse

_STEPS = 32  # Temperatures in one cooling.
_LEAST_WORK_PER_CALL = 1_000_000
_WORK_PER_CALL = 40_000_000
_WORK_TO_MEASURE, _SECONDS_TO_MEASURE = 200_000, 0.005
_SECONDS_TO_SHOW = 0.25  # The least time between two layouts that a chain shows its caller.


@dataclass(frozen=True, slots=True)
class Schedule:
    """How one cooling goes. The temperature falls evenly, and the weight of a word may rise."""

    weights: Weights
    hot: int
    cold: int
    word_rise: int = 0


def _units(share: float) -> int:
    return round(share * UNIT)


# A word brings the crossing that joins it, so a weight near -1 leaves loops as the real prize.
# Loops are what is hard to find, and loose words find room in a layout that has many.
_FOR_CROSSINGS = Schedule(Weights(_units(-0.7)), _units(0.52), _units(0.25), _units(0.2))
_FOR_WORDS = Schedule(Weights(_units(-0.4)), _units(0.7), _units(0.33), _units(0.4))
# With next to no loops to be had, a word must be worth its place, or the layout never grows.
_FOR_TREES = Schedule(Weights(0), _units(0.9), _units(0.3))
_FOR_LETTERS = Schedule(Weights(_units(-1), letter=_units(0.2)), _units(0.65), _units(0.3))
_FOR_KEEPING = Schedule(Weights(_units(6), home=_units(3)), _units(1.2), _units(0.3))
_ALL_CROSSED = Schedule(Weights(_units(-1.3)), _units(0.5), _units(0.3), _units(1.0))
_FINISH = Schedule(Weights(_units(2)), _units(0.25), _units(0.08))


def anneal(job: Job, control: RunControl) -> Layout:
    """The best layout of the chains; nothing if none found a legal one."""
    if control.should_stop():
        return ()
    chains = [_Chain(job, number, control) for number in range(job.chains)]
    control.run([chain.run for chain in chains])
    return max((chain.best for chain in chains), key=job.problem.rank)


class _Chain:
    def __init__(self, job: Job, number: int, control: RunControl) -> None:
        self._job, self._number, self._control = job, number, control
        self._state = new_annealer(job.problem, job.seed, 3, number)
        self._state["most_shared"] = job.unlike.percent
        self._most = job.most_words or len(job.problem.words)
        if job.most_words:
            self._state["most_words"] = job.most_words
        self._is_sparse = is_sparse(job.problem.words)
        self._earlier = _partners(job.problem, job.unlike.layouts)
        self._pace = Pace(job.work, job.time_share, control)
        self.best: Layout = ()
        self._shown: Layout = ()
        self._next_showing = 0.0

    def run(self) -> None:
        job, problem = self._job, self._job.problem
        work = self._pace.fitted(self._speed)
        finish = 0 if job.enough or problem.homes else _work_to_finish(work)
        coolings = max(1, work // _work_per_cooling(self._most))
        for number in range(coolings):
            self._choose_group(number)
            start = job.start or problem.pins
            self._cool(self._schedule(number), start, (work - finish) // coolings)
        best = max(self.best, job.rival, key=problem.rank)
        if best and finish:
            self._want(group for group in job.groups if best[0].word in group)
            self._cool(self._finish(best), best, finish)

    def _speed(self) -> float:
        """Work in a second, on a board of its own so that the measuring changes no result."""
        state = new_annealer(self._job.problem, 0)
        state["wanted"] = 1
        set_weights(state, _FOR_WORDS.weights)
        anneal_for(state, _WORK_TO_MEASURE, _FOR_WORDS.hot, self._earlier)  # May be compiling.
        start, work = time.monotonic(), 0
        while (seconds := time.monotonic() - start) < _SECONDS_TO_MEASURE:
            anneal_for(state, _WORK_TO_MEASURE, _FOR_WORDS.hot, self._earlier)
            work += _WORK_TO_MEASURE
        return max(work, _WORK_TO_MEASURE) / seconds

    def _choose_group(self, cooling: int) -> None:
        """Give each group a turn that could still beat the best layout."""
        job = self._job
        by_words = job.problem.tiers[0] == "words"
        hopeful = [g for g in job.groups if not by_words or len(g) >= len(self.best)]
        if job.start:
            hopeful = [group for group in job.groups if job.start[0].word in group]
        turn = (cooling + self._number) % max(1, len(hopeful))
        # A first cooling may be the only one, so it is not spent on a much smaller group.
        if not cooling and hopeful and 2 * len(hopeful[turn]) < len(hopeful[0]):
            turn = 0
        self._want(hopeful[turn : turn + 1])

    def _want(self, groups: Iterable[Group]) -> None:
        self._state["wanted"] = 0
        for group in groups:
            self._state["wanted"][list(group)] = 1

    def _schedule(self, cooling: int) -> Schedule:
        job = self._job
        if job.problem.homes:
            return _FOR_KEEPING
        if job.problem.min_crossed > 1:
            return _ALL_CROSSED
        crowded = len(self.best) < min(self._most, len(job.groups[0])) if cooling else job.crowded
        self._state["is_sparse"] = self._is_sparse and (crowded or bool(job.enough))
        if self._state["is_sparse"]:
            return _FOR_TREES
        if job.enough:
            return _FOR_WORDS
        if job.problem.objective is Objective.LETTERS:
            return _FOR_LETTERS
        return _FOR_WORDS if crowded else _FOR_CROSSINGS

    def _finish(self, layout: Layout) -> Schedule:
        """Losing a row or a column is worth a third of a crossing, unless area comes first."""
        problem = self._job.problem
        line = 2 * UNIT if problem.objective is Objective.COMPACT else UNIT // 3
        weights = replace(_FINISH.weights, area=line // max(problem.size(layout)))
        if problem.objective is Objective.LETTERS:
            weights = replace(weights, word=UNIT // 2, letter=UNIT)
        return replace(_FINISH, weights=weights)

    def _cool(self, schedule: Schedule, start: Layout, work: int) -> None:
        if self._is_done():
            return
        state = self._state
        spots = np.zeros((2, len(self._job.problem.words)), np.int64)
        for place in start:
            spots[:, place.word] = line_and_position(state, place)
        restart(state, spots[0], spots[1])
        steps = max(min(_STEPS, 2 + work // _LEAST_WORK_PER_CALL), work // _WORK_PER_CALL)
        for step in range(steps):
            word = schedule.weights.word + schedule.word_rise * step // (steps - 1)
            set_weights(state, replace(schedule.weights, word=word))
            temperature = schedule.hot - (schedule.hot - schedule.cold) * step // (steps - 1)
            rank = state["best_rank"].tolist()
            anneal_for(state, self._pace.take(work // steps), temperature, self._earlier)
            if state["best_rank"].tolist() != rank:
                self.best = layout_from(state, state["best_line"], state["best_position"])
            self._report()
            if self._is_done():
                return

    def _is_done(self) -> bool:
        job = self._job
        if job.enough and len(self.best) >= job.enough and job.problem.meets_demands(self.best):
            return True
        return self._control.should_stop()

    def _report(self) -> None:
        if self.best is not self._shown and time.monotonic() >= self._next_showing:
            self._shown, self._next_showing = self.best, time.monotonic() + _SECONDS_TO_SHOW
            self._control.on_layout(self._job.problem, self.best)
        if self._number == 0 and not self._job.enough and not self._job.unlike.layouts:
            found = f"{len(self.best)} words, {self._state['best_crossings']} crossings"
            self._control.report(f"Annealing, {self._pace.percent}% done: {found}.")


def _work_to_finish(work: int) -> int:
    """The cold finish soon has nothing left to trim, so it gets a smaller share of a long run."""
    return min(work // 12, 50_000_000 + work // 50)


def _work_per_cooling(words: int) -> int:
    """Short lists freeze early, and gain more from a new start than from slower cooling.

    The fifth power takes over above 30 words, so that longer lists get fewer and slower coolings.
    """
    return max(1_000_000, 1_000 * words**4, 33 * words**5)


def _partners(problem: Problem, layouts: Sequence[Layout]) -> Any:
    """For each layout and each letter of the list, the letter that it crosses, or -1."""
    first = np.cumsum([0, *map(len, problem.words)])
    partners = np.full((len(layouts), first[-1]), -1, np.int32)
    for row, layout in zip(partners, layouts, strict=True):
        for (word, offset), (other, other_offset) in problem.crossings(layout):
            one, two = first[word] + offset, first[other] + other_offset
            row[one], row[two] = two, one
    return partners
