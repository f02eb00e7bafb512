"""Long work as generators: run to the end in place, or on a worker where the newest job wins."""

import logging
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from .messages import Message, Problem, Progress

Result = TypeVar("Result")
Work = Generator[Progress, None, Result]

_SECONDS_BETWEEN_PROGRESS = 0.05

# numba, scipy and scikit-learn are slow to import, so they are imported where they are first
# needed. Hold this while doing so: two threads inside their circular imports can deadlock.
slow_imports = threading.RLock()


_running = threading.local()


class _Abandoned(BaseException):
    pass


def checkpoint() -> None:
    """Give up here if this thread's job is no longer wanted. For callbacks, which cannot yield."""
    if not getattr(_running, "is_wanted", lambda: True)():
        raise _Abandoned


def last_checkpoint() -> None:
    """Give up here if the job is no longer wanted, and otherwise let nothing interrupt it.

    Call it before a step that cannot be taken back, so that such a job never reports a cancel.
    """
    checkpoint()
    _running.can_be_interrupted = False


def finish(work: Work[Result], report: Callable[[Progress], None] = lambda _: None) -> Result:
    """Run `work` on this thread and return its result."""
    while True:
        try:
            report(next(work))
        except StopIteration as stop:
            result: Result = stop.value
            return result


def told_as(progress: Progress, work: Work[Result]) -> Work[Result]:
    """`work` as part of a larger task, which reports its own `progress` instead."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield progress


@dataclass(frozen=True)
class Failed:
    message: Message


@dataclass(frozen=True)
class Finished:
    value: Any = None  # what the job returned


@dataclass(frozen=True)
class JobMessage:
    """One thing that a job yielded, or how it ended."""

    worker: "Worker"
    ticket: int
    content: object


class Worker:
    """A thread that runs one generator at a time and posts what it yields.

    A new job or `cancel` changes the ticket. The old job stops at its next yield, and `accept`
    turns down its letters. Only the thread that receives the letters may call the methods.
    """

    def __init__(self, name: str, post: Callable[[JobMessage], None]) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._post = post
        self._closed = False
        self._ticket = 0
        self._interrupted = 0  # the ticket of a job that was asked to stop
        self.is_busy = False

    def start(self, job: Iterator[object]) -> None:
        self._ticket += 1
        if not self._closed:
            self.is_busy = True
            self._thread.submit(self._run, job, self._ticket)

    def accept(self, message: JobMessage) -> bool:
        """Whether a letter is from the newest job."""
        if message.ticket != self._ticket:
            return False
        self.is_busy = not isinstance(message.content, Finished | Failed)
        return True

    def cancel(self) -> None:
        self._ticket += 1
        self.is_busy = False

    def interrupt(self) -> None:
        """Ask the job to stop. Unlike after `cancel`, it still reports how it ended."""
        self._interrupted = self._ticket

    def close(self) -> None:
        """Cancel, and wait for the thread to end."""
        self.cancel()
        self._closed = True
        self._thread.shutdown(cancel_futures=True)

    def _run(self, job: Iterator[object], ticket: int) -> None:
        def is_wanted() -> bool:
            is_interrupted = ticket == self._interrupted and _running.can_be_interrupted
            return ticket == self._ticket and not is_interrupted

        told, due = "", 0.0
        _running.is_wanted, _running.can_be_interrupted = is_wanted, True
        while ticket == self._ticket:
            content = _advance(job)
            if isinstance(content, Progress):
                if content.message.code == told and time.monotonic() < due:
                    continue
                told, due = content.message.code, time.monotonic() + _SECONDS_BETWEEN_PROGRESS
            self._post(JobMessage(self, ticket, content))
            if isinstance(content, Finished | Failed):
                return


def _advance(job: Iterator[object]) -> object:
    try:
        checkpoint()
        return next(job)
    except StopIteration as stop:
        return Finished(stop.value)
    except _Abandoned:
        if isinstance(job, Generator):
            job.close()  # which removes its draft files
        return Failed(Message("canceled"))
    except Problem as problem:
        return Failed(problem.message)
    except MemoryError:
        return Failed(Message("out_of_memory"))
    except Exception as error:
        logging.getLogger(__name__).exception("A job failed")
        return Failed(Message("unexpected", reason=f"{type(error).__name__}: {error}"))
