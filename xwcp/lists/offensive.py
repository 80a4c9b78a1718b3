"""English words that a classroom or family puzzle should not hold."""

from functools import cache
from importlib.resources import files


@cache
def offensive_words() -> frozenset[str]:
    """The words and their inflections, in capitals."""
    words = set()
    stem = ""
    for item in _items():
        if item.startswith("-"):
            words.add(stem + item[1:])
        else:
            stem = item.removesuffix("*")
            words.add(stem)
    return frozenset(words)


def offensive_roots() -> tuple[str, ...]:
    """Runs of capitals that make a word unfit wherever they stand in it."""
    return tuple(item[:-1] for item in _items() if item.endswith("*"))


def _items() -> list[str]:
    lines = files("xwcp").joinpath("data", "offensive.txt").read_text("utf-8").splitlines()
    return [item for line in lines if not line.startswith("#") for item in line.upper().split()]
