"""A real server and a real browser. XWCP_PYTHON names another Python to serve from: a wheel's."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from support.web.app import PATIENCE_MS, SKY, App
from support.web.browsers import CHROMIUM_FLAGS, CHROMIUMS

_FAULTS = """async () => {
    const {violations} = await axe.run({rules: {"target-size": {enabled: true}}});
    const faults = violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.target}`));
    const page = document.documentElement;
    return page.scrollWidth > page.clientWidth ? [...faults, "it scrolls sideways"] : faults;
}"""


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.port = 0

    def start(self):
        python = os.environ.get("XWCP_PYTHON", sys.executable)
        command = [python, "-m", "xwcp", "serve", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        greeting = self.process.stdout.readline()
        self.url, self.port = re.search(r"http://.+:(\d+)/", greeting).group(0, 1)

    def stop(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("served"))
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    executable = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not executable:
        pytest.skip("no Chromium is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def faults_in():
    """What axe-core finds in a page, and whether the page is wider than its window."""
    folders = os.environ.get("NODE_PATH", "").split(os.pathsep)
    scripts = [Path(folder, "axe-core", "axe.min.js") for folder in folders if folder]
    script = next(filter(Path.exists, scripts), None)
    if not script:
        pytest.skip("NODE_PATH names no folder with axe-core")

    def faults(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script.read_text("utf-8"))
        return page.evaluate(_FAULTS)

    return faults


@pytest.fixture
def visit(browser, served):
    """Open the app. A script's error, a broken policy or a request elsewhere fails the test."""
    trouble, contexts = [], []

    def open_app(text=SKY, beside=None, **device):
        if not beside:
            contexts.append(browser.new_context(reduced_motion="reduce", **device))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE_MS)
        own = (served.url, "blob:", "chrome")
        page.on("pageerror", trouble.append)
        page.on("console", lambda said: "Policy" in said.text and trouble.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(own) or trouble.append(asked.url))
        page.goto(served.url)
        return App(page).type(text) if text and not beside else App(page)

    yield open_app
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture
def app(visit):
    return visit()
