"""The exhaustive search and the CP-SAT model share no logic, so each is the other's oracle."""

import random
from dataclasses import replace
from itertools import combinations, product

import pytest
from support.samples.problems import ENDLESS, drawn, faults_of, problem_of, random_words

from xwcp.core.control import RunControl
from xwcp.core.options import Effort
from xwcp.core.problem import Objective
from xwcp.core.status import Status
from xwcp.models.crisscross.model import CrissCrossModel
from xwcp.models.crisscross.relaxation import most_crossings
from xwcp.place.anneal.chains import anneal
from xwcp.place.cpsat.whole import solve_whole
from xwcp.place.exact.proofs import prove
from xwcp.place.exact.search import find_layout
from xwcp.place.exact.searcher import Goal
from xwcp.place.heuristic import place_classically
from xwcp.place.jobs.job import Job
from xwcp.place.ledger import Ledger, matching_letters
from xwcp.place.pieces import centred


def small_problem(seed, fewest_words, most_words):
    """Few letters, so that words lie inside and beside each other; tight and lopsided boxes."""
    chance = random.Random(seed)
    alphabet = chance.choice(["AB", "AB", "ABC", "ABC", "ABCD", "ABCDEF"])
    words = random_words(seed, chance.randint(fewest_words, most_words), alphabet, (2, 4))
    objective = chance.choice([Objective.CROSSINGS, *Objective])
    return problem_of(words, chance.randint(3, 5), chance.randint(2, 6), objective=objective)


def with_demands(problem, kinds, seed):
    """The problem with these kinds of demand.

    Random pins nearly always clash, so the pins and the shape are fitted to a poor layout. The
    required words are any two, which leaves some of the problems impossible.
    """
    chance = random.Random(seed)
    problem = replace(problem, side_by_side="apart" not in kinds)
    poor = place_classically(
        replace(problem, words=problem.words[:4]), 0, Effort.QUICK, RunControl()
    )
    poor = centred(problem, poor)
    if "required" in kinds:
        problem = replace(problem, required=frozenset(chance.sample(range(len(problem.words)), 2)))
    if "pins" in kinds:
        pins = chance.sample(poor, min(len(poor), chance.choice([1, 2, 2, 3])))
        problem = replace(problem, pins=tuple(pins))
    if "shape" in kinds:
        cells = set(product(range(problem.height), range(problem.width)))
        free = sorted(cells - problem.letters(poor).keys())
        problem = replace(
            problem, shape=frozenset(cells - set(chance.sample(free, len(free) // 3)))
        )
    if "cross" in kinds:
        problem = replace(problem, pairs=(tuple(chance.sample(range(len(problem.words)), 2)),))
    if "crossed" in kinds:
        problem = replace(problem, min_crossed=chance.choice([2, 2, 2, 3]))
    return problem


KINDS = ("required", "pins", "shape", "apart")
MIXES = [kinds for count in range(len(KINDS) + 1) for kinds in combinations(KINDS, count)]


def mixed_problem(seed, fewest_words, most_words):
    """Any 16 seeds in a row give every mix of demands, from none to all four kinds.

    Three seeds in five add a pair that must cross, a least number of crossings, or both.
    """
    problem = small_problem(seed, fewest_words, most_words)
    rules = [(), ("cross",), (), ("crossed",), ("cross", "crossed")][seed % 5]
    return with_demands(problem, MIXES[seed % len(MIXES)] + rules, seed)


def by_search(problem):
    ledger = Ledger(problem)
    prove(ledger, ENDLESS, RunControl())
    assert ledger.finished
    return ledger


def by_model(problem):
    """The plain whole model with one objective, without the ledger's bounds."""
    model = CrissCrossModel(problem)
    model.maximise(problem.tiers)
    solved = model.solve(0, None, RunControl())
    assert solved.status in (Status.OPTIMAL, Status.INFEASIBLE)
    return model.layout(solved.solver) if solved.found else ()


def assert_agreement(problem):
    searched, modelled = by_search(problem), by_model(problem)
    assert searched.impossible == (not modelled)
    if modelled:
        assert searched.score == problem.score(modelled)
        assert faults_of(problem, searched.layout) == faults_of(problem, modelled) == []


@pytest.mark.parametrize("seed", range(128))
def test_search_and_model_agree_on_up_to_five_words(seed):
    assert_agreement(mixed_problem(seed, 3, 5))


@pytest.mark.parametrize("seed", range(128, 176))
def test_search_and_model_agree_on_six_or_seven_words(seed):
    assert_agreement(mixed_problem(seed, 6, 7))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(1000, 1600))
def test_search_and_model_agree_on_up_to_eight_words(seed):
    assert_agreement(mixed_problem(seed, 3, 8))


@pytest.mark.parametrize("seed", range(300, 332))
def test_the_engines_tier_by_tier_proofs_agree_with_the_search(seed):
    problem = mixed_problem(seed, 3, 6)
    searched, ledger = by_search(problem), Ledger(problem)
    solve_whole(ledger, 0, None, RunControl())
    assert ledger.finished
    assert (ledger.impossible, ledger.score) == (searched.impossible, searched.score)
    assert ledger.impossible or faults_of(problem, ledger.layout) == []


def dense_problem(seed):
    chance = random.Random(seed)
    words = random_words(
        seed, chance.randint(7, 10), chance.choice(["ABC", "ABCD", "ABCDE"]), (2, 5)
    )
    return problem_of(words, chance.randint(5, 9), chance.randint(5, 9), side_by_side=seed % 3 > 0)


@pytest.mark.parametrize("seed", range(25))
def test_no_bound_is_below_what_the_annealer_finds(seed):
    """These lists are too long for the model, and have enough loops for cores to be dropped."""
    problem = dense_problem(seed)
    groups = Ledger(problem).survey.usable_groups
    layout = anneal(Job(problem, seed, 10_000_000, groups), RunControl())
    score = problem.score(layout)
    assert faults_of(problem, layout) == []
    loops = score["crossings"] - score["words"] + 1
    goal = Goal(score["words"], loops=loops, area=score["area"])
    assert find_layout(problem, goal, ENDLESS, RunControl()).status is Status.FEASIBLE
    assert score["crossings"] <= most_crossings(problem, 0.05, RunControl())
    assert score["crossings"] <= matching_letters(list(problem.words))


@pytest.mark.parametrize(
    ("picture", "bound_with", "bound_without"),
    [
        ("AB. .CD ..E", 3, 3),  # AB and CD touch at one square, which is not side by side.
        ("ABC D.E FGH", 4, 4),
        ("AB CD", 4, 2),  # No word can be crossed twice.
        ("ABC DEF GHI", 9, 5),  # No word can be crossed at two letters in a row.
    ],
)
def test_the_relaxation_with_and_without_side_by_side_words(picture, bound_with, bound_without):
    """Each letter is in one square, so with side-by-side words the picture is the best layout."""
    for side_by_side, bound in ((True, bound_with), (False, bound_without)):
        problem, _ = drawn(picture, side_by_side=side_by_side)
        assert most_crossings(problem, 1, RunControl()) == bound


@pytest.mark.parametrize("seed", range(400, 416))
def test_the_relaxation_is_never_below_the_optimum_without_side_by_side_words(seed):
    problem = problem_of(random_words(seed, 6, "ABCDEFG", (2, 4)), 9, side_by_side=False)
    assert by_search(problem).score["crossings"] <= most_crossings(problem, 0.05, RunControl())
