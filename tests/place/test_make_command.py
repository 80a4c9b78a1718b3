"""`xwcp make`, run as a user runs it."""

import json
import os
import signal
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from ortools.sat.python import cp_model
from support.samples.problems import random_words

FRUIT = "BANANA ORANGE CHERRY LEMON APRICOT MANGO PEACH GRAPE"
FARM = "HORSE SHEEP GOAT COW PIG"
KITCHEN = (
    "SPATULA WHISK LADLE COLANDER SAUCEPAN SKILLET GRATER PEELER TOASTER BLENDER KETTLE OVEN "
    "FREEZER APRON TONGS SIEVE TIMER PLATTER TEAPOT NAPKIN"
)
STORED = json.loads((Path(__file__).parent / "stored_grids.json").read_text())


@pytest.fixture
def listed(tmp_path):
    def write(words):
        path = tmp_path / "words.txt"
        lines = (f"{word} = Clue {len(word)}" for word in words.split())
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    return write


@pytest.fixture
def make(cli, listed):
    return lambda words, *flags: cli("make", listed(words), "--effort", "quick", "--json", *flags)


def places(report):
    return {e["answer"]: (e["row"], e["col"], e["direction"]) for e in report["entries"]}


def rows(report):
    return ["".join(square or "." for square in row) for row in report["grid"]]


def test_the_example_has_every_word_and_states_its_bound(cli, tmp_path):
    outcome = cli("make", "--example", "-o", tmp_path / "a.pdf", "-o", tmp_path / "a.json")
    saved = json.loads((tmp_path / "a.json").read_text())
    crossings, bound = saved["score"]["crossings"], saved["bounds"]["crossings"]
    assert outcome.status == 0
    assert saved["score"]["words"] == 15
    assert 19 <= crossings < bound
    assert saved["proved"] == {"words": True, "crossings": False, "area": False}
    assert f"{crossings} crossings; at most {bound} are possible" in outcome.out
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_short_list_is_proved_and_the_stages_say_by_what(make):
    report = make(FRUIT, "--max-side", 13).json
    assert report["score"] == {"words": 8, "crossings": 9, "area": 110}
    assert all(report["proved"].values())
    assert {s["name"]: s["proved"] for s in report["stages"]}["exhaustive"] == ["crossings", "area"]


def test_the_heuristic_claims_no_proof_of_crossings(make):
    assert not make(FRUIT, "--engine", "heuristic").json["proved"]["crossings"]


def test_objectives_order_the_tiers(make):
    plain = make(FRUIT, "--max-side", 13).json["score"]
    compact = make(FRUIT, "--max-side", 13, "--objective", "compact").json["score"]
    assert compact["words"] == plain["words"]
    assert compact["area"] < plain["area"]
    letters = make(FRUIT, "--max-side", 8, "--objective", "letters").json
    assert letters["score"]["letters"] == sum(map(len, places(letters)))
    assert letters["proved"]["letters"]


def test_each_word_left_out_has_its_reason(make):
    outcome = make("MOON NOON ONTO FIZZ JAZZ CRY MONOTONOUS TOOT MOOT", "--max-side", 4)
    reasons = {word["answer"]: word["reason"] for word in outcome.json["unplaced"]}
    assert outcome.status == 0
    assert reasons.pop("CRY") == "no-shared-letter"
    assert reasons.pop("FIZZ") == reasons.pop("JAZZ") == "island"
    assert reasons.pop("MONOTONOUS") == "too-long"
    assert set(reasons.values()) == {"no-room"}


def test_no_room_is_called_certain_only_where_it_is_proved(make):
    assert "for certain" in make(FRUIT, "--max-side", 8).json["unplaced"][0]["advice"]
    assert "may exist" in make(KITCHEN, "--max-side", 10).json["unplaced"][0]["advice"]


@pytest.mark.parametrize("words", ["CAT", "CAT DOG"])
def test_fewer_than_two_crossing_words_is_no_puzzle(make, tmp_path, words):
    outcome = make(words, "-o", tmp_path / "out.pdf")
    assert outcome.status == 1
    assert [word["answer"] for word in outcome.json["unplaced"]] == words.split()
    assert not (tmp_path / "out.pdf").exists()


@pytest.mark.wide
def test_the_side_grows_past_21_only_when_it_must(make):
    assert make(KITCHEN).json["demands"]["width"] == 21
    assert make(KITCHEN + " ANTIDISESTABLISHMENTARIAN").json["demands"]["width"] == 25
    crowded = make(" ".join(random_words(1, 70))).json
    assert not crowded["unplaced"]
    assert 21 < crowded["demands"]["width"] < 30


def test_words_that_fight_over_one_letter_do_not_grow_the_side(make):
    report = make("AXA BXB CXC DXD").json
    assert (report["score"]["words"], report["demands"]["width"]) == (2, 21)


@pytest.mark.parametrize("engine", ["best", "cpsat"])
def test_demands_are_met(make, engine):
    flags = "--engine", engine, "--size", "13x11", "--require", "whisk", "--require", "Freezer"
    report = make(KITCHEN, *flags, "--pin", "oven@1,2,down", "--pin", "TIMER@9,7,across").json
    placed = places(report)
    assert {"WHISK", "FREEZER"} <= placed.keys()
    assert (placed["OVEN"], placed["TIMER"]) == ((1, 2, "down"), (9, 7, "across"))
    assert report["width"] <= 13
    assert report["height"] <= 11


@pytest.mark.wide
@pytest.mark.parametrize("engine", ["best", "cpsat"])
def test_letters_stay_inside_a_mask(make, tmp_path, engine):
    mask = ["#########"] * 3 + ["###......"] * 6
    (tmp_path / "mask.txt").write_text("\n".join(mask))
    report = make(
        KITCHEN, "--engine", engine, "--shape", tmp_path / "mask.txt", "--effort", "normal"
    ).json
    assert report["score"]["words"] >= 4
    assert all(row[3:] == "......" for row in rows(report)[3:])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--pin", "LEMON@0,0,across", "--pin", "PEACH@0,0,down"], "cannot hold both L and P"),
        (["--pin", "LEMON@0,5,across"], "does not lie inside the 7x7 box"),
        (["--require-all"], "These demands clash: --require"),
    ],
)
def test_an_impossible_request_names_the_demands_that_clash(make, flags, message):
    outcome = make(FRUIT, "--max-side", 7, *flags)
    assert outcome.status == 1
    assert message in outcome.err
    assert message in outcome.json["error"]


def test_a_clash_leaves_out_the_demands_that_play_no_part(make):
    error = make("AXA BXB CXC AQ", "--require", "AQ", "--require", "BXB", "--require", "CXC").err
    assert "clash: --require AQ" not in error
    assert "--require CXC" in error


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--require", "KIWI"], "'KIWI' is not one of its words"),
        (["--pin", "LEMON@1"], "WORD@ROW,COL"),
        (["--size", "9by9"], "such as 15x12"),
        (["--size", "9x9", "--max-side", "9"], "only one"),
        (["--max-side", "256"], "limit of 255"),
        (["--engine", "heuristic", "--shape", "heart"], "cannot do --shape"),
        (["--shape", "hart"], "heart, diamond and ring"),
        (["--solution-word", "QUIZ"], "too few of Q, U and Z"),
        (["--time-limit", "0"], "more than 0 seconds"),
        (["--example"], "Give one word list"),
    ],
)
def test_bad_options_are_refused_with_the_mend(make, flags, message):
    outcome = make(FRUIT, *flags)
    assert (outcome.status, message in outcome.err) == (2, True)


@pytest.mark.wide
@pytest.mark.parametrize("engine", ["best", "cpsat"])
def test_keep_holds_the_old_grid(make, tmp_path, engine):
    old = make(
        KITCHEN, "--title", "Pots", "--engine", "heuristic", "-o", tmp_path / "old.json"
    ).json
    flags = "--keep", tmp_path / "old.json", "--engine", engine, "--seed", 5
    same = make(KITCHEN, *flags).json
    assert (same["grid"], same["title"]) == (old["grid"], "Pots")
    new = places(make(KITCHEN + " STOVE", *flags).json)
    slides = {
        (new[w][0] - r, new[w][1] - c, new[w][2] == way) for w, (r, c, way) in places(old).items()
    }
    assert "STOVE" in new
    assert len(slides) == 1


def test_keep_moves_nothing_for_a_word_that_was_left_out_before(make, tmp_path):
    old = make(KITCHEN, "--max-side", 12, "--engine", "heuristic", "-o", tmp_path / "old.json").json
    new = make(KITCHEN, "--max-side", 12, "--keep", tmp_path / "old.json").json
    assert places(old).keys() <= places(new).keys()
    assert not new["warnings"]
    assert not new["proved"]["words"]


def test_keep_names_the_words_that_had_to_move(make, tmp_path):
    make("ABC CDE EFG", "-o", tmp_path / "old.json")
    report = make("ABC EFG AXE", "--keep", tmp_path / "old.json").json
    assert report["score"]["words"] == 3
    assert report["warnings"][0].startswith("1 word of the old grid moved")


def crossings_of(report):
    squares = {}
    for entry in report["entries"]:
        for offset in range(entry["length"]):
            down = entry["direction"] == "down"
            cell = entry["row"] + offset * down, entry["col"] + offset * (not down)
            squares.setdefault(cell, set()).add((entry["answer"], offset))
    return {frozenset(pair) for pair in squares.values() if len(pair) == 2}


def test_versions_hold_every_word_and_share_few_crossings(make):
    versions = make(KITCHEN, "--versions", 4).json["versions"]
    assert [version["score"]["words"] for version in versions] == [20] * 4
    for one, other in combinations(map(crossings_of, versions), 2):
        assert 2 * len(one & other) <= min(len(one), len(other))


def test_versions_say_when_the_list_allows_too_few(make):
    report = make("CAT COW", "--versions", 3).json
    assert len(report["versions"]) == 3
    assert "Only 1 different layout" in report["warnings"][0]


def test_the_solution_word_is_spelt_and_no_hint_gives_it_away(make):
    report = make(KITCHEN, "--solution-word", "tea part", "--hints", 6).json
    cells = report["solution_word"]["cells"]
    assert "".join(report["grid"][row][col] for row, col in cells) == "TEAPART"
    assert len({*map(tuple, cells), *map(tuple, report["given"])}) == 7 + 6


def test_another_program_can_solve_the_exported_model(make, tmp_path):
    report = make("CAT COW TEN WIN", "--max-side", 4, "--export-model", tmp_path / "m.pbtxt").json
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    assert model.proto.parse_text_format((tmp_path / "m.pbtxt").read_text())
    solver.parameters.catch_sigint_signal = False
    assert solver.solve(model) == cp_model.OPTIMAL
    values = dict(
        zip((v.name for v in model.proto.variables), solver.response_proto.solution, strict=True)
    )
    assert values["area"] == report["score"]["area"] == 9


def test_a_time_limit_is_reported_only_if_it_cut_the_run(make):
    assert (
        make(KITCHEN, "--effort", "thorough", "--time-limit", 0.5).json["stopped"] == "time-limit"
    )
    assert make(FRUIT, "--time-limit", 600).json == make(FRUIT).json


@pytest.mark.parametrize("flags", STORED)
def test_portable_searches_give_the_stored_grids(make, flags):
    assert rows(make(KITCHEN, *flags.split()).json) == STORED[flags]


@pytest.mark.wide
@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs control of the cores")
def test_one_core_gives_the_same_pdf_as_two(cli, listed, tmp_path):
    cli("make", listed(KITCHEN), "-o", tmp_path / "two.pdf")
    core = min(os.sched_getaffinity(0))
    command = [sys.executable, "-m", "xwcp", "make", listed(KITCHEN), "-o", tmp_path / "one.pdf"]
    subprocess.run(command, check=True, preexec_fn=lambda: os.sched_setaffinity(0, {core}))
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()


@pytest.mark.wide
@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.parametrize(("engine", "progress"), [("best", "Annealing"), ("cpsat", "CP-SAT")])
def test_ctrl_c_saves_the_best_layout_so_far(cli, listed, tmp_path, engine, progress):
    command = [sys.executable, "-m", "xwcp", "make", listed(KITCHEN), "--effort", "thorough"]
    command += ["--engine", engine, "-o", tmp_path / "out.json"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as run:
        next(line for line in run.stderr if line.startswith(progress))
        run.send_signal(signal.SIGINT)
        assert "Interrupted" in run.communicate()[0]
    assert run.returncode == 130
    assert cli("check", tmp_path / "out.json").status == 0


@pytest.mark.wide
@pytest.mark.parametrize("gone", FARM.split())
def test_keep_joins_the_rest_when_any_word_is_removed(make, tmp_path, gone):
    make(FARM, "-o", tmp_path / "old.json")
    rest = FARM.replace(gone, "")
    outcome = make(rest, "--keep", tmp_path / "old.json")
    assert outcome.status == 0
    assert outcome.json["score"]["words"] == make(rest).json["score"]["words"]


def test_keep_uses_words_that_were_left_out_if_nothing_else_crosses(make, tmp_path):
    make("CAT TAR DOG GOD", "-o", tmp_path / "old.json")
    assert places(make("CAT DOG GOD", "--keep", tmp_path / "old.json").json).keys() == {
        "DOG",
        "GOD",
    }


def test_keep_credits_no_stage_with_a_proof_that_the_report_denies(make, tmp_path):
    make(FARM, "--max-side", 40, "--pin", "HORSE@28,28,across", "-o", tmp_path / "far.json")
    flags = "--keep", tmp_path / "far.json", "--engine", "cpsat", "--effort", "normal"
    report = make(FARM, "--max-side", 7, *flags).json
    assert all(report["proved"][tier] for stage in report["stages"] for tier in stage["proved"])


def test_a_proof_under_demands_says_so(cli, listed):
    out = cli("make", listed(FARM), "--max-side", 9, "--pin", "PIG@0,0,across").out
    assert "and under your demands" in out
    assert "that meets your demands" in " ".join(out.split())


def test_a_required_loner_is_blamed_on_its_letters(make):
    assert "ZZZ must be placed, but shares no letter" in make("CAT TAR ZZZ", "--require", "zzz").err
