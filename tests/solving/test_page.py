"""What the solving page shows and says, in a real browser."""

import base64
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from support.samples.drawn import drawn, with_entry
from support.samples.pictures import picture_of
from support.web.solving import PUZZLE, chromium_only, cursor, letters, press, status, type_words

from xwcp.core.text.picture_files import picture_from
from xwcp.puzzles.crossword import SolutionWord
from xwcp.puzzles.printing import Part, SheetOptions
from xwcp.render.writers.html import crossword_html

pytestmark = pytest.mark.wide


def test_check_reveal_clear_and_undo(opened):
    page = opened()
    page.keyboard.type("cx")
    page.click("#check")
    assert letters(page, ".square[aria-invalid=true]") == "X"
    page.click("#reveal")
    assert (letters(page), letters(page, ".revealed")) == ("C O M E T", "O M E T")
    page.click("#clear")
    assert letters(page) == "_ _ _ _ _"
    page.click("#undo")
    assert letters(page) == "C O M E T"


def test_markup_stays_text(opened):
    text = '</script><img src=x onerror="document.title=1"> &amp; "<!--'
    page = opened(with_entry(replace(PUZZLE, title=text, note=text, language=text), 0, clue=text))
    assert page.locator("img").count() == 0
    assert page.title() == page.inner_text("h1") == text
    assert page.inner_text("#current span").startswith(text)


def test_a_screen_reader_is_told_the_clue_and_the_square(opened):
    page = opened()
    press(page, "Tab o ArrowLeft")
    assert page.get_by_role("textbox", name="4 Across Clue 4 across").count() == 1
    assert page.text_content("[aria-live]") == "1/5 O"


def test_given_letters_stay_and_the_solution_word_follows(opened):
    word = SolutionWord("me", ((0, 2), (0, 3)))
    page = opened(replace(PUZZLE, given=frozenset({(0, 1)}), solution_word=word))
    page.keyboard.type("cxm")
    assert (letters(page), letters(page, ".solution")) == ("C O M _ _", "M _")
    page.click("#clear")
    assert letters(page) == "_ O _ _ _"


def test_right_to_left_with_translated_labels(opened):
    page = opened(drawn("ש ל ו מ", language="he", right_to_left=True))
    first, second = (page.locator(f"[data-at='{at}']").bounding_box()["x"] for at in (0, 1))
    assert first > second
    press(page, "ArrowLeft")
    assert cursor(page) == (1, "1 מאוזן")
    page.keyboard.type("לום")
    assert letters(page) == "_ ל ו מ"
    assert page.inner_text("#check") == "בדיקה"


def test_only_the_puzzle_holds_no_answers_and_only_the_key_shows_them(opened):
    page = opened(only=Part.PUZZLE)
    assert b'"answers":null' in base64.b64decode(page.get_attribute("main", "data-puzzle"))
    buttons = ["Undo", "Redo", "Clear", "Print", "Save", "Copy"]
    assert page.locator(".buttons button:visible").all_inner_texts() == buttons
    assert "COMET" not in crossword_html(PUZZLE, SheetOptions())
    assert letters(opened(only=Part.KEY), ".grid").startswith("C O M E T O I")


def test_a_puzzle_with_no_clues_lists_its_words(opened):
    page = opened(replace(PUZZLE, entries=tuple(replace(e, clue="") for e in PUZZLE.entries)))
    assert page.locator(".lists li:visible").all_inner_texts() == ["MOON", "TIDE", "COMET", "ORDER"]


def test_pictures_follow_the_cursor_and_do_not_give_the_answer_away(opened):
    puzzle = with_entry(PUZZLE, 0, clue="", picture=picture_from(picture_of("cat")))
    page = opened(with_entry(puzzle, 1, clue="🌙"), device="phone")
    assert page.locator(".clues").get_by_role("img", name="Picture", exact=True).count() == 2
    assert page.evaluate("document.querySelector('.bar img').naturalWidth") == 40
    assert page.get_attribute("#keyboard", "aria-label") == "1 Across Picture (5)"
    top = page.locator(".grid").bounding_box()["y"]
    page.click("#next")
    assert page.locator(".bar .picture").count() == 0
    assert page.locator(".grid").bounding_box()["y"] == top
    page.click("#next")
    assert page.inner_text(".bar .picture") == "🌙"
    assert page.locator(".bar .picture").bounding_box()["height"] > 100
    assert page.get_attribute("#keyboard", "aria-label") == "2 Down Picture (4)"


def test_the_look_of_a_sheet_reaches_the_page(opened):
    word = SolutionWord("ı", ((0, 3),))
    puzzle = drawn("K İ R I", language="tr", solution_word=word)
    page = opened(puzzle, lower_case=True, word_bank=True, accent="navy", solution_label="<Gizli>")
    page.keyboard.type("kirı")
    assert page.locator(".grid .letter").all_inner_texts() == list("kirı")
    assert page.inner_text(".words li") == "kirı"
    assert page.locator(".solved").count() == 1
    assert page.inner_text(".solution h2") == "<Gizli>"
    colour = "getComputedStyle(document.querySelector('h1')).color"
    assert page.evaluate(colour) == "rgb(0, 0, 128)"


@chromium_only
def test_an_accent_is_lightened_for_a_dark_page(opened, tabs):
    page = opened(tab=tabs.another(), accent="navy")
    page.emulate_media(color_scheme="dark")
    colour = page.evaluate("getComputedStyle(document.querySelector('h1')).color")
    assert min(map(int, re.findall(r"\d+", colour))) > 128


def test_revealed_answers_are_not_called_solved(opened):
    page = opened()
    page.click("#reveal-all")
    assert (status(page), page.locator(".solved").count()) == ("Words revealed: 4/4", 0)
    page.reload()
    assert status(page) == "Words revealed: 4/4"


def test_a_revealed_word_stays_so_until_the_next_solver_and_its_crossings_do_not_count(opened):
    page = opened()
    page.fill("#name", "A")
    page.click("#reveal")
    page.click("#undo")
    page.click("[data-at='0']")
    type_words(page, "comet order moon tide")
    assert status(page) == "Words revealed: 1/4"
    page.click("#clear")
    page.fill("#name", "B")
    press(page, "Enter")
    type_words(page, "comet order moon tide")
    assert status(page) == "Solved!"
    press(page, "Control+z " * 6)  # Four words, the new name, and Clear.
    assert status(page) == "Words revealed: 1/4"


def test_a_full_grid_says_if_it_has_a_mistake_except_in_a_test(opened):
    page = opened()
    type_words(page, "comet order moon tidy")
    assert status(page) == "The grid is full, but there is a mistake."
    page.click("#status")
    assert status(page) == ""
    type_words(opened(only="puzzle"), "comet order moon tide")
    assert (status(page), page.locator(".solved").count()) == ("Every square is filled.", 0)


def test_check_speaks_in_words_and_does_not_count_given_letters(opened):
    page = opened(replace(PUZZLE, given=frozenset({(0, 1), (3, 2)})))
    page.keyboard.type("cox")
    page.click("#check")
    assert status(page) == "Right letters: 1 · Wrong: 1 · Empty: 10"


def test_english_labels_keep_their_order_on_a_page_that_runs_from_the_right(opened):
    page = opened(drawn("ש ל", right_to_left=True))
    page.keyboard.type("של")
    lefts = """() => [0, 6].map((at) => {
        const range = new Range(), text = document.querySelector("#status").firstChild;
        range.setStart(text, at), range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
    })"""
    first, mark = page.evaluate(lefts)
    assert (status(page), first < mark) == ("Solved!", True)


def test_axe_finds_nothing_against_the_page(opened):
    axe = Path(os.environ.get("NODE_PATH", ""), "axe-core", "axe.min.js")
    if not axe.exists():
        pytest.skip("NODE_PATH has no axe-core")
    page = opened()
    page.click("#reveal")
    page.click("#check")
    page.evaluate(axe.read_text("utf-8") + ";0")
    assert page.evaluate("async () => (await axe.run()).violations.map((v) => v.id)") == []
