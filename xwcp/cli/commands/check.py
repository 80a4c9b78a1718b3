"""``xwcp check``"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from xwcp.cli.console import finish, print_json, show, warn
from xwcp.cli.options import Json
from xwcp.core.files import name_of
from xwcp.core.wording import counted
from xwcp.patterns.rules import Style

if TYPE_CHECKING:
    from xwcp.api.opening import Checked


def command(
    *,
    puzzle: Annotated[
        str, Argument(metavar="PUZZLE", help="A puzzle file or a pattern; - for standard input.")
    ],
    style: Annotated[
        Style | None, Option(case_sensitive=False, help="Also check the rules of a block pattern.")
    ] = None,
    json: Json = False,
) -> None:
    """Check a puzzle file, and name the squares of each fault.

    It reads .json, .ipuz, .puz, .xd, .jpz, XWORD JSON, and a grid of # and . as text. The exit
    status is 1 if there is a fault.

    \b
    Example:
      xwcp check puzzle.ipuz
      xwcp check grid.txt --style british
    """
    from xwcp.api.opening import check_file, report_of

    results = check_file(puzzle, style)
    if json:
        print_json(report_of(results))
    else:
        for number, checked in enumerate(results, 1):
            which = f", puzzle {number}" if len(results) > 1 else ""
            _show(checked, name_of(puzzle) + which, style)
    finish(succeeded=not any(checked.faults for checked in results))


def _show(checked: "Checked", name: str, style: Style | None) -> None:
    puzzle = checked.puzzle
    warn([*puzzle.warnings, *checked.warnings])
    if checked.faults:
        show(f"{name}: {counted(len(checked.faults), 'fault')}. Rows and columns count from 0.")
        for fault in checked.faults:
            show(f"  [{fault.rule}] {fault.message}")
        return
    score = puzzle.score
    figures = f"{counted(score['words'], 'word')}, {counted(score['crossings'], 'crossing')}"
    verdict = f"no faults, and a legal {style.title()} pattern" if style else "no faults"
    show(f"{name}: {verdict}. {puzzle.width}x{puzzle.height}, {figures}.")
