import io
import json
from pathlib import Path

import puz
import pytest
from support.samples.filling import answers_in

RING = "C..\n.#.\n...\n"
XWORD = {
    "grid": list("C   .    "),
    "dimensions": [3, 3],
    "across_clues": [
        {"x": 0, "y": 0, "label": 1, "clue": "Pet", "word": "C  ", "squares": [0, 1, 2]},
        {"x": 0, "y": 2, "label": 3, "clue": "Last", "word": "   ", "squares": [6, 7, 8]},
    ],
    "down_clues": [],
    "metadata": {"title": "Ring", "author": "", "copyright": "", "notes": {}},
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ring.txt").write_text(RING)
    Path("words.txt").write_text("cat;60\ncow;50\nten;40\nwin;30\nwon;20\ncab;10\n")


@pytest.fixture
def fill(cli):
    return lambda *flags: cli("fill", "ring.txt", "--wordlist", "words.txt", *flags)


def answers(outcome):
    return set(answers_in(outcome.json["grid"]))


def test_the_grid_its_score_and_its_weakest_entries_are_shown(fill):
    outcome = fill()
    assert outcome.status == 0
    assert "Score 180 for 4 entries, a mean of 45.0.\nProved: no fill scores more." in outcome.out
    assert "WIN (30)" in outcome.out.split("Weakest entries:\n")[1].splitlines()[0]
    assert sorted(path.name for path in Path().iterdir()) == ["ring.txt", "words.txt"]


def test_the_json_report(fill):
    outcome = fill("--json")
    report = outcome.json
    assert (report["status"], report["score"], report["mean_score"]) == ("filled", 180, 45.0)
    assert report["grid"][1][1] is None
    assert answers(outcome) == {word["answer"] for word in report["words"]}


def test_a_grid_may_come_from_standard_input(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(RING.encode())))
    assert cli("fill", "-", "--first", "--json").json["status"] == "filled"


def test_words_can_be_excluded_by_name_or_by_file(fill):
    Path("banned.txt").write_text("Win\n")
    for banned in ("dog,win", "banned.txt"):
        assert answers(fill("--exclude", banned, "--json")) == {"CAT", "COW", "TEN", "WON"}


def test_a_later_list_rescores_an_earlier_one(fill):
    Path("mine.txt").write_text("won;99")
    assert "WON" in answers(fill("--wordlist", "mine.txt", "--json"))


def test_an_unfillable_grid_is_reported_and_nothing_is_written(fill):
    outcome = fill("--min-score", 31, "--json", "-o", "out.json")
    assert (outcome.status, outcome.json["status"], outcome.json["score"]) == (
        1,
        "unfillable",
        None,
    )
    assert "Unfillable (proved)" in outcome.err
    assert not Path("out.json").exists()


def test_a_slot_that_no_word_fits_is_named(fill):
    Path("ring.txt").write_text("C..\n.#.\n.Q.\n")
    assert fill("--json").json["conflict"] == {
        "entries": ["3A"],
        "message": "No word fits 3A (.Q.), which starts at row 2, column 0.",
    }


def test_out_of_time_is_kept_apart_from_unfillable(cli):
    Path("open.txt").write_text(".........\n" * 9)
    outcome = cli("fill", "open.txt", "--time-limit", 0.01, "--json")
    assert (outcome.status, outcome.json["status"]) == (1, "timeout")
    assert "not proved" in outcome.err


@pytest.mark.parametrize("region", ["0,0:0,2", "1a"])
def test_a_region_leaves_the_other_squares_blank(fill, region):
    report = fill("--region", region, "--json", "-o", "part.json").json
    assert report["grid"][1:] == [["", None, ""], ["", "", ""]]
    assert [word["entry"] for word in report["words"]] == ["1A"]
    assert not report["proved_best"]
    assert json.loads(Path("part.json").read_text())["grid"] == report["grid"]


def test_suggestions_leave_out_words_that_strand_another_slot(fill):
    Path("words.txt").write_text("cat;60\ncow;50\nten;40\nwin;30\ncab;90\n")
    assert fill("--suggest", "1A").out == "CAT  60\nCOW  50\n"
    report = fill("--suggest", "1-across", "--top", 1, "--json").json
    assert (report["suggestions"], report["untried"]) == ([{"answer": "CAT", "score": 60}], 1)


def test_xword_scripts_work_and_clues_are_kept(cli):
    Path("in.json").write_text(json.dumps(XWORD))
    for source, kind, target, new_kind in [
        ("in.json", "json", "out.json", "json"),
        ("in.json", "json", "out.puz", "puz"),
    ]:
        flags = ["--input-file", source, "--input-format", kind, "--output-file", target]
        assert (
            cli("fill", "--wordlist", "words.txt", *flags, "--output-format", new_kind).status == 0
        )
    saved = json.loads(Path("out.json").read_text())
    assert " " not in saved["grid"]
    assert [clue["clue"] for clue in saved["across_clues"]] == ["Pet", "Last"]
    across_lite = puz.read("out.puz")
    assert (across_lite.solution, across_lite.title) == ("".join(saved["grid"]), "Ring")
    assert "Pet" in across_lite.clues


def test_a_partly_filled_puz_is_finished(cli, fill):
    assert fill("--region", "1A", "-o", "part.puz").status == 0
    flags = ["--input-file", "part.puz", "--input-format", "puz", "--json"]
    assert answers(cli("fill", "--wordlist", "words.txt", *flags)) == {"CAT", "COW", "TEN", "WIN"}


@pytest.mark.parametrize(
    ("words", "flags", "squares"),
    [
        ("ёжик", [], ["Ё", "Ж", "И", "К"]),
        ("ijsje", ["--language", "nl"], ["IJ", "S", "J", "E"]),
        ("için", ["--language", "tr"], ["İ", "Ç", "İ", "N"]),
        ("café", ["--fold-accents"], ["C", "A", "F", "E"]),
        ("अनुभवी", [], ["अ", "नु", "भ", "वी"]),
        ("שלום", [], ["ש", "ל", "ו", "ם"]),
    ],
)
def test_lists_in_other_languages_go_a_letter_to_a_square(fill, words, flags, squares):
    Path("ring.txt").write_text("....")
    Path("words.txt").write_text(words, "utf-8")
    assert fill(*flags, "--json", "-o", "out.json").json["grid"] == [squares]
    assert json.loads(Path("out.json").read_text("utf-8"))["right_to_left"] == (words == "שלום")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--suggest", "9A"], "no entry 9A. The nearest is 3A"),
        (["--suggest", "A"], "as in 17A"),
        (["--suggest", "1A", "-o", "out.puz"], "writes no file"),
        (["--region", "0,0:3,3"], "rows count from 0 to 2"),
        (["--region", "0,0:0,0"], "has no blank square"),
        (["--region", "north"], "is not a region"),
        (["--exclude", "missing.txt"], "no such file"),
        (["--input-file", "ring.txt"], "Give one grid"),
        (["-o", "words.txt"], "also an input"),
        (["-o", "nowhere/out.puz"], "folder does not exist"),
        (["--wordlist", "-", "--wordlist", "-"], "Only one input"),
    ],
)
def test_bad_options_are_explained(fill, flags, message):
    outcome = fill(*flags)
    assert outcome.status == 2
    assert message in outcome.err


def test_a_blank_square_in_no_entry_is_refused(fill):
    Path("ring.txt").write_text("...#.")
    assert "row 0, column 4 is in no entry" in fill().err
