"""The solving page on a small screen, scrolled and zoomed."""

from dataclasses import replace

import pytest
from support.samples.drawn import from_grid, with_entry
from support.web.solving import PUZZLE, chromium_only, compose, cursor, letters, press, type_words

pytestmark = pytest.mark.wide

# Words of 11 squares at the far corners of a grid that is wider and higher than a phone.
WHITE = {(row, col) for row in (0, 39) for col in (*range(11), *range(19, 30))}
WHITE |= {(row, 15) for row in range(25, 36)}
LARGE = from_grid(
    tuple(tuple("A" if (row, col) in WHITE else None for col in range(30)) for row in range(40))
)
HIDDEN = """(selector) => {
    const { offsetLeft: x, offsetTop: y, width, height } = visualViewport;
    const isBar = selector === ".bar", bar = document.querySelector(".bar").getBoundingClientRect();
    return [...document.querySelectorAll(selector)].filter((element) => {
        const box = element.getBoundingClientRect();
        return box.left < x - 1 || box.right > x + width + 1 || box.bottom > y + height + 1
            || box.top < (isBar ? y : bar.bottom) - 1;
    }).length;
}"""


def is_in_sight(page, selector):
    """Whether all that it selects is in the visual viewport, and not under the bar."""
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    return page.locator(selector).count() and not page.evaluate(HIDDEN, selector)


def edges(page):
    return page.get_attribute(".window", "class").split()[1:]


@chromium_only
def test_solving_by_touch(opened):
    page = opened(device="phone")
    page.tap("[data-at='2']")
    assert cursor(page) == (2, "1 Across")
    page.tap("[data-at='2']")
    compose(page, "m", "mo", "moo")
    page.tap("#next")
    page.tap("#previous")
    page.evaluate("document.execCommand('delete')")  # Backspace with no key event.
    assert (cursor(page), letters(page)) == ((2, "2 Down"), "_ O O _")


def test_a_wide_grid_scrolls_inside_a_phones_page(opened):
    page = opened(from_grid((("A",) * 40,), title="W" * 120), device="phone")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_whole_word_comes_into_view_and_the_grid_shows_where_it_runs_on(opened):
    page = opened(LARGE, device="phone")
    assert edges(page) == ["more-right"]
    page.click("#next")
    assert edges(page) == ["more-left"]
    for _ in LARGE.entries:
        assert is_in_sight(page, ".in-word") and is_in_sight(page, ".bar")
        press(page, "Enter")


def test_the_bar_stays_in_sight_at_the_end_of_the_page_and_the_word_above_a_keyboard(opened):
    page = opened(LARGE, device="phone")
    page.click("#previous")
    page.set_viewport_size({"width": 390, "height": 400})
    assert is_in_sight(page, ".in-word")
    page.evaluate("scrollTo(0, 1e6)")
    assert page.locator(".grid").bounding_box()["y"] < -900
    assert is_in_sight(page, ".bar")


@chromium_only
def test_the_bar_the_cursor_and_the_messages_follow_a_zoom(opened, tabs):
    page = opened(LARGE, tab=tabs.another("phone"))
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2.5})
    page.evaluate("document.querySelector('#previous').click()")
    page.evaluate("document.querySelector('#check').click()")
    assert page.evaluate("[visualViewport.scale, visualViewport.offsetTop > 0]") == [2.5, True]
    assert all(is_in_sight(page, part) for part in (".bar", "[aria-selected=true]", "#status"))


def test_a_long_clue_is_shown_whole_and_does_not_move_the_grid(opened):
    page = opened(with_entry(PUZZLE, 1, clue="A clue that goes on and on. " * 4), device="phone")
    top = page.locator(".grid").bounding_box()["y"]
    for _ in PUZZLE.entries:
        page.click("#next")
        assert page.locator(".grid").bounding_box()["y"] == top
        assert page.locator("#current").evaluate("(e) => e.scrollHeight <= e.clientHeight")


def test_the_words_that_fit_are_in_the_bar_and_used_ones_are_struck_off(opened):
    puzzle = replace(PUZZLE, entries=tuple(replace(e, clue="") for e in PUZZLE.entries))
    page = opened(puzzle, device="phone", only="puzzle")
    page.click("#next")
    page.keyboard.type("comet")  # In ORDER's place.
    assert page.locator(".bar li").all_inner_texts() == ["COMET", "ORDER"]
    assert page.locator(".used").all_inner_texts() == ["COMET", "COMET"]
    line = page.locator(".bar .used").evaluate("(e) => getComputedStyle(e).textDecorationLine")
    assert line == "line-through"
    press(page, "Backspace Enter")
    assert page.locator(".bar li").all_inner_texts() == ["MOON", "TIDE"]
    assert page.locator(".used").count() == 0


def test_numbers_are_legible_and_solved_is_in_sight(opened):
    page = opened(LARGE, device="phone")
    size = page.locator(".number").first.evaluate("(e) => getComputedStyle(e).fontSize")
    assert size == "10px"
    page.click("[data-at='0']")
    type_words(page, " ".join(["a" * 11] * 5))
    assert page.inner_text("#status") == "Solved!"
    assert is_in_sight(page, "#status")
