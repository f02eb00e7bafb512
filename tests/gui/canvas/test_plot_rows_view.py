"""Names on the plot, Find, colors by a column and the outliers, used as a person would."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from gui.canvas.label_layout import place_labels
from gui.canvas.layer import LayerItem
from gui.canvas.row_labels import RowLabels
from gui.common.theme import LIGHT
from gui.export.page import Page
from gui.export.pictures import as_svg

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def towns(person, save):
    """Two groups of 30 named rows, and the outliers Town 60 and Town 61."""
    points = np.random.default_rng(1).normal(50, 1, (62, 2))
    points[30:60] += 8
    points[60, 0], points[61, 1] = -4000, -900
    lines = [f"Town {i},{x:.2f},{y:.2f},{'ab'[i % 3 == 0]}" for i, (x, y) in enumerate(points)]
    person.open(save("\n".join(["town,x,y,<b>kind</b>", *lines])))
    person.type_in("k", 2)
    person.canvas.setFocus()
    return person


def labels_of(person):
    person.canvas.grab()
    layers = (item._layer for item in person.canvas.scene().items() if isinstance(item, LayerItem))
    return next(layer for layer in layers if isinstance(layer, RowLabels)).labels


@pytest.mark.parametrize("n", [0, 1, 30, 200])
def test_labels_overlap_nothing_and_stay_in_the_frame(n):
    random = np.random.default_rng(n)
    anchors, sizes = random.uniform(0, 300, (n, 2)), random.uniform((20, 13), (70, 14), (n, 2))
    frame, blocked = np.array([0.0, 0, 300, 300]), np.array([[100.0, 100, 130, 130]])
    boxes = place_labels(anchors, sizes, 6, frame, anchors, blocked)
    boxes = boxes[np.isfinite(boxes[:, 0])]
    assert len(boxes) >= min(n, 28)
    assert ((boxes >= 0) & (boxes <= 300)).all()
    rects = [QRectF(*box[:2], *(box[2:] - box[:2] - 1e-6)) for box in (*boxes, *blocked)]
    assert not any(a.intersects(b) for a, b in combinations(rects, 2))


def test_a_label_takes_the_side_with_no_point():
    points, frame = np.array([[100.0, 100], [125, 100]]), np.array([0.0, 0, 300, 300])
    boxes = place_labels(points[:1], np.array([[40.0, 12]]), 6, frame, points, np.empty((0, 4)))
    assert boxes.tolist() == [[54, 94, 94, 106]]


def test_names_on_screen_and_in_a_figure_and_finding_a_row(towns):
    bar, points = towns.window.plot_page.bar, towns.scene.space.points
    assert bar.names.currentText() == "All rows"
    assert len(labels_of(towns)) > 30
    assert {label.text == f"Town {label.row}" for label in labels_of(towns)} == {True}
    towns.choose(bar.names, "Typical and outlying")
    nearest = np.linalg.norm(points - towns.scene.centers[:, None], axis=2).argsort()[:, :3]
    assert {label.row for label in labels_of(towns) if label.is_bold} <= set(nearest.ravel())
    assert {*nearest[:, 0], 60, 61} <= {label.row for label in labels_of(towns)}
    towns.choose(bar.names, "Selected rows")
    assert labels_of(towns) == []
    towns.keys("Ctrl+F")
    QTest.keyClicks(bar.finder, "town 4")
    towns.wait()
    popup = bar.finder.matches.popup()
    assert popup.model().index(9, 0).data() == "Select all 11 matches"
    QTest.mouseClick(
        popup.viewport(), LEFT, pos=popup.visualRect(popup.model().index(1, 0)).center()
    )
    towns.wait()
    assert [label.text for label in labels_of(towns)] == ["Town 40"]
    assert b"Town 40" in as_svg(towns.canvas.figures()[0], Page(900, 600, LIGHT))


def test_colors_by_a_column_have_a_legend(towns):
    page = towns.window.plot_page
    towns.choose(page.bar.colors, "<b>kind</b>")
    style, figure = towns.canvas.picture.style, towns.canvas.figures()[0]
    inks = {key.text: key.ink(LIGHT) for key in figure.keys}
    assert [style.palette[code] for code in style.codes[:3]] == [inks[kind] for kind in "baa"]
    assert {key.text: key.amount for key in figure.keys} == {"a": "41", "b": "21", "Outlier": "2"}
    assert (figure.scale.title, page.legend.isVisible()) == ("<b>kind</b>", True)
    towns.actions["by_silhouette"].trigger()
    towns.wait()
    assert (page.bar.colors.currentText(), towns.scene.column_colors) == ("Silhouette", None)
    towns.choose(page.bar.colors, "x")
    assert towns.canvas.figures()[0].scale.labels[0].startswith("≤ ")
    towns.pick("moons")
    assert (page.bar.colors.currentText(), page.legend.isVisible()) == ("Cluster", False)


def test_outliers_are_reviewed_and_left_out_together(towns):
    page = towns.window.plot_page
    panel = page.outliers
    assert page.bar.outliers.text() == "2 outliers"
    towns.push(page.bar.outliers)
    assert panel.model.index(0).data().startswith("Town 60 · x\n-4000 (median 5")
    second = panel.list.visualRect(panel.model.index(1))
    for x in (10, 100):  # its tick, and then its text
        QTest.mouseClick(panel.list.viewport(), LEFT, pos=QPoint(x, second.center().y()))
    towns.wait()
    assert np.flatnonzero(towns.scene.selected_rows).tolist() == [61]
    assert panel.leave.text() == "Leave out 1 row"
    towns.push(panel.all)
    towns.push(panel.leave)
    assert np.flatnonzero(towns.project.table.left_out).tolist() == [60, 61]
    assert (towns.message, panel.isVisible()) == ("2 outliers are left out.", False)
    towns.answer("Put them back")
    assert towns.project.table.left_out is None
