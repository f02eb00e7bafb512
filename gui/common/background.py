"""A worker for a widget's own drawing work. The window closes them all when it closes."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, Signal, Slot

from core.base.jobs import Failed, Finished, JobMessage, Worker


class BackgroundWorker(QObject):
    yielded = Signal(object)
    ended = Signal()
    failed = Signal(object)  # Note
    stopped_changed = Signal()
    _posted = Signal(object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._worker = Worker(name, self._posted.emit)
        self.is_stopped = False  # whether `stop` ended the last job

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def start(self, job: Iterator[object]) -> None:
        self._worker.start(job)
        self._set_stopped(False)

    def cancel(self) -> None:
        self._worker.cancel()
        self._set_stopped(False)

    @Slot()
    def stop(self) -> None:
        """Cancel at a person's request, and remember it if that left a job unfinished."""
        if self.is_busy:
            self._worker.cancel()
            self._set_stopped(True)

    def _set_stopped(self, is_stopped: bool) -> None:
        if is_stopped != self.is_stopped:
            self.is_stopped = is_stopped
            self.stopped_changed.emit()

    def close(self) -> None:
        self._worker.close()

    @Slot(object)
    def _receive(self, message: JobMessage) -> None:
        if not self._worker.accept(message):
            return
        match message.content:
            case Finished():
                self.ended.emit()
            case Failed(note):
                self.failed.emit(note)
            case content:
                self.yielded.emit(content)
