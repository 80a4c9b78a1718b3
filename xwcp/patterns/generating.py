"""Making block patterns: the strictest taste that the solver can meet gives the result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product

from xwcp.core.control import Control
from xwcp.core.entries import Word
from xwcp.core.errors import CheckError, NoPuzzleError
from xwcp.core.grid import Cell, Direction, Grid, Slot, numbered_slots
from xwcp.core.rng import derive_seed
from xwcp.models.pattern import Draft, PatternModel, ThemeSlot
from xwcp.models.pattern_taste import Taste
from xwcp.models.solving import Status
from xwcp.patterns.generating_request import PatternRequest
from xwcp.patterns.generating_tastes import tastes_for
from xwcp.patterns.generating_walls import walls_in
from xwcp.patterns.rules import BLOCK, Style, pattern_faults

_WORK_AT_15 = 2.0  # For one taste, in CP-SAT's deterministic seconds. It grows with the area.
_LAST_CHANCE = 4  # The bare rules get this many times as much.
_WORK_OF_A_START = 0.03  # Loading the model, which the solver's own count leaves out.


@dataclass(frozen=True, slots=True)
class Pattern:
    """Rows of "#" and ".", and the first square of each theme entry. They all run across."""

    rows: tuple[str, ...]
    theme: tuple[tuple[Word, Cell], ...] = ()

    @property
    def grid(self) -> Grid:
        squares = [[None if sign == BLOCK else "" for sign in row] for row in self.rows]
        for word, (row, col) in self.theme:
            squares[row][col : col + len(word)] = word.letters
        return tuple(map(tuple, squares))

    @property
    def slots(self) -> list[Slot]:
        return numbered_slots(self.grid)

    @property
    def threes(self) -> int:
        return sum(len(slot.cells) == 3 for slot in self.slots)


@dataclass(frozen=True, slots=True)
class _Seating:
    """A slot, and the one or two theme entries for it and its partner."""

    slot: ThemeSlot
    words: Sequence[Word]


def patterns_for(request: PatternRequest, control: Control, each: int = 1) -> Iterator[Pattern]:
    """Checked patterns, the best-looking first, and at most ``each`` of any one taste.

    Raises NoPuzzleError if it finds none.
    """
    found_any = False
    status = Status.UNKNOWN
    for seatings, (level, taste) in product(
        _seating_plans(request), enumerate(tastes_for(request))
    ):
        if control.should_stop():
            break
        model = _model(request, seatings, taste)
        for attempt in range(each):
            control.report("Looking for a pattern")
            seed = derive_seed(request.seed, level, attempt)
            draft = _connected_draft(model, taste, seed, _work(request, taste), control)
            status = draft.status
            if not draft.rows:
                break
            found_any = True
            yield _checked(_seated(draft, seatings, request), request)
    if not found_any:
        raise _no_pattern(request, status, control)


def _seating_plans(request: PatternRequest) -> list[list[_Seating]]:
    """Entries of one length face each other. One left over takes the centre if it can."""
    by_length: dict[int, list[Word]] = {}
    for word in request.theme:
        by_length.setdefault(len(word), []).append(word)
    plan = [
        _Seating(ThemeSlot(length), words[at : at + 2])
        for length, words in by_length.items()
        for at in range(0, len(words), 2)
    ]
    # A British lattice has words on its even rows only.
    has_centre = request.height % 2 if request.style is Style.AMERICAN else request.height % 4 == 1
    for index, seating in enumerate(plan):
        length = seating.slot.length
        if has_centre and len(seating.words) == 1 and length % 2 == request.width % 2:
            central = _Seating(ThemeSlot(length, central=True), seating.words)
            return [[*plan[:index], central, *plan[index + 1 :]], plan]
    return [plan]


def _model(request: PatternRequest, seatings: Sequence[_Seating], taste: Taste) -> PatternModel:
    slots = [seating.slot for seating in seatings]
    return PatternModel(request.width, request.height, request.style is Style.BRITISH, slots, taste)


def _work(request: PatternRequest, taste: Taste) -> float:
    scale = max(1.0, request.width * request.height / 225) ** 2
    return _WORK_AT_15 * scale * (1 if taste.blocks else _LAST_CHANCE)


def _connected_draft(
    model: PatternModel, taste: Taste, seed: int, work: float, control: Control
) -> Draft:
    """Solve, open the walls that cut the draft apart, and solve again until there are none."""
    draft = None
    for round_number in count():
        draft = model.solve(derive_seed(seed, round_number), work, control, near=draft)
        walls = walls_in(draft.rows, taste.two_ways_in) if draft.rows else []
        if not walls:
            return draft
        for wall in walls:
            model.open_wall(wall.blocks, wall.ends)
        work -= draft.work + _WORK_OF_A_START
        if work <= 0:
            break
    return Draft(Status.UNKNOWN, 0.0)


def _seated(draft: Draft, seatings: Sequence[_Seating], request: PatternRequest) -> Pattern:
    theme: list[tuple[Word, Cell]] = []
    for seating, (row, col) in zip(seatings, draft.theme_starts, strict=True):
        partner = request.height - 1 - row, request.width - col - seating.slot.length
        theme += zip(seating.words, [(row, col), partner], strict=False)
    return Pattern(draft.rows, tuple(sorted(theme, key=lambda seat: seat[1])))


def _checked(pattern: Pattern, request: PatternRequest) -> Pattern:
    """Check the finished grid by means that share nothing with the model."""
    grid, slots = pattern.grid, pattern.slots
    rows = ["".join(BLOCK if square is None else "." for square in row) for row in grid]
    faults = [fault.message for fault in pattern_faults(rows, request.style)]
    across = [slot.cells for slot in slots if slot.direction is Direction.ACROSS]
    answers = {tuple(grid[row][col] for row, col in cells) for cells in across}
    faults += [f"{w.answer} is not an entry." for w in request.theme if w.letters not in answers]
    if tuple(rows) != pattern.rows:
        faults.append("A theme entry covers a block.")
    if request.words not in (None, len(slots)):
        faults.append(f"It has {len(slots)} words, not {request.words}.")
    if request.max_threes is not None and pattern.threes > request.max_threes:
        faults.append(f"It has {pattern.threes} words of three letters.")
    if faults:
        raise CheckError("pattern", faults)
    return pattern


def _no_pattern(request: PatternRequest, status: Status, control: Control) -> NoPuzzleError:
    # With a theme, only some ways to seat it were tried, so nothing is proved.
    proved = status is Status.INFEASIBLE and not request.theme
    report: dict[str, object] = {"rows": None, "proved": proved, "stopped": control.stopped}
    if control.stopped:
        return NoPuzzleError("Time ran out before a pattern was found. Allow more.", report)
    kind = f"{request.style.title()} {request.width}x{request.height} pattern"
    verdict = f"No {kind} meets this request (proved)." if proved else f"No {kind} was found."
    mends = ["another --size"]
    mends += ["another --words"] * (request.words is not None)
    mends += ["a higher --max-threes"] * (request.max_threes is not None)
    mends += ["fewer theme entries, in pairs of one length"] * bool(request.theme)
    return NoPuzzleError(f"{verdict} Try {', or '.join(mends)}.", report)
