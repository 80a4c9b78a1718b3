"""The errors that xwcp raises on purpose."""

from typing import Any


class XwcpError(Exception):
    """The base of every error of ours. Its message is a sentence for the user."""


class InputError(XwcpError):
    """A file or an option is at fault. The message says where, and how to mend it."""

    def __init__(self, problem: str, file: object = None, line: int | None = None) -> None:
        self.problem = problem
        self.file = None if file is None else str(file)
        self.line = line
        places = [self.file, None if line is None else f"line {line}"]
        where = ", ".join(place for place in places if place)
        super().__init__(f"{where}: {problem}" if where else problem)


class NoPuzzleError(XwcpError):
    """The input is sound, but no puzzle came of it. ``report`` holds what is known, as JSON."""

    def __init__(self, message: str, report: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.report = report or {}


class CheckError(XwcpError):
    """Something we made failed its own checker, which is a bug in xwcp."""

    def __init__(self, what: str, faults: list[str]) -> None:
        self.faults = faults
        super().__init__(
            f"The {what} failed its own check, so it was not printed or saved. This is a bug in "
            f"xwcp; please report it with your input and options. {' '.join(faults[:5])}"
        )
