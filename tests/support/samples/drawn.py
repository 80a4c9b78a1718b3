"""Puzzles drawn as text, for tests of the checker, the file formats and the web page."""

from dataclasses import replace

from xwcp.core.grid import Direction, numbered_slots
from xwcp.core.text.words import Reason, Skipped, Unplaced, Word
from xwcp.puzzles.crossword import Crossword, Entry, SolutionWord
from xwcp.puzzles.search import Demands, Pin, Search, Stage

SKY = """
    C O M E T . .
    . . O . I . .
    . . O R D E R
    . . N . E . .
"""


def drawn(picture, **fields):
    """Squares stand apart: "." holds no letter and "?" an unknown one. Clues are "Clue 1 down"."""
    special = {".": None, "?": ""}
    rows = picture.strip().splitlines()
    return from_grid(tuple(tuple(special.get(s, s) for s in row.split()) for row in rows), **fields)


def from_grid(grid, **fields):
    entries = []
    for slot in numbered_slots(grid):
        letters = [grid[row][col] for row, col in slot.cells]
        answer = "".join(letters) if all(letters) else None
        clue = f"Clue {slot.number} {slot.direction}"
        place = slot.number, slot.direction, *slot.cells[0], len(letters)
        entries.append(Entry(*place, answer, answer or "", clue, str(len(letters))))
    return Crossword(grid, tuple(entries), **fields)


def made(picture=SKY, **demands):
    """A puzzle as if `make` had placed it."""
    box = Demands(**{"width": 21, "height": 21, **demands})
    return drawn(picture, search=Search(2026, "best", "normal", "crossings", box))


def words_of(puzzle):
    return [
        Word(tuple(puzzle.grid[r][c] for r, c in e.cells), e.text, e.clue, e.enumeration)
        for e in puzzle.entries
    ]


def with_entry(puzzle, index, **changes):
    entries = list(puzzle.entries)
    entries[index] = replace(entries[index], **changes)
    return replace(puzzle, entries=tuple(entries))


def with_square(puzzle, row, col, square):
    rows = [list(squares) for squares in puzzle.grid]
    rows[row][col] = square
    return replace(puzzle, grid=tuple(map(tuple, rows)))


def with_everything():
    """A puzzle in which every field that a criss-cross can use differs from its default."""
    shape = frozenset((row, col) for row in range(4) for col in range(7)) - {(3, 0)}
    demands = Demands(8, 5, False, ("MOON",), (Pin("COMET", 0, 0, Direction.ACROSS),), shape)
    stage = Stage("anneal", {"words": 4, "letters": 18}, improved=True, proved=("words",))
    proved = {"letters": False, "words": True, "crossings": False, "area": False}
    search = Search(
        7, "best", "quick", "letters", demands, proved, {"words": 4}, (stage,), "time-limit", 2
    )
    puzzle = drawn(
        SKY,
        title="Night <sky> & “sea”",
        author="Zoë",
        copyright="© 2026",
        note="Two\nlines",
        language="de",
        right_to_left=True,
        circles=frozenset({(0, 1)}),
        given=frozenset({(2, 3)}),
        solution_word=SolutionWord("no d", ((3, 2), (1, 2), (2, 4))),
        unplaced=(Unplaced("QUAY", "quay", "A wharf", "4", Reason.NO_SHARED_LETTER, "Add one."),),
        skipped=(Skipped(7, "H2O = Water", "it has a digit"),),
        warnings=("Line 3 repeats a word.",),
        search=search,
    )
    return with_entry(puzzle, 0, text="co met", clue="It has a tail", enumeration="2,3")
