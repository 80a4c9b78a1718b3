"""Which words could ever join, judged by their lengths and letters alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import networkx as nx

from xwcp.core.grid import numbered_slots
from xwcp.core.problem import Problem
from xwcp.core.text.words import Letters

Group = tuple[int, ...]

_REMEMBERED = 8  # One list is surveyed again for every box that is tried.
_SPARSE = 100  # Fewer than one pair of letters in this many are alike.


@dataclass(frozen=True, slots=True)
class Survey:
    """A problem's words, sorted by what they could cross."""

    too_long: Group
    groups: tuple[Group, ...]  # Of the others, those joined by shared letters; largest first.
    usable_groups: tuple[Group, ...]  # Those that could make a layout with the needed words.

    @property
    def most_words(self) -> int:
        return max(map(len, self.usable_groups), default=0)


@dataclass(frozen=True, slots=True)
class Fight:
    """Words that can cross at one square only, all at the same letter, and too few to cross.

    Two such words that cross each other can join nothing else. So in a layout of three words or
    more, each takes up one of that letter's squares in another kind of word: a host.
    """

    letter: str
    rivals: Group
    hosts: Group
    squares: int  # That hold the letter, in all the hosts.

    @property
    def losers(self) -> int:
        return len(self.rivals) - self.squares


def survey_words(problem: Problem) -> Survey:
    room = _longest_run(problem)
    words = range(len(problem.words))
    too_long = tuple(word for word in words if len(problem.words[word]) > room)
    groups = letter_groups(problem, (word for word in words if len(problem.words[word]) <= room))
    usable = tuple(group for group in groups if len(group) > 1 and problem.needed <= set(group))
    return Survey(too_long, groups, usable)


def letter_graph(problem: Problem, words: Iterable[int]) -> "nx.Graph[int | str]":
    """Words, each joined to its letters. It is far smaller than joining words to words."""
    return _graph(problem.words, words)


def _graph(spellings: tuple[Letters, ...], words: Iterable[int]) -> "nx.Graph[int | str]":
    return nx.Graph((word, letter) for word in words for letter in spellings[word])


def letter_groups(problem: Problem, words: Iterable[int]) -> tuple[Group, ...]:
    """The groups of words that shared letters join, largest first."""
    return _groups(problem.words, tuple(words))


@lru_cache(maxsize=_REMEMBERED)
def _groups(spellings: tuple[Letters, ...], words: Group) -> tuple[Group, ...]:
    parts = nx.connected_components(_graph(spellings, words))
    groups = (tuple(sorted(node for node in part if isinstance(node, int))) for part in parts)
    return tuple(sorted(groups, key=lambda group: (-len(group), group)))


@lru_cache(maxsize=_REMEMBERED)
def is_sparse(words: tuple[Letters, ...]) -> bool:
    """Whether two letters of the list are seldom the same, as in Chinese. In English, 1 in 15 are.

    Layouts of such a list are nearly trees.
    """
    uses = Counter(letter for word in words for letter in word)
    return _SPARSE * sum(count * (count - 1) for count in uses.values()) < uses.total() ** 2


@lru_cache(maxsize=_REMEMBERED)
def fights(words: tuple[Letters, ...], group: Group) -> tuple[Fight, ...]:
    """The fights within a group of words that share letters."""
    holders = Counter(letter for word in group for letter in set(words[word]))
    rivals: dict[str, list[int]] = defaultdict(list)
    for word in group:
        shared = [letter for letter in words[word] if holders[letter] > 1]
        if len(shared) == 1:
            rivals[shared[0]].append(word)
    found = []
    for letter, wanting in rivals.items() if len(group) > 2 else ():
        hosts = tuple(word for word in group if letter in words[word] and word not in wanting)
        squares = sum(words[host].count(letter) for host in hosts)
        if len(wanting) > squares:
            found.append(Fight(letter, tuple(wanting), hosts, squares))
    return tuple(found)


def word_bound(problem: Problem) -> int:
    """No layout has more words than this. One word alone counts as a layout."""
    bounds = [0]
    for group in survey_words(problem).groups:
        losers = sum(fight.losers for fight in fights(problem.words, group))
        shortest_first = sorted(group, key=lambda word: len(problem.words[word]))
        room = len(overflowing(problem, shortest_first)) or len(group) + 1
        bounds.append(max(min(2, len(group)), min(len(group) - losers, room - 1)))
    return max(bounds)


def overflowing(problem: Problem, words: Sequence[int]) -> Sequence[int]:
    """The first words that are too much for every row and column together, if there are such."""
    # A word takes its squares and a gap, and the last gap of each line lies outside the box.
    room = problem.height * (problem.width + 1) + problem.width * (problem.height + 1)
    for count, word in enumerate(words, 1):
        room -= len(problem.words[word]) + 1
        if room < 0:
            return words[:count]
    return ()


def numbers_to_spell(problem: Problem, words: Iterable[int]) -> Group:
    """Those with digits, unless the list has nothing but digits and so is meant to."""
    if all(square.isdigit() for word in problem.words for square in word):
        return ()
    return tuple(word for word in words if any(map(str.isdigit, problem.words[word])))


def _longest_run(problem: Problem) -> int:
    if problem.shape is None:
        return max(problem.width, problem.height)
    grid = tuple(
        tuple("" if (row, col) in problem.shape else None for col in range(problem.width))
        for row in range(problem.height)
    )
    return max((len(slot.cells) for slot in numbered_slots(grid)), default=0)
