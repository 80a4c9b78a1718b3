"""Small grids and lists for the tests of filling."""

from xwcp.core.control import RunControl
from xwcp.core.grid import numbered_slots
from xwcp.core.text.words import Spelling
from xwcp.filler.pipeline import fill_grid
from xwcp.filler.task import Task
from xwcp.filler.words.lexicon import lexicon_of
from xwcp.puzzles.crossword import Crossword

AMERICAN = """
    .....#...#.....  .....#...#.....  .....#...#.....  ##.......#.....  ......###....##
    .......#...#...  ...........#...  ....#.....#....  ...#...........  ...#...#.......
    ##....###......  .....#.......##  .....#...#.....  .....#...#.....  .....#...#.....
"""
BRITISH = """
    ......#........  .#.#.#.#.#.#.#.  ........#......  .#.#.#.#.#.#.#.  ..........#....
    .#.#.#.#.###.#.  ###.......#....  .#.#.#.#.#.#.#.  ....#.......###  .#.###.#.#.#.#.
    ....#..........  .#.#.#.#.#.#.#.  ......#........  .#.#.#.#.#.#.#.  ........#......
"""


def grid_of(text):
    """Rows parted by white space, of "#", "." and letters."""
    signs = {"#": None, ".": ""}
    return tuple(tuple(signs.get(sign, sign) for sign in row) for row in text.split())


def task_of(grid, scores, kinship=None, obscure=(), **options):
    grid = grid_of(grid) if isinstance(grid, str) else grid
    in_slots = {cell for slot in numbered_slots(grid) for cell in slot.cells}
    blanks = frozenset((row, col) for row, col in in_slots if not grid[row][col])
    lexicon = lexicon_of(scores, (), kinship, obscure)
    return Task(Crossword(grid, ()), blanks, Spelling(), lexicon, **options)


def fill(grid, scores, kinship=None, obscure=(), **options):
    return fill_grid(task_of(grid, scores, kinship, obscure), RunControl(), **options)


def answers_in(grid):
    """Every run of two or more squares, with "." for a blank."""
    lines = [*grid, *zip(*grid, strict=True)]
    texts = ["".join("#" if square is None else square or "." for square in line) for line in lines]
    return [run for text in texts for run in text.split("#") if len(run) > 1]
