"""Measure time and memory at the usual size and at ten times that.

python benchmarks/sizes.py
"""

import tempfile
from pathlib import Path

from processes import random_list, timed
from rows import print_heading, print_row


def cases(folder):
    pdf = "-o", folder / "out.pdf"
    for count in (30, 100, 300, 1000):
        words, saved = random_list(folder, count), folder / "saved.json"
        yield f"`make`, {count:,} words", ("make", words, "-o", saved, *pdf)
        if count in (30, 300):
            yield (
                f"`make --effort quick`, {count} words",
                ("make", words, "--effort", "quick", *pdf),
            )
            yield f"`convert` to PDF, {count} words", ("convert", saved, *pdf)
            yield f"`wordsearch`, {count} words", ("wordsearch", words, *pdf)
    yield (
        "`make --versions 30`, 25 words",
        ("make", random_list(folder, 25), "--versions", 30, *pdf),
    )
    for count, side in ((12, 11), (60, 21), (120, 30)):
        words = random_list(folder, count, lengths=range(4, 9))
        yield f"`explain`, {count} words at side {side}", ("explain", words, "--max-side", side)


def main():
    print_heading("Command", "Seconds", "MB")
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in cases(Path(folder)):
            _, seconds, megabytes = timed(*arguments)
            print_row(name, f"{seconds:.1f}", f"{megabytes:.0f}")


if __name__ == "__main__":
    main()
