"""Restart a Python peer on shuffled input, and print each layout with the time it was found.

Arguments: the peer's name, the side, the seconds, a seed, and the words. It runs in the peers' own
environment. A layout is a list of [word, row, column, down].
"""

import json
import random
import sys
import time
from unittest.mock import MagicMock

# The peers import these for drawing and for writing clues, and neither is used here.
for module in ("gi", "gi.repository", "cairo", "openai"):
    sys.modules[module] = MagicMock()


def genxword(words, side):
    from genxword.calculate import Crossword

    # It fails if its first word is as long as the side.
    ordered = sorted(words, key=lambda word: (len(word) >= side, -len(word)))
    crossword = Crossword(side, side, "-", [[word, ""] for word in ordered])
    crossword.compute_crossword(0.0005)
    return [[word, row, col, bool(down)] for word, _, row, col, down in crossword.best_wordlist]


def pycrossword(words, side):
    from pycrossword import generate_crossword

    _, placed = generate_crossword(list(words), side, side)
    return [[word, row, col, not across] for word, row, col, across in placed]


def main(name, side, seconds, seed, *words):
    place = {"genxword": genxword, "pycrossword": pycrossword}[name]
    words = [word for word in words if len(word) <= int(side)]
    place(words[:2], int(side))  # Imports are not timed.
    random.seed(seed)
    start = time.monotonic()
    while time.monotonic() - start < float(seconds):
        random.shuffle(words)
        layout = place(words, int(side))
        print(json.dumps([time.monotonic() - start, layout]))


if __name__ == "__main__":
    main(*sys.argv[1:])
