"""A grid as plain text: a line a row, "#" a block, "." a white square, and letters."""

import re

from xwcp.core.errors import InputError
from xwcp.core.letters import capitals, graphemes
from xwcp.core.limits import MAX_SIDE
from xwcp.core.puzzle import Puzzle
from xwcp.formats.common import Written, check_size, rectangle
from xwcp.formats.draft import Draft, finish

_BLOCKS = frozenset("#■█")
_BLANKS = frozenset("._?-·□")
_LONGEST_LINE = 40 * MAX_SIDE  # Code points; room for marks and separators.
_SEPARATOR = re.compile("[\t,;]")


def read_pattern(text: str) -> Puzzle:
    """Squares may also stand apart by spaces, or be the cells of a saved spreadsheet."""
    lines = {number: line for number, line in enumerate(text.splitlines(), 1) if line.strip()}
    check_size(1, len(lines))
    rows = [_row(line, number) for number, line in lines.items()]
    return finish(Draft(rectangle(rows, list(lines))))


def _row(line: str, number: int) -> list[str | None]:
    if len(line) > _LONGEST_LINE:
        problem = f"this row is over the limit of {MAX_SIDE} squares. Use a smaller grid."
        raise InputError(problem, line=number)
    if _SEPARATOR.search(line.strip()):
        signs = [cell.strip(' "') or "." for cell in _SEPARATOR.split(line)]
    else:
        signs = graphemes("".join(line.split()))
    return [_square(sign, number) for sign in signs]


def _square(sign: str, line: int) -> str | None:
    if sign in _BLOCKS:
        return None
    if sign in _BLANKS:
        return ""
    if not sign[0].isalnum() or len(graphemes(sign)) > 1:
        problem = f"{sign[:20]!r} is not a square of a grid."
        mend = "Use # for a block, . for a white square, or a letter; or give a puzzle file."
        raise InputError(f"{problem} {mend}", line=line)
    capital = capitals(sign, None)
    return capital if len(graphemes(capital)) == 1 else sign


def write_pattern(puzzle: Puzzle) -> Written:
    rows = [[_sign(square) for square in row] for row in puzzle.grid]
    warnings = []
    if any(entry.clue for entry in puzzle.entries):
        warnings.append("a pattern holds only the grid, so the clues and all else were left out.")
    pairs = (pair for row in zip(rows, puzzle.grid, strict=True) for pair in zip(*row, strict=True))
    if any(square and sign != square for sign, square in pairs):
        warnings.append("a pattern holds one letter a square, so other squares were left blank.")
    # Letters such as a lone vowel sign would merge with their neighbours.
    apart = any(graphemes("".join(row)) != row for row in rows)
    return Written(
        "".join(("\t" if apart else "").join(row) + "\n" for row in rows).encode(), warnings
    )


def _sign(square: str | None) -> str:
    if square is None:
        return "#"
    return square if square[:1].isalnum() and len(graphemes(square)) == 1 else "."
