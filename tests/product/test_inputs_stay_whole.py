"""No command and no result is saved over a file that it was made from."""

import errno
import os
import sys
from pathlib import Path

import pytest
from PIL import Image
from support.commands import FILLED, GRID, WORDS, run_process
from support.samples.pictures import encoded
from support.samples.puzzle_files import XD

import xwcp

QUICK = {"engine": "heuristic", "effort": "quick"}
FILL_LIST = "BAT\nORE\nWED\nBOW\nARE\nTED\n"
FILES = {
    "words.txt": WORDS,
    "grid.txt": GRID,
    "filled.txt": FILLED,
    "mask.txt": "#########\n" * 9,
    "fill.txt": FILL_LIST,
    "xd.txt": XD,
    "barred.txt": "ZOO\n",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)


def from_open_file():
    with Path("words.txt").open() as lines:
        return xwcp.make(lines, **QUICK)


def filled():
    return xwcp.fill("grid.txt", wordlist="fill.txt", exclude=Path("barred.txt"), first=True)


RESULTS = {
    "make": (lambda: xwcp.make("words.txt", **QUICK), "words"),
    "a list read before": (lambda: xwcp.make(xwcp.read_list("words.txt"), **QUICK), "words"),
    "an open file": (from_open_file, "words"),
    "a later version": (lambda: xwcp.wordsearch("words.txt", versions=2).versions[1], "words"),
    "relabelled": (lambda: xwcp.wordsearch("words.txt").relabelled(title="New"), "words"),
    "wordsearch": (lambda: xwcp.wordsearch("words.txt", shape="mask.txt"), "words mask"),
    "with_clues": (lambda: xwcp.load("xd.txt").with_clues("words.txt"), "words"),
    "check": (lambda: xwcp.check("filled.txt", "fill.txt"), "filled fill"),
    "book": (lambda: xwcp.book([xwcp.wordsearch("words.txt"), "xd.txt"]), "words xd"),
}
SLOW_RESULTS = {
    "make in a shape": (lambda: xwcp.make("words.txt", shape="mask.txt", effort="quick"), "mask"),
    "fill": (filled, "fill barred"),
    "suggest": (lambda: xwcp.fill("grid.txt", wordlist="fill.txt", suggest="1A"), "grid fill"),
    "explain": (lambda: xwcp.explain("words.txt", effort="quick"), "words"),
    "compare": (lambda: xwcp.compare("words.txt", effort="quick"), "words"),
    "a model's solution": (
        lambda: xwcp.Model("words.txt", max_side=6).solve(effort="quick").crossword,
        "words",
    ),
}


@pytest.mark.parametrize(
    ("make", "names"),
    [
        *(pytest.param(*case, id=name) for name, case in RESULTS.items()),
        *(pytest.param(*c, id=name, marks=pytest.mark.wide) for name, c in SLOW_RESULTS.items()),
    ],
)
def test_a_result_is_not_saved_over_what_it_was_made_from(make, names):
    result = make()
    format = "json" if "json" in result.formats() else "pdf"
    for name in names.split():
        with pytest.raises(xwcp.InputError, match=f"{name}.txt: this is also an input"):
            result.save(f"{name}.txt", format=format)
    result.save("new", format=format)
    assert {name: Path(name).read_text() for name in FILES} == FILES


def test_an_input_is_known_under_another_name_and_from_another_folder(tmp_path, monkeypatch):
    puzzle = xwcp.wordsearch("words.txt")
    os.link("words.txt", "same.json")
    monkeypatch.chdir(tmp_path.parent)
    with pytest.raises(xwcp.InputError, match="also an input"):
        puzzle.save(tmp_path / "same.json")


def test_a_picture_is_an_input():
    Path("comet.png").write_bytes(encoded(Image.new("RGB", (9, 9))))
    with pytest.raises(xwcp.InputError, match="also an input"):
        xwcp.wordsearch({"comet": "comet.png", "orbit": "A path"}, clues=True).save("comet.png")


@pytest.mark.wide
def test_a_model_is_not_saved_over_its_list():
    with pytest.raises(xwcp.InputError, match="also an input"):
        xwcp.Model("words.txt", max_side=6).save("words.txt")
    with pytest.raises(xwcp.InputError, match="also an input"):
        xwcp.make(xwcp.read_list("words.txt"), export_model="words.txt")


def test_an_edited_puzzle_may_replace_its_file_but_a_sheet_may_not():
    xwcp.make("words.txt", **QUICK).save("p.json")
    xwcp.load("p.json").relabelled(title="New").save("p.json")
    assert xwcp.load("p.json").title == "New"
    with pytest.raises(xwcp.InputError, match="also an input"):
        xwcp.load("filled.txt").save("filled.txt")


@pytest.mark.wide
def test_a_kept_or_filled_puzzle_may_replace_its_file():
    xwcp.make("words.txt", **QUICK).save("p.json")
    xwcp.make(WORDS + "moon = It wanes\n", keep="p.json", effort="quick").save("p.json")
    assert "MOON" in Path("p.json").read_text()
    xwcp.load("grid.txt").save("grid.ipuz")
    xwcp.fill("grid.ipuz", wordlist="fill.txt", first=True).save("grid.ipuz")
    assert all(entry.answer for entry in xwcp.load("grid.ipuz").entries)


@pytest.mark.parametrize(
    "command",
    [
        "make - -o words.txt",
        "explain - -o words.txt",
        "convert - -o filled.txt",
        "fill - -o grid.txt",
        "fill grid.txt -w - -o fill.txt",
        "make words.txt --shape - -o mask.txt",
    ],
)
def test_a_file_on_standard_input_is_an_input(command, cli, monkeypatch):
    name = command.split()[-1]
    with Path(name).open() as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        outcome = cli(*command.split())
    assert (outcome.status, "also an input" in outcome.err) == (2, True)
    assert Path(name).read_text() == FILES[name]


@pytest.mark.wide
def test_a_list_that_came_down_a_pipe_is_known_by_its_content():
    Path("words.json").write_text(WORDS)
    done = run_process(["wordsearch", "-", "-o", "words.json"], input=WORDS.encode())
    assert (done.returncode, Path("words.json").read_text()) == (2, WORDS)


@pytest.mark.wide
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_files_are_written_although_a_stream_is_on_a_full_disk(stream):
    arguments = ["make", "words.txt", "--engine", "heuristic", "-o", "a.json", "-o", "a.xd"]
    with Path("/dev/full").open("wb") as full:
        done = run_process(arguments, **{stream: full})
    assert xwcp.load("a.json").grid == xwcp.load("a.xd").grid
    assert done.returncode == 2
    assert stream == "stderr" or os.strerror(errno.ENOSPC).encode() in done.stderr
