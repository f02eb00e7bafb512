"""A person in a hurry, who waits for nothing. After each action the views agree with the engine.

For a long run: CENTROID_LAB_ACTIONS=5000 pytest -s tests/gui/shell/test_random_use.py
"""

import gc
import os
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QDialog

from core.base.jobs import finish
from core.methods.table import METHODS
from core.model.solve import solve
from gui.common.file_dialogs import FileDialogs
from gui.methods.spectral.comparison import VARIANTS
from gui.pages.columns.model import Section
from gui.pages.columns.order_dialog import OrderDialog

ACTIONS = int(os.environ.get("CENTROID_LAB_ACTIONS", "150"))  # for each seed
LEFT = Qt.MouseButton.LeftButton
CHECK_STATE = Qt.ItemDataRole.CheckStateRole
KEYS = (
    *("Right", "Left", "End", "End", "Home", "Space", "Ctrl+Z", "Ctrl+Y", "Del", "Esc"),
    *("Ctrl+P", "Ctrl+S", "Ctrl+E", "Ctrl+1", "Ctrl+2", *"CCSPEVNXIL1234F"),
)
DATA = ("blobs", "iris", "seven", "blobs3d", "moons")


def write_table(path, dice):
    rows = [
        f"{i:04},{dice.choice(['north', 'south', ''])},2024-0{dice.randint(1, 9)}-15,"
        f"{dice.gauss(i % 3 * 5, 1):.2f},{dice.choice(['', 1, 2, 3, 9])},"
        f"{dice.lognormvariate(0, 2):.3f}"
        for i in range(80)
    ]
    path.write_text("\n".join(["id,side,day,a,b,c", *rows]))


class Hurried:
    def __init__(self, person, dice, folder):
        self.person, self.dice, self.folder = person, dice, folder
        self.window, self.engine, self.canvas = (
            person.window,
            person.engine,
            person.canvas.viewport(),
        )

    def somewhere(self):
        return QPoint(
            self.dice.randrange(self.canvas.width()), self.dice.randrange(self.canvas.height())
        )

    def press(self):
        self.person.canvas.setFocus()
        QTest.keySequence(self.window, self.dice.choice(KEYS))

    def drag(self):
        picture, dice = self.person.canvas.picture, self.dice
        on_center = len(picture.centers) and dice.random() < 0.5
        start = (
            self.person.center_pixel(dice.randrange(len(picture.centers)))
            if on_center
            else self.somewhere()
        )
        QTest.mousePress(self.canvas, LEFT, pos=start)
        for _ in range(3):
            QTest.mouseMove(self.canvas, self.somewhere())
            dice.choice([self.engine.undo, self.engine.step, *[QApplication.processEvents] * 4])()
        QTest.mouseRelease(self.canvas, LEFT)

    def columns(self):
        table, dice = self.engine.project.table, self.dice
        chosen = dice.sample(table.columns, min(len(table.columns), dice.randint(0, 4)))
        self.engine.choose_columns(sorted(i for c in chosen for i in table.feature_indices_of(c)))

    def resize(self):
        if recipe := self.engine.project.recipe:
            self.engine.regenerate(replace(recipe, size=self.dice.choice([5, 200, 6000])))

    def use_columns_page(self):
        page, dice = self.window.columns_page, self.dice
        self.person.actions["page_columns"].trigger()
        page.bar.filter.setText(dice.choice(["", "", "", "a", "no such name"]))
        if dice.random() < 0.3:
            page.view.selectAll()
        else:
            page.view.selectRow(dice.randrange(max(1, page.model.rowCount())))
        controls = [button for button in page.notes.buttons if button.isVisible()]
        if controls and dice.random() < 0.3:
            dice.choice(controls).click()
        elif (button := dice.choice(list(page.bar.buttons.values()))).isEnabled():
            button.menu().aboutToShow.emit()
            dice.choice(button.menu().actions()).trigger()
        for dialog in filter(QDialog.isVisible, page.findChildren(QDialog)):
            if isinstance(dialog, OrderDialog):
                dialog.reverse.click()
            else:
                dialog.field.setText(dice.choice(["", "9", "1 2"]))
            dice.choice([dialog.accept, dialog.reject])()
            self.window.activateWindow()

    def tag(self):
        if names := self.engine.scene.names:
            cluster = self.dice.randrange(len(names))
            self.engine.name_cluster(cluster, self.dice.choice(["", "<b>A", "=B"]))
            self.engine.color_cluster(cluster, self.dice.randrange(10))

    def merge(self):
        dice, clusters = self.dice, range(len(self.engine.scene.names))
        if len(clusters) > 1:
            self.engine.merge_clusters(dice.sample(clusters, 2))
        if clusters and dice.random() < 0.2:
            self.engine.unmerge_cluster(dice.choice(clusters))

    def use_segments_page(self):
        self.person.actions["page_segments"].trigger()
        self.engine.run_to_end()
        page, dice = self.window.segments_page.content, self.dice
        page.controls.measure.setCurrentIndex(dice.randrange(page.controls.measure.count()))
        dice.choice(list(page.controls.views.values())).trigger()
        QTest.mouseClick(page.table.viewport(), LEFT, pos=QPoint(dice.randrange(300), 30))

    def use_table(self):
        table, dice = self.window.table, self.dice
        self.window.pane.setCurrentWidget(table)
        model = table.table.model()
        row, place = dice.randrange(max(1, model.rowCount())), dice.randrange(model.columnCount())
        dice.choice(
            [
                lambda: table.table.horizontalHeader().setSortIndicator(
                    place, Qt.SortOrder.DescendingOrder
                ),
                lambda: table.filter.setText(
                    dice.choice(["", "", "a > 1", "x < 0", "s", "a >= z"])
                ),
                lambda: table.scope.setCurrentIndex(dice.randrange(table.scope.count())),
                lambda: table.table.selectRow(row),
                lambda: (
                    model.rowCount()
                    and model.is_editable(place)
                    and model.setData(model.index(row, place), "2")
                ),
                table.table.delete_selection,
            ]
        )()

    def open(self):
        path = self.folder / self.dice.choice(["table.csv", "work.centroid"])
        if path.exists():
            self.window.context.documents.open(path)

    def act(self):
        dice, engine, pane = self.dice, self.engine, self.window.pane
        dice.choice(
            [
                *[self.press] * 8,
                *[self.drag, self.use_table] * 2,
                *[self.use_columns_page] * 4,
                *(self.columns, self.resize, self.tag, self.open),
                *[self.merge, self.use_segments_page] * 2,
                lambda: QTest.mouseClick(self.canvas, LEFT, pos=self.somewhere()),
                lambda: self.window.dataset.gallery.picked.emit(dice.choice(DATA)),
                lambda: dice.random() < 0.2 and self.person.actions["blank"].trigger(),
                lambda: engine.set_setting("k", dice.randint(1, 12)),
                lambda: engine.set_setting("scale", dice.choice(["auto", "none", "robust"])),
                lambda: engine.set_setting("missing", dice.choice(["median", "drop"])),
                lambda: engine.set_setting("method", dice.choice(["kmeans", "kmeans", "spectral"])),
                lambda: engine.set_setting("method", dice.choice(list(METHODS))),
                lambda: (
                    len(engine.project.table) < 1000
                    and engine.try_method(dice.choice(VARIANTS).settings)
                ),
                lambda: pane.setCurrentIndex(dice.randrange(pane.count())),
                lambda: engine.preview(dice.choice([None, 1, 2, 5])),
                lambda: engine.adopt(dice.randint(1, 6)),
                self.person.actions["pin"].trigger,
                lambda: self.window.compare_page.show_part(dice.choice(["pins", "runs"])),
                lambda: engine.seek(dice.randrange(6)),
                self.person.actions["by_silhouette"].trigger,
                self.person.actions["put_back"].trigger,
            ]
        )()

    def pause(self):
        loop = QEventLoop()
        QTimer.singleShot(self.dice.choice([0, 0, 1, 10]), loop.quit)
        loop.exec()
        while question := self.window.context.documents.question:
            self.dice.choice(question.buttons()).click()
            self.window.activateWindow()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def assert_views_agree(person):
    window, project, scene = person.window, person.project, person.scene
    assert len(project.start or ()) <= project.settings.k
    assert person.canvas.picture.scene is scene
    assert len(scene.colors) >= len(scene.centers)
    assert window.findChild(QAbstractSpinBox, "k").value() == project.settings.k
    assert person.actions["undo"].isEnabled() == person.engine.history.can_undo
    assert window.isWindowModified() == person.engine.document.is_unsaved
    ticks, table, page = window.dataset.columns.model(), project.table, window.columns_page
    states = [ticks.data(ticks.index(i), CHECK_STATE) for i in range(ticks.rowCount())]
    ticked = [state == Qt.CheckState.Checked for state in states]
    assert ticked == [
        bool(set(table.feature_indices_of(c)) & set(project.feature_indices)) for c in table.columns
    ]
    assert person.window.toolbar.selection_bar.isHidden() == (scene.selected_rows is None)
    assert page.isVisible() == person.actions["page_columns"].isChecked()
    assert window.banner.isVisible() == (window.banner.notice is not None)
    if page.isVisible():
        assert page.model.project is project
        for row, index in enumerate(page.model.indices):
            texts = [page.model.index(row, section).data() for section in Section]
            assert texts[Section.NAME] == table.columns[index].name
            assert (texts[Section.USE] == "Cluster") == ticked[index]
    if window.clusters.isVisible():
        assert window.clusters.names.model().rowCount() == len(scene.names)
    if window.table.isVisible():
        assert (window.table.table.rows.project, window.table.table.rows.scene) == (project, scene)
    if scene.labels is not None and scene.frame.counts is not None:
        clustered = scene.labels[scene.labels >= 0]
        counts = np.bincount(clustered, minlength=len(scene.frame.counts))
        assert np.array_equal(counts, scene.frame.counts)
    assert "went wrong" not in person.message


def assert_result_is_fresh(person):
    person.window.context.player.run_to_end()
    person.wait()
    person.window.grab()
    scene, project = person.scene, person.project
    assert scene.project is project
    assert scene.at_end or scene.problem
    if scene.at_end and not scene.problem:
        assert scene.space.table is project.table
        assert len(scene.unmerged.means) == project.settings.k or not project.method.has_k
        labels = scene.run.frames[-1].labels(scene.space)
        assert np.array_equal(scene.labels, labels)
        assert np.array_equal(finish(solve(project)).labels, labels)


@pytest.mark.parametrize("seed", range(4))
def test_hurried_use_leaves_the_views_true(person, seed, tmp_path, monkeypatch, caplog):
    names = {".centroid": "work.centroid", ".xlsx": "out.csv"}
    monkeypatch.setattr(FileDialogs, "save", lambda *asked: tmp_path / names[next(iter(asked[-1]))])
    dice = random.Random(seed)
    write_table(tmp_path / "table.csv", dice)
    hurried = Hurried(person, dice, tmp_path)
    for count in range(1, ACTIONS + 1):
        hurried.act()
        hurried.pause()
        assert_views_agree(person)
        if count % 10 == 0:
            while person.engine.is_busy or person.window.context.documents.question:
                person.wait()
                hurried.pause()  # an answer may start more work
            assert_result_is_fresh(person)
            assert caplog.text == ""
            gc.collect(1)
        if count % 1000 == 0:
            gc.collect()
            print(seed, count, Path("/proc/self/statm").read_text().split()[1], "pages in memory")
