"""The solving page printed from the browser, read back from the PDF."""

import io
from dataclasses import replace

import pdfplumber
import pytest
from support.samples.drawn import drawn, from_grid
from support.web.solving import IS_FIREFOX, PUZZLE

from xwcp.puzzles.crossword import SolutionWord

pytestmark = pytest.mark.wide

PAPERS = {"A4": (21, 29.7), "Letter": (21.59, 27.94)}  # In centimetres.
MARGIN = 33  # Points.


def printed(page, paper="A4"):
    unit = "in" if IS_FIREFOX else "cm"  # Playwright hands Firefox its inches as centimetres.
    width, height = (f"{side}{unit}" for side in PAPERS[paper])
    sheets = pdfplumber.open(io.BytesIO(page.pdf(width=width, height=height))).pages
    assert sheets[0].width == pytest.approx(PAPERS[paper][0] * 72 / 2.54, abs=2)
    return sheets


def shade_at(sheet, letter, right=0, down=0):
    """The grey beside a letter of the grid, or that many squares of 8.5 mm from there."""
    (char,) = (c for c in sheet.chars if c["text"] == letter)
    side, picture = 8.5 * 72 / 25.4, sheet.to_image(resolution=72).original.convert("L")
    x, y = (char["x0"] + char["x1"]) / 2 - 0.36 * side, (char["top"] + char["bottom"]) / 2
    return picture.getpixel((round(x + right * side), round(y + down * side)))


def ladder(words, width=12):
    """A word on every other row, each of another length."""
    lengths = [2 + (row // 2) % (width - 1) if row % 2 == 0 else 0 for row in range(2 * words - 1)]
    return from_grid(tuple(("X",) * n + (None,) * (width - n) for n in lengths))


def test_the_name_the_letters_and_the_shading_are_printed_and_a_gap_is_no_square(opened):
    word = SolutionWord("q", ((0, 1),))
    puzzle = drawn("Z Q X\nB . F\nG H J", solution_word=word)
    page = opened(puzzle)
    page.keyboard.type("z")
    page.fill("#name", "A pupil")
    (sheet,) = printed(page)
    assert "Name A pupil Date" in sheet.extract_text()
    assert "Undo" not in sheet.extract_text()
    plain, marked, gap = (shade_at(sheet, "Z", *step) for step in ((0, 0), (1, 0), (1, 1)))
    assert gap < 128 < marked < plain - 20 and plain < shade_at(sheet, "Z", -2) == 255
    assert "Name" not in printed(opened(PUZZLE, name_line=False))[0].extract_text()


@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_keeps_its_right_edge(opened, paper):
    page = opened(drawn(" ".join("Q" * 29 + "Z")), large_print=True, only="key")
    sheet = printed(page, paper)[0]
    assert sheet.extract_text().count("Z") == 2  # In the grid and in the answer.
    assert max(char["x1"] for char in sheet.chars) < sheet.width - MARGIN


@pytest.mark.parametrize("paper", PAPERS)
def test_no_page_ends_with_a_heading_or_holds_only_the_small_print(opened, paper):
    clued = ladder(14)
    unclued = replace(clued, entries=tuple(replace(e, clue="") for e in clued.entries))
    for puzzle, heading in ((clued, "Across"), (unclued, "letters")):
        page = opened(puzzle)
        for pushed in range(0, 100, 25):  # The page then breaks at each kind of place.
            page.evaluate(f"document.querySelector('.lists').style.marginTop = '{pushed}mm'")
            texts = [sheet.extract_text() for sheet in printed(page, paper)]
            assert not any(text.endswith(heading) for text in texts)
            assert all("XX" in text or "Clue" in text for text in texts[1:])
            assert "Layout" in texts[0] and (pushed or len(texts) == 1)
