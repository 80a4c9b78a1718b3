"""Chooses the starter letters that leave a fit-the-words puzzle one solution."""

from collections import Counter
from dataclasses import replace

from xwcp.checker.solutions import count_solutions
from xwcp.core.control import RunControl
from xwcp.core.grid import Cell
from xwcp.core.options import Effort
from xwcp.place.finish.deduction import sufficient_starters
from xwcp.puzzles.crossword import Crossword, letters_of
from xwcp.puzzles.search import Starters

# In CP-SAT's deterministic seconds.
_WORK: dict[str, float] = {Effort.QUICK: 1.5, Effort.NORMAL: 4, Effort.THOROUGH: 30}
_WORK_AFTER_A_STOP = 0.1
# Choices of a word for a slot. About 1,000 ordinary words have the first, and 400 the second.
_MOST_CHOICES, _MOST_CHOICES_AFTER_A_STOP = 120_000, 25_000


def find_starters(puzzle: Crossword, effort: str, control: RunControl) -> Starters:
    """The fewest squares to give besides those that the puzzle gives already.

    After a stop the best layout so far is still printed, so it must still have one solution.
    """
    key = {entry.cells: letters_of(puzzle, entry) for entry in puzzle.entries}
    choices = sum(count * count for count in Counter(map(len, key)).values())
    if choices > _MOST_CHOICES:
        return Starters(frozenset(), unique=False, at_least=0)
    order = _by_welcome(puzzle)
    enough = sufficient_starters(key, puzzle.given, order)
    starters = Starters(frozenset(enough), unique=True, at_least=0)
    is_small = choices <= _MOST_CHOICES_AFTER_A_STOP
    if enough and (is_small or not control.should_stop()):
        from xwcp.place.finish.fewest import FewestStarters  # ortools loads slowly.

        search = FewestStarters(key, puzzle.given, order)
        search.run(_WORK[effort], control)
        starters = search.offer(enough)
        if control.stopped and not starters.fewest and is_small:
            starters = search.run(_WORK_AFTER_A_STOP, RunControl())
    count = count_solutions(puzzle.grid, puzzle.given | starters.cells)
    return replace(starters, confirmed=count.is_one)


def _by_welcome(puzzle: Crossword) -> list[Cell]:
    """The squares that may be given. Crossings come first, and the solution word's last."""
    uses = Counter(cell for entry in puzzle.entries for cell in entry.cells)
    marked = puzzle.solution_word.cells if puzzle.solution_word else ()
    return sorted(uses.keys() - puzzle.given, key=lambda c: (c in marked, -uses[c], c))
