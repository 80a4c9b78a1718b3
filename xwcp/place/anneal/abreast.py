"""The annealer's move that lays words side by side.

No word of such a cluster is legal without the others, so placing one at a time never finds it.
"""

from xwcp.core.jit.decorators import random_below, step
from xwcp.place.anneal.state import letter_index, place, remove
from xwcp.place.board.scan import count_places, fits, scan_touching, take_place
from xwcp.place.board.state import State, crosser, has, turn

_PLACES_TRIED = 12


@step
def place_beside(state: State, word: int) -> bool:
    """Lay a word alongside another, and run words through the pairs of letters that then touch."""
    if state.line[word]:
        return False
    scan_touching(state, word)
    count = count_places(state, word, 0)
    for tried in range(min(count, _PLACES_TRIED)):
        line, start = take_place(state, word, 0, random_below(state.random, count - tried))
        if _could_be_covered(state, word, line, start):
            place(state, word, line, start)
            for position in range(start, start + state.length[word]):
                if not _cover(state, word, line, position):
                    return False
            return True
    return False


@step
def _could_be_covered(state: State, word: int, line: int, start: int) -> bool:
    """Whether each pair of letters that would touch is found together in another word."""
    for offset in range(state.length[word]):
        position = start + offset
        if has(state.filled, state, line, position) or has(state.free, state, line, position):
            continue
        mine = state.first[word] + offset
        side = -1 if has(state.filled, state, line - 1, position) else 1
        if has(state.filled, state, line - side, position):
            return False
        if crosser(state, line + side, position) >= 0:  # The letter would lengthen that word.
            return False
        other_line, other_position = turn(state, line + side, position)
        theirs = letter_index(state, other_line, other_position)
        pair = (theirs, mine) if side < 0 else (mine, theirs)
        if _best_cover(state, pair, other_line, other_position - (side > 0)) < 0:
            return False
    return True


@step
def _best_cover(state: State, pair: tuple[int, int], line: int, position: int) -> int:
    """The least crossed word that could run through two letters, by its index in ``text``."""
    first, second = state.text[pair[0]], state.text[pair[1]]
    best, least = -1, 1 << 30
    if not first or not second:
        return best
    for use in range(state.letter_start[first], state.letter_start[first + 1]):
        index = state.letter_uses[use]
        word = state.word_of[index]
        if state.text[index + 1] != second or state.word_of[index + 1] != word:
            continue
        if word == state.word_of[pair[0]] or word == state.word_of[pair[1]] or state.pin_line[word]:
            continue
        cost = 8 * state.degree[word] + random_below(state.random, 12)
        if not state.wanted[word]:
            continue
        if cost < least and _clear_around(state, word, index - state.first[word], line, position):
            best, least = index, cost
    state.work += 2 * (state.letter_start[first + 1] - state.letter_start[first])
    return best


@step
def _clear_around(state: State, word: int, offset: int, line: int, position: int) -> bool:
    """Whether a word has room, if its letters at ``offset`` and after it lie at ``position``."""
    start = position - offset
    end = start + state.length[word]
    if start < 1 or end > state.side + 1:
        return False
    if has(state.filled, state, line, start - 1) or has(state.filled, state, line, end):
        return False
    for square in range(start, end):
        if position <= square <= position + 1 or has(state.free, state, line, square):
            continue
        if crosser(state, line, square) < 0:
            return False
        mine = state.text[state.first[word] + square - start]
        if state.text[letter_index(state, line, square)] != mine:
            return False
    return True


@step
def _cover(state: State, word: int, line: int, position: int) -> bool:
    """Run a word through a square of ``word`` if it touches a letter at its side."""
    if not state.line[word]:
        return False
    other_line, first = turn(state, line, position)
    before = has(state.filled, state, other_line, first - 1)
    if crosser(state, line, position) >= 0 or not (
        before or has(state.filled, state, other_line, first + 1)
    ):
        return True
    first -= before
    pair = letter_index(state, other_line, first), letter_index(state, other_line, first + 1)
    index = _best_cover(state, pair, other_line, first)
    if index < 0:
        return False
    cover = state.word_of[index]
    remove(state, cover)
    start = first - (index - state.first[cover])
    if not fits(state, cover, other_line, start):
        return False
    place(state, cover, other_line, start)
    return True
