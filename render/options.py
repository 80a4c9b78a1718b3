"""The choices that shape a printed sheet."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Lengths(StrEnum):
    """What follows a clue: (5,3), (8) or nothing."""

    PHRASE = "phrase"
    TOTAL = "total"
    NONE = "none"


class Part(StrEnum):
    PUZZLE = "puzzle"
    KEY = "key"


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """How to print. What is printed, the title and note included, belongs to the puzzle."""

    paper: Paper = Paper.A4
    large_print: bool = False
    lengths: Lengths = Lengths.PHRASE
    word_bank: bool = False
    only: Part | None = None
    duplex: bool = False
    font: Path | None = None
