"""Settles a ledger's tiers in order, with the exhaustive search."""

from collections.abc import Iterator
from dataclasses import replace

from xwcp.core.control import RunControl
from xwcp.core.problem import gain
from xwcp.core.status import Status
from xwcp.place.exact.parts import Workshop, claim_for
from xwcp.place.exact.search import Answer, find_layout
from xwcp.place.exact.searcher import Goal
from xwcp.place.ledger import Ledger

_WORK_BEFORE_PARTS = 30_000_000  # Most goals are settled sooner than their parts could be set up.


def prove(ledger: Ledger, work: int, control: RunControl) -> None:
    """Settle as many tiers as that much work on each of two cores allows."""
    for tier, goal in _questions(ledger, control):
        answer = find_layout(ledger.problem, goal, work, control)
        work -= answer.work
        if not _record(ledger, tier, answer):
            return


def prove_in_parts(ledger: Ledger, workshop: Workshop) -> None:
    """Settle every tier unless stopped, on every core."""
    control, first = workshop.runner.control, dict.fromkeys(ledger.problem.tiers, 0)
    for tier, goal in _questions(ledger, control):
        answer = find_layout(ledger.problem, goal, _WORK_BEFORE_PARTS, control)
        if answer.status is Status.UNKNOWN:
            claim = claim_for(ledger.problem, goal)
            answer = workshop.settle(claim, first[tier], _title(ledger, tier))
            first[tier] = answer.part  # A tier's next goal asks for more, so those stay refuted.
        if not _record(ledger, tier, answer):
            return


def _questions(ledger: Ledger, control: RunControl) -> Iterator[tuple[str, Goal]]:
    """Ask for a layout one step better on the open tier, until none exists on any tier."""
    while not ledger.impossible and (tier := ledger.open_tier):
        control.report(f"{_title(ledger, tier)}.")
        better = ledger.score[tier] + gain(tier)
        yield tier, _goal(ledger, tier, better) if ledger.has_puzzle else Goal()


def _title(ledger: Ledger, tier: str) -> str:
    return f"Proving the {tier} (the best so far is {ledger.score[tier]})"


def _record(ledger: Ledger, tier: str, answer: Answer) -> bool:
    """Give the ledger the answer to its next goal. Returns whether that told it anything."""
    if answer.status is not Status.INFEASIBLE:
        return ledger.offer(answer.layout)
    if ledger.has_puzzle:
        ledger.limit(tier, ledger.score[tier])
    else:
        ledger.impossible = True
    return True


def tighten(ledger: Ledger, work: int, control: RunControl) -> None:
    """Lower the bound on crossings. Far more of them are quicker to rule out than one more."""
    if ledger.open_tier != "crossings":
        return
    low, high = ledger.score["crossings"] + 1, ledger.bound("crossings")
    share = work // max(1, (high - low).bit_length() // 2)
    while low < high and work > 0:
        middle = (low + high + 1) // 2
        goal = _goal(ledger, "crossings", middle)
        answer = find_layout(ledger.problem, goal, min(work, share), control)
        work -= answer.work
        if answer.status is Status.INFEASIBLE:
            high = middle - 1
            ledger.limit("crossings", high)
        else:
            ledger.offer(answer.layout)
            low = middle


def _goal(ledger: Ledger, tier: str, figure: int) -> Goal:
    """Equal the best layout on the proved tiers, and reach ``figure`` on the open one."""
    wanted = {name: ledger.score[name] for name in ledger.proved} | {tier: figure}
    goal = Goal(wanted.get("words", 2), wanted.get("letters", 0), area=wanted.get("area"))
    if "crossings" in wanted:  # Words are proved by now, so a layout has exactly that many.
        goal = replace(goal, loops=max(0, wanted["crossings"] - goal.words + 1))
    return goal
