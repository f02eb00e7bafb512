"""DBSCAN in the window: the flood, its circles, and the k-distance plot."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.conftest import ROOT

LEFT = Qt.MouseButton.LeftButton
ROWS = np.loadtxt(ROOT / "tests/cases/methods/dbscan_eps_units.csv", delimiter=",", skiprows=1)


@pytest.fixture
def person(launch, save):
    """Three grids with a step of 10, whose corners are noise."""
    person = launch()
    person.open(save("x,y\n" + "".join(f"{x + 0.5},{y + 0.5}\n" for x, y, _ in ROWS)))
    person.engine.try_method({"method": "dbscan", "scale": "none", "eps": 10.0, "min_samples": 5})
    person.wait()
    person.show_tab(person.window.choosing)
    person.canvas.setFocus()
    person.keys("C")
    return person


def legend(person):
    return {key.text: key.amount for key in person.canvas.figures()[0].keys}


def test_a_click_starts_the_flood_and_rows_are_noise_only_at_its_end(person):
    assert person.actions["centers"].text() == "Flood"
    keys = legend(person)
    assert (keys["Core row"], keys["Border row"], keys["Noise"]) == ("27", "36", "12")
    person.click(person.pixel(*ROWS[62, :2] + 0.5))
    assert (person.project.settings["start_row"], person.scene.state.index) == (63, 0)
    assert "core row" in person.caption
    person.keys("Right")
    assert np.flatnonzero(person.scene.labels == 0).tolist() == [62]
    person.keys("Right")
    assert person.caption == "4 rows within ε joined cluster 1"
    assert legend(person)["Not reached yet"] == "70"
    assert not any("Noise" in text for text in legend(person))
    person.show_tab(person.window.table)
    assert person.window.table.table.model().index(0, 0).data() == "Not reached yet"
    person.choose("method", "k-means")
    assert person.actions["centers"].text() == "Centers"


def test_dragging_the_circle_changes_eps_live_in_one_undo_step(person):
    x, y = person.scene.space.points[person.scene.model.flood.start]
    person.drag(*(person.pixel(x + reach, y) for reach in (10, 16, 20, 25)))
    assert person.project.settings["eps"] == pytest.approx(25, abs=1.5)
    assert person.scene.at_end and person.scene.sizes.tolist() == [25, 25, 25]
    person.engine.undo()
    assert person.project.settings["eps"] == 10


def test_the_line_of_the_k_distance_plot_sets_eps_by_mouse_and_keys(person):
    view = person.window.choosing.currentWidget()
    chart = view.chart
    chart.grab()
    start, end = (QPoint(100, round(chart.y_of(eps))) for eps in (10, 7))
    QTest.mousePress(chart, LEFT, pos=start)
    QTest.mouseMove(chart, end)
    person.wait()
    assert person.project.settings["eps"] == pytest.approx(7, abs=0.2)
    assert "0 clusters" in view.outcome.text()
    QTest.mouseRelease(chart, LEFT, pos=end)
    chart.setFocus()
    person.keys("PgUp")
    assert person.scene.sizes.tolist() == [21, 21, 21]
    person.push(view.automatic)
    assert (person.project.settings["eps"], person.scene.sizes.tolist()) == (0, [25, 25, 25])


def test_a_tiny_eps_can_be_typed(person):
    person.type_in("eps", "2e-20")
    assert person.project.settings["eps"] == 2e-20
