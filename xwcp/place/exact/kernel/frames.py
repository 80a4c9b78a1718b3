"""The exhaustive search's stack: a frame for each word laid, with the places that could follow."""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import lowest_one, step
from xwcp.core.limits import MAX_WORD_SQUARES
from xwcp.place.exact.kernel.ends import END_FIELDS
from xwcp.place.exact.kernel.plane import BOX, MOST_WORDS, PLANE_FIELDS, SPOT, State, write
from xwcp.place.exact.kernel.screen import SCREEN_FIELDS
from xwcp.place.exact.threads import MOST_CUTS

CORE, TREE = range(2)
"""What the choices of a frame are growing."""

MOST_CHOICES = 4_000_000

_CHOICE = np.dtype([("spot", SPOT), ("joint", "i2"), ("closes", "i2")])
_FRAME = np.dtype(
    [
        *[(name, "i8") for name in ("kind", "cursor", "end", "allowed")],
        ("word", "i8"),  # Laid on entering the frame and taken away on leaving it, or -1.
        ("path", "i8"),  # The words laid since the last loop was closed.
        ("stalks", "i8"),  # The words that were laid in a lasso's stalk.
        *[(name, "i8") for name in ("ear", "lasso")],  # The most words that the path may have.
        ("ends_up_to", "i8"),  # The longest path that one of this frame's choices could end.
        ("since", "i8"),  # How many ends were noted before the core was closed.
        ("noted", "i8"),  # How many stay noted when the frame is left.
        ("box", BOX),
    ]
)
FIELDS = np.dtype(
    [
        *[(name, "i8") for name in ("goal_words", "goal_letters", "goal_loops", "needed")],
        ("min_crossed", "i8"),
        ("partners", "i8", MOST_WORDS),  # The words that each must cross.
        *[(name, "i8") for name in ("depth", "part", "parts", "root")],
        *[(name, "i8") for name in ("uses_ends", "uses_rungs", "uses_order")],  # Of ``Pruning``.
        ("last_row", "i8"),  # Of ``largest``. These three are those of ``threads.Sizes``.
        ("largest", "i1", (MOST_WORDS * MAX_WORD_SQUARES, MOST_CUTS + 1, MOST_CUTS + 1)),
        ("paths", "i8", (MOST_WORDS + 1, 2)),
        ("shares", "i8", MOST_WORDS),  # The words that have a letter in common with each.
        ("key", "i4", MOST_WORDS),
        ("frames", _FRAME, MOST_WORDS + 4),
        *PLANE_FIELDS,
        *SCREEN_FIELDS,
        *END_FIELDS,
        ("choices", _CHOICE, MOST_CHOICES),
    ]
)


@step
def lay(state: State, spot: Any) -> None:
    """Lay a word and open a frame for it, with no choices yet."""
    parent, frame = state.frames[state.depth], state.frames[state.depth + 1]
    state.depth += 1
    state.spot[spot.word] = spot
    write(state, spot.word, 1)
    if state.placed == 1:
        state.root = spot.word
    reach = state.length[spot.word] - 1
    frame.box.top, frame.box.left = min(parent.box.top, spot.row), min(parent.box.left, spot.col)
    frame.box.bottom = max(parent.box.bottom, spot.row + reach * spot.down)
    frame.box.right = max(parent.box.right, spot.col + reach * (1 - spot.down))
    frame.kind, frame.word, frame.stalks = parent.kind, spot.word, parent.stalks
    frame.ear, frame.lasso, frame.ends_up_to = parent.ear, parent.lasso, 0
    frame.since, frame.noted = parent.since, state.noted
    frame.path = parent.path | 1 << spot.word
    frame.cursor = frame.end = parent.end
    # The first word is the earliest in the list of those in its cycle, or in its tree.
    frame.allowed = parent.allowed & (-1 << spot.word + 1 if state.placed == 1 else -1)


@step
def loops(state: State) -> Any:
    return state.crossings - state.placed + 1


@step
def largest(state: State, loops: int, ones: int, twos: int) -> Any:
    """The most words in a useful core of so many loops, ``cuts(1)`` and ``cuts(2)``."""
    return state.largest[min(loops, state.last_row), min(ones, MOST_CUTS), min(twos, MOST_CUTS)]


@step
def is_mine(state: State) -> bool:
    """Share the layouts among the searchers, by a hash of where the words lie."""
    return bool((describe(state) >> 20) % state.parts == state.part)


@step
def describe(state: State) -> Any:
    """Set ``key`` to what the layout is, however it is slid or flipped, and return its hash."""
    origin = state.spot[lowest_one(~state.unplaced)]
    mixed = 0
    for word in range(state.words):
        spot = state.spot[word]
        rows, cols = spot.row - origin.row, spot.col - origin.col
        offset = cols * 1024 + rows if origin.down else rows * 1024 + cols
        place = 4 * offset + 2 * (spot.down ^ origin.down) + 1
        state.key[word] = 0 if state.unplaced >> word & 1 else place
        mixed = (mixed + state.key[word]) * 0x2545F4914F6CDD1D
        mixed ^= mixed >> 29
    state.work += 4 * state.words
    return mixed & 0x7FFFFFFFFFFFFFFF
