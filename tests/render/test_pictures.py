"""SVG, PNG, and the page furniture that other puzzles and books share."""

import base64
import io
import re
from xml.etree import ElementTree

import pdfplumber
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from support.paper.sheets import comb, page_texts, puzzle_from, sky

from xwcp.puzzles.printing import Part, SheetOptions
from xwcp.render.page.binding import bind
from xwcp.render.page.drawing import MM
from xwcp.render.page.lists.columns import Item, Section
from xwcp.render.page.press import Geometry, Press
from xwcp.render.page.sheet import Sheet
from xwcp.render.writers.notebook import grid_svg
from xwcp.render.writers.pdf import pages_pdf
from xwcp.render.writers.png import puzzle_png
from xwcp.render.writers.svg import puzzle_svg

SVG = "{http://www.w3.org/2000/svg}"
PUZZLE, KEY = SheetOptions(), SheetOptions(only=Part.KEY)


def texts(svg):
    return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_an_svg_shows_the_puzzle_unless_the_key_is_asked_for():
    assert "Our galaxy (5,3)" in texts(puzzle_svg(sky(), PUZZLE))
    assert not {"K", "Our galaxy (5,3) MILKY WAY"} & set(texts(puzzle_svg(sky(), PUZZLE)))
    assert {"K", "Our galaxy (5,3) MILKY WAY"} <= set(texts(puzzle_svg(sky(), KEY)))


def test_markup_in_an_svg_stays_text():
    svg = puzzle_svg(sky("<script>&amp;]]>\x00", title="</title><b>\x1b"), PUZZLE)
    assert "<script>&amp;]]>\ufffd (4)" in texts(svg)
    assert "<script" not in svg
    assert "<b>" not in svg


def test_an_svg_carries_a_font_for_all_its_text():
    svg = puzzle_svg(sky("שלום हिन्दी"), PUZZLE)
    files = [base64.b64decode(file) for file in re.findall(r"base64,([^)]+)\)", svg)]
    covered = {chr(code) for file in files for code in TTFont(io.BytesIO(file)).getBestCmap()}
    assert set("".join(texts(svg))) <= covered


def test_the_bare_grid_needs_no_font():
    puzzle = puzzle_from("A \U0010fffd\nB .")
    assert texts(grid_svg(puzzle)) == ["A", "\U0010fffd", "B"]


def test_a_picture_grows_to_keep_squares_at_full_size():
    root = ElementTree.fromstring(puzzle_svg(comb(41, 41), PUZZLE))
    sides = {float(rect.get("width")) for rect in list(root.iter(f"{SVG}rect"))[1:]}
    assert [round(side / MM, 2) for side in sides] == [8.5]


def test_a_png_is_as_wide_as_the_paper_and_repeats():
    data = puzzle_png(sky(), PUZZLE)
    picture = Image.open(io.BytesIO(data))
    assert picture.width / picture.info["dpi"][0] * 25.4 == pytest.approx(210, abs=0.2)
    assert picture.getextrema() == (0, 255)
    assert data == puzzle_png(sky(), PUZZLE) != puzzle_png(sky(), KEY)


def long_list(geometry=None):
    sheet = Sheet(Press(PUZZLE, geometry=geometry))
    sheet.flow([Section("Words", [Item(f"w{number}") for number in range(500)])])
    return sheet


def test_a_list_flows_over_pages_and_loses_nothing():
    pages = page_texts(pages_pdf(long_list().finish()))
    assert len(pages) == 2
    assert sorted(map(int, re.findall(r"w(\d+)", " ".join(pages)))) == list(range(500))


def test_the_gutter_of_a_book_changes_sides():
    sheet = long_list(Geometry(150 * MM, 230 * MM, margin=10 * MM, gutter=8 * MM))
    pages = sheet.finish()
    bind(pages, sheet.press)
    with pdfplumber.open(io.BytesIO(pages_pdf(pages))) as pdf:
        lefts = [round(min(char["x0"] for char in page.chars) / MM) for page in pdf.pages]
        assert lefts[:3] == [18, 10, 18]
        assert pdf.pages[1].extract_text().endswith("\n2")
