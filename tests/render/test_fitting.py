"""How many pages a sheet takes, what it gives up to take fewer, and what is said about it."""

from dataclasses import replace

import pytest
from support.paper.pdf_reading import MM
from support.paper.sheets import comb, page_texts, pdf_of, puzzle_from, sky

from xwcp.puzzles.printing import SheetOptions
from xwcp.render.figures.kinds import figure_of
from xwcp.render.page.drawing import Rectangle, Text
from xwcp.render.page.handout import document

TWO_LINES = "Zone of the cell that holds its genetic material and controls its many activities"


def lattice(side, clue, count=None):
    """A full square of rows and columns. ``count`` clues are spread over its entries."""
    rows = (" ".join("." if r % 2 and c % 2 else "A" for c in range(side)) for r in range(side))
    puzzle = puzzle_from("\n".join(rows))
    entries = [puzzle.entries[at % len(puzzle.entries)] for at in range(count or side + 1)]
    return replace(puzzle, entries=tuple(replace(entry, clue=clue) for entry in entries))


def laid_out(puzzle, **options):
    return document([figure_of(puzzle)], SheetOptions(**options))


def side_mm(page):
    (side,) = {round(m.box.width / MM, 2) for m in page.marks if isinstance(m, Rectangle)}
    return side


def clue_sizes(page):
    """Every clue here starts with a Z."""
    texts = (mark.line for mark in page.marks if isinstance(mark, Text))
    return [round(line.size, 2) for line in texts if line.text.startswith("Z") and line.text[1:]]


def assert_nothing_collides(page):
    squares = [mark.box for mark in page.marks if isinstance(mark, Rectangle)]
    grid = (squares[0].x, squares[0].y, squares[-1].right, squares[-1].bottom)
    texts = [
        (m.left, m.baseline - 0.72 * m.line.size, m.left + m.line.width, m.baseline)
        for m in page.marks
        if isinstance(m, Text) and not (grid[0] < m.x < grid[2] and grid[1] < m.baseline < grid[3])
    ]
    boxes = [grid, *texts]
    for at, (left, top, right, bottom) in enumerate(boxes):
        assert 9.9 * MM < left < right < page.width - 9.9 * MM
        assert 9.9 * MM < top < bottom < page.height - 6 * MM
        assert not any(
            left < r and x < right and top < b and y < bottom for x, y, r, b in boxes[:at]
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "puzzle",
    [lattice(21, TWO_LINES, 25), lattice(15, "Zebra, for one, or a horse", 78)],
    ids=["25 long clues", "78 short clues"],
)
def test_a_full_puzzle_and_its_key_take_a_page_each(puzzle, paper):
    (sheet, key), warnings = laid_out(puzzle, paper=paper)
    assert warnings == []
    assert side_mm(sheet) >= 7
    assert clue_sizes(sheet) == [10.5] * len(puzzle.entries)
    assert_nothing_collides(sheet)
    assert_nothing_collides(key)


def test_layout_gives_way_before_the_squares_do():
    (sheet,), _ = laid_out(lattice(15, "Zebra, for one", 76), only="puzzle")
    assert side_mm(sheet) >= 8.5


def test_a_small_puzzle_grows_and_larger_paper_lets_it_grow_more():
    a5, a4, a3 = (laid_out(lattice(9, "Zoo"), paper=p).pages[0] for p in ("a5", "a4", "a3"))
    assert 8.5 < side_mm(a5) < side_mm(a4) < side_mm(a3)
    assert 10.5 < min(clue_sizes(a4)) < min(clue_sizes(a3))


def test_a_spill_is_named_with_a_mend_that_works():
    puzzle = lattice(21, TWO_LINES, 34)
    pages, warnings = laid_out(puzzle, only="puzzle")
    assert warnings == ["The puzzle takes 2 pages. For one page, give `one_page=True`."]
    assert {"Name", "Crossword"} <= {m.line.text for m in pages[1].marks if isinstance(m, Text)}
    (sheet,), _ = laid_out(puzzle, only="puzzle", one_page=True)
    assert side_mm(sheet) >= 5
    assert 8 <= min(clue_sizes(sheet)) < 10.5
    assert_nothing_collides(sheet)


def test_one_page_shrinks_nothing_in_vain():
    pages, warnings = laid_out(lattice(21, TWO_LINES, 90), only="puzzle", one_page=True)
    assert {size for page in pages for size in clue_sizes(page)} == {10.5}
    assert "For one page, give `paper='a3'`" in warnings[0]


@pytest.mark.parametrize("note", ["", "Read this first. " * 90], ids=["no note", "long note"])
def test_large_print_never_shrinks(note):
    puzzle = replace(lattice(17, TWO_LINES), note=note)
    pages, _ = laid_out(puzzle, only="puzzle", large_print=True, one_page=True)
    assert side_mm(pages[bool(note)]) >= 10.6
    assert {size for page in pages for size in clue_sizes(page)} == {14}


@pytest.mark.parametrize(
    ("width", "large", "warning"),
    [
        (35, False, "Squares of 5.2 mm are hard to write in. Give `paper='a3'`."),
        (21, True, "Squares of 8.6 mm are small for large print. Give `paper='a3'`."),
    ],
)
def test_small_squares_are_named(width, large, warning):
    assert laid_out(comb(width, 3), large_print=large).warnings == [warning]


def test_the_pages_are_counted(tmp_path, cli):
    assert sky().save(tmp_path / "sky.pdf").pages == len(page_texts(pdf_of(sky()))) == 2
    assert sky().save(tmp_path / "sky.json").pages is None
    outcome = cli("convert", tmp_path / "sky.json", "--only", "key", "-o", tmp_path / "key.pdf")
    assert "It has 1 page." in outcome.err
