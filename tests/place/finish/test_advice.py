"""The reason for a word left out is true, and doing what the advice says places it."""

import re

import pytest

import xwcp

FRUIT = ["BANANA", "ORANGE", "CHERRY", "LEMON", "APRICOT", "MANGO", "PEACH", "GRAPE"]
RHYMES = ["CAT", "BAT", "HAT", "MAT", "RAT", "SAT", "FAT", "PAT", "VAT", "OAT", "EAT", "TAT"]


def make(words, **options):
    return xwcp.make(words, effort="quick", **options)


def left_out(words, **options):
    return {word.answer: word for word in make(words, **options).unplaced}


def advised(name, advice):
    return int(re.search(rf"`{name}=(\d+)`", advice)[1])


@pytest.mark.parametrize(
    "options", [{}, {"engine": "heuristic"}, {"shape": "diamond"}, {"cross": ["LEMON,MANGO"]}]
)
def test_the_advised_side_holds_every_word(options):
    word = make(FRUIT, max_side=8, **options).unplaced[0]
    assert "all 8 words fit" in word.advice
    assert ("`engine='best'`" in word.advice) == ("engine" in options)
    assert not left_out(FRUIT, max_side=advised("max_side", word.advice), **options)


def test_a_shape_from_a_file_is_not_told_to_grow(tmp_path):
    (tmp_path / "shape.txt").write_text("#######\n" * 6)
    assert "and no `shape`" in make(FRUIT, shape=tmp_path / "shape.txt").unplaced[0].advice


def test_rhymes_are_not_told_to_try_more_room():
    for word in make(RHYMES, max_side=40).unplaced:
        assert "no grid, of any size, holds more than 3" in word.advice
        assert "Add longer words" in word.advice
        assert not re.search("side|larger|seed", word.advice)


def test_a_word_that_may_be_required_can_be():
    word = make(RHYMES).unplaced[0]
    assert "name it in `require`" in word.advice
    assert word.answer not in left_out(RHYMES, require=[word.answer])


def test_min_crossed_is_blamed_by_what_the_letters_allow():
    left = left_out(["ABC", "CDE", "AFG", "GHE", "BXY", "QQ"], min_crossed=2)
    assert {name: word.reason for name, word in left.items()} == {
        "BXY": "too-few-crossings",
        "QQ": "no-shared-letter",
    }
    assert "only 1 word" in left["BXY"].advice
    assert "add words with X or Y" in left["BXY"].advice


def test_min_crossed_is_blamed_where_only_easing_it_helps():
    words = ["ABC", "CDE", "AFG", "GHE", "XHYB"]
    [word] = make(words, min_crossed=2).unplaced
    assert word.reason == "too-few-crossings"
    assert "of any size" in word.advice
    assert not left_out(words, min_crossed=advised("min_crossed", word.advice))


def test_min_crossed_is_not_blamed_for_a_small_box():
    words = ["ABC", "AFG", "GHEIJ", "CDEKL", "JMNPQ", "LONRS", "QTU", "SVU"]
    left = make(words, min_crossed=2, max_side=5).unplaced
    assert {word.reason for word in left} == {"no-room"}
    assert not left_out(words, min_crossed=2, max_side=advised("max_side", left[0].advice))


def test_a_demanded_crossing_is_blamed_for_the_square_that_it_takes():
    words = ["AXB", "ACD", "DEB", "AYZ"]
    assert not left_out(words)
    puzzle = make(words, cross=["AXB,ACD"])
    [word] = puzzle.unplaced
    assert (word.answer, word.reason) == ("AYZ", "crossing-taken")
    assert "all 4 words fit with no `cross`" in word.advice
    assert xwcp.loads(puzzle.render("json")).unplaced == puzzle.unplaced


def test_a_run_that_is_cut_short_claims_no_trial():
    control = xwcp.Control(lambda now: now.message.startswith("Trying") and control.interrupt())
    word = make(RHYMES, cross=["CAT,BAT"], control=control).unplaced[0]
    assert "No mend was tried" in word.advice
    assert "explain" not in word.advice


def test_a_request_that_fails_is_told_what_would_work():
    with pytest.raises(xwcp.NoPuzzleError) as caught:
        make(FRUIT, max_side=8, require_all=True)
    assert not left_out(FRUIT, max_side=advised("max_side", str(caught.value)), require_all=True)
    with pytest.raises(xwcp.NoPuzzleError, match="More room cannot help"):
        make(RHYMES[:5], require_all=True)


@pytest.mark.parametrize("numbers", [["1966"], ["1966", "1945"], ["42", "1966", "1945", "2001"]])
def test_numbers_are_told_to_be_spelled_out(numbers):
    left = left_out(["WEDDING", "GARDEN", "LONDON", *numbers], digits=True)
    assert left
    for word in left.values():
        assert re.search(r"spell \d.* out in words", word.advice)
        assert "Add" not in word.advice


def test_a_puzzle_of_numbers_is_not_told_to_spell_them():
    assert "with 7 or 8" in left_out(["123", "345", "78"], digits=True)["78"].advice


def test_the_command_gives_the_same_advice_once(cli, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(FRUIT))
    out = cli("make", path, "--max-side", 8, "--effort", "quick").out
    assert (out.count("Left out"), out.count("In a trial"), out.count("As for")) == (2, 1, 1)
    assert "xwcp explain LIST --size 8x8" in out
    flags = "--max-side", 7, "--effort", "quick", "--cross", "LEMON,MANGO"
    assert "explain" not in cli("make", path, *flags).out


def test_more_room_is_not_advised_where_starting_afresh_is_enough():
    words = ["CAT", "DOG", "HORSE", "LLAMA", "SHEEP"]
    advice = left_out([*words, "GOAT"], keep=make(words))["CAT"].advice
    assert "words fit with no `keep`." in advice
    assert "max_side" not in advice
