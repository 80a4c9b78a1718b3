"""The rows of the layout benchmarks: a list, a side and a reference score."""

import csv
import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    name: str
    side: int
    path: Path
    reference: tuple[int, ...]  # Words, crossings and area.
    proved: bool

    def __str__(self):
        return f"{self.name}, {self.side}"


def add_row_options(parser):
    parser.add_argument("--shared", type=Path, default=os.environ.get("XWCP_SHARED"))
    parser.add_argument("--only", nargs="+", default=[], help="names of lists, or 'unproved'")


def chosen_rows(parser, options):
    if not options.shared:
        parser.error("give --shared, or set XWCP_SHARED, to the folder that holds bench/")
    bench = options.shared / "bench"
    with (bench / "reference.tsv").open(encoding="utf-8") as table:
        rows = [
            Row(
                line["list"],
                int(line["side"]),
                bench / "lists" / f"{line['list']}.txt",
                tuple(map(int, line["reference"].split("/"))),
                line["proved"] == "yes",
            )
            for line in csv.DictReader(table, delimiter="\t")
        ]
    wanted = set(options.only)
    return [
        r for r in rows if not wanted or r.name in wanted or ("unproved" in wanted and not r.proved)
    ]


def slashed(figures):
    return "/".join(map(str, figures))


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*names):
    print_row(*names)
    print_row(*["---"] * len(names))
