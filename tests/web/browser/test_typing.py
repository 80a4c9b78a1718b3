"""From words to a grid."""

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.samples.pictures import encoded
from support.web.app import SKY

pytestmark = pytest.mark.wide


def png(colour):
    return encoded(Image.new("RGB", (900, 700), colour))


def test_it_opens_on_the_example_and_shows_a_grid_while_it_still_searches(visit):
    app = visit(None)
    expect(app.score).to_contain_text("15 words")
    assert "TELESCOPE = " in app.words.input_value()
    assert app.button("Stop").is_visible()
    app.press("Stop")
    saved = app.document()
    assert saved["stopped"] == "interrupted"
    assert app.places() == {
        entry["answer"]: (entry["row"], entry["col"], entry["direction"])
        for entry in saved["entries"]
    }
    assert f"{saved['score']['crossings']} crossings" in app.score.inner_text()
    assert "may exist" in app.page.locator(".status").inner_text()


def test_a_clue_moves_nothing_and_a_new_word_moves_little(app):
    before, number = app.places(), app.number.input_value()
    assert "proved the best possible" in app.page.locator(".status").inner_text()
    app.type(SKY.replace("It has a tail", "Halley's, for one"))
    assert (app.places(), app.number.input_value()) == (before, number)
    assert "proved the best possible" in app.page.locator(".status").inner_text()
    assert "Halley's, for one" in [entry["clue"] for entry in app.document()["entries"]]

    apart = {answer: app.apart(answer, "COMET") for answer in before}
    app.type(SKY + "eclipse = The Moon hides the Sun")
    assert "ECLIPSE" in app.places()
    assert sum(app.apart(answer, "COMET") != apart[answer] for answer in before) <= 1


def test_a_skipped_line_is_marked_and_one_click_mends_it(app):
    app.type(SKY + "Apollo 11 = It landed in 1969")
    expect(app.page.locator(".line.noted")).to_have_attribute("data-number", "7")
    assert "digit" in app.page.locator(".line.noted .remark").text_content()
    app.press("Allow digits")
    assert "APOLLO11" in app.places()
    assert app.page.locator(".line.noted").count() == 0


def test_words_left_out_are_named_and_one_click_mends_each(app):
    app.set("Largest side", 8)
    app.type(SKY + "telescope = It brings the stars closer\nfuzzy = Blurred\njjj = Nonsense")
    expect(app.news).to_contain_text("Left out: TELESCOPE.")
    app.news.locator(".notice", has_text="JJJ").get_by_role("button", name="off the list").click()
    assert "jjj" not in app.settled().words.input_value()
    app.news.locator(".notice", has_text="Left out: TELESCOPE").get_by_role("button").first.click()
    assert "TELESCOPE" in app.settled().places()
    assert int(app.field("Largest side").input_value()) >= 9


def test_cells_from_a_spreadsheet_become_lines_among_the_others(app):
    app.words.focus()
    app.words.evaluate(
        """(box, cells) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", cells);
            box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
        }""",
        "Clue\tWord\r\nThe red planet\tMars\r\nIt twinkles\tstar\r\n",
    )
    expect(app.words).to_have_value(SKY + "Mars = The red planet\nstar = It twinkles")
    assert len(app.settled().places()) == 8


def test_a_dropped_list_replaces_the_words_and_a_bad_file_loses_nothing(app):
    app.drop({"broken.ipuz": b"{"})
    expect(app.page.get_by_label("Messages")).to_contain_text("broken.ipuz")
    assert app.words.input_value() == SKY
    app.drop({"farm.csv": b"Word,Clue\nhorse,It neighs\nsheep,It bleats\ngoose,It honks\n"})
    expect(app.words).to_have_value("horse = It neighs\nsheep = It bleats\ngoose = It honks\n")
    assert set(app.settled().places()) == {"HORSE", "SHEEP", "GOOSE"}
    assert app.press("Undo").words.input_value() == SKY


def test_a_picture_is_dropped_on_a_line_or_on_the_grid_or_named_for_its_word(app):
    line = app.page.locator(".line[data-answer=ORBIT]")
    thumbnails = app.page.locator(".line img")
    app.drop({"IMG_1.png": png("red")}, on=app.words, at=line)
    expect(line.locator("img")).to_be_visible()
    app.settled().drop({"IMG_2.png": png("blue")}, on=app.strip("COMET"))
    expect(thumbnails).to_have_count(2)
    app.settled().drop({"saturn.png": png("green"), "red_star.png": png("orange")})
    expect(thumbnails).to_have_count(4)
    app.settled().select("COMET")
    app.press("Picture")  # Takes it away.
    pictured = {entry["answer"] for entry in app.document()["entries"] if "picture" in entry}
    assert pictured == {"ORBIT", "SATURN", "REDSTAR"}
    assert app.page.locator(".words .notice").count() == 0


def test_markup_in_a_list_stays_text(app):
    markup = '<img src="x" class="planted"><b class="planted">'
    app.set("Title", markup)
    app.type(f"{SKY}star = {markup}\n{markup} = A line that is skipped").select("STAR")
    assert markup in app.page.locator(".word-bar").inner_text()
    assert app.page.locator(".planted").count() == 0


def test_a_list_in_hebrew_runs_from_the_right(visit):
    app = visit("שלום = ברכה\nלחם = מאפה\nחלון = פתח בקיר\nשמש = מאירה ביום")
    across = next(answer for answer, place in app.places().items() if place[2] == "across")
    squares = app.strip(across).locator(".square")
    assert squares.first.bounding_box()["x"] > squares.last.bounding_box()["x"]
    assert app.words.evaluate("box => getComputedStyle(box).direction") == "rtl"
    app.select(across)
    left = app.strip(across).bounding_box()["x"]
    app.page.keyboard.press("Shift+ArrowLeft")
    assert app.strip(across).bounding_box()["x"] < left


def test_a_word_search_takes_a_word_that_a_crossword_skips_for_want_of_a_clue(app):
    expect(app.type(SKY + "star").page.locator(".line.noted")).to_have_count(1)
    app.go("Word search")
    expect(app.page.locator(".line.noted")).to_have_count(0)
    assert "STAR" in [entry["answer"] for entry in app.settled().document()["entries"]]
