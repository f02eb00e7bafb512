"""Long computations as generators, run on the calling thread or on a cancellable worker."""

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
Command = Callable[[], object]

_SECONDS_BETWEEN_PROGRESS = 0.05

# numba, scipy and scikit-learn are slow to import, so they are imported where they are first
# needed. Hold this while doing so: two threads inside their circular imports can deadlock.
slow_imports = threading.RLock()


_running = threading.local()


class _Canceled(BaseException):
    pass


def checkpoint() -> None:
    """Stop this thread's job if it has been canceled. Use it in code that cannot yield."""
    if not getattr(_running, "is_wanted", lambda: True)():
        raise _Canceled


def last_checkpoint() -> None:
    """Stop this thread's job if it has been canceled, and ignore any later `interrupt`.

    Call it before an irreversible step, so that a job that took it never reports a cancel.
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


def with_progress(progress: Progress, work: Generator[object, None, Result]) -> Work[Result]:
    """Run `work`, yielding `progress` in place of each of its own progress reports."""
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
    """A value that a job yielded, or its final `Finished` or `Failed`."""

    worker: "Worker"
    ticket: int
    content: object


class Worker:
    """A thread that runs one generator at a time and posts what it yields.

    Each job has a number, its ticket. `start` and `cancel` advance the current ticket, so the old
    job stops at its next yield and `accept` rejects its messages. Call the methods only from the
    thread that receives the messages.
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
        """Return whether a message is from the current job, and if so update `is_busy`."""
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

        last_code, due = "", 0.0
        _running.is_wanted, _running.can_be_interrupted = is_wanted, True
        while ticket == self._ticket:
            content = _advance(job)
            if isinstance(content, Progress):
                if content.message.code == last_code and time.monotonic() < due:
                    continue
                last_code, due = content.message.code, time.monotonic() + _SECONDS_BETWEEN_PROGRESS
            self._post(JobMessage(self, ticket, content))
            if isinstance(content, Finished | Failed):
                return


def _advance(job: Iterator[object]) -> object:
    try:
        checkpoint()
        return next(job)
    except StopIteration as stop:
        return Finished(stop.value)
    except _Canceled:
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
