"""Who may ask, and how much. The requests go straight to the application, through no socket."""

import asyncio
import socket
from dataclasses import replace

import httpx
import pytest
from support.web.routes import JSON

import xwcp
from xwcp.web.addresses import Address, listen
from xwcp.web.limits import LIMITS
from xwcp.web.routes import application
from xwcp.web.searches import Searches
from xwcp.web.warm_up import WarmUp

SMALL = replace(LIMITS, body_bytes=1_000, upload_seconds=0.05, requests=1)


def app_for(names=(), limits=LIMITS):
    return application(Searches(limits), WarmUp(), names, limits)


HOME, LIMITED = app_for(), app_for(limits=SMALL)


async def sent(app, method, path, at="127.0.0.1", **request):
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, base_url=f"http://{at}:8927") as client:
        return await client.request(method, path, **request)


def ask(app, method="GET", path="/api/v1/about", **request):
    return asyncio.run(sent(app, method, path, **request))


@pytest.mark.parametrize("host", ["127.0.0.1:8927", "LocalHost:9000", "[::1]:8927", "localhost"])
def test_its_own_page_is_answered(host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert ask(HOME, headers=headers).status_code == 200


@pytest.mark.parametrize("path", ["/", "/api/v1/about", "/api/v1/openapi.json"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example:8927"},
        {"Host": "localhost.other.example"},
        {"Host": "127.0.0.1:8927@other.example"},
        {"Host": "192.0.2.7:8927"},
        {"Host": ""},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:8928"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(path, headers):
    response = ask(HOME, path=path, headers=headers)
    assert response.status_code == 403
    assert response.json()["error"]["message"].startswith("This server")


def test_a_link_from_another_site_opens_the_page():
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert ask(HOME, path="/", headers=headers).status_code == 200


def test_a_shared_server_answers_to_its_own_names_and_address(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Staffroom.school.example")
    address = Address("0.0.0.0", "0.0.0.0", 8927)
    assert address.url == "http://127.0.0.1:8927/"
    assert address.shared_url == "http://Staffroom.school.example:8927/"
    app = app_for(address.names)
    hosts = ["192.0.2.7", "staffroom.school.example", "staffroom.local", "192.0.2.8", "x.example"]
    answers = [ask(app, at="192.0.2.7", headers={"Host": f"{host}:8927"}) for host in hosts]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 403, 403]
    assert answers[0].json()["shared"] and not ask(HOME).json()["shared"]
    assert Address("localhost", "127.0.0.1", 1).shared_url is None
    assert Address("2001:db8::7", "2001:db8::7", 1).shared_url == "http://[2001:db8::7]:1/"


@pytest.mark.parametrize("path", ["/", "/api/v1/about", "/nothing"])
def test_every_answer_has_the_policy(path):
    headers = ask(HOME, path=path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert "access-control-allow-origin" not in headers


@pytest.mark.parametrize("name", ["%2e%2e/routes.py", "..%2froutes.py", "%00", "js", ""])
def test_only_the_pages_own_files_are_served(name):
    assert ask(HOME, path=f"/static/{name}").status_code == 404


def test_a_body_must_be_json_that_fits():
    def refusal(content, headers=JSON):
        response = ask(HOME, "POST", "/api/v1/make", content=content, headers=headers)
        return response.status_code, response.json()["error"]["message"]

    assert refusal('{"kind": "maze"}', {"Content-Type": "text/plain"})[0] == 415
    assert refusal('{"kind": ') == (422, "The request is not valid JSON.")
    assert refusal("[" * 100_000)[0] == 400
    status, message = refusal('{"kind": "maze", "options": {"versions": 51}}')
    assert status == 422 and "versions" in message and "50" in message


def test_a_large_or_slow_body_is_refused_before_it_is_whole():
    async def without_end():
        while True:
            yield b" " * 600

    async def stalling():
        yield b"{"
        await asyncio.Event().wait()

    def status(content):
        return ask(LIMITED, "POST", "/api/v1/read", content=content, headers=JSON).status_code

    assert [status(b" " * 1_001), status(without_end()), status(stalling())] == [413, 413, 408]

    async def two_at_once():
        posts = (
            sent(LIMITED, "POST", "/api/v1/read", content=stalling(), headers=JSON) for _ in "ab"
        )
        return [response.status_code for response in await asyncio.gather(*posts)]

    assert asyncio.run(two_at_once()) == [408, 429]
    assert status(b'{"text": "cat"}') == 200


def test_a_busy_port_gives_way_to_a_later_one():
    first, taken = listen("127.0.0.1", 0)
    second, address = listen("127.0.0.1", taken.port)
    with first, second:
        assert address.port != taken.port
        assert address.url == f"http://127.0.0.1:{second.getsockname()[1]}/"


@pytest.mark.parametrize("option", [("--port", 65_536), ("--port", -1), ("--host", "")])
def test_a_bad_address_is_refused(cli, option):
    outcome = cli("serve", "--no-browser", *option)
    assert outcome.status == 2 and outcome.err.startswith("Error: ")


def test_the_choices_on_offer_are_the_librarys(cli):
    choices = ask(HOME).json()["choices"]
    usage = "".join(cli(name, "--help").out for name in ("make", "wordsearch", "maze", "book"))
    assert [n for n, one in choices.items() if n != "shape" and "|".join(one) not in usage] == []
    with pytest.raises(
        xwcp.InputError, match="Built in are {}, {} and {}".format(*choices["shape"])
    ):
        xwcp.wordsearch(["cat", "cow"], shape="no such shape")
