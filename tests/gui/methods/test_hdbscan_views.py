"""The condensed tree and the spanning tree, through the mouse and the keyboard."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.methods.hdbscan.links import links_of
from gui.methods.hdbscan.tree_view import TreeView
from tests.method_cases import GROUPS, TRUTH

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def shown(launch, save):
    person = launch()
    person.open(save(GROUPS))
    person.choose("method", "HDBSCAN")
    person.show_tab(person.window.choosing)
    view = person.window.findChild(TreeView)
    view.grab()
    return person, view


def pixel_of_cluster(drawing, cluster):
    outline = drawing.model.outline
    index = outline.branches.tolist().index(drawing.model.chosen[cluster])
    x, y = drawing.x_of(outline.middles[index]), drawing.y_of(outline.distances[index, 8])
    return QPoint(int(x), int(y))


def test_a_branch_is_described_and_selects_its_rows(shown):
    person, view = shown
    assert "the 3 longest-lasting" in view.summary.text()
    QTest.mouseClick(view.chart, LEFT, PLAIN, pixel_of_cluster(view.chart.drawing, 1))
    person.wait()
    assert view.reading.text().startswith("20 rows")
    assert np.array_equal(person.scene.selection, TRUTH == 1)
    assert person.scene.at_end


def test_dragging_moves_the_level_and_groups_keep_their_colors(shown):
    person, view = shown
    final, model = person.scene.colors[person.scene.labels], person.scene.model
    QTest.mousePress(view.chart, LEFT, PLAIN, QPoint(100, 5))
    level = model.tree.births[model.chosen].min()
    spot = QPoint(100, round(float(view.chart.drawing.y_of(level))))
    QTest.mouseMove(view.chart, spot)
    QTest.mouseRelease(view.chart, LEFT, PLAIN, spot)
    person.wait()
    assert view.chart.drawing.level == person.scene.frame.distance == pytest.approx(level, rel=0.05)
    assert np.array_equal(person.scene.colors[person.scene.labels], final)
    assert "Density level" in [key.text for key in view.chart.figures()[0].keys]
    assert "Link just cut" in [key.text for key in person.canvas.figures()[0].keys]


def test_the_keyboard_raises_the_level_and_selects(shown):
    person, view = shown
    view.chart.setFocus()
    person.keys("Home", "Up")
    held = len(links_of(person.scene)[0])
    assert held == 59
    while person.scene.state.index < len(person.scene.model.frames) - 2:
        person.keys("Up")
        left, cut = map(len, links_of(person.scene))
        assert left + cut == held > left
        held = left
    person.keys("PgUp", "Return")
    assert person.scene.selection.all()


def test_a_new_size_keeps_the_spanning_tree(shown):
    person, view = shown
    spanning = person.scene.model.spanning
    person.type_in("min_cluster_size", 15)
    assert person.scene.model.spanning is spanning
    assert "with 15 rows or more" in view.summary.text()
