"""The routes do what their OpenAPI description says, on bodies that schemathesis makes from it."""

import json
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support.web.routes import SPACE, serving

from xwcp.web.limits import LIMITS

schemathesis = pytest.importorskip("schemathesis")

ROUTES = ("about", "read", "make", "compare", "book", "stop", "render")
MANUAL = Path(__file__).parents[2] / "docs" / "routes.md"


@pytest.fixture(scope="module")
def brief():
    with serving(seconds=0.2) as client:
        yield client


@pytest.fixture(scope="module")
def description(brief):
    return brief.get("openapi.json").json()


@pytest.mark.wide
def test_the_manual_has_every_route_and_limit(description):
    manual = MANUAL.read_text("utf-8")
    assert set(description["paths"]) == {f"/api/v1/{route}" for route in ROUTES}
    assert [name for name in (*ROUTES, *vars(LIMITS)) if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    "examples",
    [pytest.param(12, marks=pytest.mark.wide), pytest.param(300, marks=pytest.mark.long)],
)
def test_a_route_keeps_to_its_description(brief, description, puzzle, route, examples, caplog):
    from jsonschema import Draft202012Validator

    method = "get" if route == "about" else "post"
    operation = schemathesis.openapi.from_dict(description)[f"/api/v1/{route}"][method]
    good = description["paths"][f"/api/v1/{route}"][method]["responses"]["200"]["content"]
    event = Draft202012Validator({**next(iter(good.values()))["schema"], **description})
    modes = (
        schemathesis.GenerationMode if method == "post" else [schemathesis.GenerationMode.POSITIVE]
    )

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(st.one_of([operation.as_strategy(generation_mode=m) for m in modes]), st.booleans())
    def check(case, is_realistic):
        if is_realistic and isinstance(case.body, dict) and case.meta.generation.mode.is_positive:
            # A random list or puzzle is refused before the options get to be used.
            real = {"text": SPACE, "keep": puzzle, "puzzle": puzzle, "format": "pdf"}
            real["parts"] = [{"puzzle": puzzle}]
            case.body = {key: real.get(key, value) for key, value in case.body.items()}
        response = case.call(base_url=str(brief.base_url.copy_with(path="/")), timeout=120)
        # A body may fit the schema, and still hold a list or a puzzle that is at fault.
        case.validate_response(
            response, excluded_checks=[schemathesis.checks.positive_data_acceptance]
        )
        for line in response.text.splitlines() if response.status_code == 200 else ():
            event.validate(json.loads(line))
        assert not [record for record in caplog.records if record.levelname == "ERROR"]

    check()
