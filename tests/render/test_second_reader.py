"""The second reader passes a sound PDF, and catches each kind of planted fault."""

from dataclasses import replace

import pytest
from support.paper.second_reader import faults_in
from support.paper.sheets import SKY, SKY_CLUES, pdf_of, puzzle_from, sky

from xwcp.core.text.words import Reason, Unplaced
from xwcp.puzzles.crossword import SolutionWord
from xwcp.puzzles.printing import SheetOptions
from xwcp.render.figures.crossword.figure import CrosswordFigure
from xwcp.render.page.drawing import WHITE, Rectangle, Text
from xwcp.render.page.handout import sheet_of
from xwcp.render.page.press import Press
from xwcp.render.type.typesetter import Style
from xwcp.render.writers.pdf import pages_pdf

PRESS = Press(SheetOptions())


def both_sheets(puzzle, press):
    sheets = (sheet_of(CrosswordFigure(puzzle), press, key=key) for key in (False, True))
    return [page for sheet in sheets for page in sheet.finish()]


def kinds(data, clues=SKY_CLUES, **expected):
    return {fault.split(":")[0] for fault in faults_in(data, clues, **expected)}


@pytest.fixture
def pages():
    return both_sheets(sky(), PRESS)


def rewrite(page, old, new):
    """Change the first text on a page that reads ``old``."""
    texts = (at for at, mark in enumerate(page.marks) if isinstance(mark, Text))
    at = next(at for at in texts if page.marks[at].line.text == old)
    mark = page.marks[at]
    page.marks[at] = mark._replace(line=PRESS.setter.line(new, Style(mark.line.size)))


def test_a_sound_pdf_has_no_faults():
    puzzle = sky(
        given=frozenset({(0, 1)}),
        solution_word=SolutionWord("warm", ((0, 5), (1, 0), (2, 0), (0, 0))),
        unplaced=(Unplaced("ZED", "zed", "Last", "3", Reason.NO_SHARED_LETTER, ""),),
    )
    data = pdf_of(puzzle, word_bank=True)
    assert faults_in(data, SKY_CLUES | {"zed": "Last"}, hints=1, word_bank=True) == []


def test_a_letter_in_a_square_of_the_puzzle():
    assert kinds(pdf_of(sky(given=frozenset({(0, 1)})))) == {"secrecy"}


@pytest.mark.parametrize(
    "place",
    [(-0.1, 0.5), (0.8, 0.07), (0.39, 0.15), (0.6, 0.25), (0.1, 0.7), (0.6, 0.98)],
    ids=["off the page", "heading", "in a square", "in a gap", "under the clues", "footer"],
)
def test_an_answer_hidden_in_white_ink(pages, place):
    assert kinds(pages_pdf(pages)) == set()
    hidden = PRESS.setter.line("MARS", Style(1, shade=WHITE))
    pages[0].text(hidden, place[0] * pages[0].width, place[1] * pages[0].height)
    assert kinds(pages_pdf(pages))


def test_a_square_missing_from_one_sheet(pages):
    pages[0].marks.remove([mark for mark in pages[0].marks if isinstance(mark, Rectangle)][-1])
    assert kinds(pages_pdf(pages)) == {"likeness"}


def test_a_wrong_number_on_one_sheet(pages):
    rewrite(pages[0], "2", "4")
    assert kinds(pages_pdf(pages)) == {"likeness"}


def test_numbers_out_of_order_on_both_sheets(pages):
    for page in pages:
        rewrite(page, "2", "4")
    assert "numbering" in kinds(pages_pdf(pages))


def test_a_wrong_letter_in_the_key(pages):
    rewrite(pages[1], "K", "X")
    assert {"unlisted", "once"} <= kinds(pages_pdf(pages))


def test_a_word_neither_placed_nor_named():
    assert kinds(pdf_of(sky()), SKY_CLUES | {"zed": "Last"}) == {"once"}


def test_a_word_placed_twice():
    clues = {"aha": "Got it"}
    assert kinds(pdf_of(puzzle_from("A H A\nH . .\nA . .", clues)), clues) == {"once"}


def test_clues_beside_the_wrong_numbers():
    swapped = SKY_CLUES | {"Mars": SKY_CLUES["luna"], "luna": SKY_CLUES["Mars"]}
    assert kinds(pdf_of(puzzle_from(SKY, swapped))) == {"clues"}


def test_a_grid_in_two_pieces():
    clues = {"cat": "Purrs", "dog": "Barks"}
    assert kinds(pdf_of(puzzle_from("C A T\n. . .\nD O G", clues)), clues) == {"one piece"}


def test_squares_that_are_too_small():
    assert kinds(pdf_of(sky()), least_mm=20.1) == {"size"}


def test_a_key_with_another_layout_number(pages):
    rewrite(pages[1], f"Layout {sky().fingerprint}", "Layout 123ABC")
    assert kinds(pages_pdf(pages)) == {"layout number"}


def test_a_word_bank_that_was_not_asked_for():
    assert kinds(pdf_of(sky(), word_bank=True)) == {"word lists"}


def test_solution_boxes_that_differ_from_the_marks():
    puzzle = replace(sky(), solution_word=SolutionWord("wan", ((0, 5), (1, 0), (2, 2))))
    pages = both_sheets(puzzle, PRESS)
    pages[1].marks.reverse()  # So that the W that changes is the one in the boxes.
    rewrite(pages[1], "W", "C")
    pages[1].marks.reverse()
    assert kinds(pages_pdf(pages)) == {"solution word"}
