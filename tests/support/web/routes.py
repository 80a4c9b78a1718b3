"""A client of the local app's routes."""

import base64
import json
import time
from contextlib import contextmanager
from dataclasses import replace

import httpx

from xwcp.web.limits import LIMITS
from xwcp.web.server import start

SPACE = "".join(
    f"{word} = Clue {number}\n"
    for number, word in enumerate(
        ["comet", "meteor", "orbit", "crater", "planet", "saturn", "nebula", "eclipse"]
    )
)
THEMED = f"# Sky\n{SPACE}\n# Farm\ngoat = It bleats\nhorse = It neighs\nrooster = It crows\n"


class Client(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=f"{url}api/v1/", timeout=300, trust_env=False)

    def answer(self, route, **body):
        response = self.post(route, content=json.dumps(body), headers=JSON)
        assert response.status_code == 200, response.text
        return [json.loads(line) for line in response.text.splitlines()][-1]

    def make(self, text=SPACE, options=None, **body):
        options = {"effort": "quick", **(options or {})}
        return self.answer("make", kind="crossword", text=text, options=options, **body)

    @contextmanager
    def events(self, route, **body):
        with self.stream("POST", route, json=body) as response:
            assert response.status_code == 200
            yield map(json.loads, response.iter_lines())


JSON = {"Content-Type": "application/json"}


@contextmanager
def serving(**limits):
    with start("127.0.0.1", 0, replace(LIMITS, **limits)) as server, Client(server.url) as client:
        yield client


def file(name, data):
    data = data.encode() if isinstance(data, str) else data
    return {"name": name, "data": base64.b64encode(data).decode()}


def data_of(file):
    return base64.b64decode(file["data"])


def places(puzzle, origin=None):
    """Each answer's row, column and direction, counted from the first square of ``origin``."""
    entries = {entry["answer"]: entry for entry in puzzle["entries"]}
    zero = entries[origin] if origin else {"row": 0, "col": 0}
    return {
        answer: (entry["row"] - zero["row"], entry["col"] - zero["col"], entry["direction"])
        for answer, entry in entries.items()
    }


def eventually(is_so):
    """Wait for something that another thread will bring about."""
    for _ in range(1200):
        if is_so():
            return
        time.sleep(0.05)
    raise AssertionError("It never came about.")
