"""The places that could end a path, indexed by the rows and columns that they would cross.

A path's last word crosses the one before it and the core, or else an earlier word of the path. So
it was a choice already, in the frame of that core or that word, and so was the first word of the
loop that it closes. The search notes each choice as it takes it. That way a loop is laid in one
direction only, from its later end to its earlier, and its last word is looked up and not sought.

The word before the last is a *rung*: it runs from a letter of the path to a letter of a noted
end, so it has those two letters, that far apart. Few words do, and ``spans`` says which. Where a
path has room for only two more words, and its next could be neither an end nor a rung, it is
dropped. Most of the paths that the search meets are of that kind.
"""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import step
from xwcp.core.limits import MAX_WORD_SQUARES
from xwcp.place.exact.kernel.plane import LINES, State, line_and_position

MOST_ENDS = 2_000_000

_CLASSES = 32  # In ``spans``, letters may share a class. That only lets more words through.
_END = np.dtype(
    [
        ("bit", "i8"),  # Its word, as a set.
        *[(name, "i4") for name in ("earlier", "choice", "slot", "span", "longest")],
        *[(name, "i2") for name in ("position", "letter")],
    ]
)
END_FIELDS: list[tuple[Any, ...]] = [
    ("noted", "i8"),  # The last of ``ends`` in use. The first is never used.
    ("rungs", "i8", MAX_WORD_SQUARES),  # As ``find_rungs`` left them.
    # By a distance plus ``LINES`` and two classes: the words with such letters so far apart.
    ("spans", "i8", 2 * LINES * _CLASSES * _CLASSES),
    ("latest", "i4", 2 * LINES),  # For each row and column, the head of a chain through ``ends``.
    ("ends", _END, MOST_ENDS),
]


def write_spans(state: State, word: int, letters: list[int]) -> None:
    spans = state["spans"].reshape(-1, _CLASSES, _CLASSES)
    classes = np.array(letters) % _CLASSES
    one, other = np.nonzero(~np.eye(len(letters), dtype=bool))
    spans[LINES + other - one, classes[one], classes[other]] |= 1 << word


@step
def note(state: State, index: int, longest: int) -> None:
    """Note a choice as the possible end of a path of at most ``longest`` words."""
    choice = state.choices[np.uint64(index)]
    spot, noted = choice.spot, state.noted
    line, start = line_and_position(spot)
    first, length = state.first[np.uint64(spot.word)], state.length[np.uint64(spot.word)]
    for count in range(length - 1):
        offset = count + (count >= choice.joint)
        slot = np.uint64(2 * (start + offset) + 1 - spot.down)
        noted += 1
        end = state.ends[np.uint64(noted)]
        end.letter, end.slot, end.position = state.text[np.uint64(first + offset)], slot, line
        end.earlier, state.latest[slot] = state.latest[slot], noted
        end.choice, end.bit, end.longest = index, 1 << spot.word, longest
        end.span = line * _CLASSES * _CLASSES + (end.letter & _CLASSES - 1)
    state.noted = noted
    state.work += 2 * length


@step
def forget(state: State, noted: int) -> None:
    """Go back to an earlier value of ``noted``."""
    for index in range(state.noted, noted, -1):
        end = state.ends[np.uint64(index)]
        state.latest[np.uint64(end.slot)] = end.earlier
    state.noted = noted


@step
def latest_on(state: State, line: int, down: int) -> Any:
    return state.latest[np.uint64(2 * line + down)]


@step
def next_end(state: State, index: int, word: int, start: int, length: int) -> int:
    """From ``index`` on in a line's chain, the first end that would cross a word there, or 0.

    It is one of another word, noted since the last core, for a path as long as ``length``.
    """
    first, last = state.first[np.uint64(word)], state.length[np.uint64(word)] - 1
    others, since = state.unplaced & ~(1 << word), state.frames[np.uint64(state.depth)].since
    state.work += 8
    while index > since:
        end = state.ends[np.uint64(index)]
        offset = min(np.uint64(end.position - start), np.uint64(last))
        is_inside = np.int64(offset) == end.position - start
        is_crossed = is_inside & (state.text[np.uint64(first) + offset] == end.letter)
        if is_crossed & (end.longest >= length) & (others & end.bit != 0):
            return index
        index = end.earlier
    return 0


@step
def meets_end(state: State, spot: Any, length: int) -> bool:
    """Whether a noted place would cross this one, and end a path of that length."""
    line, start = line_and_position(spot)
    return next_end(state, latest_on(state, line, spot.down), spot.word, start, length) != 0


@step
def find_rungs(state: State, choice: Any) -> bool:
    """For each letter of a choice, keep the words that might be a rung from it. Are there any?"""
    spot, since, found = choice.spot, state.frames[np.uint64(state.depth)].since, 0
    line, start = line_and_position(spot)
    others, first = state.unplaced & ~(1 << spot.word), state.first[np.uint64(spot.word)]
    for offset in range(state.length[np.uint64(spot.word)]):
        letter = state.text[np.uint64(first + offset)] & _CLASSES - 1
        base, words = ((LINES - line) * _CLASSES + letter) * _CLASSES, 0
        index = latest_on(state, start + offset, 1 - spot.down) * (offset != choice.joint)
        while index > since:
            end = state.ends[np.uint64(index)]
            having = state.spans[np.uint64(base + end.span)] & ~end.bit
            words |= having if others & end.bit else 0
            index = end.earlier
        state.rungs[np.uint64(offset)] = words & others
        found |= words
    state.work += 6 * state.length[np.uint64(spot.word)]
    return bool(found & others)
