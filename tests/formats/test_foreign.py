"""Other programs' puzzles are read rightly or refused by cause, and are never misread."""

import io
import zipfile

import pytest
from support.samples.puzzle_files import IPUZ, JPZ, XD, ipuz_with, puz_with

import xwcp
from xwcp.formats.loader import is_puzzle_file

CLUES = ["Pet", "Moo", "Digit", "Tiny"]
BLANK = [[0] * 3] * 3
DIAGRAMLESS = ["http://ipuz.org/crossword/diagramless#1"]
CORNERS = [[1, 0, 2], [0, "#", 0], [3, 0, 4]]
NO_NUMBERS = [[0, 0, 0], [0, "#", 0], [0, 0, 0]]
BENT = {"number": 1, "clue": "Pet", "cells": [[1, 1], [2, 1], [3, 1], [3, 2]]}


def clues(puzzle):
    return [entry.clue for entry in puzzle.entries]


def labelled(*labels, **changes):
    """The small puzzle, with these labels on its two across and its two down clues."""
    rows = [list(pair) for pair in zip(labels, ["Pet", "Tiny", "Moo", "Digit"], strict=True)]
    return ipuz_with(clues={"Across": rows[:2], "Down": rows[2:]}, **changes)


def by_cells(first, **changes):
    lines = {
        "Digit": [(2, 0), (2, 1), (2, 2)],
        "Moo": [(0, 0), (0, 1), (0, 2)],
        "Pet": [(0, 0), (1, 0), (2, 0)],
        "Tiny": [(0, 2), (1, 2), (2, 2)],
    }
    group = [
        {"clue": clue, "cells": [[x + first, y + first] for x, y in cells]}
        for clue, cells in lines.items()
    ]
    return ipuz_with(clues={"Clues": group}, **changes)


def zip_of(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), "text")
    return data.getvalue()


PAIRED = {
    "first and last squares": labelled("1-2", "3–4", "1-3", "2 - 4", puzzle=CORNERS),
    "numbers with directions": labelled("1A", "3 across", "1d", "2 Down"),
    "letters": labelled(*"ACAB", puzzle=[["A", 0, "B"], [0, "#", 0], ["C", 0, 0]]),
    "an unnumbered grid": labelled(1, 3, 1, 2, puzzle=NO_NUMBERS),
    "squares from 0": by_cells(0),
    "squares from 1": by_cells(1),
    "answers": ipuz_with(
        fakeclues=True,
        clues={
            "Across": [{"clue": "Tiny", "answer": "wee"}, {"clue": "Pet", "answer": "cat"}],
            "Down": [{"clue": "Digit", "answer": "toe"}, {"clue": "Moo", "answer": "cow"}],
        },
    ),
    "a diagramless": ipuz_with(kind=DIAGRAMLESS, puzzle=[[1, 2, 3], [4, 0, 0], [5, 0, 0]]),
    "a diagramless that does not say so": ipuz_with(puzzle=BLANK),
    "a diagramless with nulls": ipuz_with(
        kind=DIAGRAMLESS, puzzle=BLANK, solution=[[*"CAT"], ["O", None, "O"], [*"WEE"]]
    ),
    "xd without directions": XD.replace("\nA", "\n").replace("\nD", "\n"),
}


@pytest.mark.parametrize("content", PAIRED.values(), ids=PAIRED)
def test_each_clue_finds_its_own_entry(content):
    puzzle = xwcp.loads(content)
    assert [entry.answer for entry in puzzle.entries] == ["CAT", "COW", "TOE", "WEE"]
    assert clues(puzzle) == CLUES


WITH_SINGLES = {
    "Across": [[1, "Pet"], [3, "Left"], [4, "Right"], [5, "Tiny"]],
    "Down": IPUZ["clues"]["Down"],
}
SINGLES = {
    "ipuz": ipuz_with(puzzle=[[1, 0, 2], [3, "#", 4], [5, 0, 0]], clues=WITH_SINGLES),
    "puz": puz_with(clues=["Pet", "Moo", "Top", "Digit", "Left", "Right", "Tiny", "Foot"]),
    "xd": XD.replace("A3.", "A4. Left ~ O\nA5. Right ~ O\nA6.").replace("D2.", "D3."),
}


@pytest.mark.parametrize("content", SINGLES.values(), ids=SINGLES)
def test_entries_of_one_square_move_no_clue_and_are_named(content):
    puzzle = xwcp.loads(content)
    assert clues(puzzle) == CLUES
    assert any("'Left'" in warning and "'Right'" in warning for warning in puzzle.warnings)


def test_a_mention_of_a_number_that_has_changed_is_named():
    puzzle = xwcp.loads(SINGLES["ipuz"].replace("Moo", "Not 5-Across"))
    assert any("old number, so check them: 1 down" in warning for warning in puzzle.warnings)


@pytest.mark.parametrize("label", ["1-3", "1 and 3", "1A/3A", "1, 3"])
def test_a_label_of_two_first_squares_links_them(label):
    puzzle = xwcp.loads(ipuz_with(clues={"Across": [[label, "Pet"]]}))
    assert clues(puzzle) == ["Pet", "", "", "See 1 Across"]


def test_a_clue_that_lists_more_squares_than_its_entry_has_is_named():
    puzzle = xwcp.loads(ipuz_with(clues={**IPUZ["clues"], "Across": [BENT, [3, "Tiny"]]}))
    assert puzzle.warnings[0].endswith("so check them: 1 'Pet'.")


def test_a_link_may_turn_the_corner():
    puzzle = xwcp.loads(ipuz_with(clues={"Across": [["3/2", "Tiny"]]}))
    assert clues(puzzle) == ["", "", "See 3 Across", "Tiny"]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("10<sup>3</sup>", "10³"),
        ("10<SUP><i>-12</i></SUP>", "10⁻¹²"),
        ("H<sub>2</sub>O", "H₂O"),
        ("So <sub>they say</sub>", "So they say"),
        ("19<sup>th</sup>", "19th"),
        ("x<sup>1/2</sup> V<sub>b</sub>", "x^(1/2) V_b"),
        ("2<sup>2<sup>2</sup></sup>", "2^(2²)"),
        ('<img src="a.png" alt="A cat"/> or <img src="b.png"/>', "A cat or [picture]"),
    ],
)
def test_markup_keeps_its_meaning(markup, text):
    assert clues(xwcp.loads(ipuz_with(clues={"Across": [[1, markup]]})))[0] == text
    assert clues(xwcp.loads(JPZ.replace("Pet", markup)))[0] == text


def test_xd_has_its_own_markup_for_the_same():
    assert clues(xwcp.loads(XD.replace("Pet", "10{^3^} H{~2~}O")))[0] == "10³ H₂O"


def test_xml_is_a_puzzle_only_if_it_is_a_jpz():
    assert is_puzzle_file(JPZ.encode(), ".xml")
    assert not is_puzzle_file(b"<GLOSSARY><INFO/></GLOSSARY>", ".xml")


def test_a_word_in_angle_brackets_is_not_a_tag():
    assert xwcp.loads(ipuz_with(title="<sigh> <b>a</b>")).title == "<sigh> a"


@pytest.mark.parametrize(
    "content",
    [
        puz_with(solution="C?TO.OWEE"),
        ipuz_with(solution=[[*"C?T"], [*"O#O"], [*"WEE"]]),
        XD.replace("CAT", "C?T"),
        JPZ.replace('solution="A"', 'solution="?"'),
    ],
)
def test_a_question_mark_is_an_unknown_letter(content):
    assert [entry.answer for entry in xwcp.loads(content).entries] == [None, "COW", "TOE", "WEE"]


@pytest.mark.parametrize("solution", ["????.????", "XXXX.XXXX"])
def test_a_puz_of_stand_ins_has_no_answers(solution):
    assert xwcp.loads(puz_with(solution=solution)).warnings == ("The puzzle has no answers.",)


@pytest.mark.parametrize("block", "-#*")
def test_spaces_in_a_full_rectangle_are_white_squares(block):
    puzzle = xwcp.loads("-  \n   \n A-\n".replace("-", block))
    assert puzzle.grid == ((None, "", ""), ("", "", ""), ("", "A", None))
    assert "Spaces were read as white squares" in puzzle.warnings[0]


REFUSED = {
    "empty numbers": (labelled("", "", "", ""), "clues have no numbers"),
    "bare clues": (ipuz_with(clues={"Across": ["Tiny", "Pet"]}), "clues have no numbers"),
    "fake numbers": (labelled(1, 3, 1, 2, fakeclues="true"), "out of order on purpose"),
    "fake squares": (by_cells(1, fakeclues=True), "out of order on purpose"),
    "fake jpz": (JPZ.replace("<metadata>", "<metadata><fakeclues/>"), "out of order on purpose"),
    "counted in each list": (labelled(1, 2, 1, 2, puzzle=NO_NUMBERS), "do not fit its grid"),
    "rows and columns": (labelled("1-1", "3-1", "1-1", "1-3", puzzle=NO_NUMBERS), "do not fit"),
    "backwards": (labelled("2-1", "4-3", "1-3", "2-4", puzzle=CORNERS), "do not fit"),
    "other directions": (ipuz_with(clues={"Bands": [[1, "Round"]]}), "no across or down entry"),
    "rows and bands": (
        ipuz_with(clues={"Across": IPUZ["clues"]["Across"], "Bands": [["A", "Round"]]}),
        "no across or down entry",
    ),
    "a word that bends": (ipuz_with(clues={"Across": [BENT]}), "no across or down entry"),
    "unsolved diagramless": (
        ipuz_with(kind=DIAGRAMLESS, puzzle=BLANK, solution=None),
        "blocks are unknown",
    ),
    "codeword": (ipuz_with(kind=["http://crosswordnexus.com/ipuz/coded#1"]), "a codeword"),
    "acrostic": (JPZ.replace("crossword>", "acrostic>"), "an acrostic"),
    "trimmed spaces": ("-\n\n\n    -\n", "spaces seem to stand for squares"),
    "letters among spaces": ("CAT\nO  \nW  \n", "spaces seem to stand for squares"),
    "X for a block": ("X..X\n....\nX..X\n", "X, which seems to stand for a block"),
    "Across Lite text": ("<ACROSS PUZZLE V2>\n<TITLE>\n", "Across Lite's text format"),
    "Exolve": ("<html><script>\n exolve-begin\n exolve-width: 3", "an Exolve puzzle"),
    "CrossFire": ('<?xml version="1.0"?><CROSSFIRE><GRID/></CROSSFIRE>', "a CrossFire file"),
    "XPF": ('<Puzzles Version="1.0"><Puzzle/></Puzzles>', "an XPF file"),
    "Guardian": ('{"dimensions": {"cols": 3}, "crosswordType": "quick"}', "the Guardian's JSON"),
    "web page": ("<!DOCTYPE html><p>Hello", "a web page"),
    "Word": (zip_of("word/document.xml"), "a Word document"),
    "any zip": (zip_of("notes.txt"), "a zip of other files"),
    "any XML": ("<recipe/>", "XML of the kind <recipe>"),
    "cut jpz that mentions another": (JPZ.replace("Pet", "<svg>"), "not valid XML"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_file_that_could_be_misread_is_refused_by_its_cause(content, cause):
    for read in (xwcp.load, xwcp.check):
        with pytest.raises(xwcp.InputError, match=f"^theirs.*{cause}"):
            read(xwcp.Content(content, "theirs"))


@pytest.mark.parametrize(
    ("format", "name"),
    [("pdf", "a PDF"), ("svg", "a picture"), ("html", "a web page")],
)
def test_a_printed_sheet_is_named_too(format, name):
    with pytest.raises(xwcp.InputError, match=f"this is {name}"):
        xwcp.loads(bytes(xwcp.loads(XD).render(format)))
