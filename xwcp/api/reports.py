"""What results that are reports, and not puzzles, have in common."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from xwcp.core.errors import InputError
from xwcp.core.files import FilePath, write_whole
from xwcp.formats.common import encode_json


class Report(ABC):
    """A result that shows itself in Jupyter and in print(), and can be saved."""

    __slots__ = ()

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """The document that ``--json`` prints."""

    @abstractmethod
    def _repr_html_(self) -> str: ...

    def save(self, path: FilePath) -> None:
        """Write the report as .json, .html or .txt."""
        extension = Path(path).suffix.lower()
        if extension == ".json":
            write_whole(path, encode_json(self.to_dict()))
        elif extension == ".html":
            head = f'<!doctype html><meta charset="utf-8"><title>{type(self).__name__}</title>'
            style = "<style>body{font-family:sans-serif}td,th{padding:.2em .6em}</style>"
            write_whole(path, f"{head}{style}{self._repr_html_()}\n".encode(errors="replace"))
        elif extension == ".txt":
            write_whole(path, f"{self}\n".encode(errors="replace"))
        else:
            raise InputError("a report is saved as .json, .html or .txt. End its name so.", path)
