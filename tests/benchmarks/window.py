"""The window, from an input event to the painted frame, beside pyqtgraph's ScatterPlotItem."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import fastest, heading, line, ms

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


HAS_DATA = "hasattr(w, 'engine') and w.engine.scene.projection"
HAS_STEPPED = f"{HAS_DATA} and (w.engine.seek(1) or w.engine.scene.labels is not None)"
OURS = "import main; main.main([])"


def scatter_peer(points, labels, size):
    plot = pg.PlotWidget()
    plot.resize(size)
    item = pg.ScatterPlotItem(pos=points, size=2, pen=None)
    plot.addItem(item)
    brushes = [pg.mkBrush(pg.intColor(cluster)) for cluster in range(labels.max() + 1)]
    recolor, _ = fastest(lambda: (item.setBrush([brushes[c] for c in labels]), plot.grab()), 2)
    pan, _ = fastest(lambda: (plot.getViewBox().translateBy(x=0.01), plot.grab()), 3)
    return recolor, pan


def launch(ready, start, *, cold=False):
    script = LAUNCH.format(ready=ready, start=start)

    def run():
        with tempfile.TemporaryDirectory() as cache:
            # With its bytecode kept, as pip leaves it and as pyqtgraph's is.
            variables = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
            variables |= {"NUMBA_CACHE_DIR": cache} if cold else {}
            command = [sys.executable, "-c", script]
            subprocess.run(
                command,
                cwd=Path(__file__).parents[2],
                env=variables,
                capture_output=True,
                check=True,
            )

    return fastest(run, 7, 5)[0]


def run(random, _sets):
    app = QApplication.instance() or QApplication([])
    heading("The window", "Work", "Ours, ms", "pyqtgraph, ms", "Lead")

    def report(work, ours, theirs):
        line(work, ms(ours), ms(theirs), f"{theirs / ours:.1f}×")

    with interpreter_for_a_window():
        driver, seed = Driver(), int(random.integers(1000))
        driver.load("blobs", 1_000_000, seed)
        for x in (200, 230, 260):
            driver.click(x, x)
        steps = [driver.key(Qt.Key.Key_Right) for _ in range(5)]
        pan, zoom, scene, size = (
            driver.drag(),
            driver.zoom(),
            driver.engine.scene,
            driver.canvas.size(),
        )
        driver.time(lambda: driver.canvas.camera.zoom(3))
        close_pan = driver.drag()
        driver.load("blobs3d", 1_000_000, seed)
        driver.key(Qt.Key.Key_End)
        turn = driver.drag()
        driver.close()
    recolor, their_pan = scatter_peer(scene.space.points, scene.labels, size)
    report("A painted assignment at 1,000,000 points", median(steps[::2]), recolor)
    report("A frame of panning at 1,000,000 points", pan, their_pan)
    report("The same, zoomed in", close_pan, their_pan)
    report("A frame of zooming, beside their panning", zoom, their_pan)
    report("A frame of 3-D rotation, beside their panning", turn, their_pan)
    bare = launch("True", "import pyqtgraph; w = pyqtgraph.plot([1, 2]); app.exec()")
    report("Launch to a window with data", launch(HAS_DATA, OURS), bare)
    window = launch(HAS_DATA, OURS, cold=True)
    report("The same with nothing compiled", window, bare)
    line(
        "From that window to its first step",
        ms(launch(HAS_STEPPED, OURS, cold=True) - window),
        "",
        "",
    )
    app.processEvents()
