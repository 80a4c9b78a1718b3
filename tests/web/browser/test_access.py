"""Every screen passes axe-core, fits its window, and can be reached by keyboard."""

import pytest
from playwright.sync_api import expect
from support.web.app import PHONE, SKY

pytestmark = pytest.mark.wide


@pytest.mark.parametrize(
    "device",
    [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}],
    ids=["laptop", "phone"],
)
def test_every_screen_passes_axe_and_fits(visit, faults_in, device):
    app = visit(f"{SKY}jjj = Left out\nR2D2 = Skipped", **device)
    page, faults = app.page, {}
    app.set("Solution word", "moon")
    app.settled().select("COMET")
    app.press("Lock").select("ORBIT")
    page.get_by_text("More options").click()
    faults["Crossword"] = faults_in(page)
    for dialog in ("Download", "My puzzles"):
        app.button(dialog).click()
        faults[dialog] = faults_in(page)
        page.keyboard.press("Escape")
    for screen in ("Word search", "Sudoku", "Maze", "Book"):
        app.go(screen)
        app.button("Bind the book" if screen == "Book" else "Add to the book").click()
        expect(page.locator(".pages img").first).to_be_visible()
        faults[screen] = faults_in(page)
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_sheet_is_made_by_keyboard_alone(visit):
    app = visit(None)
    keys = app.page.keyboard

    def tab_to(target):
        expect(target).to_be_enabled()
        for _ in range(40):
            keys.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    tab_to(app.words)
    keys.press("Control+a")
    keys.insert_text(SKY)
    tab_to(app.settled().grid)
    keys.press("ArrowDown")
    keys.press("l")
    expect(app.page.locator(".strip.locked")).to_have_count(1)
    tab_to(app.field("Large print"))
    keys.press("Space")
    tab_to(app.button("Download"))
    keys.press("Enter")
    tab_to(app.page.get_by_role("button", name="(.pdf)"))
    with app.page.expect_download() as download:
        keys.press("Enter")
    assert download.value.suggested_filename.endswith(".pdf")
