"""Why a grid has no fill: a few slots that have none even on their own."""

import heapq
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from xwcp.core.control import Control
from xwcp.core.grid import Grid, Slot
from xwcp.core.wording import counted, listed
from xwcp.fill.board import Board
from xwcp.fill.first import PATIENT, Attempt
from xwcp.fill.kernels import EXHAUSTED
from xwcp.fill.labels import label_of, pattern_of, place_of
from xwcp.fill.results import Conflict
from xwcp.fill.searcher import Searcher

_LEAST_WORK = 200_000_000
_MOST_WORK = 2_000_000_000
_MOST_NAMED = 14


def shortage(board: Board, grid: Grid) -> Conflict | None:
    """Slots of one length that outnumber their words. A search would try every way to share."""
    by_group = defaultdict(list)
    for slot, group, cells in zip(board.slots, board.groups, board.slot_cells, strict=True):
        by_group[group.word_count, len(cells) // board.index.symbols_a_letter].append(slot)
    for (words, length), slots in by_group.items():
        if words < len(slots):
            at_fault = slots[: words + 1]
            return Conflict(
                tuple(at_fault),
                f"The grid needs {counted(len(slots), 'word')} of {length} letters, for "
                f"{_names(slots, grid)}, and the list has {words or 'none'} to offer.",
            )
    return None


def find_conflict(searcher: Searcher, grid: Grid, control: Control) -> Conflict:
    """Narrow down the proof that ``searcher`` has just made, as far as bounded work allows."""
    board = searcher.board
    suspects = _most_troubled_first(board, searcher.weights.tolist())
    budget = min(max(searcher.work, _LEAST_WORK), _MOST_WORK)
    give_up = searcher.work + budget

    def unfillable(slots: Sequence[int]) -> bool:
        if searcher.work >= give_up or control.should_stop():
            return False
        attempt = Attempt(searcher, np.isin(np.arange(len(board.slots)), slots), PATIENT)
        attempt.go_on(budget // 4)
        return attempt.outcome == EXHAUSTED

    control.report("There is no fill. Looking for the part at fault")
    size = 1
    while size < len(suspects) and not unfillable(suspects[:size]):
        size *= 2
    culprits = suspects[:size]
    for slot in reversed(suspects[:size]):
        others = [other for other in culprits if other != slot]
        if others and unfillable(others):
            culprits = others
    slots = tuple(board.slots[slot] for slot in sorted(culprits))
    return Conflict(slots, _describe(slots, board.slots[culprits[0]], grid))


def _most_troubled_first(board: Board, weights: Sequence[float]) -> list[int]:
    """Every slot, spreading out from the one with most dead ends by weight, then by distance."""
    order: dict[int, None] = {}
    for start in sorted(range(len(weights)), key=lambda slot: -weights[slot]):
        frontier = [(-weights[start], 0, start)]
        while frontier:
            _, distance, slot = heapq.heappop(frontier)
            if slot not in order:
                order[slot] = None
                for other in board.crossings[slot]:
                    heapq.heappush(frontier, (-weights[other], distance + 1, other))
    return list(order)


def _describe(slots: Sequence[Slot], worst: Slot, grid: Grid) -> str:
    if len(slots) == 1:
        row, col = worst.cells[0]
        return f"No word fits {_names(slots, grid)}, which starts at row {row}, column {col}."
    together = f"No words fit {_names(slots, grid)} together, in {place_of(slots, grid)}."
    return together + (f" Most dead ends were at {label_of(worst)}." if len(slots) > 4 else "")


def _names(slots: Sequence[Slot], grid: Grid) -> str:
    """The slots' labels; for a few, with the letters that they have."""
    names = [label_of(slot) for slot in slots[:_MOST_NAMED]]
    if len(slots) <= 4:
        patterns = (pattern_of(slot, grid) for slot in slots)
        names = [f"{n} ({p})" if p.strip(".") else n for n, p in zip(names, patterns, strict=True)]
    if len(slots) > _MOST_NAMED:
        names.append(f"{len(slots) - _MOST_NAMED} more")
    return listed(names)
