"""What each kind of edit does to the grid on the page."""

import json

import pytest
from support.web.routes import SPACE, THEMED, places

import xwcp

pytestmark = pytest.mark.wide


def test_a_layout_number_gives_what_the_library_gives(client):
    made = client.make(options={"seed": 7})["puzzle"]
    assert made == xwcp.make(SPACE, seed=7, effort="quick").to_dict()


@pytest.mark.parametrize(
    "options",
    [{}, {"max_side": 7}, {"versions": 3}, {"shape": "ring"}, {"pick": 4}, {"puzzles": 2}],
)
def test_a_new_clue_and_title_change_nothing_else(client, options):
    text = f"{SPACE}zzz = Asleep\n"
    old = client.make(text, options | {"seed": 5})
    edited = text.replace("Clue", "Hint").replace("Asleep", "Dozing")
    new = client.make(edited, options | {"title": "Sky"}, keep=old["puzzle"], lock=["COMET"])
    expected = json.dumps(old).replace("Clue", "Hint").replace("Asleep", "Dozing")
    assert new == json.loads(expected.replace('"title": ""', '"title": "Sky"'))


def test_an_option_that_is_left_out_is_off(client):
    options = {"title": "Sky", "solution_word": "star", "hints": 2, "side_by_side": False}
    old = client.make(options=options | {"language": "de"})["puzzle"]
    new = client.make(keep=old)["puzzle"]
    assert new["grid"] == old["grid"] and new["demands"]["side_by_side"]
    assert not any(new[key] for key in ("title", "solution_word", "given", "language"))


def test_an_added_word_that_fits_moves_nothing(client, puzzle):
    new = client.make(f"{SPACE}moon = Ours\n", keep=puzzle, lock=["ORBIT", "GONE"])["puzzle"]
    assert places(new, "ORBIT").items() > places(puzzle, "ORBIT").items()


@pytest.mark.parametrize("options", [{}, {"puzzles": 3}, {"pick": 3}, {"versions": 2}])
def test_a_themed_list_keeps_each_of_its_puzzles(client, options):
    options = options | {"title": "Old"}
    old = client.make(THEMED, options)["puzzle"]
    new = client.make(THEMED.replace("Clue", "Hint"), options | {"title": "New"}, keep=old)
    assert new["puzzle"] == json.loads(
        json.dumps(old).replace("Clue", "Hint").replace("Old", "New")
    )


def test_a_word_added_to_one_group_changes_only_its_puzzle(client):
    old = client.make(THEMED)["puzzle"]
    answer = client.make(f"{THEMED}hen = It lays\nzzz = Asleep\n", keep=old)
    sky, farm = answer["puzzle"]["versions"]
    assert sky == old["versions"][0] and farm["title"] == "Farm"
    assert places(farm, "GOAT").items() > places(old["versions"][1], "GOAT").items()
    assert [word["answer"] for word in answer["unplaced"]] == ["ZZZ"]


def test_another_list_starts_afresh(client, puzzle):
    assert set(places(client.make("cat\ncow\n", keep=puzzle)["puzzle"])) == {"CAT", "COW"}


def test_more_versions_start_with_the_grid_on_the_page(client, puzzle):
    versions = client.make(options={"versions": 3}, keep=puzzle)["puzzle"]["versions"]
    assert versions[0]["grid"] == puzzle["grid"]
    assert len({one["fingerprint"] for one in versions}) == 3


def test_a_word_moves_while_a_locked_one_stays(client, puzzle):
    before = places(puzzle)
    locked = max(before, key=lambda answer: before[answer][0])
    moved = min(before.keys() - {locked})
    move = {"answer": moved, "row": -2, "col": 1, "direction": "across"}
    new = client.make(keep=puzzle, lock=[locked], move=[move])["puzzle"]
    row, col, direction = before[locked]
    assert places(new, moved)[locked] == (row + 2, col - 1, direction)
    assert places(new)[moved][2] == "across" and not new["unplaced"]
    assert any(new["grid"][0]) and any(line[0] for line in new["grid"])


def test_a_move_onto_a_locked_word_is_explained(client, puzzle):
    row, col, direction = places(puzzle)["COMET"]
    move = {"answer": "ORBIT", "row": row, "col": col, "direction": direction}
    message = client.make(keep=puzzle, lock=["COMET"], move=[move])["error"]["message"]
    assert message.startswith("ORBIT in that place clashes with COMET in that place")


@pytest.mark.parametrize("options", [{}, {"max_side": 8}, {"shape": "diamond"}])
def test_another_layout_holds_the_locked_words(client, options):
    old = client.make(options=options)["puzzle"]
    one, other = list(places(old))[:2]
    new = client.make(options=options | {"seed": 1}, keep=old, lock=[one, other], layout="new")
    assert places(new["puzzle"], one)[other] == places(old, one)[other]
    assert xwcp.check(xwcp.Content(json.dumps(new["puzzle"])))
    assert "shape" in options or any(new["puzzle"]["grid"][0])


def test_searching_harder_never_gives_a_worse_grid(client, puzzle):
    poor = client.make(options={"engine": "heuristic"})["puzzle"]
    better = client.make(keep=poor, layout="better")["puzzle"]
    assert better["score"]["crossings"] > poor["score"]["crossings"]
    same = client.make(options={"engine": "heuristic"}, keep=puzzle, layout="better")
    assert same["puzzle"]["grid"] == puzzle["grid"]
    assert same["warnings"] == ["No better layout was found, so this one stays."]


@pytest.mark.parametrize("options", [{"max_side": 6}, {"size": "8x5"}, {"min_crossed": 3}])
def test_each_mend_does_what_it_says(client, options):
    answer = client.make(options=options)
    cases = [(word["answer"], mend) for word in answer["unplaced"][:2] for mend in word["mends"]]
    cases += [(None, mend) for mend in answer.get("error", {}).get("mends", ())]
    assert cases
    for word, mend in cases:
        mended = client.make(options=options | mend["options"])
        assert word is None or word in places(mended["puzzle"]), mend
        assert mended["event"] == "result"
