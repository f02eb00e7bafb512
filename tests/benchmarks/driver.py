"""A real window, timed from an input event until its result has been painted."""

import os
import tempfile
import time
from dataclasses import replace
from statistics import median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Keep preferences and recovery copies out of the user's folders.
_SCRATCH = tempfile.TemporaryDirectory()
os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_STATE_HOME"] = _SCRATCH.name

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.shell.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self):
        self.app = QApplication.instance() or QApplication([])
        self.window = MainWindow()
        self.window.banner.dismiss()
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.context.actions["pane"].setChecked(True)
        self.window.resize(1366, 745)
        self.window.show()
        self.engine, self.canvas = self.window.engine, self.window.canvas
        self.stall, self._last_beat = 0.0, time.perf_counter()
        self.pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.pulse.timeout.connect(self._beat)
        self.pulse.start()
        for _ in range(2):  # the first pass starts loading the kernels, and the second waits
            self.time(lambda: None)

    def _beat(self):
        now = time.perf_counter()
        self.stall, self._last_beat = max(self.stall, now - self._last_beat), now

    def time(self, action, until=lambda: True):
        """Return the seconds until the result is painted. Set `stall` to the longest UI freeze."""
        self.canvas.glide.stop()
        start = self._last_beat = time.perf_counter()
        self.stall = 0.0
        action()
        while self.engine.jobs.is_busy or not until():
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()
        self._beat()
        seconds = time.perf_counter() - start
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        notice = self.window.banner.notice
        assert not (notice and notice.is_alarming), notice.text
        return seconds

    def load(self, key, size, seed):
        self.time(lambda: self.engine.pick(key))
        recipe = replace(self.engine.project.recipe, size=size, seed=seed)
        return self.time(lambda: self.engine.regenerate(recipe))

    def key(self, key):
        return self.time(lambda: QTest.keyClick(self.window, key))

    def click(self, x, y):
        return self.time(lambda: QTest.mouseClick(self.canvas.viewport(), LEFT, pos=QPoint(x, y)))

    def drag(self):
        view = self.canvas.viewport()
        QTest.mousePress(view, LEFT, pos=QPoint(90, 90))
        moves = [QPoint(100 + 3 * i, 90 + i) for i in range(31)]
        seconds = median(self.time(lambda p=p: QTest.mouseMove(view, p)) for p in moves)
        QTest.mouseRelease(view, LEFT, pos=moves[-1])
        return seconds

    def zoom(self):
        actions = self.window.context.actions
        return median(self.time(actions[name].trigger) for name in ["zoom_in", "zoom_out"] * 10)

    def close(self):
        self.pulse.stop()
        self.window.shut()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
