"""In a patch too, each rule admits places that keep it, and alone refuses places that break it."""

from collections import defaultdict
from dataclasses import replace

import pytest
from support.samples.problems import drawn, problem_of

from xwcp.core.layout import Placement
from xwcp.models.crisscross import patch_rules
from xwcp.models.crisscross.patch import PatchSolver, Place, Squares

STRIDE = 32
PINWHEEL = "..S... STAR.. ..TONE ...W.."


def across(word, row, col):
    return Placement(word, row, col, False)


def down(word, row, col):
    return Placement(word, row, col, True)


def patch_of(problem, layout, without=None):
    """The first word is fixed. The others are offered, each deeper than the one before."""
    text = [tuple(map(ord, word)) for word in problem.words]
    owner = defaultdict(int), defaultdict(int)
    squares = Squares(problem, text, STRIDE + 1, STRIDE, defaultdict(int), owner)
    fixed, *offered = (
        Place(one.word, squares.number((one.row, one.col)), int(one.down), depth)
        for depth, one in enumerate(layout)
    )
    for cell, letter in zip(squares.cells(*fixed[:3]), text[fixed.word], strict=True):
        squares.letter[cell], owner[fixed.down][cell] = letter, fixed.word + 1
    solver = PatchSolver()
    patch = solver.new_patch(squares, offered)
    for rule in patch_rules.RULES:
        if rule is not without:
            rule(patch)
    return solver, patch


def admits(problem, layout, without=None):
    solver, patch = patch_of(problem, layout, without)
    for chosen in patch.places:
        patch.any_of([chosen])
    return solver.solve(patch)[0] is not None


def assert_refused_by(rule, problem, layout):
    assert not admits(problem, layout)
    assert admits(problem, layout, without=rule)


@pytest.mark.parametrize("picture", ["CAT O.O WIN", PINWHEEL, "AB CD"])
def test_legal_places_are_admitted(picture):
    assert admits(*drawn(picture))


def test_crossing_letters_must_agree():
    problem = problem_of("CAT COW TAN WIG", 3)
    layout = (across(0, 0, 0), down(1, 0, 0), down(2, 0, 2), across(3, 2, 0))
    assert not admits(problem, layout)
    assert admits(replace(problem, words=(*problem.words[:3], tuple("WIN"))), layout)


def test_the_square_after_a_word_is_empty():
    problem = problem_of("CART COW TAN WE", 4, 3)  # WE and the N of TAN would read as WEXN.
    longer = replace(problem, words=(*problem.words[:3], tuple("WEX")))
    layout = (across(0, 0, 0), down(1, 0, 0), down(2, 0, 3), across(3, 2, 0))
    assert admits(problem, layout)
    assert not admits(longer, layout)


def test_words_lie_side_by_side_only_if_that_is_allowed():
    problem, layout = drawn(PINWHEEL, side_by_side=False)
    assert_refused_by(patch_rules.adjacency, problem, layout)


def test_letters_that_touch_are_in_one_word():
    layout = (across(0, 0, 0), down(1, 0, 0), down(2, 0, 1))
    assert_refused_by(patch_rules.no_stray_run, problem_of("CAT COW ARM", 3), layout)


def test_words_that_cross_only_each_other_are_refused():
    layout = (across(0, 0, 0), across(1, 2, 0), down(2, 2, 0))
    assert_refused_by(patch_rules.connectivity, problem_of("CAT DOG DEN", 5), layout)


def test_no_word_is_used_twice():
    layout = (across(0, 0, 0), down(1, 0, 0), down(1, 0, 2))
    assert_refused_by(patch_rules.demands, problem_of("TOT TEA", 3), layout)


def test_a_crossing_counts_only_if_both_words_are_chosen():
    def counted(without):
        solver, patch = patch_of(*drawn("CAT O.O WIN"), without)
        patch.any_of([~max(patch.places)])
        meetings = [one.chosen for cell in patch.meetings.values() for one in cell]
        patch.worth.update(dict.fromkeys(meetings, 1))
        values, _ = solver.solve(patch)
        return sum(values[one] for one in meetings)

    assert (counted(None), counted(patch_rules.meetings)) == (0, 2)
