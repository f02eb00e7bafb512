"""The Columns page on a very wide and a very long table: each action's time and longest stall."""

import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.pages.columns.model import Section
from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.actions import write_customers
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import heading, line, make_points, ms


def actions(driver):
    """Each is a name and what to do, in an order in which all can be done."""
    window, page = driver.window, driver.window.columns_page
    ticks, scroll_bar = window.dataset.columns, page.view.verticalScrollBar()

    def choose(section, text):
        menu = page.bar.buttons[section].menu()
        menu.aboutToShow.emit()
        next(a for a in menu.actions() if a.text().startswith(text)).trigger()

    def tick():
        spot = ticks.visualRect(ticks.model().index(4, 0)).center()
        QTest.mouseClick(ticks.viewport(), Qt.MouseButton.LeftButton, pos=spot)

    yield "Show the page", window.context.actions["page_columns"].trigger
    yield "Scroll to the middle", lambda: scroll_bar.setValue(scroll_bar.maximum() // 2)
    yield "Filter by name", lambda: page.bar.filter.setText("1")
    yield "Clear the filter", page.bar.filter.clear
    yield "Select all", page.view.selectAll
    yield "Open the Use menu", page.bar.buttons[Section.USE].menu().aboutToShow.emit
    yield "Take all logarithms", lambda: choose(Section.TRANSFORM, "Logarithm")
    yield "Fill all with zero", lambda: choose(Section.MISSING, "Fill with zero")
    yield "Make all scales", lambda: choose(Section.ROLE, "Scale")
    yield "Undo", driver.engine.undo
    yield "Let all describe", lambda: choose(Section.USE, "Describe")
    yield "Cluster all", lambda: choose(Section.USE, "Cluster")
    yield "Untick one in the left panel", tick


def measure(path):
    driver, found = Driver(), {}
    # With no column clustered there is a warning, which the driver would take for a failure.
    driver.engine.scene_changed.connect(lambda s: s.problem and driver.window.banner.dismiss())
    driver.time(lambda: driver.engine.open(path))
    for name, action in actions(driver):
        found[name] = driver.time(action), driver.stall
    driver.close()
    return found


def run(random, _sets):
    QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as scratch, interpreter_for_a_window():
        np.save(wide := Path(scratch, "wide.npy"), make_points(random, "blobs", 100, 20_000, 3))
        write_customers(long := Path(scratch, "long.csv"), random, 1_000_000)
        found = [measure(wide), measure(long)]
    sizes = "100 × 20,000", "1,000,000 × 8"
    titles = [f"{size}: {figure}, ms" for size in sizes for figure in ("time", "stall")]
    heading("The Columns page", "Action", *titles)
    for name in found[0]:
        line(name, *(ms(seconds) for figures in found for seconds in figures[name]))
