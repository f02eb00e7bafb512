"""Start the Qt application, and run its window until it is closed."""

import signal
import sys
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QLocale, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from core.data.projections.projection import View
from core.data.table import Table
from core.engine.opening_controller import open_table
from core.model.document import Document
from core.version import VERSION
from gui.common.languages import NAMES, language_for, speaking
from gui.common.preferences import open_preferences
from gui.shell.error_reporter import ErrorReporter
from gui.shell.interpreter import interpreter_for_a_window
from gui.shell.main_window import MainWindow
from resources import FOLDER

if TYPE_CHECKING:
    from gui.lessons.guide import Bookmark

_INTERRUPTED = 130


def run(source: Path | Table | None, *, survives_interrupt: bool = False) -> int:
    """Open the window on a file or a table, and return the exit status when it has been closed.

    Ctrl+C ends the process. With `survives_interrupt` it closes the window and raises
    `KeyboardInterrupt` instead, so that a notebook keeps its variables.
    """
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(sys.argv[:1])
    app.setApplicationName("Centroid Lab")
    app.setApplicationVersion(VERSION)
    app.setWindowIcon(QIcon(str(FOLDER / "icons" / "app.svg")))
    interrupt = partial(app.exit, _INTERRUPTED)
    with interpreter_for_a_window():  # which also puts the caller's signal handler back
        if survives_interrupt and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, interrupt))
        status, handover = _run_window(app, source, None)
        while handover:
            status, handover = _run_window(app, None, handover)
    if status == _INTERRUPTED:
        raise KeyboardInterrupt
    return status


@dataclass(frozen=True)
class _Handover:
    """The state that is passed to the new window when the language changes."""

    document: Document
    previous_document: Document | None
    playhead: int
    geometry: QByteArray
    page: int
    tab: int
    view: View | None
    lesson: "Bookmark | None"


def _run_window(
    app: QApplication, source: Path | Table | None, before: _Handover | None
) -> tuple[int, _Handover | None]:
    """Show one window until it is closed, or until another language is chosen."""
    choice, handover = str(open_preferences().value("language", "")), None

    def choose(language: str, *_: object) -> None:
        window.context.documents.after_edits(partial(switch, language))

    def switch(language: str) -> None:
        nonlocal handover
        if window.engine.has_tasks or window.engine.is_opening or window.context.documents.question:
            QTimer.singleShot(200, window, partial(choose, language))
            return
        window.context.preferences.setValue("language", language)
        engine, shown = window.engine, window.engine.scene.projection
        handover = _Handover(
            engine.document,
            engine.previous_document,
            engine.playhead,
            window.saveGeometry(),
            window.pages.bar.currentIndex(),
            window.pane.currentIndex(),
            shown.view if shown else None,
            window.lessons.bookmark,
        )
        window.shut()

    with speaking(language_for(choice, QLocale.system())):
        window = MainWindow(source if isinstance(source, Path) else None)
        if isinstance(source, Table):
            window.engine.open_with(open_table(source))
        reporter = ErrorReporter(window.context.notices, window)
        for language in ("", *NAMES):
            action = window.context.actions[f"language_{language}"]
            action.setChecked(language == (choice if choice in NAMES else ""))
            action.triggered.connect(partial(choose, language))
        if before:
            window.engine.previous_document = before.previous_document
            window.engine.show_document(before.document, before.playhead, before.view)
            window.restoreGeometry(before.geometry)
            window.pages.bar.setCurrentIndex(before.page)
            window.pane.setCurrentIndex(before.tab)
            window.lessons.resume(before.lesson)
        window.closed.connect(partial(app.exit, 0), Qt.ConnectionType.QueuedConnection)
        window.show()
        try:
            status = app.exec()
        finally:
            window.shut()
            reporter.close()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return status, handover
