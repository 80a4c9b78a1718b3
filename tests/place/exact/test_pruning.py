"""Each rule that spares the exhaustive search work, against the search without it."""

import random
from itertools import product

import networkx as nx
import pytest
from support.samples.problems import ENDLESS, drawn, faults_of, problem_of, random_words

from xwcp.core.control import RunControl
from xwcp.core.layout import cropped
from xwcp.core.status import Status
from xwcp.place.anneal.chains import anneal
from xwcp.place.exact.kernel.loop import ENDED, FOUND
from xwcp.place.exact.search import find_layout
from xwcp.place.exact.searcher import ALL_PRUNING, Goal, Pruning, Searcher
from xwcp.place.jobs.job import Job
from xwcp.place.letter_graph import survey_words

WITHOUT = [
    Pruning(sizes=False),
    Pruning(order=False),
    Pruning(ends=False),
    Pruning(rungs=False),
    Pruning(screen=False),
    Pruning(sizes=False, order=False, ends=False, screen=False),
]


def shape_of(layout):
    return min(cropped(layout), cropped(place.transposed() for place in layout))


def layouts_of_part(problem, goal, part, parts, pruning=ALL_PRUNING):
    searcher, layouts = Searcher(problem, goal, part, parts, 2**20, pruning), set()
    while (reason := searcher.advance(ENDLESS)) == FOUND:
        layouts.add(shape_of(searcher.layout))
    assert reason == ENDED
    return layouts


def every_layout(problem, goal, pruning=ALL_PRUNING, parts=1):
    return set().union(*(layouts_of_part(problem, goal, n, parts, pruning) for n in range(parts)))


def layouts_that_no_rule_loses(problem, goal, seed):
    layouts = every_layout(problem, goal)
    for pruning in WITHOUT:
        assert every_layout(problem, goal, pruning) == layouts, (seed, pruning)
    return layouts


def annealed(problem, seed):
    job = Job(problem, seed, 3_000_000, survey_words(problem).usable_groups)
    return anneal(job, RunControl())


def goal_of(problem, layout, fewer=0):
    return Goal(len(layout), loops=max(1, len(problem.crossings(layout)) - len(layout) + 1 - fewer))


def planted(seed, count, letters):
    """A layout with many loops, in new letters, so that its words have few others."""
    chance = random.Random(seed)
    alphabet, lengths = chance.choice([("ABC", (3, 4)), ("ABCDE", (3, 7)), ("ABCDEFGHIJ", (4, 8))])
    easy = problem_of(random_words(seed, count, alphabet, lengths), 21)
    layout = cropped(annealed(easy, seed))
    width, height = easy.size(layout)
    squares = sorted(easy.letters(layout))
    while True:
        new = {cell: chr(0x4E00 + chance.randrange(letters)) for cell in squares}
        rows = ("".join(new.get((row, col), ".") for col in range(width)) for row in range(height))
        problem, layout = drawn(" ".join(rows))
        if len(set(problem.words)) == len(problem.words):  # No list has a word twice.
            return problem, layout


def chained(seed):
    """Rings, dense blocks and paths, joined at corners, with a letter of its own in each square."""
    chance = random.Random(seed)
    gap, squares, row, col = chance.choice((1, 2, 2)), set(), 0, 0
    for number in range(chance.randint(2, 6)):
        kind = chance.choice(("ring", "block", "path") if number else ("ring", "block"))
        height, width = (gap * chance.randint(1, 3) for _ in range(2))
        down, right = (chance.choice((1, 1, -1)) for _ in range(2))
        for r, c in product(range(height + 1), range(width + 1)):
            on_path = r == 0 or c == width
            on_ring = on_path or r == height or c == 0
            if {"path": on_path, "ring": on_ring, "block": not r % gap or not c % gap}[kind]:
                squares.add((row + down * r, col + right * c))
        row, col = row + down * height, col + right * width
    letters = {square: chr(0x4E00 + number) for number, square in enumerate(sorted(squares))}
    rows, cols = (range(min(line), max(line) + 1) for line in zip(*squares, strict=True))
    return drawn(" ".join("".join(letters.get((r, c), ".") for c in cols) for r in rows))


def seeds(quick, wide, long):
    marked = ((range(quick, wide), pytest.mark.wide), (range(wide, long), pytest.mark.long))
    return [range(quick), *(pytest.param(some, marks=mark) for some, mark in marked)]


@pytest.mark.parametrize("seeds", seeds(4, 20, 300), ids=len)
def test_no_rule_loses_a_layout_of_a_short_list(seeds):
    met = 0
    for seed in seeds:
        words = random_words(seed, 7 + seed % 3, "ABCDEFGHIJKLMN"[: 7 + seed % 3 * 3], (3, 5))
        problem = problem_of(words, 9 + seed % 4, side_by_side=bool(seed % 5))
        goal = goal_of(problem, annealed(problem, seed), fewer=seed % 2)
        layouts = layouts_that_no_rule_loses(problem, goal, seed)
        assert every_layout(problem, goal, parts=7) == layouts, seed
        met += len(layouts)
    assert met > len(seeds)


@pytest.mark.parametrize("seeds", seeds(4, 20, 300), ids=len)
def test_no_rule_loses_a_layout_of_words_of_up_to_64_letters(seeds):
    """Sets of their letters take several masks, and their layouts cross the edges of masks."""
    met = 0
    for seed in seeds:
        alphabet = [chr(0x4E00 + number) for number in range(400)]
        words = random_words(seed, 2, alphabet, (63, 64))
        words += random_words(seed + 1, 4, alphabet, (30, 50))
        problem = problem_of(words, 64 + 9 * (seed % 8))
        goal = Goal(6, loops=1, area=64 * 70) if seed % 2 else Goal(4, loops=2)
        layouts = layouts_that_no_rule_loses(problem, goal, seed)
        met += len(layouts)
    assert met > len(seeds)


@pytest.mark.parametrize("seeds", seeds(8, 24, 400), ids=len)
def test_a_planted_layout_of_11_to_14_words_is_met(seeds):
    loops = []
    for seed in seeds:
        problem, layout = planted(seed, 11 + seed % 4, letters=40)
        goal = goal_of(problem, layout)
        layouts = layouts_that_no_rule_loses(problem, goal, seed)
        assert shape_of(layout) in layouts, seed
        loops.append(goal.loops)
    assert max(loops) >= 7


@pytest.mark.parametrize("seeds", seeds(2, 8, 200), ids=len)
def test_a_planted_layout_is_matched_among_many_rivals(seeds):
    for seed in seeds:
        problem, layout = planted(seed, 11 + seed % 4, letters=14)
        answer = find_layout(problem, goal_of(problem, layout), ENDLESS, RunControl())
        assert answer.status is Status.FEASIBLE, seed
        assert problem.rank(answer.layout)[:4] >= problem.rank(layout)[:4]
        assert faults_of(problem, answer.layout) == []


@pytest.mark.parametrize("seeds", seeds(60, 600, 10_000), ids=len)
def test_a_planted_layout_of_up_to_25_words_with_bridges_and_blocks_is_met(seeds):
    bridged = 0
    for seed in seeds:
        problem, layout = chained(seed)
        if len(layout) <= 25:
            searcher = Searcher(problem, goal_of(problem, layout), 0, 1, 2**16)
            assert searcher.advance(ENDLESS) == FOUND, seed
            graph = nx.Graph((one, other) for (one, _), (other, _) in problem.crossings(layout))
            bridged += len(layout) >= 15 and nx.has_bridges(nx.k_core(graph, 2))
    assert bridged


@pytest.mark.parametrize("seeds", seeds(3, 12, 200), ids=len)
def test_a_layout_keeps_its_part_when_the_goal_asks_for_more(seeds):
    for seed in seeds:
        problem = problem_of(random_words(seed, 7, "ABCDE", (3, 5)), 9)
        layout = annealed(problem, seed)
        width, height = problem.size(layout)
        loops = len(problem.crossings(layout)) - len(layout) + 1
        more = Goal(len(layout), loops=loops, area=width * height)
        goals = more, Goal(len(layout), loops=max(min(1, loops), loops - 1))
        kept = [
            set.intersection(*(layouts_of_part(problem, goal, part, 5) for goal in goals))
            for part in range(5)
        ]
        assert set().union(*kept) == every_layout(problem, more) != set(), seed
