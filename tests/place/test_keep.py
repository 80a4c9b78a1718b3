"""A changed list keeps the work that went into the earlier puzzle."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from support.samples.pictures import picture_of

import xwcp
from xwcp.core.shapes import load_shape

FARM = "HORSE SHEEP GOAT COW PIG"


def make(words, **options):
    return xwcp.make(dict.fromkeys(words.split(), "A clue"), effort="quick", **options)


@cache
def heart():
    return make(FARM, shape="heart", solution_word="chop", hints=2, title="Farm")


def places(puzzle):
    return {entry.answer: entry for entry in puzzle.entries}


def letters_at(puzzle, cells):
    """Each square as the words through it and its place in them."""
    return [
        {(e.answer, e.cells.index(cell)) for e in puzzle.entries if cell in e.cells}
        for cell in cells
    ]


def moved(old, new):
    before, after = places(old), places(new)
    both = before.keys() & after.keys()
    slides = Counter(
        (after[word].row - before[word].row, after[word].col - before[word].col)
        for word in both
        if after[word].direction == before[word].direction
    )
    return len(both) - max(slides.values())


def test_the_same_list_gives_the_same_puzzle():
    old, new = heart(), make(FARM, keep=heart().render("json"))
    assert (new.grid, new.given, new.solution_word) == (old.grid, old.given, old.solution_word)
    assert (new.title, new.search.demands, new.warnings) == ("Farm", old.search.demands, ())


def test_the_shape_grows_for_new_words_and_the_marks_stay_on_their_letters():
    old, new = heart(), make(f"{FARM} HIPPOPOTAMUS CHICKEN", keep=heart())
    demands = new.search.demands
    assert not new.unplaced
    assert demands.width > old.search.demands.width
    assert demands.shape == load_shape("heart", demands.width, demands.height).cells
    assert new.warnings[-1].startswith("The shape grew from")
    marks = (letters_at(one, one.solution_word.cells) for one in (old, new))
    assert all(before & after for before, after in zip(*marks, strict=True))
    hints = set().union(*letters_at(new, new.given))
    assert len(new.given) == 2
    assert all(before & hints for before in letters_at(old, old.given))


def test_an_empty_option_drops_the_old_one():
    new = make(FARM, keep=heart(), shape="", solution_word="", hints=0)
    assert (new.search.demands.shape, new.solution_word, new.given) == (None, None, frozenset())
    assert moved(heart(), new) == 0


def test_a_solution_word_that_the_list_can_no_longer_spell_is_named():
    with pytest.raises(xwcp.InputError, match=r"too few of C .* the old puzzle's, “chop”"):
        make(FARM.replace("COW", ""), keep=heart())


def test_a_drawn_shape_is_handed_on_and_grows():
    old = make("CAT COW", shape=xwcp.Content("###\n#..\n#..\n"))
    demands = make("CAT COW TRACTOR", keep=old).search.demands
    assert demands.width >= 7
    assert (0, 0) in demands.shape
    assert (demands.height - 1, demands.width - 1) not in demands.shape


def test_rules_are_handed_on_while_their_words_remain():
    old = make("CAT COW TEN", cross=["cat,cow", "cat,ten"], side_by_side=False)
    demands = make("CAT COW WIG", keep=old).search.demands
    assert (demands.cross, demands.side_by_side) == ((("CAT", "COW"),), False)


def test_pins_and_required_words_are_handed_on_until_they_are_dropped():
    old = make("CAT COW TEN", pin="cat@2,3,across", require=["cow", "ten"])
    new = make("CAT COW WIG", keep=old)
    assert (new.search.demands.pins, new.search.demands.required) == (
        old.search.demands.pins,
        ("COW",),
    )
    assert (places(new)["CAT"].row, places(new)["CAT"].col, moved(old, new)) == (2, 3, 0)
    with pytest.raises(xwcp.NoPuzzleError, match=r"old puzzle demanded, give an empty `pin`\."):
        make("CAT COW WIG", keep=old, size=4, require="")
    demands = make("CAT COW WIG", keep=old, size=4, pin="", require="").search.demands
    assert (demands.pins, demands.required) == ((), ())


def test_an_old_word_is_not_given_up_for_two_new_ones():
    old = make("ABC AXY", size=3)
    rivals = "ABC AXY AKL CMN LON"
    assert len(make(rivals, size=3).entries) == 4
    assert places(make(rivals, keep=old, size=3)).keys() >= {"ABC", "AXY"}


def test_dropped_words_are_not_called_moved():
    old = make(f"{FARM} CHICKEN")
    new = make(f"{FARM} CHICKEN", keep=old, size=5)
    gone = places(old).keys() - places(new).keys()
    dropped, *others = new.warnings
    assert "CHICKEN" in gone
    assert "dropped" in dropped
    assert {word for word in places(old) if word in dropped} == gone
    assert sum(word in text for text in others for word in places(old)) == moved(old, new)


def test_a_block_grid_keeps_its_blocks_and_a_new_word_takes_a_free_slot():
    old = xwcp.loads("CAT\nO#O\nWON\n")
    new = make("CAT COW TAN WON TRACTOR", keep=old)
    assert ["".join(square or "#" for square in row) for row in new.grid] == ["CAT", "O#A", "WON"]
    assert new.blocks
    assert "no free slot" in new.unplaced[0].advice
    assert make("CAT COW TAN WON", keep=new).grid == new.grid
    with pytest.raises(xwcp.InputError, match=r"2 down \(T\?N, was TON\)"):
        make("CAT COW WON PIG", keep=old)


def test_a_criss_cross_with_black_gaps_can_still_grow():
    new = make("HORSE SHEEP PIG", keep=make("HORSE SHEEP").render("puz"))
    assert (new.blocks, len(new.entries)) == (True, 3)


def test_the_list_is_read_as_it_was_before(cli, tmp_path):
    listed, old = tmp_path / "list.csv", tmp_path / "old.json"
    rows = "Boisson;x;café\nSaison;x;été\n;x;r2e\n"
    listed.write_text(rows, "mac-roman")
    flags = "--columns", "3,1", "--encoding", "mac-roman", "--fold-accents", "--digits"
    cli("make", listed, *flags, "--keep-unclued", "--effort", "quick", "-o", old)
    rows += "Fruit;x;pêche\n"
    clues = {"CAFE": "Boisson", "ETE": "Saison", "R2E": "", "PECHE": "Fruit"}
    listed.write_text(rows, "mac-roman")
    report = cli("make", listed, "--keep", old, "--effort", "quick", "--json").json
    assert {word["answer"]: word["clue"] for word in report["entries"]} == clues
    for saved in (rows, "café = Boisson\nété = Saison\nr2e\npêche = Fruit\n"):
        words = xwcp.read_list(saved.encode(), keep=old).words
        assert {word.answer: word.clue for word in words} == clues


def test_a_file_that_records_no_options_shows_them_in_its_words():
    old = xwcp.make({"café": "A", "r2e": ""}, fold_accents=True, digits=True, keep_unclued=True)
    old = replace(old, search=replace(old.search, reading={}))
    words = xwcp.read_list(iter([("café", "A"), ("r2e", ""), ("thé", "B")]), keep=old).words
    assert [word.answer for word in words] == ["CAFE", "R2E", "THE"]


def test_pictures_are_sought_only_inside_the_folder_of_the_list(tmp_path):
    listed, folder = tmp_path / "class" / "list.txt", tmp_path / "class" / "art"
    folder.mkdir(parents=True)
    for word in ("cat", "goat"):
        (folder / f"{word}.png").write_bytes(picture_of(word))
    listed.write_text("cat = Pet\ngoat = Kid\n")
    old = xwcp.make(listed, pictures=folder, effort="quick")
    assert all(word.picture for word in xwcp.read_list(listed, keep=old).words)
    folder.rename(tmp_path / "art")
    edited = json.dumps(old.to_dict() | {"reading": {"pictures": "../art"}}).encode()
    words = xwcp.read_list(listed, keep=edited)
    assert not any(word.picture for word in words.words)
    assert "had a picture for 2 words" in words.warnings[-1]


MOVING = dict.fromkeys(("comet", "meteor", "orbit", "crater", "planet", "saturn"), "A clue")


@pytest.mark.wide
@pytest.mark.parametrize("options", [{}, {"max_side": 12}])
def test_a_moved_word_leaves_the_others_behind(options):
    old = xwcp.make(MOVING, effort="quick", **options)
    still, moved = max(old.entries, key=lambda e: e.row), min(old.entries, key=lambda e: e.row)
    moves = [
        f"{moved.answer}@{moved.row - 1},{moved.col},across",
        f"{still.answer}@{still.row},{still.col},{still.direction}",
    ]
    new = xwcp.make(MOVING, keep=old, move=moves, effort="quick", **options)
    one, other = ({e.answer: e for e in new.entries}[word.answer] for word in (moved, still))
    assert (other.row - one.row, other.col - one.col) == (
        still.row - moved.row + 1,
        still.col - moved.col,
    )
    assert one.direction == "across" and new.to_dict()["demands"]["pins"] == []


@pytest.mark.wide
def test_a_move_needs_a_kept_grid_and_no_pin():
    with pytest.raises(xwcp.InputError, match="Give `keep` too"):
        xwcp.make(MOVING, move="COMET@0,0,down")
    old = xwcp.make(MOVING, effort="quick", shape="ring")
    with pytest.raises(xwcp.NoPuzzleError, match=r"^COMET in that place does not lie inside"):
        xwcp.make(MOVING, keep=old, move="COMET@-9,0,down", size=(old.width, old.height))
    with pytest.raises(xwcp.InputError, match="A pin is WORD@ROW,COL"):
        xwcp.make(MOVING, pin="COMET@-1,0,down")
