"""A first-in, first-out queue for jobs that must not replace each other: saves and exports."""

from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any

from ..base.job_registry import JobRegistry
from ..base.jobs import Failed, Finished, JobMessage, Work
from ..base.messages import Message, Problem


class TaskQueue:
    def __init__(self, jobs: JobRegistry, on_failed: Callable[[Message], None]) -> None:
        self._worker = jobs.add("task", self._receive, self.cancel)
        self._on_failed = on_failed
        self._waiting: deque[tuple[Work[Any], Callable[[Any], None]]] = deque()
        self._has_dropped = False

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def add(self, work: Work[Any], then: Callable[[Any], None]) -> None:
        """Queue `work`. Call `then` with its result, unless it fails or is canceled."""
        self._waiting.append((work, then))
        self._start_next()

    def cancel(self) -> None:
        """Drop the waiting tasks, and ask the running one to stop. It reports whether it did."""
        self._has_dropped |= len(self._waiting) > 1
        self._waiting = deque(islice(self._waiting, 1))
        self._worker.interrupt()

    def _receive(self, message: JobMessage) -> None:
        _, then = self._waiting.popleft()
        has_dropped, self._has_dropped = self._has_dropped, False
        try:
            if isinstance(message.content, Finished):
                then(message.content.value)
                if has_dropped:
                    self.add(_report_dropped(), then)
            elif isinstance(message.content, Failed):
                self._on_failed(message.content.message)
        finally:  # after `then`, so that a second save sees the checksum of the first
            self._start_next()

    def _start_next(self) -> None:
        if self._waiting and not self._worker.is_busy:
            self._worker.start(self._waiting[0][0])


def _report_dropped() -> Work[None]:
    yield from ()
    raise Problem("waiting_canceled")
