"""Lists and files, as the editor gets them."""

import json

import pytest
from support.data import INPUTS
from support.samples.pictures import picture_of
from support.web.routes import JSON, SPACE, THEMED, data_of, file

import xwcp

pytestmark = pytest.mark.wide


def test_messages_come_with_their_lines_and_mends(client):
    text = "comet = Icy\n\nR2D2 = A robot\norbit\nplanet = A planet\ncomet = Again\n"
    reading = client.answer("read", text=text)
    found = [(one["line"], one["level"], len(one["mends"])) for one in reading["messages"]]
    assert found == [(3, "skipped", 1), (4, "skipped", 1), (5, "warning", 0), (6, "skipped", 0)]
    options = {
        k: v for m in reading["messages"] for x in m["mends"] for k, v in x["options"].items()
    }
    words = client.answer("read", text=text, options=options)["words"]
    assert [(word["answer"], word["line"]) for word in words] == [
        ("COMET", 1),
        ("R2D2", 3),
        ("ORBIT", 4),
        ("PLANET", 5),
    ]


def test_a_typed_list_that_cannot_be_read_says_where(client):
    [message] = client.answer("read", text=f"cat = A pet\n{'a' * 70} = Long\n")["messages"]
    assert (message["level"], message["line"]) == ("error", 2)


def test_every_list_that_is_dropped_gives_lines_with_its_words_and_clues(client):
    compared = 0
    for path in sorted([*INPUTS.iterdir(), *(INPUTS.parent / "ordinary").iterdir()]):
        try:
            whole = xwcp.read_list(xwcp.Content(path.read_bytes(), path.name))
        except (xwcp.InputError, IsADirectoryError):
            continue
        reading = client.answer("read", file=file(path.name, path.read_bytes()))
        options = {key: value for key, value in reading["options"].items() if key != "title"}
        again = client.answer("read", text=reading["text"], options=options)
        wanted = [
            (word.answer, word.clue.split()) for g in whole.groups or [whole] for word in g.words
        ]
        for found in (reading, again):
            assert [(w["answer"], w["clue"].split()) for w in found["words"]] == wanted, path.name
            assert len(found["groups"]) == len(whole.groups), path.name
        compared += 1
    assert compared >= 20


@pytest.mark.parametrize("format", ["json", "ipuz", "puz", "xd", "xword"])
def test_a_downloaded_puzzle_opens_again_for_editing(client, format):
    made = client.make(options={"title": "Sky"})["puzzle"]
    download = client.answer("render", puzzle=made, format=format)["file"]
    reading = client.answer("read", file=file(download["name"], data_of(download)))
    assert sorted(reading["text"].lower().splitlines()) == sorted(SPACE.lower().splitlines())
    text = reading["text"].replace("Clue 3", "Mended")
    again = client.make(text, reading["options"], keep=reading["puzzle"])["puzzle"]
    assert (again["grid"], again["title"]) == (made["grid"], "Sky")
    assert "Mended" in [entry["clue"] for entry in again["entries"]]


@pytest.mark.parametrize(
    "options",
    [
        {"shape": "heart", "solution_word": "star", "hints": 2, "seed": 0},
        {"shape": {"mask": "..######\n" * 3 + "########\n" * 5}},
        {"max_side": 7, "side_by_side": False, "objective": "letters", "versions": 2},
        {"pick": 3, "puzzles": 2},
        {"groups": True, "title": "Week 3"},
    ],
)
def test_a_saved_puzzle_brings_back_its_options(client, options):
    made = client.make(THEMED if "groups" in options else SPACE, options)["puzzle"]
    reading = client.answer("read", file=file("saved.json", json.dumps(made)))
    again = client.make(reading["text"], reading["options"], keep=reading["puzzle"])["puzzle"]
    for old, new in zip(made.get("versions", [made]), again.get("versions", [again]), strict=True):
        for key in ("grid", "given", "solution_word", "demands", "proved", "seed", "title"):
            assert new[key] == old[key], key


@pytest.mark.parametrize(
    ("kind", "options"),
    [("maze", {"size": "5x7"}), ("maze", {"shape": "circle", "size": 8}), ("sudoku", {"size": 6})],
)
def test_a_saved_maze_or_sudoku_brings_back_what_makes_it(client, kind, options):
    made = client.answer("make", kind=kind, options=options | {"seed": 0})["puzzle"]
    reading = client.answer("read", file=file("saved.json", json.dumps(made)))
    assert client.answer("make", kind=kind, options=reading["options"])["puzzle"] == made


def test_a_clue_is_mended_in_a_block_grid_that_no_list_could_make(client):
    xd = "Title: S\n\n\nAB\nBA\n\n\nA1. One ~ AB\nA3. Two ~ BA\n\nD1. Three ~ AB\nD2. Four ~ BA\n"
    reading = client.answer("read", file=file("square.xd", xd))
    text = reading["text"].replace("Three", "Mended")
    again = client.make(text, reading["options"], keep=reading["puzzle"])["puzzle"]
    assert [entry["clue"] for entry in again["entries"]] == ["One", "Mended", "Four", "Two"]
    assert "keeps its blocks" in client.make("AB = One\n", keep=again)["error"]["message"]


def test_pictures_come_by_name_and_survive_saving(client):
    pictures = [file("COMET.png", picture_of("cat")), file("my dent.png", picture_of("cow"))]
    text = SPACE.replace("Clue 3", "[my dent.png]")
    reading = client.answer("read", text=text, pictures=pictures)
    assert [w["answer"] for w in reading["words"] if w["picture"]] == ["COMET", "CRATER"]
    assert reading["messages"] == []
    made = client.make(text, pictures=pictures)["puzzle"]
    opened = client.answer("read", file=file("saved.json", json.dumps(made)))
    shown = [
        {w["answer"]: (w["clue"], w["picture"]) for w in r["words"]} for r in (reading, opened)
    ]
    assert shown[0] == shown[1]


def test_nothing_in_a_request_is_taken_for_a_path(client, puzzle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("hidden = A secret\nhint = Another\n")
    (tmp_path / "cat.png").write_bytes(picture_of("cat"))
    for name in ("words.txt", str(tmp_path / "words.txt"), str(tmp_path), "-"):
        assert "HIDDEN" not in json.dumps(client.answer("read", text=name))
        assert "HIDDEN" not in json.dumps(client.answer("read", file=file(name, "cat\ncow\n")))
        assert "HIDDEN" not in json.dumps(client.answer("book", parts=[{"text": name}]))
    for name in ("cat.png", str(tmp_path / "cat.png")):
        [message] = client.answer("read", text=f"cat = [{name}]\n")["messages"]
        assert "not among the pictures" in message["text"]
    kept = {**puzzle, "reading": {"pictures": "."}}
    assert "pictures" not in client.make(f"{SPACE}cat = A pet\n", keep=kept)["puzzle"]
    crossword = {"kind": "crossword", "text": SPACE}
    for route, body in [
        *(("make", {**crossword, "options": {key: "words.txt"}}) for key in PATH_KEYWORDS),
        ("make", {**crossword, "keep": "words.txt"}),
        ("render", {"puzzle": puzzle, "format": "pdf", "options": {"font": "words.txt"}}),
        ("render", {"puzzle": "words.txt", "format": "pdf"}),
        ("book", {"parts": ["words.txt"]}),
    ]:
        assert client.post(route, json=body).status_code == 422, body
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cat.png", "words.txt"]


PATH_KEYWORDS = ("shape", "pictures", "keep", "export_model")


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.puz", b"junk"), ("a.xlsx", b"PK\x03\x04junk"), ("a.json", '{"format": "xwcp/9"}')],
)
def test_a_bad_file_is_refused_by_name(client, name, data):
    response = client.post("read", json={"file": file(name, data)})
    assert response.status_code == 400
    assert response.json()["error"]["message"].startswith(name)


def test_text_that_no_encoding_holds_is_no_crash(client):
    body = '{"text": "cat = \\ud800 <b>\\ncow = moo"}'
    assert client.post("read", content=body, headers=JSON).status_code in (200, 422)


def test_a_click_reads_doubtful_lines_the_other_way(client):
    text = "perro chien\ngato chat\nvaca vache\n"
    [message] = client.answer("read", text=text)["messages"]
    words = client.answer("read", text=text, options=message["mends"][0]["options"])["words"]
    assert (words[0]["answer"], words[0]["clue"]) == ("PERRO", "chien")
