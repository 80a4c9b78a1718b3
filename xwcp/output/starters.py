"""Gives starter letters to a fit-the-words sheet whose puzzle ``make`` did not give them."""

from dataclasses import replace
from typing import TypeVar, cast

from xwcp.core.control import RunControl
from xwcp.core.errors import CheckError
from xwcp.core.options import Effort
from xwcp.puzzles.crossword import Crossword, is_fit_the_words
from xwcp.puzzles.puzzle import bundled
from xwcp.puzzles.result import Result

_Result = TypeVar("_Result", bound=Result)


def with_one_solution(result: _Result) -> tuple[_Result, list[str]]:
    """The result as it is to be printed, and a sentence for each version that changed."""
    if not isinstance(result, Crossword):
        return result, []
    versions, notes = zip(*map(_settled, result._parts()), strict=True)
    return cast(_Result, bundled(versions)), [note for note in notes if note]


def _settled(puzzle: Crossword) -> tuple[Crossword, str]:
    from xwcp.checker.solutions import count_solutions

    if not is_fit_the_words(puzzle) or (puzzle.search and puzzle.search.starters):
        return puzzle, ""
    if count_solutions(puzzle.grid, puzzle.given).is_one:
        return puzzle, ""
    from xwcp.place.finish.starters import find_starters

    starters = find_starters(puzzle, Effort.NORMAL, RunControl())
    given = puzzle.given | starters.cells
    if starters.unique and count_solutions(puzzle.grid, given).solutions > 1:
        raise CheckError("crossword", ["Its starter letters leave a second solution."])
    added = "it has no clues, so letters were added to the grid. " if starters.cells else ""
    return replace(puzzle, given=given), f"{added}{starters}"
