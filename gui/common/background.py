"""A Qt wrapper for a worker that belongs to a widget."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from core.base.job_registry import JobKind
from core.base.jobs import Failed, Finished, JobMessage
from core.base.messages import Message
from gui.common.context import Context


class BackgroundWorker(QObject):
    """Runs a widget's jobs and signals what they yield. Failures go to the banner.

    The engine's job registry closes it, and stops it on Cancel if it is `stoppable`.
    """

    yielded = Signal(object)
    ended = Signal()
    stopped_changed = Signal()

    def __init__(
        self,
        name: str,
        context: Context,
        parent: QObject,
        *,
        stoppable: bool = False,
        kind: JobKind = JobKind.BACKGROUND,
    ) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._kind = context.engine.jobs, context.notices, kind
        self._worker = self._jobs.add(name, self._receive, self.stop if stoppable else None, kind)
        self.is_stopped = False  # whether `stop` ended the last job

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def make_delay(self, milliseconds: int, start: Callable[[], None]) -> QTimer:
        """Return a single-shot timer that calls `start`, and counts as work while it runs."""
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(start)
        self._jobs.add_busy_check(timer.isActive, self._kind)
        return timer

    def start(self, job: Iterator[object]) -> None:
        self._worker.start(job)
        self._set_stopped(False)

    def cancel(self) -> None:
        self._worker.cancel()
        self._set_stopped(False)

    def stop(self) -> None:
        """Cancel at the user's request, and set `is_stopped` if a job was running."""
        if self.is_busy:
            self._worker.cancel()
            self._set_stopped(True)

    def _set_stopped(self, is_stopped: bool) -> None:
        if is_stopped != self.is_stopped:
            self.is_stopped = is_stopped
            self.stopped_changed.emit()

    def _receive(self, message: JobMessage) -> None:
        match message.content:
            case Finished():
                self.ended.emit()
            case Failed(reason):
                self._report_failure(reason)
            case content:
                self.yielded.emit(content)

    def _report_failure(self, reason: Message) -> None:
        self._notices.post_problem(reason)
