"""From a solver's page to the marks."""

from dataclasses import replace

import pytest
from support.samples.drawn import drawn
from support.web.solving import IS_FIREFOX, PUZZLE, chromium_only, press, status, type_words

import xwcp

pytestmark = pytest.mark.wide


def saved(page, folder):
    if IS_FIREFOX:  # It tells of no download, and just writes the file.
        page.click("#save")
        for _ in range(100):
            page.wait_for_timeout(200)
            if paths := [path for path in folder.glob("*.txt") if path.stat().st_size]:
                return paths[0]
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def copied(page):
    """Press Copy, and paste into a new field."""
    page.click("#copy")
    page.get_by_text("Your answers are copied.").wait_for()
    page.evaluate("""() => {
        const field = document.body.appendChild(document.createElement("textarea"));
        field.addEventListener("keydown", (event) => event.stopPropagation());
        field.focus();
    }""")
    press(page, "Control+v")
    return page.input_value("textarea")


def verdicts(mark):
    return [(word.written, word.verdict) for word in mark.words]


def test_a_saved_test_is_marked(opened, downloads):
    puzzle = replace(PUZZLE, title="Sky: 1/2")
    page = opened(puzzle, only="puzzle")
    type_words(page, "comet odder mo")
    page.click("#save")
    assert status(page) == "Type your name first."
    page.keyboard.type("=Zoë <b>")
    page.reload()
    path = saved(page, downloads)
    assert path.name == "=Zoë b - Sky 1 2.txt"
    (mark,) = xwcp.check(puzzle, attempts=path).attempts
    assert (mark.name, mark.page, mark.score) == ("=Zoë <b>", "test", 1)
    assert verdicts(mark) == [
        ("COMET", "right"),
        ("ODDER", "wrong"),
        ("MOO_", "unfinished"),
        ("T_D_", "unfinished"),
    ]


@pytest.mark.parametrize("setting", ["", "delete Navigator.prototype.clipboard"])
def test_a_copied_attempt_is_marked_and_says_what_was_revealed(opened, setting):
    puzzle = drawn("IJ S\n. त्र", language="en")
    page = opened(puzzle)
    page.evaluate(f"{setting};0")  # Plain HTTP has no clipboard but the older one.
    page.keyboard.type("ijs\n")
    page.click("#reveal")
    page.fill("#name", "שם")
    (mark,) = xwcp.check(puzzle, attempts=xwcp.Content(copied(page))).attempts
    assert (mark.name, mark.page) == ("שם", "practice")
    assert verdicts(mark) == [("IJS", "right"), ("Sत्र", "revealed")]


@chromium_only
def test_a_missing_name_is_asked_for_only_once_and_print_opens_the_dialog(opened, downloads):
    page = opened()
    page.click("#save")
    assert saved(page, downloads).name == "Crossword.txt"
    page.evaluate("addEventListener('beforeprint', () => (document.title = 'Printing'))")
    page.click("#print")
    assert page.title() == "Printing"
