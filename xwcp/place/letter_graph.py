"""Which words could ever join, judged by their lengths and letters alone."""

from collections.abc import Iterable
from dataclasses import dataclass

import networkx as nx

from xwcp.core.grid import numbered_slots
from xwcp.core.problem import Problem

Group = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Survey:
    """A problem's words, sorted by what they could cross."""

    too_long: Group
    groups: tuple[Group, ...]  # Of the others, those joined by shared letters; largest first.
    usable_groups: tuple[Group, ...]  # Those that could make a layout with the needed words.

    @property
    def most_words(self) -> int:
        return max(map(len, self.usable_groups), default=0)


def survey_words(problem: Problem) -> Survey:
    room = _longest_run(problem)
    words = range(len(problem.words))
    too_long = tuple(word for word in words if len(problem.words[word]) > room)
    groups = letter_groups(problem, (word for word in words if len(problem.words[word]) <= room))
    usable = tuple(group for group in groups if len(group) > 1 and problem.needed <= set(group))
    return Survey(too_long, groups, usable)


def letter_graph(problem: Problem, words: Iterable[int]) -> "nx.Graph[int | str]":
    """Words, each joined to its letters. It is far smaller than joining words to words."""
    return nx.Graph((word, letter) for word in words for letter in problem.words[word])


def letter_groups(problem: Problem, words: Iterable[int]) -> tuple[Group, ...]:
    """The groups of words that shared letters join, largest first."""
    parts = nx.connected_components(letter_graph(problem, words))
    groups = (tuple(sorted(node for node in part if isinstance(node, int))) for part in parts)
    return tuple(sorted(groups, key=lambda group: (-len(group), group)))


def _longest_run(problem: Problem) -> int:
    if problem.shape is None:
        return max(problem.width, problem.height)
    grid = tuple(
        tuple("" if (row, col) in problem.shape else None for col in range(problem.width))
        for row in range(problem.height)
    )
    return max((len(slot.cells) for slot in numbered_slots(grid)), default=0)
