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
GUTTER = 4.2 * MM  # Any gap between columns is wider, and none inside one.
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
    later_headings: list = field(default_factory=list)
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
    elif chars and sheet.squares:
        lines = _lines(chars)
        count = 2 if _text(_phrases(lines[0])[0]) == "Name" else 1
        sheet.later_headings.append(_joined(lines[:count]))
        chars = [char for line in lines[count:] for char in line]
    _read_lists(chars, sheet)


def _read_grid(rects, chars, sheet):
    """Read the heading, the grid and any boxes under it, and return the text beside and below."""
    top, bottom = min(rect["top"] for rect in rects), max(rect["bottom"] for rect in rects)
    heading, chars = _split(chars, lambda char: _middle(char) < top)
    sheet.heading = _joined(_lines(heading))
    chars, below = _split(chars, lambda char: _middle(char) < bottom)

    squares = []
    for rect in rects:
        edges = rect["x0"], rect["top"], rect["x1"], rect["bottom"]
        within, chars = _split(chars, lambda char, edges=edges: _inside(char, *edges))
        squares.append((rect, _read_square(rect, within)))
    phrases = (phrase for line in _lines(chars) for phrase in _phrases(line))
    if label := next((phrase for phrase in phrases if _text(phrase) == "Solution word"), None):
        boxes, squares = _split(squares, lambda pair: pair[0]["bottom"] > label[0]["top"])
        sheet.boxes = [square for _, square in boxes]
        chars = [char for char in chars if char not in label]

    left = min(rect["x0"] for rect, _ in squares)
    for rect, square in squares:
        sheet.sides_mm |= {round(rect["width"] / MM, 2), round(rect["height"] / MM, 2)}
        place = (rect["top"] - top) / rect["height"], (rect["x0"] - left) / rect["width"]
        # A square that is off the lattice keeps its fraction, and so joins no other.
        sheet.squares[tuple(round(steps, 1) for steps in place)] = square
    beside, among = _split(chars, lambda char: char["x1"] < left)
    sheet.stray += _text(among)
    return beside + below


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


def _read_lists(chars, sheet):
    """Read the columns of clues, then the lists of words that span the page."""
    lines = _lines(chars)
    starts = [
        at
        for at, line in enumerate(lines)
        if _text(line) in LISTS or (_is_heading(_phrases(line)[0]) and _is_band(line))
    ]
    carries_on = sheet.lists and not any(_is_heading(p) for line in lines for p in _phrases(line))
    end = 0 if carries_on else min(starts, default=len(lines))
    heading = None
    for column in _columns([char for line in lines[:end] for char in line]):
        for line in _lines(column):
            heading = _read_line(line, heading, sheet)
    heading = next(reversed(sheet.lists), None)
    for line in lines[end:]:
        phrases = _phrases(line)
        if _is_heading(phrases[0]):
            heading, phrases = _text(phrases[0]), phrases[1:]
        sheet.lists.setdefault(heading, []).extend(map(_text, phrases))


def _is_heading(phrase):
    known = rf"(Across|Down|\d+ letters|{'|'.join(LISTS)})( ?\(continued\))?"
    return _bold(phrase[0]) and re.fullmatch(known, _text(phrase))


def _is_band(line):
    """Whether words follow a length's heading in the same band, and not in the next column."""
    first, *rest = _phrases(line)
    is_near = rest and rest[0][0]["x0"] - first[-1]["x1"] < 3 * first[0]["size"]
    return is_near and _text(first).endswith("letters")


def _columns(chars):
    columns, reach = [], 0
    for char in sorted(chars, key=lambda char: char["x0"]):
        if not columns or char["x0"] - reach > GUTTER:
            columns.append([])
        columns[-1].append(char)
        reach = max(reach, char["x1"])
    return columns


def _read_line(line, heading, sheet):
    """Read a line of a column, and return the heading that the next one is under."""
    first, *rest = _phrases(line)
    if _is_heading(line):
        return _text(line).removesuffix(" (continued)")
    if heading and _text(line) == "(continued)":
        return heading
    clues = sheet.clues.get(heading)
    if heading and clues is None:
        sheet.lists.setdefault(heading, []).append(_text(line))
    elif heading and _bold(first[0]) and _text(first).isdigit():
        clues.append([int(_text(first)), " ".join(map(_text, rest))])
    elif clues:
        clues[-1][1] += " " + _text(line)
    else:
        sheet.stray += _text(line)
    return heading


def _joined(lines):
    return " ".join(_text(phrase) for line in lines for phrase in _phrases(line))


def _lines(chars):
    def baseline(char):
        return -round(char["matrix"][5], 1)

    ordered = sorted(chars, key=lambda char: (baseline(char), char["x0"]))
    return [list(line) for _, line in groupby(ordered, baseline)]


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
