"""A crossword's two sheets: the puzzle and its key."""

from dataclasses import replace

from xwcp.core.grid import Cell
from xwcp.core.puzzle import Entry, Puzzle
from xwcp.render import content
from xwcp.render.columns import Item, Section
from xwcp.render.drawing import MM, TINT, Page
from xwcp.render.options import Part, SheetOptions
from xwcp.render.press import Geometry, Press
from xwcp.render.sheet import SPACE, Sheet
from xwcp.render.squares import draw_grid, draw_letter, draw_mark, drawn_area, square_pen
from xwcp.render.typesetting import CAP_HEIGHT, NO_BREAK_SPACE, Span

_WORD_GAP = 0.5  # In squares, between the words of a solution.
_ROW_GAP = 2 * MM
_KEY_TYPE = 0.9  # A key is for looking up, and its lines are longer.


def puzzle_sheet(puzzle: Puzzle, press: Press, version: int | None = None) -> Sheet:
    sheet = Sheet(press, content.footer_of(puzzle, version))
    sheet.name_and_date()
    tag = content.tag_of(press.labels, version, key=False)
    byline = content.byline_of(puzzle)
    sheet.heading(content.title_of(puzzle), tag=tag, byline=byline, note=puzzle.note.strip())
    add_puzzle(sheet, puzzle)
    return sheet


def key_sheet(puzzle: Puzzle, press: Press, version: int | None = None) -> Sheet:
    sheet = Sheet(press, content.footer_of(puzzle, version))
    sheet.heading(content.title_of(puzzle), tag=content.tag_of(press.labels, version, key=True))
    _add_grid(sheet, puzzle, answers=True)
    style = press.body
    if not press.options.large_print:
        style = style._replace(size=_KEY_TYPE * style.size)
    sections = [
        Section(heading, [_answered(entry, puzzle, press.options) for entry in entries])
        for heading, entries in content.directions_of(puzzle)
    ]
    sheet.side_by_side(sections, style)
    if words := content.left_out(puzzle):
        sheet.flow([Section(press.labels.left_out, [Item(word) for word in words])], style=style)
    return sheet


def add_puzzle(sheet: Sheet, puzzle: Puzzle) -> None:
    """All that goes below the heading: the empty grid, and its clues or its words."""
    options = sheet.press.options
    _add_grid(sheet, puzzle, answers=False)
    if not content.has_clues(puzzle):
        groups = content.words_by_length(puzzle)
        sheet.flow([Section(heading, [Item(word) for word in words]) for heading, words in groups])
        return
    sections = [
        Section(heading, [_clued(entry, options) for entry in entries])
        for heading, entries in content.directions_of(puzzle)
    ]
    sheet.side_by_side(sections)
    if options.word_bank:
        words = [Item(word) for word in content.word_bank(puzzle)]
        sheet.flow([Section(sheet.press.labels.word_bank, words)])


def picture(puzzle: Puzzle, options: SheetOptions) -> Page:
    """The puzzle, or the key if only that is asked for, on one page just large enough."""
    paper = Geometry.of_paper(options.paper).endless()
    press = Press(options, puzzle.language, puzzle.right_to_left, paper)
    needed = len(drawn_area(puzzle)[1]) * press.square + 2 * paper.margin
    press.geometry = replace(paper, width=max(paper.width, needed))
    make = key_sheet if options.only is Part.KEY else puzzle_sheet
    return make(puzzle, press, content.version_of(puzzle)).finish()[0]


def _clued(entry: Entry, options: SheetOptions) -> Item:
    return Item(content.clue_of(entry, options.lengths, NO_BREAK_SPACE), str(entry.number))


def _answered(entry: Entry, puzzle: Puzzle, options: SheetOptions) -> Item:
    answer = content.answer_of(entry, puzzle)
    if not content.has_clues(puzzle):
        return Item(answer, str(entry.number))
    clue = content.clue_of(entry, options.lengths, NO_BREAK_SPACE)
    return Item((Span(f"{clue} " if clue else ""), Span(answer, bold=True)), str(entry.number))


def _add_grid(sheet: Sheet, puzzle: Puzzle, *, answers: bool) -> None:
    press = sheet.press
    rows, cols = drawn_area(puzzle)
    box, _ = sheet.reserve_grid(len(cols), len(rows), press.square)
    draw_grid(sheet.page, press.setter, puzzle, box, answers=answers)
    if puzzle.solution_word and puzzle.solution_word.cells:
        _add_solution_boxes(sheet, puzzle, answers=answers)


def _add_solution_boxes(sheet: Sheet, puzzle: Puzzle, *, answers: bool) -> None:
    press, side = sheet.press, sheet.press.square
    label = press.setter.line(press.labels.solution_word, press.subhead)
    label = label.within(sheet.free.width / 3)
    indent = label.width + SPACE
    rows = _box_rows(content.solution_groups(puzzle), (sheet.free.width - indent) / side)
    widest = side * max(row[-1][0] + 1 for row in rows)
    start = (sheet.free.width - indent - widest) / 2
    marks = content.solution_marks(puzzle)
    for row in rows:
        sheet.space(SPACE if row is rows[0] else _ROW_GAP)
        band = sheet.reserve(side)
        if row is rows[0]:
            baseline = band.centre[1] + label.size * CAP_HEIGHT / 2
            press.write(sheet.page, label, press.part(band, start, indent), baseline)
        for place, cell in row:
            square = press.part(band, start + indent + place * side, side)
            sheet.page.rectangle(square, square_pen(side), TINT)
            if answers:
                draw_letter(sheet.page, press.setter, puzzle.grid[cell[0]][cell[1]] or "", square)
            draw_mark(sheet.page, press.setter, marks[cell], square, press.right_to_left)


def _box_rows(words: list[tuple[Cell, ...]], room: float) -> list[list[tuple[float, Cell]]]:
    """Each box's place in its row, in squares. A word is split only if no row could hold it."""
    rows: list[list[tuple[float, Cell]]] = [[]]
    place = 0.0
    for word in words:
        for at, cell in enumerate(word):
            if rows[-1] and place + (1 if at else len(word)) > room:
                rows.append([])
                place = 0.0
            rows[-1].append((place, cell))
            place += 1
        place += _WORD_GAP
    return rows
