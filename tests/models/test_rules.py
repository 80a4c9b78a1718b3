"""Each rule admits a layout that keeps it, and alone refuses a layout that breaks it."""

from dataclasses import replace

import pytest
from support.samples.problems import drawn, problem_of

from xwcp.core.control import RunControl
from xwcp.core.layout import Placement
from xwcp.models.crisscross import rules
from xwcp.models.crisscross.model import CrissCrossModel


def across(word, row, col):
    return Placement(word, row, col, False)


def down(word, row, col):
    return Placement(word, row, col, True)


def admits(problem, layout, without=None):
    model = CrissCrossModel(problem, rules=[rule for rule in rules.RULES if rule is not without])
    for word, variables in model.variables.words.items():
        places = [place for place in layout if place.word == word]
        if places and places[0] not in variables.at:
            return False
        model.model.add_bool_or([variables.at[places[0]] if places else ~variables.placed])
    return model.solve(0, None, RunControl()).found


def assert_refused_by(rule, problem, layout):
    assert not admits(problem, layout)
    assert admits(problem, layout, without=rule)


RING = """
    CAT
    O.O
    WIN
"""
PINWHEEL = """
    ..S...
    STAR..
    ..TONE
    ...W..
"""


@pytest.mark.parametrize("picture", [RING, PINWHEEL, "AB CD", "..A.. BCD.. ..EFG"])
def test_legal_layouts_are_admitted(picture):
    assert admits(*drawn(picture))


def test_crossing_letters_must_agree():
    problem, layout = drawn(RING)
    wrong = replace(problem, words=(*problem.words[:3], tuple("WIG")))
    assert_refused_by(rules.crossing, wrong, layout)


def test_the_square_after_a_word_is_empty():
    problem = problem_of("AB CD AXE DYH EFGH", 4, 3)  # AB and CD would read as ABCD.
    layout = (across(0, 0, 0), across(1, 0, 2), down(2, 0, 0), down(3, 0, 3), across(4, 2, 0))
    assert_refused_by(rules.adjacency, problem, layout)


def test_words_lie_side_by_side_only_if_that_is_allowed():
    assert_refused_by(rules.adjacency, *drawn(PINWHEEL, side_by_side=False))
    assert admits(*drawn("..A.. BCD.. ..EFG", side_by_side=False))


def test_neighbouring_letters_must_be_part_of_a_word():
    problem = problem_of("CAT COW ONE", 3)
    assert_refused_by(
        rules.no_stray_run, problem, (across(0, 0, 0), down(1, 0, 0), across(2, 1, 0))
    )


def test_the_words_form_one_piece():
    assert_refused_by(rules.connectivity, *drawn("AB.DE C..F."))


def test_two_rings_cannot_be_each_others_parents():
    assert_refused_by(rules.connectivity, *drawn("ABC.IJK D.E.L.M FGH.NOP"))


def test_a_crossing_variable_is_true_only_at_a_real_crossing():
    assert_refused_by(rules.meetings, *drawn("AB.AE C..F."))


def test_no_word_leaves_the_box():
    problem, layout = drawn(RING)
    assert not admits(problem, tuple(place.shifted(0, 1) for place in layout))
    assert not admits(replace(problem, shape=frozenset(problem.letters(layout)) - {(1, 2)}), layout)


def test_of_a_layouts_slid_copies_only_the_one_in_the_corner_is_admitted():
    problem, layout = drawn(RING)
    slid = tuple(place.shifted(1, 0) for place in layout)
    assert_refused_by(rules.box, replace(problem, height=4), slid)


def test_required_words_are_placed():
    problem, layout = drawn(RING)
    assert admits(problem, layout[:3])
    assert_refused_by(rules.demands, replace(problem, required=frozenset({3})), layout[:3])


def test_a_pinned_word_lies_at_its_pin():
    problem, layout = drawn(RING)
    pinned = replace(problem, pins=layout[:1])
    assert admits(pinned, layout)
    assert not admits(pinned, tuple(place.transposed() for place in layout))


def test_a_pair_must_cross():
    problem, layout = drawn(RING)  # CAT, COW, TON and WIN.
    assert admits(replace(problem, pairs=((0, 1),)), layout)
    assert_refused_by(rules.demands, replace(problem, pairs=((0, 3),)), layout)


def test_each_placed_word_is_crossed_often_enough():
    problem, layout = drawn(RING, min_crossed=2)
    assert admits(problem, layout)
    assert_refused_by(rules.demands, problem, layout[:3])


def test_kept_words_are_counted_however_far_away_they_lay():
    problem, layout = drawn(RING)
    model = CrissCrossModel(replace(problem, homes=tuple(p.shifted(28, 40) for p in layout)))
    model.maximise(["kept"])
    assert model.solve(0, None, RunControl()).solver.objective_value == 4
