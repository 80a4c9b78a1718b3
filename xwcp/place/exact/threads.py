"""What a core's long threads will cost it in words, on the way to more loops.

This goes on from ``core_sizes``, and uses its terms. It too lets the search drop cores, so here is
the whole argument.

Which threads count
-------------------
Laid in reverse, step 1 adds a *path*. An *ear* is a path that joins the core at both ends, and is
then a thread. A *lasso* joins at one end and closes on itself: it is a *stalk* of no words or more,
and then a ring of at least four. A thread *counts* if none of its words was laid in a stalk. Such a
thread was on a cycle when it was laid, and adding words never takes it off one.

Step 1 removes the most words that it can, and it could have removed any thread that counts. So once
a path of ``k`` words is laid, no thread that counts is longer than ``k``. Among paths of one
length, let the step remove the one whose set of words is the larger binary number. Step 2 is taken
only where no thread is on a cycle, so it leaves none that counts.

The search grows a core only the first time that it meets it. It may have laid it in another order
than the steps would, with other words in stalks. That loses nothing: all that follows needs only
that the threads which count are on cycles, and they are, whatever the order.

Cuts
----
Where a path joins a thread, that word becomes a branch, and the thread is *cut* in two. To leave no
part longer than ``j``, a thread of ``n`` words needs ``n // (j + 1)`` cuts. Call the sum of these,
over the threads that count, ``cuts(j)``. One cut lowers it by one at most.

- A path makes at most two cuts. So one of ``j`` words or fewer needs ``cuts(j) <= 2``.
- A longer path lowers ``cuts(j)`` by one at most. An ear makes two cuts, but needs one itself. A
  lasso makes only one.

So of the next ``e`` paths, the first ``cuts(j) - 2`` are longer than ``j``, or all are if that is
more than ``e``. Each path has a first word, those longer than one have a second, and those longer
than two a third. Together they have at least this many words::

    e + min(e, cuts(1) - 2) + min(e, cuts(2) - 2)       with no term below 0

A run of paths ends when the core has enough loops, or at a step 2, or at a block that a table of
``core_sizes`` starts from. Each table says how large the core may then be. A core is kept if, by
each table, some ``e`` leaves it room.

The first cycle
---------------
The word of a step 2 crosses only words that run one way, so it leaves a thread on a cycle unless
that thread was one word long. It can therefore follow only a core in which no thread that counts is
longer than that, and never a bare cycle.

A cycle has no thread, so each shape of two loops is tried on it. An ear may join two of the cycle's
words. That makes three links. Any two make a cycle, so all have an odd number of words or all an
even number, which may be none. The ear may join one word at both ends, which leaves the cycle's
other words as one thread. Or a lasso may be laid. Its ring is no smaller than the cycle, since the
step could take the stalk with either.

The stalk of that lasso does not count, but it is bounded all the same. Each ring has a thread of
three words or more. So the next step is not a step 2, and a path of one or two words must cut both
rings. That puts the stalk on a cycle, uncut, and from then on it may be counted.

tests/place/exact/test_core_sizes.py takes graphs apart by these steps, and checks the tables.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np

from xwcp.place.exact.core_sizes import tables_for

MOST_CUTS = 9  # Taking more cuts for this many only keeps more cores.

Threads = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sizes:
    """The cores that are worth growing."""

    largest: Any  # The most words, by loops, cuts(1) and cuts(2). The last row is for any more.
    paths: Any  # By the words of a first cycle, the longest ear and lasso that may follow it.
    longest_cycle: int


@lru_cache(maxsize=64)
def sizes_for(words: int, loops: int) -> Sizes:
    """The tables for a list of so many words, and a goal of at least so many loops."""
    largest = _largest(words, loops)
    paths = np.zeros((words + 1, 2), int)
    cycles = range(4, min(words, largest[min(1, loops), 0, 0]) + 1, 2)
    if loops <= 2:
        paths[:] = words
        return Sizes(largest, paths, max(cycles, default=0))
    future = _Future(largest)
    for cycle in cycles:
        lengths = range(largest[2, 0, 0] - cycle, 0, -1)
        for kind, can_follow in enumerate((future.has_ear, future.has_lasso)):
            paths[cycle, kind] = next((k for k in lengths if can_follow(cycle, k)), 0)
    return Sizes(largest, paths, max((c for c in cycles if paths[c].any()), default=0))


def cuts(threads: Threads) -> tuple[int, int]:
    """``cuts(1)`` and ``cuts(2)``, as they index ``Sizes.largest``."""
    ones, twos = (sum(length // (j + 1) for length in threads) for j in (1, 2))
    return min(ones, MOST_CUTS), min(twos, MOST_CUTS)


def _largest(words: int, goal: int) -> Any:
    waits = np.maximum(0, np.arange(MOST_CUTS + 1) - 2)
    largest = np.full((goal + 1, MOST_CUTS + 1, MOST_CUTS + 1), words)
    for table in tables_for(words, goal):
        for loops, row in enumerate(largest[: table.most_loops + 1]):
            room = np.zeros_like(row)
            for paths, end in enumerate(table.before_paths[loops : min(goal, loops + words) + 1]):
                longer = np.minimum(paths, waits)
                np.maximum(room, end - paths - longer[:, None] - longer, out=room)
            np.minimum(row, np.minimum(room, table.largest[loops]), out=row)
    return largest


class _Future:
    """Judges a core of two loops by laying each next path on it, with its cuts in every place.

    The formula takes the same two cuts to be the best for ``cuts(1)`` and for ``cuts(2)``. Trying
    them is stricter, and nearly all of the search's work lies between one loop and two.
    """

    def __init__(self, largest: Any) -> None:
        self._largest = largest

    def has_ear(self, cycle: int, length: int) -> bool:
        shapes: list[Threads] = [(cycle - 1,)] if length % 2 else []
        shapes += [(one, cycle - 2 - one) for one in range(length % 2, cycle // 2, 2)]
        return any(
            max(rest) <= length and self._can_grow(cycle + length, (*rest, length))
            for rest in shapes
        )

    def has_lasso(self, cycle: int, length: int) -> bool:
        return any(
            self._can_grow(cycle + length, (cycle - 1, ring - 1), stalk=length - ring)
            for ring in range(cycle, length + 1, 2)
        )

    def _can_grow(self, size: int, threads: Threads, stalk: int = 0) -> bool:
        if max(threads) == 1:  # A step 2 may follow.
            return self._allows(size, 2, threads)
        for length in range(1, self._largest[3, 0, 0] - size + 1):
            counted = (stalk,) if length <= 2 else ()
            # A lasso of this length leaves a thread of three words or more.
            paths = [(2, length), (1, 3)] if length >= 4 else [(2, length)]
            for made, own in paths:
                for rest in _after_cuts(threads, made):
                    after = (*rest, *counted, own)
                    if max(after) <= length and self._allows(size + length, 3, after):
                        return True
        return False

    def _allows(self, size: int, loops: int, threads: Threads) -> bool:
        return bool(size <= self._largest[loops][cuts(threads)])


@cache
def _after_cuts(threads: Threads, most: int) -> frozenset[Threads]:
    """All that so many cuts, or fewer, can leave."""
    if not most:
        return frozenset([threads])
    before = _after_cuts(threads, most - 1)
    return before.union(*map(_after_one_cut, before))


def _after_one_cut(threads: Threads) -> Iterator[Threads]:
    for (index, length), part in product(enumerate(threads), range(max(threads) // 2 + 1)):
        if part < length:
            yield tuple(sorted((*threads[:index], *threads[index + 1 :], part, length - 1 - part)))
