"""Takes squares, numbers, letters and clues back off a crossword PDF, by position alone.

It imports nothing from xwcp. It reads left-to-right sheets with English labels.
"""

import io
import re
from dataclasses import dataclass, field
from itertools import groupby

import pdfplumber

MM = 72 / 25.4
FOOTER_HEIGHT = 13 * MM
LISTS = ("Word bank", "Left out")


@dataclass
class Square:
    black: bool = False
    shaded: bool = False
    number: str = ""
    letter: str = ""
    mark: str = ""


@dataclass
class PrintedSheet:
    """A page with a grid, and the pages that follow it up to the next grid."""

    squares: dict = field(default_factory=dict)  # By row and column.
    sides_mm: set = field(default_factory=set)
    heading: str = ""
    boxes: list = field(default_factory=list)  # Those of the solution word.
    clues: dict = field(default_factory=lambda: {"Across": [], "Down": []})  # [number, text]
    lists: dict = field(default_factory=dict)  # Words, by the heading over them.
    footers: list = field(default_factory=list)
    stray: str = ""  # Text that belongs to none of the above, seen or hidden.


def read_sheets(data):
    sheets = []
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            if page.rects or not sheets:
                sheets.append(PrintedSheet())
            _read_page(page, sheets[-1])
    return sheets


def _read_page(page, sheet):
    chars, outside = _split(page.chars, lambda char: _inside(char, 0, 0, page.width, page.height))
    footer, chars = _split(chars, lambda char: char["top"] > page.height - FOOTER_HEIGHT)
    sheet.footers.append(" ".join(map(_text, _phrases(footer))))
    sheet.stray += _text(outside)
    if page.rects:
        chars = _read_grid(page.rects, chars, sheet)
    _read_lists(chars, page.width / 2, sheet)


def _read_grid(rects, chars, sheet):
    """Read the heading, the grid and any boxes under it, and return the text below."""
    top, bottom = min(rect["top"] for rect in rects), max(rect["bottom"] for rect in rects)
    heading, chars = _split(chars, lambda char: _middle(char) < top)
    sheet.heading = " ".join(_text(phrase) for line in _lines(heading) for phrase in _phrases(line))
    chars, below = _split(chars, lambda char: _middle(char) < bottom)

    squares = []
    for rect in rects:
        edges = rect["x0"], rect["top"], rect["x1"], rect["bottom"]
        within, chars = _split(chars, lambda char, edges=edges: _inside(char, *edges))
        squares.append((rect, _read_square(rect, within)))
    if _text(chars) == "Solution word":
        boxes, squares = _split(squares, lambda pair: pair[0]["bottom"] > chars[0]["top"])
        sheet.boxes = [square for _, square in boxes]
    else:
        sheet.stray += _text(chars)

    left = min(rect["x0"] for rect, _ in squares)
    for rect, square in squares:
        sheet.sides_mm |= {round(rect["width"] / MM, 2), round(rect["height"] / MM, 2)}
        place = (rect["top"] - top) / rect["height"], (rect["x0"] - left) / rect["width"]
        # A square that is off the lattice keeps its fraction, and so joins no other.
        sheet.squares[tuple(round(steps, 1) for steps in place)] = square
    return below


def _read_square(rect, chars):
    shade = rect["non_stroking_color"] if rect["fill"] else 1
    shade = shade[0] if isinstance(shade, tuple) else shade
    square = Square(black=shade == 0, shaded=0 < shade < 0.9)
    for char in chars:
        depth = (_middle(char) - rect["top"]) / rect["height"]
        if char["text"].isdigit() and depth < 0.3:
            square.number += char["text"]
        elif char["text"].isdigit() and depth > 0.75:
            square.mark += char["text"]
        else:
            square.letter += char["text"]
    return square


def _read_lists(chars, middle, sheet):
    """Read the two columns of clues, then each list of words."""
    heading = next(reversed(sheet.lists), None)
    clues = []
    for line in _lines(chars):
        phrases = _phrases(line)
        first = _text(phrases[0])
        if _bold(line[0]) and (first in LISTS or re.fullmatch(r"\d+ letters", first)):
            heading, phrases = first, phrases[1:]
        if heading:
            sheet.lists.setdefault(heading, []).extend(map(_text, phrases))
        else:
            clues += line
    left, right = _split(clues, lambda char: char["x0"] < middle)
    _read_clues(left, "Across", sheet)
    _read_clues(right, "Down", sheet)


def _read_clues(chars, direction, sheet):
    if not chars:
        return
    heading, *lines = _lines(chars)
    if _text(heading) not in (direction, f"{direction} (continued)"):
        sheet.stray += _text(heading)
    clues = sheet.clues[direction]
    for line in lines:
        first, *rest = _phrases(line)
        if _bold(first[0]) and _text(first).isdigit():
            clues.append([int(_text(first)), " ".join(map(_text, rest))])
        elif clues:
            clues[-1][1] += " " + _text(line)
        else:
            sheet.stray += _text(line)


def _lines(chars):
    ordered = sorted(chars, key=lambda char: (round(char["top"], 1), char["x0"]))
    return [list(line) for _, line in groupby(ordered, lambda char: round(char["top"], 1))]


def _phrases(line):
    """The stretches of a line that have a gap, and not just a space character, between them."""
    phrases = []
    for char in line:
        if not phrases or char["x0"] - phrases[-1][-1]["x1"] > 0.3 * char["size"]:
            phrases.append([])
        phrases[-1].append(char)
    return phrases


def _split(items, test):
    passed, failed = [], []
    for item in items:
        (passed if test(item) else failed).append(item)
    return passed, failed


def _inside(char, left, top, right, bottom):
    return left <= (char["x0"] + char["x1"]) / 2 < right and top <= _middle(char) < bottom


def _middle(char):
    return (char["top"] + char["bottom"]) / 2


def _bold(char):
    return "Bold" in char["fontname"]


def _text(chars):
    return "".join(char["text"] for char in chars)
