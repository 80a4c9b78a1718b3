"""Puzzles and shorthands for the tests of printing."""

import io

import pdfplumber

from xwcp.core.grid import numbered_slots
from xwcp.core.text.letters import enumeration_of, squares_of
from xwcp.core.text.words import Spelling
from xwcp.puzzles.crossword import Crossword, Entry
from xwcp.puzzles.printing import SheetOptions
from xwcp.render.writers.pdf import puzzles_pdf


def pdf_of(*puzzles, **options):
    return puzzles_pdf(puzzles, SheetOptions(**options)).data


def page_texts(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [page.extract_text() for page in pdf.pages]


def puzzle_from(picture, clues=None, **fields):
    """A puzzle from rows of squares parted by spaces: "." is no letter and "?" an unknown one.

    ``clues`` maps a word as typed to its clue.
    """
    signs = {".": None, "?": ""}
    rows = [line.split() for line in picture.strip().splitlines()]
    grid = tuple(tuple(signs.get(square, square) for square in row) for row in rows)
    typed = {"".join(squares_of(text, Spelling())): text for text in clues or {}}
    entries = []
    for slot in numbered_slots(grid):
        letters = [grid[row][col] for row, col in slot.cells]
        answer = "".join(letters) if all(letters) else None
        text = typed.get(answer, "")
        place = (slot.number, slot.direction, *slot.cells[0], len(letters))
        hint = enumeration_of(text, Spelling()) if text else ""
        entries.append(Entry(*place, answer, text, (clues or {}).get(text, ""), hint))
    return Crossword(grid, tuple(entries), **fields)


SKY = """
    M I L K Y W A Y
    A . U . . . . .
    R . N . . . . .
    S T A R . . . .
"""
SKY_CLUES = {
    "Milky Way": "Our galaxy",
    "Mars": "The red planet",
    "luna": "The Moon, in Rome",
    "star": "It twinkles",
}


def sky(clue=None, **fields):
    """Four words, one of them a phrase. ``clue`` replaces the clue of 3 Across."""
    return puzzle_from(SKY, SKY_CLUES | ({"star": clue} if clue else {}), **fields)


def comb(width, height, clue="clue for word {}", **fields):
    """A grid of any size: one row, with a column hanging from every other square."""

    def square(row, col):
        letter = chr(ord("A") + (row * 7 + col // 2) % 26)
        return letter if row == 0 or col % 2 == 0 else "."

    picture = "\n".join(" ".join(square(row, col) for col in range(width)) for row in range(height))
    answers = [entry.answer for entry in puzzle_from(picture).entries]
    return puzzle_from(picture, {word: clue.format(n) for n, word in enumerate(answers)}, **fields)
