"""Finds the places that could follow a word, and gives them to the top frame as its choices."""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import count_ones, lowest_one, step
from xwcp.place.exact.kernel.ends import meets_end
from xwcp.place.exact.kernel.frames import CORE, TREE, largest, loops
from xwcp.place.exact.kernel.plane import (
    IS,
    State,
    crossings_at,
    hangs,
    in_box,
    letter_at,
    letters_of,
    letters_that,
    line_and_position,
    steps,
)
from xwcp.place.exact.kernel.screen import screen


@step
def add_all_choices(state: State) -> None:
    for word in range(state.words):
        if not state.unplaced >> word & 1:
            add_choices(state, word)


@step
def add_choices(state: State, word: int) -> None:
    """Add the places that cross a placed word."""
    frame, spot = state.frames[np.uint64(state.depth)], state.spot[np.uint64(word)]
    may_cross = frame.kind == CORE and not (frame.path and state.uses_ends)
    for index in range(screen(state, spot, frame.box, may_cross)):
        _add_joints(state, spot, state.screened[np.uint64(index)])


@step
def add_rungs(state: State) -> None:
    """Add the places that cross a noted end and the top frame's word, which has its ``rungs``."""
    spot, found = state.spot[np.uint64(state.frames[state.depth].word)], state.screened[0]
    for offset in range(state.length[np.uint64(spot.word)]):
        letter = state.text[np.uint64(state.first[np.uint64(spot.word)] + offset)]
        words = state.rungs[np.uint64(offset)]
        while words:
            word = lowest_one(words)
            words &= words - 1
            found.offset, found.part, found.snagged = offset, state.first[np.uint64(word)] >> 6, -1
            found.joints = letters_that(state, IS + letter, found.part) & letters_of(state, word)
            _add_joints(state, spot, found)


@step
def _add_joints(state: State, crossed: Any, found: Any) -> None:
    frame, down = state.frames[np.uint64(state.depth)], 1 - crossed.down
    position, start = line_and_position(crossed)
    line, joints = start + found.offset, found.joints
    while joints:
        bit = lowest_one(joints)
        joints ^= 1 << bit
        index, choice = 64 * found.part + bit, state.choices[np.uint64(frame.end)]
        word = state.word_of[np.uint64(index)]
        joint = index - state.first[np.uint64(word)]
        choice.spot.word, choice.spot.down, choice.joint = word, down, joint
        choice.spot.row = position - joint if down else line
        choice.spot.col = line if down else position - joint
        crossings = _crossings_if_suits(state, choice, found.snagged >> bit & 1 != 0)
        choice.closes = crossings > 1
        frame.end += crossings != 0
        state.work += 6


@step
def _crossings_if_suits(state: State, choice: Any, is_snagged: bool) -> int:
    """A place's crossings, if it is a way to go on with what the top frame is growing; else 0."""
    frame, spot = state.frames[np.uint64(state.depth)], choice.spot
    if not frame.allowed >> spot.word & 1 or (is_snagged and not in_box(state, frame.box, spot)):
        return 0
    start = spot.row * state.stride + spot.col
    if frame.kind == TREE:
        return int(not is_snagged or hangs(state, spot.word, start, spot.down, choice.joint))
    length, longest = count_ones(frame.path) + 1, max(frame.ear, frame.lasso)
    looks_up = frame.path != 0 and state.uses_ends != 0  # The words that would close the path.
    if looks_up and length + 1 == longest and not meets_end(state, spot, longest):
        return 0
    crossings = crossings_at(state, spot.word, start, spot.down) if is_snagged else 1
    if crossings < 2:
        return crossings if length < longest else 0
    if frame.path:
        return 2 if crossings == 2 and not looks_up else 0
    for offset in range(choice.joint):  # The place is also met at its first crossing.
        if letter_at(state, start + offset * steps(state, spot.down)[0]):
            return 0
    return crossings if state.placed < largest(state, loops(state) + crossings - 1, 0, 0) else 0
