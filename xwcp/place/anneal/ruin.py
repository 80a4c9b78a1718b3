"""The first half of an annealer's move: take a few words off, and pool them with unplaced ones."""

from xwcp.core.jit.decorators import count_ones, random_below, step
from xwcp.place.anneal.state import add_to_pool, chance, remove
from xwcp.place.board.scan import nth_one
from xwcp.place.board.state import State

# Words that cross few others are the ones that can move. The more words there are, the more of them
# are held fast, so a loosely held word is the least crossed of more draws.
_FEWEST_DRAWS, _MOST_DRAWS, _WORDS_FOR_A_DRAW = 3, 6, 32
_NEIGHBOUR_DRAWS = 3
# The search is not sensitive to these: nearby values differ by about as much as seeds do.
_MOST_IN_A_CHAIN = 3
_MOST_SCATTERED = 2
_MOST_UNPLACED_TRIED = 8
_PERCENT_ONLY_ADDING = 5
_PERCENT_PRUNING = 92  # Of the moves, where the list is sparse.


@step
def ruin(state: State) -> None:
    """Fill the pool with a few words from the board, and a few that are not placed."""
    if state.is_sparse and state.placed > _MOST_IN_A_CHAIN and chance(state, _PERCENT_PRUNING):
        _prune(state)
        return
    if state.placed == state.words or (state.placed and not chance(state, _PERCENT_ONLY_ADDING)):
        _remove_some(state)
    if state.placed + state.pooled < state.words:
        _pool_unplaced(state)


@step
def _prune(state: State) -> None:
    """The move for a layout that is nearly a tree: cut off a twig, and draw words that could grow.

    Any other cut would lose a whole branch, and a word drawn at random would cross nothing.
    """
    state.stays_whole = not state.pins
    word = _loosely_held(state)
    for _ in range(random_below(state.random, _MOST_IN_A_CHAIN + 1)):
        if state.degree[word] == 1:
            following = _any_neighbour(state, word)
            remove(state, word)
            word = following
    for draw in range(_MOST_UNPLACED_TRIED):
        if 2 * draw >= _MOST_UNPLACED_TRIED:
            word = _any_placed(state)
        letter = state.text[state.first[word] + random_below(state.random, state.length[word])]
        first, uses = state.letter_start[letter], state.letter_start[letter + 1]
        other = state.word_of[state.letter_uses[first + random_below(state.random, uses - first)]]
        if letter and not state.line[other] and state.wanted[other]:
            add_to_pool(state, other)
        state.work += 20 + state.set_size


@step
def _remove_some(state: State) -> None:
    """Remove a chain of words that cross, and a few loosely held ones from anywhere."""
    word = _loosely_held(state)
    for _ in range(1 + random_below(state.random, _MOST_IN_A_CHAIN)):
        following = _loose_neighbour(state, word)
        remove(state, word)
        word = following
    for _ in range(random_below(state.random, _MOST_SCATTERED + 1)):
        if state.placed > 1:
            remove(state, _loosely_held(state))


@step
def _pool_unplaced(state: State) -> None:
    word, most = random_below(state.random, state.words), state.pooled + _MOST_UNPLACED_TRIED
    for _ in range(state.words):
        word = word + 1 if word + 1 < state.words else 0
        if not state.line[word] and state.wanted[word]:
            add_to_pool(state, word)
            if state.pooled >= most:
                break
    state.work += state.words // 2


@step
def _loosely_held(state: State) -> int:
    """The least crossed of a few placed words."""
    word = _any_placed(state)
    for _ in range(min(_FEWEST_DRAWS + state.placed // _WORDS_FOR_A_DRAW, _MOST_DRAWS) - 1):
        word = _less_crossed(state, word, _any_placed(state))
    return word


@step
def _loose_neighbour(state: State, word: int) -> int:
    """The least crossed of a few words that cross this one."""
    neighbour = _any_neighbour(state, word)
    for _ in range(_NEIGHBOUR_DRAWS - 1):
        neighbour = _less_crossed(state, neighbour, _any_neighbour(state, word))
    return neighbour


@step
def _less_crossed(state: State, word: int, other: int) -> int:
    return other if state.degree[other] < state.degree[word] else word


@step
def _any_placed(state: State) -> int:
    word = random_below(state.random, state.words)
    if state.line[word]:
        return word
    return _member(state.on_board, 0, random_below(state.random, state.placed))


@step
def _any_neighbour(state: State, word: int) -> int:
    """A word that crosses this one, or itself if none does."""
    if not state.degree[word]:
        return word
    skip = random_below(state.random, state.degree[word])
    return _member(state.neighbours, word * state.set_size, skip)


@step
def _member(masks: State, start: int, skip: int) -> int:
    """The word that is ``skip`` members into the set at ``masks[start:]``."""
    part = 0
    while skip >= count_ones(masks[start + part]):
        skip -= count_ones(masks[start + part])
        part += 1
    return 64 * part + nth_one(masks[start + part], skip)
