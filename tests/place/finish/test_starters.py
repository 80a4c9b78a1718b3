"""A fit-the-words puzzle has one solution, with the fewest starter letters."""

import json
import random
import re
from dataclasses import replace
from itertools import combinations

import pytest
from support.samples.problems import random_words

import xwcp
from xwcp.checker import solutions
from xwcp.checker.solutions import count_solutions
from xwcp.core.control import RunControl
from xwcp.place.finish import fewest, starters
from xwcp.place.finish.deduction import sufficient_starters
from xwcp.place.finish.starters import find_starters

IGH = "light night right sight might fight bright flight high sigh tight fright".split()  # noqa: SIM905


def made(words=IGH, **options):
    return xwcp.make(words, **{"engine": "heuristic", "effort": "quick"} | options)


def fillings(puzzle):
    """Every way to fit the words, as the letters of the squares, by trying each word in turn."""

    def fill(slots, words, letters):
        if not slots:
            yield tuple(sorted(letters.items()))
            return
        for at, word in enumerate(words):
            new = dict(zip(slots[0], word, strict=False))
            if len(word) == len(slots[0]) and all(letters.get(c, x) == x for c, x in new.items()):
                yield from fill(slots[1:], words[:at] + words[at + 1 :], letters | new)

    slots, words = zip(*((entry.cells, entry.answer) for entry in puzzle.entries), strict=True)
    return [dict(filling) for filling in set(fill(slots, words, {}))]


def agreeing(puzzle, every, given):
    return sum(all(one[r, c] == puzzle.grid[r][c] for r, c in given) for one in every)


def alike_words(seed):
    chance = random.Random(seed)
    return sorted({"".join(chance.choices("ABC", k=chance.choice([3, 3, 4]))) for _ in range(7)})


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.long) for n in range(12, 400))]
)
def test_both_provers_agree_with_trying_everything(seed):
    puzzle = made(alike_words(seed), seed=seed)
    every, record = fillings(puzzle), puzzle.to_dict()["starters"]
    assert count_solutions(puzzle.grid, frozenset(), 10**6).solutions == len(every)
    assert record["unique"] and record["confirmed"] and record["fewest"]
    assert agreeing(puzzle, every, puzzle.given) == 1
    fewer = combinations(every[0], len(puzzle.given) - 1) if puzzle.given else ()
    assert all(agreeing(puzzle, every, given) > 1 for given in fewer)


def test_each_version_has_one_solution_and_keeps_it_when_saved():
    puzzle = xwcp.loads(made(versions=2).render("json"))
    for version in puzzle.versions:
        every = fillings(version)
        assert len(every) > agreeing(version, every, version.given) == 1
        assert "No fewer will do" in version.summary[-1]


def test_a_puzzle_with_clues_gets_no_starters():
    report = made(dict.fromkeys(IGH, "A clue")).to_dict()
    assert (report["given"], report["starters"]) == ([], None)


def test_starters_count_as_hints_and_the_solution_word_keeps_clear_of_both():
    plain, hinted = made(), made(hints=9, solution_word="shift")
    assert len(hinted.search.starters.cells) == len(plain.given) > 1
    assert len(hinted.given) == 9
    assert hinted.given.isdisjoint(hinted.solution_word.cells)
    assert made(hints=1).given == plain.given


def test_the_checker_refuses_a_file_that_has_lost_a_starter():
    report = made().to_dict()
    report["given"].pop()
    faults = xwcp.check(xwcp.Content(json.dumps(report))).faults
    assert [fault.rule for fault in faults] == ["one-solution"]


def test_a_file_without_starters_gets_them_when_it_is_printed(cli, tmp_path):
    puzzle = made()
    replace(puzzle, given=frozenset(), search=None).save(tmp_path / "old.ipuz")
    outcome = cli("convert", tmp_path / "old.ipuz", "-o", tmp_path / "a.txt", "--json")
    assert "letters were added" in outcome.json["warnings"][-1]
    assert outcome.json["given"] == []
    sheet = replace(puzzle, search=None).render("txt").decode()
    assert (tmp_path / "a.txt").read_text("utf-8") == sheet
    warnings = xwcp.book([tmp_path / "old.ipuz"]).warnings
    assert sum("letters were added" in warning for warning in warnings) == 1


def test_a_word_that_is_listed_twice_is_not_its_own_rival():
    square = xwcp.loads("BAT\nARE\nTEN\n")
    assert count_solutions(square.grid, frozenset()).is_one
    found = find_starters(square, "quick", RunControl())
    assert (found.cells, found.fewest) == (frozenset(), True)


def test_a_grid_that_can_be_flipped_needs_one_letter():
    found = find_starters(xwcp.loads("BAT\nORE\nWED\n"), "quick", RunControl())
    assert (len(found.cells), found.fewest) == (1, True)


def test_with_too_little_work_there_is_one_solution_but_no_claim_of_fewest(monkeypatch):
    monkeypatch.setitem(starters._WORK, "quick", 1e-9)
    puzzle = made()
    assert agreeing(puzzle, fillings(puzzle), puzzle.given) == 1
    assert "fewer may do" in puzzle.summary[-1]


def test_what_is_not_settled_is_said(monkeypatch):
    monkeypatch.setattr(solutions, "_MOST_RUNS", 5)
    count_solutions.cache_clear()
    assert "too large to recount" in made().summary[-1]
    count_solutions.cache_clear()
    monkeypatch.setattr(starters, "_MOST_CHOICES", 5)
    puzzle = made()
    assert "not settled" in puzzle.warnings[-1]
    assert not any("One solution" in line for line in puzzle.summary)


def test_an_interrupted_run_still_has_one_solution():
    control = xwcp.Control(lambda p: "starter" in p.message and control.interrupt())
    puzzle = made(control=control)
    assert control.interrupted
    assert agreeing(puzzle, fillings(puzzle), puzzle.given) == 1


def test_a_large_interrupted_grid_gets_its_starters_by_deduction(monkeypatch):
    monkeypatch.setattr(fewest, "RivalModel", None)  # Building one would overrun a time limit.
    control = xwcp.Control(lambda p: "starter" in p.message and control.interrupt())
    puzzle = made(random_words(1, 300, lengths=(4, 5)), max_side=70, control=control)
    record = puzzle.to_dict()["starters"]
    assert record["unique"] and record["confirmed"] and not record["fewest"]
    assert 0 < len(record["cells"]) < sum(entry.length for entry in puzzle.entries) / 4


def test_deduced_starters_leave_one_of_all_the_fillings():
    needed = 0
    for seed in range(60):
        puzzle = made(alike_words(seed), seed=seed)
        key = {entry.cells: tuple(entry.answer) for entry in puzzle.entries}
        order = sorted({cell for slot in key for cell in slot})
        given = set(order[: seed % 2])
        cells = sufficient_starters(key, given, [cell for cell in order if cell not in given])
        assert agreeing(puzzle, fillings(puzzle), cells | given) == 1, seed
        needed += bool(cells)
    assert needed > 15


def test_a_word_that_is_listed_twice_is_not_struck_out_by_its_first_place():
    words = ["AB", "AB", "AC", "AD"]
    key = {((row, 0), (row, 1)): tuple(word) for row, word in enumerate(words)}
    order = [cell for slot in key for cell in slot]
    assert sufficient_starters(key, (), order) == {(0, 1), (1, 1), (2, 1), (3, 1)}


def test_the_web_page_names_no_number_that_its_grid_lacks():
    page = xwcp.make(["cat", "cow"], effort="quick").render("html").decode()
    assert set(re.findall(r'data-name="(.*?)"', page)) == {"Across", "Down"}
