"""What we write comes back whole or with a warning, and other people's readers accept it."""

import html
import json
import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import ipuz
import puz
import pypuz
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.data import INPUTS
from support.samples.drawn import (
    SKY,
    drawn,
    from_grid,
    made,
    with_entry,
    with_everything,
    with_square,
)
from xdformat.xdfile import xdfile

from xwcp import Crossword
from xwcp.core.errors import CheckError, InputError
from xwcp.core.grid import white_cells
from xwcp.formats.loader import load_puzzle
from xwcp.puzzles.puzzle import bundled

EXTENSIONS = ["ipuz", "puz", "xd", "xword.json"]
CLUE = 'Is 1 < 2 & <b>"so"</b>? ~ Say: why (1969)'
BLOCK_GRIDS = {
    "plain": with_entry(
        drawn(SKY, blocks=True, title="Sky", author="Zoë", note="A\nB"), 0, clue=CLUE
    ),
    "phrase": with_entry(drawn(SKY, blocks=True), 0, enumeration="2-3"),
    "clue like a length": with_entry(drawn(SKY, blocks=True), 0, clue="Count to (5)"),
    "Latin-1": drawn("É T É\nS . Ñ", blocks=True),
    "Greek": with_entry(drawn("Ν Α Ι\nΑ . Σ", blocks=True, title="Ελλάδα"), 0, clue="Όχι 🔥"),
    "Hebrew": drawn("ש ל ג\nם . ן", blocks=True, right_to_left=True),
    "clusters": drawn("मि त्र\nIJ .", blocks=True),
    "digits and signs": drawn("0 1 -\n$ . @", blocks=True),
    "no answers": drawn("? ? ?\n? ? ?", blocks=True),
    "half filled": drawn("A ? ?\n? B ?", blocks=True),
    "one row": drawn("G O", blocks=True),
}


@pytest.fixture
def written(tmp_path):
    def write(puzzle, extension):
        path = tmp_path / f"puzzle.{extension}"
        puzzle.save(path)
        return path

    return write


def answers(puzzle):
    return {(entry.number, entry.direction[0].upper()): entry.answer for entry in puzzle.entries}


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize("puzzle", BLOCK_GRIDS.values(), ids=BLOCK_GRIDS)
def test_a_round_trip_loses_nothing(puzzle, extension, tmp_path):
    path = tmp_path / f"puzzle.{extension}"
    assert puzzle.save(path) == []
    assert load_puzzle(path) == puzzle


@settings(max_examples=40)
@given(st.data(), st.sampled_from(["ipuz", "puz", "xd"]))
def test_any_squares_and_marks_come_back(tmp_path_factory, data, extension):
    square = st.sampled_from([None, "", "A", "Z", "É", "Ж", "ẞ", "IJ", "0", "7", "#", ".", "雨"])
    rows = data.draw(st.lists(st.tuples(square, square, square), max_size=4))
    grid = (("A", "B", None), *rows)
    white = st.frozensets(st.sampled_from(list(white_cells(grid))))
    shown = frozenset((row, col) for row, col in data.draw(white) if grid[row][col])
    puzzle = from_grid(grid, blocks=True, circles=data.draw(white), given=shown)
    path = tmp_path_factory.getbasetemp() / f"any.{extension}"
    assert puzzle.save(path) == []
    assert load_puzzle(path) == puzzle


@pytest.mark.parametrize(
    ("extension", "lost"),
    [
        ("ipuz", {"left out"}),
        ("xd", {"left out", "solution word"}),
        ("puz", {"left out", "solution word", "outline", "language"}),
        ("xword.json", {"left out", "solution word", "outline", "language", "circles", "given"}),
    ],
)
def test_the_warning_names_exactly_what_was_lost(extension, lost, tmp_path):
    (warning,) = with_everything().save(tmp_path / f"puzzle.{extension}")
    parts = [
        "left out",
        "solution word",
        "outline",
        "language",
        "circles",
        "given",
        "clue",
        "title",
    ]
    assert {part for part in parts if part in warning.split(": ", 1)[1]} == lost


def test_only_a_typed_spelling_that_the_squares_do_not_show_is_a_loss(tmp_path):
    turkish = with_entry(drawn("İ Ş", language="tr"), 0, text="iş")
    assert turkish.save(tmp_path / "p.xd") == []
    (warning,) = with_entry(drawn("N E"), 0, text="né").save(tmp_path / "p.xd")
    assert "typed spelling" in warning


def test_an_ipuz_gives_no_answer_with_a_clue_and_has_its_note_on_top(written):
    puzzle = with_entry(drawn(SKY, note="Read this"), 0, clue="It falls (really)")
    puzzle = with_entry(puzzle, 0, text=puzzle.entries[0].answer.lower())
    path = written(puzzle, "ipuz")
    document = json.loads(path.read_bytes())
    assert puzzle.entries[0].answer not in json.dumps(document["clues"]).upper()
    assert document["intro"] == document["notes"] == load_puzzle(path).note == "Read this"
    assert load_puzzle(path).entries == puzzle.entries


@pytest.mark.parametrize(
    ("clue", "shown"),
    [
        ("It’s “so” – €5…", "It’s “so” – €5…"),
        ("Cafe\u0301 non\u2011stop\u202f!", "Café non-stop !"),
        ("One\n2 Two", "One 2 Two"),
    ],
)
def test_typographic_signs_leave_a_puz_in_the_version_that_all_programs_read(clue, shown, written):
    path = written(with_entry(drawn("Œ U F\nŠ . É", blocks=True), 0, clue=clue), "puz")
    assert puz.read(path).version == b"1.3"
    assert shown.encode("cp1252") + b"\0" in path.read_bytes()
    first = load_puzzle(path).entries[0]
    assert (first.answer, first.clue) == ("ŒUF", shown)


def test_the_sign_that_needs_version_2_is_named():
    (warning,) = with_entry(drawn(SKY, blocks=True), 0, clue="It’s → so").render("puz").warnings
    assert warning.startswith("'→' made this a .puz of version 2.0")


@pytest.mark.parametrize("puzzle", [*BLOCK_GRIDS.values(), with_everything()])
def test_the_ipuz_validator_accepts_it(puzzle, written):
    document = ipuz.read(written(puzzle, "ipuz").read_text("utf-8"))
    assert document["dimensions"] == {"width": puzzle.width, "height": puzzle.height}


@pytest.mark.parametrize(
    "puzzle", [BLOCK_GRIDS["plain"], BLOCK_GRIDS["clusters"], with_everything()]
)
def test_pypuz_reads_our_ipuz(puzzle, written):
    theirs = pypuz.Puzzle().fromIPuz(str(written(puzzle, "ipuz")))
    found = {
        (theirs.grid.getWord(clue.cells), html.unescape(clue.clue))
        for group in theirs.clues
        for clue in group["clues"]
    }
    assert found == {(entry.answer, entry.clue) for entry in puzzle.entries}


@pytest.mark.parametrize(
    "puzzle",
    [BLOCK_GRIDS[name] for name in ("plain", "Greek", "clusters")] + [made(), with_everything()],
)
def test_xdformat_reads_our_xd(puzzle, written):
    theirs = xdfile(written(puzzle, "xd").read_text("utf-8"))
    assert {(n, way): answer for way, n, answer in theirs.iteranswers()} == answers(puzzle)
    assert theirs.get_clue("A1").startswith(puzzle.entries[0].clue)


@pytest.mark.parametrize(("name", "version"), [("plain", b"1.3"), ("Greek", b"2.0")])
def test_a_puz_has_right_checksums_and_the_oldest_version_that_fits(name, version, written):
    theirs = puz.read(written(BLOCK_GRIDS[name], "puz"))
    assert theirs.version == version
    assert theirs.clues == [entry.clue for entry in BLOCK_GRIDS[name].entries]


@pytest.mark.parametrize("name", ["plain", "Latin-1"])
def test_a_reader_that_shares_nothing_with_puzpy_reads_our_puz(name, written):
    """Set NODE_PATH to the node_modules of `npm install @xwordly/xword-parser@1.0.5`."""
    reader = Path(os.environ.get("NODE_PATH", ""), "@xwordly/xword-parser/dist/index.mjs")
    if not (shutil.which("node") and reader.is_file()):
        pytest.skip("NODE_PATH does not hold @xwordly/xword-parser")
    puzzle = BLOCK_GRIDS[name]
    script = (
        f"import {{parse}} from '{reader.resolve().as_uri()}'; import fs from 'fs';"
        "console.log(JSON.stringify(parse(fs.readFileSync(process.argv[1]))))"
    )
    command = ["node", "--input-type=module", "-e", script, written(puzzle, "puz")]
    theirs = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    rows = [tuple(cell.get("solution") for cell in row) for row in theirs["grid"]["cells"]]
    assert tuple(rows) == puzzle.grid
    assert theirs["clues"]["across"][0]["text"] == puzzle.entries[0].clue


def test_xword_has_the_fields_of_its_example(written):
    example = INPUTS / "xword-grid.json"
    ours = written(load_puzzle(example), "xword.json")
    assert json.loads(ours.read_bytes()) == json.loads(example.read_bytes())


def test_versions_go_to_numbered_files_where_a_format_holds_one(tmp_path):
    bundled([made()] * 9 + [drawn("G O")]).save(tmp_path / "v.XWORD.json")
    assert len(list(tmp_path.iterdir())) == 10
    assert load_puzzle(tmp_path / "v-01.XWORD.json").width == 7
    assert load_puzzle(tmp_path / "v-10.XWORD.json").width == 2
    with pytest.raises(InputError, match="also an input"):
        Crossword.check_save(
            tmp_path / "v.XWORD.json", versions=10, inputs=[tmp_path / "v-03.XWORD.json"]
        )


@pytest.mark.parametrize("name", ["puzzle.odt", "puzzle", "puzzle.jpz"])
def test_an_unknown_extension_is_refused_with_the_known_ones(name, tmp_path):
    with pytest.raises(InputError, match=r"End it in \.pdf"):
        Crossword.check_save(tmp_path / name)


def test_a_failure_leaves_the_old_file(tmp_path):
    path = tmp_path / "puzzle.puz"
    path.write_text("old")
    with pytest.raises(CheckError):
        with_square(made(), 0, 0, "X").save(path)
    han = from_grid(tuple(tuple(chr(0x4E00 + 17 * r + c) for c in range(17)) for r in range(17)))
    with pytest.raises(InputError, match=r"puzzle\.puz: .*255 different letters.*\.ipuz"):
        replace(han, blocks=True).save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
