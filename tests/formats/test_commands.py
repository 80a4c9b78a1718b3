"""`xwcp check` and `xwcp convert`, as a user runs them."""

import io
import json
import sys

import pytest
from support.samples.puzzle_files import XD

from xwcp.formats.loader import load_puzzle


@pytest.fixture
def puzzle(tmp_path):
    path = tmp_path / "small.xd"
    path.write_text(XD)
    return path


def test_check_passes_a_sound_file(cli, puzzle):
    assert "no faults. 3x3, 4 words, 4 crossings" in cli("check", puzzle).out
    report = cli("check", puzzle, "--json").json
    assert (report["valid"], report["faults"], report["entries"][0]["answer"]) == (True, [], "CAT")


def test_check_gives_each_faults_rule_and_squares(cli, puzzle):
    puzzle.write_text(XD.replace("~ CAT", "~ CUT"))
    result = cli("check", puzzle, "--json")
    assert result.status == 1
    assert [(f["rule"], f["cells"]) for f in result.json["faults"]] == [("letter", [[0, 1]])]


def test_check_judges_a_pattern_from_standard_input_by_a_style(cli, monkeypatch):
    def check(style):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"...\n.#.\n...\n")))
        return cli("check", "-", "--style", style)

    assert check("british").status == 0
    american = check("american")
    assert (american.status, "run-of-one" in american.out) == (1, True)


def test_control_characters_do_not_reach_the_terminal(cli, puzzle):
    puzzle.write_text(XD.replace("Pet", "\x1b[2JPet").replace("\nCAT", "\nC\x1bT"))
    for command in ("check", "convert"):
        result = cli(command, puzzle)
        assert result.out
        assert "\x1b" not in result.out + result.err


def test_convert_writes_every_printed_form(cli, puzzle, tmp_path):
    starts = {"pdf": b"%PDF", "png": b"\x89PNG", "svg": b"<", "html": b"<!DOCTYPE", "txt": b"Small"}
    outputs = [part for kind in starts for part in ("-o", tmp_path / f"out.{kind}")]
    assert cli("convert", puzzle, *outputs).status == 0
    for kind, start in starts.items():
        assert (tmp_path / f"out.{kind}").read_bytes().startswith(start)


def test_convert_takes_heading_and_sheet_flags(cli, puzzle, tmp_path):
    flags = "--title", "Neu", "--language", "de", "--only", "puzzle", "--lengths", "none"
    cli("convert", puzzle, "-o", tmp_path / "out.txt", "-o", tmp_path / "out.json", *flags)
    text = (tmp_path / "out.txt").read_text("utf-8")
    assert [part in text for part in ("Neu", "Senkrecht", "CAT", "(3)")] == [
        True,
        True,
        False,
        False,
    ]
    assert load_puzzle(tmp_path / "out.json").title == "Neu"


def test_format_outranks_the_extension_and_losses_are_reported(cli, puzzle, tmp_path):
    result = cli("convert", puzzle, "-o", tmp_path / "grid.txt", "--format", "pattern", "--json")
    assert (tmp_path / "grid.txt").read_text() == "CAT\nO#O\nWEE\n"
    assert "the title or the clues" in result.json["warnings"][0]


def test_nothing_is_written_if_any_output_is_refused(cli, puzzle, tmp_path):
    for bad in (puzzle, tmp_path / "out.odt", tmp_path / "absent" / "out.pdf"):
        assert cli("convert", puzzle, "-o", tmp_path / "out.json", "-o", bad).status == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == [XD]


def test_a_saved_sudoku_is_checked_and_printed_again(cli, tmp_path):
    saved = tmp_path / "sudoku.json"
    cli("sudoku", "--difficulty", "easy", "-o", saved)
    assert "no faults" in cli("check", saved).out
    assert cli("convert", saved, "--title", "Monday", "-o", tmp_path / "out.svg").status == 0
    assert "Monday" in (tmp_path / "out.svg").read_text("utf-8")

    document = json.loads(saved.read_bytes())
    saved.write_text(json.dumps({**document, "solution": "1" * 81}))
    assert cli("check", saved).status == cli("convert", saved, "--json").status == 1
