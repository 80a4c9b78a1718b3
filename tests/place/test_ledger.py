"""A puzzle that beats a bound shows a bug in a prover or an engine, whichever came first."""

from dataclasses import replace

import pytest
from support.samples.problems import ENDLESS, drawn, problem_of

from xwcp.core.control import RunControl
from xwcp.core.errors import CheckError
from xwcp.core.layout import Placement
from xwcp.core.status import Status
from xwcp.place.exact import proofs
from xwcp.place.exact.search import Answer
from xwcp.place.ledger import Ledger

PROBLEM = problem_of("ABCDE IJKLM AFI CGK EHM XF HYB", 9)


def layout_of(picture):
    own, layout = drawn(picture)
    return tuple(p._replace(word=PROBLEM.words.index(own.words[p.word])) for p in layout)


# Each with its words, crossings and area.
BEST = layout_of(".ABCDE.. XF.G.HYB .IJKLM..")  # 7, 8, 24
TALL = layout_of("..H... ..Y... .ABCDE XF.G.H .IJKLM")  # 7, 8, 30
COMB = layout_of(".ABCDE.. XF.G.HYB .I.K.M..")  # 6, 5, 24
LADDER = layout_of("ABCDE F.G.H IJKLM")  # 5, 6, 15


def rule_out_a_seventh_word(ledger):
    ledger.limit("words", 6)


def rule_out_a_sixth_crossing(ledger):
    ledger.limit_all("crossings", 5)


def rule_out_less_area(ledger):
    ledger.limit("crossings", 8)
    ledger.limit("area", 30)


def rule_out_every_puzzle(ledger):
    ledger.impossible = True


@pytest.mark.parametrize("settled", [False, True])
@pytest.mark.parametrize("proof_first", [False, True])
@pytest.mark.parametrize(
    ("held", "false_proof", "refutation", "said"),
    [
        (COMB, rule_out_a_seventh_word, BEST, "6 is the limit for words"),
        (COMB, rule_out_a_sixth_crossing, LADDER, "5 is the limit for crossings"),  # Not taken.
        (TALL, rule_out_less_area, BEST, "30 is the limit for area"),
        ((), rule_out_every_puzzle, LADDER, "there is none"),
    ],
)
def test_a_puzzle_refutes_a_false_proof(held, false_proof, refutation, said, proof_first, settled):
    ledger = Ledger(PROBLEM)
    ledger.offer(held)
    ledger.settled = settled
    steps = [lambda: false_proof(ledger), lambda: ledger.offer(refutation)]
    first, second = steps if proof_first else reversed(steps)
    first()
    with pytest.raises(CheckError, match=said):
        second()


def test_a_bound_on_a_later_tier_spares_puzzles_that_are_worse_on_an_earlier_one():
    ledger = Ledger(PROBLEM)
    ledger.offer(LADDER)
    ledger.offer(BEST)
    ledger.limit("crossings", 8)
    ledger.limit("area", 24)
    assert not ledger.offer(LADDER)
    assert ledger.proved == ("words", "crossings", "area")


def test_a_bound_past_the_open_tier_is_not_kept_and_spares_puzzles_that_are_better_before_it():
    ledger = Ledger(PROBLEM)
    ledger.offer(LADDER)
    counted = ledger.bound("crossings")
    ledger.limit("crossings", 6)  # True of five words.
    assert ledger.offer(BEST)
    assert (ledger.bound("crossings"), ledger.proved) == (counted, ("words",))


def test_a_layout_without_a_required_word_refutes_nothing():
    ledger = Ledger(replace(PROBLEM, words=(*PROBLEM.words, ("Q", "Z")), required=frozenset({7})))
    assert ledger.offer(BEST)
    assert (ledger.impossible, ledger.bound("words"), ledger.has_puzzle) == (True, 0, False)


def test_one_word_alone_refutes_nothing():
    ledger = Ledger(problem_of("CAT DOG", 5))
    assert ledger.offer((Placement(0, 0, 0, False),))
    assert (ledger.impossible, ledger.has_puzzle) == (True, False)


def test_a_layout_that_beats_plain_counting_is_a_bug_too():
    dog_apart = tuple(Placement(*place) for place in [(0, 0, 0, 0), (1, 0, 0, 1), (2, 4, 0, 0)])
    with pytest.raises(CheckError, match="2 is the limit for words"):
        Ledger(problem_of("CAT CUP DOG", 5)).offer(dog_apart)


def test_a_prover_that_misses_layouts_is_caught(monkeypatch):
    monkeypatch.setattr(proofs, "find_layout", lambda *_: Answer(Status.INFEASIBLE, 0))
    ledger = Ledger(PROBLEM)
    ledger.offer(COMB)
    proofs.prove(ledger, ENDLESS, RunControl())
    with pytest.raises(CheckError, match="words 7, crossings 8, area 24"):
        ledger.offer(BEST)
