"""CP-SAT by ears makes legal layouts under every demand, with no help from annealing."""

import random
from dataclasses import replace
from itertools import product

import pytest
from support.samples.problems import drawn, faults_of, problem_of, random_words

import xwcp
from xwcp.core.control import RunControl
from xwcp.core.options import Effort
from xwcp.core.shapes import load_shape
from xwcp.place.cpsat import walks
from xwcp.place.cpsat.limits import Limits
from xwcp.place.cpsat.phases import TWINNING, plan_for
from xwcp.place.cpsat.walker import Walker
from xwcp.place.cpsat.walks import walk_by_ears
from xwcp.place.heuristic import place_classically
from xwcp.place.jobs import methods
from xwcp.place.jobs.job import Job
from xwcp.place.ledger import Ledger
from xwcp.place.pieces import has_block


def job_of(problem, work=40_000_000, seed=1):
    return Job(problem, seed, work, Ledger(problem).survey.usable_groups)


def walked(problem, *more, **options):
    return walk_by_ears(job_of(problem, *more, **options), RunControl())


def random_problem(seed):
    chance = random.Random(seed)
    alphabet = chance.choice(["ABC", "AEST", "AEIOULNRST", "ΑΒΓ学校ÑÉ"])
    words = random_words(seed, chance.randint(6, 25), alphabet, (2, 7))
    width, height = chance.randint(7, 16), chance.randint(7, 16)
    shape = chance.choice([None, None, "heart", "ring"])
    cells = load_shape(shape, width, height).cells if shape else None
    return problem_of(words, width, height, side_by_side=chance.random() < 0.7, shape=cells)


def assert_every_step_is_legal(problem):
    job = job_of(problem)
    first = walked(problem, 15_000_000)
    assert len(first) > 1
    walker = Walker(problem, Limits(problem), 1, 0)
    current = walker.begin(first, job.groups[0], ())
    for phase in plan_for(job):
        for _ in range(6):
            current = walker.step(current, phase, phase.word[1], 1) or current
            if len(layout := walker.layout(current)) > 1:
                assert faults_of(problem, layout) == []
                assert problem.score(layout).items() <= current.figures.items()


@pytest.mark.parametrize("seed", range(8))
def test_every_step_is_legal_and_rightly_scored(seed):
    assert_every_step_is_legal(random_problem(seed))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8, 400))
def test_every_step_on_many_more_lists(seed):
    assert_every_step_is_legal(random_problem(seed))


def test_it_beats_the_classic_placer_and_repeats_by_seed():
    problem = problem_of(random_words(3, 20), 17)
    first, again, other = (walked(problem, 150_000_000, seed) for seed in (1, 1, 2))
    classic = place_classically(problem, 1, Effort.NORMAL, RunControl())
    assert first == again != other
    assert problem.rank(first) > problem.rank(classic)


def test_it_finds_a_cluster_that_one_word_at_a_time_cannot():
    problem, cluster = drawn("..S... ..H... BEAR.. ..MINT ...P.. ...Y..")
    layout = walked(problem)
    assert problem.score(layout) == problem.score(cluster)
    assert has_block(replace(problem, side_by_side=False), layout)


@pytest.mark.parametrize("seed", range(2))
def test_it_joins_pins_and_places_needed_words_and_pairs(seed):
    problem = problem_of(random_words(seed, 18, "AEIOLNRST", (4, 7)), 13)
    known = place_classically(problem, 1, Effort.QUICK, RunControl())
    pair = tuple(word for word, _ in problem.crossings(known)[0])
    demanding = replace(
        problem, pins=(known[2], known[-1]), required=frozenset({known[5].word}), pairs=(pair,)
    )
    layout = walked(demanding, 150_000_000)
    assert demanding.meets_demands(layout)
    assert faults_of(demanding, layout) == []


@pytest.mark.parametrize("least", [2, 3])
def test_every_word_crosses_as_many_as_is_demanded(least):
    problem = problem_of(random_words(1, 40, "AEST", (3, 6)), 12, min_crossed=least)
    layout = walked(problem, 100_000_000)
    assert len(layout) >= 6
    assert faults_of(problem, layout) == []


def test_a_step_that_frees_the_last_pair_of_twins_is_given_up():
    problem, layout = drawn("CAT O.. W..")
    mirror = {(row, col): (col, row) for row, col in product(range(3), repeat=2)}
    walker = Walker(problem, Limits(problem, twin=mirror), 1, 0)
    start = walker.begin(layout, (0, 1), ())
    assert [walker.step(start, TWINNING, 0, 1) for _ in range(10)] == [None] * 10


def test_a_walk_offers_fewer_places_when_its_patches_are_too_hard(monkeypatch):
    monkeypatch.setattr(walks, "plan_for", lambda _: [replace(TWINNING, ear_places=400)])
    assert len(walked(problem_of(random_words(1, 50), 30), 200_000_000)) > 20


def test_a_walk_does_not_start_where_nothing_can_cross():
    arm = {(0, col) for col in range(40)}
    problem = problem_of("CAT COW", 40, 3, shape=frozenset({*arm, (1, 20), (2, 20)}))
    assert all(len(walked(problem, 5_000_000, seed)) == 2 for seed in range(3))


def test_the_engine_never_anneals(monkeypatch):
    def refuse(*_):
        raise AssertionError("It annealed.")

    monkeypatch.setattr(methods, "ANNEALING", methods.ANNEALING._replace(search=refuse))
    words = random_words(1, 8, "AEIOLNRST", (4, 7))
    puzzle = xwcp.make(words, engine="cpsat", effort="quick", versions=2)
    assert {stage["name"] for stage in puzzle.to_dict()["stages"]} == {"heuristic", "cpsat"}
    with pytest.raises(AssertionError, match="It annealed"):
        xwcp.make(words, effort="quick", versions=2)


def test_words_that_a_step_cuts_off_from_a_pin_are_freed_too():
    problem, layout = drawn("CAT.. ..O.. ..PEN ....E ....T")
    pin = next(place for place in layout if (place.row, place.col, place.down) == (0, 0, False))
    walker = Walker(replace(problem, pins=(pin,)), Limits(problem), 1, 0)
    unlinked = tuple(place for place in layout if (place.row, place.col) != (0, 2))
    assert walker.layout(walker.begin(unlinked, (0, 1, 2, 3), (pin,))) == (pin,)
