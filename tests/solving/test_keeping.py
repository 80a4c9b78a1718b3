"""The solving page loses no work, and passes none to a test."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from support.web.solving import PUZZLE, chromium_only, filled, letters, press, status, type_words

pytestmark = pytest.mark.wide

# What the first release's page kept for PUZZLE, after CO was typed and Reveal was pressed.
RELEASED_KEY = "xwcp:5d6b1ad4028daee9"
RELEASED_WORK = {
    "letters": [[0, "C"], [1, "O"], [2, "M"], [3, "E"], [4, "T"]],
    "revealed": [2, 3, 4],
}


def test_a_double_click_on_clear_is_one_step(opened):
    page = opened()
    type_words(page, "comet order")
    page.dblclick("#clear")
    assert filled(page) == ""
    page.get_by_role("button", name="Undo").click()
    assert filled(page) == "COMETORDER"


def test_the_history_outlasts_more_typing_and_a_reload(opened):
    page = opened()
    type_words(page, "comet order")
    page.click("#clear")
    press(page, "Control+z")
    assert filled(page) == "COMETORDER"
    press(page, "Control+y x")
    page.reload()
    for expected in ("", "COMETORDER", "COMET", "", ""):
        press(page, "Control+z")
        assert filled(page) == expected
    assert page.get_attribute("#undo", "aria-disabled") == "true"
    page.reload()
    press(page, "Control+Shift+Z")
    page.click("#redo")
    assert filled(page) == "COMETORDER"


def test_two_tabs_lose_nothing_of_each_others(opened, tabs):
    first, second = opened(), opened(tab=tabs.another())
    first.bring_to_front()
    first.keyboard.type("com")
    expect(second.locator("[data-at='2'] .letter")).to_have_text("M")
    second.bring_to_front()
    second.click("[data-at='17']")
    second.keyboard.type("rd")
    expect(first.locator("[data-at='18'] .letter")).to_have_text("D")
    first.bring_to_front()
    first.keyboard.type("et")
    first.reload()
    assert filled(first) == "COMETRD"


def test_a_tab_that_missed_the_news_reads_before_it_writes(opened):
    page = opened()
    page.keyboard.type("com")
    kept = page.evaluate("Object.entries(localStorage)[0]")
    page.evaluate("localStorage.clear()")
    page.reload()
    page.evaluate("(kept) => localStorage.setItem(...kept)", kept)  # Its own tab gets no event.
    press(page, "End t")
    assert letters(page) == "C O M _ T"


def test_a_test_and_the_page_with_its_answers_share_nothing(opened):
    page = opened()
    page.click("#reveal-all")
    opened(only="puzzle")
    press(page, "Control+z Control+y")
    assert filled(page) == ""
    page.keyboard.type("x")
    assert (filled(opened())[:5], filled(opened(only="puzzle"))) == ("COMET", "X")
    assert filled(opened(replace(PUZZLE, title="Another"))) == ""


def test_the_first_releases_work_is_found_and_a_test_takes_no_revealed_letter(opened):
    page = opened()
    kept = [RELEASED_KEY, json.dumps(RELEASED_WORK)]
    page.evaluate("(kept) => localStorage.setItem(...kept)", kept)
    assert (filled(opened()), letters(page, ".revealed")) == ("COMET", "M E T")
    page.click("#check")
    assert status(page).endswith("Words revealed: 1/4")
    assert filled(opened(only="puzzle")) == "CO"
    page.click("#clear")
    page.reload()
    assert filled(page) == ""


def test_work_in_its_stored_form_keeps_opening_and_damage_stops_nothing(opened):
    page = opened()
    kept = (
        f'{{"packing":1,"id":"{RELEASED_KEY[5:]}","name":"A","palette":["C","O",""],'
        '"letters":"abcccccccccccc","revealed":"2","past":[{"letters":{"0":""}}],"future":[]}'
    )
    store = f"(text) => localStorage.setItem('{RELEASED_KEY}:practice', text)"
    page.evaluate(store, kept)
    page.reload()
    press(page, "Control+z")
    assert (filled(page), letters(page, ".revealed"), page.input_value("#name")) == ("O", "O", "A")
    for damaged in (kept[:60], "null", kept.replace('"past":[', '"past":[null,')):
        page.evaluate(store, damaged)
        page.reload()
        press(page, "x")
        assert filled(page) == "X"


def test_a_full_store_gives_up_the_history_before_the_letters(opened):
    page = opened()
    page.evaluate("""() => {
        const keep = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            if (text.includes('"past":[{')) throw new DOMException("", "QuotaExceededError");
            keep.call(this, key, text);
        };
    }""")
    page.keyboard.type("comet")
    page.reload()
    assert filled(page) == "COMET"


@chromium_only
def test_a_browser_that_keeps_nothing_says_so_and_asks_before_leaving(opened, tabs):
    page = tabs.another()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
    )
    opened(tab=page).keyboard.type("comet")
    assert page.inner_text("#warning").startswith("Your work is not being kept.")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    assert filled(page) == "COMET"
