"""Reading a word list."""

import os
from pathlib import Path
from typing import Any

from xwcp.core.entries import Spelling, Word, WordList
from xwcp.core.letters import enumeration_of, is_right_to_left, squares_of


def read_list(
    source: Any,
    *,
    separator: str | None = None,
    encoding: str | None = None,
    columns: str | None = None,
    sheet: str | None = None,
    language: str | None = None,
    fold_accents: bool = False,
    digits: bool = False,
    keep_unclued: bool = False,
) -> WordList:
    """Read words, or ``WORD = clue`` lines."""
    if isinstance(source, WordList):
        return source
    if isinstance(source, str) and "\n" in source:
        source = source.splitlines()
    elif isinstance(source, str | os.PathLike):
        source = Path(source).read_text("utf-8-sig").splitlines()
    spelling = Spelling(language, fold_accents, digits)
    words = {}
    for line, item in enumerate(source.items() if isinstance(source, dict) else source, 1):
        text, clue = map(str.strip, item.partition("=")[::2] if isinstance(item, str) else item)
        if len(letters := squares_of(text, spelling)) > 1:
            words[letters] = Word(letters, text, clue, enumeration_of(text, spelling), line)
    backwards = is_right_to_left("".join(word.answer for word in words.values()))
    return WordList(tuple(words.values()), spelling=spelling, right_to_left=backwards)
