"""How a caller watches and stops a long search."""

import math
import os
import threading
import time
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TypeVar

from xwcp.core.errors import InputError

T = TypeVar("T")

_GRACE_SECONDS = 0.4


class Effort(StrEnum):
    """How much work a search may do. Work is counted, never timed, so that runs repeat."""

    QUICK = "quick"
    NORMAL = "normal"
    THOROUGH = "thorough"


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Control:
    """A search's clock, stop switch and progress line.

    Searches work in short chunks, ask ``should_stop`` between them, and return their best so far.
    """

    def __init__(
        self, time_limit: float | None = None, progress: Callable[[str], None] | None = None
    ) -> None:
        if time_limit is not None and not (time_limit > 0 and math.isfinite(time_limit)):
            raise InputError(f"The time limit must be more than 0 seconds, not {time_limit}.")
        self._deadline = None if time_limit is None else time.monotonic() + time_limit
        self._progress = progress
        self.stopped: str | None = None  # "time-limit" or "interrupted", once a search was cut.
        self.hurried = False  # Whether a search did less work in order to end in time.

    @property
    def interrupted(self) -> bool:
        return self.stopped == "interrupted"

    @property
    def has_time_limit(self) -> bool:
        return self._deadline is not None

    def seconds_left(self) -> float:
        return math.inf if self._deadline is None else self._deadline - time.monotonic()

    def interrupt(self) -> None:
        self.stopped = "interrupted"

    def should_stop(self) -> bool:
        """Whether to give up the work that is left. Ask only while there is some."""
        if not self.stopped and self.seconds_left() <= 0:
            self.stopped = "time-limit"
        return self.stopped is not None

    def report(self, message: str) -> None:
        """Replace the progress line."""
        if self._progress:
            self._progress(message)

    def run(self, tasks: Sequence[Callable[[], T]]) -> list[T]:
        """Run each task on a thread of its own, and return their results in order.

        The calling thread stays free to notice Ctrl-C. After an interrupt, a task that does not
        end at once (it is still being compiled) is left behind, and its result is missing.
        """
        results: dict[int, T] = {}
        errors: list[BaseException] = []

        def work(index: int) -> None:
            try:
                results[index] = tasks[index]()
            except BaseException as error:
                errors.append(error)
                self.stopped = self.stopped or "failed"

        threads = [threading.Thread(target=work, args=(i,), daemon=True) for i in range(len(tasks))]
        try:
            for thread in threads:
                thread.start()
            for thread in threads:
                while thread.is_alive() and not self.interrupted:
                    thread.join(0.05)
        except KeyboardInterrupt:
            self.interrupt()
            raise
        finally:
            give_up = time.monotonic() + _GRACE_SECONDS
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join(max(0.0, give_up - time.monotonic()))
        if errors:
            raise errors[0]
        return [results[index] for index in range(len(tasks)) if index in results]
