"""The tables that let the exhaustive search drop a core, against graphs that are taken apart."""

import random
from itertools import pairwise

import networkx as nx
import pytest

from xwcp.place.exact.threads import cuts, sizes_for


def loops_of(graph):
    return graph.number_of_edges() - len(graph) + 1


def threads_of(core):
    return list(nx.connected_components(core.subgraph(w for w in core if core.degree(w) == 2)))


def step_down(core, chance):
    """The step of ``core_sizes``, on a graph. Ties go by chance."""
    bridged = {word for bridge in nx.bridges(core) for word in bridge}
    threads = [one for one in threads_of(core) if one.isdisjoint(bridged)]
    if threads:
        rests = [nx.k_core(core.subgraph(core.nodes - one), 2) for one in threads]
        return min(rests, key=lambda rest: (len(rest), chance.random()))
    words = sorted(core.nodes - set(nx.articulation_points(core)))
    word = min(words, key=lambda word: (core.degree(word), chance.random()))
    return core.subgraph(core.nodes - {word}).copy()


def threaded(links, words):
    """A core with these links between its branches, and about so many words along each."""
    core, chance = nx.Graph(), random.Random(words)
    for number, (start, end) in enumerate(links):
        length = max(3 if start == end else 1, words + chance.randint(-1, 1)) | 1  # No odd cycle.
        core.add_edges_from(pairwise([start, *((number, n) for n in range(length)), end]))
    return core


def lattices(*sizes):
    """Blocks in which every across word crosses every down word. They all share one word."""
    return nx.Graph(
        (row and (block, "across", row), (block, "down", col))
        for block, (rows, cols) in enumerate(sizes)
        for row in range(rows)
        for col in range(cols)
    )


def far_apart(side, words):
    """Two lattices and a path of words between them, which brings the average crossings down."""
    core = nx.disjoint_union(lattices((side, side)), lattices((side, side)))
    nx.add_path(core, [0, *range(-words, 0), 2 * side])
    return core


LINKS = [
    "ab ab ab",
    "aa aa",
    "aa ab bb",
    "ab ac ad bc bd cd",
    "ab ab cd cd ac bd",
    "ab ab ac bc cd dd",
]
GRAPHS = [
    *(threaded(links.split(), words) for links in LINKS for words in range(7)),
    *(lattices((rows, cols)) for rows in range(2, 6) for cols in range(rows, 7)),
    *(far_apart(side, words) for side in (3, 4) for words in (0, 2, 9)),
    *(lattices((side, side), (side, cols)) for side in (3, 4, 5) for cols in (side, side + 2)),
]


def grown(seed):
    """A random core: a cycle, then ears, lassos, words that cross several, and dense blocks."""
    chance = random.Random(seed)
    core, longest = nx.cycle_graph(chance.choice((4, 4, 6))), chance.choice((1, 2, 3, 5))
    for _ in range(chance.randint(1, 8)):
        way, new = nx.bipartite.color(core), len(core)
        start, kind = chance.randrange(new), chance.random()
        if kind < 0.2:
            part = nx.cycle_graph(4) if kind < 0.15 else nx.complete_bipartite_graph(3, 3)
            core = nx.disjoint_union(core, part)
            nx.add_path(
                core, [start, *range(len(core), len(core) + chance.randrange(longest)), new]
            )
        elif kind < 0.35:
            alike = [word for word in core if way[word] == way[start]]
            core.add_edges_from((new, word) for word in chance.sample(alike, min(3, len(alike))))
        else:
            length = chance.randint(1, longest)
            ends = [word for word in core if (way[word] == way[start]) == length % 2]
            end = chance.choice([word for word in ends if word != start or length > 1])
            nx.add_path(core, [start, *range(new, new + length), end])
    return core


def check_the_way_to(core, seed):
    """Lay the steps in reverse, and ask of each what the search asks."""
    chain, chance = [nx.convert_node_labels_to_integers(core)], random.Random(seed)
    while loops_of(chain[0]) > 1:
        chain.insert(0, step_down(chain[0], chance))
        assert nx.is_connected(chain[0]) and min(degree for _, degree in chain[0].degree) >= 2
    for spare in (0, 1):
        sizes, stalks = sizes_for(len(core), loops_of(core) - spare), set()
        assert len(chain[0]) <= sizes.longest_cycle
        for smaller, larger in pairwise(chain):
            path = larger.subgraph(larger.nodes - smaller.nodes)
            ring = nx.k_core(path, 2).nodes
            stalks |= path.nodes - ring if ring else set()
            counted = tuple(len(one) for one in threads_of(larger) if one.isdisjoint(stalks))
            assert max(counted, default=0) <= len(path)
            row = sizes.largest[min(loops_of(larger), len(sizes.largest) - 1)]
            assert len(larger) <= row[cuts(counted)]
            if smaller is chain[0]:
                assert len(path) <= sizes.paths[len(smaller), int(bool(ring))]


def test_the_tables_allow_every_core_that_is_met_in_taking_one_apart():
    for seed, core in enumerate(GRAPHS):
        check_the_way_to(core, seed)


@pytest.mark.parametrize(
    "seeds", [range(25), pytest.param(range(25, 3000), marks=pytest.mark.long)], ids=len
)
def test_the_tables_allow_the_way_to_random_cores(seeds):
    for seed in seeds:
        check_the_way_to(grown(seed), seed)


def test_the_tables_rule_out_long_cycles_and_paths():
    assert sizes_for(8, 3).largest[:, 0, 0].tolist() == [0, 5, 7, 8]
    assert sizes_for(8, 3).longest_cycle == 4
    assert sizes_for(15, 5).longest_cycle == 6
    assert sizes_for(17, 8).paths[4].tolist() == sizes_for(15, 6).paths[4].tolist() == [5, 6]
