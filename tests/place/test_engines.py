"""Every engine's layouts pass the checker, whatever the list and the demands."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.samples.problems import drawn, faults_of, problem_of, random_words

import xwcp
from xwcp.checker.crossword import find_faults
from xwcp.core.control import RunControl
from xwcp.core.options import Effort
from xwcp.core.problem import Objective
from xwcp.core.shapes import load_shape
from xwcp.place.anneal.chains import anneal
from xwcp.place.engines import search
from xwcp.place.exact.search import find_layout
from xwcp.place.exact.searcher import Goal
from xwcp.place.heuristic import place_classically
from xwcp.place.jobs.job import Job
from xwcp.place.ledger import Ledger
from xwcp.place.pieces import has_block
from xwcp.place.request import Engine, Request


@st.composite
def problems(draw):
    alphabet = draw(st.sampled_from(["AB", "AEST", "AEIOULNRST", "ΑΒΓ学校ÑÉ"]))
    words = draw(
        st.lists(st.text(alphabet, min_size=2, max_size=9), min_size=2, max_size=25, unique=True)
    )
    width, height = draw(st.integers(2, 16)), draw(st.integers(2, 16))
    objective = draw(st.sampled_from(Objective))
    return problem_of(words, width, height, objective=objective, side_by_side=draw(st.booleans()))


def annealed(problem, work=3_000_000, seed=1):
    groups = Ledger(problem).survey.usable_groups
    return anneal(Job(problem, seed, work, groups), RunControl()) if groups else ()


@pytest.mark.parametrize("engine", Engine)
@settings(max_examples=15)
@given(problems())
def test_every_engine_makes_legal_layouts(engine, problem):
    ledger = search(problem, Request(effort=Effort.QUICK, engine=engine), RunControl())
    assert not ledger.has_puzzle or faults_of(problem, ledger.layout) == []
    assert ledger.has_puzzle or engine is Engine.HEURISTIC or ledger.impossible


@settings(max_examples=150)
@given(problems(), st.sampled_from([None, "heart", "ring"]), st.integers(0, 3), st.randoms())
def test_the_annealer_keeps_to_shapes_and_pins(problem, shape, pins, chance):
    if shape:
        problem = replace(problem, shape=load_shape(shape, problem.width, problem.height).cells)
    layout = annealed(problem, 300_000)
    if not layout:  # It may come back with nothing only where the exhaustive search does too.
        assert not find_layout(problem, Goal(), 5_000_000, RunControl()).layout
        return
    pinned = replace(problem, pins=tuple(chance.sample(layout, min(pins, len(layout)))))
    again = annealed(pinned, 1_000_000, seed=2)
    assert pinned.meets_demands(again)
    assert faults_of(problem, layout) == faults_of(pinned, again) == []


@pytest.mark.parametrize("side", [31, 32, 62, 63, 64, 130, 255])
def test_lines_on_either_side_of_a_mask_boundary_see_each_other(side):
    problem = problem_of(random_words(side, 3 * side, "AEIRST"), side, min(side, 70))
    for layout in (
        annealed(problem, 30_000_000),
        place_classically(problem, 1, Effort.QUICK, RunControl()),
    ):
        assert len(layout) > side
        assert faults_of(problem, layout) == []


def test_the_annealer_finds_a_cluster_that_one_word_at_a_time_cannot():
    problem, cluster = drawn("..S... ..H... BEAR.. ..MINT ...P.. ...Y..")
    assert problem.score(annealed(problem)) == problem.score(cluster)
    assert (
        problem.score(place_classically(problem, 1, Effort.NORMAL, RunControl()))["crossings"] < 4
    )


def test_the_annealer_lays_words_side_by_side_on_a_long_list():
    problem = problem_of(random_words(5, 80, "AEIOLNRST"), 32)
    assert has_block(replace(problem, side_by_side=False), annealed(problem, 100_000_000))


@pytest.mark.parametrize("seed", range(3))
def test_best_beats_the_heuristic_by_annealing(seed):
    problem = problem_of(random_words(seed, 20), 14)
    best, classic = (
        search(problem, Request(seed=seed, effort=Effort.QUICK, engine=engine), RunControl())
        for engine in (Engine.BEST, Engine.HEURISTIC)
    )
    assert problem.rank(best.layout) > problem.rank(classic.layout)
    assert "anneal" in [stage.name for stage in best.stages if stage.improved]


def test_the_larger_of_two_groups_of_words_is_placed():
    words = random_words(1, 6, "ABCD") + random_words(2, 9, "WXYZ")
    assert {place.word for place in annealed(problem_of(words, 21))} == set(range(6, 15))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(500))
def test_random_lists_of_5_to_60_words(seed):
    chance = random.Random(seed)
    words = xwcp.read_list(random_words(seed, chance.randint(5, 60), lengths=(2, 12)))
    puzzle = xwcp.make(
        words,
        seed=seed,
        size=chance.choice([None, (chance.randint(12, 30), chance.randint(8, 30))]),
        effort=Effort.QUICK,
        engine=list(Engine)[seed % 3],
        objective=chance.choice(list(Objective)),
        side_by_side=chance.random() < 0.8,
    )
    assert find_faults(puzzle, words.words) == []
