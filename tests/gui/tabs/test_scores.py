"""The Choose k, Silhouette and Classes tabs."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn import metrics

from core.analysis import silhouette_bars
from gui.tabs.choose_k.curves import CURVES

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def choosing(person):
    person.show_tab(person.window.choosing)
    person.window.grab()  # which lays the chart out
    return person.window.choose_k


def at_k(view, k):
    return QPoint(round(view.chart.x_of(k)), 40)


def test_the_sweep_grows_point_by_point_and_ends_with_advice(person):
    lengths = []
    person.engine.sweep_changed.connect(lambda sweep: lengths.append(len(sweep.steps)))
    person.show_tab(person.window.choosing)
    assert lengths == [*range(1, 13), *[12] * 12]  # and then the stability of each k
    assert person.window.choose_k.card.advice.text().startswith("k\xa0=\xa03 is clear")
    assert person.window.choose_k.chart.series.flags == {3: "elbow"}


def test_hovering_previews_and_a_click_adopts_without_a_new_sweep(person, choosing):
    sweep = person.engine.sweep
    QTest.mouseMove(choosing.chart, at_k(choosing, 5))
    person.wait()
    assert (person.caption, person.project.settings.k) == ("Preview of k = 5", 3)
    previewed = person.scene.colors[person.scene.labels]
    QApplication.sendEvent(choosing.chart, QEvent(QEvent.Type.Leave))
    assert (person.scene.is_preview, len(person.scene.centers)) == (False, 3)
    QTest.mouseClick(choosing.chart, LEFT, pos=at_k(choosing, 5))
    person.wait()
    assert (person.project.settings.k, person.scene.at_end, person.scene.is_preview) == (
        5,
        True,
        False,
    )
    assert person.scene.frame.objective == pytest.approx(sweep.steps[4].inertia)
    assert np.array_equal(person.scene.colors[person.scene.labels], previewed)
    person.type_in("k", 7)
    assert person.engine.sweep is sweep


def test_the_tour_plays_each_k_in_colors_that_carry_over(person, choosing):
    choosing._touring.setInterval(30)
    seen = {}
    person.engine.scene_changed.connect(lambda s: s.is_preview and seen.update({len(s.centers): s}))
    person.push(choosing.tour)
    person.qtbot.waitUntil(lambda: not choosing.tour.isChecked())
    three, four = (seen[k].colors[seen[k].labels] for k in (3, 4))
    assert len(seen) > 6
    assert (three == four).mean() > 0.8


def test_new_data_sweeps_again_and_noise_gets_no_k(person, choosing):
    person.pick("square")
    assert choosing.card.advice.text().startswith("There may be no groups")
    assert choosing.chart.series.flags == {}


def test_every_curve_draws_and_the_penalty_finds_three(person, choosing):
    for curve in CURVES.values():
        person.choose(choosing.curve, curve.title)
        person.window.grab()
        assert np.isfinite(choosing.chart.series.values[1:]).all()
    person.choose(choosing.curve, CURVES["penalised"].title)
    assert choosing.chart.series.flags == {3: "lowest"}


def test_a_canceled_sweep_says_so_and_can_start_again(person):
    person.type_in("size", 300_000)
    person.canvas.setFocus()
    view = person.window.choose_k
    person.window.pane.setCurrentWidget(person.window.choosing)
    person.keys("Esc")
    assert "stopped" in view.card.advice.text()
    QTest.mouseClick(view.card.offers[0], LEFT)
    assert person.engine.is_sweeping


def test_the_silhouette_follows_the_result_and_matches_the_sweep(person, choosing):
    view = person.window.silhouette
    person.show_tab(view)
    assert view.mean.text() == "–"
    for key in ("Right", "End"):
        person.keys(key)
        expected = metrics.silhouette_score(person.scene.space.points, person.scene.labels)
        assert view.mean.text() == f"{expected:.4f}"
    assert person.scene.bars.mean == pytest.approx(person.engine.sweep.steps[2].silhouette)
    person.type_in("k", 1)
    assert "undefined for one cluster" in view.note.text()


def test_dragging_over_bars_selects_their_rows_on_the_canvas(person):
    view = person.window.silhouette
    person.keys("End")
    person.show_tab(view)
    top, bottom = view.chart.bands(person.scene.bars)[1]
    QTest.mousePress(view.chart, LEFT, pos=QPoint(100, int(top) - 1))
    QTest.mouseMove(view.chart, QPoint(100, int(bottom) + 2))
    QTest.mouseRelease(view.chart, LEFT)
    assert np.array_equal(person.scene.selection, person.scene.labels == 1)
    assert len(np.unique(person.canvas.picture.style.codes)) == 2
    person.push(view.select)
    person.push(view.coloring)
    assert person.canvas.picture.style.codes is person.scene.bars.levels


def test_large_data_is_sampled_says_so_and_offers_the_exact_run(person, monkeypatch):
    monkeypatch.setattr(silhouette_bars, "EXACT_ROWS", 5000)
    view = person.window.silhouette
    person.type_in("size", 9000)
    person.keys("End")
    person.show_tab(view)
    sampled = person.scene.bars.mean
    assert "estimated from about" in view.note.text()
    person.push(view.exact)
    assert (person.scene.bars.sample, view.exact.isVisible()) == (None, False)
    assert person.scene.bars.mean == pytest.approx(sampled, abs=0.01)


def test_iris_against_its_species(person):
    person.pick("iris")
    person.keys("End")
    person.show_tab(person.window.classes)
    assert person.window.classes.index.text() == "0.7302"
    assert person.scene.agreement.counts.tolist() == [[0, 50, 0], [48, 0, 2], [14, 0, 36]]
    assert person.canvas.picture.style.marks.sum() == 16


def test_a_column_picked_as_the_classes_is_no_longer_clustered(person, cases):
    person.open(cases / "two_scales.csv")
    person.choose("scale", "None")
    person.type_in("k", 4)
    person.keys("End")
    person.show_tab(person.window.classes)
    person.choose(person.window.classes.source, "truth")
    assert (person.scene.space.names, person.window.classes.index.text()) == (["x", "y"], "1.0000")
