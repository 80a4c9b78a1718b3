"""Runs xwcp as a user would, on lists that nothing was tuned to. Needs a POSIX system."""

import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache


def timed(*arguments, python=sys.executable):
    """The report, the seconds and the peak megabytes of one whole process."""
    command = [python, "-P", "-m", "xwcp", *map(str, arguments), "--json"]
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    if "error" in report:
        raise SystemExit(report["error"])
    return report, time.monotonic() - start, usage.ru_maxrss / 1000


@cache
def _common_words():
    """Read elsewhere, since a child's peak memory is never less than its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_read_common_words).result()


def _read_common_words():
    from xwcp.filler.words.wordlist import read_scores

    scores = read_scores([])
    least = max(scores.values()) - 10
    return sorted(word for word, score in scores.items() if score >= least)


def random_list(folder, count, seed=0, lengths=range(3, 12)):
    """A file of common English words, each with a clue."""
    words = random.Random(seed).sample([w for w in _common_words() if len(w) in lengths], count)
    path = folder / f"{count}-{seed}.txt"
    path.write_text("".join(f"{word} = A clue of quite the usual length\n" for word in words))
    return path
