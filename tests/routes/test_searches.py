"""Streams: what they show, and how they end."""

import signal
import subprocess
import sys
import threading

import httpx
import pytest
from support.commands import XWCP
from support.data import LISTS
from support.web.routes import SPACE, Client, eventually, serving

import xwcp

pytestmark = pytest.mark.wide

ENDLESS = {
    "kind": "crossword",
    "text": (LISTS / "kitchen30.txt").read_text("utf-8").replace("\n", " = A clue\n"),
    "options": {"effort": "thorough", "prove": True, "solution_word": "eat", "max_side": 21},
}


def first(events, kind):
    return next(event for event in events if event["event"] == kind)


def test_the_grid_improves_and_stop_keeps_the_best(client):
    with client.events("make", **ENDLESS) as events:
        token = next(events)["search"]
        shown = [first(events, "best")["puzzle"] for _ in range(2)]
        assert client.answer("stop", search=token[::-1]) == {"stopped": False}
        assert client.answer("stop", search=token) == {"stopped": True}
        shown.append(first(events, "result")["puzzle"])
    ranks = [(s["words"], s["crossings"], -s["area"]) for s in (one["score"] for one in shown)]
    assert ranks[0] < ranks[1] <= ranks[2]
    assert shown[2]["stopped"] == "interrupted" and not shown[2]["proved"]["crossings"]
    assert shown[2]["solution_word"]["text"] == "eat"
    assert client.answer("stop", search=token) == {"stopped": False}


def test_a_closed_tab_stops_its_search_and_frees_its_place():
    with serving(searches=1) as client:
        with client.events("make", **ENDLESS) as events:
            first(events, "best")
            refusal = client.post("make", json={"kind": "maze"})
            assert (refusal.status_code, refusal.headers["retry-after"]) == (429, "1")
            assert client.answer("read", text=SPACE)["words"]
        eventually(lambda: client.post("make", json={"kind": "maze"}).status_code == 200)


def test_a_crowd_begins_in_turn(monkeypatch):
    monkeypatch.setattr("xwcp.web.searches._TURNS", 1)
    monkeypatch.setattr("xwcp.web.searches._TURN_SECONDS", 1e6)
    with serving() as client, client.events("make", **ENDLESS) as long:
        token = next(long)["search"]
        with client.events("make", kind="maze") as short:
            assert any(event.get("message", "").startswith("Waiting") for event in short)
            client.answer("stop", search=token)
            assert first(short, "result")["puzzle"]["kind"] == "maze"


def test_a_search_ends_at_the_time_limit_with_its_best(client):
    client.make()  # The search is now loaded.
    with serving(seconds=0.5) as brief:
        eventually(lambda: brief.get("about").json()["ready"])
        ending = brief.answer("make", **ENDLESS)
    said = ending["warnings"][-1] if "puzzle" in ending else ending["error"]["message"]
    assert said.endswith("The search was stopped at the limit of 0.5 seconds.")


def test_the_page_is_served_and_says_so_while_the_search_compiles(monkeypatch):
    compiled = threading.Event()

    def compiling(*arguments, control, make=xwcp.make, **keywords):
        control._tell(xwcp.Progress("Compiling.", lasting=True))
        compiled.wait()
        return make(*arguments, **keywords, control=control)

    monkeypatch.setattr(xwcp, "make", compiling)
    with serving() as client, client.events("make", kind="crossword", text="cat\ncow") as events:
        assert not client.get("about").json()["ready"]
        assert any(event.get("message") == "Compiling." for event in events)
        compiled.set()
        assert first(events, "result")["puzzle"]["score"]["words"] == 2
        assert client.get("about").json()["ready"]


def test_the_engines_are_compared(client):
    options = {"effort": "quick", "engines": ["heuristic", "best"]}
    classic, best = client.answer("compare", text=SPACE, options=options)["engines"]
    assert (classic["engine"], best["engine"]) == ("heuristic", "best")
    assert best["puzzle"]["score"]["crossings"] >= classic["puzzle"]["score"]["crossings"]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_the_command_says_where_it_is_and_ends_on_ctrl_c(client):
    command = [*XWCP, "serve", "--no-browser", "--port", str(client.base_url.port)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as app:
        try:
            url = app.stdout.readline().split()[-1]
            assert httpx.URL(url).port != client.base_url.port
            with Client(url) as own, own.events("make", **ENDLESS) as events:
                first(events, "best")
                app.send_signal(signal.SIGINT)
                errors = app.communicate(timeout=60)[1]
        finally:
            app.kill()
    assert app.returncode == 130
    assert "is busy" in errors and "Traceback" not in errors


def test_python_opens_the_browser_and_frees_the_port(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with xwcp.serve(port=0) as server:
        eventually(lambda: opened == [server.url])
    with xwcp.serve(port=server.port, browser=False) as again:
        assert (again.url, again.shared_url) == (server.url, None)
