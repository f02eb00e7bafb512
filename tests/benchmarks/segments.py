"""Profiles of 1,000,000 × 20: beside numpy, and on the Segments page with its longest stall."""

import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from core.analysis.profiles.profile import profile_table
from core.base.jobs import finish
from core.data.table import Table
from gui.pages.segments.controls import View
from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import fastest, heading, line, make_points, ms

ROWS, COLUMNS, K = 1_000_000, 20, 6


def compute(points, labels):
    table = Table.of_matrix("t", points, list(map(str, range(COLUMNS))))
    heading("Profiles of 1,000,000 × 20", "Work", "ms")
    for name, count in (("All clustered", COLUMNS), ("Half of them tested", COLUMNS // 2)):
        clustered = table.columns[:count]
        seconds, _ = fastest(
            lambda c=clustered: finish(profile_table(table, table.columns, c, labels, K))
        )
        line(name, ms(seconds))

    def with_numpy():
        groups = [*(points[labels == cluster] for cluster in range(K)), points]
        return [(g.sum(0), g.std(0), np.quantile(g, [0.25, 0.5, 0.75], axis=0)) for g in groups]

    line("numpy: sums, deviations and quartiles", ms(fastest(with_numpy)[0]))


def show(path):
    driver = Driver()
    engine, page = driver.engine, driver.window.segments_page
    driver.time(lambda: engine.open(path))
    driver.time(lambda: engine.set_setting("k", K))
    heading("The Segments page", "Action", "Time, ms", "Stall, ms")
    for name, action in {
        "Show the page": driver.window.context.actions["page_segments"].trigger,
        "Box plots": lambda: page.content.controls.views[View.BOXES].trigger(),
        "Lines": lambda: page.content.controls.views[View.LINES].trigger(),
        "Rename": lambda: engine.name_cluster(0, "Mine"),
        "Merge, and test the stability again": lambda: engine.merge_clusters([0, 1]),
    }.items():
        line(name, ms(driver.time(action)), ms(driver.stall))
    driver.close()


def run(random, _sets):
    QApplication.instance() or QApplication([])
    points = make_points(random, "blobs", ROWS, COLUMNS, K)
    compute(points, random.integers(K, size=ROWS).astype(np.int16))
    with tempfile.TemporaryDirectory() as scratch, interpreter_for_a_window():
        np.save(path := Path(scratch, "long.npy"), points)
        show(path)
