from dataclasses import replace

import pytest
from support.samples.filling import fill, grid_of, task_of

from xwcp.core.errors import CheckError
from xwcp.filler import pipeline as filling
from xwcp.filler.checker import fill_faults
from xwcp.filler.words.kinship import Kinship

SCORES = {"CAT": 60, "COW": 50, "TEN": 40, "WIN": 30, "COT": 20}
TASK = task_of("C.. .#. ...", SCORES)


def test_a_sound_fill_passes():
    assert fill_faults(TASK, grid_of("CAT O#E WIN"), 180) == []


@pytest.mark.parametrize(
    ("filled", "score", "fault"),
    [
        ("CAT O#E WIN", 181, "score 180, not 181"),
        ("CAT O#E WAN", 180, "WAN at row 2, column 0 is not in the list"),
        ("CAT O#E W.N", 180, "row 2, column 1 has no letter"),
        ("BAT O#E WIN", 180, "row 0, column 0 should not have changed"),
        ("CAT OXE WIN", 180, "row 1, column 1 should not have changed"),
        ("CAT O#E", 180, "changed its size"),
        ("CAT O#E TEN", 160, "TEN at row 2, column 0 is used twice"),
    ],
)
def test_each_fault_is_caught(filled, score, fault):
    assert fault in " ".join(fill_faults(TASK, grid_of(filled), score))


def test_words_that_the_user_ruled_out_are_caught():
    task = replace(TASK, min_score=40, excluded=frozenset({tuple("CAT")}))
    assert fill_faults(task, grid_of("CAT O#E WIN"), 180) == [
        "CAT at row 0, column 0 is excluded.",
        "WIN at row 2, column 0 scores 30, below 40.",
    ]


def test_an_entry_that_a_region_cuts_must_still_have_a_word():
    task = replace(TASK, blanks=frozenset({(0, 1), (0, 2)}))
    assert fill_faults(task, grid_of("CAT .#. ..."), 60) == []
    assert fill_faults(task, grid_of("COW .#. ..."), 50) == []
    task = replace(task, lexicon=task.lexicon.without(["WIN"], None))
    assert fill_faults(task, grid_of("COW .#. ..."), 50) == [
        "No listed word fits W.. at row 0, column 2."
    ]


def test_a_shared_root_is_caught_unless_both_entries_were_given_or_it_is_admitted():
    scores, filled = {"EAT": 1, "ATE": 1, "EATS": 1}, grid_of("EAT# #### ATE#")
    for start, score in (("...# #### ...#", 2), ("EAT# #### ...#", 1)):
        task = task_of(start, scores, Kinship.ENGLISH)
        assert fill_faults(task, filled, score) == ["EAT and ATE share a root."]
        assert fill_faults(task, filled, score, may_share=True) == []
    assert fill_faults(task_of(filled, scores, Kinship.ENGLISH), filled, 0) == []


def test_a_faulty_fill_is_never_returned(monkeypatch):
    monkeypatch.setattr(filling, "improve", lambda _searchers, words, *_: (words * 0, False))
    with pytest.raises(CheckError):
        fill("C.. .#. ...", SCORES)
