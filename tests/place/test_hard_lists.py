"""Lists whose words share few letters."""

import random

import pytest
from support.data import LISTS
from support.samples.problems import faults_of, problem_of

import xwcp
from xwcp.core.control import RunControl
from xwcp.place.anneal.chains import anneal
from xwcp.place.heuristic import place_classically
from xwcp.place.jobs.job import Job
from xwcp.place.letter_graph import is_sparse, survey_words
from xwcp.place.request import problem_for


def sparse_words(count, letters):
    chance, alphabet = random.Random(count), [chr(0x4E00 + n) for n in range(letters)]
    words = ("".join(chance.sample(alphabet, chance.randint(2, 4))) for _ in range(count))
    return list(dict.fromkeys(words))


def test_a_layout_of_a_sparse_list_grows_well_past_the_classic_placers():
    problem = problem_of(sparse_words(1000, 1100), 60)
    assert is_sparse(problem.words)
    job = Job(problem, 1, 80_000_000, survey_words(problem).usable_groups, crowded=True)
    layout = anneal(job, RunControl())
    assert len(layout) > 1.25 * len(place_classically(problem, 1, "quick", RunControl())) > 125
    assert faults_of(problem, layout) == []


@pytest.mark.wide
def test_3000_sparse_words_are_a_quarter_ahead_of_a_greedy_placer():
    puzzle = xwcp.make(
        LISTS.parent / "cases" / "sparse3000.txt", max_side=100, effort="quick", portable=True
    )
    assert puzzle.score["words"] >= 1.25 * 406


def test_choosing_the_size_leaves_half_of_a_time_limit(monkeypatch):
    def sizing(word_list, request, control):
        allowed.append(control.seconds_left())
        return problem_for(word_list, request), ()

    allowed = []
    monkeypatch.setattr("xwcp.place.pipeline.sized_problem", sizing)
    xwcp.make({"cat": "Pet", "cow": "Milker"}, effort="quick", time_limit=1000)
    assert 400 < allowed[0] <= 500


def test_the_box_grows_for_as_long_as_it_gains_words():
    links = [chr(0x4E00 + n) for n in range(100)]
    chain = {"".join(links[at : at + 4]): "A clue" for at in range(0, 96, 3)}
    puzzle = xwcp.make(chain, effort="quick", portable=True)
    assert (puzzle.score["words"], puzzle.width) == (32, 49)
