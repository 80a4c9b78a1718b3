"""Random numbers that repeat on every device: Marsaglia's xorshift, in integers only."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from xwcp.core.errors import InputError
from xwcp.core.limits import MAX_SEED

T = TypeVar("T")

_MASK = 2**64 - 1


def check_seed(seed: int) -> int:
    """Return ``seed``, or refuse one that is out of range."""
    if not isinstance(seed, int) or isinstance(seed, bool) or not 0 <= seed <= MAX_SEED:
        raise InputError(f"The seed must be a whole number from 0 to {MAX_SEED}, not {seed!r}.")
    return seed


def start_state(seed: int, *stream: int) -> int:
    """A 64-bit state, never 0. SplitMix64's mixer keeps nearby seeds and streams unrelated."""
    state = 0
    for part in (seed, *stream):
        state = (state + part + 0x9E3779B97F4A7C15) & _MASK
        state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        state = ((state ^ state >> 27) * 0x94D049BB133111EB) & _MASK
        state ^= state >> 31
    return state or 1


def derive_seed(seed: int, *stream: int) -> int:
    """A seed in the usual range for one part of a larger job."""
    return start_state(seed, *stream) & MAX_SEED


class Xorshift:
    """A seeded generator. ``stream`` picks one of many independent sequences for a seed."""

    def __init__(self, seed: int, *stream: int) -> None:
        self._state = start_state(seed, *stream)

    def below(self, bound: int) -> int:
        """A number from 0 up to, but not including, ``bound`` (at most 2**64)."""
        state = self._state
        state ^= (state << 13) & _MASK
        state ^= state >> 7
        state ^= (state << 17) & _MASK
        self._state = state
        return state * bound >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
