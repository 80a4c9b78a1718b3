"""What the counter is compared with: published counts, and a brute force that merges nothing."""

import re
from functools import cache
from itertools import product

from xwcp.patterns.rules import pattern_faults

# American: OEIS A323839. British: Michael Keith, and 15 by Travis Boettcher.
PUBLISHED = {
    "american": {5: 12, 7: 312, 9: 31187, 11: 17438702, 13: 40575832476, 15: 404139015237875},
    "british": {5: 17, 7: 650, 9: 68956, 11: 60384181, 13: 162468835136, 15: 2393670267515481},
}


@cache
def every_pattern(style, size):
    """Try each top half and middle row, skipping only those with a word that is plainly bad."""
    too_short = re.compile(r"#\.\.?#" if style == "american" else r"#\.\.#")
    lines = map("".join, product("#.", repeat=size))
    rows = [row for row in lines if "." in row and not too_short.search(f"#{row}#")]

    @cache
    def rows_under(above, row):
        return [below for below in rows if _may_stand(style, above, row, below)]

    border = "#" * size
    halves = [(border, row) for row in rows]
    for _ in range(size // 2 - 1):
        halves = [(*half, row) for half in halves for row in rows_under(*half[-2:])]
        halves = [half for half in halves if not _has_run_of_two(half)]
    grids = (
        (*half[1:], middle, *(row[::-1] for row in half[:0:-1]))
        for half in halves
        for middle in rows_under(*half[-2:])
        if middle == middle[::-1] and half[-1][::-1] in rows_under(half[-1], middle)
    )
    return {
        grid
        for grid in grids
        if not _has_run_of_two([border, *grid, border]) and not pattern_faults(grid, style)
    }


def _has_run_of_two(rows):
    return any("#..#" in "".join(column) for column in zip(*rows, strict=True))


def _may_stand(style, above, row, below):
    """Whether a row has enough checked squares in each run, and no more."""
    columns = list(map("".join, zip(above, row, below, strict=True)))
    for run in re.finditer(r"\.+", row):
        length = len(run[0])
        checked = sum(column != "#.#" for column in columns[run.start() : run.end()])
        if checked != (length if style == "american" else (length + 1) // 2):
            return False
    return True
