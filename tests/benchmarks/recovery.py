"""How long a change takes to reach the recovery copy, and the window's longest stall meanwhile."""

import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.actions import write_customers
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import heading, line, make_points, ms


def measure(path):
    driver, figures = Driver(), []
    engine, recovery = driver.engine, driver.window.recovery

    def is_copied():
        return not (recovery.delay.isActive() or recovery.worker.is_busy)

    driver.time(lambda: engine.open(path), is_copied)
    for name in ("First", "Second"):
        figures += driver.time(lambda n=name: engine.name_cluster(0, n), is_copied), driver.stall
    driver.close()
    return map(ms, figures)


def run(random, _sets):
    QApplication.instance() or QApplication([])
    heading("Recovery copies", "Table", "First change, ms", "Stall", "Later changes, ms", "Stall")
    with tempfile.TemporaryDirectory() as scratch, interpreter_for_a_window():
        write_customers(path := Path(scratch, "long.csv"), random, 1_000_000)
        line("1,000,000 × 8, with text", *measure(path))
        for rows, columns in ((1_000_000, 30), (1_000_000, 200)):
            np.save(path := Path(scratch, "a.npy"), make_points(random, "blobs", rows, columns, 3))
            line(f"{rows:,} × {columns}", *measure(path))
