"""The registry that creates, cancels and closes all of a window's workers."""

from collections.abc import Callable
from enum import Enum, auto

from .jobs import JobMessage, Worker

Receiver = Callable[[JobMessage], None]


class JobKind(Enum):
    FOREGROUND = auto()  # the engine's work, which the progress strip reports
    OPTIONAL = auto()  # the same, but a lesson goes on without waiting for it
    BACKGROUND = auto()  # a widget's work, such as drawing or filtering a table
    AUTOSAVE = auto()  # work that changes nothing on screen, so that nothing waits for it


_ON_THE_STRIP = JobKind.FOREGROUND, JobKind.OPTIONAL


class JobRegistry:
    """Holds every worker of one window. Use it from one thread only.

    Workers call `post` on their own threads. It must get each message to the registry's thread,
    and there to `deliver`.
    """

    def __init__(self, post: Receiver) -> None:
        self._post = post
        self._workers: dict[Worker, tuple[JobKind, Receiver]] = {}
        self._busy_checks: list[tuple[JobKind, Callable[[], bool]]] = []
        self._stops: list[Callable[[], None]] = []

    def add(
        self,
        name: str,
        receive: Receiver,
        stop: Callable[[], None] | None = None,
        kind: JobKind = JobKind.FOREGROUND,
    ) -> Worker:
        """Create a worker whose messages go to `receive`.

        The user's Cancel calls `stop`, once even if several workers share it. A worker with no
        `stop` keeps running.
        """
        worker = Worker(name, self._post)
        self._workers[worker] = kind, receive
        self.add_busy_check(lambda: worker.is_busy, kind)
        if stop and stop not in self._stops:
            self._stops.append(stop)
        return worker

    def add_busy_check(self, is_busy: Callable[[], bool], kind: JobKind) -> None:
        """Count as busy while `is_busy()` is true, such as while a timer delays a job's start."""
        self._busy_checks.append((kind, is_busy))

    @property
    def is_busy(self) -> bool:
        """Whether any work that could change what is on screen is running or scheduled."""
        return any(check() for kind, check in self._busy_checks if kind is not JobKind.AUTOSAVE)

    @property
    def has_foreground_work(self) -> bool:
        return any(check() for kind, check in self._busy_checks if kind in _ON_THE_STRIP)

    @property
    def has_required_work(self) -> bool:
        return any(check() for kind, check in self._busy_checks if kind is JobKind.FOREGROUND)

    def is_foreground(self, worker: Worker) -> bool:
        return self._workers[worker][0] in _ON_THE_STRIP

    def deliver(self, message: JobMessage) -> None:
        """Pass a message that its worker has accepted to that worker's receiver."""
        self._workers[message.worker][1](message)

    def stop(self) -> None:
        """Stop all the jobs that the user may cancel."""
        for stop in self._stops:
            stop()

    def close(self) -> None:
        """Cancel all jobs, then wait for their threads to end."""
        for worker in self._workers:
            worker.cancel()
        for worker in self._workers:
            worker.close()
