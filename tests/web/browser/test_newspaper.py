"""The whole job of a newspaper grid, in a browser."""

import pytest
from playwright.sync_api import expect
from support.web.app import PHONE, SKY, pages_of

pytestmark = pytest.mark.wide


def small_grid(app):
    app.page.get_by_role("link", name="Newspaper").click()
    app.set("Size", "9 × 9")
    app.set("Effort", "Quick")
    app.page.get_by_text("More options").click()
    expect(app.settled().score).to_contain_text("9 × 9")
    return app


def typed(app):
    """The clue in each row of the table, by answer."""
    pairs = "rows => rows.map(row => [row.dataset.row, row.querySelector('input').value])"
    return dict(app.page.locator(".clues tbody tr").evaluate_all(pairs))


def test_clues_outlast_a_refill_undo_and_a_reload(app):
    page, keys = small_grid(app).page, app.page.keyboard
    fillers, first = list(typed(app)), app.places()
    app.select(fillers[0])
    keys.press("Enter")
    for answer in fillers:
        keys.insert_text(f"<b>Of</b> {answer.lower()}")
        keys.press("Enter")
    clues = typed(app)
    assert clues == {answer: f"<b>Of</b> {answer.lower()}" for answer in fillers}
    expect(page.get_by_text("Every entry has its clue.").first).to_be_visible()

    word = min(fillers, key=len)
    app.select(word)
    keys.press("r")
    expect(app.strip(word)).to_have_count(0)
    after = typed(app.settled())
    assert after == {answer: clues.get(answer, "") for answer in after}
    assert {bool(clue) for clue in after.values()} == {True, False}
    keys.press("Control+z")
    assert (app.settled().places(), typed(app)) == (first, clues)
    keys.press("Control+Shift+z")
    expect(app.button(f"Allow {word} again")).to_be_visible()

    table = app.download(".csv").replace(b",\r\n", b",From the table\r\n")
    app.drop({"clues.csv": table})
    expect(page.get_by_text("All done")).to_be_visible()
    final = typed(app)
    page.goto(page.url.partition("#")[0])
    assert typed(app.settled()) == final
    assert app.words.input_value() == SKY
    printed = " ".join(pages_of(app.download(".pdf"))[0][0].split())
    assert "From the table" in printed and "<b>Of</b>" in printed

    saved = app.download(".json")
    page.get_by_role("link", name="Criss-cross").click()
    app.type("cat = Purrs\ntiger = Roars\n").drop({"saved.json": saved})
    expect(app.score).to_contain_text("9 × 9")
    assert typed(app.settled()) == final


def test_it_passes_axe_and_fits(visit, faults_in):
    app = small_grid(visit(f"{SKY}constellation = Too long", color_scheme="dark", **PHONE))
    word = next(iter(typed(app)))
    app.button(f"Replace {word}").click()
    expect(app.strip(word)).to_have_count(0)
    app.settled().select(next(iter(typed(app))))
    assert faults_in(app.page) == []
    app.page.emulate_media(color_scheme="light")
    app.page.set_viewport_size({"width": 1280, "height": 720})
    assert faults_in(app.page) == []
