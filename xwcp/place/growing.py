"""The compiled exhaustive search: every core that could meet the goal, with trees hung on it.

A core grows by a path of words that leaves it and closes a loop; ``chains`` says which cores are
worth growing. Trees grow by one crossing at a time. A place that was passed over stays excluded, so
each tree is met once. The stack is explicit, so that the search can pause.
"""

from typing import Any

import numpy as np

from xwcp.core.compiled import count_ones, kernel, lowest_one, step
from xwcp.core.limits import MAX_WORD_SQUARES
from xwcp.place.plane import (
    BOX,
    MOST_WORDS,
    PLANE_FIELDS,
    SPOT,
    State,
    crossings_at,
    hangs,
    in_box,
    letter_at,
    steps,
    write,
)

PAUSED, FOUND, ENDED, FULL = range(4)
"""Why ``search`` returned. FULL means that it ran out of room, so nothing is proved."""

CORE, TREE = range(2)
"""What the choices of a frame are growing."""

_MOST_CHOICES = 4_000_000
_CHOICES_IN_ONE_STEP = 1_000_000  # Kept free, and checked against the list's letters.

_CHOICE = np.dtype([("spot", SPOT), ("joint", "i4")])
_FRAME = np.dtype(
    [
        *[(name, "i8") for name in ("kind", "cursor", "end", "allowed")],
        ("word", "i8"),  # Laid on entering the frame and taken away on leaving it, or -1.
        ("path", "i8"),  # The words laid since the last loop was closed.
        ("bridged", "i8"),  # Whether a path has closed on itself, and left a handle.
        ("box", BOX),
    ]
)
FIELDS = np.dtype(
    [
        *[(name, "i8") for name in ("goal_words", "goal_letters", "goal_loops", "needed")],
        *[(name, "i8") for name in ("depth", "part", "parts", "root")],
        ("largest", "i8", MOST_WORDS * MAX_WORD_SQUARES),
        ("shares", "i8", MOST_WORDS),  # The words that have a letter in common with each.
        ("key", "i4", MOST_WORDS),
        ("frames", _FRAME, MOST_WORDS + 4),
        *PLANE_FIELDS,
        ("choices", _CHOICE, _MOST_CHOICES),
    ]
)


@kernel
def search(state: State, work: int, seen: Any) -> int:
    """Go on for some work. ``seen`` has a row for each core that is remembered."""
    pause = state.work + work
    while state.depth >= 0:
        frame = state.frames[state.depth]
        if state.work >= pause:
            return PAUSED
        if frame.end > _MOST_CHOICES - _CHOICES_IN_ONE_STEP:
            return FULL
        if frame.cursor == frame.end:
            if frame.word >= 0:
                write(state, frame.word, -1)
            state.depth -= 1
            continue
        choice = state.choices[frame.cursor]
        frame.cursor += 1
        _lay(state, choice.spot)
        grown = _grow_tree(state) if frame.kind == TREE else _grow_core(state, seen)
        if grown and _meets_goal(state):
            return FOUND
    return ENDED


@step
def _lay(state: State, spot: Any) -> None:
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
    frame.kind, frame.word, frame.bridged = parent.kind, spot.word, parent.bridged
    frame.path = parent.path | 1 << spot.word
    frame.cursor = frame.end = parent.end
    # The first word is the earliest in the list of those in its cycle, or in its tree.
    frame.allowed = parent.allowed & (-1 << spot.word + 1 if state.placed == 1 else -1)


@step
def _meets_goal(state: State) -> bool:
    return bool(
        state.placed >= state.goal_words
        and state.letters >= state.goal_letters
        and _loops(state) >= state.goal_loops
        and not state.needed & state.unplaced
    )


@step
def _loops(state: State) -> Any:
    return state.crossings - state.placed + 1


@step
def _is_mine(state: State) -> bool:
    """Share the layouts among the searchers, by a hash of where the words lie."""
    return bool((_describe(state) >> 20) % state.parts == state.part)


@step
def _add_choices(state: State, word: int) -> None:
    """Give the top frame, as choices, the places that cross a placed word."""
    frame, spot = state.frames[state.depth], state.spot[word]
    ahead, aside = steps(state, spot.down)
    down, open_words = 1 - spot.down, frame.allowed & state.unplaced
    for offset in range(state.length[word]):
        cell = spot.row * state.stride + spot.col + offset * ahead
        letter = np.uint64(letter_at(state, cell))
        if state.owner[down, cell] or not state.holders[letter] & open_words:
            continue
        for use in range(state.letter_start[letter], state.letter_start[letter + np.uint64(1)]):
            index = state.letter_uses[np.uint64(use)]
            other = state.word_of[np.uint64(index)]
            state.work += 2
            if not open_words >> other & 1:
                continue
            joint = index - state.first[np.uint64(other)]
            row = spot.row + (-joint if down else offset)
            col = spot.col + (offset if down else -joint)
            if in_box(state, frame.box, other, row, col, down) and _suits(
                state, other, cell - joint * aside, down, joint
            ):
                choice = state.choices[frame.end]
                choice.spot.word, choice.spot.row, choice.spot.col = other, row, col
                choice.spot.down, choice.joint = down, joint
                frame.end += 1


@step
def _suits(state: State, word: int, start: int, down: int, joint: int) -> bool:
    """Whether a place is a way to go on with what the top frame is growing."""
    frame = state.frames[state.depth]
    if frame.kind == TREE:
        return hangs(state, word, start, down, joint)
    crossings = crossings_at(state, word, start, down)
    if crossings == 1:
        return bool(state.placed + 2 <= state.largest[_loops(state) + 1])
    if not crossings or (frame.path and crossings > 2):
        return False
    return bool(state.placed + 1 <= state.largest[_loops(state) + crossings - 1])


@step
def _grow_tree(state: State) -> bool:
    """Fill a new frame with the parent's later choices that still stand, and the new word's."""
    parent, frame = state.frames[state.depth - 1], state.frames[state.depth]
    if state.placed == 2 and not _is_mine(state):
        return False
    laid = state.spot[frame.word]
    for index in range(parent.cursor, parent.end if state.placed > 1 else 0):
        choice = state.choices[np.uint64(index)]
        spot = choice.spot
        state.work += 4
        if spot.word == laid.word:
            continue
        if not in_box(state, frame.box, spot.word, spot.row, spot.col, spot.down):
            continue
        start = spot.row * state.stride + spot.col
        if _apart(state, spot, laid) or _still_hangs(state, choice, start):
            state.choices[frame.end] = choice
            frame.end += 1
    _add_choices(state, frame.word)
    _drop_if_hopeless(state)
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
def _drop_if_hopeless(state: State) -> None:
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


@step
def _grow_core(state: State, seen: Any) -> bool:
    """Lengthen the open path, or start again from the core that it has just closed.

    Returns whether the plane holds a legal layout that has not been met before.
    """
    frame = state.frames[state.depth]
    if count_ones(state.crosses[frame.word]) < 2:
        _add_choices(state, frame.word)
        return False
    if not _is_usual_order(state) or _was_seen(state, seen):
        return False
    frame.path, frame.allowed = 0, -1
    _add_all_choices(state)
    if state.debts or _loops(state) < state.goal_loops:
        return False
    tree = state.frames[state.depth + 1]
    state.depth += 1
    tree.kind, tree.word, tree.allowed, tree.box = TREE, -1, -1, frame.box
    tree.cursor = tree.end = frame.end
    _add_all_choices(state)
    _drop_if_hopeless(state)
    return True


@step
def _add_all_choices(state: State) -> None:
    for word in range(state.words):
        if not state.unplaced >> word & 1:
            _add_choices(state, word)


@step
def _is_usual_order(state: State) -> bool:
    """Whether the path just closed could be the first step in taking this core apart."""
    frame = state.frames[state.depth]
    if _loops(state) == 1:  # A whole cycle, taken in one of its two directions.
        ends = state.crosses[state.root]
        return bool(ends >> frame.word & 1 and lowest_one(ends) != frame.word and _is_mine(state))
    frame.bridged |= count_ones(state.crosses[frame.word] & frame.path) > 1
    return bool(frame.bridged or _longest_thread(state) <= count_ones(frame.path))


@step
def _longest_thread(state: State) -> int:
    plain = longest = 0
    for word in range(state.words):
        plain |= (count_ones(state.crosses[word]) == 2) << word
    while plain:
        waiting, length = plain & -plain, 0
        while waiting:
            word = lowest_one(waiting)
            plain &= ~(1 << word)
            waiting = (waiting | state.crosses[word]) & plain
            length += 1
        longest = max(longest, length)
    state.work += 3 * state.words
    return longest


@step
def _describe(state: State) -> Any:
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


@step
def _was_seen(state: State, seen: Any) -> bool:
    """Look a core up and remember it. A core that is forgotten is only searched twice."""
    row = _describe(state) % len(seen)
    same = True
    for word in range(state.words):
        same &= seen[row, word] == state.key[word]
        seen[row, word] = state.key[word]
    state.work += 60
    return same
