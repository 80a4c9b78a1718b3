"""Marking attempts. saved/attempt-1.txt is as the page wrote it, and must keep opening."""

import csv
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.samples.drawn import drawn
from support.web.solving import PUZZLE

import xwcp
from xwcp.puzzles.puzzle import bundled

SAVED = Path(__file__).parent / "saved" / "attempt-1.txt"
TEXT = SAVED.read_text("utf-8-sig")


def marked(data, puzzle=PUZZLE):
    return xwcp.check(puzzle, attempts=xwcp.Content(data, "a.txt"))


def named(name):
    return TEXT.replace("Zoë", name)


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


@pytest.fixture
def puzzle(tmp_path):
    PUZZLE.save(tmp_path / "puzzle.json")
    return tmp_path / "puzzle.json"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


def test_the_stored_attempt_is_marked():
    marks = xwcp.check(PUZZLE, attempts=SAVED)
    (mark,) = marks.attempts
    assert (mark.name, mark.score, mark.out_of, mark.percent) == ("Zoë", 1, 4, 25)
    assert [(word.number, word.written, word.verdict) for word in mark.words] == [
        (1, "COMET", "right"),
        (4, "ORDER", "revealed"),
        (2, "MOOD", "wrong"),
        (3, "T_D_", "unfinished"),
    ]
    assert marks.warnings == ("1 attempt came from a page that could check and reveal.",)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n\r\n").encode("utf-16"),
        TEXT.replace(" ", "\N{NBSP}").replace("ë", "e\u0308"),
        "Here it is: " + TEXT + "\nName: somebody else\nThanks",
        "".join(f"> {line}\n" for line in TEXT.splitlines()),
    ],
    ids=["word-processor", "web-mail", "message", "reply"],
)
def test_a_pasted_attempt_is_the_same_attempt(data):
    assert marked(data).attempts == marked(TEXT).attempts


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (TEXT.replace("attempt 1", "attempt 2"), "line 1: the attempt is in format 2"),
        (TEXT.replace("layout:", "plan:"), "has no line that gives its layout"),
        (TEXT.replace(PUZZLE.fingerprint, "ABC123"), "of Zoë is at another puzzle: “Crossword”"),
        (TEXT[: TEXT.index("3 down")], "lacks 3 down. It was cut short"),
        (TEXT.replace("M O O D", "M O O"), "line 10: the attempt of Zoë has 3 squares in 2 down"),
        (TEXT + "2 down: M O O N", "line 12: the attempt of Zoë has 2 down twice"),
        (TEXT + "9 down: A", "has 9 down, which the puzzle has not"),
        (TEXT.encode("cp1252"), "line 2: the text is not Unicode"),
    ],
    ids=lambda value: value[:20] if len(value) < 70 else "",
)
def test_a_damaged_attempt_is_named_and_not_marked(data, reason):
    marks = marked(data)
    assert (bool(marks), marks.attempts, marks.unmarked[0].file) == (False, (), "a.txt")
    assert reason in marks.unmarked[0].reason


@settings(max_examples=40)
@given(st.integers(16, len(TEXT)), st.integers(0, 9), st.text("\n\0 :_(1Aé\u2028", max_size=3))
def test_any_edit_gives_a_mark_or_a_reason(at, cut, new):
    marks = marked(TEXT[:at] + new + TEXT[at + cut :])
    assert len(marks.attempts) + len(marks.unmarked) == 1


def test_a_folder_is_marked_into_a_table_in_which_names_stay_text(cli, puzzle, folder):
    (folder / "one").mkdir()
    (folder / "one" / "a.txt").write_text(named("=1+1"), "utf-8")
    (folder / "pasted.txt").write_text(named("007") + named("Zoë") + named("zoë"), "utf-8")
    (folder / "short.txt").write_text(TEXT[:-20], "utf-8")
    (folder / "printed.pdf").write_bytes(b"%PDF-\xff")
    (folder / ".DS_Store").write_bytes(b"")
    for _ in range(2):  # The second run finds the first one's table in the folder.
        result = cli("check", puzzle, folder, "-o", folder / "marks.csv")
        rows = rows_of(folder / "marks.csv")
        assert [row["name"] for row in rows] == ["'007", "'=1+1", "Zoë", "zoë", ""]
    assert [rows[0][key] for key in ("score", "out of", "notes")] == ["1", "4", "MOOD for MOON"]
    assert rows[-1]["file"].endswith("short.txt") and rows[-1]["notes"].startswith("Not marked")
    assert result.status == 1
    assert "4 attempts marked. The mean is 25%." in result.out
    assert "printed.pdf" in result.err and "Zoë has 2 attempts" in result.err
    assert "DS_Store" not in result.err


def test_a_forms_table_of_responses():
    csv.writer(table := io.StringIO()).writerows(
        [
            ["Time", "Attempt", "Class"],
            ["9:00", named('A "B", C').strip(), "7"],
            ["9:05", TEXT, "8"],
        ]
    )
    marks = xwcp.check(PUZZLE, attempts=xwcp.Content(table.getvalue(), "form.csv"))
    assert [(mark.name, mark.score) for mark in marks.attempts] == [('A "B", C', 1), ("Zoë", 1)]


def test_a_zip_of_attempts_at_several_versions(cli, tmp_path):
    other = drawn("A B")
    bundled([other, PUZZLE]).save(tmp_path / "both.json")
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("Zoë/a.txt", TEXT)
        archive.writestr("b.txt", f"xwcp attempt 1\nlayout: {other.fingerprint}\n1 across: A B")
        archive.writestr("__MACOSX/._b.txt", "")
    result = cli("check", tmp_path / "both.json", tmp_path / "class.zip", "--json")
    found = [(one["name"], one["version"], one["percent"]) for one in result.json["attempts"]]
    assert (result.status, found) == (0, [("Zoë", 2, 25), ("", 1, 100)])
    assert result.json["warnings"][0].startswith("No name was typed in")


def test_mistakes_in_the_command_are_explained(cli, puzzle, folder, tmp_path):
    (attempt := tmp_path / "a.txt").write_text(TEXT, "utf-8")
    (tmp_path / "bad.zip").write_bytes(b"PK")
    drawn("? ?").save(tmp_path / "blank.json")
    for arguments, message in [
        ((folder, puzzle), "Name the puzzle's file, then any attempts"),
        ((attempt,), "this is an attempt. Name the puzzle's file"),
        ((puzzle, folder), "no attempt was found"),
        ((puzzle, tmp_path / "none"), "there is no such file"),
        ((puzzle, tmp_path / "bad.zip"), "damaged"),
        ((tmp_path / "page.html", attempt), "Give the puzzle saved as .json"),
        ((tmp_path / "blank.json", attempt), "no answers to mark against"),
        ((puzzle, attempt, "--style", "british"), "--style is for checking the puzzle itself"),
        ((puzzle, attempt, "-o", attempt), "also an input"),
        ((puzzle, attempt, "-o", puzzle), "also an input"),
        ((puzzle, "-o", puzzle), "also an input"),
    ]:
        result = cli("check", *arguments)
        assert (result.status, message in result.err) == (2, True), result.err
    assert attempt.read_text("utf-8") == TEXT


def test_a_name_commands_neither_a_terminal_nor_a_browser():
    marks = marked(named("\x1b[2J<script>"))
    assert "\x1b" not in marks.to_text() and b"<script>" not in marks.render("html")
