"""How large a grid may be, if it is to share one page with its clues.

A layout must not depend on the paper or the fonts, so this estimates from the text alone, for the
width of A4 and the height of Letter. tests/place/finish/test_page.py holds it to the printed sheet.
"""

import textwrap
import unicodedata
from math import ceil

from xwcp.core.text.words import Word, WordList
from xwcp.place.request import Request

PAGE_COLUMNS = 26
"""The most squares of 7 mm that cross a page."""

ROWS_IN_WORD = 1
"""A page of a Word document holds so many more rows than the estimate."""

ROWS_OVER = 2
"""A printed page holds so many more, or still more beside a narrow grid."""

_ROWS_BESIDE = {21: 6, 23: 4}  # By the most columns of a grid that has some clues beside it.
_PAGE_ROWS = 30  # Of such squares, under a title and above the headings of the clues.
_LINE = 28  # Characters in a line of one of three columns.
_LINES_PER_ROW = 5.5  # Lines of those columns that take the room of a row of squares.
_PICTURE_LINES = 5
_ANSWERS_PER_LINE = 2
_SOLUTION_ROWS = 2


def page_rows(word_list: WordList, request: Request) -> int:
    """The rows of squares that the page has room for. It may be none, or less."""
    words = word_list.words
    lines = sum(map(_clue_lines, words)) or len(words) // _ANSWERS_PER_LINE
    for text in (request.author, request.note):
        lines += 4 * _lines(text or "", 3 * _LINE)
    return _PAGE_ROWS - ceil(lines / _LINES_PER_ROW) - _SOLUTION_ROWS * bool(request.solution_word)


def printed_rows(rows: int, columns: int) -> int:
    """The rows that a printed page holds of a grid so wide, if ``page_rows`` gave ``rows``."""
    return rows + next((n for most, n in _ROWS_BESIDE.items() if columns <= most), ROWS_OVER)


def _clue_lines(word: Word) -> int:
    lines = _lines(f"{word.clue} ({word.enumeration})", _LINE) if word.clue else 0
    return lines + _PICTURE_LINES * bool(word.picture)


def _lines(text: str, width: int) -> int:
    """A wide character, as of Chinese, counts as two."""
    narrow = "".join("xx" if unicodedata.east_asian_width(sign) == "W" else sign for sign in text)
    return len(textwrap.wrap(narrow, width))
