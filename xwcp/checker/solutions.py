"""Counts the ways to fit a puzzle's words into its grid, by plain backtracking.

The starter letters come from deduction or CP-SAT. This count shares no code with either.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from xwcp.checker.rules import Rule, fault_at
from xwcp.checker.survey import Run, survey_grid
from xwcp.core.faults import Fault
from xwcp.core.grid import Cell, Grid
from xwcp.puzzles.crossword import Crossword, is_fit_the_words

_MOST_STEPS = 3_000_000
_MOST_RUNS = 1_000

Options = list[int]
"""For each run, the words that it may still take. Bit n is the word that the key has in run n."""


@dataclass(frozen=True, slots=True)
class Count:
    solutions: int  # At least so many.
    exact: bool  # Whether there are no more.
    differing: tuple[Run, ...] = ()  # The runs where one solution departs from the key.

    @property
    def is_one(self) -> bool:
        return self.exact and self.solutions == 1


@lru_cache(maxsize=256)  # A puzzle is checked again for each file that is written.
def count_solutions(grid: Grid, given: frozenset[Cell], most: int = 2) -> Count:
    """Count up to ``most``, within a bound on the work."""
    runs = list(survey_grid(grid).runs.values())
    if len(runs) > _MOST_RUNS:
        return Count(1, exact=False)
    counter = _Counter(runs, given)
    seen = {tuple(run.letters for run in runs)}  # The key is one.
    differing: tuple[Run, ...] = ()
    for solution in counter.solutions():
        words = tuple(runs[bit.bit_length() - 1].letters for bit in solution)
        seen.add(words)
        pairs = zip(runs, words, strict=True)
        differing = differing or tuple(run for run, word in pairs if word != run.letters)
        if len(seen) >= most:
            return Count(len(seen), False, differing)
    return Count(len(seen), counter.steps <= _MOST_STEPS, differing)


def solution_faults(puzzle: Crossword) -> Iterator[Fault]:
    """A fit-the-words puzzle that claims one solution must not have two."""
    starters = puzzle.search and puzzle.search.starters
    if not (starters and starters.unique and is_fit_the_words(puzzle)):
        return
    if differing := count_solutions(puzzle.grid, puzzle.given).differing:
        problem = (
            f"{differing[0].answer} can go elsewhere, so the given letters leave a second solution."
        )
        yield fault_at(Rule.ONE_SOLUTION, [run.cells[0] for run in differing], problem)


class _Counter:
    def __init__(self, runs: list[Run], given: frozenset[Cell]) -> None:
        self.steps = 0
        having: dict[tuple[int, int], dict[str, int]] = defaultdict(lambda: defaultdict(int))
        peers: dict[int, list[int]] = defaultdict(list)
        through: dict[Cell, list[tuple[int, dict[str, int]]]] = defaultdict(list)
        for n, run in enumerate(runs):
            peers[len(run.cells)].append(n)
            for at, (cell, letter) in enumerate(zip(run.cells, run.letters, strict=True)):
                having[len(run.cells), at][letter] |= 1 << n
                through[cell].append((n, having[len(run.cells), at]))
        self._peers = list(peers.values())  # Runs of one length.
        self._start = [sum(1 << n for n in peers[len(run.cells)]) for run in runs]
        for n, run in enumerate(runs):
            for at, cell in enumerate(run.cells):
                if cell in given:
                    self._start[n] &= having[len(run.cells), at][run.letters[at]]
        # For each run: a run that it crosses, and for each letter the words of both that have it.
        self._links: list[list[tuple[int, list[tuple[int, int]]]]] = [[] for _ in runs]
        for pair in (pair for pair in through.values() if len(pair) == 2):
            for (n, mine), (other, theirs) in (pair, pair[::-1]):
                self._links[n].append((other, [(mine[x], theirs[x]) for x in mine if x in theirs]))
        self._dead_ends = [1] * len(runs)

    def solutions(self) -> Iterator[Options]:
        """Give a run one word, or else deny it that word. Runs that led to dead ends go first."""
        stack = [(self._start, set(range(len(self._start))))]
        while stack and self.steps <= _MOST_STEPS:
            options, changed = stack.pop()
            if not self._narrow(options, changed):
                continue
            unsettled = [n for n, words in enumerate(options) if words & (words - 1)]
            if not unsettled:
                yield options
                continue
            n = min(unsettled, key=lambda n: options[n].bit_count() / self._dead_ends[n])
            word = options[n] & 1 << n or options[n] & -options[n]
            for words in (options[n] ^ word, word):
                stack.append(([*options[:n], words, *options[n + 1 :]], {n}))

    def _narrow(self, options: Options, changed: set[int]) -> bool:
        """Strike out words until nothing more follows. False is a dead end."""
        while changed:
            if not self._match_letters(options, changed):
                return False
            if not all(self._share_out(options, peers, changed) for peers in self._peers):
                return False
        return True

    def _match_letters(self, options: Options, changed: set[int]) -> bool:
        """A word needs a word in each crossing run that has the same letter there."""
        while changed:
            n = changed.pop()
            for other, letters in self._links[n]:
                self.steps += 1 + len(letters) // 4
                allowed = sum([theirs for mine, theirs in letters if mine & options[n]])
                if options[other] & ~allowed:
                    options[other] &= allowed
                    changed.add(other)
                    if not options[other]:
                        self._dead_ends[n] += 1
                        self._dead_ends[other] += 1
                        return False
        return True

    def _share_out(self, options: Options, peers: list[int], changed: set[int]) -> bool:
        """Each word is used once. So n runs that have the same n words use them all up."""
        self.steps += len(peers)
        once = twice = used = 0
        alike: dict[int, int] = defaultdict(int)
        for n in peers:
            once, twice = once | options[n], twice | once & options[n]
            alike[options[n]] += 1
        for words, count in alike.items():
            if count > words.bit_count():
                return False
            used |= words if count == words.bit_count() else 0
        for n in peers:
            words = options[n]
            if alike[words] < words.bit_count():
                words &= ~used
            if only_here := words & ~twice:
                words = 0 if only_here & (only_here - 1) else only_here
            if not words:
                self._dead_ends[n] += 1
                return False
            if words != options[n]:
                options[n] = words
                changed.add(n)
        return once.bit_count() == len(peers)
