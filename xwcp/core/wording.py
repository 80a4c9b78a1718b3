"""Small helpers for the sentences that users read."""

import re
from collections.abc import Iterable

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number and its noun: 1 word, 2 words."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items in a sentence: A, B and C."""
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def printable(text: str) -> str:
    """Text that cannot command a terminal: control characters become U+FFFD."""
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))
