"""How much work each method gets. docs/architecture.md says how these figures are retuned."""

from dataclasses import dataclass, replace

from xwcp.core.limits import MAX_WORDS
from xwcp.core.options import Effort
from xwcp.place.request import Engine, Request

_M = 1_000_000


@dataclass(frozen=True, slots=True)
class Budget:
    """Work for each of two cores: counted units, or deterministic seconds for one CP-SAT solve."""

    anneal: int = 0
    exhaustive: int = 0
    tighten: int = 0
    relaxation: float = 0
    whole: float = 0
    spare: int = 0  # More annealing, which a portable run does without.
    ears: int = 0


# By effort, and by the most words that a row is for. Short lists are cheap to anneal and can be
# proved; longer ones put that time into annealing.
_BEST: dict[str, dict[int, Budget]] = {
    Effort.QUICK: {
        12: Budget(40 * _M, 60 * _M),
        60: Budget(180 * _M),
        200: Budget(500 * _M),
        MAX_WORDS: Budget(2_000 * _M),
    },
    Effort.NORMAL: {
        13: Budget(120 * _M, 380 * _M, relaxation=0.1),
        18: Budget(700 * _M, 50 * _M, relaxation=0.1),
        30: Budget(1_000 * _M, relaxation=0.1, spare=200 * _M),
        60: Budget(3_000 * _M, relaxation=0.6, spare=450 * _M),
        200: Budget(2_700 * _M, spare=800 * _M),
        400: Budget(7_000 * _M, spare=1_800 * _M),
        MAX_WORDS: Budget(18_000 * _M, spare=4_000 * _M),
    },
    Effort.THOROUGH: {
        16: Budget(2_500 * _M, 4_500 * _M, 1_000 * _M, relaxation=0.5, spare=2_500 * _M),
        22: Budget(11_000 * _M, 300 * _M, 600 * _M, relaxation=0.5, spare=3_500 * _M),
        60: Budget(13_000 * _M, relaxation=1, spare=3_500 * _M),
        200: Budget(40_000 * _M, relaxation=6, spare=26_000 * _M),
        MAX_WORDS: Budget(120_000 * _M, spare=35_000 * _M),
    },
}
_CPSAT: dict[str, dict[int, Budget]] = {
    Effort.QUICK: {
        8: Budget(ears=60 * _M),
        60: Budget(ears=300 * _M),
        200: Budget(ears=800 * _M),
        MAX_WORDS: Budget(ears=4_000 * _M),
    },
    Effort.NORMAL: {
        8: Budget(ears=300 * _M, relaxation=0.1, whole=0.8),
        60: Budget(ears=2_000 * _M, relaxation=0.1),
        200: Budget(ears=4_000 * _M),
        MAX_WORDS: Budget(ears=15_000 * _M),
    },
    Effort.THOROUGH: {
        12: Budget(ears=2_000 * _M, relaxation=0.5, whole=16),
        60: Budget(ears=16_000 * _M, relaxation=1),
        200: Budget(ears=36_000 * _M),
        MAX_WORDS: Budget(ears=80_000 * _M),
    },
}


def budget_for(request: Request, words: int) -> Budget:
    budget = _row((_CPSAT if request.engine is Engine.CPSAT else _BEST)[request.effort], words)
    return replace(budget, relaxation=0, spare=0) if request.portable else budget


def annealing_work(effort: str, words: int) -> int:
    """What the annealer gets in the engine "best". Other jobs take shares of this."""
    return _row(_BEST[effort], words).anneal


def ears_work(effort: str, words: int) -> int:
    """What CP-SAT by ears gets in the engine "cpsat"."""
    return _row(_CPSAT[effort], words).ears


def _row(rows: dict[int, Budget], words: int) -> Budget:
    return next(row for most, row in rows.items() if words <= most)
