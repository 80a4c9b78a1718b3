"""Shared roots, obscure words, and what a list says of its words besides their scores."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from support.samples.filling import AMERICAN, BRITISH, answers_in, fill, task_of

import xwcp
from xwcp.core.control import RunControl
from xwcp.filler.pipeline import fill_grid
from xwcp.filler.words.english import OBSCURE_BELOW
from xwcp.filler.words.english_roots import root_finder
from xwcp.filler.words.kinship import Kinship, kinship_for, related_pairs
from xwcp.filler.words.lexicon import lexicon_of

TWO_ROWS = "...#\n####\n....\n"


def are_related(kinship, one, other):
    """By the checker's way and by the search's, which must agree."""
    by_name = bool(kinship.roots(one) & kinship.roots(other))
    by_number = lexicon_of({one: 1}, kinship=kinship).without_relatives([other]).find(one) is None
    assert by_name == by_number
    return by_name


@pytest.mark.parametrize(
    "family",
    [
        "OPEN OPENS REOPEN OPENLY",
        "SON SONS STEPSON",
        "LESS LESSER LEAST",
        "ATE EATS EATEN EATERY",
        "STATE STATELIEST STATEMENT",
        "WOMAN WOMEN",
        "COLOUR COLORFUL",
        "DECIDE DECISION INDECISIVE",
        "ICE ICY ICECREAM",
        "SUNSET SUNNY SUNSNOTOUT",
        "ZORBLAT ZORBLATS",
    ],
)
def test_english_families(family):
    for one, other in combinations(family.split(), 2):
        assert are_related(Kinship.ENGLISH, one, other), (one, other)


@pytest.mark.parametrize(
    "pair",
    [
        "CORN CORNER",
        "MOTH MOTHER",
        "EAR EARLY",
        "SEE SEED",
        "PET CARPET",
        "HOPED HOP",
        "SETUP GAVEUP",
    ],
)
def test_words_that_only_look_related_are_not(pair):
    assert not are_related(Kinship.ENGLISH, *pair.split())


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("GATO", "GATOS", True),
        ("ARBEITEN", "GEARBEITET", True),
        ("КНИГА", "КНИГИ", True),
        (("IJ", "Z", "E", "R"), ("IJ", "Z", "E", "R", "S"), True),
        ("LENTAMENTE", "CLARAMENTE", True),
        ("ZEITUNGEN", "ÜBUNGEN", False),
        ("EHE", "EHEN", True),
        ("SOL", "SOLO", False),
        ("CASA", "CASO", False),
    ],
)
def test_other_languages_go_by_runs_of_letters(one, other, expected):
    assert are_related(Kinship.LETTERS, one, other) == expected


def test_a_list_with_no_language_is_judged_by_its_words():
    assert kinship_for(None, ["HOUSE", "HORSE", "XYZZY"]) is Kinship.ENGLISH
    assert kinship_for(None, ["PERRO", "CABALLO", "PIANO"]) is Kinship.LETTERS
    assert kinship_for("en-GB", ["PERRO"]) is Kinship.ENGLISH
    assert kinship_for("fr", ["TABLE"]) is Kinship.LETTERS


@pytest.mark.wide
def test_the_two_ways_to_find_english_roots_agree():
    one, many = root_finder(), root_finder(10**6)
    for answer in ["ATE", "AA", "ZYZZYVAS", "ICECREAM", "ATEITALL", "GOTOTHEDOGS", "QQQS", "ÉTÉ"]:
        assert one.roots(answer) == many.roots(answer)


def test_the_users_own_words_may_be_related_to_each_other_but_not_to_the_rest():
    task = task_of("...## ##### ....# ##### .....", {"EATEN": 9, "HORSE": 1}, Kinship.ENGLISH)
    task = replace(task, lexicon=task.lexicon.plus({"EAT": 5, "EATS": 5}))
    result = fill_grid(task, RunControl())
    assert (answers_in(result.puzzle.grid), result.warnings) == (["EAT", "EATS", "HORSE"], ())


def test_a_forced_pair_does_not_let_in_others():
    scores = {"EAT": 9, "EATS": 9, "OPENS": 9, "OPENED": 9, "CLOSED": 1}
    grid = "...### ###### ....## ###### .....# ###### ......"
    result = fill(grid, scores, Kinship.ENGLISH)
    assert answers_in(result.puzzle.grid) == ["EAT", "EATS", "OPENS", "CLOSED"]
    assert result.shared_roots == (("1A", "2A"),)
    assert not result.proved_best


def test_a_start_is_kept_as_the_first_fill():
    start = {(0, col): letter for col, letter in enumerate("EMU")}
    result = fill("...", {"CAT": 90, "EMU": 1}, first=True, start=start)
    assert answers_in(result.puzzle.grid) == ["EMU"]


def test_an_obscure_word_gives_way_even_where_it_would_raise_the_score():
    scores = {"AB": 40, "BC": 90, "DE": 50, "EF": 50}
    result = fill(".. #.", scores, obscure={"AB"}, first=True)
    assert (result.score, result.obscure) == (100, ())
    assert "Obscure or unpleasant: 1A AB." in str(fill("A. #.", scores, obscure={"AB"}))


class TestCommand:
    @pytest.fixture(autouse=True)
    def run(self, cli, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)

        def run(grid, words, *flags):
            Path("grid.txt").write_text(grid)
            Path("words.txt").write_text(words)
            return cli("fill", "grid.txt", "-w", "words.txt", *flags)

        self.run = run

    def answers(self, *arguments):
        return answers_in(self.run(*arguments, "--json").json["grid"])

    def test_relatives_are_kept_apart_unless_the_flag_allows_them(self):
        words = "ate;90\neats;80\ndogs;10"
        assert self.answers(TWO_ROWS, words, "--first") == ["ATE", "DOGS"]
        assert self.answers("EAT#\n####\n....\n", words) == ["EAT", "DOGS"]
        assert self.answers(TWO_ROWS, words, "--shared-roots") == ["ATE", "EATS"]
        report = self.run(TWO_ROWS, words, "--json").json
        assert (report["proved_best"], report["proved_best_tidy"]) == (False, True)

    def test_the_only_fill_is_given_with_a_warning(self):
        outcome = self.run(TWO_ROWS, "ate\neats")
        assert outcome.status == 0
        assert "These entries share a root: 1A ATE and 2A EATS. Every fill" in outcome.err

    def test_suggestions_leave_out_relatives_while_there_are_others(self):
        grid = "EAT#\n####\n....\n"
        assert self.run(grid, "eats;90\ndogs;9", "--suggest", "2A").out.split() == ["DOGS", "9"]
        outcome = self.run(grid, "eats;90", "--suggest", "2A")
        assert "EATS" in outcome.out and "share a root" in outcome.err

    def test_a_list_gives_its_clues_and_spaces(self):
        assert self.run(TWO_ROWS, "cat\tIt purrs\nas is\tUnchanged", "-o", "p.json").status == 0
        entries = [(e.text, e.clue, e.enumeration) for e in xwcp.load("p.json").entries]
        assert entries == [("cat", "It purrs", "3"), ("as is", "Unchanged", "2,2")]

    @pytest.mark.wide
    def test_the_built_in_list_goes_beside_others_and_only_its_own_words_are_obscure(self):
        grid = "ZZ.#####\n########\nICECRE.M\n########\nETU.####\n########\nHOWDA.##\n"
        outcome = self.run(grid, "zzq;5\netui;5", "-w", "built-in", "--json", "-o", "p.json")
        assert [word["answer"] for word in outcome.json["obscure"]] == ["HOWDAH"]
        assert [e.enumeration for e in xwcp.load("p.json").entries] == ["3", "3,5", "4", "6"]


@pytest.mark.wide
@pytest.mark.parametrize("pattern", [AMERICAN, BRITISH])
@pytest.mark.parametrize("options", [{"first": True}, {"effort": "quick"}])
def test_a_daily_grid_gets_no_shared_root_and_no_obscure_word(pattern, options):
    puzzle = xwcp.fill("\n".join(pattern.split()), **options)
    assert list(related_pairs(Kinship.ENGLISH, answers_in(puzzle.grid))) == []
    assert min(word["score"] for word in puzzle.report["words"]) >= OBSCURE_BELOW
