"""A Gaussian mixture in the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.canvas.snapshot import center_covariances
from gui.common.theme import LIGHT
from gui.export.page import Page
from gui.export.pictures import as_image
from gui.methods.mixture.ellipses import outlines


@pytest.fixture
def mixer(person):
    person.pick("ellipses")
    person.choose("method", "Gaussian mixture")
    return person


def bic_view(person):
    person.show_tab(person.window.choosing)
    person.wait()
    person.window.grab()
    return person.window.choosing.currentWidget()


def test_means_are_placed_and_the_steps_alternate(mixer):
    mixer.choose("covariance", "Full")
    for place in ((-2, -2), (-1, 2), (5, 0)):
        mixer.click(mixer.pixel(*place))
    assert mixer.caption == "3 centers placed. Take a step, or press Play"
    assert not mixer.actions["improve"].isEnabled()
    steps, values = [], []
    for _ in range(4):
        steps.append(mixer.actions["step"].text())
        mixer.keys("Right")
        values.append(mixer.scene.frame.objective)
    assert steps == ["E step", "M step"] * 2
    assert values[0] < values[1] == values[2] < values[3]
    assert len(set(mixer.canvas.picture.style.palette) - set(LIGHT.clusters)) > 5


def test_ellipses_glide(mixer):
    mixer.canvas.setFocus()
    mixer.keys("Home", "Right")
    before = center_covariances(mixer.scene)
    mixer.keys("Right")
    after, glide = center_covariances(mixer.scene), mixer.canvas.glide
    assert not np.allclose(before, after)
    glide.valueChanged.emit(0.5)
    assert mixer.canvas.picture.covariances == pytest.approx((before + after) / 2)


@pytest.mark.parametrize("key", ["iris", "blobs3d"])
def test_an_ellipse_has_the_spread_of_its_points_on_screen(person, key):
    person.pick(key)
    person.engine.try_method({"method": "mixture", "k": 1, "covariance": "full"})
    person.wait()
    plane = person.canvas.picture.plane
    outline = outlines(plane, center_covariances(person.scene))[0]
    spots = plane.flatten(plane.projection.coordinates)[:, :2]
    assert outline.max(axis=0) == pytest.approx(spots.std(axis=0), rel=0.01)


def test_a_point_of_the_curves_is_taken_and_bic_takes_over_again(mixer):
    view = bic_view(mixer)
    assert view.advice.text() == "BIC is lowest at k = 3 (Full)."
    bic = view.chart.scores.bics[3, 4]
    at = view.chart.place_of((5, "spherical")).toPoint()
    QTest.mouseClick(view.chart, Qt.MouseButton.LeftButton, pos=at)
    mixer.wait()
    assert view.chart.current == (5, "spherical")
    assert mixer.scene.model.bic == pytest.approx(bic, abs=0.5)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(view.chart, key)
    mixer.wait()
    assert view.chart.current == (5, "diag")
    mixer.push(view.offer)
    assert view.chart.current == (3, "full")
    assert not mixer.window.algorithm.fields["k"].isVisible()
    mixer.canvas.glide.setCurrentTime(mixer.canvas.glide.duration())
    mixer.drag(mixer.center_pixel(0), mixer.pixel(3, 3), mixer.pixel(3, 4))
    assert (mixer.project.settings.k, len(mixer.project.placed)) == (3, 3)


def test_uncertainty_is_shown_with_its_scale_until_the_method_changes(mixer):
    mixer.canvas.setFocus()
    mixer.keys("End")
    switch = bic_view(mixer).colors.uncertainty
    QTest.mouseClick(switch, Qt.MouseButton.LeftButton, pos=QPoint(8, switch.height() // 2))
    mixer.wait()
    blends = mixer.scene.clustering.blends
    assert mixer.canvas.picture.style.codes is blends.uncertainties
    assert np.corrcoef(blends.uncertainties, blends.probabilities)[0, 1] < -0.99
    figure = mixer.canvas.figures()[0]
    assert figure.scale.title == "Uncertainty"
    assert not as_image(figure, Page(400, 300)).isNull()
    mixer.choose("method", "k-means")
    assert mixer.scene.shading_index is None
