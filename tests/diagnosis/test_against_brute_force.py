import random

import pytest
from support.brute_force import placeable_sets
from support.samples.problems import problem_of, random_words

import xwcp
from xwcp.core.control import RunControl
from xwcp.diagnosis.counts import simple_cause
from xwcp.models.crisscross.conflict import joining_core, whole_core
from xwcp.place.letter_graph import word_bound

ALPHABETS = ["AB", "ABC", "ABCDE", "ABCDEFGH", "EEEABCDFGHIJKL", "EEAABCDFGHIJKLMNOPQ"]


def case(seed):
    chance = random.Random(seed)
    alphabet = ALPHABETS[seed % len(ALPHABETS)]
    count = chance.randint(3, 4 if len(alphabet) < 4 else 5)
    words = random_words(seed, count, alphabet, (2, 3 if len(alphabet) < 4 else 4))
    return words, chance.randint(2, 5), chance.randint(3, 5), seed % 5 != 0


def holds(sets, words):
    return any(set(words) <= placed for placed in sets)


@pytest.fixture(scope="module")
def wordlist(tmp_path_factory):
    path = tmp_path_factory.mktemp("explain") / "words.txt"
    path.write_text("\n".join(random_words(1, 60, "ABCDEFGHIJKL", (3, 5))))
    return path


def check_explanation(seed, wordlist):
    words, width, height, side_by_side = case(seed)
    box = {"size": (width, height), "side_by_side": side_by_side}
    result = xwcp.explain(words, **box, effort="quick", wordlist=wordlist)
    sets = placeable_sets(words, width, height, side_by_side)

    assert result.proved
    assert result.max_words == max(map(len, sets), default=0)
    assert bool(result.conflict) != holds(sets, words)
    if result.conflict:
        assert not holds(sets, result.conflict)
    for spared in result.conflict if len(result.conflict) > 1 else ():
        assert holds(sets, set(result.conflict) - {spared})
    side = result.smallest_side
    too_small = side - 1 if side else sum(map(len, words))
    assert not holds(placeable_sets(words, too_small, too_small, side_by_side), words)
    for row in result.sides:
        most = max(map(len, placeable_sets(words, row.side, row.side, side_by_side)))
        assert row.words == most == row.bound
    unbounded = placeable_sets(words, too_small, too_small, side_by_side) if not side else [words]
    anywhere = max(map(len, unbounded))
    assert result.to_dict()["max_words_any_size"] == anywhere
    assert bool(result.sides) == (anywhere > max(1, result.max_words))
    for mend in result.mends:
        assert xwcp.check(mend.crossword, list({*words, *mend.add} - {*mend.drop}))
        assert not mend.crossword.unplaced
        assert mend.crossword.width <= (mend.side or width)
        assert mend.crossword.height <= (mend.side or height)
    assert [mend.side for mend in result.mends if not mend.add + mend.drop] == [side] * bool(side)


@pytest.mark.parametrize("seed", range(36))
def test_every_proved_figure_is_true(seed, wordlist):
    check_explanation(seed, wordlist)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(36, 400))
def test_every_proved_figure_is_true_on_many_lists(seed, wordlist):
    check_explanation(seed, wordlist)


@pytest.mark.wide
def test_counting_and_cp_sat_refute_only_what_is_impossible():
    refuted = {"counting": 0, "joining": 0, "whole": 0}
    for seed in range(1000, 1090):
        words, width, height, side_by_side = case(seed)
        problem = problem_of(words, width, height, side_by_side=side_by_side)
        sets = placeable_sets(words, width, height, side_by_side)
        most = max(map(len, sets), default=0)
        assert word_bound(problem) >= most
        fitting = frozenset(n for n, word in enumerate(words) if len(word) <= max(width, height))
        if len(fitting) < 2:
            continue
        assert joining_core(problem, frozenset(), most, 1, RunControl()) is None
        cause = simple_cause(problem, fitting)
        cores = {
            "counting": cause and cause.words,
            "joining": joining_core(problem, fitting, 0, 1, RunControl()),
            "whole": whole_core(problem, fitting, 1, RunControl()) if seed % 3 == 0 else None,
        }
        for method, core in cores.items():
            if core and len(core) > 1:
                refuted[method] += 1
                assert not holds(sets, [words[word] for word in core]), (seed, method)
    assert min(refuted.values()) >= 5, refuted
