"""Telling whether two runs of text are in two languages, as a word and its translation are."""

import gzip
import unicodedata
from bisect import bisect, bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

import regex

from xwcp.lists.likeness import share

_COMMON_FROM, _EVERYDAY_FROM = 45, 60  # Scores in the built-in English list.
_SAMPLE = 40
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_SHORT_WORDS = "am an as at be by do go he if in is it me my no of on or ox so to up us we"
_DIGITS = regex.compile(rb"\d+")
_ONE_SCRIPT = {"HIRAGANA": "CJK", "KATAKANA": "CJK", "IDEOGRAPHIC": "CJK"}


def script_of(text: str) -> str:
    """The writing system of the first letter: "LATIN", "CYRILLIC", "CJK"."""
    letter = next(filter(str.isalpha, text), " ")
    name = unicodedata.name(letter, "").partition(" ")[0]
    return _ONE_SCRIPT.get(name, name)


def is_english(text: str, least: int = _COMMON_FROM) -> bool:
    """Whether every word of ``text`` is a common English one."""
    words = _WORD.findall(text[:200])
    return bool(words) and all(_score(word) >= least for word in words)


def is_known(text: str) -> bool:
    """Whether the English list has ``text`` at all, as a word or as a phrase, however spaced."""
    words = _WORD.findall(text[:200])
    return any(map(_score, (text[:200], "".join(words), "-".join(words))))


def are_translations(pairs: Sequence[tuple[str, str]], least: float = 0.6) -> bool:
    """Whether the two sides are in two scripts, or one is in English and the other is not.

    ``least`` is the share of pairs that must each show it, since languages have words in common.
    """
    pairs = pairs[:: 1 + len(pairs) // _SAMPLE]
    if len(pairs) < 2:
        return False
    scripts = [tuple(map(script_of, pair)) for pair in pairs]
    usual = max(scripts, key=scripts.count)
    if usual[0] != usual[1]:
        return "SPACE" not in usual and scripts.count(usual) >= 0.8 * len(pairs)
    if usual[0] != "LATIN" or len(pairs) < 3:
        return False
    turned = [(second, first) for first, second in pairs]
    return _are_into_english(pairs, least) or _are_into_english(turned, least)


def take_turns(texts: Sequence[str]) -> bool:
    """Whether each word is followed by its translation. A short list may seem so by chance."""
    pairs = list(zip(texts[::2], texts[1::2], strict=False))
    return len(pairs) > 2 and are_translations(pairs, 0.8 if len(pairs) < 10 else 0.65)


def may_take_turns(texts: Sequence[str]) -> bool:
    """Whether every other word is English much more often than the rest are."""
    sides = (texts[start : 2 * _SAMPLE : 2] for start in (0, 1))
    other, english = sorted(sides, key=lambda side: share(side, is_english))
    lead = share(english, is_english) - share(other, is_english)
    return lead >= 0.5 and share(english, is_english) > 0.65 and share(other, is_known) < 0.9


def _are_into_english(pairs: Sequence[tuple[str, str]], least: float) -> bool:
    """Rare words are not enough: "Golgi body" and "Bunsen burner" are English throughout."""
    return (
        share(pairs, lambda pair: is_english(pair[1], _EVERYDAY_FROM)) > 0.5
        and share(pairs, lambda pair: is_english(pair[1]) and not is_english(pair[0])) >= least
        and share(pairs, lambda pair: all(map(is_known, pair[0].split()))) <= 0.5
    )


@lru_cache(maxsize=4096)
def _score(word: str) -> int:
    """A word's score in the built-in list, or 0. A few searches cost less than an index."""
    if not word.isascii():
        return 0
    if len(word) == 1:
        return _EVERYDAY_FROM
    if len(word) == 2:  # The list is for grids, so it has few words this short.
        return _EVERYDAY_FROM * (word.lower() in _SHORT_WORDS.split())
    key = b"\n%s;" % word.upper().encode()
    start = _english().find(key, *_span(key[:2]))
    digits = start >= 0 and _DIGITS.match(_english(), start + len(key))
    return int(digits[0]) if digits else 0


@cache
def _span(opening: bytes) -> tuple[int, int]:
    """The part of the list whose lines start with one letter."""
    data = _english()

    def next_opening(at: int) -> bytes:
        start = data.find(b"\n", at, -1)
        return data[start : start + 2] if start >= 0 else b"\xff"

    places = range(len(data))
    start = bisect_left(places, opening, key=next_opening)
    return start, bisect(places, opening, key=next_opening) + 200


@cache
def _english() -> bytes:
    return gzip.decompress(files("xwcp").joinpath("data/english.txt.gz").read_bytes())
