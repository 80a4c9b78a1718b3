"""From a generated list, through the placer, to a PDF that the second reader must accept."""

import random
import unicodedata

import pytest
from support.paper.second_reader import faults_in

from xwcp import read_list
from xwcp.core.control import RunControl
from xwcp.place.pipeline import make_puzzles
from xwcp.place.request import Request
from xwcp.puzzles.printing import Paper, SheetOptions
from xwcp.render.writers.pdf import puzzles_pdf

ALPHABETS = ["eeeaaaiioouttnnssrrlldcmpbgfvwyqz", "eeaaoiunnsrrltdéèñüåøçłž", "ооееааинттсрвлкмдйя"]
CLUE_WORDS = "a the small office café naïve “quoted” (aside) 42 50% <b> & \\ ½ → well-known Ωμέγα"
PAPERS = [paper for paper in Paper if paper is not Paper.A5]  # Its squares may be smaller.
UNUSABLE = ["h2o", "wh@t", "x", "50%"]  # Each is skipped, so it must appear nowhere.


def generated_word(draw, alphabet):
    word = "".join(draw.choices(alphabet, k=draw.randint(3, 11)))
    at = draw.randint(1, len(word) - 1)
    typed = word[:at] + draw.choice(["", "", "", "", " ", "-", "'", "’"]) + word[at:]
    typed = word if " " in typed[-3:] else typed  # A last "m" or "pl" is a note of grammar.
    typed = draw.choice([str.lower, str.upper, str.capitalize])(typed)
    return word, unicodedata.normalize(draw.choice(["NFC", "NFD"]), typed)


def generated_list(draw):
    """The text of a list, and the words and clues that it holds."""
    alphabet = draw.choice(ALPHABETS)
    words = dict(generated_word(draw, alphabet) for _ in range(draw.randint(5, 30)))
    # Two words that are sure to cross, so that every list gives a puzzle.
    words |= {word: word for word in (alphabet[:5], alphabet[4:10])}
    clued = draw.random() < 0.85

    def clue():
        count = draw.choice([1, 3, 5, 8, 8, 12, 40]) if clued else 0
        return draw.choice("   \t").join(draw.choices(CLUE_WORDS.split(), k=count))

    clues = {typed: clue() for typed in words.values()}
    entries = [*clues.items(), *((word, clue()) for word in draw.sample(UNUSABLE, 2))]
    draw.shuffle(entries)
    separator = draw.choice(["=", " = ", "\t=\t"]) if clued else ""
    return "".join(f"{word}{separator}{clue}\n" for word, clue in entries), clues


def faults_for(seed):
    draw = random.Random(seed)
    text, clues = generated_list(draw)
    large = draw.random() < 0.2
    side = draw.randint(11, 17 if large else 21)
    request = Request(seed=seed, size=side, effort="quick", engine="heuristic")
    words = read_list(text, separator="=" if "=" in text else None)
    puzzles = make_puzzles(words, request, RunControl())
    bank = draw.random() < 0.4
    options = SheetOptions(paper=draw.choice(PAPERS), large_print=large, word_bank=bank)
    data = puzzles_pdf(puzzles, options).data
    return faults_in(
        data, clues, least_mm=10.6 if large else 7, word_bank=bank, hints=len(puzzles[0].given)
    )


@pytest.mark.wide
@pytest.mark.parametrize("seed", range(36))
def test_a_generated_list_reads_back(seed):
    assert faults_for(seed) == []


@pytest.mark.long
@pytest.mark.parametrize("first", range(1000, 3000, 100))
def test_two_thousand_generated_lists_read_back(first):
    found = {seed: faults_for(seed) for seed in range(first, first + 100)}
    assert {seed: faults for seed, faults in found.items() if faults} == {}
