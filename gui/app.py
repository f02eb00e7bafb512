"""Starting and ending the application."""

import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QLocale, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from core.history import History
from core.version import VERSION
from gui.languages import NAMES, language_for, speaking
from gui.main_window import MainWindow
from gui.mishaps import Mishaps
from gui.preferences import open_preferences
from resources import FOLDER


def run(path: Path | None) -> int:
    """Open the window, and return when it has been closed."""
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(sys.argv[:1])
    app.setApplicationName("Centroid Lab")
    app.setApplicationVersion(VERSION)
    app.setWindowIcon(QIcon(str(FOLDER / "icons" / "app.svg")))
    with interpreter_for_a_window():
        status, handover = _run_window(app, path, None)
        while handover:
            status, handover = _run_window(app, None, handover)
    return status


@dataclass(frozen=True)
class _Handover:
    """What a window leaves to the one that takes its place in another language."""

    history: History
    playhead: int
    geometry: QByteArray
    tab: int


def _run_window(
    app: QApplication, path: Path | None, before: _Handover | None
) -> tuple[int, _Handover | None]:
    choice, handover = str(open_preferences().value("language", "")), None

    def switch(language: str, *_: object) -> None:
        nonlocal handover
        if window.engine.has_errands:
            QTimer.singleShot(200, window, partial(switch, language))
            return
        window.context.preferences.setValue("language", language)
        engine = window.engine
        handover = _Handover(
            engine.history, engine.playhead, window.saveGeometry(), window.pane.currentIndex()
        )
        window.shut()

    with speaking(language_for(choice, QLocale.system())):
        window = MainWindow(path)
        mishaps = Mishaps(window.context.notices, window)
        for language in ("", *NAMES):
            action = window.context.actions[f"language_{language}"]
            action.setChecked(language == (choice if choice in NAMES else ""))
            action.triggered.connect(partial(switch, language))
        if before:
            window.engine.resume(before.history, before.playhead)
            window.restoreGeometry(before.geometry)
            window.pane.setCurrentIndex(before.tab)
        window.closed.connect(partial(app.exit, 0), Qt.ConnectionType.QueuedConnection)
        window.show()
        try:
            status = app.exec()
        finally:
            window.shut()
            mishaps.close()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return status, handover


@contextmanager
def interpreter_for_a_window() -> Iterator[None]:
    """Settings of the whole process that suit a GUI thread beside workers, undone at the end."""
    # The collector may destroy a Qt object on whichever thread it happens to run, which crashes.
    # So it runs only here, on the GUI thread.
    was_collecting = gc.isenabled()
    gc.disable()
    collector = QTimer(interval=1000)
    collector.timeout.connect(collect_if_due)
    collector.start()
    # Many Qt calls release the GIL, and the window then waits this long to get it back.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    # Python's own handler would not run until the next event.
    on_main = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL) if on_main else None
    try:
        yield
    finally:
        collector.stop()
        sys.setswitchinterval(interval)
        if handler is not None:
            signal.signal(signal.SIGINT, handler)
        if was_collecting:
            gc.enable()


def collect_if_due() -> None:
    """Collect the oldest generation that Python's own thresholds call for."""
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, limit) in enumerate(counts) if count > limit]
    if 0 in due:
        gc.collect(due[-1])
