"""The bound on words is never below what a real grid holds, and is worth having."""

import random
from dataclasses import replace

import networkx as nx
import pytest
from support.samples.problems import drawn, problem_of, random_words

from xwcp.core.control import RunControl
from xwcp.models.crisscross.packing import most_words
from xwcp.place.letter_graph import word_bound
from xwcp.place.pieces import has_block


def bound(problem):
    return most_words(problem, 1, RunControl())


def full_box(seed):
    """The runs of a random piece of squares, in the least box round it."""
    chance = random.Random(seed)
    squares = nx.grid_2d_graph(chance.randint(2, 7), chance.randint(3, 7))
    is_lattice, gaps = seed % 2, chance.choice([0, 0.1, 0.25])
    squares.remove_nodes_from(
        [(r, c) for r, c in squares if is_lattice * r * c % 2 or chance.random() < gaps]
    )
    piece = max(nx.connected_components(squares), key=len)
    rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*piece, strict=True))
    signs = [chr(0x4E00 + n) for n in range(chance.choice([20, 200]))]
    lines = ("".join(chance.choice(signs) if (r, c) in piece else "." for c in cols) for r in rows)
    problem, layout = drawn("\n".join(lines))
    crossed = [word for pair in problem.crossings(layout) for word, _ in pair]
    least = min((crossed.count(place.word) for place in layout), default=1)
    is_abreast = has_block(replace(problem, side_by_side=False), layout)
    return replace(problem, side_by_side=is_abreast, min_crossed=max(1, least))


@pytest.mark.parametrize(
    "seeds", [range(60), pytest.param(range(60, 2000), marks=pytest.mark.long)]
)
def test_the_words_of_a_full_box_are_all_allowed(seeds):
    for seed in seeds:
        problem = full_box(seed)
        if len(problem.words) > 1:
            assert bound(problem) == word_bound(problem) == len(problem.words), seed


def test_it_knows_that_a_box_is_too_small_where_counting_does_not():
    problem = problem_of(random_words(1, 20, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", (5, 7)), 9)
    assert bound(problem) < word_bound(problem) == 20


def test_it_knows_that_rhymes_cannot_join_in_any_box():
    assert bound(problem_of("CAT BAT HAT MAT RAT SAT FAT PAT", 40)) < 5
