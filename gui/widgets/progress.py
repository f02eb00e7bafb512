"""A progress bar with a Cancel button, shown when the engine's work takes a noticeable time."""

from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QProgressBar, QWidget

from core.base.messages import Progress
from gui.common.context import Context
from gui.common.messages import say, tr
from gui.common.properties import having
from gui.widgets.basics import STRETCH, label, push_button, row


class ProgressStrip(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._text = label(role="muted")
        self._bar = having(QProgressBar(), textVisible=False, accessibleName=tr("Progress"))
        self._bar.setFixedWidth(160)
        cancel = push_button(tr("Cancel"))
        cancel.clicked.connect(context.actions["cancel"].trigger)
        self.setLayout(row(STRETCH, self._text, self._bar, cancel, gap=10))
        self._delay = QTimer(self, singleShot=True, interval=250)
        self._delay.timeout.connect(self.show)
        context.engine.progress_changed.connect(self._on_progress_changed)
        self._on_progress_changed(None)

    @Slot(object)
    def _on_progress_changed(self, progress: Progress | None) -> None:
        if progress is None:
            self._delay.stop()
            self._bar.setRange(0, 100)  # a bar with no range animates even while hidden
            self.hide()
            return
        self._text.setText(say(progress.message))
        self._bar.setRange(0, 0 if progress.fraction is None else 100)
        self._bar.setValue(round(100 * (progress.fraction or 0)))
        if self.isHidden() and not self._delay.isActive():
            self._delay.start()
