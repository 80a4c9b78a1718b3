"""The SCORM package in scorm-again, a run-time that shares no code with xwcp.

It checks each call against SCORM 1.2, and posts what is committed to a small server here. Only
that is given back at the next launch.
"""

import io
import json
import os
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.samples.drawn import drawn, from_grid
from support.web.solving import PUZZLE, filled, letters, press, status, type_words

pytestmark = pytest.mark.wide

RUN_TIME = Path(os.environ.get("NODE_PATH", ""), "scorm-again", "dist", "scorm12.min.js")
PLAYER = """<!doctype html><meta charset="utf-8"><script src="run-time.js"></script><script>
window.API = new Scorm12API({{lmsCommitUrl: "/commit", dataCommitFormat: "flattened"}});
API.loadFromFlattenedJSON({stored});
window.errors = [];
for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {{
  const call = API[name].bind(API);
  API[name] = (...given) => {{
    const answer = call(...given);
    if (API.LMSGetLastError() !== "0") errors.push([name, given[0]]);
    return answer;
  }};
}}
</script><iframe src="{start}" width="1200" height="680"></iframe>"""
KEPT = ("cmi.suspend_data", "cmi.core.lesson_status", "cmi.core.score.raw")


class Course(ThreadingHTTPServer):
    def __init__(self, page):
        super().__init__(("127.0.0.1", 0), Handler)
        self.page, self.files, self.stored, self.is_down = page, {}, {}, False
        self.committed = threading.Condition()

    def launch(self, puzzle=PUZZLE, **options):
        with zipfile.ZipFile(io.BytesIO(puzzle.render("scorm", **options))) as package:
            self.files = {f"/{name}": package.read(name) for name in package.namelist()}
        start = ElementTree.fromstring(self.files["/imsmanifest.xml"]).find(".//{*}resource")
        stored = {name: self.stored[name] for name in KEPT if self.stored.get(name)}
        stored = json.dumps({**stored, "cmi.core.student_name": "Pupil, A"})
        self.files["/"] = PLAYER.format(stored=stored, start=start.get("href")).encode()
        self.files["/run-time.js"] = RUN_TIME.read_bytes()
        self.page.bring_to_front()
        self.page.goto(f"http://127.0.0.1:{self.server_port}/")
        frame = self.page.frames[1]
        frame.locator("[aria-selected=true]").wait_for()
        frame.focus("#keyboard")
        return frame

    def wait_for(self, name):
        with self.committed:
            assert self.committed.wait_for(lambda: self.stored.get(name), timeout=40)

    def leave(self):
        """Take the page away, as a course does. Returns the status and the score."""
        self.stored.pop("cmi.core.session_time", None)
        self.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        self.page.wait_for_function("API.isTerminated()")
        self.wait_for("cmi.core.session_time")
        assert self.page.evaluate("[errors, localStorage.length]") == [[], 0]
        assert self.stored["cmi.core.exit"] == "suspend"
        return self.stored["cmi.core.lesson_status"], self.stored["cmi.core.score.raw"]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        kind = "text/javascript" if self.path.endswith(".js") else "text/html"
        self.answer(self.server.files.get(self.path, b""), kind)

    def do_POST(self):
        values = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.committed:
            self.server.stored |= {} if self.server.is_down else values
            self.server.committed.notify_all()
        answer = {"result": not self.server.is_down, "errorCode": 101 * self.server.is_down}
        self.answer(json.dumps(answer).encode(), "application/json")

    def answer(self, body, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def course(tabs):
    if not RUN_TIME.exists():
        pytest.skip("NODE_PATH has no scorm-again")
    with Course(tabs.of("laptop")) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def test_it_resumes_completes_and_does_not_score_revealed_words(course):
    frame = course.launch()
    assert (frame.input_value("#name"), frame.is_editable("#name")) == ("Pupil, A", False)
    type_words(course.page, "comet")
    frame.click("#reveal")
    frame.click("#clear")
    assert course.leave() == ("incomplete", "0")
    frame = course.launch()
    press(course.page, "Control+z")
    assert (filled(frame), letters(frame, ".revealed")) == ("COMETORDER", "O R D E R")
    assert course.leave() == ("incomplete", "25")
    frame = course.launch()
    type_words(course.page, "comet order moon tide")
    assert course.leave() == ("completed", "75")
    course.launch().click("#clear")
    assert course.leave() == ("completed", "75")


def test_a_test_is_scored_without_telling_and_can_be_handed_in_unfinished(course):
    frame = course.launch(only="puzzle")
    assert frame.locator("#check, #reveal, #reveal-all").count() == 0
    type_words(course.page, "comet order")
    course.wait_for("cmi.suspend_data")  # With no button pressed, and the page still open.
    frame.click("#hand-in")
    assert status(frame) == "Your answers are handed in."
    assert course.leave() == ("completed", "50")
    course.stored.clear()
    frame = course.launch(only="puzzle")
    type_words(course.page, "comet order moon tidy")
    assert (status(frame), course.leave()) == ("Every square is filled.", ("completed", "75"))
    assert filled(course.launch(drawn("A B"))) == ""  # The teacher has replaced the package.


def test_the_largest_grid_that_gets_no_warning_fits_what_a_course_keeps(course):
    alphabet = [chr(code) for code in range(ord("А"), ord("Я") + 1)]
    rows = (tuple(alphabet[(r * c + r + c) % 32] for c in range(50)) for r in range(50))
    puzzle = from_grid(tuple(rows))
    course.launch(puzzle).click("#reveal-all")
    assert course.leave() == ("completed", "0")
    assert filled(course.launch(puzzle)) == "".join(map("".join, puzzle.grid))


def test_a_course_that_does_not_answer_is_not_said_to_have_the_work(course):
    frame = course.launch()
    course.is_down = True
    frame.click("#hand-in")
    assert (status(frame), frame.inner_text("#warning")[:27]) == ("", "Your work is not being kept")
    course.is_down = False
    frame.click("#hand-in")
    assert (status(frame), frame.inner_text("#warning")) == ("Your answers are handed in.", "")


def test_outside_a_course_it_warns_and_the_browser_keeps_the_work(course):
    course.launch()
    course.page.goto(f"http://127.0.0.1:{course.server_port}/index.html")
    course.page.keyboard.type("comet")
    course.page.reload()
    assert (filled(course.page), course.page.is_visible("#hand-in")) == ("COMET", False)
    assert course.page.inner_text("#warning").startswith("Your work is not being kept.")
