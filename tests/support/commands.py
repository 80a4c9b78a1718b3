"""Quick command lines for all twelve commands, and a way to run them as real processes."""

import os
import subprocess
import sys

WORDS = "comet = It has a tail\nmeteor = A shooting star\norbit = A path\ncrater = A dent\n"
GRID = "...\n...\n...\n"
FILLED = "BAT\nORE\nWED\n"

QUICK = {
    "make": "make words.txt --effort quick",
    "explain": "explain words.txt --effort quick",
    "compare": "compare words.txt --effort quick",
    "check": "check filled.txt",
    "convert": "convert filled.txt",
    "pattern": "pattern --size 5",
    "fill": "fill grid.txt --first",
    "count": "count --style british --size 5 --sample 1",
    "wordsearch": "wordsearch words.txt",
    "sudoku": "sudoku --size 4",
    "maze": "maze --size 5",
    "book": "book words.txt --lists-as wordsearch",
}
WRITERS = [name for name in QUICK if name not in ("explain", "compare", "check")]
SEARCHERS = [name for name in QUICK if name not in ("check", "convert")]

XWCP = [sys.executable, "-m", "xwcp"]


def quick(name):
    return QUICK[name].split()


def run_process(arguments, *, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(
        [*XWCP, *arguments], env={**os.environ, **(env or {})}, timeout=300, check=False, **options
    )
