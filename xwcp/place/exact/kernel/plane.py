"""The compiled plane that the exhaustive search lays words on.

It shares nothing with the annealer's board or the CP-SAT model, so each can test the others. The
first word lies across in the middle, and the box is only a bound on the layout's extent.
"""

from typing import Any

import numpy as np

from xwcp.core.jit.decorators import lowest_one, step
from xwcp.core.limits import MAX_WORD_SQUARES

State = Any
"""A numpy record with the fields of ``PLANE_FIELDS`` and those of the search."""

MOST_WORDS = 62  # A set of words is one signed integer.
MOST_SIDE = 127
MOST_LETTERS = MOST_WORDS * MAX_WORD_SQUARES

LINES = 2 * (MOST_SIDE + MAX_WORD_SQUARES) + 4  # Rows, and columns.
_CELLS = LINES**2

IS, FOLLOWS, PRECEDES = (kind * (MOST_LETTERS + 1) for kind in range(3))
"""Add a letter to one of these for a row of ``sets``: the letters of the list that are that letter,
or are the same as one that comes just after it in some word, or just before it."""

BEFORE, AFTER, BESIDES = range(3)
"""Which of the other letters of its word ``reach`` counts for a letter."""

SPOT = np.dtype([(name, "i2") for name in ("word", "row", "col", "down")])
BOX = np.dtype([(name, "i8") for name in ("top", "bottom", "left", "right")])

PLANE_FIELDS: list[tuple[Any, ...]] = [
    *[(name, "i8") for name in ("words", "stride", "side_by_side", "work")],
    *[(name, "i8") for name in ("placed", "unplaced", "letters", "crossings")],
    ("set_size", "i8"),  # The masks, or parts, of a set with a bit for each letter in ``text``.
    ("loose", "i8", MOST_WORDS),  # The letters of the words that are not placed.
    ("tallest", "i8", LINES),  # The most rows, by columns.
    ("widest", "i8", LINES),  # The most columns, by rows.
    *[(name, "i8", MOST_WORDS + 1) for name in ("length", "first", "crosses")],
    ("spot", SPOT, MOST_WORDS),
    ("text", "i2", MOST_LETTERS),
    ("word_of", "i2", MOST_LETTERS),
    ("reach", "i8", (MOST_WORDS, 3, MAX_WORD_SQUARES + 1)),
    ("sets", "i8", (3 * (MOST_LETTERS + 1), MOST_WORDS)),
    ("filled", "u8", (2, LINES, LINES // 64 + 3)),  # Rows and columns, after an empty mask.
    ("letter", "i2", _CELLS),
    ("stops", "i1", _CELLS),  # How many words end beside a square, which must stay empty.
    ("owner", "i1", (2, _CELLS)),  # Across and down: the word there, plus 1.
]


@step
def steps(plane: State, down: int) -> tuple[int, int]:
    """The distance to the next square of a word, and to the square at its side."""
    return (plane.stride, 1) if down else (1, plane.stride)


@step
def line_and_position(spot: Any) -> tuple[int, int]:
    """The row or column that a place lies along, and where on it the place starts."""
    return (spot.col, spot.row) if spot.down else (spot.row, spot.col)


@step
def letter_at(plane: State, cell: int) -> Any:
    return plane.letter[np.uint64(cell)]


@step
def letters_that(plane: State, row: int, part: int) -> Any:
    return plane.sets[np.uint64(row), np.uint64(part)]


@step
def letters_of(plane: State, word: int) -> Any:
    """A word's letters, in the part that holds them."""
    return ~(-2 << plane.length[np.uint64(word)] - 1) << (plane.first[np.uint64(word)] & 63)


@step
def reaching(plane: State, way: int, count: int, part: int) -> Any:
    """The letters whose word has at least so many others before, after or besides them."""
    return plane.reach[np.uint64(part), np.uint64(way), np.uint64(count)]


@step
def in_box(plane: State, box: Any, spot: Any) -> bool:
    """Whether the layout, now within ``box``, would still be small enough with this word."""
    row, col, down = spot.row, spot.col, spot.down
    reach = plane.length[np.uint64(spot.word)] - 1
    height = max(box.bottom, row + reach * down) - min(box.top, row) + 1
    width = max(box.right, col + reach * (1 - down)) - min(box.left, col) + 1
    return bool(height <= plane.tallest[np.uint64(width)])


@step
def hangs(plane: State, word: int, start: int, down: int, joint: int) -> bool:
    """Whether a word would touch nothing but at ``joint``, the offset where it crosses."""
    ahead, aside = steps(plane, down)
    length = plane.length[np.uint64(word)]
    plane.work += 8
    if letter_at(plane, start - ahead) | letter_at(plane, start + length * ahead):
        return False
    for offset in range(length):
        cell = start + offset * ahead
        near = letter_at(plane, cell - aside) | letter_at(plane, cell + aside)
        if offset != joint and near | letter_at(plane, cell):
            return False
    return True


@step
def crossings_at(plane: State, word: int, start: int, down: int) -> int:
    """How many words a word would cross here, or 0 if no legal layout could come of it."""
    ahead, aside = steps(plane, down)
    length, first = plane.length[np.uint64(word)], plane.first[np.uint64(word)]
    plane.work += 10
    if letter_at(plane, start - ahead) | letter_at(plane, start + length * ahead):
        return 0
    crossings = touching = 0
    for offset in range(length):
        cell = start + offset * ahead
        found = letter_at(plane, cell)
        if found:
            if found != plane.text[np.uint64(first + offset)] or plane.owner[down, cell]:
                return 0
            crossings += 1
        elif plane.stops[np.uint64(cell)]:
            return 0
        else:
            touching |= letter_at(plane, cell - aside) | letter_at(plane, cell + aside)
    if (touching or not plane.side_by_side) and not _sides_can_be_legal(plane, word, start, down):
        return 0
    return crossings


@step
def _sides_can_be_legal(plane: State, word: int, start: int, down: int) -> bool:
    """Whether an unplaced word could run through each pair of letters that would touch."""
    ahead, aside = steps(plane, down)
    for offset in range(plane.length[word]):
        cell = start + offset * ahead
        mine = plane.text[plane.first[word] + offset]
        for side in (-aside, aside):
            theirs = letter_at(plane, cell + side)
            if not theirs:
                continue
            if not plane.side_by_side and offset and letter_at(plane, cell + side - ahead):
                return False
            pair = (theirs, mine) if side < 0 else (mine, theirs)
            if not letter_at(plane, cell) and not _has_cover(
                plane, word, pair, min(cell, cell + side), aside
            ):
                return False
    return True


@step
def _has_cover(plane: State, word: int, pair: tuple[int, int], cell: int, ahead: int) -> bool:
    for part in range(plane.set_size):
        firsts = letters_that(plane, IS + pair[0], part) & reaching(plane, AFTER, 1, part)
        firsts &= plane.loose[part] & letters_that(plane, IS + pair[1], part) >> 1
        while firsts:
            index = 64 * part + lowest_one(firsts)
            firsts ^= 1 << (index & 63)
            cover = plane.word_of[index]
            start = cell - (index - plane.first[cover]) * ahead
            plane.work += 6
            if cover != word and _agrees(plane, cover, start, ahead):
                return True
    return False


@step
def _agrees(plane: State, word: int, start: int, ahead: int) -> bool:
    """Whether a word's letters and ends suit the plane, whatever lies at its sides."""
    for offset in range(plane.length[word]):
        cell = start + offset * ahead
        found = letter_at(plane, cell)
        if plane.stops[cell] or (found and found != plane.text[plane.first[word] + offset]):
            return False
    end = start + plane.length[word] * ahead
    return not (letter_at(plane, start - ahead) or letter_at(plane, end))


@step
def write(plane: State, word: int, sign: int) -> None:
    """Lay a word at its ``spot`` (``sign`` 1), or take the last one laid away again (-1)."""
    spot = plane.spot[np.uint64(word)]
    down, across = np.uint64(spot.down), np.uint64(1 - spot.down)
    line, position = line_and_position(spot)
    start, ahead = spot.row * plane.stride + spot.col, steps(plane, spot.down)[0]
    length, first = plane.length[np.uint64(word)], plane.first[np.uint64(word)]
    for offset in range(length):
        cell = np.uint64(start + offset * ahead)
        other = plane.owner[across, cell] - 1
        plane.owner[down, cell] = word + 1 if sign > 0 else 0
        if other >= 0:
            plane.crossings += sign
            plane.crosses[np.uint64(word)] ^= 1 << other
            plane.crosses[np.uint64(other)] ^= 1 << word
        else:
            plane.letter[cell] = plane.text[np.uint64(first + offset)] if sign > 0 else 0
            _toggle(plane, down, line, position + offset)
            _toggle(plane, across, position + offset, line)
    plane.stops[np.uint64(start - ahead)] += sign
    plane.stops[np.uint64(start + length * ahead)] += sign
    plane.unplaced ^= 1 << word
    plane.loose[np.uint64(first >> 6)] ^= letters_of(plane, word)
    plane.placed += sign
    plane.letters += sign * length
    plane.work += 10 + length


@step
def _toggle(plane: State, down: Any, line: int, position: int) -> None:
    bit = np.uint64(1) << np.uint64(position & 63)
    plane.filled[down, np.uint64(line), np.uint64((position >> 6) + 1)] ^= bit


@step
def has_debts(plane: State) -> bool:
    """Whether any two letters touch with no word through both."""
    for word in range(plane.words):
        spot = plane.spot[word]
        ahead, aside = steps(plane, spot.down)
        for offset in range(0 if plane.unplaced >> word & 1 else plane.length[word]):
            cell = spot.row * plane.stride + spot.col + offset * ahead
            if letter_at(plane, cell + aside) and not plane.owner[1 - spot.down, cell]:
                return True
    plane.work += plane.letters
    return False
