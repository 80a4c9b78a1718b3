"""One real browser for the solving page. XWCP_BROWSER=firefox runs the tests in Firefox."""

import itertools
import shutil

import pytest
from playwright.sync_api import sync_playwright
from support.web.browsers import CHROMIUM_FLAGS, CHROMIUMS
from support.web.solving import IS_FIREFOX, PUZZLE

from xwcp.puzzles.printing import SheetOptions
from xwcp.render.writers.html import crossword_html

FIREFOXES = ("firefox-esr", "firefox")
DEVICES = {
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True},
}


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package")
def browser(downloads):
    executable = next(filter(None, map(shutil.which, FIREFOXES if IS_FIREFOX else CHROMIUMS)), None)
    if not executable:
        pytest.skip("the browser is not on PATH")
    with sync_playwright() as playwright:
        if IS_FIREFOX:  # The system's own, through WebDriver BiDi.
            saving = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
            yield playwright.firefox.launch(
                executable_path=executable, channel="moz-firefox", firefox_user_prefs=saving
            )
        else:
            yield playwright.chromium.launch(executable_path=executable, args=CHROMIUM_FLAGS)


class Tabs:
    """A tab for each device, which the tests use in turn, since a new one is slow to start."""

    def __init__(self, browser):
        self.browser, self.kept, self.extra, self.trouble = browser, {}, [], []

    def of(self, device):
        if device not in self.kept:
            context = self.browser.new_context(**DEVICES[device])
            context.set_default_timeout(20_000)
            self.kept[device] = self.watched(context.new_page())
        return self.kept[device]

    def another(self, device="laptop"):
        self.extra.append(self.watched(self.of(device).context.new_page()))
        return self.extra[-1]

    def watched(self, page):
        """A script's error, a broken policy or a request elsewhere fails the test."""
        own = ("file:", "blob:", "data:", "http://127.0.0.1")
        page.on("pageerror", lambda error: self.trouble.append(error))
        page.on("console", lambda said: "Policy" in said.text and self.trouble.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(own) or self.trouble.append(asked))
        return page

    def tidy(self):
        while self.extra:
            self.extra.pop().close()
        trouble, self.trouble[:] = list(self.trouble), []
        return trouble


@pytest.fixture(scope="package")
def all_tabs(browser):
    return Tabs(browser)


@pytest.fixture
def tabs(all_tabs):
    yield all_tabs
    assert all_tabs.tidy() == []


@pytest.fixture
def opened(tabs, tmp_path):
    """Open a puzzle's page from a file, in a browser that has kept nothing before this test.

    Every page has one path, so that they share their storage in Firefox as they do in Chromium.
    """
    path, visits, used = tmp_path / "puzzle.html", itertools.count(), set()

    def open_page(puzzle=PUZZLE, device="laptop", tab=None, **options):
        path.write_text(crossword_html(puzzle, SheetOptions(**options)), "utf-8")
        page = tab or tabs.of(device)
        page.bring_to_front()
        page.goto(f"{path.as_uri()}?{next(visits)}")
        used.update([] if tab else [device])
        return page

    yield open_page
    for device in used:
        tabs.of(device).evaluate("localStorage.clear()")
        if tabs.of(device).viewport_size != DEVICES[device]["viewport"]:
            tabs.of(device).set_viewport_size(DEVICES[device]["viewport"])
