"""Judges a printed crossword against its word list. It imports nothing from xwcp."""

import re
import unicodedata
from collections import Counter

from support.paper.pdf_reading import read_sheets

STEPS = {"Across": (0, 1), "Down": (1, 0)}
INSTRUCTION = "Fit every word into the grid."


def faults_in(data, clues, *, title="Crossword", least_mm=7, hints=0, word_bank=False):
    """Sentences for what is wrong with a PDF of one puzzle and its key.

    ``clues`` maps each word, as typed, to its clue.
    """
    sheets = read_sheets(data)
    if len(sheets) != 2 or not all(sheet.squares for sheet in sheets):
        return [f"sheets: {len(sheets)} grids, not a puzzle and its key"]
    puzzle, key = sheets
    words = {_letters(typed): (typed, clue) for typed, clue in clues.items()}
    runs = list(_runs(key.squares))
    clued = any(clues.values())
    return [
        *_secrecy(puzzle, key, title if clued else f"{title} {INSTRUCTION}", hints),
        *_likeness(puzzle, key, least_mm),
        *_one_piece(key.squares),
        *_numbering(key.squares, runs if clued else []),
        *_words(runs, words, key.lists.get("Left out", [])),
        *_clues(puzzle, key, runs if clued else [], words),
        *_word_lists(puzzle, runs, words, word_bank),
        *_solution_word(puzzle, key),
    ]


def _secrecy(puzzle, key, title, hints):
    shown = {cell: square.letter for cell, square in puzzle.squares.items() if square.letter}
    if len(shown) != hints or any(box.letter for box in puzzle.boxes):
        yield f"secrecy: the puzzle's squares hold {shown}"
    if any(cell in key.squares and key.squares[cell].letter != shown[cell] for cell in shown):
        yield "secrecy: a given letter is not the key's"
    if puzzle.stray or key.stray:
        yield f"secrecy: stray text {puzzle.stray + key.stray!r}"
    if _solid(puzzle.heading) != _solid(f"Name Date {title}"):
        yield f"secrecy: the heading is {puzzle.heading!r}"
    for heading in puzzle.later_headings:
        if not _solid(puzzle.heading).startswith(_solid(heading).rstrip("…")):
            yield f"secrecy: a later page is headed {heading!r}"


def _likeness(puzzle, key, least_mm):
    def plan(sheet):
        return {cell: (s.black, s.shaded, s.number, s.mark) for cell, s in sheet.squares.items()}

    if plan(puzzle) != plan(key):
        yield "likeness: the puzzle and the key differ in squares or numbers"
    sides = [*key.sides_mm, *puzzle.sides_mm]  # A key's may be smaller.
    if len(sides) != 2 or sides[1] < max(least_mm, sides[0]) or sides[0] < min(least_mm, 4.5):
        yield f"size: squares of {puzzle.sides_mm} mm, and of {key.sides_mm} on the key"
    layouts = {re.sub(r" Page \d+/\d+$", "", footer) for footer in puzzle.footers + key.footers}
    if len(layouts) != 1 or not re.fullmatch(r"Layout (\d+-)*[0-9A-F]{6}", min(layouts)):
        yield f"layout number: the pages carry {layouts}"


def _one_piece(squares):
    unreached = {cell for cell, square in squares.items() if not square.black}
    frontier = [unreached.pop()]
    while frontier:
        row, col = frontier.pop()
        beside = unreached & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        unreached -= beside
        frontier += beside
    if unreached:
        yield "one piece: some squares are cut off"


def _runs(squares):
    """The direction, first square and letters of each run of two or more, in reading order."""
    white = {cell: square.letter for cell, square in squares.items() if not square.black}
    for row, col in sorted(white):
        for direction, (down, across) in STEPS.items():
            letters = []
            while (cell := (row + down * len(letters), col + across * len(letters))) in white:
                letters.append(white[cell] or "?")
            if len(letters) > 1 and (row - down, col - across) not in white:
                yield direction, (row, col), "".join(letters)


def _numbering(squares, runs):
    starts = sorted({start for _, start, _ in runs})
    printed = {cell: square.number for cell, square in squares.items() if square.number}
    if printed != {start: str(number) for number, start in enumerate(starts, 1)}:
        yield "numbering: the start squares do not count up in reading order"


def _words(runs, words, left_out):
    seen = Counter([*(letters for _, _, letters in runs), *map(_letters, left_out)])
    yield from (f"unlisted: {letters}" for letters in seen if letters not in words)
    yield from (f"once: {word} is there {seen[word]} times" for word in words if seen[word] != 1)


def _clues(puzzle, key, runs, words):
    for direction in STEPS:
        asked, answered = [], []
        for start, letters in (
            (start, letters) for way, start, letters in runs if way == direction
        ):
            typed, clue = words.get(letters, (letters, ""))
            number, text = key.squares[start].number, f"{clue} ({_hint(typed)})"
            asked += [(number, _solid(text))]
            answered.append((number, _solid(text + typed.upper())))
        for sheet, expected in ((puzzle, asked), (key, answered)):
            printed = [(str(number), _solid(text)) for number, text in sheet.clues[direction]]
            if printed != expected:
                yield f"clues: {direction} reads {printed}, not {expected}"


def _word_lists(puzzle, runs, words, word_bank):
    expected = {}
    for _, _, letters in runs:
        if not any(clue for _, clue in words.values()):
            expected.setdefault(f"{len(letters)} letters", []).append(letters)
        elif word_bank:
            expected.setdefault("Word bank", []).append(letters)
    printed = {heading: sorted(map(_letters, found)) for heading, found in puzzle.lists.items()}
    if printed != {heading: sorted(found) for heading, found in expected.items()}:
        yield f"word lists: the puzzle lists {printed}"


def _solution_word(puzzle, key):
    marked = sorted((int(s.mark), s.letter) for s in key.squares.values() if s.mark)
    if [(int(box.mark), box.letter) for box in key.boxes] != marked:
        yield "solution word: the boxes do not match the marked squares"
    if [box.mark for box in puzzle.boxes] != [box.mark for box in key.boxes]:
        yield "solution word: the puzzle and the key have different boxes"


def _letters(typed):
    return "".join(filter(str.isalpha, unicodedata.normalize("NFC", typed).upper()))


def _hint(typed):
    lengths = re.sub("[^ -]+", lambda word: str(len(_letters(word[0]))), typed)
    return lengths.replace(" ", ",")


def _solid(text):
    """Text without its white space, which differs wherever a line was broken."""
    return "".join(unicodedata.normalize("NFC", text).split())
