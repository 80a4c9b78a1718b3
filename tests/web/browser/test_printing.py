"""Sheets, downloads, the other kinds of puzzle, and books."""

import pytest
from playwright.sync_api import expect
from support.web.app import SKY, pages_of

import xwcp

pytestmark = pytest.mark.wide

A4, LETTER = 595, 612


@pytest.mark.parametrize(("locale", "width"), [("en-US", LETTER), ("de-DE", A4)])
def test_the_paper_starts_from_the_region(visit, locale, width):
    assert pages_of(visit(locale=locale).download(".pdf"))[0][1] == width


def test_the_preview_is_the_sheet_that_is_downloaded(app):
    app.set("Title", "Space")
    app.set("Word bank", True)
    app.set("Solution word", "moon")
    app.set("Versions", 2)
    app.page.get_by_role("button", name="Sheet").click()
    expect(app.page.locator(".pages img")).to_have_count(4)
    expect(app.button("Sheet · 4 pages")).to_be_visible()
    pages = pages_of(app.settled().download(".pdf"))
    assert len(pages) == 4
    assert all(text in pages[0][0] for text in ("Space", "Word bank", "Solution word"))
    assert app.number.input_value().split("-")[1] in pages[0][0]


def test_every_format_downloads(app):
    for name, extension in xwcp.Crossword.formats().items():
        data = app.download(extension)
        assert data, name
        if name in ("json", "ipuz", "puz", "xd", "xword"):
            puzzle = xwcp.load(xwcp.Content(data, f"saved{extension}"))
            assert {entry.answer for entry in puzzle.entries} == set(app.places())


def test_print_saves_the_pdf_where_there_is_no_print_dialog(app):
    assert "It has a tail" in pages_of(app.saved_by(app.button("Print")))[0][0]


def test_each_kind_of_puzzle_is_made_and_bound_into_a_book(app):
    answers = set(app.places())
    app.press("Add to the book").go("Word search")
    app.set("Difficulty", "Easy")
    search = app.settled().document()
    assert {entry["answer"] for entry in search["entries"]} == answers
    assert search["difficulty"] == "easy"

    app.press("Add to the book").go("Sudoku")
    app.set("Size", "6 × 6")
    first = app.settled().document()
    assert first["size"] == 6
    assert app.press("Another puzzle").document()["puzzle"] != first["puzzle"]

    app.press("Add to the book").go("Maze")
    app.set("Shape", "Circle")
    assert app.settled().document()["shape"] == "circle"

    app.press("Add to the book").go("Book")
    app.set("Title", "Rainy days")
    app.set("Page size", "6 × 9 in")
    app.button("Move up: Maze").click()
    app.button("Bind the book").click()
    pages = pages_of(app.saved_by(app.button("Download")))
    text = "\n".join(text for text, _ in pages)
    assert pages[0] == ("Rainy days", 432)
    assert "3. Maze" in text
    assert "4. Sudoku" in text
    expect(app.page.locator(".status")).to_contain_text(f"{len(pages)} pages")


def test_a_list_is_dealt_into_puzzles_and_into_a_book(app):
    answers = {*app.places(), "STAR", "MARS"}
    app.type(f"{SKY}star = It twinkles\nMars = It is red").set("Puzzles", 2)
    first = set(app.settled().places())
    app.page.get_by_label("Which puzzle is shown").select_option(index=1)
    second = app.places()
    assert set(second) == answers - first != set()
    turned = next(iter(second))
    app.select(turned)
    assert app.press("Turn").places()[turned][2] != second[turned][2]

    app.go("Book")
    app.button("The word list").click()
    app.set("Puzzles from a list", 2)
    app.set("Lists become", "Word searches")
    app.button("Bind the book").click()
    pages = pages_of(app.saved_by(app.button("Download")))
    banks = [set(text.split()) & answers for text, _ in pages if "Word bank" in text]
    assert sorted(map(len, banks)) == [4, 4]
    assert set().union(*banks) == answers


def test_a_themed_list_gives_a_puzzle_for_each_group_and_keeps_them_through_a_clue(app):
    themed = f"# Sky\n{SKY}\n# Farm\nhorse = It neighs\nsheep = It bleats\ngoose = It honks\n"
    app.type(themed).page.get_by_label("Which puzzle is shown").select_option("Puzzle 2 of 2: Farm")
    places = app.places()
    assert set(places) == {"HORSE", "SHEEP", "GOOSE"}
    assert app.type(themed.replace("It honks", "It hisses")).places() == places
    assert "It hisses" in pages_of(app.download(".pdf"))[1][0]
