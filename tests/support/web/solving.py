"""Reading and working the solving page in a browser."""

import os

import pytest
from support.samples.drawn import SKY, drawn

PUZZLE = drawn(SKY)  # 1 across COMET, 4 across ORDER, 2 down MOON, 3 down TIDE.
IS_FIREFOX = os.environ.get("XWCP_BROWSER") == "firefox"

chromium_only = pytest.mark.skipif(IS_FIREFOX, reason="it needs Chromium's own protocol")


def letters(page, where=".in-word"):
    return " ".join(text or "_" for text in page.locator(f"{where} .letter").all_text_contents())


def filled(page):
    """The grid's letters, in reading order."""
    return "".join(page.locator(".grid .letter").all_text_contents())


def status(page):
    return page.text_content("#status").replace("\N{NBSP}", " ")


def cursor(page):
    at = int(page.get_attribute("[aria-selected=true]", "data-at"))
    return at, page.get_attribute("[aria-current=true]", "data-name")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def type_words(page, words):
    """Type a word for each clue in turn, from the current one."""
    page.keyboard.type("".join(f"{word}\n" for word in words.split()))


def compose(page, *steps, commit=True):
    """Type as an input method does: each step replaces the last, and the final one is committed."""
    session = page.context.new_cdp_session(page)
    for text in steps:
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **ends})
    if commit:
        session.send("Input.insertText", {"text": steps[-1]})
