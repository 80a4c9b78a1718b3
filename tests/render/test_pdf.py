"""What is on the pages of a PDF, and in what order."""

import io
import os
import subprocess
import sys
from dataclasses import replace

import pdfplumber
import pytest
from support.paper.pdf_reading import MM, read_sheets
from support.paper.second_reader import faults_in
from support.paper.sheets import SKY, SKY_CLUES, comb, page_texts, pdf_of, puzzle_from, sky

from xwcp.puzzles.crossword import SolutionWord
from xwcp.puzzles.printing import Lengths, Paper, Part, SheetOptions
from xwcp.puzzles.search import Demands, Search
from xwcp.render.writers.text import crossword_text

LONG_TITLE = ("Everything we learnt about the planets " * 4)[:120]
LONG_CLUE = ("It twinkles, far above the world so high " * 8)[:300]


def clues_of(puzzle):
    return {entry.text: entry.clue for entry in puzzle.entries}


def version(number):
    return sky(search=Search(7, "best", "normal", "crossings", Demands(21, 21), version=number))


def assert_inside_the_margins(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            for thing in page.chars + page.rects:
                assert 13.9 * MM < thing["x0"] <= thing["x1"] < page.width - 13.9 * MM
                assert 13.9 * MM < thing["top"] < thing["bottom"] < page.height - 8 * MM


@pytest.mark.parametrize("paper", [Paper.A4, Paper.LETTER])
@pytest.mark.parametrize(("side", "large", "mm"), [(21, False, 8.5), (17, True, 10.6)])
def test_the_largest_usual_grid_prints_at_full_size(paper, side, large, mm):
    puzzle = comb(side, side, title=LONG_TITLE)
    data = pdf_of(puzzle, paper=paper, large_print=large)
    assert faults_in(data, clues_of(puzzle), title=LONG_TITLE, least_mm=mm) == []
    assert_inside_the_margins(data)


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_paper_sizes(paper, size):
    with pdfplumber.open(io.BytesIO(pdf_of(sky(), paper=paper))) as pdf:
        assert {(round(page.width), round(page.height)) for page in pdf.pages} == {size}


@pytest.mark.parametrize(("width", "height"), [(9, 35), (41, 5)])
def test_a_grid_too_large_shrinks_whole_and_alike_on_both_sheets(width, height):
    puzzle = comb(width, height)
    data = pdf_of(puzzle)
    (side,) = read_sheets(data)[0].sides_mm
    assert 4.4 < side < 8.5
    assert faults_in(data, clues_of(puzzle), least_mm=side) == []
    assert_inside_the_margins(data)


@pytest.mark.wide
@pytest.mark.parametrize(
    "clue", [LONG_CLUE, "x" * 300, "a long story " * 700, "two\nlines\tand a tab"], ids=len
)
def test_a_long_clue_comes_out_whole(clue):
    data = pdf_of(sky(clue))
    assert faults_in(data, SKY_CLUES | {"star": clue}) == []
    assert_inside_the_margins(data)


def test_clues_carry_on_to_a_new_page_at_the_same_size():
    data = pdf_of(comb(21, 21, "clue {} " + LONG_CLUE), only=Part.PUZZLE)
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        assert "Down (continued)" in pdf.pages[1].extract_text()
        sizes = {round(c["size"], 1) for page in pdf.pages for c in page.chars if c["text"] == "k"}
    assert sizes == {10.5}


def test_spacing_closes_up_to_save_a_page():
    assert len(page_texts(pdf_of(comb(21, 21), only=Part.PUZZLE))) == 1


@pytest.mark.wide
def test_a_very_long_note_sends_the_grid_to_a_new_page():
    data = pdf_of(comb(21, 21, note="Read this first. " * 250), only=Part.PUZZLE)
    words, grid = read_sheets(data)
    assert not words.squares
    assert min(grid.sides_mm) >= 8.5
    assert page_texts(data)[0].count("first.") == 250


@pytest.mark.parametrize(
    ("lengths", "clue"),
    [
        (Lengths.PHRASE, "Our galaxy (5,3)"),
        (Lengths.TOTAL, "Our galaxy (8)"),
        (Lengths.NONE, "Our galaxy"),
    ],
)
def test_lengths(lengths, clue):
    puzzle, key = read_sheets(pdf_of(sky(), lengths=lengths))
    assert puzzle.clues["Across"][0] == [1, clue]
    assert key.clues["Across"][0] == [1, f"{clue} MILKY WAY"]


@pytest.mark.parametrize(("clue", "printed"), [("Sun (4)", "Sun (4)"), ("Sun (1)", "Sun (1) (4)")])
def test_a_length_that_the_clue_already_gives_is_not_repeated(clue, printed):
    assert read_sheets(pdf_of(sky(clue)))[0].clues["Across"][1] == [3, printed]


def test_the_word_bank_is_in_alphabetical_order():
    puzzle, key = read_sheets(pdf_of(sky(), word_bank=True))
    assert puzzle.lists == {"Word bank": ["LUNA", "MARS", "MILKY WAY", "STAR"]}
    assert not key.lists


def test_a_list_without_clues_prints_its_words_by_length():
    puzzle, _ = read_sheets(pdf_of(puzzle_from(SKY, dict.fromkeys(SKY_CLUES, ""))))
    assert puzzle.lists == {"4 letters": ["LUNA", "MARS", "STAR"], "8 letters": ["MILKY WAY"]}
    assert puzzle.clues == {"Across": [], "Down": []}


@pytest.mark.parametrize("blocks", [False, True])
def test_a_list_without_clues_has_an_instruction_and_no_numbers(blocks):
    unclued = puzzle_from(SKY, dict.fromkeys(SKY_CLUES, ""), blocks=blocks)
    puzzle, key = read_sheets(pdf_of(unclued))
    assert puzzle.heading.endswith("Fit every word into the grid.")
    assert not any(square.number for square in puzzle.squares.values())
    assert any(s.number for s in key.squares.values()) == bool(key.clues["Down"]) == blocks
    text = crossword_text(unclued, SheetOptions(only="puzzle"))
    assert "Fit every word into the grid." in text
    assert "|1" not in text


def test_an_empty_grid_keeps_its_numbers():
    (sheet,) = read_sheets(pdf_of(puzzle_from("? ?\n? ?", blocks=True)))
    assert (sheet.squares[0, 1].number, sheet.heading) == ("2", "Name Date Crossword")


def test_versions_come_first_and_their_keys_last():
    sheets = read_sheets(pdf_of(version(1), version(2)))
    assert ["Answer key" in sheet.heading for sheet in sheets] == [False, False, True, True]
    numbers = [f"Layout 7-{number}-{sky().fingerprint}" for number in (1, 2, 1, 2)]
    assert [sheet.footers[0] for sheet in sheets] == numbers


@pytest.mark.parametrize("part", Part)
def test_only_one_part(part):
    (text,) = page_texts(pdf_of(sky(), only=part, duplex=True))
    assert ("MILKY WAY" in text) == (part is Part.KEY)


def test_duplex_starts_each_puzzle_and_the_keys_on_a_new_leaf():
    two_pages = comb(21, 21, "clue {} " + LONG_CLUE[:90])
    sheets = read_sheets(pdf_of(sky(), two_pages, sky(), duplex=True, large_print=True))
    assert [len(sheet.footers) for sheet in sheets] == [2, 2, 2, 1, 2, 1]
    assert all(footer.startswith("Layout") for sheet in sheets for footer in sheet.footers)


def test_a_long_solution_wraps_between_its_words():
    puzzle = comb(21, 5)
    cells = tuple((0, col) for col in range(21))
    puzzle = replace(puzzle, solution_word=SolutionWord("HAPPY BIRTHDAY GRANDMAS", cells))
    data = pdf_of(puzzle)
    assert faults_in(data, clues_of(puzzle)) == []
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        tops = [round(rect["top"]) for rect in pdf.pages[0].rects[-21:]]
    assert [tops.count(top) for top in sorted(set(tops))] == [13, 8]


def test_blocks_voids_circles_rebus_and_unknown_letters():
    puzzle = puzzle_from(
        ". HEART S\nA ? E\nB O .",
        blocks=True,
        voids=frozenset({(0, 0)}),
        circles=frozenset({(1, 2)}),
    )
    data = pdf_of(puzzle, only=Part.KEY)
    (key,) = read_sheets(data)
    assert (0, 0) not in key.squares
    assert key.squares[2, 2].black
    assert [key.squares[cell].letter for cell in ((0, 1), (1, 1))] == ["HEART", ""]
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        (circle,) = pdf.pages[0].curves
    assert circle["width"] == pytest.approx(min(key.sides_mm) * MM, rel=0.05)


def test_a_grid_without_answers_has_no_key():
    assert len(page_texts(pdf_of(puzzle_from("? ?\n? ?", blocks=True)))) == 1


def test_labels_are_translated():
    text = " ".join(page_texts(pdf_of(sky(language="de"))))
    assert "Senkrecht" in text
    assert not any(label in text for label in ("Across", "Down", "Answer key", "Date "))


def test_the_title_and_author_are_in_the_properties():
    with pdfplumber.open(io.BytesIO(pdf_of(sky(title="Небо (1)\\", author="Zoë")))) as pdf:
        assert pdf.metadata == {"Title": "Небо (1)\\", "Author": "Zoë", "Creator": "xwcp"}


def test_another_process_writes_the_same_bytes(pytestconfig):
    title = "Sky שמים आकाश"
    script = (
        "import sys; from support.paper.sheets import *; "
        f"sys.stdout.buffer.write(pdf_of(sky(title={title!a})))"
    )
    other = {"PYTHONHASHSEED": "1", "LC_ALL": "C", "TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "9"}
    env = os.environ | other | {"PYTHONPATH": str(pytestconfig.rootpath / "tests")}
    run = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, check=True)
    assert run.stdout == pdf_of(sky(title=title))
