"""Small placement problems, and the checker as the judge of their layouts."""

import random
from dataclasses import replace
from textwrap import dedent

from xwcp.checker.crossword import find_faults
from xwcp.core.grid import Direction, numbered_slots
from xwcp.core.layout import Placement
from xwcp.core.problem import Problem
from xwcp.core.text.words import Word, WordList
from xwcp.place.finish.assembly import assemble
from xwcp.place.ledger import Ledger
from xwcp.puzzles.search import Demands, Pin, Search

ENDLESS = 10**15  # Work that no search comes to the end of.
ENGLISH_LETTERS = "EEEEEETTTTAAAAOOOOIIINNNSSSRRRHHLLDDCUMFPGWYBVK"


def problem_of(words, width, height=None, **more):
    words = words.split() if isinstance(words, str) else words
    return Problem(tuple(map(tuple, words)), width, height or width, **more)


def drawn(picture, **more):
    """The problem and the layout that a picture shows. Its words are its runs, in clue order."""
    rows = dedent(picture).split()
    grid = tuple(tuple(None if sign == "." else sign for sign in row) for row in rows)
    slots = numbered_slots(grid)
    words = ["".join(grid[row][col] for row, col in slot.cells) for slot in slots]
    layout = tuple(
        Placement(number, *slot.cells[0], slot.direction is Direction.DOWN)
        for number, slot in enumerate(slots)
    )
    return problem_of(words, len(rows[0]), len(rows), **more), layout


def random_words(seed, count, alphabet=ENGLISH_LETTERS, lengths=(3, 9)):
    chance, words = random.Random(seed), {}
    while len(words) < count:
        words["".join(chance.choices(alphabet, k=chance.randint(*lengths)))] = None
    return list(words)


def faults_of(problem, layout):
    """What the checker says of a layout, demands included."""
    words = tuple(Word(letters, "".join(letters)) for letters in problem.words)
    ways = (Direction.ACROSS, Direction.DOWN)
    demands = Demands(
        problem.width,
        problem.height,
        problem.side_by_side,
        tuple(words[word].answer for word in problem.required),
        tuple(Pin(words[p.word].answer, p.row, p.col, ways[p.down]) for p in problem.pins),
        problem.shape,
        tuple((words[one].answer, words[other].answer) for one, other in problem.pairs),
        problem.min_crossed,
    )
    puzzle = assemble(WordList(words), Ledger(problem), layout)
    puzzle = replace(puzzle, search=Search(0, "best", "quick", "crossings", demands))
    faults = [fault.message for fault in find_faults(puzzle, words)]
    return faults + [f"{place} is outside" for place in layout if not problem.holds(place)]
