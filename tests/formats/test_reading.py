"""Other programs' files: the public samples, and small cases of each kind of oddity."""

import json

import puz
import pytest
from support.samples.puzzle_files import IPUZ, JPZ, XD, ipuz_with, puz_with, zipped

from xwcp.core.errors import InputError
from xwcp.formats.loader import load_puzzle, read_file
from xwcp.output.inspection import inspect_file

GRID = (("C", "A", "T"), ("O", None, "O"), ("W", "E", "E"))


@pytest.fixture
def path_of(tmp_path):
    def write(content):
        path = tmp_path / "puzzle"  # With no extension, only the content can tell the format.
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def load(path_of):
    return lambda content: load_puzzle(path_of(content))


def clues(puzzle):
    return [entry.clue for entry in puzzle.entries]


def test_every_public_sample_opens_as_expected_and_converts(shared, tmp_path):
    folder = shared / "puzzle-files"
    samples = json.loads((folder / "expected.json").read_bytes())
    with pytest.raises(InputError, match="bars"):
        load_puzzle(folder / "ipuzzler_5x5-barred.ipuz")
    del samples["ipuzzler_5x5-barred.ipuz"]
    for name, expected in samples.items():
        (checked,) = inspect_file(folder / name)
        puzzle = checked.puzzle
        own = [entry for entry in puzzle.entries if not entry.clue.startswith("See ")]
        across = [entry.answer for entry in own if entry.direction == "across"]
        found = {
            "width": puzzle.width,
            "height": puzzle.height,
            "across": len(across),
            "down": len(own) - len(across),
            "first_across": across[0],
            "rebus_cells": sum(len(square or "") > 1 for row in puzzle.grid for square in row),
            "circled_cells": len(puzzle.circles),
        }
        assert found == {key: expected.get(key, found[key]) for key in found}, name
        assert checked.faults == (), name
        assert all(clues(puzzle)) or "empty clues" in expected["feature"], name
        for extension in ("json", "ipuz", "puz", "xd", "xword.json"):
            puzzle.save(tmp_path / f"copy.{extension}")
            copy = load_puzzle(tmp_path / f"copy.{extension}")
            assert (copy.grid, clues(copy)) == (puzzle.grid, clues(puzzle)), (name, extension)


SAME_PUZZLE = {
    "ipuz": ipuz_with(),
    "ipuz in a wrapper": f"ipuz({ipuz_with()});\n",
    "ipuz in UTF-16": ipuz_with().encode("utf-16"),
    "ipuz with named directions": ipuz_with(
        clues={"Down:Bas": IPUZ["clues"]["Down"], "Waagerecht": [["01", "Pet"], ["3.", "Tiny"]]}
    ),
    "ipuz with its own signs": ipuz_with(
        block="*", empty="-", puzzle=[["1", "-", {"cell": 2}], ["-", "*", {}], [3, "-", "-"]]
    ),
    "ipuz with rich letters": ipuz_with(
        solution=[[{"value": "c"}, ["A", "U"], {"Across": "T"}], ["O", None, "O"], ["W", "E", "E"]]
    ),
    "xd": XD,
    "xd from Windows": XD.replace("\n", "\r\n").encode("utf-8-sig"),
    "xd with dots for blocks": XD.replace("#", "."),
    "xd with single blank lines": XD.replace("\n\n\n", "\n\n"),
    "xd with no headers": XD.partition("\n")[2],
    "xd indented": XD.replace("\n", "\n  "),
    "xd with split answers": XD.replace("~ CAT", "~ C|AT"),
    "xd with markup": XD.replace("Pet", "{*{/Pet/}*}").replace("Moo", "{@Moo|x@}"),
    "jpz": JPZ,
    "jpz zipped": zipped(JPZ),
    "jpz with HTML entities": JPZ.replace("Pet", "<i>Pet</i>&nbsp;"),
    "jpz with foreign titles": JPZ.replace("Across", "Waagerecht").replace("Down", "Senkrecht"),
    "puz": puz_with(),
    "puz with a preamble": b"junk" + puz_with() + b"\r\n",
    "puz with no version or checksums": puz_with()[:14] + bytes(14) + puz_with()[28:],
}


@pytest.mark.parametrize("content", SAME_PUZZLE.values(), ids=SAME_PUZZLE)
def test_every_spelling_gives_the_same_puzzle(content, load):
    puzzle = load(content)
    assert (puzzle.grid, puzzle.blocks, puzzle.warnings) == (GRID, True, ())
    assert clues(puzzle) == ["Pet", "Moo", "Digit", "Tiny"]


@pytest.mark.parametrize(
    "text",
    [
        "Ca.\n.#.\n",
        "\ufeff\r\n C a . \r\n . # . \r\n\r\n",
        "C,a,\n,#,",
        "sep=;\nC;a;\n;#;",
        "C\ta\t\n\t#\t\n",
        "Ca_\n\n?■-",
    ],
)
def test_a_pattern_as_people_type_it(text, load):
    assert load(text).grid == (("C", "A", ""), ("", None, ""))


@pytest.mark.parametrize("text", ["#,,\n,#,\n", "#,\n,#\n,\n"])
def test_empty_cells_that_may_be_a_spreadsheets_margin_are_named(text, load):
    assert "ends in empty cells" in load(text).warnings[0]


def test_square_patterns_with_blank_lines_between_are_several(path_of):
    path = path_of("..\n.#\n\n#.\n..\n")
    assert [reading.puzzle.grid[0][0] for reading in read_file(path)] == ["", None]
    assert "2 puzzles" in load_puzzle(path).warnings[0]


def test_ipuz_text_is_html_and_is_unescaped_once(load):
    puzzle = load(ipuz_with(title="<b>a</b> &lt;i&gt; &amp;amp; 1 < 2<br/>b \ud800"))
    assert puzzle.title == "a <i> &amp; 1 < 2\nb \ufffd"


def test_named_styles_shading_and_harmless_bars(load):
    rows = [[{"cell": 1, "style": "ring"}, {"style": {"highlight": True, "barred": "TB"}}, 2]]
    puzzle = load(
        ipuz_with(puzzle=rows + IPUZ["puzzle"][1:], styles={"ring": {"shapebg": "circle"}})
    )
    assert puzzle.circles == {(0, 0), (0, 1)}
    assert puzzle.warnings == ("Shaded squares are shown as circles.",)


@pytest.mark.parametrize(
    "content",
    [
        ipuz_with(clues={"Across": [["1/3", "Pet"]]}),
        ipuz_with(clues={"Across": [{"numbers": [1, 3], "clue": "Pet"}]}),
        JPZ.replace('x="1-3" y="1"/>', 'x="1-3" y="1"><cells x="1-3" y="3"/></word>').replace(
            "Tiny", ""
        ),
    ],
)
def test_the_later_entries_of_a_linked_clue_point_to_it(content, load):
    assert clues(load(content))[::3] == ["Pet", "See 1 Across"]


def test_a_clue_for_no_entry_is_named(load):
    assert "9 'Lost'" in load(XD + "D9. Lost ~ X\n").warnings[0]


def test_odd_numbers_keep_their_clues_and_are_a_fault_of_the_file(path_of):
    rows = [[1, 0, 3], [0, "#", 0], [2, 0, 0]]
    path = path_of(ipuz_with(puzzle=rows, clues={"Across": [[2, "Tiny"]], "Down": [[3, "Digit"]]}))
    (checked,) = inspect_file(path)
    assert clues(checked.puzzle) == ["", "", "Digit", "Tiny"]
    assert [fault.cells for fault in checked.faults] == [((0, 2),), ((2, 0),)]


@pytest.mark.parametrize(
    "content",
    [XD.replace("~ CAT", "~ CUT"), ipuz_with(clues={"Across": [{"number": 1, "answer": "cut"}]})],
)
def test_an_answer_that_contradicts_the_grid_is_a_fault(content, path_of):
    (fault,) = inspect_file(path_of(content))[0].faults
    assert (fault.rule, fault.cells) == ("letter", ((0, 1),))


@pytest.mark.parametrize("stored", ["It\x92s \xe9", "It’s é".encode().decode("latin-1")])
def test_an_old_puz_may_hold_cp1252_or_utf_8(stored, load):
    assert load(puz_with(title=stored)).title == "It’s é"


def test_a_doubtful_puz_opens_with_a_warning(load):
    assert "checksums" in load(puz_with().replace(b"CAT", b"CUT")).warnings[0]


REFUSED = {
    "empty": (b" \n", "is empty"),
    "binary": (b"\x89PNG\r\n\0\0\xff", "not a puzzle file"),
    "word list": ("cat = A pet", "line 1: '=' is not a square"),
    "ragged pattern": ("...\n\n..\n", "line 3: row 1 has 2 squares"),
    "all blocks": ("##\n##", "no white square"),
    "wide pattern": ("." * 256, "limit of 255"),
    "tall pattern": (".\n" * 256, "limit of 255"),
    "other JSON": ("[1]", "not a crossword"),
    "cut JSON": (ipuz_with()[:50], "line 1: this is not valid JSON"),
    "deep JSON": ("[" * 99, "limit of 32"),
    "endless lists": ("[" + "[]," * 500_000, "limit of 500,000"),
    "endless lines": (XD + "\n" * 500_000, "limit of 500,000"),
    "endless tags": ("<b/>" * 500_001, "limit of 500,000"),
    "Sudoku": (ipuz_with(kind=["http://ipuz.org/sudoku#1"]), "sudoku"),
    "huge ipuz": (ipuz_with(dimensions={"width": 10**9, "height": 3}), "limit of 255"),
    "wrong dimensions": (ipuz_with(dimensions={"width": 4, "height": 3}), "3 wide"),
    "scrambled": (puz_with(solution_state=puz.SolutionState.Locked), "scrambled"),
    "puz short of clues": (puz_with(clues=["Pet"]), "1 clue for 4 entries"),
    "cut puz": (puz_with()[:-8], "cut off"),
    "xd with a bad clue": (XD.replace("A3.", "Next:"), "line 10: .* is not a clue"),
    "xd with a bad first clue": (XD.replace("A1.", "Next:"), "line 9: .* is not a clue"),
    "barred xd": ("## Grid\nAB\n## Design\n<style>L { bar-left: true }</style>\n.L", "bars"),
    "barred jpz": (JPZ.replace('solution="A"', 'solution="A" left-bar="true"'), "bars"),
    "huge jpz": (JPZ.replace('width="3"', 'width="99999999"'), "limit of 255"),
    "huge jpz word": (JPZ.replace('x="1-3"', 'x="1-99999999"'), "over the limit"),
    "entities": ('<!DOCTYPE c [<!ENTITY big "x">]>' + JPZ.replace("Pet", "&big;"), "entities"),
    "outside entity": ('<!DOCTYPE c [<!ENTITY e SYSTEM "absent.txt">]>' + JPZ, "entities"),
    "cut zip": (zipped(JPZ)[:100], "cut off"),
    "other zip": (zipped("<sheet/>"), "no .jpz crossword"),
}


@pytest.mark.parametrize(("content", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_by_name_and_cause(content, message, load):
    with pytest.raises(InputError, match=f"puzzle.*{message}"):
        load(content)


def test_size_limits(load):
    with pytest.raises(InputError, match="limit of 10 MB"):
        load(b"." * 10_000_001)
    with pytest.raises(InputError, match="unpacks to over the limit of 10 MB"):
        load(zipped(" " * 10_000_001))
    with pytest.raises(InputError, match="unpacks to over the limit of 50 MB"):
        load(zipped(" " * 50_000_001))
