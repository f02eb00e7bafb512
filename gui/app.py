"""Starting and ending the application."""

import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from core.version import VERSION
from gui.main_window import MainWindow
from resources import FOLDER


def run(path: Path | None) -> int:
    """Open the window, and return when it has been closed."""
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(sys.argv[:1])
    app.setApplicationName("Centroid Lab")
    app.setApplicationVersion(VERSION)
    app.setWindowIcon(QIcon(str(FOLDER / "icons" / "app.svg")))
    with interpreter_for_a_window():
        window = MainWindow(path)
        window.closed.connect(app.quit, Qt.ConnectionType.QueuedConnection)
        window.show()
        status = app.exec()
        window.shut()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return status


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
