"""Saving and exporting: jobs that wait their turn, where others give way to the newest."""

from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any

from ..base.jobs import Finished, JobMessage, Work, Worker
from ..base.messages import Problem


class TaskQueue:
    def __init__(self, post: Callable[[JobMessage], None]) -> None:
        self.worker = Worker("errand", post)
        self.workers = (self.worker,)
        self._waiting: deque[tuple[Work[Any], Callable[[Any], None]]] = deque()
        self._has_dropped = False

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def add(self, work: Work[Any], then: Callable[[Any], None]) -> None:
        """`then` is given what the work returns, unless it fails or is canceled."""
        self._waiting.append((work, then))
        self._go_on()

    def cancel(self) -> None:
        """Drop the waiting tasks, and ask the running one to stop. It reports whether it did."""
        self._has_dropped |= len(self._waiting) > 1
        self._waiting = deque(islice(self._waiting, 1))
        self.worker.interrupt()

    def receive(self, message: JobMessage) -> None:
        _, then = self._waiting.popleft()
        has_dropped, self._has_dropped = self._has_dropped, False
        try:
            if isinstance(message.content, Finished):
                then(message.content.value)
                if has_dropped:
                    self.add(_report_dropped(), then)
        finally:  # only now, so that a second save knows what the first one wrote
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self.worker.is_busy:
            self.worker.start(self._waiting[0][0])


def _report_dropped() -> Work[None]:
    yield from ()
    raise Problem("waiting_canceled")
