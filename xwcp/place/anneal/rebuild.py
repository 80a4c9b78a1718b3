"""The second half of an annealer's move: place the pool's words, and mend what that leaves."""

from xwcp.core.jit.decorators import lowest_one, random_below, step
from xwcp.place.anneal.abreast import place_beside
from xwcp.place.anneal.connectivity import mark_main
from xwcp.place.anneal.state import UNIT, chance, home_of, place, remove, take
from xwcp.place.board.scan import count_places, fits, place_index, scan, take_place
from xwcp.place.board.state import ONE, State, bit

# The search is not sensitive to these: nearby values differ by about as much as seeds do.
_MOST_RESCANNED = 8
_SECOND_TRIES = 4
_PERCENT_BESIDE = 22
_PERCENT_ELSEWHERE = 80  # How often the first word put back may not return to its place.
_PERCENT_HOME_FIRST = 20


@step
def _shuffle_pool(state: State) -> None:
    for last in range(state.pooled - 1, 0, -1):
        other = random_below(state.random, last + 1)
        state.pool[last], state.pool[other] = state.pool[other], state.pool[last]


@step
def _forget_old_place(state: State, word: int) -> None:
    """Strike the place that a word has just left from the last scan."""
    line = state.old_line[word]
    if line:
        for kind in range(1, 4):
            index = place_index(state, kind, line, state.old_position[word])
            state.places[index] &= ~bit(line)


@step
def _place_crossing(state: State, word: int, least: int, elsewhere: bool) -> bool:
    """Put a word where it crosses most, if that is ``least`` words or more."""
    scan(state, word)
    if elsewhere:
        _forget_old_place(state, word)
    for kind in range(3, least - 1, -1):
        count = count_places(state, word, kind) if state.found[kind] else 0
        if count:
            line, position = take_place(state, word, kind, random_below(state.random, count))
            place(state, word, line, position)
            return True
    return False


@step
def _go_home(state: State) -> None:
    """Put back each pooled word that fits where it once lay, and crosses something there."""
    for entry in range(state.pooled):
        word = state.pool[entry]
        line, position = home_of(state, word)
        if line and not state.line[word] and fits(state, word, line, position):
            place(state, word, line, position)
            if not state.degree[word]:
                take(state, word)


@step
def _start_afresh(state: State) -> None:
    """Put a word anywhere on an empty board."""
    word = state.pool[0]
    for _ in range(64):
        line = 1 + random_below(state.random, state.height + 1 + state.width)
        position = 1 + random_below(state.random, state.side)
        if fits(state, word, line, position):
            place(state, word, line, position)
            return


@step
def _least(state: State) -> int:
    """The crossings that a word must make to come in. On a full board it ousts another."""
    return 1 if state.placed < state.most_words else 2


@step
def _refill(state: State, elsewhere: bool) -> None:
    """Place the pool's words one at a time, always preferring any that crosses two words."""
    cursor = 0
    while cursor < state.pooled:
        word = state.pool[cursor]
        cursor += 1
        if state.line[word] or not _place_crossing(state, word, _least(state), elsewhere):
            continue
        elsewhere = False
        if state.pooled <= _MOST_RESCANNED:
            for entry in range(cursor, state.pooled):
                if not state.line[state.pool[entry]]:
                    _place_crossing(state, state.pool[entry], 2, False)
        if state.homes:
            _go_home(state)
    for entry in range(min(state.pooled - 1, _SECOND_TRIES)):
        if not state.line[state.pool[entry]]:
            _place_crossing(state, state.pool[entry], _least(state), False)


@step
def rebuild(state: State) -> bool:
    """Place the pool's words again. Returns whether the layout is legal."""
    if not state.pooled:
        return False
    _shuffle_pool(state)
    if not state.placed:
        _start_afresh(state)
    if state.homes and chance(state, _PERCENT_HOME_FIRST):
        _go_home(state)
    beside = state.side_by_side and not state.stays_whole and chance(state, _PERCENT_BESIDE)
    if beside and not place_beside(state, state.pool[0]):
        return False
    _refill(state, not beside and chance(state, _PERCENT_ELSEWHERE))
    return True


@step
def repair(state: State) -> None:
    """Move the words that are cut off from the rest."""
    if state.placed and not state.stays_whole and mark_main(state) < state.placed:
        for word in range(state.words):
            if state.line[word] and not state.main[word >> 6] & bit(word):
                take(state, word)
        _shuffle_pool(state)
        _refill(state, False)
        if state.pins > 1:
            mark_main(state)


@step
def shed(state: State) -> None:
    """Take off the words that add least, until the board holds no more than it may."""
    while state.placed > state.most_words:
        worst, least = -1, 1 << 60
        for part in range(state.set_size):
            members = state.on_board[part]
            while members:
                word = 64 * part + lowest_one(members)
                members &= members - ONE
                worth = UNIT * state.degree[word] + state.value[word]
                if worth < least and not state.pin_line[word]:
                    worst, least = word, worth
        state.work += 4 * state.placed
        if worst < 0:
            return
        remove(state, worst)


@step
def peel(state: State) -> None:
    """Take off the words that cross too few, and any that this cuts off, until none is left."""
    before = -1
    while before != state.placed:
        before = state.placed
        for word in range(state.words):
            if state.degree[word] < state.min_crossed:
                remove(state, word)
        if state.placed and state.placed != before and mark_main(state) < state.placed:
            for word in range(state.words):
                if state.line[word] and not state.main[word >> 6] & bit(word):
                    take(state, word)
        state.work += 2 * state.words
