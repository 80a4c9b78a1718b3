"""The annealer's state: a board, the objective's weights, and a journal to undo one move."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from xwcp.core.jit.decorators import random_below, step
from xwcp.core.layout import Layout
from xwcp.core.limits import MAX_SHARED_LETTERS, MAX_WORDS
from xwcp.core.problem import Problem, gain
from xwcp.place.board.state import (
    BOARD_FIELDS,
    MAX_LETTERS,
    SET_SIZE,
    State,
    crosser,
    lift,
    line_and_position,
    new_board,
    put,
    turn,
)

UNIT = 1024
"""The energy of one crossing. Energies and temperatures are whole numbers."""

_NEEDED_WEIGHT = 3 * UNIT
LUCK_STEPS = 4096
TIERS = ("words", "letters", "kept", "crossings", "area")
RANK_SIZE = len(TIERS) + 1

_SCALARS = (
    *("area_weight", "home_weight", "value_placed", "energy"),
    *("side_by_side", "pins", "gaps", "pieces", "homes", "home_rows", "home_cols"),
    *("touched", "pooled", "moves", "most_shared", "best_crossings", "pairs", "min_crossed"),
    "most_words",  # That the board may hold.
    "is_sparse",  # Whether few words share any letter with a given one.
    "stays_whole",  # Whether this move is known to leave the layout in one piece.
)
_PER_WORD = (
    *("value", "wanted", "needed", "pin_line", "pin_position", "home_line", "home_position"),
    *("journal", "journal_move", "old_line", "old_position", "pool", "pool_move", "stack"),
    *("best_line", "best_position", "lifted_line"),
)
_FIELDS = np.dtype(
    [
        *[(name, "i8") for name in _SCALARS],
        ("tier_order", "i8", len(TIERS)),  # The objective's tiers, as positions in TIERS.
        ("tier_gain", "i8", len(TIERS)),
        ("rank", "i8", RANK_SIZE),
        ("best_rank", "i8", RANK_SIZE),
        ("pair", "i8", (MAX_WORDS, 2)),  # Words that must cross.
        ("luck", "i8", LUCK_STEPS),  # Quantiles of the exponential distribution, times UNIT.
        *[(name, "u8", SET_SIZE) for name in ("reached", "waiting", "before", "main")],
        *[(name, "i8", MAX_WORDS) for name in _PER_WORD],
        # Every letter of the list, as an index into ``text``, sorted by letter.
        ("letter_start", "i4", MAX_SHARED_LETTERS + 2),
        ("letter_uses", "i4", MAX_LETTERS),
        ("word_of", "i4", MAX_LETTERS),
        ("gap", "i4", (2 * MAX_LETTERS, 2)),  # Where pinned letters touch, so a word must run.
        *BOARD_FIELDS,
    ],
    align=True,
)
_LUCK = [round(-UNIT * math.log((step + 0.5) / LUCK_STEPS)) for step in range(LUCK_STEPS)]


@dataclass(frozen=True, slots=True)
class Weights:
    """What each thing adds to the energy, which the annealer raises. A crossing adds UNIT."""

    word: int
    letter: int = 0
    home: int = 0  # For each word that lies as it did in the layout that is being kept.
    area: int = 0  # Taken off for each square of the box.
    each: Any = 0  # More for each word: one figure, or an array of them.


def new_annealer(problem: Problem, seed: int, *stream: int) -> State:
    """An annealer with an empty board."""
    state = new_board(_FIELDS, problem, seed, *stream)
    count = len(problem.words)
    state["luck"], state["most_words"] = _LUCK, MAX_WORDS + 1
    state["side_by_side"], state["min_crossed"] = problem.side_by_side, problem.min_crossed
    state["needed"][sorted(problem.needed)] = 1
    state["tier_order"][: len(problem.tiers)] = [TIERS.index(tier) for tier in problem.tiers]
    state["tier_gain"][: len(problem.tiers)] = [gain(tier) for tier in problem.tiers]
    state["best_rank"][0] = -MAX_WORDS - 1
    state["pins"], state["homes"] = len(problem.pins), len(problem.homes)
    pairs = problem.pairs[:MAX_WORDS]  # The ledger judges any beyond these.
    state["pairs"], state["pair"][: len(pairs)] = len(pairs), np.reshape(pairs, (-1, 2))
    _store(state, "pin", problem.pins)
    _store(state, "home", problem.homes)
    _index_letters(state, count)
    _find_gaps(state, problem)
    return state


def set_weights(state: State, weights: Weights) -> None:
    count = state["words"]
    values = weights.word + weights.each + weights.letter * state["length"][:count]
    state["value"][:count] = values + _NEEDED_WEIGHT * state["needed"][:count]
    state["value_placed"] = state["value"][:count] @ (state["line"][:count] > 0)
    state["area_weight"], state["home_weight"] = weights.area, weights.home


def _store(state: State, name: str, layout: Layout) -> None:
    for place in layout:
        spot = line_and_position(state, place)
        state[f"{name}_line"][place.word], state[f"{name}_position"][place.word] = spot


def _index_letters(state: State, count: int) -> None:
    word_of = np.repeat(np.arange(count), state["length"][:count])
    text = state["text"][: len(word_of)]
    order = np.argsort(text, kind="stable")
    state["word_of"][: len(text)] = word_of
    state["letter_uses"][: len(text)] = order
    state["letter_start"] = np.searchsorted(text[order], np.arange(MAX_SHARED_LETTERS + 2))


def _find_gaps(state: State, problem: Problem) -> None:
    filled = problem.letters(problem.pins)
    sides = [
        pin._replace(row=row, col=col, down=not pin.down)
        for pin in problem.pins
        for row, col in problem.cells(pin)
    ]
    gaps = [line_and_position(state, side) for side in sides if side.cell(1) in filled]
    state["gaps"] = len(gaps)
    state["gap"][: len(gaps)] = np.reshape(gaps, (-1, 2))


@step
def chance(state: State, percent: int) -> bool:
    return bool(random_below(state.random, 100) < percent)


@step
def begin_move(state: State) -> None:
    state.moves += 1
    state.touched = state.pooled = state.stays_whole = 0


@step
def _note(state: State, word: int) -> None:
    """Record where a word lay before this move, once."""
    if state.journal_move[word] != state.moves:
        state.journal_move[word] = state.moves
        state.old_line[word], state.old_position[word] = state.line[word], state.position[word]
        state.journal[state.touched] = word
        state.touched += 1


@step
def add_to_pool(state: State, word: int) -> None:
    """Make a word one of those that this move tries to place."""
    if state.pool_move[word] != state.moves:
        _note(state, word)
        state.pool_move[word] = state.moves
        state.pool[state.pooled] = word
        state.pooled += 1


@step
def place(state: State, word: int, line: int, position: int) -> None:
    _note(state, word)
    state.value_placed += state.value[word]
    put(state, word, line, position)


@step
def take(state: State, word: int) -> None:
    """Move a word from the board to the pool, heedless of what that leaves."""
    add_to_pool(state, word)
    state.lifted_line[word] = state.line[word]
    state.value_placed -= state.value[word]
    lift(state, word)


@step
def remove(state: State, word: int) -> None:
    """Take a word off, and with it one of any two words that touch only because it joined them."""
    if not state.line[word] or state.pin_line[word]:
        return
    take(state, word)
    state.stack[0], depth = word, 1
    while depth:
        depth -= 1
        word = state.stack[depth]
        line, start = state.lifted_line[word], state.position[word]
        for position in range(start, start + state.length[word] - 1):
            one, other = crosser(state, line, position), crosser(state, line, position + 1)
            if one < 0 or other < 0:
                continue
            if state.pin_line[one] or (
                not state.pin_line[other] and state.degree[other] < state.degree[one]
            ):
                one = other
            if not state.pin_line[one]:
                take(state, one)
                state.stack[depth] = one
                depth += 1


@step
def _has_moved(state: State, word: int) -> bool:
    line, position = state.line[word], state.position[word]
    return bool(line != state.old_line[word] or (line and position != state.old_position[word]))


@step
def undo_move(state: State) -> None:
    for entry in range(state.touched):
        word = state.journal[entry]
        if state.line[word] and _has_moved(state, word):
            state.value_placed -= state.value[word]
            lift(state, word)
    for entry in range(state.touched):
        word = state.journal[entry]
        if state.old_line[word] and not state.line[word]:
            place(state, word, state.old_line[word], state.old_position[word])


@step
def slid(state: State, line: int, position: int, rows: int, cols: int) -> tuple[int, int]:
    """A place moved down and right; its line is 0 if that is off the board."""
    if line > state.height:
        inside = state.height + 1 < line + cols <= state.height + 1 + state.width
        return (line + cols if inside else 0), position + rows
    return (line + rows if 0 < line + rows <= state.height else 0), position + cols


@step
def home_of(state: State, word: int) -> tuple[int, int]:
    """Where a word lay in the layout that is being kept; line 0 for nowhere."""
    if not state.home_line[word]:
        return 0, 0
    line, position = state.home_line[word], state.home_position[word]
    return slid(state, line, position, state.home_rows, state.home_cols)


@step
def letter_index(state: State, line: int, position: int) -> int:
    """The index in ``text`` of the letter that the word running the other way has in a square."""
    other_line, other_position = turn(state, line, position)
    word = state.owner[other_line, other_position] - 1
    return int(state.first[word] + other_position - state.position[word])
