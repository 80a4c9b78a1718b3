"""With no size given, the box leaves room on the page for the clues."""

import random
from itertools import cycle

import pytest
from support.data import ROOT
from support.samples.problems import random_words

import xwcp
from xwcp.core.grid import Direction
from xwcp.core.shapes import load_shape
from xwcp.place.page import PAGE_COLUMNS, page_rows, printed_rows
from xwcp.place.request import Request
from xwcp.place.sizing import _page_sizes
from xwcp.puzzles.crossword import Crossword, Entry
from xwcp.puzzles.printing import SheetOptions
from xwcp.render.figures.crossword.figure import CrosswordFigure
from xwcp.render.page.handout import sheet_of
from xwcp.render.page.press import Press

SCIENCE = ROOT / "benchmarks/data/cases/science24.csv"
PROSE = "the part of a plant that absorbs light where chemical reactions take place in its cells"


def clued(count, words_per_clue):
    choose = random.Random(count).choices
    return {
        word: " ".join(choose(PROSE.split(), k=words_per_clue)) for word in random_words(1, count)
    }


def pages(puzzle, paper):
    return sheet_of(CrosswordFigure(puzzle), Press(SheetOptions(paper=paper)), key=False).page_count


@pytest.mark.parametrize(("count", "words_per_clue"), [(15, 18), (25, 14), (40, 4)])
def test_the_estimate_is_close_to_what_the_page_holds(count, words_per_clue):
    words = xwcp.read_list(clued(count, words_per_clue))
    entries = tuple(
        Entry(number, way, 0, 0, len(word), word.answer, word.text, word.clue, word.enumeration)
        for number, (word, way) in enumerate(zip(words.words, cycle(Direction)), 1)
    )
    rows = page_rows(words, Request())
    sizes = [(width, printed_rows(rows, width)) for width in (21, 23, PAGE_COLUMNS)]
    sizes.append((PAGE_COLUMNS, rows + 7))
    grids = (Crossword((("A",) * width,) * height, entries) for width, height in sizes)
    assert [pages(grid, "letter") for grid in grids] == [1, 1, 1, 2]


def test_room_is_given_up_only_to_save_a_printed_page():
    first = {rows: next(_page_sizes(21, rows, 200), None) for rows in (20, 19, 16, 15, 14)}
    assert first == {20: None, 19: (24, 19), 16: (26, 17), 15: None, 14: (21, 20)}


def test_long_clues_get_a_low_box_with_every_word():
    puzzle = xwcp.make(clued(25, 16), effort="quick")
    assert puzzle.search.demands.height < 21
    assert not puzzle.unplaced
    assert pages(puzzle, "letter") == 1


@pytest.mark.wide
def test_a_shape_is_drawn_wider_to_save_a_page():
    puzzle = xwcp.make(SCIENCE, shape="heart", solution_word="cells")
    demands = puzzle.search.demands
    assert demands.width > demands.height
    assert demands.shape == load_shape("heart", demands.width, demands.height).cells
    assert not puzzle.unplaced
    assert pages(puzzle, "letter") == 1


def test_no_word_is_lost_to_save_a_page():
    puzzle = xwcp.make(clued(25, 26), effort="quick")
    assert (puzzle.search.demands.width, puzzle.search.demands.height) == (21, 21)
    assert not puzzle.unplaced
