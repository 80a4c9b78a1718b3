"""Text files and the terminal."""

import io
import sys

import pytest
from rich.cells import cell_len
from support.paper.sheets import SKY, comb, puzzle_from, sky

import xwcp
from xwcp.cli.console import show_result
from xwcp.puzzles.crossword import SolutionWord
from xwcp.puzzles.printing import Part, SheetOptions
from xwcp.render.writers.terminal import grid_lines
from xwcp.render.writers.text import crossword_text

HOSTILE = "a\x1b[2Jb\x07\x9b\u202ec\rd"


@pytest.fixture
def shown(monkeypatch):
    """What a terminal of some width and encoding is sent."""

    def show(puzzle, columns=80, encoding="utf-8", colour=False):
        screen = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
        screen.isatty = lambda: True
        with monkeypatch.context() as patch:
            patch.setenv("COLUMNS", str(columns))
            patch.setenv("TERM", "xterm")
            patch.setenv("WT_SESSION", "1")
            patch.setenv("NO_COLOR", "" if colour else "1")
            patch.setattr(sys, "stdout", screen)
            show_result(puzzle)
        screen.seek(0)
        return screen.read()

    return show


def test_the_terminal_shows_the_grid_and_the_clues(shown):
    output = shown(sky())
    assert output.splitlines()[:4] == [line.strip() for line in SKY.strip().splitlines()]
    assert " 1  Our galaxy (5,3) MILKY WAY" in output


def test_colour_is_only_for_a_terminal_that_wants_it(shown, capsys):
    assert "\x1b[" in shown(sky(), colour=True)
    assert "\x1b" not in shown(sky())
    show_result(sky())
    assert "\x1b" not in capsys.readouterr().out


@pytest.mark.parametrize("columns", [12, 30, 41])
def test_a_narrow_terminal_gets_every_letter_and_no_long_line(shown, columns):
    puzzle = comb(21, 3)
    output = shown(puzzle, columns)
    assert max(map(cell_len, output.splitlines())) <= columns
    rows = [line for line in output.partition("Across")[0].splitlines() if line.isupper()]
    assert sorted(filter(str.isalpha, "".join(rows))) == sorted(
        letter for row in puzzle.grid for letter in row if letter
    )


def test_a_letter_that_the_encoding_lacks_keeps_its_column(shown):
    output = shown(puzzle_from("É Ж A\nB . C"), encoding="latin-1")
    assert output.startswith("É ? A\nB . C\n")
    assert "PYTHONUTF8" in output


def test_control_characters_reach_neither_terminal_nor_file(shown):
    puzzle = sky(HOSTILE, title=HOSTILE, note=HOSTILE, author=HOSTILE)
    for output in (shown(puzzle), crossword_text(puzzle, SheetOptions())):
        assert not set(output) & set("\x1b\x07\x9b\u202e\r")
    assert "\x1b" not in grid_lines(puzzle_from("\x1b A"))[0]


def test_wide_letters_blocks_and_unknown_letters_line_up():
    assert grid_lines(puzzle_from("학 교\n. 실")) == ["학 교", ".  실"]
    assert grid_lines(puzzle_from("A HEART B\n. ? C", blocks=True)) == ["A HEART B", "# _     C"]


def test_a_right_to_left_grid_is_mirrored_and_held_in_order():
    assert grid_lines(puzzle_from("א ב\nג .", right_to_left=True)) == [
        "ב\u200e א\u200e",
        ". ג\u200e",
    ]


def test_a_text_file_has_an_empty_grid_and_then_its_key():
    puzzle = puzzle_from("O X\nN .", {"ox": "A beast", "on": "Lit"}, given=frozenset({(0, 1)}))
    sheet, key = crossword_text(puzzle, SheetOptions()).split("\f")
    assert "+---+---+\n|1  |   |\n| _ | X |\n+---+---+\n|   |\n| _ |\n+---+\n" in sheet
    assert " 1  A beast (2)\n" in sheet
    assert "O X\nN ." in key
    assert " 1  A beast (2) OX\n" in key
    assert crossword_text(puzzle, SheetOptions(only=Part.PUZZLE)) == sheet


def test_a_text_file_has_the_solution_word_and_the_word_bank():
    puzzle = sky(solution_word=SolutionWord("a w", ((1, 0), (0, 5))))
    sheet, key = crossword_text(puzzle, SheetOptions(word_bank=True)).split("\f")
    assert "|[1]|" in sheet
    assert "Solution word: [1]__ / [2]__" in sheet
    assert "LUNA, MARS, MILKY WAY, STAR" in sheet
    assert "Solution word: A W" in key


def test_a_terminal_lists_a_fit_the_words_puzzle_by_length_with_no_numbers(shown):
    puzzle = xwcp.make(["cat", "cow", "tiger"], engine="heuristic")
    assert shown(puzzle).rstrip().endswith("\n\n3 letters\n  CAT, COW\n\n5 letters\n  TIGER")
