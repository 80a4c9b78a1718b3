"""A puzzle keeps its pictures wherever it goes, or says that it could not."""

import json
from base64 import b64encode

import pytest
from support.samples.pictures import COLOURS, picture_of, shown_in, zoo

import xwcp

QUICK = {"effort": "quick", "engine": "heuristic"}
SHOWN = {"CAT": "cat", "COW": "cow", "OWL": None, "GOAT": None}


@pytest.fixture(scope="module")
def puzzle():
    return xwcp.make({**zoo(), "bee": picture_of("owl")}, versions=2, **QUICK)


def pictures_of(words):
    return {word.answer: shown_in(word.picture) for word in words}


def test_each_picture_is_saved_once_for_all_versions_and_comes_back(puzzle):
    data = puzzle.render("json")
    assert data.count(b"data:image/") == 3
    copy = xwcp.loads(data)
    assert [pictures_of(version.entries) for version in copy.versions] == [SHOWN, SHOWN]
    assert pictures_of(copy.unplaced) == {"BEE": "owl"}
    assert copy.render("json") == data


def test_a_saved_puzzle_is_a_list_with_its_pictures(puzzle):
    assert pictures_of(xwcp.read_list(puzzle.render("json")).words) == SHOWN | {"BEE": "owl"}


def test_a_word_search_keeps_them():
    search = xwcp.loads(xwcp.wordsearch(zoo(), clues=True, versions=2).render("json"))
    assert [pictures_of(version.entries) for version in search.versions] == [SHOWN, SHOWN]


def test_keep_takes_the_pictures_of_the_new_list(puzzle):
    kept = xwcp.make(
        {**zoo(), "goat": picture_of("goat")}, keep=puzzle.render("json"), effort="quick"
    )
    assert pictures_of(kept.entries) == SHOWN | {"GOAT": "goat"}


@pytest.mark.parametrize("extension", ["ipuz", "puz", "xd", "xword.json", "txt"])
def test_a_format_that_holds_no_picture_says_so(puzzle, tmp_path, extension):
    assert "the pictures" in puzzle.save(tmp_path / f"zoo.{extension}")[0]


def test_text_stands_a_word_in_for_a_picture_and_gives_no_answer_away():
    words = {name: picture_of(name) for name in COLOURS} | {"cow": zoo()["cow"]}
    crossword, search = xwcp.make(words, **QUICK), xwcp.wordsearch(words, clues=True)
    for sheet in crossword.render("txt", only="puzzle").decode(), search.to_text(only="puzzle"):
        assert sheet.count("[Picture]") == 4
        assert "[Picture] It moos (3)" in sheet.replace("\N{NBSP}", " ")
        assert "GOAT" not in sheet
    assert "[Bild] (4) GOAT" in crossword.relabelled(language="de").to_text()


@pytest.mark.parametrize(
    ("stored", "message"),
    [
        ("cat.png", "not a data: address"),
        (7, "not a data: address"),
        ("data:image/png;base64,iVBORw0KGgo=", "damaged"),
        ("data:image/svg+xml;base64," + b64encode(b"<svg/>").decode(), "not a PNG, JPEG or WebP"),
        (
            "data:image/png;base64," + b64encode(picture_of("cat", size=(1300, 1300))).decode(),
            "limit",
        ),
    ],
    ids=range(5),
)
def test_a_stored_picture_is_not_trusted(puzzle, stored, message):
    document = puzzle.to_dict()
    document["pictures"] = dict.fromkeys(document["pictures"], stored)
    with pytest.raises(
        xwcp.InputError, match=rf"the picture of `entries\[\d\].picture`.*{message}"
    ):
        xwcp.loads(json.dumps(document))
    with pytest.raises(xwcp.InputError, match=message):
        xwcp.read_list(json.dumps(document).encode())


def test_a_picture_that_is_not_stored_is_named(puzzle):
    with pytest.raises(xwcp.InputError, match=r"picture` should be one of the keys of `pictures`"):
        xwcp.loads(json.dumps({**puzzle.to_dict(), "pictures": {}}))


@pytest.mark.parametrize("command", ["make", "wordsearch"])
def test_no_output_is_written_over_a_picture(cli, tmp_path, command):
    for name in COLOURS:
        (tmp_path / f"{name}.png").write_bytes(picture_of(name))
    result = cli(command, tmp_path, "-o", tmp_path / "cat.png")
    assert (result.status, "also an input" in result.err) == (2, True)
