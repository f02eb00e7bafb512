"""Log unexpected errors and show their details, while the program keeps running."""

import logging
import platform
import sys
from contextlib import suppress
from functools import partial
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from core.version import VERSION
from gui.common.messages import tr
from gui.common.notices import Notices
from gui.common.preferences import state_folder
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.widgets.basics import STRETCH, column, label, push_button, row

_LONGEST_LOG = 1 << 20  # bytes
_QUIET_SECONDS = 10


class _Recorder(logging.Handler):
    """Logs and reports errors. It skips recent repeats, as a paint error recurs every frame."""

    def __init__(self, reporter: "ErrorReporter") -> None:
        super().__init__(logging.ERROR)
        self._reporter = reporter
        self._told: dict[str, float] = {}

    def emit(self, record: logging.LogRecord) -> None:
        text = self.format(record)
        if record.created < self._told.get(text, 0) + _QUIET_SECONDS:
            return
        self._told[text] = record.created
        system = f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        details = (
            f"Centroid Lab {VERSION}, {system}\n{logging.Formatter().formatTime(record)}\n{text}\n"
        )
        if sys.stderr:
            print(details, file=sys.stderr)
        with suppress(OSError):  # the details are still shown
            log = self._reporter.log
            log.parent.mkdir(parents=True, exist_ok=True)
            is_full = log.exists() and log.stat().st_size > _LONGEST_LOG
            with log.open("w" if is_full else "a", encoding="utf-8", errors="replace") as file:
                print(details, file=file)
        self._reporter.happened.emit(details)


class ErrorReporter(QObject):
    """Catches what slots and jobs raise, until `close`."""

    happened = Signal(str)

    def __init__(self, notices: Notices, window: QWidget) -> None:
        super().__init__(window)
        self._notices, self._window = notices, window
        self.log = state_folder() / "errors.log"
        self.happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self._recorder = _Recorder(self)
        logging.getLogger().addHandler(self._recorder)
        self._hook, sys.excepthook = sys.excepthook, _log

    def close(self) -> None:
        sys.excepthook = self._hook
        logging.getLogger().removeHandler(self._recorder)

    @Slot(str)
    def _tell(self, details: str) -> None:
        text = tr("Something went wrong inside Centroid Lab. Your work is still open.")
        self._notices.post(text, (tr("Details…"), partial(self._show, details)), alarming=True)

    def _show(self, details: str) -> None:
        dialog = having(QDialog(self._window), windowTitle=tr("Details of the error"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        text = having(
            QPlainTextEdit(details), readOnly=True, accessibleName=tr("Details of the error")
        )
        text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        copy, close = push_button(tr("Copy")), push_button(tr("Close"))
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        close.clicked.connect(dialog.close)
        where = label(tr("They are also in “{name}”.", name=str(self.log)), "note", wrap=True)
        dialog.setLayout(column(text, where, row(STRETCH, copy, close), margin=MARGIN))
        dialog.resize(720, 420)
        dialog.show()


def _log(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    logging.getLogger(__name__).error("An unexpected error", exc_info=(kind, error, trace))
