"""A crossword maker that finds the best grid, says what it proved and checks its result.

The names in ``__all__`` are the public API. Everything in a submodule is private.
"""

import sys as _sys
import typing as _typing
from importlib import import_module as _import_module
from pathlib import Path as _Path
from types import ModuleType as _ModuleType

if _typing.TYPE_CHECKING:
    from xwcp.api.books import Book, book
    from xwcp.api.checking import CheckReport, check
    from xwcp.api.companions import Maze, Sudoku, WordSearch, maze, sudoku, wordsearch
    from xwcp.api.comparing import compare
    from xwcp.api.comparison import Comparison
    from xwcp.api.counting import check_pattern, count_patterns
    from xwcp.api.crossword import Crossword
    from xwcp.api.crosswords import load, make, pattern
    from xwcp.api.explaining import explain
    from xwcp.api.explanation import Explanation
    from xwcp.api.filling import fill
    from xwcp.api.modelling import Model, Solution
    from xwcp.core.entries import WordList
    from xwcp.core.errors import CheckError, InputError, NoPuzzleError, XwcpError
    from xwcp.lists.reading import read_list
    from xwcp.patterns.plan import PatternCount

__version__ = "0.1.0"

__all__ = [
    "Book",
    "CheckError",
    "CheckReport",
    "Comparison",
    "Crossword",
    "Explanation",
    "InputError",
    "Maze",
    "Model",
    "NoPuzzleError",
    "PatternCount",
    "Solution",
    "Sudoku",
    "WordList",
    "WordSearch",
    "XwcpError",
    "book",
    "check",
    "check_pattern",
    "compare",
    "count_patterns",
    "explain",
    "fill",
    "load",
    "make",
    "maze",
    "pattern",
    "read_list",
    "sudoku",
    "wordsearch",
]

_NAMES_BY_MODULE = {
    "api.books": ("Book", "book"),
    "api.checking": ("CheckReport", "check"),
    "api.companions": ("Maze", "Sudoku", "WordSearch", "maze", "sudoku", "wordsearch"),
    "api.comparing": ("compare",),
    "api.comparison": ("Comparison",),
    "api.counting": ("check_pattern", "count_patterns"),
    "api.crossword": ("Crossword",),
    "api.crosswords": ("load", "make", "pattern"),
    "api.explaining": ("explain",),
    "api.explanation": ("Explanation",),
    "api.filling": ("fill",),
    "api.modelling": ("Model", "Solution"),
    "core.entries": ("WordList",),
    "core.errors": ("CheckError", "InputError", "NoPuzzleError", "XwcpError"),
    "lists.reading": ("read_list",),
    "patterns.plan": ("PatternCount",),
}


class _Package(_ModuleType):
    """Imports each public name when it is first used, since the solvers load slowly."""

    def __getattr__(self, name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                setattr(self, name, getattr(_import_module(f"{__name__}.{module}"), name))
                return vars(self)[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        # Importing a subpackage binds its name here, which must not hide a function of that name.
        if not (name in __all__ and isinstance(value, _ModuleType)):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return [*__all__, "__version__"]


_sys.modules[__name__].__class__ = _Package

# In a checkout, models/ and render/ lie beside this package; installed, they lie inside it.
_root = _Path(__file__).resolve().parent.parent
if not (_root / "xwcp" / "models").is_dir() and (_root / "models").is_dir():
    __path__.append(str(_root))
