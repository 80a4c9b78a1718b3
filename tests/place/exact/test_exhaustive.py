import pytest
from support.data import LISTS
from support.samples.problems import ENDLESS, drawn, faults_of, problem_of

from xwcp.core.control import RunControl
from xwcp.core.status import Status
from xwcp.place.exact.proofs import prove, tighten
from xwcp.place.exact.search import find_layout
from xwcp.place.exact.searcher import Goal
from xwcp.place.ledger import Ledger

# In each, no letter is in two squares, so the words go together in this one way.
CORES = {
    "word square": "ABC DEF GHI",
    "lattice with no plain thread": "ABCDE F.G.H IJKLM N.O.P QRSTU",
    "pinwheel": "..A... BCDE.. ..FGHI ...J..",
    "two rings and a bridge": "ABC...... D.EFGHIJK LMN..O.P. .....QRS.",
    "rings on a long handle": "ABC........ D.EFG...... HIJ.K...abc ....LMNOd.e ........fgh",
    "two lattices and a bridge": "ABC...... DEFGHIabc JKL...def ......ghi",
    "two lattices that share a word": "ABC.... DEF.... GHIJabc ....def ....ghi",
    "rings with a loose word": "ABCDE.. F.G.H.. IJKLMNO ....P.Q ....RST .....U. .....V.",
    "ladder": "ABCDEFG H.I.J.K LMNOPQR",
}


@pytest.mark.parametrize("name", CORES)
def test_every_kind_of_core_is_reached(name):
    problem, layout = drawn(CORES[name])
    score = problem.score(layout)
    loops = score["crossings"] - score["words"] + 1
    found = find_layout(problem, Goal(len(layout), loops=loops), ENDLESS, RunControl())
    assert problem.score(found.layout) == score
    more = find_layout(problem, Goal(len(layout), loops=loops + 1), ENDLESS, RunControl())
    assert more.status is Status.INFEASIBLE


@pytest.mark.parametrize(
    ("name", "side", "optimum"),
    [
        ("farm6", 12, (6, 6, 80)),
        ("fruit8", 13, (8, 9, 110)),
        ("fruit8", 8, (6, 6, 49)),
        ("music10", 15, (10, 10, 110)),
        ("music10", 9, (9, 8, 81)),
        ("tiny10", 9, (10, 12, 32)),
        ("weather12", 15, (12, 13, 135)),
        ("weather12", 10, (10, 10, 100)),
    ],
)
def test_it_proves_the_known_optima(name, side, optimum):
    problem = problem_of((LISTS / f"{name}.txt").read_text(), side)
    ledger = Ledger(problem)
    prove(ledger, ENDLESS, RunControl())
    assert ledger.proved == ("words", "crossings", "area")
    assert tuple(ledger.score.values()) == optimum
    assert faults_of(problem, ledger.layout) == []


LONG_WORDS = (
    "TELESCOPE ASTRONAUT ECLIPSE JUPITER GRAVITY MERCURY NEBULA PLANET METEOR SATURN CRATER"
)


def test_running_out_of_work_proves_nothing():
    answer = find_layout(problem_of(LONG_WORDS, 17), Goal(11, loops=5), 1, RunControl())
    assert answer.status is Status.UNKNOWN


def test_a_stopped_search_proves_nothing():
    control = RunControl()
    control.interrupt()
    assert find_layout(problem_of("CAT DOG", 5), Goal(), ENDLESS, control).status is Status.UNKNOWN


def test_a_tightened_bound_is_lower_but_never_below_the_optimum():
    problem = problem_of(LONG_WORDS, 17)
    ledger, solved = Ledger(problem), Ledger(problem)
    ledger.offer(find_layout(problem, Goal(11), ENDLESS, RunControl()).layout)
    counted = ledger.bound("crossings")
    tighten(ledger, 60_000_000, RunControl())
    prove(solved, ENDLESS, RunControl())
    assert solved.score["crossings"] <= ledger.bound("crossings") < counted
