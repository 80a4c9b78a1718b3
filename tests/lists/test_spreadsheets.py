import datetime
import zipfile

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook
from support.data import INPUTS
from support.samples.lists import answers, entries, save_ods, save_xlsx, skipped_lines, warned

from xwcp import read_list
from xwcp.core.errors import InputError
from xwcp.lists.forms.sheets.number_formats import shown

PETS = [["Word", "Clue"], ["cat", "It purrs"], ["dog", "It barks"]]


@pytest.fixture(params=[save_xlsx, save_ods])
def workbook(request, tmp_path):
    def save(**sheets):
        request.param(tmp_path / "book", sheets)
        return tmp_path / "book"

    return save


def test_a_table_is_found_under_a_title_and_off_the_corner(workbook):
    rows = [["Pets"], [], [None, "No", "Clue", "Word"], [None, 1, "It purrs", "cat"], []]
    read = read_list(workbook(List=[*rows, [None, 2, "A robot", "K9"]]))
    assert (entries(read), skipped_lines(read)) == ([("CAT", "It purrs")], [1, 6])


def test_cells_are_plain_text(workbook):
    rows = [["total", "=SUM(A1:A9)"], ["NULL", "Void"], [True, "Not false"], [2024, 366]]
    assert entries(read_list(workbook(List=rows), digits=True)) == [
        ("TOTAL", "=SUM(A1:A9)"),
        ("NULL", "Void"),
        ("TRUE", "Not false"),
        ("2024", "366"),
    ]


def test_one_column_may_hold_whole_lines(workbook):
    read = read_list(workbook(List=[["cat = It purrs"], ["dog = It barks"]]))
    assert entries(read) == [("CAT", "It purrs"), ("DOG", "It barks")]


def test_one_row_may_hold_bare_words(workbook):
    assert answers(read_list(workbook(List=[["cat", "dog", "cow"]]))) == ["CAT", "DOG", "COW"]


def test_the_sheet_with_headings_is_read_and_the_others_are_named(workbook):
    path = workbook(Empty=[], Notes=[["sheep"], ["goat"]], Pets=PETS)
    assert answers(read_list(path)) == ["CAT", "DOG"]
    assert warned(read_list(path), "`sheet` for 'Notes'")
    for sheet in ("notes", "2", 2):
        assert answers(read_list(path, sheet=sheet)) == ["SHEEP", "GOAT"]
    with pytest.raises(InputError, match="'Notes' or 'Pets'"):
        read_list(path, sheet="Farm")


def test_a_clue_that_became_a_date_is_pointed_out(tmp_path):
    save_xlsx(tmp_path / "a.xlsx", {"List": [*PETS, ["half", datetime.date(2026, 1, 2)]]})
    assert warned(read_list(tmp_path / "a.xlsx"), "line 4 is a date")


def test_a_far_cell_is_refused_before_the_sheet_is_built(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["XFD1048576"] = "cat", "dog"
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(InputError, match="limit of 2,000,000 cells"):
        read_list(tmp_path / "far.xlsx")


def test_repeated_cells_are_refused_before_the_sheet_is_built(tmp_path):
    book, table = OpenDocumentSpreadsheet(), Table(name="List")
    row = TableRow(numberrowsrepeated=1_000_000)
    cell = TableCell(valuetype="string", numbercolumnsrepeated=1000)
    for parent, child in ((cell, P(text="cat")), (row, cell), (table, row)):
        parent.addElement(child)
    book.spreadsheet.addElement(table)
    book.save(tmp_path / "many.ods")
    with pytest.raises(InputError, match="limit of 2,000,000 cells"):
        read_list(tmp_path / "many.ods")


def test_a_word_processor_file_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "list.docx", "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    with pytest.raises(InputError, match=r"not an \.xlsx"):
        read_list(tmp_path / "list.docx")


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        *[(1, "0%", "100%"), (0.125, "0.0%", "12.5%"), (7, "000", "007"), (2.5, "0", "3")],
        *[(5, '"$"#,##0.00', "$5.00"), (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €")],
        *[(5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$5.00")],
        *[(-5, "0;[Red](0)", "(5)"), (-5, "0.0", "-5.0"), (0, '0;-0;"none"', "none")],
        *[(0.5, "# ?/?", "1/2"), (2.75, "# ?/8", "2 6/8"), (0.5, "#.##", ".5")],
        *[(12, '0 "km"', "12 km"), (100, "General°", "100°"), (5551234, "000\\-0000", "555-1234")],
        *[(3e8, "0.00E+00", "3.00E+08"), (3e6, '0.0,,"M"', "3.0M"), (0.1 + 0.2, "General", "0.3")],
        *[(5, "[>3]0;0.0", None), (5, "d/m/yy", None)],
    ],
)
def test_a_number_is_shown_by_its_format(value, code, text):
    assert shown(value, code) == text


@pytest.mark.parametrize("ending", ["xlsx", "ods", "xls"])
def test_a_sheet_is_read_as_it_is_shown(ending):
    """These three were saved by LibreOffice."""
    read = read_list(INPUTS.parent / "ordinary" / f"shown.{ending}")
    assert entries(read) == [("ALL", "100%"), ("FIVER", "$5.00"), ("BOND", "007"), ("HALF", "1/2")]
    assert [(one.line, "hidden" in one.reason) for one in read.skipped] == [(4, True)]
    assert read.warnings == ()


def test_a_hidden_column_is_used_aloud(tmp_path):
    book = Workbook()
    for row in PETS:
        book.active.append(row)
    book.active.column_dimensions["A"].hidden = True
    book.save(tmp_path / "a.xlsx")
    assert warned(read_list(tmp_path / "a.xlsx"), "words were taken from column 1, which is hidden")


def test_member_names_may_have_backslashes(workbook, tmp_path):
    with zipfile.ZipFile(workbook(List=PETS)) as old, zipfile.ZipFile(tmp_path / "b", "w") as new:
        for name in old.namelist():
            new.writestr(name.replace("/", "\\"), old.read(name))
    assert answers(read_list(tmp_path / "b")) == ["CAT", "DOG"]


@pytest.mark.parametrize("top", [[["Word", "Clue"]], [[None, "Clue"]], []])
def test_an_empty_word_column_is_named(workbook, top):
    rows = [[None, "Small, furry, and it purrs"], [None, "It barks, and fetches sticks"]]
    with pytest.raises(InputError, match=r"the column of words, .*, is empty"):
        read_list(workbook(List=[*top, *rows]))
