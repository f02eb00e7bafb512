"""The Tree tab and the merges on the canvas, through the mouse and the keyboard."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.engine.scene import FrameState
from gui.export.page import Page
from gui.export.pictures import as_image
from tests.method_cases import POINTS, TRUTH

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
NAMED = "name,x,y\n" + "".join(f"Town {i},{x},{y}\n" for i, (x, y) in enumerate(POINTS))


@pytest.fixture
def tab(person, save):
    person.open(save(NAMED))
    person.engine.try_method({"method": "hierarchical", "k": 3})
    person.engine.choose_captions(0)
    person.wait()
    person.show_tab(person.window.choosing)
    return person.window.choosing.currentWidget()


def spot(chart, height, place):
    return QPoint(round(float(chart.drawing.x_of(height))), round(float(chart.drawing.y_of(place))))


def stem_of(person, chart, cluster):
    """A spot on a cluster's branch, halfway to the cut."""
    dendrogram = chart.dendrogram
    return spot(
        chart, dendrogram.cut / 2, dendrogram.layout.middles[person.scene.frame.branches[cluster]]
    )


def test_dragging_the_cut_changes_k_in_one_undo_step_on_the_same_tree(person, tab):
    chart, tree = tab.chart, person.scene.model.tree
    QTest.mousePress(chart, LEFT, PLAIN, spot(chart, chart.dendrogram.cut, 30))
    for height, k in ((-1, 60), (tree.heights[-2:].mean(), 2), (1.04 * tree.heights[-1], 1)):
        QTest.mouseMove(chart, spot(chart, height, 30))
        person.wait()
        assert (len(person.scene.sizes), person.scene.at_end) == (k, True)
        assert person.scene.model.tree is tree
        person.window.grab()
    QTest.mouseRelease(chart, LEFT)
    person.engine.undo()
    assert person.project.settings.k == 3


def test_pointing_lights_a_branch_and_a_click_selects_it(person, tab):
    chart = tab.chart
    QTest.mouseClick(chart, LEFT, PLAIN, stem_of(person, chart, 2))
    QTest.mouseMove(chart, stem_of(person, chart, 1))
    person.wait()
    assert np.array_equal(person.canvas.picture.style.marks, TRUTH == 1)
    assert np.array_equal(person.scene.selection, TRUTH == 2)
    assert tab.readout.text().startswith("20 rows, merged at height")
    QTest.mouseClick(chart, LEFT, Qt.KeyboardModifier.ShiftModifier, stem_of(person, chart, 1))
    QApplication.sendEvent(chart, QEvent(QEvent.Type.Leave))
    person.wait()
    assert person.scene.highlight is None
    assert np.array_equal(person.canvas.picture.style.marks, TRUTH > 0)


def test_the_keyboard_points_selects_and_cuts(person, tab):
    tab.chart.setFocus()
    person.keys("Down", "Return")
    assert np.array_equal(person.scene.selection, tab.chart.dendrogram.layout.tree.members(1))
    person.keys("PgDown")
    assert len(person.scene.sizes) == 4
    person.push(tab.offer)
    assert len(person.scene.sizes) == 3


def test_zooming_names_the_rows_in_the_order_of_the_tree(person, tab):
    chart, at = tab.chart, QPointF(100, 200)
    turn = QPoint(), QPoint(0, 600), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(chart, QWheelEvent(at, at, *turn, False))
    order, names = chart.dendrogram.layout.order, chart.drawing.names
    assert 12 <= len(names) < 20
    assert names == {place: f"Town {order[place]}" for place in names}


def test_both_figures_export_and_the_heat_map_is_in_the_order_of_the_tree(person, tab):
    person.push(tab.heat_map)
    layout, figures = tab.chart.dendrogram.layout, tab.chart.figures()
    scores = (POINTS - POINTS.mean(axis=0)) / POINTS.std(axis=0)
    assert layout.scores == pytest.approx(scores[layout.order])
    assert [figure.name for figure in figures] == ["Dendrogram with heat map", "Dendrogram"]
    first, second = (as_image(replace(figure, scale=None), Page(500, 400)) for figure in figures)
    assert first != second


def test_a_cluster_keeps_its_color_and_name_while_others_merge(person, tab):
    person.engine.name_cluster(1, "Mine")
    last = person.scene.colors.tolist()
    person.canvas.setFocus()
    person.keys("Home")
    first = person.scene.colors.tolist()
    assert (len(first), first[:3]) == (60, last)
    person.show_tab(person.window.clusters)
    assert person.window.clusters.names.model().rowCount() == 60
    person.engine.seek(52)
    person.wait()
    assert person.scene.colors.tolist() == first[:8]
    assert len(set(first[:8])) == 8
    assert person.scene.names[1] == "Mine"
    assert person.canvas.figures()[0].keys[-1].text == "Newest merge"


def test_the_tree_stays_while_a_new_cut_is_labeled(person, tab):
    shown = tab.chart.dendrogram
    person.engine.scene = partial = replace(person.scene, state=FrameState())
    person.engine.scene_changed.emit(partial)
    assert tab.chart.dendrogram is shown
    person.window.grab()
