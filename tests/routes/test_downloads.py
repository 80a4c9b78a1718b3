"""Previews, downloads, the other puzzles and books."""

import base64
import io
import json
import zipfile

import pytest
from PIL import Image
from support.web.routes import SPACE, data_of, file

import xwcp

pytestmark = pytest.mark.wide


@pytest.mark.parametrize("kind", ["crossword", "wordsearch", "sudoku", "maze"])
def test_every_format_is_the_librarys_own_file(client, puzzle, kind):
    if kind != "crossword":
        text = {"text": SPACE} if kind == "wordsearch" else {}
        puzzle = client.answer("make", kind=kind, **text)["puzzle"]
    own = xwcp.loads(json.dumps(puzzle))
    formats = client.get("about").json()["formats"][kind]
    assert own.kind == kind and len(formats) >= 4
    for format in formats:
        body = {"puzzle": puzzle, "format": format["name"], "options": {"paper": "letter"}}
        download = client.answer("render", **body)["file"]
        assert download["name"] == kind + format["extension"]
        assert data_of(download) == own.render(format["name"], paper="letter")


def test_the_preview_has_the_pages_of_the_sheet(client, puzzle):
    printed = client.answer("render", puzzle=puzzle, format="pdf", preview=5, preview_width=210)
    pages = [Image.open(io.BytesIO(base64.b64decode(u.split(",")[1]))) for u in printed["preview"]]
    assert printed["pages"] == len(pages) == 2
    assert all(abs(page.height - 297) <= 1 and page.getcolors(1) is None for page in pages)


def test_versions_come_as_a_zip_with_a_safe_name_and_what_was_lost(client):
    options = {"versions": 2, "title": "../Week: 3", "solution_word": "star"}
    printed = client.answer("render", puzzle=client.make(options=options)["puzzle"], format="puz")
    assert printed["file"]["name"] == "Week 3.zip"
    names = zipfile.ZipFile(io.BytesIO(data_of(printed["file"]))).namelist()
    assert names == ["Week 3-1.puz", "Week 3-2.puz"]
    assert "solution word" in " ".join(printed["warnings"])


def test_a_puzzle_with_a_fault_is_not_printed(client, puzzle):
    grid = [[square and "X" for square in row] for row in puzzle["grid"]]
    response = client.post("render", json={"puzzle": {**puzzle, "grid": grid}, "format": "pdf"})
    assert response.status_code == 400
    assert response.json()["error"]["message"].startswith("The puzzle fails its check.")


def test_a_word_search_grows_at_a_click(client):
    body = {"kind": "wordsearch", "text": SPACE}
    [mend] = client.answer("make", **body, options={"size": 6})["unplaced"][0]["mends"]
    assert client.answer("make", **body, options={"size": 6} | mend["options"])["unplaced"] == []


def test_a_book_is_dealt_from_one_list(client):
    options = {"puzzles": 2, "effort": "quick", "trim": "a5", "title": "Sky"}
    book = client.answer("book", parts=[{"text": SPACE}], options=options)
    assert (len(book["contents"]), book["file"]["name"]) == (2, "Sky.pdf")


def test_a_book_binds_puzzles_lists_and_files(client, puzzle):
    sudokus = client.answer("make", kind="sudoku", options={"size": 4, "versions": 2})["puzzle"]
    parts = [
        {"puzzle": puzzle},
        {"file": file("two.json", json.dumps(sudokus))},
        {"text": "cat\ncow\ngoat\n"},
        {"file": file("sky.csv", "word,clue\nmoon,Ours\nsun,A star\n")},
    ]
    book = client.answer("book", parts=parts, options={"lists_as": "wordsearch"}, preview=1)
    kinds = [entry["kind"] for entry in book["contents"]]
    assert kinds == ["crossword", "sudoku", "sudoku", "wordsearch", "wordsearch"]
    assert data_of(book["file"]).count(b"/Type /Page\n") == book["pages"]
    assert len(book["preview"]) == 1
