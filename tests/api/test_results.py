"""Every result gives its document and its bytes, and text or bytes are never taken for a path."""

import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.commands import GRID, WORDS
from support.web.solving import PUZZLE

import xwcp
from xwcp.output.table import WRITERS

ATTEMPT = Path(__file__).parents[1] / "solving" / "saved" / "attempt-1.txt"
PUZZLES = {
    "crossword": lambda **more: xwcp.make(WORDS, effort="quick", **more),
    "wordsearch": lambda **more: xwcp.wordsearch(WORDS, **more),
    "sudoku": lambda **more: xwcp.sudoku(size=4, **more),
    "maze": lambda **more: xwcp.maze(size=5, **more),
}
RESULTS = {
    **PUZZLES,
    "book": lambda: xwcp.book([xwcp.sudoku(size=4)]),
    "count": lambda: xwcp.count_patterns("british", 5, samples=1),
    "report": lambda: xwcp.check(xwcp.maze(size=3)),
    "marks": lambda: xwcp.check(PUZZLE, attempts=ATTEMPT),
    "explanation": lambda: xwcp.explain(WORDS, effort="quick"),
    "comparison": lambda: xwcp.compare(WORDS, effort="quick", engines="heuristic"),
    "suggestions": lambda: xwcp.fill(GRID, suggest="1A", top=2),
    "solution": lambda: xwcp.Model(["CAT", "COW"], max_side=3).solve(),
    "list": lambda: xwcp.read_list(WORDS),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_document_is_plain_json(name):
    document = RESULTS[name]().to_dict()
    assert document and json.loads(json.dumps(document)) == document


@pytest.mark.parametrize(
    ("kind", "writer"),
    [pytest.param(k, w, id=f"{k}-{w.format}") for w in WRITERS for k in w.kinds],
)
def test_render_gives_the_bytes_that_save_writes(tmp_path, kind, writer):
    result, path = RESULTS[kind](), tmp_path / f"out{writer.endings[0]}"
    assert result.save(path).files == (path,)
    assert result.render(writer.format) == path.read_bytes() != b""


def test_render_takes_the_printing_options_and_names_the_formats():
    puzzle = PUZZLES["crossword"]()
    assert b"COMET" in puzzle.render("TXT") and b"COMET" not in puzzle.render("txt", only="puzzle")
    with pytest.raises(xwcp.InputError, match="Use pdf, svg, png or json"):
        xwcp.maze().render("puz")
    with pytest.raises(xwcp.InputError, match="Only Sudokus and mazes share a page"):
        puzzle.render("pdf", per_page=2)
    with pytest.raises(TypeError, match=r"render\(\) got an unexpected keyword argument 'papr'"):
        puzzle.render("pdf", papr="a4")


@pytest.mark.parametrize("kind", PUZZLES)
def test_any_kind_of_puzzle_loads_again_with_its_versions(tmp_path, kind):
    made = PUZZLES[kind](versions=2, title="Twice")
    made.save(tmp_path / "saved.json")
    data = made.render("json")
    for again in xwcp.load(tmp_path / "saved.json"), xwcp.loads(data), xwcp.loads(data.decode()):
        assert type(again) is type(made)
        assert again.to_dict() == made.to_dict()
        assert again.render("pdf") == made.render("pdf")
    assert [one.title for one in made.relabelled(title="New").versions] == ["New", "New"]


def test_content_is_never_taken_for_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    xwcp.maze(size=3).save("maze.json")
    (tmp_path / "comet").write_text("secret = Hidden\n")
    assert [word.answer for word in xwcp.read_list(xwcp.Content("comet")).words] == ["COMET"]
    assert [word.answer for word in xwcp.read_list(b"comet").words] == ["COMET"]
    for text in ("maze.json", "", "heart"):
        with pytest.raises(xwcp.InputError, match="the input"):
            xwcp.make(WORDS, shape=xwcp.Content(text))
    with pytest.raises(xwcp.InputError, match="not valid JSON"):
        xwcp.loads("{maze.json")
    assert type(xwcp.loads("maze.json")) is xwcp.Crossword  # One row of a pattern.


def test_content_serves_wherever_a_file_is_read():
    words = xwcp.Content("BAT\nORE\nWED\nBOW\nARE\nTED\nÉTÉ\n")
    filled = xwcp.fill(xwcp.Content("B..\n...\n..."), wordlist=words, encoding="utf-16")
    assert filled.report["status"] == "filled"
    with pytest.raises(xwcp.NoPuzzleError):
        xwcp.fill(GRID, wordlist=words, exclude=xwcp.Content("ore"))
    table = xwcp.Content("Schüler,Kind\nLehrer,Frau\n".encode("cp1252"), "upload.csv")
    assert xwcp.read_list(table, encoding="cp1252").words[0].text == "Schüler"
    book = xwcp.book([filled.render("json"), xwcp.Content(WORDS)], lists_as="wordsearch")
    assert [(entry.kind, entry.file) for entry in book.contents] == [
        ("crossword", None),
        ("wordsearch", None),
    ]


def test_a_warning_about_a_blank_grid_does_not_outlive_it():
    blank = xwcp.loads(GRID)
    assert "The puzzle has no answers." in blank.warnings
    assert json.loads(blank.render("json"))["warnings"] == []
    assert xwcp.fill(blank, first=True).warnings == ()


def test_the_first_pdfs_of_a_process_are_the_same_from_four_threads():
    code = """
import sys, threading, xwcp
from concurrent.futures import ThreadPoolExecutor
import xwcp.render.writers.pdf
sys.setswitchinterval(1e-6)
puzzle, gate = xwcp.sudoku(size=4, title="Sudoku שלום ☃ 🙂"), threading.Barrier(4)
with ThreadPoolExecutor(4) as pool:
    files = set(pool.map(lambda _: (gate.wait(), puzzle.render("pdf"))[1], range(4)))
sys.exit(files != {puzzle.render("pdf")})
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_check_report_is_plain_data_with_only_the_checkers_warnings():
    missed = xwcp.sudoku(size=4, difficulty="expert")
    assert missed.warnings and xwcp.check(missed).warnings == ()
    report = xwcp.check(PUZZLES["crossword"](), ["other", "words"])
    assert {type(fault.rule) for fault in report.faults} == {str}
    assert json.loads(json.dumps(dataclasses.asdict(report)))["faults"]


@pytest.mark.parametrize("format", ["puz", "xd", "ipuz", "xword", "json"])
def test_a_book_knows_a_puzzle_by_its_bytes(format):
    book = xwcp.book([PUZZLES["crossword"](title="Known").render(format)])
    assert book.contents[0].title == "Known"
    with pytest.raises(xwcp.InputError, match="`paper` is for saving a puzzle"):
        book.render("pdf", paper="letter")


def test_squares_cleared_in_a_saved_file_are_filled_again():
    document = xwcp.loads("BAT\nORE\nWED\n").to_dict()
    document["grid"][0][0], document["entries"][0]["clue"] = "", "It flies"
    filled = xwcp.fill(xwcp.Content(json.dumps(document)), exclude="bat", first=True)
    assert xwcp.check(filled) and filled.entries[0].answer != "BAT"
    assert "1 across is no longer BAT. Check its clue." in filled.warnings
