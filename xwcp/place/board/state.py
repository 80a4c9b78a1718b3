"""The compiled board that the heuristic and the annealer place words on.

A word lies on a *line*, from a *position*. Lines 1 to height are the rows, the line after them is
blank, and the columns follow; positions count from 1. So every square has two names, one on its row
and one on its column, and no code needs to ask which way a word runs.

Sets of squares are bit masks with one bit a line and one mask a position. A few ANDs then test a
word at one position of 64 lines at once.
"""

from collections import Counter
from functools import lru_cache
from typing import Any

import numpy as np

from xwcp.core.errors import InputError
from xwcp.core.jit.decorators import kernel, step
from xwcp.core.layout import Layout, Placement
from xwcp.core.limits import MAX_SHARED_LETTERS, MAX_SIDE, MAX_WORD_SQUARES, MAX_WORDS
from xwcp.core.problem import Problem
from xwcp.core.rng import start_state
from xwcp.core.text.words import Letters
from xwcp.place.board.lanes import LANES

State = Any
"""A numpy record with the fields of ``BOARD_FIELDS`` and those of one search."""

ZERO = np.uint64(0)
ONE = np.uint64(1)
MAX_LETTERS = MAX_WORDS * MAX_WORD_SQUARES
SET_SIZE = MAX_WORDS // 64 + 1  # Masks in a set of words.

_POSITIONS = MAX_SIDE + 2
_LINES = 2 * MAX_SIDE + 3
MASKS = (_LINES // 64 + 3) * (_POSITIONS + LANES)

BOARD_FIELDS: list[tuple[Any, ...]] = [
    ("random", "u8", 1),
    *[(name, "i8") for name in ("words", "width", "height", "placed", "crossings", "work")],
    ("stride", "i8"),  # Masks in a bank of 64 lines. An empty bank lies at each end.
    ("banks", "i8"),
    ("side", "i8"),  # The longer one.
    ("set_size", "i8"),
    ("changed", "i8"),  # Whether ``free`` is out of date.
    ("found", "i8", 4),  # Whether the last scan met places with at least 1, 2 and 3 crossings.
    ("length", "i8", MAX_WORDS),
    ("first", "i8", MAX_WORDS),  # Where a word starts in ``text``.
    ("line", "i8", MAX_WORDS),  # 0 for a word that is not placed.
    ("position", "i8", MAX_WORDS),
    ("degree", "i8", MAX_WORDS),
    ("on_board", "u8", SET_SIZE),
    ("inside", "u8", MASKS),
    ("filled", "u8", MASKS),
    ("free", "u8", MASKS),  # Inside and empty, with an empty square on either side.
    ("places", "u8", 4 * MASKS),  # Those places, by that number, which is their kind.
    ("text", "i4", MAX_LETTERS),
    ("owner", "i2", (_LINES, _POSITIONS)),  # The word along this line here, plus 1.
    ("neighbours", "u8", MAX_WORDS * SET_SIZE),
    ("crossable", "u8", (MAX_SHARED_LETTERS + 1) * MASKS),  # For each letter.
]


@lru_cache(maxsize=4)
def _text(words: tuple[Letters, ...]) -> Any:
    """The letters in small numbers. One that only one word has is 0, and is never crossed."""
    holders = Counter(letter for word in words for letter in dict.fromkeys(word))
    shared = [letter for letter, count in holders.items() if count > 1]
    if len(shared) > MAX_SHARED_LETTERS:
        raise InputError(
            f"The words share over the limit of {MAX_SHARED_LETTERS:,} different letters. "
            "Split the list."
        )
    codes = {letter: code for code, letter in enumerate(shared, 1)}
    return np.array([codes.get(letter, 0) for word in words for letter in word], np.int32)


def new_board(fields: np.dtype[Any], problem: Problem, seed: int, *stream: int) -> State:
    """An empty board. Its arrays have room for the limits, but untouched pages cost nothing."""
    board = np.zeros(1, fields)[0]
    count, lengths = len(problem.words), [len(word) for word in problem.words]
    board["random"][0] = start_state(seed, *stream)
    board["words"], board["set_size"] = count, (count + 63) // 64
    board["width"], board["height"] = problem.width, problem.height
    board["side"] = max(problem.width, problem.height)
    board["stride"] = board["side"] + 2 + LANES
    board["banks"] = (problem.width + problem.height + 1) // 64 + 1
    board["length"][:count] = lengths
    board["first"][:count] = np.cumsum([0, *lengths[:-1]])
    board["text"][: sum(lengths)] = _text(problem.words)
    board["changed"] = True
    inside = np.full((problem.height, problem.width), problem.shape is None)
    for cell in problem.shape or ():
        inside[cell] = True
    _mark_inside(board, inside)
    return board


def line_and_position(board: State, place: Placement) -> tuple[int, int]:
    if place.down:
        return int(board["height"]) + 2 + place.col, place.row + 1
    return place.row + 1, place.col + 1


def layout_from(board: State, lines: Any, positions: Any) -> Layout:
    """The layout that an array of lines and an array of positions describe."""
    count, height = int(board["words"]), int(board["height"])
    spots = zip(lines[:count].tolist(), positions[:count].tolist(), strict=True)
    return tuple(
        Placement(word, position - 1, line - height - 2, True)
        if line > height
        else Placement(word, line - 1, position - 1, False)
        for word, (line, position) in enumerate(spots)
        if line
    )


@kernel
def _mark_inside(board: State, inside: Any) -> None:
    for row in range(1, board.height + 1):
        for col in range(1, board.width + 1):
            if inside[row - 1, col - 1]:
                column, _ = turn(board, row, col)
                board.inside[mask_index(board, row, col)] |= bit(row)
                board.inside[mask_index(board, column, row)] |= bit(column)


@step
def bit(number: int) -> Any:
    return ONE << np.uint64(number & 63)


@step
def mask_index(board: State, line: int, position: int) -> Any:
    return np.uint64(((line >> 6) + 1) * board.stride + position)


@step
def turn(board: State, line: int, position: int) -> tuple[int, int]:
    """The other name of a square: on its column if this is its row, and the reverse."""
    if line > board.height:
        return position, line - board.height - 1
    return position + board.height + 1, line


@step
def crosser(board: State, line: int, position: int) -> Any:
    """The word that runs through a square the other way, or -1."""
    other_line, other_position = turn(board, line, position)
    return board.owner[np.uint64(other_line), np.uint64(other_position)] - 1


@step
def has(masks: Any, board: State, line: int, position: int) -> Any:
    return masks[mask_index(board, line, position)] & bit(line) != 0


@step
def letter_masks(board: State, word: int, offset: int) -> Any:
    """Where the masks of one of a word's letters start in ``crossable``."""
    letter = board.text[np.uint64(board.first[np.uint64(word)] + offset)]
    return np.uint64(letter * (board.banks + 2) * board.stride)


@step
def _toggle(board: State, word: int, sign: int) -> None:
    """Write a word at its place (``sign`` 1), or rub it out (-1)."""
    line, start = board.line[word], board.position[word]
    other_line, other_position = turn(board, line, start)
    for offset in range(board.length[word]):
        here = mask_index(board, line, start + offset)
        letter = letter_masks(board, word, offset)
        other = board.owner[np.uint64(other_line + offset), np.uint64(other_position)] - 1
        board.owner[np.uint64(line), np.uint64(start + offset)] = word + 1 if sign > 0 else 0
        if other >= 0:
            board.crossable[letter + here] ^= bit(line)
            _toggle_crossing(board, word, other, sign)
        else:
            there = mask_index(board, other_line + offset, other_position)
            board.filled[here] ^= bit(line)
            board.filled[there] ^= bit(other_line + offset)
            if letter:
                board.crossable[letter + there] ^= bit(other_line + offset)
    board.on_board[word >> 6] ^= bit(word)
    board.placed += sign
    board.changed = True
    board.work += 6 * board.length[word]


@step
def _toggle_crossing(board: State, word: int, other: int, sign: int) -> None:
    board.neighbours[np.uint64(word * board.set_size + (other >> 6))] ^= bit(other)
    board.neighbours[np.uint64(other * board.set_size + (word >> 6))] ^= bit(word)
    board.degree[np.uint64(word)] += sign
    board.degree[np.uint64(other)] += sign
    board.crossings += sign


@step
def put(board: State, word: int, line: int, position: int) -> None:
    board.line[word], board.position[word] = line, position
    _toggle(board, word, 1)


@step
def lift(board: State, word: int) -> None:
    _toggle(board, word, -1)
    board.line[word] = 0


@step
def bounds(board: State) -> tuple[int, int, int, int]:
    """The first and last row, and the first and last column, that hold a letter."""
    top, bottom, left, right = board.height + 1, 0, board.width + 1, 0
    for word in range(board.words):
        line, start = board.line[word], board.position[word]
        end = start + board.length[word] - 1
        if line > board.height:
            col = line - board.height - 1
            top, bottom = min(top, start), max(bottom, end)
            left, right = min(left, col), max(right, col)
        elif line:
            top, bottom = min(top, line), max(bottom, line)
            left, right = min(left, start), max(right, end)
    board.work += 2 * board.words
    return top, bottom, left, right
