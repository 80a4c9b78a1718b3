"""The compiled search against CP-SAT, on grids and lists drawn at random."""

from collections import Counter

import pytest
from support.samples.filling import answers_in, fill, grid_of, task_of

from xwcp.core.control import RunControl
from xwcp.core.rng import Xorshift
from xwcp.core.status import Status
from xwcp.filler.labels import label_of
from xwcp.filler.search import first_fill as first
from xwcp.filler.search import searcher
from xwcp.filler.suggestions import suggest_words
from xwcp.filler.words import kinship
from xwcp.models.fill import best_fill

# In an alphabet this large, a letter takes two symbols in the engine.
MANY_LETTERS = {chr(0x4E00 + n) * 9: 1 for n in range(150)}


def random_case(seed):
    rng = Xorshift(seed)
    alphabet = rng.choice(["ABC", "ABCD", "A丁丠乁亁"])
    signs = "." * 16 + "###" + alphabet[:2]
    height, width = 2 + rng.below(3), 3 + rng.below(3)
    rows = ("".join(rng.choice(signs) for _ in range(width)) for _ in range(height))
    scores = {
        "".join(rng.choice(alphabet) for _ in range(2 + rng.below(4))): rng.below(40) - 10
        for _ in range(30 + rng.below(90))
    }
    return grid_of(" ".join(rows)), scores | (MANY_LETTERS if "丁" in alphabet else {})


def compare(seeds):
    outcomes = Counter()
    for seed in seeds:
        grid, scores = random_case(seed)
        ours, oracle = fill(grid, scores, seed=seed), best_fill(grid, scores)
        assert ours.score == oracle.score, seed
        if oracle.status is Status.OPTIMAL:
            assert ours.proved_best, seed
        else:
            assert (oracle.status, ours.status) == (Status.INFEASIBLE, Status.INFEASIBLE)
            assert not has_fill(ours.conflict.slots, grid, scores, given(grid)), seed
        outcomes[ours.status] += 1
    assert min(outcomes[Status.OPTIMAL], outcomes[Status.INFEASIBLE]) > len(seeds) / 5


def given(grid):
    return {answer for answer in answers_in(grid) if "." not in answer}


def has_fill(slots, grid, scores, used):
    """Plain backtracking over some slots alone."""
    if not slots:
        return True
    slot = min(slots, key=lambda slot: len(words_for(slot, grid, scores)))
    others = [other for other in slots if other != slot]
    for word in set(words_for(slot, grid, scores)) - used:
        if has_fill(others, with_word(grid, slot, word), scores, used | {word}):
            return True
    return False


def words_for(slot, grid, scores):
    pattern = [grid[row][col] for row, col in slot.cells]
    same_length = (word for word in scores if len(word) == len(pattern))
    return [w for w in same_length if all(p in ("", x) for p, x in zip(pattern, w, strict=True))]


def with_word(grid, slot, word):
    rows = [list(row) for row in grid]
    for (row, col), letter in zip(slot.cells, word, strict=True):
        rows[row][col] = letter
    return tuple(map(tuple, rows))


def test_best_scores_and_proofs_agree_with_cp_sat():
    compare(range(120))


@pytest.mark.wide
def test_they_still_agree_when_slots_are_revised_lazily_and_restarts_are_frequent(monkeypatch):
    monkeypatch.setattr(searcher, "_LAZY_ABOVE", 0)
    monkeypatch.setattr(first, "_FIRST_RUN", 300)
    monkeypatch.setattr(first, "_FIRST_RUN_A_SLOT", 0)
    compare(range(1000, 1080))


@pytest.mark.long
def test_they_agree_on_many_more_cases():
    compare(range(2000, 2600))


def compare_with_roots(seeds, monkeypatch):
    """Words this short are related if they start alike, and some have two roots or more."""
    monkeypatch.setattr(kinship, "SHARED_START", 3)
    monkeypatch.setattr(kinship, "SHARED_RUN", 3)
    letters, outcomes = kinship.Kinship.LETTERS, Counter()
    for seed in seeds:
        grid, scores = random_case(seed)
        ours = fill(grid, scores, letters, seed=seed)
        plain, tidy = best_fill(grid, scores), best_fill(grid, scores, roots=letters.roots)
        assert ours.succeeded == (plain.score is not None), seed
        assert bool(ours.shared_roots) == (ours.succeeded and tidy.score is None), seed
        assert ours.proved_best == (ours.succeeded and ours.score == plain.score), seed
        if tidy.score is not None:
            assert (ours.score, ours.to_dict()["proved_best_tidy"]) == (tidy.score, True), seed
        if ours.shared_roots:
            assert "Every fill of this grid has such a pair." in ours.warnings[-1]
        outcomes["forced" if ours.shared_roots else "lower" if ours.proved_best_tidy else ""] += 1
    assert min(outcomes["forced"], outcomes["lower"]) >= len(seeds) // 25


def test_fills_without_shared_roots_and_their_proofs_agree_with_cp_sat(monkeypatch):
    compare_with_roots(range(30), monkeypatch)


@pytest.mark.wide
def test_they_agree_on_roots_in_more_cases_and_with_lazy_revision(monkeypatch):
    monkeypatch.setattr(searcher, "_LAZY_ABOVE", 0)
    compare_with_roots(range(3000, 3100), monkeypatch)


@pytest.mark.wide
def test_a_fill_has_the_fewest_obscure_words_and_then_the_best_score():
    counts = Counter()
    for seed in range(4000, 4070):
        grid, scores = random_case(seed)
        obscure = set(list(scores)[::2])
        ours = fill(grid, scores, obscure=obscure, seed=seed)
        oracle = best_fill(
            grid, {w: score - 10_000 * (w in obscure) for w, score in scores.items()}
        )
        if ours.succeeded or oracle.score is not None:
            assert ours.score - 10_000 * len(ours.obscure) == oracle.score, seed
            assert ours.proved_best == (ours.score == best_fill(grid, scores).score), seed
            counts[bool(ours.obscure)] += 1
    assert min(counts[True], counts[False]) > 5


def test_every_word_that_leads_to_a_fill_is_suggested():
    kept = dropped = 0
    for seed in range(40):
        grid, scores = random_case(seed)
        task = task_of(grid, scores)
        if not task.open_slots:
            continue
        slot = task.open_slots[0]
        found = suggest_words(task, label_of(slot), 1000, RunControl())
        suggested = [word.answer for word in found.words]
        fitting = words_for(slot, grid, scores)
        assert set(suggested) <= set(fitting)
        assert suggested == sorted(suggested, key=lambda word: -scores[word])
        for word in set(fitting) - set(suggested):
            assert not has_fill(task.open_slots, with_word(grid, slot, word), scores, given(grid))
            dropped += 1
        kept += len(suggested)
    assert kept > 50 and dropped > 50
