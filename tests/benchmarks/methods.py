"""Each method on a million rows in the window: its time, its stalls, and how soon Cancel works."""

import time
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from core.methods.table import DEFAULT, METHODS
from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import heading, line, ms


def seconds_to_cancel(driver, action, delay):
    """Press Cancel some seconds into an action, and time how long the work goes on."""
    pressed = []

    def cancel():
        pressed.append(time.perf_counter())
        driver.engine.cancel()

    QTimer.singleShot(round(1000 * delay), cancel)
    driver.time(action, until=lambda: bool(pressed))
    return time.perf_counter() - pressed[0]


def run(random, _sets, size=1_000_000):
    titles = "To the result, ms", "Longest stall", "A step back", "Its tab", "Cancel"
    heading(f"Each method in the window, on {size:,} × 2", "Method", *titles)
    app = QApplication.instance() or QApplication([])
    with interpreter_for_a_window():
        driver = Driver()
        engine, pane = driver.engine, driver.window.pane

        def load(rows):
            driver.time(lambda: pane.setCurrentWidget(driver.window.clusters))
            driver.time(lambda: engine.set_setting("method", DEFAULT.key))
            driver.load("blobs", rows, int(random.integers(10**6)))

        for key in filter(DEFAULT.key.__ne__, METHODS):
            fit = partial(engine.try_method, {"method": key})
            load(6000)
            driver.time(fit)  # loads the kernels
            load(size)
            whole, stalls = driver.time(fit), [driver.stall]
            step = driver.key(Qt.Key.Key_Left)
            stalls.append(driver.stall)
            tab = driver.time(partial(pane.setCurrentWidget, driver.window.choosing))
            stalls.append(driver.stall)
            load(size)
            canceled = seconds_to_cancel(driver, fit, whole / 3)
            line(key, *map(ms, (whole, max(stalls), step, tab, canceled)))
        driver.close()
    app.processEvents()
