"""Hangs trees on a core, one crossing at a time.

A place that was passed over stays excluded, so each tree is met once.
"""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import count_ones, lowest_one, step
from xwcp.place.exact.kernel.choices import add_choices
from xwcp.place.exact.kernel.frames import is_mine
from xwcp.place.exact.kernel.plane import State, hangs, in_box, steps


@step
def grow_tree(state: State) -> bool:
    """Fill a new frame with the parent's later choices that still stand, and the new word's."""
    parent, frame = state.frames[state.depth - 1], state.frames[state.depth]
    if state.placed == 2 and not is_mine(state):
        return False
    laid = state.spot[frame.word]
    for index in range(parent.cursor, parent.end if state.placed > 1 else 0):
        choice = state.choices[np.uint64(index)]
        spot = choice.spot
        state.work += 4
        if spot.word == laid.word:
            continue
        if not in_box(state, frame.box, spot):
            continue
        start = spot.row * state.stride + spot.col
        if _apart(state, spot, laid) or _still_hangs(state, choice, start):
            state.choices[frame.end] = choice
            frame.end += 1
    add_choices(state, frame.word)
    drop_if_hopeless(state)
    return True


@step
def _still_hangs(state: State, choice: Any, start: int) -> bool:
    spot = choice.spot
    joint = start + choice.joint * steps(state, spot.down)[0]
    if state.owner[spot.down, joint]:
        return False
    return hangs(state, spot.word, start, spot.down, choice.joint)


@step
def _apart(state: State, one: Any, other: Any) -> bool:
    """Whether an empty row or column lies between two places."""
    reach, other_reach = state.length[np.uint64(one.word)] - 1, state.length[other.word] - 1
    return bool(
        (one.row > other.row + other_reach * other.down + 1)
        | (other.row > one.row + reach * one.down + 1)
        | (one.col > other.col + other_reach * (1 - other.down) + 1)
        | (other.col > one.col + reach * (1 - one.down) + 1)
    )


@step
def drop_if_hopeless(state: State) -> None:
    """Empty the top frame if the words that could still join are too few for the goal."""
    frame = state.frames[state.depth]
    waiting = 0
    for index in range(frame.cursor, frame.end):
        waiting |= 1 << state.choices[np.uint64(index)].spot.word
    reached, letters = waiting, state.letters
    while waiting:
        word = lowest_one(waiting)
        new = state.shares[word] & state.unplaced & frame.allowed & ~reached
        reached |= new
        waiting = waiting & waiting - 1 | new
        letters += state.length[word]
    too_few = state.placed + count_ones(reached) < state.goal_words or letters < state.goal_letters
    if too_few or state.needed & state.unplaced & ~reached:
        frame.end = frame.cursor
