import pytest
from support.data import LISTS
from support.samples.problems import problem_of, random_words

import xwcp
from xwcp.core.control import RunControl
from xwcp.diagnosis import stages as diagnosis
from xwcp.diagnosis.counts import cut_words
from xwcp.models.crisscross.conflict import joining_core

MUSIC = "TRUMPET VIOLIN GUITAR PIANO CELLO FLUTE CLARINET DRUM OBOE HARP"


@pytest.fixture
def wordlist(tmp_path):
    path = tmp_path / "bridges.txt"
    path.write_text("TULIP;60\nKEEPER;50\nWWWW;90\nBLEAK;40\nGEESE;50\n")
    return path


def said(result):
    return " ".join(claim.text for claim in result.claims)


@pytest.mark.wide
def test_rhythm_and_quiz_never_join(cli, tmp_path):
    (tmp_path / "list.txt").write_text("RHYTHM\nQUIZ\n")
    outcome = cli("explain", tmp_path / "list.txt", "--json")
    report = outcome.json
    assert outcome.status == 0
    assert report["proved"] is True
    assert (report["max_words"], report["smallest_side"]) == (1, None)
    assert report["conflict"] == ["RHYTHM", "QUIZ"]
    assert report["groups"] == [["RHYTHM"], ["QUIZ"]]
    assert len(report["bridges"]) == 3
    for bridge in report["bridges"]:
        assert xwcp.make(["RHYTHM", "QUIZ", bridge], effort="quick").score["words"] == 3


def test_music_holds_nine_words_at_side_nine_and_all_at_ten():
    result = xwcp.explain(MUSIC.split(), max_side=9)
    assert (result.max_words, result.smallest_side, result.proved) == (9, 10, True)
    assert [(mend.side, len(mend.drop)) for mend in result.mends] == [(10, 0), (None, 1)]
    assert "The box is too small" in said(result)
    assert [(row.side, row.words, row.proved) for row in result.sides][2:] == [
        (9, 9, True),
        (10, 10, True),
    ]


@pytest.mark.wide
def test_weather_holds_ten_words_at_side_ten_and_all_at_eleven():
    result = xwcp.explain(LISTS / "weather12.txt", max_side=10)
    assert (result.max_words, result.smallest_side, result.proved) == (10, 11, True)


def test_a_list_that_fits_has_no_conflict():
    result = xwcp.explain(["CAT", "COW", "TOP"])
    assert (result.max_words, result.conflict, result.bridges) == (3, (), ())
    assert (result.width, result.height, result.proved) == (21, 21, True)


def test_a_fight_over_one_letter_is_named(wordlist):
    result = xwcp.explain(["BED", "ELK", "EMU", "EGG"], wordlist=wordlist)
    assert "ELK, EMU and EGG can each cross only at one E" in said(result)
    assert (result.max_words, len(result.conflict), result.smallest_side) == (2, 3, None)


def test_words_that_a_listed_word_joins_are_no_conflict(wordlist):
    result = xwcp.explain(["RHYTHM", "QUIZ", "TULIP", "WOW"], wordlist=wordlist)
    assert result.max_words == 3
    assert "WOW" in result.conflict
    assert result.to_dict()["cut_words"] == ["TULIP"]


def test_words_that_fit_only_all_together_are_no_conflict():
    """No three of a word square's four words have a grid of 2x2, yet all four have one."""
    assert xwcp.explain(["AB", "CD", "AC"], max_side=2).max_words == 2
    result = xwcp.explain(["AB", "CD", "AC", "BD"], max_side=2)
    assert (result.max_words, result.conflict, result.proved) == (4, (), True)


def test_bridging_words_come_from_the_given_list_and_really_join(wordlist):
    result = xwcp.explain(["RHYTHM", "QUIZ"], wordlist=wordlist)
    assert result.bridges == ("TULIP",)
    [mend] = result.mends
    assert {entry.answer for entry in mend.crossword.entries} == {"RHYTHM", "QUIZ", "TULIP"}


def test_several_words_are_added_where_no_one_word_joins_every_island(tmp_path):
    (tmp_path / "words.txt").write_text("AXC\nDYE\n")
    result = xwcp.explain(["AB", "CD", "EF"], wordlist=tmp_path / "words.txt")
    assert {frozenset(mend.add) for mend in result.mends} == {frozenset(["AXC", "DYE"])}


def test_english_words_are_not_offered_for_a_list_in_another_language():
    result = xwcp.explain(["HUND", "KATZE"], language="de")
    assert result.bridges == ()
    assert "A bridging word needs" in said(result)


def test_a_word_that_is_too_long_is_the_whole_conflict():
    result = xwcp.explain(["CAT", "COW", "TELESCOPE"], max_side=5)
    assert (result.conflict, result.smallest_side) == (("TELESCOPE",), 9)


def test_one_word_is_no_puzzle():
    assert "a puzzle needs two" in said(xwcp.explain(["CAT"]))


def test_a_private_letter_does_not_make_a_cut_word():
    assert cut_words(problem_of("ABX BCY CAZ CDQ DE", 9)) == {3: (4,)}


def test_cp_sat_sees_that_crossing_squares_lie_too_close():
    """QI and ZA can cross only the Q and the Z, and would then spell IA."""
    problem = problem_of("BQZB QI ZA BOX", 20)
    assert joining_core(problem, frozenset(range(4)), 0, 1, RunControl()) >= {1, 2}
    assert (
        joining_core(problem_of("BQZB QI ZA IA", 20), frozenset(range(4)), 0, 1, RunControl())
        is None
    )


def test_nothing_is_called_proved_when_the_work_runs_out(monkeypatch):
    monkeypatch.setattr(diagnosis, "_SHORT_LIST", 0)
    monkeypatch.setattr(diagnosis, "_PROOF_SHARE", 10**12)
    monkeypatch.setattr(diagnosis, "_EXHAUSTIVE_ON_LONG_LIST", 1)
    result = xwcp.explain(MUSIC.split(), max_side=9, effort="quick")
    assert result.to_dict()["settled"] == dict.fromkeys(
        ["max_words", "conflict", "smallest_side"], False
    )
    assert not result.proved and not result.conflict
    assert not any(claim.proved for claim in result.claims if claim.topic in ("size", "conflict"))
    assert "More may fit: the bound is all 10." in said(result)
    assert "[not settled]" in str(result)


def test_an_interrupted_run_claims_only_what_counting_shows():
    control = xwcp.Control()
    control.interrupt()
    result = xwcp.explain(MUSIC.split(), size=9, control=control)
    assert not any(result.to_dict()["settled"].values())
    assert "Interrupted" in str(result)


def test_a_long_list_gets_what_counting_proves(wordlist):
    words = [*random_words(3, 70, "ABCDFGHIJ"), "ZZZ"]
    result = xwcp.explain(words, max_side=40, effort="quick", wordlist=wordlist)
    assert (result.max_words, result.smallest_side, result.proved) == (70, None, True)


def test_the_same_seed_gives_the_same_report():
    first, second = (xwcp.explain(MUSIC.split()[:7], max_side=8).to_dict() for _ in range(2))
    assert first == second


def test_the_text_fits_a_narrow_terminal(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    (tmp_path / "list.txt").write_text("CAT\nCOW\nTELESCOPE\n")
    out = cli("explain", tmp_path / "list.txt", "--size", "5x4").out
    assert "[proved] Drop TELESCOPE" in out
    assert max(map(len, out.splitlines())) <= 40


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--size", "1x9"], "sides of 2 or more"), (["-w", "absent.txt"], "absent.txt: there is no")],
)
def test_bad_options_are_refused(cli, flags, message):
    outcome = cli("explain", "--example", *flags)
    assert outcome.status == 2
    assert message in outcome.err
