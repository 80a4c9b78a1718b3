"""The annealer's loop: try a move, keep it or undo it, and remember the best layout seen."""

from typing import Any

from xwcp.core.jit.decorators import kernel, random_below, step
from xwcp.place.anneal.rebuild import peel, rebuild, repair, shed
from xwcp.place.anneal.ruin import ruin
from xwcp.place.anneal.state import (
    LUCK_STEPS,
    RANK_SIZE,
    TIERS,
    UNIT,
    begin_move,
    home_of,
    letter_index,
    place,
    slid,
    take,
    undo_move,
)
from xwcp.place.board.state import State, bit, bounds, crosser, has

_FLAW = (
    6 * UNIT
)  # The cost of a pinned word cut off, two pinned letters left touching, or a pair apart.
_WORDS, _CROSSINGS = TIERS.index("words"), TIERS.index("crossings")
_MOVES_PER_SLIDE = 64
_WORK_PER_MOVE = 100


@kernel
def restart(state: State, lines: Any, positions: Any) -> None:
    """Replace the layout on the board."""
    begin_move(state)
    for word in range(state.words):
        if state.line[word]:
            take(state, word)
    for word in range(state.words):
        if lines[word]:
            place(state, word, lines[word], positions[word])
    state.home_rows = state.home_cols = 0


@kernel
def anneal_for(state: State, work: int, temperature: int, earlier: Any) -> None:
    """Make moves until ``work`` is spent.

    A row of ``earlier`` is a layout that the best one must be unlike: it gives, for each letter of
    the list, the letter that it crossed there.
    """
    pause = state.work + work
    begin_move(state)
    _settle(state, -(1 << 60))  # The weights may have changed.
    _remember(state, earlier)
    while state.work < pause:
        state.work += _WORK_PER_MOVE
        begin_move(state)
        if state.moves % _MOVES_PER_SLIDE == 0 and not state.pins:
            _slide(state)
            continue
        luck = state.luck[random_below(state.random, LUCK_STEPS)]
        least = state.energy - temperature * luck // UNIT
        ruin(state)
        if rebuild(state) and _settle(state, least):
            _remember(state, earlier)
        else:
            undo_move(state)


@step
def _settle(state: State, least: int) -> bool:
    """Finish a move, and say whether its energy is at least ``least``. Most fail at once."""
    state.stays_whole &= state.placed <= state.most_words
    shed(state)
    if _ceiling(state) < least:
        return False
    repair(state)
    if state.placed > state.most_words:
        return False
    if state.min_crossed > 1:
        peel(state)
    if _ceiling(state) < least:
        return False
    energy = _energy(state)
    if energy >= least:
        state.energy = energy
    return bool(energy >= least)


@step
def _ceiling(state: State) -> Any:
    """The energy, as far as it is known without looking at the board."""
    return state.value_placed + UNIT * state.crossings + state.home_weight * state.homes


@step
def _energy(state: State) -> Any:
    energy = _ceiling(state) - _FLAW * _flaws(state)
    if state.homes:
        energy -= state.home_weight * (state.homes - _kept(state))
    if state.area_weight:
        energy -= state.area_weight * _area(state)
    return energy


@step
def _area(state: State) -> int:
    top, bottom, left, right = bounds(state)
    return (bottom - top + 1) * (right - left + 1)


@step
def _kept(state: State) -> int:
    kept = 0
    for word in range(state.words if state.homes else 0):
        line, position = home_of(state, word)
        kept += line > 0 and line == state.line[word] and position == state.position[word]
    state.work += 4 * state.homes
    return kept


@step
def _flaws(state: State) -> Any:
    """How far pins keep the layout from being legal, and how many pairs do not cross."""
    flaws = max(0, state.pieces - 1)
    for gap in range(state.gaps):
        flaws += not state.owner[state.gap[gap, 0], state.gap[gap, 1]]
    for word in range(state.words if state.min_crossed > 1 and state.pins else 0):
        flaws += state.pin_line[word] > 0 and state.degree[word] < state.min_crossed
    for pair in range(state.pairs):
        one, other = state.pair[pair, 0], state.pair[pair, 1]
        flaws += not state.neighbours[one * state.set_size + (other >> 6)] & bit(other)
    return flaws


@step
def _slide(state: State) -> None:
    """Move the whole layout by a square, if there is room, so that it can grow on any side."""
    rows, cols = random_below(state.random, 3) - 1, random_below(state.random, 3) - 1
    for word in range(state.words):
        if state.line[word]:
            line, start = slid(state, state.line[word], state.position[word], rows, cols)
            for position in range(start, start + state.length[word]):
                if not has(state.inside, state, line, position):
                    return
    for word in range(state.words):
        if state.line[word]:
            take(state, word)
    for entry in range(state.pooled):
        word = state.pool[entry]
        line, start = slid(state, state.old_line[word], state.old_position[word], rows, cols)
        place(state, word, line, start)
    state.home_rows += rows
    state.home_cols += cols


@step
def _remember(state: State, earlier: Any) -> None:
    """Keep the layout if it is the best so far, by the objective itself and not by energy."""
    if state.placed < 2 or _plainly_worse(state) or _flaws(state):
        return
    _measure(state)
    if _beats_best(state) and _is_unlike(state, earlier):
        state.best_crossings = state.crossings
        for tier in range(RANK_SIZE):
            state.best_rank[tier] = state.rank[tier]
        for word in range(state.words):
            state.best_line[word] = state.line[word]
            state.best_position[word] = state.position[word]


@step
def _plainly_worse(state: State) -> bool:
    """A quick test on the tiers that are always at hand."""
    if state.tier_order[0] != _WORDS or state.best_rank[0] < 0:
        return False
    if state.placed != state.best_rank[1]:
        return bool(state.placed < state.best_rank[1])
    return bool(state.tier_order[1] == _CROSSINGS and state.crossings < state.best_rank[2])


@step
def _measure(state: State) -> None:
    """Set ``rank`` as ``Problem.rank`` would."""
    letters = missing = 0
    for word in range(state.words):
        letters += state.length[word] if state.line[word] else 0
        missing += 0 if state.line[word] else state.needed[word]
    figures = (state.placed, letters, _kept(state), state.crossings, _area(state))
    state.rank[0] = -missing
    for tier in range(RANK_SIZE - 1):
        state.rank[tier + 1] = state.tier_gain[tier] * figures[state.tier_order[tier]]


@step
def _beats_best(state: State) -> bool:
    for tier in range(RANK_SIZE):
        if state.rank[tier] != state.best_rank[tier]:
            return bool(state.rank[tier] > state.best_rank[tier])
    return False


@step
def _is_unlike(state: State, earlier: Any) -> bool:
    """Whether the layout shares at most ``most_shared`` percent of its crossings with each."""
    for partners in earlier:
        shared = theirs = 0
        for word in range(state.words):
            line, start = state.line[word], state.position[word]
            for offset in range(state.length[word]):
                partner = partners[state.first[word] + offset]
                theirs += partner >= 0
                if line and crosser(state, line, start + offset) >= 0:
                    shared += partner == letter_index(state, line, start + offset)
        state.work += 4 * len(partners)
        # Each crossing was counted from both of its words.
        if 100 * shared > state.most_shared * min(theirs, 2 * state.crossings):
            return False
    return True
