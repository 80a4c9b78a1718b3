"""Reading scored word lists: ``WORD;score`` lines, plain or gzipped."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from xwcp.core.control import Control
from xwcp.core.entries import Spelling
from xwcp.core.errors import InputError, NoPuzzleError
from xwcp.core.files import FilePath, name_of, read_bytes, too_large
from xwcp.core.languages import language_for
from xwcp.core.letters import squares_of
from xwcp.core.limits import MAX_FILL_LIST_BYTES, MAX_WORD_SQUARES, MEGABYTE
from xwcp.core.wording import counted
from xwcp.lists.decoding import decode
from xwcp.lists.rows import Notes

DEFAULT_SCORE = 50
MAX_SCORE = 1_000_000

Squares = Sequence[str]
"""A word's squares: a string where each is one code point, and otherwise a tuple."""

_OTHER_SEPARATOR = re.compile(r"(.*?\S)(?:\t|, ?| +(?=\S+$))([-+]?\d+(?:\.\d+)?)(?:[\t,].*)?")
_HEADING = re.compile(r"(?:word|answer|entry)s? *[;,\t] *score", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?\d{1,20}(?:[.,]\d+)?")
# A list of ordinary size is always read to its end, so that the next run finds it in the cache.
_LINES_BETWEEN_STOPS = 1_000_000
_END_OF_CYRILLIC = "\u052f"  # Up to here, a letter is spelled without regard to its neighbours.


@dataclass(frozen=True, slots=True)
class ListFile:
    """The bytes of a list, which may be gzipped."""

    name: str
    data: bytes


def read_scores(paths: Sequence[FilePath]) -> dict[str, int]:
    """Each answer and its score. With no paths, the built-in English list is read."""
    scores, _ = merge_lists(open_lists(paths), Spelling(), None, Control())
    return {"".join(squares): score for squares, score in scores.items()}


def open_lists(paths: Sequence[FilePath]) -> list[ListFile]:
    if not paths:
        packed = files("xwcp").joinpath("data", "english.txt.gz").read_bytes()
        return [ListFile("the built-in list", packed)]
    return [ListFile(name_of(path), read_bytes(path, MAX_FILL_LIST_BYTES)) for path in paths]


def merge_lists(
    lists: Sequence[ListFile], spelling: Spelling, encoding: str | None, control: Control
) -> tuple[dict[Squares, int], list[str]]:
    """The words' scores, and warnings. A later list overrides the scores of an earlier one."""
    scores: dict[Squares, int] = {}
    warnings: list[str] = []
    for file in lists:
        notes = Notes(file.name)
        text = decode(_unpacked(file), encoding, spelling.language, notes)
        warnings += [f"{file.name}: {warning}" for warning in notes.warnings]
        words, skipped = _parse(text, file.name, spelling, control)
        if not words:
            problem = "it holds no words. Write one a line, as WORD or WORD;score."
            raise InputError(problem, file.name)
        scores = scores | words if scores else words
        if skipped:
            examples = ", ".join(map(str, skipped[:5])) + (" and on" if skipped[5:] else "")
            warnings.append(
                f"{file.name}: skipped {counted(len(skipped), 'line')} (at {examples}). A word "
                f"needs 2 to {MAX_WORD_SQUARES} letters, no signs, and no digits without --digits."
            )
    return scores, warnings


def _unpacked(file: ListFile) -> bytes:
    if not file.data.startswith(b"\x1f\x8b"):
        return file.data
    unpacked = io.BytesIO()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(file.data)) as stream:
            while unpacked.write(stream.read(MEGABYTE)):
                if unpacked.tell() > MAX_FILL_LIST_BYTES:
                    raise too_large(file.name, MAX_FILL_LIST_BYTES)
    except (OSError, EOFError, zlib.error):
        problem = "the gzip file is damaged or cut off. Pack or fetch it again."
        raise InputError(problem, file.name) from None
    return unpacked.getvalue()


def _parse(
    text: str, name: str, spelling: Spelling, control: Control
) -> tuple[dict[Squares, int], list[int]]:
    """One list's words, each with its highest score, and the numbers of the lines skipped."""
    speller = Speller(spelling)
    scores: dict[Squares, int] = {}
    skipped = []
    for number, line in enumerate(_lines(text), 1):
        if number % _LINES_BETWEEN_STOPS == 0 and control.should_stop():
            report = dict.fromkeys(("grid", "score", "mean_score")) | {"status": "timeout"}
            raise NoPuzzleError(f"Time ran out while {name} was being read.", report)
        word, _, figure = line.strip().partition(";")
        if word.isalpha() and figure.isdecimal() and len(figure) < 6:
            score = int(figure)
        elif fields := _fields(line, name, number):
            word, score = fields
        else:
            continue
        if squares := speller.squares(word):
            scores[squares] = max(score, scores.get(squares, score))
        else:
            skipped.append(number)
    return scores, skipped


def _lines(text: str) -> Iterator[str]:
    """The lines, split a megabyte at a time to spare memory."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    start = 0
    while (end := text.find("\n", start + MEGABYTE)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


def _fields(line: str, name: str, number: int) -> tuple[str, int] | None:
    """The word and score of a line in any accepted form, or None if it holds no word."""
    line = line.replace('"', "").partition("#")[0].strip()
    if not line.strip(";,") or _HEADING.match(line):
        return None
    if ";" in line:
        word, figure = (field.strip() for field in line.split(";")[:2])
    elif found := _OTHER_SEPARATOR.fullmatch(line[:1000]):
        word, figure = found.groups()
    else:
        word, figure = line.rstrip(","), ""
    if not figure:
        return word, DEFAULT_SCORE
    if _NUMBER.fullmatch(figure):
        score = float(figure.replace(",", "."))
        if score.is_integer() and abs(score) <= MAX_SCORE:
            return word, int(score)
    problem = f"the score {figure[:40]!r} is not a whole number within {MAX_SCORE:,} of 0."
    raise InputError(f"{problem} Write the line as WORD;50.", name, number)


class _LetterTable(dict[int, str]):
    """A ``str.translate`` table from letters to their squares. What it cannot judge becomes "?"."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling

    def __missing__(self, code: int) -> str:
        sign = chr(code)
        squares = squares_of(sign, self._spelling)
        plain = sign.isalpha() and sign <= _END_OF_CYRILLIC and set(map(len, squares)) == {1}
        self[code] = "".join(squares) if plain else "?"
        return self[code]


class Speller:
    """``squares_of`` for long lists: most words go letter by letter through a table."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._table = _LetterTable(spelling)
        self._digraphs = language_for(spelling.language).digraphs.split()

    def squares(self, text: str) -> Squares | None:
        """The squares of a word, or None if it cannot go in a grid."""
        if len(text) > 10 * MAX_WORD_SQUARES:
            return None
        plain = text.translate(self._table)
        squares: Squares | None = plain
        if not plain.isalpha() or (self._digraphs and any(d in plain for d in self._digraphs)):
            squares = self._in_context(text)
        return squares if squares and 2 <= len(squares) <= MAX_WORD_SQUARES else None

    def _in_context(self, text: str) -> Squares | None:
        squares = squares_of(text, self._spelling)
        allowed = str.isalnum if self._spelling.digits else str.isalpha
        if not all(allowed(square[0]) for square in squares):
            return None
        return squares if any(len(square) > 1 for square in squares) else "".join(squares)
