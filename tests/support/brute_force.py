"""Every layout of a tiny list, by trying every position. It shares nothing with the searches."""

import re


def placeable_sets(words, width, height, side_by_side=True):
    """The sets of words that some legal grid holds exactly. One word alone is such a grid."""
    found, seen = set(), set()

    def grow(places, letters):
        rows, cols = zip(*letters, strict=True)
        top, left = min(rows), min(cols)
        if max(rows) - top >= height or max(cols) - left >= width:
            return
        key = frozenset((w, r - top, c - left, down) for w, (r, c, down) in places.items())
        if key in seen:
            return
        seen.add(key)
        if frozenset(places) not in found and _is_legal(places, letters, side_by_side):
            found.add(frozenset(places))
        # The words of any grid can be laid so that each crosses an earlier one.
        for word in set(words) - set(places):
            for place, squares in _crossing_places(word, letters):
                grow({**places, word: place}, letters | squares)

    for word in words:
        for down in (False, True):
            grow({word: (0, 0, down)}, _squares(word, 0, 0, down))
    return found


def _squares(word, row, col, down):
    return {(row + i * down, col + i * (not down)): letter for i, letter in enumerate(word)}


def _crossing_places(word, letters):
    for (row, col), letter in letters.items():
        for offset in (i for i, own in enumerate(word) if own == letter):
            for place in ((row, col - offset, False), (row - offset, col, True)):
                squares = _squares(word, *place)
                if all(letters.get(cell, own) == own for cell, own in squares.items()):
                    yield place, squares


def _is_legal(places, letters, side_by_side):
    rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*letters, strict=True))
    lines = [[letters.get((r, c), " ") for c in cols] for r in rows]
    text = " ".join("".join(line) for line in [*lines, *zip(*lines, strict=True)])
    has_block = any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= set(letters) for r, c in letters)
    return sorted(re.findall(r"\S\S+", text)) == sorted(places) and (side_by_side or not has_block)
