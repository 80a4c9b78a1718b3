"""Keys and input methods on the solving page."""

from dataclasses import replace

import pytest
from support.samples.drawn import drawn, with_entry
from support.web.solving import PUZZLE, chromium_only, compose, cursor, letters, press, status

pytestmark = pytest.mark.wide


def test_solving_by_keyboard_alone_with_progress_kept(opened):
    page = opened()
    page.keyboard.type("comet")
    assert letters(page) == "C O M E T"
    page.reload()
    assert letters(page) == "C O M E T"
    for word in ("order", "moon", "tide"):
        assert status(page) == ""
        press(page, "Tab")
        page.keyboard.type(word)
    assert status(page) == "Solved!"
    press(page, "Tab")
    assert page.evaluate("document.activeElement.id") == "check"


def test_moving_and_erasing(opened):
    page = opened()
    moves = {
        "ArrowRight ArrowRight": (2, "1 Across"),
        "Space": (2, "2 Down"),
        "ArrowDown": (9, "2 Down"),
        "ArrowRight": (11, "3 Down"),  # Over a gap.
        "End ArrowDown": (25, "3 Down"),
        "Shift+Tab Shift+Tab": (16, "4 Across"),
    }
    for keys, expected in moves.items():
        press(page, keys)
        assert cursor(page) == expected
    press(page, "a b c Backspace Backspace")
    assert letters(page) == "A _ _ _ _"
    press(page, "Home Delete")
    assert letters(page) == "_ _ _ _ _"


@pytest.mark.parametrize(
    ("row", "language", "typed"),
    [
        ("IJ S J E", "nl", "ijsje"),
        ("मि त्र ता", "hi", "मित्रता"),
        ("K İ R A Z I", "tr", "kirazı"),
        ("Γ Α Τ Ο Σ", "el", "γάτος"),
        ("B A E R", "de", "bär"),
        ("É T É E", None, "e\u0301tée"),
        ("ကာ လ", None, "ကာလ"),
        ("I HEART U", None, "iheartu"),
    ],
)
def test_typing_in_other_alphabets(opened, row, language, typed):
    page = opened(drawn(row, language=language))
    page.keyboard.type(typed)
    assert letters(page) == row


@chromium_only
def test_an_input_method_rewrites_its_text_and_spills_over_nothing(opened):
    page = opened(drawn("한 국 中 国 A"))
    press(page, "End a Home")
    compose(page, "ㅎ", "하", "한")
    compose(page, "ㄱ", "구", "국")
    compose(page, "z", "zhongguo", "中国")
    assert letters(page) == "한 국 中 国 A"


def test_a_tests_squares_follow_what_is_typed_and_not_the_answer(opened):
    page = opened(drawn("V R IJ D A G", language="nl"), only="puzzle")
    for typed, expected in {
        "aaaaaaa": "A A A A A A",
        "ijzerij": "IJ Z E R IJ A",
        "ri-jers": "R I J E R S",
        "bijoux": "B I J O U X",
        "vrijdag": "V R IJ D A G",
    }.items():
        page.keyboard.type(f"{typed}\n")
        assert letters(page) == expected


def test_a_wrong_word_does_not_show_where_a_rebus_is_and_a_plus_joins_letters(opened):
    puzzle = drawn("I HEART U")
    page = opened(puzzle)
    page.keyboard.type("aaaa")
    assert letters(page) == "A A A"
    opened(puzzle, only="puzzle").keyboard.type("ih+e+a+r+tu")
    assert (letters(page), page.inner_text(".rebus")) == ("I HEART U", "A+B → AB")


def test_a_pair_that_the_grid_spells_apart_is_typed_apart(opened):
    page = opened(drawn("W I J N", language="nl"), only="puzzle")
    page.keyboard.type("wijn")
    assert letters(page) == "W I J N"


def test_space_turns_after_typing_but_not_inside_a_phrase(opened):
    page = opened()
    page.keyboard.type("co mo")
    assert (cursor(page), letters(page)) == ((16, "2 Down"), "M O _ _")
    page.keyboard.insert_text(" ")  # As a phone's keyboard sends it.
    assert cursor(page) == (16, "4 Across")
    opened(with_entry(PUZZLE, 0, clue="Two words", enumeration="2,3")).keyboard.type("co met")
    assert letters(page) == "C O M E T"


def test_typing_goes_on_after_a_click_on_the_margin_or_a_visit_to_a_button(opened):
    page = opened()
    page.keyboard.type("c")
    page.mouse.click(5, 700)
    page.keyboard.type("o")
    press(page, "Escape m")
    page.dblclick("h1", position={"x": 5, "y": 10})  # This selects a word.
    press(page, "e")
    page.click("#name")
    page.keyboard.type("a b")
    assert (letters(page), page.input_value("#name")) == ("C O M E _", "a b")


def test_a_key_too_many_changes_nothing(opened):
    page = opened()
    page.keyboard.type("comets")
    assert letters(page) == "C O M E T"
    press(page, "Backspace")
    assert letters(page) == "C O M E _"


def test_digits_and_signs_are_taken_only_by_a_grid_that_has_them(opened):
    page = opened()
    page.keyboard.type("c1o#?m_")
    assert letters(page) == "C O M _ _"
    opened(drawn("H 2 O + X")).keyboard.type("h7#o+")
    assert letters(page) == "H 7 O + _"


def test_a_backspace_with_no_key_event_does_not_bring_old_letters_back(opened):
    page = opened()
    page.keyboard.type("abcde")
    press(page, "Home c o m")
    page.evaluate("document.execCommand('delete')")
    assert letters(page) == "C O _ D E"
    page.keyboard.type("metxx")
    page.evaluate("document.execCommand('delete')")
    assert letters(page) == "C O M E _"


@chromium_only
def test_nor_does_one_inside_a_composed_word(opened):
    page = opened(replace(PUZZLE, title="Composed"))
    page.keyboard.type("abcde")
    press(page, "Home")
    compose(page, "c", "co", "com", "co", commit=False)
    assert letters(page) == "C O _ D E"
