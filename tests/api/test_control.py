"""Watching and stopping a search from Python."""

import threading

import pytest
from support.commands import GRID, WORDS
from support.samples.problems import random_words

import xwcp

MANY = random_words(1, 24)
SEARCHES = {
    "make": lambda **more: xwcp.make(MANY, effort="thorough", **more),
    "cpsat": lambda **more: xwcp.make(MANY, effort="thorough", engine="cpsat", **more),
    "versions": lambda **more: xwcp.make(MANY, effort="quick", versions=200, **more),
    "explain": lambda **more: xwcp.explain(MANY, max_side=9, effort="thorough", **more),
    "compare": lambda **more: xwcp.compare(MANY, effort="thorough", seeds=9, **more),
    "fill": lambda **more: xwcp.fill("......\n" * 6, effort="thorough", **more),
    "suggest": lambda **more: xwcp.fill("......\n" * 6, suggest="1A", top=10**6, **more),
    "pattern": lambda **more: xwcp.pattern(size=21, words=110, **more),
    "count": lambda **more: xwcp.count_patterns("british", 13, **more),
    "wordsearch": lambda **more: xwcp.wordsearch(MANY, versions=200, **more),
    "sudoku": lambda **more: xwcp.sudoku(difficulty="expert", versions=200, **more),
    "maze": lambda **more: xwcp.maze(size=70, versions=200, **more),
    "book": lambda **more: xwcp.book([MANY] * 50, **more),
    "model": lambda **more: xwcp.Model(MANY[:9], max_side=10).solve(effort="thorough", **more),
}


def rank(crossword):
    score = crossword.score
    return score["words"], score["crossings"], -score["area"]


@pytest.mark.wide
@pytest.mark.parametrize("engine", ["best", "cpsat", "heuristic"])
def test_progress_shows_ever_better_checked_crosswords_and_changes_nothing(engine):
    seen = []
    options = {"effort": "quick", "engine": engine, "max_side": 17, "title": "Watched"}
    made = xwcp.make(MANY, control=xwcp.Control(seen.append), **options)
    shown = [progress.crossword for progress in seen if progress.crossword]
    assert all(xwcp.check(crossword, MANY) for crossword in shown)
    assert [*map(rank, shown)] == sorted(map(rank, shown))
    assert (rank(shown[-1]), shown[-1].title) == (rank(made), "Watched")
    assert made == xwcp.make(MANY, **options)


def test_previews_keep_the_demands_and_the_old_grid():
    old, seen = xwcp.make(MANY[:12], effort="quick", max_side=15), []
    control = xwcp.Control(seen.append)
    xwcp.make(MANY[:14], keep=old, require=MANY[13], effort="quick", control=control)
    shown = [progress.crossword for progress in seen if progress.crossword]
    assert shown
    assert all(MANY[13] in [entry.answer for entry in one.entries] for one in shown)


def test_another_thread_stops_one_search_and_leaves_the_next_alone():
    seen, found = [], threading.Event()
    control = xwcp.Control(lambda p: p.crossword and (seen.append(p.crossword), found.set()))
    stopper = threading.Thread(target=lambda: found.wait() and control.interrupt(), daemon=True)
    stopper.start()
    made = xwcp.make(MANY, effort="thorough", max_side=21, control=control)
    assert made.to_dict()["stopped"] == "interrupted"
    assert xwcp.check(made, MANY) and rank(made) >= rank(seen[-1])
    assert xwcp.make(WORDS).to_dict()["stopped"] is None


@pytest.mark.parametrize("at_first_report", [False, True])
@pytest.mark.parametrize("name", SEARCHES)
def test_every_search_stops_with_a_result_or_says_that_it_has_none(name, at_first_report):
    control = xwcp.Control(lambda progress: progress.lasting or control.interrupt())
    if not at_first_report:
        control.interrupt()
    timer = threading.Timer(1, control.interrupt)  # For a search that is slow to report.
    timer.start()
    try:
        result = SEARCHES[name](control=control)
        said = f"{result.to_dict()} {result}"
    except xwcp.NoPuzzleError as error:
        said = f"{error} {error.report}"
    finally:
        timer.cancel()
    assert "interrupt" in said.lower() or (name, result.status) == ("model", "unknown")


def test_a_time_limit_does_not_outlast_its_call():
    control = xwcp.Control()
    assert not control.started
    cut = xwcp.make(MANY, effort="thorough", time_limit=0.05, control=control)
    assert cut.to_dict()["stopped"] == "time-limit"
    assert xwcp.fill(GRID, first=True, control=control).report["stopped"] is None
    assert control.started and not control.interrupted


def test_an_error_in_the_callback_reaches_the_caller():
    def fail(progress):
        if progress.message.startswith("Annealing"):
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        xwcp.make(MANY, max_side=21, control=xwcp.Control(fail))


def test_compare_shows_only_the_callers_own_words():
    seen = []
    xwcp.compare(WORDS, effort="quick", control=xwcp.Control(seen.append))
    assert {len(p.crossword.entries) for p in seen if p.crossword} == {4}
