"""From a word list to checked puzzles: size, search, versions, marks and the report."""

from dataclasses import dataclass, replace
from functools import partial

from xwcp.checker.crossword import verify
from xwcp.core.control import RunControl
from xwcp.core.errors import NoPuzzleError
from xwcp.core.layout import Layout
from xwcp.core.limits import MAX_SIDE
from xwcp.core.problem import Problem
from xwcp.core.shapes import SMALLEST_SHAPE
from xwcp.core.text.wording import option
from xwcp.core.text.words import WordList
from xwcp.place.advice.reasons import left_out, way_out
from xwcp.place.advice.trials import Outlook, outlook_for
from xwcp.place.clashes import demands_of, plain_clash, proved_clash
from xwcp.place.engines import search
from xwcp.place.finish.marks import check_solution_word, marked
from xwcp.place.finish.preview import previewing
from xwcp.place.finish.report import reported
from xwcp.place.jobs.warm_ups import on_both_cores
from xwcp.place.keep.blocks import has_pattern, refilled
from xwcp.place.keep.inheritance import dressed_as, inherited, origin_note
from xwcp.place.keep.revision import revise
from xwcp.place.keep.room import growth_note, room_for
from xwcp.place.ledger import Ledger
from xwcp.place.page import page_rows
from xwcp.place.request import PRINTABLE_SIDE, Request, problem_for
from xwcp.place.sizing import least_side, page_box
from xwcp.place.versions import more_versions
from xwcp.puzzles.crossword import Crossword

_SIZING_SHARE = 0.5  # Of the time that is left, under a time limit.


@dataclass(frozen=True, slots=True)
class HeadStart:
    """A layout of the list that a deal has worked on already, and a problem with its box."""

    box: Problem
    layout: Layout


def make_puzzles(
    word_list: WordList,
    request: Request,
    control: RunControl,
    *,
    advise: bool = True,
    start: HeadStart | None = None,
) -> list[Crossword]:
    """One checked puzzle for each version. Raises NoPuzzleError if there is none.

    Without ``advise``, no work is spent on trying mends for the words that a puzzle leaves out.
    """
    old = request.earlier
    request = inherited(request, word_list, old) if old else request
    check_solution_word(word_list, request)
    control.leave_time_for(len(word_list.words))
    with on_both_cores(request, len(word_list.words), control):
        ledger, notes = _placed(word_list, request, start, control)
    if not ledger.has_puzzle:
        outlook = outlook_for(ledger, request, control)
        message = _why_none(ledger, request, outlook, control)
        raise _failure(word_list, request, ledger, message, outlook, control)
    versions = more_versions(ledger, request, control)
    notes += versions.notes
    advise = advise and not (old and has_pattern(old))  # No mend gives a block grid more slots.
    outlook = outlook_for(versions.ledger, request, control) if advise else Outlook()
    puzzles = []
    for number, layout in enumerate(versions.layouts, 1):
        puzzle = reported(word_list, request, versions.ledger, layout, control, number)
        unplaced = left_out(word_list, versions.ledger, layout, outlook)
        puzzle = replace(puzzle, unplaced=unplaced, warnings=(*puzzle.warnings, *notes))
        puzzle = marked(dressed_as(old, puzzle) if old else puzzle, word_list, request, control)
        verify(puzzle, word_list.words)
        puzzles.append(puzzle)
    return puzzles


def _placed(
    word_list: WordList, request: Request, start: HeadStart | None, control: RunControl
) -> tuple[Ledger, list[str]]:
    """The search's ledger, and what it changed in an earlier puzzle."""
    old = request.earlier
    if old and has_pattern(old):
        ledger = refilled(word_list, request, old)
        _export(ledger.problem, request)
        return ledger, []
    lacking = {word.answer for word in old.unplaced} if old else set()
    spare = [number for number, word in enumerate(word_list.words) if word.answer in lacking]
    if old:
        problem, known = room_for(word_list, request, old, spare, control)
    elif start:
        box, known = start.box, start.layout
        problem = replace(problem_for(word_list, request), width=box.width, height=box.height)
        problem = replace(problem, shape=box.shape)
    else:
        problem, known = boxed_problem(word_list, request, control)
    _export(problem, request)
    if clash := plain_clash(problem):
        raise _failure(word_list, request, Ledger(problem), clash, Outlook(), control)
    with previewing(word_list, request, problem, control):
        if not old:
            return search(problem, request, control, known, polish=bool(start and known)), []
        ledger, changes = revise(problem, spare, known, request, control)
    return ledger, [*changes, *growth_note(problem, ledger.layout, request, old)]


def _export(problem: Problem, request: Request) -> None:
    if request.export_model:
        from xwcp.models.own.open_model import OpenModel

        OpenModel(problem).save(request.export_model)


def boxed_problem(
    word_list: WordList, request: Request, control: RunControl
) -> tuple[Problem, Layout]:
    """The problem in its final box, and any layout that was found in choosing the box."""
    with control.part("", _SIZING_SHARE):
        problem, known = sized_problem(word_list, request, control)
        if request.has_own_size or plain_clash(problem):
            return problem, known
        lower = page_box(problem, page_rows(word_list, request), request, control)
    return lower or (problem, known)


def sized_problem(
    word_list: WordList, request: Request, control: RunControl
) -> tuple[Problem, Layout]:
    """The problem in its given box, or else in a square; and any layout found in choosing that."""
    problem = problem_for(word_list, request)
    if request.has_own_size:
        return problem, ()
    reach = [max(problem.cells(pin)[-1]) + 1 for pin in problem.pins]
    # A shape shows only when the words fill it, so it is drawn as small as will hold them.
    least = SMALLEST_SHAPE if request.shape else PRINTABLE_SIDE
    problem_at = partial(problem_for, word_list, request)
    least = min(MAX_SIDE, max([least, *reach]))
    if plain_clash(replace(problem_at(least), shape=None)):
        return problem_at(least), ()
    return least_side(problem_at, least, request, control)


def _why_none(ledger: Ledger, request: Request, outlook: Outlook, control: RunControl) -> str:
    problem = ledger.problem
    if ledger.impossible and problem.is_demanding:
        return proved_clash(problem, request.seed, way_out(outlook), control)
    if ledger.impossible:
        return "There is no puzzle: no two of the words can cross in this box."
    if control.interrupted:
        return "The search was interrupted before it found a grid."
    asked = f"meets {demands_of(problem)}" if problem.is_demanding else "has two crossing words"
    return (
        f"No grid was found that {asked}, though it is not proved that none does. "
        f"{way_out(outlook)} Or try another seed, more effort or {option('prove', True)}."
    )


def _failure(
    word_list: WordList,
    request: Request,
    ledger: Ledger,
    message: str,
    outlook: Outlook,
    control: RunControl,
) -> NoPuzzleError:
    """The error, with the report of the nearest miss."""
    layout = ledger.layout if len(ledger.layout) > 1 else ()
    puzzle = reported(word_list, request, ledger, layout, control)
    unplaced = left_out(word_list, ledger, layout, outlook)
    message += origin_note(request, word_list)
    mends = [dict(remedy.keywords) for remedy in outlook.remedies]
    return NoPuzzleError(message, {**replace(puzzle, unplaced=unplaced).to_dict(), "mends": mends})
