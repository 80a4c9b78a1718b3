"""Run `xwcp make` on each row as a user would, and show its score, proof, time and memory.

    python benchmarks/efforts.py --seeds 1 2 3 4 5
    python benchmarks/efforts.py --only unproved -- --effort thorough

Flags after -- go to `xwcp make`. Needs a POSIX system, to read the peak memory.
"""

import argparse

from processes import timed
from rows import add_row_options, chosen_rows, print_heading, print_row, slashed

from xwcp.place.ledger import matching_letters


def proof(report):
    tiers = [tier for tier, proved in report["proved"].items() if proved]
    return "all" if tiers == list(report["proved"]) else ", ".join(tiers) or "none"


def runs(row, options, **how):
    """The reports, the seconds and the megabytes, each for every seed."""
    command = "make", row.path, "--max-side", row.side, *options.flags
    each = (timed(*command, "--seed", seed, **how) for seed in options.seeds)
    return tuple(zip(*each, strict=True))


def scores(reports):
    return " ".join(dict.fromkeys(slashed(report["score"].values()) for report in reports))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_row_options(parser)
    parser.add_argument("--seeds", type=int, nargs="+", default=[2026])
    parser.add_argument("--before", metavar="PYTHON", help="also run another release, in turn")
    parser.add_argument("flags", nargs="*")
    options = parser.parse_args()
    crossings = reference = 0
    headings = "Reference", "Scores", "Proved", "Bound (plain)", "Found by", "Seconds", "MB"
    print_heading("List, side", *headings, *["Before", "Seconds"] * bool(options.before))
    for row in chosen_rows(options.only):
        reports, seconds, megabytes = runs(row, options)
        before = runs(row, options, python=options.before) if options.before else None
        finders = {[s["name"] for s in report["stages"] if s["improved"]][-1] for report in reports}
        plain = matching_letters(list(row.problem.words))
        print_row(
            row,
            slashed(row.reference),
            scores(reports),
            " or ".join(sorted(set(map(proof, reports)))),
            f"{max(report['bounds']['crossings'] for report in reports)} ({plain})",
            ", ".join(sorted(finders)),
            f"{max(seconds):.1f}",
            f"{max(megabytes):.0f}",
            *([scores(before[0]), f"{max(before[1]):.1f}"] if before else []),
        )
        crossings += sum(report["score"]["crossings"] for report in reports)
        reference += len(reports) * row.reference[1]
    mean = crossings / len(options.seeds)
    print(f"\nSummed crossings: {mean:g}, {crossings / reference:.1%} of the references'.")


if __name__ == "__main__":
    main()
