"""Word documents: read back with python-docx, and printed by LibreOffice."""

import io
import random
import shutil
import subprocess
from dataclasses import replace
from zipfile import ZipFile

import docx
import pdfplumber
import pytest
from support.paper.sheets import comb
from support.samples.drawn import SKY, drawn, from_grid, with_entry
from support.samples.pictures import COLOURS, picture_of

import xwcp
from xwcp.core.text.picture_files import picture_from
from xwcp.puzzles.crossword import SolutionWord

MM = 72 / 25.4
PUZZLE = drawn(
    SKY,
    title="Sky",
    given=frozenset({(0, 1)}),
    solution_word=SolutionWord("me", ((0, 2), (0, 3))),
)
PICTURED = with_entry(
    with_entry(PUZZLE, 0, clue="", picture=picture_from(picture_of("cat"))), 1, clue="🌙"
)


def opened(puzzle, **options):
    return docx.Document(io.BytesIO(puzzle.render("docx", **options)))


def squares(table, role):
    """The text of one role in each cell, with "." for none."""

    def text(cell):
        found = (p.text for p in cell.paragraphs if p.style.name.endswith(role))
        return "".join(found) or "."

    return ["".join(map(text, row.cells)) for row in table.rows]


def texts(document):
    paragraphs = ("".join(p.xpath(".//w:t/text()")) for p in document.element.xpath("//w:p"))
    return [text.replace("\N{NBSP}", " ") for text in paragraphs if text]


def test_the_grid_is_a_table_and_only_the_key_has_the_answers():
    grid, boxes, clues, key, solved, _ = opened(PUZZLE).tables
    assert squares(grid, "number") == ["1.2.3..", ".......", "..4....", "......."]
    assert squares(grid, "letter") == [".O.....", *["......."] * 3]
    assert squares(grid, "mark")[0] == "..12..."
    assert (squares(boxes, "letter"), squares(boxes, "mark")) == ([".."], ["12"])
    assert clues.cell(0, 1).text.startswith("Down\n2\tClue 2 down")
    assert squares(key, "letter") == SKY.replace(" ", "").split()
    assert squares(solved, "letter") == ["ME"]
    with ZipFile(io.BytesIO(PUZZLE.render("docx", only="puzzle"))) as file:
        assert not any(b"COMET" in file.read(name) for name in file.namelist())


def test_the_options_of_a_sheet():
    look = {"lower_case": True, "accent": "navy", "solution_label": "Secret", "name_line": False}
    document = opened(PUZZLE, paper="a5", word_bank=True, lengths="none", **look)
    said = texts(document)
    assert said[0] == "Sky"
    assert {"Secret", "1Clue 1 across", "1Clue 1 across comet"} <= set(said)
    assert ["comet", "moon", "order", "tide"] in [text.split() for text in said]
    assert squares(document.tables[0], "letter")[0] == ".o....."
    assert str(document.styles["Puzzle title"].font.color.rgb) == "000080"
    assert round(document.sections[0].page_width.mm) == 148
    assert opened(PUZZLE, large_print=True).styles["Key clue"].font.size.pt == 14
    assert texts(opened(PUZZLE, only="key"))[0] == "SkyAnswer key"
    assert texts(opened(PUZZLE, only="grid")) == ["1", "O", "2", "1", "2", "3", "4"]
    blocks = replace(PUZZLE, blocks=True)
    fills = [opened(blocks, grey_blocks=g).element.xpath("//w:shd/@w:fill") for g in (False, True)]
    assert ["000000" in one for one in fills] == [True, False]


def test_a_picture_is_stored_once_and_described_without_its_answer():
    document = opened(replace(PICTURED, versions=(PICTURED, PICTURED)))
    assert document.element.xpath("//wp:docPr/@descr") == ["Picture"] * 8
    assert len(document.part.package.image_parts) == 2
    assert "🌙" not in "".join(texts(document))


def test_a_fit_the_words_sheet_has_its_words_and_starter_letters_and_no_numbers():
    puzzle = drawn("C A T\nO . .\nT . .")
    puzzle = replace(puzzle, entries=tuple(replace(e, clue="") for e in puzzle.entries))
    document = opened(puzzle, only="puzzle")
    assert "Fit every word into the grid." in texts(document)
    assert texts(document)[-1].split() == ["CAT", "COT"]
    assert len("".join(squares(document.tables[0], "letter")).replace(".", "")) == 1
    assert set("".join(squares(document.tables[0], "number"))) == {"."}


def test_a_word_searchs_key_numbers_the_first_square_of_each_word():
    search = xwcp.wordsearch(["owl", "cat", "goat"])
    grid, key = opened(search, lower_case=True).tables
    assert squares(grid, "letter") == ["".join(row).lower() for row in search.grid]
    starts = {entry.answer: key.cell(entry.row, entry.col).text for entry in search.entries}
    assert starts == {"CAT": "1\nc", "GOAT": "2\ng", "OWL": "3\no"}


def test_text_stays_text_in_either_direction():
    text = '<w:p>&amp; "\x07\ud800' + "x" * 300
    document = opened(with_entry(replace(PUZZLE, title=text, author=text), 0, clue=text))
    assert sum(line.count('<w:p>&amp; "\ufffd\ufffdx') for line in texts(document)) == 5
    hebrew = with_entry(drawn("ש ל ו מ", right_to_left=True), 0, clue="ברכה hello לאורח")
    body = opened(hebrew, only="puzzle").element
    assert body.xpath("//w:tbl/w:tblPr/w:bidiVisual")
    assert body.xpath("//w:r[w:t='hello' and not(w:rPr/w:rtl)]")
    assert body.xpath("//w:p[w:pPr/w:bidi]/w:r[w:t='ברכה ' and w:rPr/w:rtl]")


def test_the_same_puzzle_gives_the_same_bytes_with_no_date():
    data = PICTURED.render("docx")
    assert data == PICTURED.render("docx")
    assert {part.date_time[0] for part in ZipFile(io.BytesIO(data)).infolist()} == {1980}


def test_what_word_cannot_hold_is_said(tmp_path):
    (warning,) = replace(PUZZLE, circles=frozenset({(0, 0)})).save(tmp_path / "a.docx")
    assert "no circles" in warning
    with pytest.raises(xwcp.InputError, match="at most 63 columns, and this grid has 64"):
        from_grid((("A",) * 64,)).save(tmp_path / "b.docx")


@pytest.fixture
def printed(tmp_path):
    """Save puzzles with their options. Gives each one's warnings, and its pages in LibreOffice."""
    if not (office := shutil.which("soffice")):
        pytest.skip("LibreOffice is not on PATH")

    def print_all(*jobs):
        files = [tmp_path / f"{number}.docx" for number in range(len(jobs))]
        warnings = [p.save(file, **how) for file, (p, how) in zip(files, jobs, strict=True)]
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = [office, profile, "--headless", "--convert-to", "pdf", "--outdir", tmp_path]
        subprocess.run([*command, *files], check=True, capture_output=True)
        pdfs = (io.BytesIO(file.with_suffix(".pdf").read_bytes()) for file in files)
        return list(zip(warnings, (pdfplumber.open(pdf).pages for pdf in pdfs), strict=True))

    return print_all


@pytest.mark.wide
def test_printed_each_sheet_has_a_page_of_its_own(printed):
    search = xwcp.wordsearch({name: picture_of(name) for name in COLOURS}, clues=True)
    crowded = comb(15, 15, "A clue that runs on and on, word after word after word " * 2 + "{}")
    versions, searched, spilt, duplex = printed(
        (replace(PICTURED, versions=(PICTURED, PICTURED)), {"paper": "letter"}),
        (search, {"only": "puzzle"}),
        (crowded, {"paper": "a5", "only": "puzzle"}),
        (PUZZLE, {"duplex": True}),
    )
    warnings, pages = versions
    said = [page.extract_text() for page in pages]
    assert (warnings, ["Answer key" in text for text in said]) == ([], [False, False, True, True])
    assert ["ORDER" in text for text in said] == [False, False, True, True]
    assert all(f"Layout {n}-" in text for n, text in zip("1212", said, strict=True))
    assert [round(image["width"] / MM) for image in pages[0].images] == [27, 27]

    _, (page,) = searched
    assert sum(image["height"] > 25 * MM for image in page.images) == 4

    (warning,), (_, second) = spilt
    assert "likely to take more than one page" in warning
    assert second.extract_text().startswith("Crossword · Name ___")

    assert [bool(page.extract_text()) for page in duplex[1]] == [True, False, True]


@pytest.mark.long
def test_printed_no_sheet_spills_without_a_warning(printed):
    rng, jobs = random.Random(1), []
    words = ["a", "the", "cell", "Which", "membrane", "photosynthesis", "(CO₂)", "WWW", "illicit"]
    for _ in range(80):
        puzzle = comb(rng.randrange(5, 26), rng.randrange(3, 22), note="A note" * rng.randrange(2))
        share, longest = rng.choice([0, 0, 0.3, 1]), rng.choice([2, 10, 40])
        for index in range(len(puzzle.entries)):
            size = rng.randint(20, 60), rng.randint(20, 60)
            picture = picture_from(picture_of("cat", size=size)) if rng.random() < share else None
            clue = " ".join(rng.choices(words, k=rng.randint(1, longest)))
            puzzle = with_entry(puzzle, index, clue=clue, picture=picture)
        options = {name: rng.random() < 0.3 for name in ("large_print", "one_page", "word_bank")}
        jobs.append((puzzle, options | {"paper": rng.choice(["a3", "a4", "a5", "letter"])}))
    counts = [len(pages) for said, pages in printed(*jobs) if "more than one" not in "".join(said)]
    assert len(counts) > len(jobs) / 2
    assert set(counts) == {2}
