"""The search on grids of real size, with the built-in list."""

from itertools import product

import numpy as np
import pytest
from support.data import GRIDS
from support.samples.filling import AMERICAN, BRITISH, answers_in, fill, grid_of, task_of

from xwcp.core.control import Control, RunControl
from xwcp.core.errors import InputError
from xwcp.core.options import Effort
from xwcp.core.status import Status
from xwcp.filler import pipeline as filling
from xwcp.filler import task
from xwcp.filler.labels import label_of
from xwcp.filler.pipeline import fill_grid
from xwcp.filler.search.crossover import combine
from xwcp.filler.task import make_task
from xwcp.filler.vocabulary import Vocabulary
from xwcp.filler.words.wordlist import read_scores
from xwcp.formats.loader import load_puzzle
from xwcp.puzzles.crossword import Crossword

OPEN_9 = "......... " * 9


@pytest.fixture(scope="module")
def english():
    return read_scores([])


@pytest.fixture(autouse=True)
def one_round(monkeypatch):
    monkeypatch.setitem(filling._ROUNDS, Effort.QUICK, 1)


def fill_in_english(text, control=None, **options):
    control = control or RunControl()
    job = make_task(Crossword(grid_of(text), ()), Vocabulary(), None, control)
    return fill_grid(job, control, effort=Effort.QUICK, **options)


@pytest.mark.parametrize("pattern", [AMERICAN, BRITISH], ids=["american", "british"])
def test_an_ordinary_pattern_fills_and_effort_raises_its_score(pattern, english):
    first, better = fill_in_english(pattern, first=True), fill_in_english(pattern)
    for result in (first, better):
        answers = answers_in(result.puzzle.grid)
        assert len(set(answers)) == len(answers)
        assert result.score == sum(english[answer] for answer in answers)
    assert better.score > first.score


def test_another_seed_gives_another_fill():
    grids = {fill_in_english(AMERICAN, seed=seed, first=True).puzzle.grid for seed in range(4)}
    assert len(grids) == 4


def test_the_fill_is_the_same_when_the_searchers_take_turns():
    class OneCoreBackwards(RunControl):
        def run(self, tasks):
            return [task() for task in reversed(tasks)][::-1]

    assert fill_in_english(AMERICAN, OneCoreBackwards()) == fill_in_english(AMERICAN)


def test_running_out_of_time_is_not_a_proof():
    result = fill_in_english(OPEN_9, RunControl(0.01))
    assert (result.status, result.stopped, result.conflict) == (Status.UNKNOWN, "time-limit", None)


def test_an_interrupt_keeps_the_best_fill_so_far():
    caller = Control(lambda progress: "Improving" in progress.message and caller.interrupt())
    control = RunControl(caller=caller)
    result = fill_in_english(AMERICAN, control)
    assert (result.status, result.stopped) == (Status.FEASIBLE, "interrupted")


def test_the_slot_at_fault_is_named():
    rows = AMERICAN.split()
    rows[0], rows[2] = "JAZZY" + rows[0][5:], "QUICK" + rows[2][5:]
    result = fill_in_english(" ".join(rows))
    assert result.status is Status.INFEASIBLE
    assert result.conflict.message.startswith("No word fits 1D (J.Q)")


def test_the_corner_at_fault_is_named():
    rows = AMERICAN.split()
    rows[0], rows[2] = rows[0][:10] + "CHUCK", rows[2][:10] + "WALTZ"
    conflict = fill_in_english(" ".join(rows)).conflict
    assert "top right corner" in conflict.message
    assert {label_of(slot) for slot in conflict.slots} <= {"9D", "10D", "11D", "12D", "13D", "16A"}


def test_a_conflict_of_several_slots_leaves_out_the_innocent():
    scores = dict.fromkeys(["CAT", "DOG", "EMU", "OX", "AT"], 50)
    conflict = fill("..### ##### ##C.. ####. ####G", scores).conflict
    assert [label_of(slot) for slot in conflict.slots] == ["2A", "3D"]
    assert conflict.message == (
        "No words fit 2A (C..) and 3D (..G) together, in the right (row 2, column 4)."
    )


def test_too_few_words_are_noticed_without_a_search():
    scores = {"".join(pair): 50 for pair in product("ABCDE", repeat=2)}
    conflict = fill("..#" * 26, scores).conflict
    assert "needs 26 words of 2 letters" in conflict.message


def test_a_given_entry_need_not_be_listed_and_is_not_used_again():
    result = fill("XYZ#CAT#...", {"CAT": 90, "DOG": 10})
    assert (answers_in(result.puzzle.grid), result.score) == (["XYZ", "CAT", "DOG"], 10)


def test_a_rebus_square_stands_for_all_its_letters():
    result = fill((("", "EAR", ""), (None, "", None)), {"HEART": 5, "HAT": 9, "EARL": 7})
    assert result.puzzle.grid == (("H", "EAR", "T"), (None, "L", None))
    assert result.score == 12


def test_two_fills_combine_by_their_better_parts_without_a_repeat():
    job = task_of("..#..#..", {"AA": 1, "BB": 2, "CC": 3, "DD": 4, "EE": 5, "FF": 9})
    board = job.board(job.open_slots)
    assert combine(board, np.array([0, 4, 2]), np.array([3, 1, 5])).tolist() == [3, 4, 5]
    assert combine(board, np.array([5, 0, 1]), np.array([0, 5, 2])).tolist() == [0, 5, 2]


def test_a_grid_too_large_for_memory_is_refused(monkeypatch):
    monkeypatch.setattr(task, "MAX_CANDIDATES", 1000)
    with pytest.raises(InputError, match="over the limit of 1,000"):
        fill_in_english(AMERICAN)


def test_the_benchmark_grids_are_settled(shared):
    vocabulary = Vocabulary(wordlist=shared / "bench/wordlist/cwl_50.txt.gz")
    paths = sorted(GRIDS.glob("*.txt"))
    tasks = [make_task(load_puzzle(path), vocabulary, None, RunControl()) for path in paths]
    statuses = [fill_grid(each, RunControl(), first=True).status for each in tasks]
    assert [status.found for status in statuses[:11]] == [True] * 11
    assert statuses[11:] == [Status.INFEASIBLE]
