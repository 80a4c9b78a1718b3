"""The CP-SAT model of a symmetric block pattern with theme entries."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar

from xwcp.core.control import Control
from xwcp.core.grid import Cell, Direction
from xwcp.models.pattern_rules import add_american_rules, add_british_rules, open_wall
from xwcp.models.pattern_squares import Squares
from xwcp.models.pattern_taste import Taste, add_taste
from xwcp.models.solving import Status, solve

# The model is mostly clauses, with no objective. Shuffling its variables makes seeds differ.
_PARAMETERS = {
    "linearization_level": 0,
    "symmetry_level": 0,
    "cp_model_probing_level": 0,
    "permute_variable_randomly": True,
}


@dataclass(frozen=True, slots=True)
class ThemeSlot:
    """An across slot for the theme. Unless it is central, the half turn gives it a partner."""

    length: int
    central: bool = False


@dataclass(frozen=True, slots=True)
class Draft:
    """The end of one solve. A draft keeps every rule but, perhaps, connectivity."""

    status: Status
    work: float
    rows: tuple[str, ...] = ()
    theme_starts: tuple[Cell, ...] = ()  # The upper one of each pair.


class PatternModel:
    """A model that is solved, shown a wall that cuts its draft in two, and solved again."""

    def __init__(
        self, width: int, height: int, british: bool, theme: Sequence[ThemeSlot], taste: Taste
    ) -> None:
        self._model = CpModel()
        self.squares = Squares(self._model, width, height)
        (add_british_rules if british else add_american_rules)(self.squares)
        add_taste(self.squares, taste)
        self._places = [place_theme_slot(self.squares, slot, taste.theme_margin) for slot in theme]
        keep_theme_apart(self.squares, theme, self._places, taste.theme_gap)

    def open_wall(self, wall: Iterable[Cell], ends: tuple[Cell, Cell]) -> None:
        open_wall(self.squares, wall, ends)

    def solve(self, seed: int, work: float, control: Control, near: Draft | None = None) -> Draft:
        """Any solution; the seed decides which. The search starts from ``near``, if given."""
        self._model.clear_hints()
        if near:
            self.squares.hint(near.rows)
        solved = solve(self._model, seed=seed, work=work, control=control, **_PARAMETERS)
        if not solved.found:
            return Draft(solved.status, solved.work)
        starts = tuple(_chosen(places, solved.solver) for places in self._places)
        return Draft(solved.status, solved.work, self.squares.rows(solved.solver), starts)


def place_theme_slot(squares: Squares, slot: ThemeSlot, margin: int) -> dict[Cell, IntVar]:
    """Make one run of the slot's length, in the upper half. Return a choice for each start."""
    places = {}
    for start in product(range(margin, squares.height), range(squares.width - slot.length + 1)):
        cells = Direction.ACROSS.cells(*start, slot.length)
        partner = squares.opposite(cells[-1])
        if start == partner if slot.central else cells[-1] < partner:
            places[start] = squares.model.new_bool_var(f"theme{start}")
            fenced = Direction.ACROSS.cells(start[0], start[1] - 1, slot.length + 2)
            run = squares.spelling(fenced, f"#{'.' * slot.length}#")
            squares.model.add_bool_and(run).only_enforce_if(places[start])
    squares.model.add_exactly_one(places.values())
    return places


def keep_theme_apart(
    squares: Squares, theme: Sequence[ThemeSlot], places: Sequence[dict[Cell, IntVar]], gap: int
) -> None:
    """Give each entry a run of its own, and leave ``gap`` rows between any two."""
    by_start: dict[Cell, list[IntVar]] = {}
    by_row: list[list[IntVar]] = [[] for _ in range(squares.height)]
    for slot, choices in zip(theme, places, strict=True):
        for (row, col), chosen in choices.items():
            by_start.setdefault((row, col), []).append(chosen)
            by_row[row].append(chosen)
            if not slot.central:
                by_row[squares.height - 1 - row].append(chosen)
    for rivals in by_start.values():
        squares.model.add_at_most_one(rivals)
    for top in range(squares.height if gap else 0):
        band = [chosen for row in by_row[top : top + gap + 1] for chosen in row]
        squares.model.add(sum(band) <= 1)


def _chosen(places: dict[Cell, IntVar], solver: CpSolver) -> Cell:
    return next(start for start, chosen in places.items() if solver.boolean_value(chosen))
