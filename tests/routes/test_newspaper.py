"""A newspaper grid through the routes: made, refilled, clued and opened again."""

import json

import pytest
from support.web.routes import SPACE, data_of, file

pytestmark = pytest.mark.wide

SMALL = {"size": 9, "effort": "quick"}


def ask(client, text=SPACE, options=None, **body):
    options = SMALL | (options or {})
    return client.answer("make", kind="newspaper", text=text, options=options, **body)


def clues_of(puzzle, *, listed):
    return {e["answer"]: e["clue"] for e in puzzle["entries"] if e["listed"] is listed}


@pytest.fixture(scope="module")
def made(client):
    return ask(client)


@pytest.fixture
def clued(made):
    entries = [e | {"clue": e["clue"] or f"Of {e['answer']}"} for e in made["puzzle"]["entries"]]
    return made["puzzle"] | {"entries": entries}


def test_every_word_is_placed_with_its_clue_or_named(made):
    own = clues_of(made["puzzle"], listed=True)
    assert (made["puzzle"]["newspaper"]["style"], made["puzzle"]["width"]) == ("british", 9)
    assert own and all(f"{answer.lower()} = {clue}\n" in SPACE for answer, clue in own.items())
    assert len(own) + len(made["unplaced"]) == SPACE.count("\n")


def test_an_edit_leaves_the_grid_and_the_request_states_every_option(client, clued):
    answer = ask(
        client, SPACE.replace("Clue", "Hint"), {"require": ["gone"]}, keep=clued | {"title": "Old"}
    )
    assert "gone" in answer["warnings"][0]
    kept = answer["puzzle"]
    assert (kept["grid"], kept["title"]) == (clued["grid"], "")
    assert all(clue.startswith("Hint") for clue in clues_of(kept, listed=True).values())
    assert clues_of(kept, listed=False) == clues_of(clued, listed=False)


def test_a_rejected_filler_goes_and_the_other_clues_stay(client, clued):
    before = clues_of(clued, listed=False)
    word = min(before, key=len)
    answer = ask(client, options={"exclude": [word, "COMET"]}, keep=clued)
    after = clues_of(answer["puzzle"], listed=False)
    stayed = before.keys() & after.keys()
    assert word not in after and word in answer["warnings"][0].partition("Out:")[2]
    assert stayed and all(after[one] == before[one] for one in stayed)
    assert ask(client, keep=answer["puzzle"])["puzzle"]["newspaper"]["excluded"] == []


def test_a_filler_that_cannot_go_may_be_kept(client, clued):
    fillers = list(clues_of(clued, listed=False))
    word = max(fillers, key=len)
    options = {"wordlist": file("few.txt", "\n".join(fillers)), "exclude": ["ETUI", word]}
    error = ask(client, options=options, keep=clued)["error"]
    assert word in error["message"]
    assert [mend["options"] for mend in error["mends"]] == [{"exclude": ["ETUI"]}, {"keep": None}]


def test_a_grid_that_is_not_beaten_stays_with_its_clues(client, clued):
    answer = ask(client, keep=clued, layout="better")  # The same seed finds the same grid.
    assert answer["puzzle"]["entries"] == clued["entries"]
    assert "this one stays" in answer["warnings"][0]


def test_the_table_of_clues_goes_out_and_comes_back(client, made):
    puzzle = made["puzzle"]
    warning, *_ = client.answer("render", puzzle=puzzle, format="txt")["warnings"]
    assert f"{len(puzzle['unclued'])} entries have no clue: " in warning
    assert ".csv" not in warning
    table = client.answer("render", puzzle=puzzle, format="csv")["file"]
    filled = data_of(table).replace(b",\r\n", b",Typed\r\n") + b"99,down,ETUI,A case\r\n"
    reading = client.answer("read", file=file(table["name"], filled), clues_for=puzzle)
    assert set(clues_of(reading["puzzle"], listed=False).values()) == {"Typed"}
    assert ["ETUI" in message["text"] for message in reading["messages"]] == [True]


def test_a_saved_grid_opens_with_only_the_lists_own_words(client, clued):
    reading = client.answer("read", file=file("saved.json", json.dumps(clued)))
    assert sorted(reading["text"].splitlines()) == sorted(SPACE.splitlines())
    assert (reading["options"]["style"], reading["options"]["size"]) == ("british", 9)
    assert reading["puzzle"]["entries"] == clued["entries"]
