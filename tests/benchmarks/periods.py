"""A later file of 1,000,000 rows with ids on the Compare page, with the longest stall."""

import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import heading, line, make_points, ms

ROWS, COLUMNS, K = 1_000_000, 6, 5


def write(path, ids, points):
    header = ",".join(["customer id", *"abcdef"])
    np.savetxt(path, np.c_[ids, points], "C%d" + ",%.3f" * COLUMNS, header=header, comments="")
    return path


def show(old, new):
    driver = Driver()
    engine, page = driver.engine, driver.window.compare_page
    driver.time(lambda: engine.open(old))
    driver.time(lambda: engine.set_setting("k", K))
    driver.time(lambda: page.show_part("periods"))
    part = page.part("periods")
    heading("Another file of 1,000,000 rows", "Action", "Time, ms", "Stall, ms")
    for name, action in {
        "Read, label and compare": lambda: part.compare_with(new),
        "Unlike rows": lambda: part.tabs.setCurrentWidget(part.unlike),
        "Who moved": lambda: part.tabs.setCurrentWidget(part.moves),
        "List those who moved": part.moves.cross.select_moved.click,
        "Rename": lambda: engine.name_cluster(0, "Mine"),
        "Merge, and test the stability again": lambda: engine.merge_clusters([0, 1]),
    }.items():
        line(name, ms(driver.time(action)), ms(driver.stall))
    print(part.unlike.headline.text(), part.moves.cross.headline.text())
    driver.close()


def run(random, _sets):
    QApplication.instance() or QApplication([])
    points = make_points(random, "blobs", 2 * ROWS, COLUMNS, K)
    with tempfile.TemporaryDirectory() as scratch, interpreter_for_a_window():
        old = write(Path(scratch, "old.csv"), np.arange(ROWS), points[::2])
        new = write(Path(scratch, "new.csv"), random.permutation(ROWS) + ROWS // 10, points[1::2])
        show(old, new)
