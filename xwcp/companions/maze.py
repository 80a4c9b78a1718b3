"""Carves a maze by a randomised depth-first walk."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from xwcp.companions.puzzles import MazePuzzle
from xwcp.core.errors import InputError
from xwcp.core.limits import MAX_SIDE
from xwcp.core.rng import Xorshift, check_seed

MAX_RINGS = MAX_SIDE // 2

_MOST_CARVINGS = 8
_CELLS_IN_ALL_CARVINGS = 10_000


def make_rectangular_maze(width: int, height: int, seed: int) -> MazePuzzle:
    """A maze from the top left corner to the bottom right."""
    if not (2 <= width <= MAX_SIDE and 2 <= height <= MAX_SIDE):
        problem = f"A maze's sides are from 2 to the limit of {MAX_SIDE}, not {width}x{height}."
        raise InputError(problem)
    return _make([width] * height, False, 0, width * height - 1, seed)


def make_circular_maze(rings: int, seed: int) -> MazePuzzle:
    """A maze from the top of the outer ring to the one cell in the middle."""
    if not 2 <= rings <= MAX_RINGS:
        raise InputError(f"A maze has from 2 to the limit of {MAX_RINGS} rings, not {rings}.")
    rows = [1, 8]
    for ring in range(2, rings + 1):
        # Cells are halved once they would be 1.5 times as wide as deep. 44/7 stands for 2 pi.
        too_wide = 44 * ring * 2 >= 3 * 7 * rows[-1]
        rows.append(rows[-1] * 2 if too_wide else rows[-1])
    return _make(rows, True, sum(rows[:-1]), 0, seed)


def _make(rows: Sequence[int], circular: bool, start: int, finish: int, seed: int) -> MazePuzzle:
    """A small maze is carved several times, since luck can give it a short route or few forks."""
    rng = Xorshift(check_seed(seed))
    neighbours: list[list[int]] = [[] for _ in range(sum(rows))]
    for cell, other in _touching(rows, circular):
        neighbours[cell].append(other)
        neighbours[other].append(cell)
    tries = max(1, min(_MOST_CARVINGS, _CELLS_IN_ALL_CARVINGS // len(neighbours)))
    carvings = (_carve(neighbours, start, finish, rng) for _ in range(tries))
    # The best route takes a third of the cells, and leaves the rest for wrong turns.
    passages, path = min(carvings, key=lambda carving: abs(3 * len(carving[1]) - len(neighbours)))
    return MazePuzzle(
        circular=circular,
        rows=tuple(rows),
        passages=tuple(sorted(passages)),
        start=start,
        finish=finish,
        path=tuple(path),
        seed=seed,
    )


def _carve(
    neighbours: Sequence[Sequence[int]], start: int, finish: int, rng: Xorshift
) -> tuple[list[tuple[int, int]], list[int]]:
    """Walk into a random unseen neighbour, or back where there is none: the passages and the route.

    The walk turns back at the finish, so that no passage leads on beyond it.
    """
    seen = {start}
    trail = [start]
    passages = []
    path: list[int] = []
    while trail:
        here = trail[-1]
        unseen = [cell for cell in neighbours[here] if cell not in seen]
        if here == finish:
            path, unseen = trail.copy(), []
        if unseen:
            there = rng.choice(unseen)
            seen.add(there)
            trail.append(there)
            passages.append((min(here, there), max(here, there)))
        else:
            trail.pop()
    return passages, path


def _touching(rows: Sequence[int], circular: bool) -> Iterator[tuple[int, int]]:
    """Each pair of cells that share a side, once."""
    firsts = [0, *accumulate(rows)]
    for row, count in enumerate(rows):
        first = firsts[row]
        for place in range(count):
            if row:
                yield firsts[row - 1] + place * rows[row - 1] // count, first + place
            if place:
                yield first + place - 1, first + place
        if circular and count > 2:
            yield first, first + count - 1
