"""Screens all the words that could cross a square at once, as sets of the list's letters.

A place is named by its *joint*: the letter of the list that would lie in the square. On each side
of the square, along the line that the word would take, is a first *snag*, which is a square that
holds a letter or lies beside one. A word that stops short of both touches nothing, and needs no
other test. One that reaches a snag must have a letter there that suits it, and is then tested in
full. Testing every place in full instead makes a proof of 17 words take 1.4 times as long.
"""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import highest_one, lowest_one, step
from xwcp.core.limits import MAX_WORD_SQUARES
from xwcp.place.exact.kernel.plane import (
    AFTER,
    BEFORE,
    BESIDES,
    FOLLOWS,
    IS,
    MOST_WORDS,
    PRECEDES,
    State,
    letter_at,
    letters_that,
    line_and_position,
    reaching,
    steps,
)

# Up to 64 joints for one letter of a word, and those of them that are still to be tested in full.
_FOUND = np.dtype([(name, "i8") for name in ("offset", "part", "joints", "snagged")])
SCREEN_FIELDS: list[tuple[Any, ...]] = [
    ("unscreened", "i8"),  # Every bit is set if all places are to be tested in full.
    ("screened", _FOUND, MAX_WORD_SQUARES * MOST_WORDS + 1),
]

_Snag = tuple[int, int, int, int]
"""The fewest letters that come up against it, its distance, and two rows of ``sets`` to suit."""


@step
def screen(state: State, spot: Any, box: Any, may_cross: bool) -> int:
    """Put into ``screened`` what might cross a placed word, and return how many entries it has."""
    down, count = 1 - spot.down, 0
    position, start = line_and_position(spot)
    ahead, aside = steps(state, down)
    back, on, most = _room(state, box, position, down)
    for offset in range(state.length[np.uint64(spot.word)]):
        line = start + offset
        cell = line * aside + position * ahead
        if state.owner[np.uint64(down), np.uint64(cell)]:
            continue
        # With no snag in reach of the longest word, a square just beyond that stands in.
        behind = min(64 - highest_one(_near(state, down, line, position - 64)), state.length[0])
        beyond = min(1 + lowest_one(_near(state, down, line, position + 1)), state.length[0])
        before = _snag(state, cell - behind * ahead, aside, behind, may_cross)
        after = _snag(state, cell + beyond * ahead, aside, beyond, may_cross)
        for part in range(state.set_size):
            suited, snagged = _judged(state, before, after, part)
            suited &= ~reaching(state, BEFORE, back, part) & ~reaching(state, AFTER, on, part)
            suited &= ~reaching(state, BESIDES, most, part)
            joints = letters_that(state, IS + letter_at(state, cell), part)
            found = state.screened[np.uint64(count)]
            found.offset, found.part, found.snagged = offset, part, snagged | state.unscreened
            found.joints = joints & state.loose[np.uint64(part)] & (suited | state.unscreened)
            count += found.joints != 0
        state.work += 8 + 3 * state.set_size
    return count


@step
def _room(state: State, box: Any, position: int, down: int) -> tuple[int, int, int]:
    """The fewest letters before a square, after it, and besides it, that would leave the box."""
    if down:
        low, high, most = box.top, box.bottom, state.tallest[np.uint64(box.right - box.left + 1)]
    else:
        low, high, most = box.left, box.right, state.widest[np.uint64(box.bottom - box.top + 1)]
    back, on = position - high + most, low + most - position
    return min(back, MAX_WORD_SQUARES), min(on, MAX_WORD_SQUARES), min(most, MAX_WORD_SQUARES)


@step
def _near(state: State, down: int, line: int, start: int) -> Any:
    """A bit for each of 64 squares of a line, set if it holds a letter or lies beside one."""
    part, shift = np.uint64((start >> 6) + 1), np.uint64(start & 63)
    low = high = np.uint64(0)
    for other in range(line - 1, line + 2):
        low |= state.filled[np.uint64(down), np.uint64(other), part]
        high |= state.filled[np.uint64(down), np.uint64(other), part + np.uint64(1)]
    return low >> shift | high << np.uint64(1) << (np.uint64(63) - shift)


@step
def _snag(state: State, cell: int, aside: int, distance: int, may_cross: bool) -> _Snag:
    """Nothing is ``IS + 0``, and everything is ``FOLLOWS + 0``."""
    letter = letter_at(state, cell)
    if letter:  # A word may not end just short of it either.
        return distance - 1, distance, IS + letter * may_cross, FOLLOWS
    one = IS if state.stops[np.uint64(cell)] else FOLLOWS + letter_at(state, cell - aside)
    return distance, distance, one, PRECEDES + letter_at(state, cell + aside)


@step
def _judged(state: State, before: _Snag, after: _Snag, part: int) -> tuple[int, int]:
    """Of 64 joints, those that two snags do not rule out, and those that come up against one."""
    snagged_back = reaching(state, BEFORE, before[0], part)
    snagged_on = reaching(state, AFTER, after[0], part)
    back = _suiting(state, before, part) << (before[1] & 63)
    on = _suiting(state, after, part) >> (after[1] & 63)
    back &= reaching(state, BEFORE, before[1], part)
    on &= reaching(state, AFTER, after[1], part)
    return (back | ~snagged_back) & (on | ~snagged_on), snagged_back | snagged_on


@step
def _suiting(state: State, snag: _Snag, part: int) -> Any:
    return letters_that(state, snag[2], part) & letters_that(state, snag[3], part)
