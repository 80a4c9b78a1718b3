"""Typed access to parsed JSON, so that a wrong or missing value is refused by its path."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from xwcp.core.errors import InputError
from xwcp.core.limits import MAX_SIDE
from xwcp.formats.common import check_size

_Choice = TypeVar("_Choice", bound=StrEnum)
_LONGEST_LIST = MAX_SIDE**2
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can escape one; no encoding can hold it.


@dataclass(frozen=True, slots=True)
class Node:
    """A JSON value and where it is. A missing key and null both have the value None.

    A getter with no default refuses None.
    """

    value: object
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        return Node(self._object().get(key), f"{self.path}.{key}" if self.path else key)

    def __contains__(self, key: str) -> bool:
        return key in self._object()

    @property
    def present(self) -> bool:
        return self.value is not None

    @property
    def is_object(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    def refusal(self, wanted: str) -> InputError:
        """The error for a value that is not what is ``wanted``."""
        if self.value is None:
            return InputError(f"`{self.path}` is missing. It should be {wanted}; add it.")
        return InputError(f"`{self.path or 'the document'}` should be {wanted}. Correct it.")

    def members(self) -> dict[str, "Node"]:
        """An object's values by key; none if it is missing."""
        return {key: self[key] for key in self._object()}

    def elements(self) -> list["Node"]:
        """A list's values; none if it is missing."""
        if self.value is None:
            return []
        if not isinstance(self.value, list):
            raise self.refusal("a list")
        if len(self.value) > _LONGEST_LIST:
            raise self.refusal(f"a list within the limit of {_LONGEST_LIST:,} items")
        return [Node(value, f"{self.path}[{index}]") for index, value in enumerate(self.value)]

    def rows(self) -> list[list["Node"]]:
        """The values of a list of lists that is no larger than a grid may be."""
        rows = self.elements()
        widths = [len(row.value) for row in rows if isinstance(row.value, list)]
        if not widths:
            raise self.refusal("a list of rows, each a list of squares")
        check_size(max(widths), len(rows))
        return [row.elements() for row in rows]

    def text(self, default: str | None = None) -> str:
        value = default if self.value is None else self.value
        if not isinstance(value, str):
            raise self.refusal("text")
        return _LONE_SURROGATE.sub("\ufffd", value)

    def label(self) -> str:
        """Text or a number, as text; "" if it is missing."""
        return str(self.value) if type(self.value) in (int, float) else self.text("")

    def integer(self, default: int | None = None) -> int:
        value = default if self.value is None else self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if not isinstance(value, int) or isinstance(value, bool):
            raise self.refusal("a whole number")
        return value

    def flag(self, default: bool = False) -> bool:
        value = default if self.value is None else self.value
        if not isinstance(value, bool):
            raise self.refusal("true or false")
        return value

    def choice(self, kind: type[_Choice]) -> _Choice:
        for member in kind:
            if member == self.value:
                return member
        raise self.refusal("one of " + ", ".join(kind))

    def pair(self) -> tuple[int, int]:
        numbers = self.elements()
        if len(numbers) != 2:
            raise self.refusal("a list of two numbers")
        return numbers[0].integer(), numbers[1].integer()

    def _object(self) -> dict[str, object]:
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.refusal("an object")
        return self.value
