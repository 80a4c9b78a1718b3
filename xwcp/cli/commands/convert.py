"""``xwcp convert``"""

from dataclasses import asdict, replace
from typing import Annotated

from typer import Argument, Option

from xwcp.cli.console import print_json, say, warn
from xwcp.cli.options import HeadingFlags, Json, Outputs, SheetFlags
from xwcp.core.languages import check_language
from xwcp.render.options import SheetOptions


def command(
    *,
    puzzle: Annotated[
        str, Argument(metavar="PUZZLE", help="A puzzle file or a pattern; - for standard input.")
    ],
    outputs: Outputs = None,
    format: Annotated[
        str | None, Option(metavar="NAME", help="Write this format, whatever the extension.")
    ] = None,
    heading: HeadingFlags,
    language: Annotated[
        str | None, Option(metavar="CODE", help="Use a language's labels: de, tr, ...")
    ] = None,
    sheet: SheetFlags,
    json: Json = False,
) -> None:
    """Print a puzzle file, or save it in another format.

    It reads .json, .ipuz, .puz, .xd, .jpz, XWORD JSON, and a grid of # and . as text. It writes
    .pdf, .svg, .png, .html, .txt, .json, .ipuz, .puz, .xd, .xword.json and .pattern, and warns of
    what a format cannot hold. Without -o it shows the puzzle.

    \b
    Example:
      xwcp convert puzzle.puz -o puzzle.pdf -o puzzle.ipuz
    """
    from xwcp.api.opening import open_puzzles, report_of
    from xwcp.api.saving import check_formats, files_for, save_puzzles

    paths = outputs or []
    asked = {**asdict(heading), "language": check_language(language)}
    changes = {name: value for name, value in asked.items() if value is not None}
    results = [replace(c, puzzle=replace(c.puzzle, **changes)) for c in open_puzzles(puzzle)]
    puzzles = [checked.puzzle for checked in results]
    check_formats(paths, len(puzzles), format, [puzzle, sheet.font])
    warn(dict.fromkeys(w for c in results for w in (*c.puzzle.warnings, *c.warnings)))
    losses: list[str] = []
    for path in paths:
        lost = save_puzzles(puzzles, path, SheetOptions(**asdict(sheet)), format)
        warn(lost)
        losses += lost
        first, *others = files_for(path, len(puzzles), format)
        say(f"Wrote {first} to {others[-1]}." if others else f"Wrote {first}.")
    if json:
        report = report_of(results)
        print_json({**report, "warnings": report["warnings"] + losses})
    elif not paths:
        from xwcp.render.terminal import show_crossword

        for each in puzzles:
            show_crossword(each)
