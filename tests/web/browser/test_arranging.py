"""Choosing among layouts, and working on one."""

import pytest
from playwright.sync_api import expect
from support.web.app import PHONE, SKY

pytestmark = pytest.mark.wide

LONGER = f"{SKY}telescope = For stars\neclipse = A shadow\ngalaxy = Andromeda\nnebula = A cloud\n"
LONGEST = f"{LONGER}gravity = A pull\nastronaut = A flier\nJupiter = A giant\nMercury = A metal\n"


def crossings(app):
    return int(app.score.inner_text().split(" · ")[1].split()[0])


def test_a_layout_number_brings_its_grid_back_here_and_in_another_browser(visit):
    app = visit()
    app.set("Engine", "Classic placer")
    first = app.settled().number.input_value(), app.places()
    for _ in range(5):
        if app.press("Another layout").places() != first[1]:
            break
    second = app.number.input_value(), app.places()
    assert second[1] != first[1]

    other = visit()
    other.set("Engine", "Classic placer")
    for one, (number, places) in ((app, first), (other.settled(), second)):
        one.number.fill(number)
        one.number.press("Enter")
        assert (one.settled().number.input_value(), one.places()) == (number, places)
    other.number.fill("7-ABCDEF")
    other.number.press("Enter")
    expect(other.news).to_contain_text("made from other words or options")


def test_locked_words_stay_together_in_another_layout(app):
    for answer in ("COMET", "SATURN"):
        app.select(answer)
        app.page.keyboard.press("l")
    before = app.apart("COMET", "SATURN")
    app.press("Another layout").type(SKY + "star = It twinkles")
    assert app.apart("COMET", "SATURN") == before
    assert app.page.locator(".strip.locked").count() == 2


def test_a_word_is_turned_by_keyboard_and_that_is_undone_and_redone(app):
    before = app.places()
    app.select("ORBIT")
    app.page.keyboard.press("t")
    after = app.settled().places()
    assert after["ORBIT"][2] != before["ORBIT"][2]
    assert set(after) == set(before)
    app.page.keyboard.press("Control+z")
    assert app.places() == before
    assert app.page.locator(".strip.locked").count() == 0
    app.page.keyboard.press("Control+Shift+z")
    assert app.places() == after


@pytest.mark.parametrize("by", ["keyboard", "mouse"])
def test_a_word_moves_to_where_it_is_put_and_the_rest_make_way(visit, by):
    app = visit(LONGER)
    places = app.places()
    ends = sorted(places, key=lambda answer: sum(places[answer][:2]))
    held, moved = ends[0], ends[-1]
    app.select(held)
    app.press("Lock").select(moved)
    row, col, direction = app.apart(moved, held)
    if by == "keyboard":
        for key in ("Shift+ArrowDown", "ArrowRight", "Enter"):
            app.page.keyboard.press(key)
    else:
        box = app.strip(moved).locator(".square").first.bounding_box()
        x, y, side = box["x"] + 8, box["y"] + 8, box["width"]
        app.page.mouse.move(x, y)
        app.page.mouse.down()
        app.page.mouse.move(x + side, y + side, steps=3)
        app.page.mouse.up()
    assert app.settled().apart(moved, held) == (row + 1, col + 1, direction)
    assert "of" not in app.score.inner_text()


def test_a_move_that_cannot_be_made_is_explained_and_changes_nothing(app):
    before = app.places()
    held, moved = [answer for answer, place in before.items() if place[2] == "across"][:2]
    app.select(held)
    app.press("Lock").select(moved)
    rows, cols, _ = app.apart(held, moved)
    for key, steps in (("Down", rows), ("Up", -rows), ("Right", cols), ("Left", -cols)):
        for _ in range(steps):
            app.page.keyboard.press(f"Shift+Arrow{key}")
    app.page.keyboard.press("Enter")
    expect(app.news.locator(".error")).to_contain_text(moved)
    assert app.places() == before
    assert app.button("Print").is_enabled()


def test_search_harder_can_be_stopped_and_keeps_the_best(visit):
    app = visit(None)
    app.set("Engine", "Classic placer")
    app.type(LONGEST).set("Engine", "All methods")
    expect(app.page.locator(".status")).to_contain_text("Looking for a better one")
    before = crossings(app.press("Stop"))
    app.button("Search harder").click()
    expect(app.page.locator(".status")).to_contain_text(" s)")
    seen = crossings(app)
    assert crossings(app.press("Stop")) >= seen >= before
    assert app.document()["score"]["crossings"] == crossings(app)


def test_the_engines_are_compared_and_one_grid_is_taken(app):
    app.page.get_by_text("More options").click()
    app.button("Compare the engines").click()
    cards = app.page.locator(".engines > li")
    expect(cards).to_have_count(3)
    classic = cards.filter(has_text="Classic placer")
    score = classic.locator("p").first.inner_text()
    classic.get_by_role("button").click()
    assert app.settled().score.inner_text() == score


def test_a_finger_drags_a_word_once_it_is_tapped(visit):
    app = visit(**PHONE)
    square = app.strip("ORBIT").locator(".square").nth(2)  # No other word has its B.
    square.tap(force=True)
    box, before = square.bounding_box(), app.places()["ORBIT"]
    touch = app.page.context.new_cdp_session(app.page)
    for kind, steps in (("touchStart", 0), ("touchMove", 1), ("touchMove", 2)):
        point = {"x": box["x"] + 9, "y": box["y"] + 9 + steps * box["height"]}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    expect(app.strip("ORBIT")).to_have_css("--row", str(before[0] + 2))
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect(app.strip("ORBIT")).to_have_css("--row", str(before[0]))
