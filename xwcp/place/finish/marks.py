"""Chooses the squares of a solution word, and those whose letters are given: starters and hints."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from xwcp.core.control import RunControl
from xwcp.core.errors import InputError, NoPuzzleError
from xwcp.core.grid import Cell, white_cells
from xwcp.core.rng import Xorshift, derive_seed
from xwcp.core.text.letters import squares_of
from xwcp.core.text.wording import listed, option
from xwcp.core.text.words import Letters, WordList
from xwcp.place.finish.starters import find_starters
from xwcp.place.request import Request
from xwcp.puzzles.crossword import Crossword, SolutionWord, is_fit_the_words, letters_of


def check_solution_word(word_list: WordList, request: Request) -> None:
    if request.solution_word is None:
        return
    wanted = squares_of(request.solution_word, word_list.spelling)
    if not wanted:
        raise InputError(f"{option('solution_word')} has no letters. Give a word or a phrase.")
    if missing := _lacking(wanted, (letter for word in word_list.words for letter in word.letters)):
        raise InputError(_too_few(missing, "its words have", request), word_list.source)


def marked(
    puzzle: Crossword, word_list: WordList, request: Request, control: RunControl
) -> Crossword:
    seed = derive_seed(request.seed, int(puzzle.fingerprint, 16))
    puzzle = _with_solution_word(puzzle, word_list, request, seed)
    if puzzle.search and is_fit_the_words(puzzle):
        puzzle = _with_starters(puzzle, request, control)
        if puzzle.solution_word and not puzzle.given.isdisjoint(puzzle.solution_word.cells):
            puzzle = _with_solution_word(puzzle, word_list, request, seed)
    hints: set[Cell] = set()
    if old := request.earlier:
        hints = set(_carried(old, old.given, puzzle).values())
        puzzle = replace(puzzle, circles=frozenset(_carried(old, old.circles, puzzle).values()))
    return _with_hints(puzzle, request.hints or 0, hints, seed)


def _carried(old: Crossword, cells: Collection[Cell], new: Crossword) -> dict[Cell, Cell]:
    """Where some squares of an earlier puzzle are now, each with a word that held it."""
    now = {letters_of(new, entry): entry.cells for entry in new.entries}
    return {
        before: after
        for entry in old.entries
        for before, after in zip(entry.cells, now.get(letters_of(old, entry), ()), strict=False)
        if before in cells
    }


def _too_few(letters: list[str], where: str, request: Request) -> str:
    problem, old = f"{where} too few of {listed(letters)} for the solution word.", request.earlier
    if old and old.solution_word and old.solution_word.text == request.solution_word:
        mend = f"add words, or give {option('solution_word')} another or an empty one"
        return f"{problem} It is the old puzzle's, “{request.solution_word}”: {mend}."
    return f"{problem} Choose another, or add words."


def _lacking(wanted: Letters, available: Iterable[str | None]) -> list[str]:
    """The letters of a solution word that there are too few of."""
    stock = Counter(available)
    return [letter for letter, count in Counter(wanted).items() if count > stock[letter]]


def _with_solution_word(
    puzzle: Crossword, word_list: WordList, request: Request, seed: int
) -> Crossword:
    """Mark a square for each letter, in as many different words as can be."""
    if request.solution_word is None:
        return puzzle
    letters = squares_of(request.solution_word, word_list.spelling)
    if missing := _lacking(letters, (square for row in puzzle.grid for square in row)):
        raise NoPuzzleError(_too_few(missing, "The grid has", request), puzzle.to_dict())
    picker = _Picker(puzzle, Xorshift(seed, 7))
    stock = Counter(square for row in puzzle.grid for square in row)
    cells: dict[int, Cell] = {}
    if (old := request.earlier) and old.solution_word:
        carried = _carried(old, old.solution_word.cells, puzzle)
        for index, cell in enumerate(map(carried.get, old.solution_word.cells[: len(letters)])):
            is_free = cell in picker.open and cell not in puzzle.given
            if cell and is_free and puzzle.grid[cell[0]][cell[1]] == letters[index]:
                cells[index] = picker.pick([cell])
    rest = (index for index in range(len(letters)) if index not in cells)
    for index in sorted(rest, key=lambda index: stock[letters[index]]):
        matching = (c for c in picker.open if puzzle.grid[c[0]][c[1]] == letters[index])
        cells[index] = picker.pick(matching)
    marked = tuple(cells[index] for index in range(len(letters)))
    return replace(puzzle, solution_word=SolutionWord(request.solution_word, marked))


def _with_starters(puzzle: Crossword, request: Request, control: RunControl) -> Crossword:
    assert puzzle.search
    control.report("Choosing the starter letters.")
    starters = find_starters(puzzle, request.effort, control)
    warnings = puzzle.warnings if starters.unique else (*puzzle.warnings, str(starters))
    search = replace(puzzle.search, starters=starters, stopped=control.cut_short)
    return replace(puzzle, given=starters.cells, search=search, warnings=warnings)


def _with_hints(puzzle: Crossword, count: int, first: set[Cell], seed: int) -> Crossword:
    """Bring the given letters up to ``count``, spread over the words but not the solution word.

    The squares in ``first`` are given before any others.
    """
    picker = _Picker(puzzle, Xorshift(seed, 8))
    for cell in puzzle.given:
        picker.pick([cell])
    for cell in puzzle.solution_word.cells if puzzle.solution_word else ():
        picker.open.pop(cell, None)
    more = min(count - len(puzzle.given), len(picker.open))
    picks = (picker.pick(sorted(first & picker.open.keys()) or picker.open) for _ in range(more))
    return replace(puzzle, given=puzzle.given.union(picks))


class _Picker:
    """Picks squares from the words that have had fewest, avoiding given and numbered ones."""

    def __init__(self, puzzle: Crossword, random: Xorshift) -> None:
        self.open: dict[Cell, list[int]] = {
            c: [] for c in random.shuffled(white_cells(puzzle.grid))
        }
        for index, entry in enumerate(puzzle.entries):
            for cell in entry.cells:
                self.open[cell].append(index)
        self._given = puzzle.given
        self._numbered = {entry.cells[0] for entry in puzzle.entries}
        self._picked: Counter[int] = Counter()

    def pick(self, cells: Iterable[Cell]) -> Cell:
        def cost(cell: Cell) -> tuple[bool, bool, int]:
            picked = max(self._picked[entry] for entry in self.open[cell])
            return cell in self._given, cell in self._numbered, picked

        cell = min(cells, key=cost)
        self._picked.update(self.open.pop(cell))
        return cell
