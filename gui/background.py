"""A worker for a widget's own drawing work. The window closes them all when it closes."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, Signal, Slot

from core.jobs import Failed, Finished, Letter, Worker


class Background(QObject):
    yielded = Signal(object)
    ended = Signal()
    failed = Signal(object)  # Note
    _posted = Signal(object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._worker = Worker(name, self._posted.emit)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def start(self, job: Iterator[object]) -> None:
        self._worker.start(job)

    def cancel(self) -> None:
        self._worker.cancel()

    def close(self) -> None:
        self._worker.close()

    @Slot(object)
    def _receive(self, letter: Letter) -> None:
        if not self._worker.accept(letter):
            return
        match letter.content:
            case Finished():
                self.ended.emit()
            case Failed(note):
                self.failed.emit(note)
            case content:
                self.yielded.emit(content)
