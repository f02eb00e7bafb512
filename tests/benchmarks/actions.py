"""Every action of the window on a small and a large table: its time, and its longest stall."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.io.exports.script import export_script
from core.io.exports.table_export import export_table
from core.io.project.project_file import write_project
from gui.export import animations, pictures, report
from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.driver import LEFT, Driver
from tests.benchmarks.timing import heading, line, make_points, ms

SIZES = 150, 1_000_000
Key = Qt.Key


def write_customers(path, random, n):
    """An id, a name, a category, and five numbers with a few gaps."""
    numbers = np.round(50 + 3 * make_points(random, "blobs", n, 5, 4), 2).astype(object)
    numbers[random.random(n) < 0.01, 1] = ""
    names, regions = random.integers(10**6, size=n), random.choice(["north", "south", "east"], n)
    rows = zip(names.tolist(), regions.tolist(), numbers.tolist(), strict=True)
    with path.open("w") as file:
        file.write("id,name,region,a,b,c,d,e\n")
        for i, (name, region, row) in enumerate(rows):
            file.write(f"{i:07},P{name},{region},{','.join(map(str, row))}\n")


def actions(driver, folder):
    """Each is a name and what to do, in an order in which all can be done."""
    window, engine, view = driver.window, driver.engine, driver.canvas.viewport()
    table, tab = window.table, window.pane.setCurrentWidget

    def press(key):
        return lambda: QTest.keyClick(window, key)

    def lasso():
        window.context.actions["select"].setChecked(True)
        turns = np.linspace(0, 2 * np.pi, 40)
        loop = [QPoint(round(330 + 150 * np.cos(t)), round(240 + 150 * np.sin(t))) for t in turns]
        QTest.mousePress(view, LEFT, pos=loop[0])
        for point in loop:
            QTest.mouseMove(view, point)
        QTest.mouseRelease(view, LEFT, pos=loop[-1])

    def hover():
        driver.canvas.pointer.at = QPoint(300, 250).toPointF()
        driver.canvas._hover()

    def sort(place):
        return lambda: table.table.horizontalHeader().setSortIndicator(
            place, Qt.SortOrder.AscendingOrder
        )

    def errand(make):
        return lambda: engine.run_task(make(), lambda _: None)

    def of_result(write):
        def work():
            yield from write((yield from engine.result()))

        return errand(work)

    def figure(name):
        return errand(lambda: pictures.save_figure(driver.canvas.figures()[0], folder / name))

    def start_map():
        window.starts.page.setCurrentIndex(1)
        window.starts.page.activated.emit(1)

    yield "Open a CSV of 8 columns, search and draw", lambda: engine.open(folder / "in.csv")
    yield "A half-step", press(Key.Key_Left)
    yield "Run to the end, with a profile", press(Key.Key_End)
    yield "Change k", lambda: engine.set_setting("k", 4)
    yield "Another cluster's profile", lambda: window.clusters.names.choose(1)
    yield "Name a cluster", lambda: engine.name_cluster(0, "Regulars")
    yield "Hover", hover
    yield "Lasso", lasso
    yield "Leave rows out", window.context.actions["leave_out"].trigger
    yield "Undo", engine.undo
    yield "Add a category", lambda: engine.choose_columns(range(1, 9))
    yield "Undo that", engine.undo
    yield "Label a new row", lambda: engine.probe(np.zeros(5))
    yield "Show the table, with silhouettes", lambda: tab(table)
    yield (
        "Scroll it",
        lambda: table.table.verticalScrollBar().setValue(len(engine.project.table) // 2),
    )
    yield "Sort by a number", sort(4)
    yield "Sort by text", sort(2)
    yield "Select all", table.table.selectAll
    yield "Back to its own order", sort(-1)
    yield "Filter by text", lambda: table.filter.setText("p12")
    yield "Filter by a number", lambda: table.filter.setText("a > 50")
    yield "Silhouette chart", lambda: (engine.select(None), tab(window.silhouette))
    yield "Choose k", lambda: tab(window.choosing)
    yield "Many starts", lambda: (tab(window.starts), window.starts.many.go.click())
    yield (
        "Save the project",
        errand(
            lambda: write_project(folder / "p.centroid", engine.project, engine.solution_to_save())
        ),
    )
    yield "Open the project", lambda: (tab(window.clusters), engine.open(folder / "p.centroid"))
    for ending in ("csv", "xlsx"):
        yield f"Export {ending}", of_result(partial(export_table, folder / f"out.{ending}"))
    yield "Export a script", of_result(partial(export_script, folder / "out.py"))
    yield (
        "Label another file",
        lambda: window.compare_page.show_part("periods").compare_with(folder / "in.csv"),
    )
    for ending in ("png", "svg", "pdf"):
        yield f"Export {ending}", figure(f"out.{ending}")
    snapshot = driver.canvas.snapshot
    yield (
        "Export a GIF",
        errand(
            lambda: animations.save_animation(
                animations.AnimationKind.RUN, snapshot(), folder / "out.gif"
            )
        ),
    )
    yield (
        "Export a report",
        errand(
            lambda: report.save_report(
                engine.result(), folder / "out.html", snapshot(), engine.sweep
            )
        ),
    )
    yield "Two columns", lambda: engine.choose_columns([1, 2])
    yield "The start map", lambda: (engine.set_setting("k", 2), tab(window.starts), start_map())
    yield (
        "k = 1,000 or all rows, one run",
        lambda: (
            tab(window.clusters),
            engine.try_method(
                {"search": "once", "max_iter": 20, "k": min(1000, len(engine.project.table) // 2)}
            ),
        ),
    )
    yield "A step back there", press(Key.Key_Left)
    yield (
        "Spectral clustering",
        lambda: engine.try_method({"method": "spectral", "k": 3, "search": "best"}),
    )
    yield "Its graph", lambda: engine.seek(1)


def run(random, _sets, sizes=SIZES, skip=()):
    app = QApplication.instance() or QApplication([])
    found = {}
    for n in sizes:
        with tempfile.TemporaryDirectory() as scratch, interpreter_for_a_window():
            write_customers(Path(scratch, "in.csv"), random, n)
            driver = Driver()
            for name, action in actions(driver, Path(scratch)):
                if name not in skip:
                    found.setdefault(name, []).append((driver.time(action), driver.stall))
            driver.close()
    heading(
        "Actions in the window", "Action", *(f"{n:,} rows, ms" for n in sizes), "Longest stall, ms"
    )
    for name, figures in found.items():
        line(name, *(ms(seconds) for seconds, _ in figures), ms(max(stall for _, stall in figures)))
    app.processEvents()
