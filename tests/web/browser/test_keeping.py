"""Work outlasts a reload, a second tab and the server."""

import pytest
from playwright.sync_api import expect
from support.web.app import SKY

import xwcp

pytestmark = pytest.mark.wide


def test_work_survives_a_reload_and_follows_a_second_tab(visit):
    app = visit()
    app.set("Word bank", True)
    app.select("ORBIT")
    places = app.press("Turn").places()
    app.page.reload()
    assert (app.settled().places(), app.words.input_value()) == (places, SKY)
    assert app.field("Word bank").is_checked()

    second = visit(beside=app).settled()
    assert second.places() == places
    second.type(SKY + "star = It twinkles")
    expect(app.strip("STAR")).to_be_visible()
    assert app.settled().places() == second.places()
    assert "TELESCOPE" in visit(None).words.input_value()  # Another browser sees none of it.


def test_work_survives_a_restart_of_the_server(app, served):
    served.stop()
    try:
        app.words.fill(SKY + "star = It twinkles")
        expect(app.page.locator(".error")).to_contain_text("does not answer")
    finally:
        served.start()
    app.button("Try again").click()
    expect(app.strip("STAR")).to_be_visible()


def test_puzzles_are_kept_by_name(app):
    places = app.places()
    app.button("My puzzles").click()
    app.field("The name of this one").fill("Week 1")
    app.press("Start a new one")
    assert app.words.input_value() == ""
    app.type("horse = It neighs\nsheep = It bleats").set("Title", "Farm")
    app.button("My puzzles").click()
    app.page.get_by_role("button", name="Week 1").first.click()
    assert app.settled().places() == places

    app.button("My puzzles").click()
    app.button("Delete Farm").click()
    expect(app.page.locator("dialog li")).to_have_count(0)
    app.button("Bring it back").click()
    expect(app.page.locator("dialog li")).to_contain_text("Farm")


@pytest.mark.parametrize("format", ["json", "ipuz"])
def test_a_saved_puzzle_opens_for_editing_with_its_grid(app, format):
    words = {"horse": "It neighs", "sheep": "It bleats", "goose": "It honks", "hen": "It clucks"}
    old = xwcp.make(words, engine="heuristic", title="Farm")
    places = {one.answer: (one.row, one.col, one.direction) for one in old.entries}
    app.drop({f"farm.{format}": old.render(format)})
    expect(app.field("Title")).to_have_value("Farm")
    assert app.settled().places() == places
    app.type(app.words.input_value().replace("It neighs", "It gallops"))
    assert app.places() == places
    assert "It gallops" in [entry["clue"] for entry in app.document()["entries"]]
