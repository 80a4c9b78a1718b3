"""Writes a list into the exhaustive search's state, with the tables made of its letters."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from xwcp.place.exact.kernel.ends import write_spans
from xwcp.place.exact.kernel.plane import AFTER, BEFORE, BESIDES, FOLLOWS, IS, PRECEDES, State


def write_words(state: State, spellings: Sequence[Sequence[str]]) -> None:
    codes: dict[str, int] = {}
    words = [[codes.setdefault(letter, len(codes) + 1) for letter in word] for word in spellings]
    state["words"], state["unplaced"] = len(words), (1 << len(words)) - 1
    end = 0
    for number, word in enumerate(words):
        if end % 64 + len(word) > 64:  # A word's letters stay in one mask, so that they can shift.
            end += -end % 64
        state["first"][number], state["length"][number] = end, len(word)
        state["text"][end : end + len(word)] = word
        state["word_of"][end : end + len(word)] = number
        letters = set(word)
        state["shares"][number] = sum(
            1 << other for other in range(len(words)) if not letters.isdisjoint(words[other])
        )
        write_spans(state, number, word)
        end += len(word)
    state["set_size"] = (end + 63) // 64
    _write_reach(state)
    _write_sets(state, words, len(codes))


def _write_reach(state: State) -> None:
    word_of = state["word_of"][: 64 * state["set_size"]]
    before, others = np.arange(len(word_of)) - state["first"][word_of], state["length"][word_of] - 1
    distances = np.arange(state["reach"].shape[-1])[:, None]
    for way, letters in ((BEFORE, before), (AFTER, others - before), (BESIDES, others)):
        state["reach"][: state["set_size"], way] = _masks(letters >= distances).T


def _write_sets(state: State, words: list[list[int]], letters: int) -> None:
    sets, text = state["sets"][:, : state["set_size"]], state["text"][: 64 * state["set_size"]]
    state["loose"][: state["set_size"]] = _masks(text != 0)
    sets[IS + 1 : IS + 1 + letters] = _masks(text == np.arange(1, letters + 1)[:, None])
    sets[FOLLOWS] = sets[PRECEDES] = -1  # Anything may lie beside an empty square.
    for one, other in {pair for word in words for pair in pairwise(word)}:
        sets[FOLLOWS + one] |= sets[IS + other]
        sets[PRECEDES + other] |= sets[IS + one]


def _masks(members: Any) -> Any:
    return np.packbits(members, axis=-1, bitorder="little").view("<i8")
