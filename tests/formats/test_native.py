"""Our own JSON: it keeps everything, stays readable for good, and cannot be tampered with."""

import json
from dataclasses import fields, replace
from pathlib import Path

import pytest
from support.samples.drawn import drawn, made, with_everything

from xwcp.core.errors import InputError
from xwcp.formats.loader import load_puzzle, read_file
from xwcp.formats.native.writer import to_document
from xwcp.puzzles.puzzle import bundled

STORED = Path(__file__).parent / "data" / "xwcp-1.json"  # Never regenerate this file.

MINIMAL = {
    "format": "xwcp/1",
    "width": 3,
    "height": 2,
    "grid": [["C", "A", "T"], [None, None, "O"]],
    "entries": [
        {"number": 1, "direction": "across", "row": 0, "col": 0, "answer": "CAT", "clue": "Pet"},
        {"number": 2, "direction": "down", "row": 0, "col": 2, "answer": "TO", "clue": "Toward"},
    ],
    "score": {"words": 2, "crossings": 1, "area": 6},
    "proved": {"words": True, "crossings": True, "area": True},
    "seed": 2026,
    "engine": "best",
    "stages": [{"name": "anneal", "score": {}}],
}


@pytest.fixture
def saved(tmp_path):
    def save(document):
        path = tmp_path / "puzzle.json"
        path.write_text(json.dumps(document))
        return path

    return save


def test_the_sample_sets_every_field_so_that_a_new_one_cannot_be_forgotten():
    puzzle = with_everything()
    parts = puzzle, puzzle.search, puzzle.search.demands, puzzle.search.stages[0]
    unset = [f.name for part in parts for f in fields(part) if not getattr(part, f.name)]
    # The tests of `make` save and load these.
    later = ["starters", "reading", "side_by_side", "cross"]
    assert unset == [
        "deal",
        "versions",
        "_inputs",
        "blocks",
        "voids",
        "newspaper",
        "report",
        "_remarks",
        *later,
    ]


@pytest.mark.parametrize(
    "puzzle", [with_everything(), drawn("IJ ? .\n. त्र .", blocks=True, voids=frozenset({(0, 2)}))]
)
def test_every_field_comes_back(puzzle, tmp_path):
    path = tmp_path / "puzzle.json"
    assert puzzle.save(path) == []
    assert load_puzzle(path) == puzzle
    assert json.loads(path.read_bytes()) == to_document(puzzle)


def test_the_stored_file_still_opens_and_no_key_has_gone():
    puzzle = load_puzzle(STORED)
    assert puzzle == with_everything()
    assert list(puzzle.search.proved) == ["letters", "words", "crossings", "area"]
    assert json.loads(STORED.read_bytes()).keys() <= to_document(puzzle).keys()


def test_a_minimal_document_with_unknown_keys_opens(saved, cli):
    path = saved({**MINIMAL, "added_later": [1]})
    assert [entry.length for entry in load_puzzle(path).entries] == [3, 2]
    assert cli("check", path).status == 0


def test_a_later_format_is_refused_by_name(saved):
    with pytest.raises(InputError, match=r"puzzle\.json: .*xwcp/2.*Upgrade"):
        load_puzzle(saved({"format": "xwcp/2", "grid": {}}))


def test_a_wrong_value_is_refused_by_its_path(saved):
    entries = [MINIMAL["entries"][0], {**MINIMAL["entries"][1], "row": "top"}]
    with pytest.raises(InputError, match=r"`entries\[1\]\.row` should be a whole number"):
        load_puzzle(saved({**MINIMAL, "entries": entries}))


def test_versions_are_all_kept(saved, cli, tmp_path):
    puzzles = [made(), with_everything()]
    document = bundled(puzzles).to_dict()
    assert document == {**to_document(puzzles[0]), "versions": list(map(to_document, puzzles))}
    assert cli("convert", saved(document), "-o", tmp_path / "copy.json").status == 0
    assert [reading.puzzle for reading in read_file(tmp_path / "copy.json")] == puzzles
    assert replace(load_puzzle(tmp_path / "copy.json"), warnings=()) == puzzles[0]


TAMPERING = {
    "changed letter": (("grid", 0, 1), "X", "Row 0, column 1"),
    "stray letter": (("grid", 3, 0), "X", "Row 3, column 0"),
    "wrong number": (("entries", 3, "number"), 9, "Row 2, column 2"),
    "wrong score": (("score", "crossings"), 9, "9 as its crossings"),
    "wrong width": (("width",), 9, "9 as its width"),
}


@pytest.mark.parametrize(("keys", "value", "named"), TAMPERING.values(), ids=TAMPERING)
@pytest.mark.parametrize("where", ["alone", "without its search", "top", "last version"])
def test_a_tampered_file_loads_fails_and_is_not_converted(
    keys, value, named, where, saved, cli, tmp_path
):
    puzzles = [made()] * (2 if where in ("top", "last version") else 1)
    document = json.loads(json.dumps(bundled(puzzles).to_dict()))
    if where == "without its search":
        del document["engine"]
    target = document["versions"][-1] if where == "last version" else document
    for key in keys[:-1]:
        target = target[key]
    target[keys[-1]] = value
    path = saved(document)

    assert load_puzzle(path).height == 4
    checked = cli("check", path)
    assert (checked.status, named in checked.out) == (1, True)
    converted = cli("convert", path, "-o", tmp_path / "out.pdf", "--json")
    assert (converted.status, converted.json["valid"], named in converted.err) == (1, False, True)
    assert not (tmp_path / "out.pdf").exists()


def test_the_demands_on_crossings_come_back():
    ring = made("C A T\nO . O\nW I N", cross=(("CAT", "COW"),), min_crossed=2)
    assert load_puzzle(ring.render("json")) == ring
