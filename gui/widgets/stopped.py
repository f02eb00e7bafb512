"""A line that says when Cancel has stopped a view's work, with a button to resume it."""

from collections.abc import Callable

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from core.engine.score_controller import Score
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import tr
from gui.widgets.basics import label, push_button, row


class StoppedNotice(QWidget):
    """Shown while the run is stopped, one of the view's `scores`, or a worker given to `watch`."""

    def __init__(self, context: Context, parent: QWidget, *scores: Score) -> None:
        super().__init__(parent)
        self._engine, self._scores = context.engine, scores
        self._restarts: dict[BackgroundWorker, Callable[[], None]] = {}
        self.button = push_button(tr("Continue"))
        layout = row(label(tr("Stopped before it was finished."), "strong", wrap=True), self.button)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()
        self.button.clicked.connect(self._resume)
        self._engine.scene_changed.connect(self._refresh)
        self._engine.progress_changed.connect(self._refresh)

    def watch(self, worker: BackgroundWorker, restart: Callable[[], None]) -> None:
        """Show the notice while `worker` is stopped. The button then calls `restart`."""
        self._restarts[worker] = restart
        worker.stopped_changed.connect(self._refresh)

    @property
    def is_run_stopped(self) -> bool:
        scene = self._engine.scene
        return not (self._engine.is_busy or scene.problem or (scene.run and scene.run.is_complete))

    @Slot()
    def _refresh(self) -> None:
        is_stopped = (
            self.is_run_stopped
            or not self._engine.scene.stopped_scores.isdisjoint(self._scores)
            or any(worker.is_stopped for worker in self._restarts)
        )
        self.setVisible(is_stopped)

    @Slot()
    def _resume(self) -> None:
        if self.is_run_stopped:
            self._engine.run_to_end()
        self._engine.resume_scores()
        for worker, restart in self._restarts.items():
            if worker.is_stopped:
                restart()
        self._refresh()
