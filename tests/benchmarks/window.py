"""The window, from an input event to the painted frame, beside pyqtgraph's ScatterPlotItem."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pyqtgraph as pg
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app import interpreter_for_a_window
from gui.background import Background
from gui.main_window import MainWindow
from tests.benchmarks.timing import fastest, heading, line, ms

LEFT = Qt.MouseButton.LeftButton
LAUNCH = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
app = QApplication([])
def leave():
    if any(w.isVisible() and {ready} for w in app.topLevelWidgets()):
        os._exit(0)
timer = QTimer(interval=5); timer.timeout.connect(leave); timer.start()
{start}
"""


class Driver:
    def __init__(self):
        self.window = MainWindow()
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.context.actions["pane"].setChecked(True)
        self.window.resize(1366, 745)
        self.window.show()
        self.engine, self.canvas = self.window.engine, self.window.canvas
        self.longest_stall, self._last_beat = 0.0, time.perf_counter()
        self._pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._pulse.timeout.connect(self._beat)
        self._pulse.start()
        self.time(lambda: None)
        while any(worker.is_busy for worker in self.window.findChildren(Background)):
            self.time(lambda: time.sleep(0.05))

    def _beat(self):
        now = time.perf_counter()
        self.longest_stall, self._last_beat = max(self.longest_stall, now - self._last_beat), now

    def time(self, action):
        """Seconds until the action's result has been painted."""
        self.canvas.glide.stop()
        start = self._last_beat = time.perf_counter()
        action()
        while self.engine.is_busy or self.canvas.cloud.worker.is_busy:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()
        self._beat()
        return time.perf_counter() - start

    def load(self, key, size, seed):
        self.time(lambda: self.engine.pick(key))
        recipe = replace(self.engine.project.recipe, size=size, seed=seed)
        return self.time(lambda: self.engine.regenerate(recipe))

    def key(self, key):
        return self.time(lambda: QTest.keyClick(self.window, key))

    def drag(self):
        view = self.canvas.viewport()
        QTest.mousePress(view, LEFT, pos=QPoint(90, 30))
        moves = [QPoint(100 + 3 * i, 30 + i) for i in range(21)]
        seconds = median(self.time(lambda p=p: QTest.mouseMove(view, p)) for p in moves)
        QTest.mouseRelease(view, LEFT, pos=moves[-1])
        return seconds


def scatter_peer(points, labels, size):
    plot = pg.PlotWidget()
    plot.resize(size)
    item = pg.ScatterPlotItem(pos=points, size=2, pen=None)
    plot.addItem(item)
    brushes = [pg.mkBrush(pg.intColor(cluster)) for cluster in range(labels.max() + 1)]
    recolour, _ = fastest(lambda: (item.setBrush([brushes[c] for c in labels]), plot.grab()), 2)
    pan, _ = fastest(lambda: (plot.getViewBox().translateBy(x=0.01), plot.grab()), 3)
    return recolour, pan


def launch(ready, start):
    script = LAUNCH.format(ready=ready, start=start)
    root = Path(__file__).parents[2]
    run = partial(
        subprocess.run, [sys.executable, "-c", script], cwd=root, capture_output=True, check=True
    )
    return fastest(run, 5, 5)[0]


def run(random, _sets):
    app = QApplication.instance() or QApplication([])
    heading("The window", "Work", "Ours, ms", "pyqtgraph, ms", "Lead")

    def report(work, ours, theirs):
        line(work, ms(ours), ms(theirs), f"{theirs / ours:.1f}×")

    with interpreter_for_a_window():
        driver, seed = Driver(), int(random.integers(1000))
        driver.longest_stall = 0
        searched = driver.load("blobs", 1_000_000, seed)
        for x in (200, 230, 260):
            driver.time(
                lambda x=x: QTest.mouseClick(driver.canvas.viewport(), LEFT, pos=QPoint(x, x))
            )
        steps = [driver.key(Qt.Key.Key_Right) for _ in range(5)]
        pan, scene = driver.drag(), driver.engine.scene
        driver.load("blobs3d", 1_000_000, seed)
        driver.key(Qt.Key.Key_End)
        turn, stall = driver.drag(), driver.longest_stall
        driver.window.close()
    recolour, their_pan = scatter_peer(
        scene.space.points, scene.moment.labels, driver.canvas.size()
    )
    report("A painted assignment at 1,000,000 points", median(steps[::2]), recolour)
    report("A frame of panning at 1,000,000 points", pan, their_pan)
    report("A frame of 3-D rotation, beside their panning", turn, their_pan)
    ours = launch(
        "hasattr(w, 'engine') and w.engine.scene.projection", "import main; main.main([])"
    )
    bare = launch("True", "import pyqtgraph; w = pyqtgraph.plot([1, 2]); app.exec()")
    report("Launch to a window with data", ours, bare)
    line("Generate 1,000,000 points, search and draw", ms(searched), "", "")
    line("The longest stall of the event loop in all this", ms(stall), "", "")
    app.processEvents()
