"""Finds the places that could follow a word, and gives them to the top frame as its choices."""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import count_ones, lowest_one, step
from xwcp.place.exact.kernel.ends import meets_end
from xwcp.place.exact.kernel.frames import TREE, largest, loops
from xwcp.place.exact.kernel.plane import State, crossings_at, hangs, in_box, letter_at, steps


@step
def add_all_choices(state: State) -> None:
    for word in range(state.words):
        if not state.unplaced >> word & 1:
            add_choices(state, word, False)


@step
def add_choices(state: State, word: int, only_bridges: bool) -> None:
    """Add the places that cross a placed word. It is the last one that was given ``bridges``."""
    frame, spot = state.frames[np.uint64(state.depth)], state.spot[np.uint64(word)]
    ahead, aside = steps(state, spot.down)
    down, open_words = 1 - spot.down, frame.allowed & state.unplaced
    for offset in range(state.length[np.uint64(word)]):
        cell = spot.row * state.stride + spot.col + offset * ahead
        letter = np.uint64(letter_at(state, cell))
        others = state.bridges[np.uint64(offset)] if only_bridges else -1
        others &= state.holders[letter] & open_words
        others *= state.owner[np.uint64(down), np.uint64(cell)] == 0
        state.work += 2
        while others:
            other = lowest_one(others)
            others &= others - 1
            joints = state.offsets[letter, np.uint64(other)]
            while joints:
                joint = lowest_one(joints)
                joints &= joints - np.uint64(1)
                choice = state.choices[np.uint64(frame.end)]
                choice.spot.word, choice.spot.down, choice.joint = other, down, joint
                choice.spot.row = spot.row + (-joint if down else offset)
                choice.spot.col = spot.col + (offset if down else -joint)
                crossings = _crossings_if_suits(state, choice, cell - joint * aside)
                choice.closes = crossings > 1
                frame.end += crossings != 0


@step
def _crossings_if_suits(state: State, choice: Any, start: int) -> int:
    """A place's crossings, if it is a way to go on with what the top frame is growing; else 0."""
    frame, spot = state.frames[np.uint64(state.depth)], choice.spot
    state.work += 4
    if not in_box(state, frame.box, spot):
        return 0
    if frame.kind == TREE:
        return 1 if hangs(state, spot.word, start, spot.down, choice.joint) else 0
    length, longest = count_ones(frame.path) + 1, max(frame.ear, frame.lasso)
    looks_up = frame.path != 0 and state.uses_ends != 0  # The words that would close the path.
    if looks_up and length + 1 == longest and not meets_end(state, spot, longest):
        return 0
    crossings = crossings_at(state, spot.word, start, spot.down)
    if crossings < 2:
        return crossings if length < longest else 0
    if frame.path:
        return 2 if crossings == 2 and not looks_up else 0
    for offset in range(choice.joint):  # The place is also met at its first crossing.
        if letter_at(state, start + offset * steps(state, spot.down)[0]):
            return 0
    return crossings if state.placed < largest(state, loops(state) + crossings - 1, 0, 0) else 0
