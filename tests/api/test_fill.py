import pytest

import xwcp


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("CAT;60\nCOW;50\nTEN;50\nWIN;50\n")
    return tmp_path / "words.txt"


def test_a_pattern_is_filled_and_saved(words, tmp_path):
    filled = xwcp.fill("CA.\n.#.\n...", wordlist=words)
    assert [entry.answer for entry in filled.entries] == ["CAT", "COW", "TEN", "WIN"]
    filled.save(tmp_path / "filled.ipuz")
    assert xwcp.load(tmp_path / "filled.ipuz").grid == filled.grid


def test_an_unfillable_grid_raises_with_its_proof(words):
    with pytest.raises(xwcp.NoPuzzleError, match="Unfillable") as raised:
        xwcp.fill("CA.\n.#.\n...", wordlist=words, exclude="WIN")
    assert raised.value.report["status"] == "unfillable"


def test_a_made_pattern_is_filled_from_the_built_in_list():
    filled = xwcp.fill(xwcp.pattern("british", 7), first=True)
    assert all(entry.answer for entry in filled.entries)
