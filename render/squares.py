"""A crossword's grid, and what goes in one square."""

from xwcp.core.grid import numbered_slots
from xwcp.core.puzzle import Puzzle
from xwcp.render.content import drawn_cells, solution_marks
from xwcp.render.drawing import BLACK, GREY, MM, TINT, Align, Box, Page, Pen
from xwcp.render.typesetting import CAP_HEIGHT, Style, Typesetter

# Shares of a square's side.
_LETTER_SIZE = 0.54
_LETTER_WIDTH = 0.8
_NUMBER_SIZE = 0.27
_INSET = 0.06


def drawn_area(puzzle: Puzzle) -> tuple[range, range]:
    """The rows and columns that hold something to draw."""
    cells = list(drawn_cells(puzzle)) or [(0, 0)]
    rows, cols = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)


def square_pen(side: float) -> Pen:
    return Pen(min(0.7, side / (5 * MM) * 0.7))


def draw_grid(page: Page, setter: Typesetter, puzzle: Puzzle, box: Box, *, answers: bool) -> None:
    """Draw the grid as large as fits in ``box``, from its top and centred across it."""
    rows, cols = drawn_area(puzzle)
    side = min(box.width / len(cols), box.height / len(rows))
    left = box.x + (box.width - side * len(cols)) / 2
    numbers = {slot.cells[0]: slot.number for slot in numbered_slots(puzzle.grid)}
    marks = solution_marks(puzzle)
    for cell in drawn_cells(puzzle):
        row, col = cell
        across = cols[-1] - col if puzzle.right_to_left else col - cols[0]
        square = Box(left + across * side, box.y + (row - rows[0]) * side, side, side)
        letter = puzzle.grid[row][col]
        fill = BLACK if letter is None else TINT if cell in marks else None
        page.rectangle(square, square_pen(side), fill)
        if letter is None:
            continue
        if cell in puzzle.circles:
            page.circle(square.centre, 0.48 * side, Pen(0.7 * square_pen(side).width, GREY))
        if cell in numbers:
            _draw_number(page, setter, numbers[cell], square, puzzle.right_to_left)
        if answers or cell in puzzle.given:
            draw_letter(page, setter, letter, square, bold=cell in puzzle.given)
        if cell in marks:
            draw_mark(page, setter, marks[cell], square, puzzle.right_to_left)


def draw_letter(
    page: Page, setter: Typesetter, letter: str, square: Box, *, bold: bool = False
) -> None:
    """Centre a letter in its square. A rebus or a tall cluster is made small enough to fit."""
    side = square.width
    line = setter.line(letter, Style(_LETTER_SIZE * side, bold)).within(_LETTER_WIDTH * side)
    above, below = line.ink()
    room = (1 - 3 * _INSET) * side
    shrink = room / max(above + below, room)
    # A little below the middle, which keeps it clear of the number.
    baseline = 0.54 * side + shrink * line.size * CAP_HEIGHT / 2
    baseline = min(
        max(baseline, 2 * _INSET * side + shrink * above), (1 - _INSET) * side - shrink * below
    )
    page.text(line.scaled(shrink), square.centre[0], square.y + baseline, Align.CENTRE)


def draw_mark(page: Page, setter: Typesetter, number: int, square: Box, mirrored: bool) -> None:
    """A solution word's number goes in the corner opposite a clue's."""
    inset = _INSET * square.width
    line = setter.line(str(number), Style(0.9 * _NUMBER_SIZE * square.width, bold=True))
    x, align = (square.x + inset, Align.LEFT) if mirrored else (square.right - inset, Align.RIGHT)
    page.text(line, x, square.bottom - inset, align)


def _draw_number(page: Page, setter: Typesetter, number: int, square: Box, mirrored: bool) -> None:
    inset = _INSET * square.width
    line = setter.line(str(number), Style(_NUMBER_SIZE * square.width))
    x, align = (square.right - inset, Align.RIGHT) if mirrored else (square.x + inset, Align.LEFT)
    page.text(line, x, square.y + inset + CAP_HEIGHT * line.size, align)
