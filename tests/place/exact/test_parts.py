"""A proof in parts: the same on any cores, resumed from receipts, and run on a cluster."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest
from support.clusters import local_cluster
from support.data import LISTS
from support.samples.problems import problem_of

import xwcp
from xwcp.core.control import Control, RunControl
from xwcp.core.runners import Runner
from xwcp.core.status import Status
from xwcp.place.exact import proofs
from xwcp.place.exact.parts import Claim, Workshop, _time_left, claim_for, workshop_for
from xwcp.place.exact.search import Answer
from xwcp.place.exact.searcher import Goal, Searcher
from xwcp.place.ledger import Ledger

SKY = (LISTS / "sky15.txt").read_text().upper().split()
TEN = problem_of(SKY[:10], 17)  # At best 13 crossings, so 4 loops, in an area of 210.
TRUE, FALSE = (claim_for(TEN, Goal(10, loops=loops)) for loops in (5, 3))


def settle(claim, folder=None, control=None):
    return Workshop(Runner(control or RunControl()), folder).settle(claim, 0, "Proving")


@pytest.fixture
def tested(monkeypatch):
    """The parts that are searched from now on."""
    parts, test = [], Claim.test
    monkeypatch.setattr(Claim, "test", lambda *given: (parts.append(given[1]), test(*given))[1])
    return parts


@pytest.fixture
def always_in_parts(monkeypatch):
    monkeypatch.setattr(proofs, "_WORK_BEFORE_PARTS", 0)


def test_any_number_of_cores_gives_the_same_verdict_and_layout(monkeypatch, always_in_parts):
    layouts = set()
    for cores in (1, 7):
        monkeypatch.setattr("xwcp.core.runners.core_count", lambda cores=cores: cores)
        ledger = Ledger(problem_of((LISTS / "fruit8.txt").read_text(), 13))
        proofs.prove_in_parts(ledger, Workshop(Runner(RunControl())))
        assert (len(ledger.proved), *ledger.score.values()) == (3, 8, 9, 110)
        layouts.add(ledger.layout)
    assert len(layouts) == 1


def test_the_layout_is_that_of_the_earliest_part_that_has_one():
    answers = [FALSE.test(part, RunControl()) for part in range(FALSE.parts)]
    first, *others = [answer for answer in answers if answer.layout]
    assert others
    assert (settle(FALSE).layout, settle(FALSE).part) == (first.layout, first.part)


def test_a_stopped_proof_proves_nothing_and_then_goes_on(tmp_path, tested, monkeypatch):
    monkeypatch.setattr("xwcp.core.runners.core_count", lambda: 1)
    caller = Control(lambda progress: "5 of" in progress.message and caller.interrupt())
    assert settle(TRUE, tmp_path, RunControl(None, caller)).status is Status.UNKNOWN
    assert tested == [0, 1, 2, 3, 4]
    messages = []
    assert (
        settle(TRUE, tmp_path, RunControl(None, Control(messages.append))).status
        is Status.INFEASIBLE
    )
    assert tested == [*range(TRUE.parts)]
    assert messages[0].message == "Proving: 5 of 16 parts were already done."
    assert messages[-2].message == "Proving: 15 of 16 parts, about 1 second left."


def test_a_receipt_that_is_missing_damaged_or_another_parts_is_not_believed(tmp_path, tested):
    settle(TRUE, tmp_path)
    files = sorted(tmp_path.glob("*/*.refuted"))
    files[1].unlink()
    files[3].write_bytes(b"")
    files[5].write_bytes(files[5].read_bytes()[:-1])
    files[7].write_bytes(files[8].read_bytes())
    tested.clear()
    assert settle(TRUE, tmp_path).status is Status.INFEASIBLE
    assert sorted(tested) == [1, 3, 5, 7]


def test_the_receipts_of_another_claim_are_not_believed(tmp_path):
    settle(FALSE, tmp_path / "false")
    settle(TRUE, tmp_path / "true")
    [false], [true] = (list((tmp_path / name).iterdir()) for name in ("false", "true"))
    for file in true.iterdir():
        file.replace(false / file.name)
    assert settle(FALSE, tmp_path / "false").status is Status.FEASIBLE


def test_a_part_that_ran_out_of_room_is_not_refuted(tmp_path, monkeypatch):
    test, full = Claim.test, Answer(Status.UNKNOWN, 0)
    monkeypatch.setattr(Claim, "test", lambda *given: full if given[1] == 2 else test(*given))
    assert settle(TRUE, tmp_path).status is Status.UNKNOWN
    assert len(list(tmp_path.glob("*/*.refuted"))) == TRUE.parts - 1


def test_a_worker_with_other_code_is_refused():
    with pytest.raises(xwcp.InputError, match="another version"):
        replace(TRUE, code="other").test(0, RunControl())


def test_the_parts_share_out_the_work():
    whole = Searcher(TEN, TRUE.goal, 0, 1, 2**20)
    whole.advance(10**12)
    works = [TRUE.test(part, RunControl()).work for part in range(TRUE.parts)]
    assert max(works) < whole.work / 2


@pytest.mark.parametrize(
    ("seconds", "text"), [(50, "50 seconds"), (600, "10 minutes"), (10**6, "12 days")]
)
def test_the_time_left_is_in_a_unit_that_suits_it(seconds, text):
    assert _time_left(seconds, 100, 100) == f", about {text} left"


def test_the_options_need_a_proof_and_a_folder_that_can_be_made(cli, tmp_path):
    words = LISTS / "farm6.txt"
    assert "Give --prove too" in cli("make", words, "--work-dir", tmp_path).err
    (tmp_path / "file").write_text("")
    with (
        pytest.raises(xwcp.InputError, match="Give another"),
        workshop_for(RunControl(), tmp_path / "file"),
    ):
        pass


def test_make_keeps_its_proof_in_the_folder(tmp_path, tested, always_in_parts, monkeypatch):
    monkeypatch.setattr("xwcp.place.engines.search_exhaustively", lambda *_: None)
    options = {"max_side": 17, "effort": "quick", "portable": True, "prove": True}
    first = xwcp.make(SKY[:10], work_dir=tmp_path, **options)
    assert all(first.proved.values())
    assert tested
    tested.clear()
    assert xwcp.make(SKY[:10], work_dir=tmp_path, **options) == first
    assert tested == []


@pytest.mark.wide
def test_a_proof_survives_a_worker_that_is_killed_in_a_task(tmp_path):
    claim = claim_for(problem_of(SKY[:13], 17), Goal(13, loops=6))

    def prove(address):
        with workshop_for(RunControl(300), tmp_path / "work", address) as workshop:
            found = workshop.settle(FALSE, 0, "Seeking")
            return found, workshop.settle(claim, 0, "Proving")

    with local_cluster(tmp_path, processes=True) as cluster, ThreadPoolExecutor(1) as thread:
        victim = cluster.workers[0]
        address, process = victim.worker_address, psutil.Process(victim.pid)
        proving = thread.submit(prove, cluster.scheduler_address)
        tasks_in_hand = cluster.scheduler.workers[address].processing
        while len(tasks_in_hand) == 0 or len(list(tmp_path.glob("work/*/*"))) <= FALSE.parts:
            assert not proving.done(), proving.exception()
            time.sleep(0.005)
        process.kill()
        found, refuted = proving.result()
        assert address not in cluster.scheduler.workers
    assert found.layout == settle(FALSE).layout
    assert refuted.status is Status.INFEASIBLE
    assert max(len(list(folder.iterdir())) for folder in tmp_path.glob("work/*")) == claim.parts
