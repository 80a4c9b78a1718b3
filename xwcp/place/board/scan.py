"""Finds the places on the compiled board where a word fits."""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import count_ones, lowest_one, step
from xwcp.place.board.lanes import LANES, count_bits, is_any, load, store, zeros
from xwcp.place.board.state import MASKS, ONE, State, bit, letter_masks, mask_index


@step
def _refresh_free(board: State) -> None:
    if board.changed:
        board.changed = False
        stride, top = np.uint64(board.stride), np.uint64(63)
        for index in range(stride, np.uint64(board.banks + 1) * stride):
            filled = board.filled[index]
            near = filled | filled << ONE | filled >> ONE
            near |= board.filled[index - stride] >> top | board.filled[index + stride] << top
            board.free[index] = board.inside[index] & ~near


@step
def _starts(board: State, word: int) -> Any:
    """How many positions of a line a word could start at."""
    return max(0, board.side + 1 - board.length[word])


@step
def _blocks(board: State, word: int) -> Any:
    """How many vectors of masks those positions take."""
    return (_starts(board, word) + LANES - 1) // LANES


@step
def fits(board: State, word: int, line: int, position: int) -> bool:
    """Whether a word may be put here, each new letter with empty squares on both sides."""
    if not 1 <= position <= _starts(board, word):
        return False
    _refresh_free(board)
    index = np.int64(mask_index(board, line, position))
    lines = ~(board.filled[index - 1] | board.filled[index + board.length[word]])
    for offset in range(board.length[word]):
        here = index + offset
        lines &= (
            board.free[here] | board.crossable[np.int64(letter_masks(board, word, offset)) + here]
        )
    return bool(lines & bit(line))


@step
def _blocked_ends(board: State, word: int, index: int) -> Any:
    return load(board.filled, index - 1) | load(board.filled, index + board.length[word])


@step
def _crossable(board: State, word: int, offset: int, index: int) -> Any:
    return load(board.crossable, np.int64(letter_masks(board, word, offset)) + index + offset)


@step
def scan(board: State, word: int) -> None:
    """Find where a word fits and crosses something, into ``places`` and ``found``."""
    _refresh_free(board)
    ones = twos = threes = zeros()
    for bank in range(1, board.banks + 1):
        for block in range(_blocks(board, word)):
            index = bank * board.stride + 1 + block * LANES
            lines = load(board.inside, index) - _blocked_ends(board, word, index)
            one = two = three = zeros()
            for offset in range(board.length[word]):
                crossed = _crossable(board, word, offset, index)
                lines = lines & (load(board.free, index + offset) | crossed)
                one, two, three = one | crossed, two | one & crossed, three | two & crossed
            store(board.places, MASKS + index, lines & one)
            store(board.places, 2 * MASKS + index, lines & two)
            store(board.places, 3 * MASKS + index, lines & three)
            ones, twos, threes = ones | lines & one, twos | lines & two, threes | lines & three
            board.work += 10 + 2 * board.length[word]
    board.found[1], board.found[2], board.found[3] = is_any(ones), is_any(twos), is_any(threes)


@step
def scan_touching(board: State, word: int) -> None:
    """Find, as places of kind 0, where a word would fit but for one or two letters that touch."""
    _refresh_free(board)
    for bank in range(1, board.banks + 1):
        for block in range(_blocks(board, word)):
            index = bank * board.stride + 1 + block * LANES
            lines = load(board.inside, index) - _blocked_ends(board, word, index)
            crosses = one = two = three = zeros()
            for offset in range(board.length[word]):
                crossed = _crossable(board, word, offset, index)
                empty = load(board.inside, index + offset) - load(board.filled, index + offset)
                touches = empty - load(board.free, index + offset)
                lines, crosses = lines & (empty | crossed), crosses | crossed
                one, two, three = one | touches, two | one & touches, three | two & touches
            lines = (lines & crosses & one) - three
            store(board.places, index, lines)
            board.work += 10 + 3 * board.length[word]


@step
def place_index(board: State, kind: int, line: int, position: int) -> Any:
    """The mask in ``places`` that holds a place of one kind."""
    return np.uint64(kind * MASKS) + mask_index(board, line, position)


@step
def count_places(board: State, word: int, kind: int) -> int:
    """How many places of one kind are left of the last scan."""
    count = 0
    for bank in range(1, board.banks + 1):
        for block in range(_blocks(board, word)):
            index = kind * MASKS + bank * board.stride + 1 + block * LANES
            count += count_bits(load(board.places, index))
    return count


@step
def take_place(board: State, word: int, kind: int, skip: int) -> tuple[int, int]:
    """Take out of the last scan's places of one kind the one that has ``skip`` before it."""
    for bank in range(board.banks):
        index = place_index(board, kind, 64 * bank, 0)
        for start in range(1, _starts(board, word) + 1):
            lines = board.places[index + np.uint64(start)]
            if skip < count_ones(lines):
                line = 64 * bank + nth_one(lines, skip)
                board.places[index + np.uint64(start)] ^= bit(line)
                return line, start
            skip -= count_ones(lines)
    return 0, 0


@step
def nth_one(bits: Any, skip: int) -> int:
    for _ in range(skip):
        bits &= bits - ONE
    return lowest_one(bits)
