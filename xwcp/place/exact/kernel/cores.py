"""Grows a core by a path of words that leaves it and closes a loop.

``core_sizes`` and ``threads`` define the terms, and say which cores are worth growing.
"""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import count_ones, lowest_one, step
from xwcp.place.exact.kernel.choices import add_all_choices, add_choices, add_rungs
from xwcp.place.exact.kernel.ends import find_rungs, latest_on, meets_end, next_end, note
from xwcp.place.exact.kernel.frames import (
    TREE,
    describe,
    is_mine,
    largest,
    loops,
)
from xwcp.place.exact.kernel.plane import State, crossings_at, has_debts, in_box, line_and_position
from xwcp.place.exact.kernel.trees import drop_if_hopeless

_WORDS_TO_SHARE = 3  # The searchers share the first cycles out by so many of their words.


@step
def grow_core(state: State, seen: Any) -> bool:
    """Lengthen the open path, or start again from the core that it has just closed.

    Returns whether the plane holds a legal layout that has not been met before.
    """
    frame = state.frames[state.depth]
    if count_ones(state.crosses[frame.word]) < 2:
        _lengthen(state)
        return False
    if not _is_worth_growing(state) or _was_seen(state, seen):
        return False
    frame.path, frame.allowed, frame.since = 0, -1, state.noted
    frame.ends_up_to = frame.ear
    add_all_choices(state)
    if loops(state) < state.goal_loops or has_debts(state):
        return False
    if state.min_crossed > 1:  # Any tree ends in a word that crosses only one.
        return True
    tree = state.frames[state.depth + 1]
    state.depth += 1
    tree.kind, tree.word, tree.allowed, tree.box = TREE, -1, -1, frame.box
    tree.cursor = tree.end = frame.end
    tree.noted = state.noted
    add_all_choices(state)
    drop_if_hopeless(state)
    return True


@step
def is_dead_end(state: State) -> bool:
    """Note the choice just taken as an end. Say whether its path is too near its limit to close."""
    frame = state.frames[np.uint64(state.depth)]
    choice, length = state.choices[np.uint64(frame.cursor - 1)], count_ones(frame.path) + 1
    if not state.uses_ends or choice.closes:
        return False
    left = max(frame.ear, frame.lasso) - length
    is_dead = left == 1 == length  # Any later word of such a path is known to meet an end.
    if left == 2 and state.uses_rungs:
        is_dead = not find_rungs(state, choice)
    is_dead = is_dead and not meets_end(state, choice.spot, length + 1)
    if length < frame.ends_up_to:
        note(state, frame.cursor - 1, frame.ends_up_to)
    return is_dead


@step
def _lengthen(state: State) -> None:
    """Give the top frame the words that could follow in its path."""
    frame = state.frames[np.uint64(state.depth)]
    length = count_ones(frame.path)
    if state.placed == 1:
        frame.ends_up_to = frame.ear
    elif length + 3 <= frame.lasso:
        frame.ends_up_to = frame.lasso
    if state.placed == _WORDS_TO_SHARE and not is_mine(state):
        return
    left = max(frame.ear, frame.lasso) - length
    if state.uses_ends:
        _add_ends(state, length + 1)
    if left == 2 and state.uses_rungs:
        add_rungs(state)
    elif left > state.uses_ends:
        add_choices(state, frame.word)


@step
def _add_ends(state: State, length: int) -> None:
    """Give the top frame the noted places that would close its path, at this length."""
    frame = state.frames[np.uint64(state.depth)]
    laid = state.spot[np.uint64(frame.word)]
    line, position = line_and_position(laid)
    index = latest_on(state, line, laid.down)
    index = next_end(state, index, frame.word, position, length)
    while index:
        end = state.ends[np.uint64(index)]
        choice = state.choices[np.uint64(end.choice)]
        spot = choice.spot
        start = spot.row * state.stride + spot.col
        fits = in_box(state, frame.box, spot)
        if fits and crossings_at(state, spot.word, start, spot.down) == 2:
            state.choices[np.uint64(frame.end)] = choice
            state.choices[np.uint64(frame.end)].closes = 1
            frame.end += 1
        index = next_end(state, end.earlier, frame.word, position, length)


@step
def _is_worth_growing(state: State) -> bool:
    """Whether the path just closed could be the first step in taking apart a useful core.

    If so, the top frame is told the longest ear and lasso that may follow.
    """
    frame = state.frames[state.depth]
    if loops(state) == 1:
        frame.ear, frame.lasso = state.paths[state.placed, 0], state.paths[state.placed, 1]
        return bool(count_ones(state.crosses[state.root]) == 2)
    stalk, core = _stalk(state), ~state.unplaced & ~frame.path & (1 << state.words) - 1
    is_first_lasso = stalk >= 0 and loops(state) == 2
    if state.uses_order and is_first_lasso and _goes_first(core, frame.path & ~stalk):
        return False
    frame.stalks |= max(0, stalk)
    plain = ones = twos = 0
    for word in range(state.words):
        plain |= (count_ones(state.crosses[word]) == 2) << word
    plain &= ~frame.stalks
    state.work += 3 * state.words
    while plain:
        thread = _thread(state, plain)
        if state.uses_order and _goes_first(thread, frame.path):
            return False
        plain &= ~thread
        ones, twos = ones + count_ones(thread) // 2, twos + count_ones(thread) // 3
    if state.placed > largest(state, loops(state), ones, twos):
        return False
    _limit_paths(state, ones, twos)
    return True


@step
def _limit_paths(state: State, ones: int, twos: int) -> None:
    """Set the longest paths that could leave a useful core, given ``cuts(1)`` and ``cuts(2)``."""
    frame, more = state.frames[state.depth], loops(state) + 1
    frame.lasso = largest(state, more, max(1, ones), max(1, twos)) - state.placed
    frame.lasso *= frame.lasso >= 4
    ones, twos, length = max(0, ones - 2), max(0, twos - 2), 1
    while state.placed + length <= largest(state, more, ones + length // 2, twos + length // 3):
        length += 1
    frame.ear = length - 1


@step
def _stalk(state: State) -> int:
    """The words of the path's stalk, or -1 if it is no lasso."""
    frame = state.frames[state.depth]
    for depth in range(state.depth - count_ones(frame.path) + 1, state.depth - 2):
        earlier = state.frames[depth]
        if state.crosses[frame.word] >> earlier.word & 1:
            return int(earlier.path & ~(1 << earlier.word))
    return -1


@step
def _thread(state: State, plain: int) -> int:
    """One of the threads that these words make."""
    thread = waiting = plain & -plain
    while waiting:
        new = state.crosses[lowest_one(waiting)] & plain & ~thread
        thread, waiting = thread | new, waiting & waiting - 1 | new
    return thread


@step
def _goes_first(words: int, others: int) -> bool:
    """Whether a step would sooner remove the first of two sets of words."""
    return (count_ones(words), words) > (count_ones(others), others)


@step
def _was_seen(state: State, seen: Any) -> bool:
    """Look a core up and remember it. A core that is forgotten is only searched twice."""
    row = describe(state) % len(seen)
    same = True
    for word in range(state.words):
        same &= seen[row, word] == state.key[word]
        seen[row, word] = state.key[word]
    state.work += 60
    return same
