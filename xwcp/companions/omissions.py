"""Sentences on the parts of a list that are not in its puzzle."""

from xwcp.core.entries import Skipped
from xwcp.core.puzzle import Unplaced


def skipped_line(line: Skipped) -> str:
    return f'Line {line.line}, "{line.text}", is skipped: {line.reason}.'


def left_out(word: Unplaced) -> str:
    return f"{word.answer} is left out. {word.advice}"
