"""The classic placer, kept as the baseline.

The longest word goes first, across. Then the longest word that fits goes where it crosses most and
keeps the box smallest. At a dead end the last few words are taken back and placed again.
"""

from dataclasses import replace

import numpy as np

from xwcp.core.control import RunControl
from xwcp.core.jit.decorators import kernel, lowest_one, random_below, step
from xwcp.core.layout import Layout, cropped
from xwcp.core.limits import MAX_SHARED_LETTERS, MAX_SIDE, MAX_WORDS
from xwcp.core.options import Effort
from xwcp.core.problem import Problem
from xwcp.core.rng import Xorshift
from xwcp.place.board.scan import place_index, scan
from xwcp.place.board.state import (
    BOARD_FIELDS,
    ONE,
    State,
    bounds,
    has,
    layout_from,
    lift,
    new_board,
    put,
)
from xwcp.place.letter_graph import is_sparse

_ATTEMPTS: dict[str, int] = {Effort.QUICK: 20, Effort.NORMAL: 80, Effort.THOROUGH: 800}
_FULL_ATTEMPTS_UP_TO = 150  # Words. An attempt's cost grows with the square of their number.
_BACKTRACKS = 12
_DEEPEST_BACKTRACK = 3
_WORK_PER_CALL = 50_000_000
_WORK_IF_SPARSE = 200_000_000

_FIELDS = np.dtype(
    [
        *[(name, "i8") for name in ("box_width", "box_height", "backtracks", "best_merit")],
        ("cursor", "i8"),  # How many words, longest first, are known not to fit now.
        *[(name, "i8", MAX_WORDS) for name in ("order", "stack", "best_line", "best_position")],
        # A clock that ticks with each word laid. Its time when words were last taken off, when
        # each word was last tried, and when each letter was last laid.
        *[(name, "i8") for name in ("clock", "lifted_at")],
        ("tried_at", "i8", MAX_WORDS),
        ("laid_at", "i8", MAX_SHARED_LETTERS + 2),
        *BOARD_FIELDS,
    ]
)


def place_classically(
    problem: Problem, seed: int, effort: str, control: RunControl, time_share: float = 1
) -> Layout:
    """The best of several attempts. It knows the box and the objective, but no other demand."""
    # The layout may grow in any direction, so the board is larger than the box.
    arena = replace(
        problem,
        width=min(MAX_SIDE, 2 * problem.width),
        height=min(MAX_SIDE, 2 * problem.height),
        shape=None,
    )
    count, sparse = len(problem.words), is_sparse(problem.words)
    attempts = _ATTEMPTS[effort] * _FULL_ATTEMPTS_UP_TO**2 // max(count, _FULL_ATTEMPTS_UP_TO) ** 2

    def attempt_all() -> Layout:
        board = new_board(_FIELDS, arena, seed, 1)
        board["box_width"], board["box_height"] = problem.width, problem.height
        random = Xorshift(seed, 2)
        best: Layout = ()
        reserve = control.seconds_left() * (1 - time_share) if control.has_time_limit else 0
        for attempt in range(_ATTEMPTS[effort]):
            # On a sparse list most attempts die at once, and cost next to nothing.
            if attempt >= max(1, attempts) and not (sparse and board["work"] < _WORK_IF_SPARSE):
                break
            if best and control.should_stop():
                break
            if best and control.seconds_left() < reserve:
                control.hurried = True
                break
            words = random.shuffled(range(count)) if attempt else range(count)
            board["order"][:count] = sorted(words, key=lambda word: -len(problem.words[word]))
            # A longest word that nothing crosses gives way to the next as the first word.
            _start(board, attempt if len(best) < 2 else 0)
            while not _continue(board) and not control.should_stop():
                pass
            layout = cropped(layout_from(board, board["best_line"], board["best_position"]))
            best = max(best, layout, key=problem.rank)
        return best

    return next(iter(control.run([attempt_all])), ())


@kernel
def _start(board: State, passed_over: int) -> None:
    """Clear the board and lay the first word in its middle."""
    while board.placed:
        lift(board, board.stack[board.placed - 1])
    board.backtracks, board.best_merit = _BACKTRACKS, -1
    _try_all_again(board)
    for rank in range(board.words):
        word = board.order[(rank + passed_over) % board.words]
        length = board.length[word]
        board.stack[0] = word
        if length <= board.box_width:
            put(board, word, (board.height + 1) // 2, (board.width - length) // 2 + 1)
            return
        if length <= board.box_height:
            column = board.height + 1 + (board.width + 1) // 2
            put(board, word, column, (board.height - length) // 2 + 1)
            return


@kernel
def _continue(board: State) -> bool:
    """Work on the attempt for a short while. Returns whether it has ended."""
    pause = board.work + _WORK_PER_CALL
    while board.work < pause:
        if board.cursor < board.words:
            word = board.order[board.cursor]
            placed = not board.line[word] and _may_fit_now(board, word) and _place_word(board, word)
            board.cursor = 0 if placed else board.cursor + 1
            continue
        _remember(board)
        if board.placed == board.words or board.placed < 2 or not board.backtracks:
            return True
        board.backtracks -= 1
        _try_all_again(board)
        for _ in range(1 + random_below(board.random, min(_DEEPEST_BACKTRACK, board.placed - 1))):
            lift(board, board.stack[board.placed - 1])
    _remember(board)
    return False


@step
def _try_all_again(board: State) -> None:
    board.clock += 1
    board.cursor, board.lifted_at = 0, board.clock


@step
def _may_fit_now(board: State, word: int) -> bool:
    """A word that had no place can gain one only across a word that was laid since."""
    latest, tried = board.lifted_at, board.tried_at[word]
    for index in range(board.first[word], board.first[word] + board.length[word]):
        latest = max(latest, board.laid_at[board.text[index]] if board.text[index] else 0)
    board.tried_at[word] = board.clock
    board.work += 2 * board.length[word]
    return bool(latest > tried)


@step
def _remember(board: State) -> None:
    merit = (board.placed << 32) + board.crossings
    if merit > board.best_merit:
        board.best_merit = merit
        for word in range(board.words):
            board.best_line[word] = board.line[word]
            board.best_position[word] = board.position[word]


@step
def _place_word(board: State, word: int) -> bool:
    """Put a word at its best place, if it has one."""
    scan(board, word)
    if not board.found[1]:
        return False
    box = bounds(board)
    best, best_line, best_start = -1, 0, 0
    for bank in range(board.banks):
        for start in range(1, board.side + 2 - board.length[word]):
            lines = board.places[place_index(board, 1, 64 * bank, start)]
            while lines:
                line = 64 * bank + lowest_one(lines)
                lines &= lines - ONE
                merit = _merit(board, word, line, start, box)
                if merit > best:
                    best, best_line, best_start = merit, line, start
    if best >= 0:
        board.stack[board.placed] = word
        put(board, word, best_line, best_start)
        board.clock += 1
        for index in range(board.first[word], board.first[word] + board.length[word]):
            board.laid_at[board.text[index]] = board.clock
    return best >= 0


@step
def _merit(board: State, word: int, line: int, start: int, box: tuple[int, int, int, int]) -> int:
    """Crossings, then a small box, then chance; -1 for a place that overruns the box."""
    top, bottom, left, right = box
    end = start + board.length[word] - 1
    if line > board.height:
        col = line - board.height - 1
        width, height = max(right, col) - min(left, col) + 1, max(bottom, end) - min(top, start) + 1
    else:
        width, height = max(right, end) - min(left, start) + 1, bottom - top + 1
    if width > board.box_width or height > board.box_height:
        return -1
    crossings = 0
    for position in range(start, end + 1):
        crossings += has(board.filled, board, line, position)
    board.work += 4 * board.length[word]
    # After a dead end the smallest box would only lead back to it, so chance alone breaks ties.
    area = width * height if board.backtracks == _BACKTRACKS else 0
    return (crossings << 40) - (area << 16) + random_below(board.random, 1 << 16)
