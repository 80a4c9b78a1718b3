"""A crossword maker that finds the best grid, says what it proved and checks its result."""

from pathlib import Path as _Path

__version__ = "0.1.0"

# In a checkout, models/ and render/ lie beside this package; installed, they lie inside it.
_root = _Path(__file__).resolve().parent.parent
if not (_root / "xwcp" / "models").is_dir() and (_root / "models").is_dir():
    __path__.append(str(_root))
