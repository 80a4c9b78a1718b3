"""Each kind of fault is planted in a sound puzzle, and must be found at its squares."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.samples.drawn import (
    SKY,
    drawn,
    from_grid,
    made,
    with_entry,
    with_everything,
    with_square,
    words_of,
)

from xwcp.checker.crossword import examine, find_faults, verify
from xwcp.core.errors import CheckError
from xwcp.core.grid import Direction
from xwcp.core.text.words import Reason, Unplaced, Word
from xwcp.puzzles.crossword import SolutionWord
from xwcp.puzzles.search import Pin

SOUND = made()  # 1 across COMET, 2 down MOON, 3 down TIDE, 4 across ORDER.
QUAY = Word(tuple("QUAY"), "quay")


def found(puzzle, words=None):
    return [(fault.rule, list(fault.cells)) for fault in find_faults(puzzle, words)]


def left_out(answer):
    return replace(SOUND, unplaced=(Unplaced(answer, "", "", "", Reason.NO_ROOM, ""),))


def test_sound_puzzles_pass():
    assert found(SOUND, words_of(SOUND)) == []
    assert found(with_everything()) == []
    assert found(left_out("QUAY"), [*words_of(SOUND), QUAY]) == []


PLANTED = {
    "changed letter": (with_square(SOUND, 0, 1, "X"), [("letter", [(0, 1)])]),
    "changed crossing": (with_square(SOUND, 0, 2, "X"), [("letter", [(0, 2)])] * 2),
    "changed answer": (with_entry(SOUND, 0, answer="COMES"), [("letter", [(0, 4)])]),
    "answer too long": (with_entry(SOUND, 0, answer="COMETS"), [("letter", [(0, 4)])]),
    "wrong number": (with_entry(SOUND, 3, number=9), [("number", [(2, 2)])]),
    "lone letter": (with_square(SOUND, 3, 0, "X"), [("stray", [(3, 0)])]),
    "letter after a word": (with_square(SOUND, 0, 5, "S"), [("entry", [(0, 5)])]),
    "letter beside a word": (with_square(SOUND, 3, 6, "X"), [("stray", [(2, 6), (3, 6)])]),
    "missing entry": (
        replace(SOUND, entries=SOUND.entries[1:]),
        [("stray", [(0, col) for col in range(5)])],
    ),
    "doubled entry": (
        replace(SOUND, entries=SOUND.entries + SOUND.entries[:1]),
        [("entry", [(0, 0)])],
    ),
    "entry off the grid": (
        replace(SOUND, entries=(*SOUND.entries, replace(SOUND.entries[0], row=-1))),
        [("entry", [(-1, 0)])],
    ),
    "two pieces": (made("C A T . .\n. . . . .\n. . . G O"), [("connected", [(2, 3), (2, 4)])]),
    "corners only": (made("C A T . .\n. . . G O"), [("connected", [(1, 3), (1, 4)])]),
    "word used twice": (made("G O\nO ."), [("repeated", [(0, 0), (1, 0)])]),
    "unknown letter": (made("G ?\nO ."), [("unknown-letter", [(0, 1)])]),
    "ragged grid": (replace(SOUND, grid=(*SOUND.grid, ("A",))), [("grid", [(4, 0)])]),
    "empty grid": (replace(SOUND, grid=()), [("grid", [])]),
    "too wide": (made(width=6), [("box", [(2, 6)])]),
    "too high": (made(height=3), [("box", [(3, 2), (3, 4)])]),
    "side by side": (
        made("A T\nS O", side_by_side=False),
        [("side-by-side", [(0, 0), (0, 1), (1, 0), (1, 1)])],
    ),
    "required word": (made(required=("QUAY",)), [("required", [])]),
    "pin moved": (made(pins=(Pin("MOON", 0, 4, Direction.DOWN),)), [("pin", [(0, 4)])]),
    "pin turned": (made(pins=(Pin("MOON", 0, 2, Direction.ACROSS),)), [("pin", [(0, 2)])]),
    "outside the shape": (
        made(shape=frozenset((row, col) for row in range(4) for col in range(1, 7))),
        [("shape", [(0, 0)])],
    ),
    "placed and left out": (left_out("MOON"), [("accounted", [(row, 2) for row in range(4)])]),
    "given gap": (replace(SOUND, given=frozenset({(1, 0)})), [("mark", [(1, 0)])]),
    "circled gap": (replace(SOUND, circles=frozenset({(9, 9)})), [("mark", [(9, 9)])]),
    "undrawn letter": (replace(SOUND, voids=frozenset({(0, 0)})), [("mark", [(0, 0)])]),
    "misspelt solution": (
        replace(SOUND, solution_word=SolutionWord("no", ((3, 2), (0, 0)))),
        [("solution-word", [(0, 0)])],
    ),
    "short solution": (
        replace(SOUND, solution_word=SolutionWord("no", ((3, 2),))),
        [("solution-word", [(3, 2)])],
    ),
    "solution square reused": (
        replace(SOUND, solution_word=SolutionWord("oo", ((1, 2), (1, 2)))),
        [("solution-word", [(1, 2)])],
    ),
}


@pytest.mark.parametrize(("puzzle", "faults"), PLANTED.values(), ids=PLANTED)
def test_planted_fault_is_found_at_its_squares(puzzle, faults):
    assert found(puzzle) == faults


def test_faults_against_the_list():
    words = words_of(SOUND)
    comet = [(0, col) for col in range(5)]
    assert found(SOUND, words[1:]) == [("unlisted", comet)]
    assert found(SOUND, [*words, QUAY]) == [("accounted", [])]
    assert found(left_out("QUAY"), words) == [("accounted", [])]
    assert found(with_entry(SOUND, 0, clue=words[1].clue), words) == [("clue", comet)]


def test_words_may_lie_side_by_side_unless_forbidden_and_may_always_make_a_stair():
    assert found(made("A T\nS O")) == []
    assert found(made("A T .\n. O N", side_by_side=False)) == []


def test_a_square_of_several_code_points_is_one_letter():
    puzzle = made("IJ S\nK .")
    assert found(puzzle, words_of(puzzle)) == []
    assert found(with_square(puzzle, 0, 1, "X")) == [("letter", [(0, 1)])]
    split = [replace(word, letters=tuple(word.answer)) for word in words_of(puzzle)]
    assert "unlisted" in dict(found(puzzle, split))


def test_a_solution_word_may_have_had_its_accents_folded():
    word = SolutionWord("Öd", ((1, 2), (0, 3), (2, 4)))
    assert found(replace(SOUND, solution_word=word, language="de")) == []


def test_other_peoples_puzzles_only_warn_of_our_own_rules():
    puzzle = with_entry(drawn("G O . ? ?\nO . . . ."), 0, clue="")
    findings = examine(puzzle)
    assert findings.faults == []
    assert {w.rule for w in findings.warnings} == {
        "connected",
        "repeated",
        "unknown-letter",
        "no-clue",
    }
    assert found(with_square(drawn(SKY), 0, 1, "X")) == [("letter", [(0, 1)])]


def test_stated_figures_are_measured_again():
    right = {"width": 7, "height": 4, "words": 4, "crossings": 4, "area": 28, "letters": 18}
    assert examine(SOUND, stated=right).faults == []
    for name in right:
        (fault,) = examine(SOUND, stated={**right, name: 99}).faults
        assert f"99 as its {name}" in fault.message


def test_verify_reports_a_bug_and_its_square():
    with pytest.raises(CheckError, match=r"bug in xwcp.*Row 0, column 1"):
        verify(with_square(SOUND, 0, 1, "X"))


@given(st.lists(st.tuples(*[st.sampled_from([None, "A", "B"])] * 6), min_size=1, max_size=5))
def test_the_graph_agrees_with_the_plain_numbering_and_score(rows):
    puzzle = from_grid((("A",) * 6, *rows))
    assert examine(puzzle, stated=puzzle.score).faults == []
