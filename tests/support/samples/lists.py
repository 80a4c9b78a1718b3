"""Short views of a word list, and workbooks written by other libraries."""

from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook


def entries(word_list):
    return [(word.answer, word.clue) for word in word_list.words]


def answers(word_list):
    return [word.answer for word in word_list.words]


def skipped_lines(word_list):
    return [skipped.line for skipped in word_list.skipped]


def warned(word_list, text):
    return any(text in warning for warning in word_list.warnings)


def save_xlsx(path, sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def save_ods(path, sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        table = Table(name=name)
        for values in rows:
            row = TableRow()
            for value in values or [None]:
                row.addElement(_ods_cell(value))
            table.addElement(row)
        book.spreadsheet.addElement(table)
    book.save(str(path))


def _ods_cell(value):
    if value is None:
        return TableCell()
    if isinstance(value, bool):
        return TableCell(valuetype="boolean", booleanvalue=str(value).lower())
    if isinstance(value, int):
        return TableCell(valuetype="float", value=value)
    if value == "=SUM(A1:A9)":
        cell, value = TableCell(formula="of:=SUM([.A1:.A9])", valuetype="float", value=0), "0"
    else:
        cell = TableCell(valuetype="string")
    cell.addElement(P(text=value))
    return cell
