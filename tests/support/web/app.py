"""The local app, as a user works it in a browser."""

import base64
import io
import json
from pathlib import Path

import pdfplumber
from playwright.sync_api import Page, expect

SKY = """\
comet = It has a tail
meteor = A shooting star
planet = Mars, for one
orbit = A path round the Sun
crater = A dent in the Moon
Saturn = It has rings
"""
PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 120_000  # A first run compiles the search.

_PLACES = """strips => strips.map(strip => [
    strip.dataset.answer,
    Number(strip.style.getPropertyValue("--row")),
    Number(strip.style.getPropertyValue("--col")),
    strip.classList.contains("down") ? "down" : "across",
])"""
_TRANSFER = """files => {
    const transfer = new DataTransfer();
    for (const [name, type, data] of files) {
        const bytes = Uint8Array.from(atob(data), byte => byte.charCodeAt(0));
        transfer.items.add(new File([bytes], name, {type}));
    }
    return transfer;
}"""

expect.set_options(timeout=PATIENCE_MS)


class App:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.words = page.get_by_label("Words and clues", exact=True)
        self.score = page.locator(".score")
        self.news = page.get_by_label("About the puzzle")
        self.grid = page.get_by_role("listbox")

    def settled(self):
        """Wait until the puzzle is that of the words and options, or has been refused."""
        expect(self.page.locator(".stage > .view")).to_have_attribute("aria-busy", "false")
        return self

    def type(self, text):
        self.words.fill(text)
        return self.settled()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self.settled()

    def field(self, label):
        return self.page.locator(f"label:has(> span:text-is('{label}'))").locator("input, select")

    def set(self, label, value):
        field = self.field(label)
        if not field.is_visible():
            self.page.get_by_text("More options").click()
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(str(value))
            field.blur()

    def go(self, screen):
        link = self.page.get_by_role("link", name=screen, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    @property
    def number(self):
        return self.page.get_by_label("Layout number")

    def strip(self, answer):
        return self.page.locator(f".stage .strip[data-answer='{answer}']")

    def places(self):
        """The row, column and direction of each word on the screen."""
        strips = self.page.locator(".stage .strip").evaluate_all(_PLACES)
        return {answer: tuple(place) for answer, *place in strips}

    def apart(self, answer, other):
        """Where a word lies, seen from another."""
        places = self.places()
        (row, col, direction), (top, left, _) = places[answer], places[other]
        return row - top, col - left, direction

    def select(self, answer):
        self.grid.focus()
        for _ in self.places():
            if self.strip(answer).get_attribute("aria-selected") != "true":
                self.page.keyboard.press("ArrowDown")
        expect(self.strip(answer)).to_have_attribute("aria-selected", "true")

    def drop(self, files, on=None, at=None):
        """Drop files, by name, on an element. ``at`` is another that says where the pointer is."""
        on = on or self.page.locator("body")
        items = [
            (name, "image/png" * name.endswith(".png"), base64.b64encode(data).decode())
            for name, data in files.items()
        ]
        box = (at or on).bounding_box()
        event = {
            "dataTransfer": self.page.evaluate_handle(_TRANSFER, items),
            "clientY": box["y"] + box["height"] / 2,
        }
        for kind in ("dragover", "drop"):
            on.dispatch_event(kind, event)

    def saved_by(self, button) -> bytes:
        with self.page.expect_download() as download:
            button.click()
        return Path(download.value.path()).read_bytes()

    def download(self, extension) -> bytes:
        self.button("Download").click()
        data = self.saved_by(self.page.get_by_role("button", name=f"({extension})"))
        self.page.keyboard.press("Escape")
        return data

    def document(self):
        return json.loads(self.download(".json"))


def pages_of(pdf: bytes):
    """The text and the width in points of each page."""
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        return [(page.extract_text(), round(page.width)) for page in opened.pages]
