"""``xwcp wordsearch``, and the ending that it shares with ``sudoku`` and ``maze``."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from xwcp.cli.console import finish, print_json, say, searching, show, warn
from xwcp.cli.options import (
    HeadingFlags,
    Json,
    ListFlags,
    Outputs,
    PageFlags,
    Seed,
    TimeLimit,
    Versions,
)
from xwcp.companions.omissions import left_out, skipped_line
from xwcp.companions.puzzles import Companion, Difficulty, WordSearchPuzzle
from xwcp.core.limits import DEFAULT_SEED
from xwcp.render.options import Part, SheetOptions


def command(
    *,
    source: Annotated[str, Argument(metavar="LIST", help="The word list, or - to read stdin.")],
    outputs: Outputs = None,
    size: Annotated[
        str | None, Option(metavar="WxH", help="By default, large enough for every word.")
    ] = None,
    shape: Annotated[
        str | None, Option(metavar="NAME|FILE", help="heart, diamond, ring, or a text mask.")
    ] = None,
    difficulty: Annotated[
        Difficulty, Option(case_sensitive=False, help="Words run 2, 4, 6 or 8 ways.")
    ] = Difficulty.MEDIUM,
    clues: Annotated[bool, Option("--clues", help="List the clues in place of the words.")] = False,
    versions: Versions = 1,
    seed: Seed = DEFAULT_SEED,
    time_limit: TimeLimit = None,
    heading: HeadingFlags,
    page: PageFlags,
    reading: ListFlags,
    json: Json = False,
) -> None:
    """Hide the words of a list in a grid of letters.

    \b
    Example:
      xwcp wordsearch words.txt --difficulty hard --shape heart -o search.pdf
    """
    from xwcp.api.companion_files import check_companion_outputs
    from xwcp.companions.headings import headed
    from xwcp.companions.versions import make_versions
    from xwcp.companions.wordsearch import list_warnings, make_word_search
    from xwcp.core.shapes import parse_size
    from xwcp.lists.reading import read_list

    box = None if size is None else parse_size(size)
    check_companion_outputs(outputs or [], versions, [source, shape, page.font])
    # A word needs no clue unless the sheet lists clues.
    word_list = read_list(
        source, **asdict(reading if clues else replace(reading, keep_unclued=True))
    )
    warn(map(skipped_line, word_list.skipped))
    said = list_warnings(word_list, clues=clues)
    warn(said)
    with searching(time_limit) as control:

        def make(seed: int) -> WordSearchPuzzle:
            puzzle = make_word_search(
                word_list, box, shape, difficulty, clues=clues, seed=seed, control=control
            )
            return headed(puzzle, **asdict(heading))

        puzzles = make_versions(make, seed, versions, control, word_list.words)
    deliver(puzzles, outputs or [], page, as_json=json, said=said)
    finish(control)


def deliver(
    puzzles: Sequence[Companion],
    outputs: Sequence[Path],
    page: PageFlags,
    *,
    as_json: bool,
    per_page: int = 1,
    said: Sequence[str] = (),
) -> None:
    """Give the warnings not yet ``said``, write the files, and print the JSON or the puzzles."""
    from xwcp.api.companion_files import save_companions
    from xwcp.api.companion_json import companions_document

    warn(_warnings(puzzles, set(said)))
    for output in outputs:
        files = save_companions(puzzles, output, SheetOptions(**asdict(page)), per_page)
        say(f"Wrote {files[0]} to {files[-1]}." if len(files) > 1 else f"Wrote {files[0]}.")
    if as_json:
        print_json(companions_document(puzzles))
    elif not outputs:
        _show(puzzles, page.only)


def _warnings(puzzles: Sequence[Companion], said: set[str]) -> Iterator[str]:
    """Each warning once, with the versions that it is about unless that is all of them."""
    versions: dict[str, list[str]] = {}
    for puzzle in puzzles:
        unplaced = puzzle.unplaced if isinstance(puzzle, WordSearchPuzzle) else ()
        for warning in (*puzzle.warnings, *map(left_out, unplaced)):
            versions.setdefault(warning, []).append(str(puzzle.version))
    for warning, numbers in versions.items():
        if warning not in said:
            whole = len(numbers) == len(puzzles)
            yield warning if whole else f"{warning} (Version {', '.join(numbers)})"


def _show(puzzles: Sequence[Companion], only: Part | None) -> None:
    from xwcp.api.companion_cards import card_of
    from xwcp.render.card_text import card_text

    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    encoding = sys.stdout.encoding or "utf-8"
    show("\n\n".join(card_text(card_of(puzzle), only, width, encoding) for puzzle in puzzles))
