"""What is drawn, and moving around in it."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QToolButton,
)

from core.analysis.colors import PALETTE_SIZE
from core.data.projections.projection import View, ViewKind, project
from core.data.space import Space
from core.data.table import Table
from gui.canvas.raster import Rasterizer
from gui.canvas.regions import voronoi
from gui.common.theme import DARK, LIGHT


def rgb(color):
    return np.array(QColor(color).getRgb()[:3])


def color_at(person, pixel):
    return rgb(person.canvas.viewport().grab().toImage().pixelColor(pixel))


def hue_at(person, pixel):
    return person.canvas.viewport().grab().toImage().pixelColor(pixel).hue()


@pytest.mark.parametrize("size", [300, 200_000])
def test_points_are_drawn_in_the_colors_of_their_clusters(person, size):
    person.type_in("size", size)
    person.keys("End")
    for name in ("regions", "lines", "trails"):
        person.actions[name].trigger()
    scene = person.scene
    for cluster, center in enumerate(scene.centers):
        gaps = np.linalg.norm(scene.space.points - center, axis=1)
        point = scene.space.points[np.abs(gaps - 0.7).argmin()]
        expected = QColor(LIGHT.clusters[scene.colors[cluster]]).hue()
        assert hue_at(person, person.pixel(*point)) == pytest.approx(expected, abs=6)


def test_regions_are_drawn_only_where_they_are_true(person):
    person.keys("End")
    corner = person.canvas.view_transform.frame.topLeft().toPoint() + QPoint(6, 6)
    assert color_at(person, corner).tolist() != [255, 255, 255]
    person.pick("iris")
    person.keys("1", "End")
    corner = person.canvas.view_transform.frame.topLeft().toPoint() + QPoint(6, 6)
    assert color_at(person, corner).tolist() == [255, 255, 255]


def test_centers_glide(person):
    person.click(person.pixel(-4, -1))
    person.keys("Right")
    start = person.canvas.picture.centers[0]
    with person.qtbot.waitSignal(person.engine.scene_changed):
        person.keys("Right", wait=False)
    person.canvas.glide.setCurrentTime(person.canvas.glide.duration() // 2)
    halfway = (start + person.scene.centers[0]) / 2
    assert person.canvas.picture.centers[0] == pytest.approx(halfway, abs=0.02)


def test_pan_zoom_and_fit(person):
    home = person.pixel(1, 1)
    person.drag(QPoint(100, 50), QPoint(140, 80))
    assert (person.pixel(1, 1) - home, person.project.placed) == (QPoint(40, 30), None)
    at, width = QPointF(person.pixel(1, 1)), person.canvas.box.viewRect().width()
    none = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 240), *none, False)
    QApplication.sendEvent(person.canvas.viewport(), wheel)
    assert person.canvas.box.viewRect().width() == pytest.approx(width / 1.44)
    assert (person.pixel(1, 1) - at.toPoint()).manhattanLength() <= 2
    person.keys("F")
    assert (person.pixel(1, 1) - home).manhattanLength() <= 2


def test_hovering_shows_the_rows_values(person):
    person.pick("iris")
    QTest.mouseMove(person.canvas.viewport(), person.pixel(*person.project.table.numbers[15]))
    person.qtbot.waitUntil(person.canvas.readout.isVisible)
    assert all(text in person.canvas.readout.text() for text in ("Row 16", "4.4", "setosa"))


def test_the_3d_view_turns_under_the_mouse_and_takes_clicks(person):
    person.pick("blobs3d")
    assert person.actions["3d"].isChecked()
    row = person.project.table.numbers[0]
    before = person.pixel(*row)
    person.drag(QPoint(60, 60), QPoint(160, 90))
    assert person.pixel(*row) != before
    person.click(person.pixel(*row))
    assert person.center_pixel(0) == person.pixel(*row)


def test_any_two_columns_keep_the_playhead(person):
    person.pick("wine")
    person.keys("Right", "Right", "1")
    person.choose(person.window.toolbar.pickers[1], "proline")
    assert [axis.title for axis in person.scene.projection.axes] == ["alcohol", "proline"]
    assert person.scene.state.index == 2


def test_ticks_differ_far_from_zero(person, cases):
    person.open(cases / "offset_epoch_ms.csv")
    person.choose("scale", "None")
    person.keys("1")
    axis, (low, high) = person.canvas.axes[0], person.canvas.box.viewRange()[0]
    labels = axis.tickStrings(axis.tickValues(low, high, 700)[0][1])
    assert len(set(labels)) == len(labels) > 1
    assert all(abs(int(text.replace(",", "")) - 1_760_000_000_045) < 60 for text in labels)


def test_dark_can_be_chosen(person):
    person.actions["dark"].trigger()
    assert color_at(person, QPoint(2, 2)).tolist() == rgb(DARK.canvas).tolist()


def test_the_window_fits_a_small_screen_and_names_its_controls(person):
    assert (person.window.width(), person.window.height()) == (1366, 745)
    assert person.canvas.width() >= 640
    assert person.canvas.height() >= 460
    for kind in (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox):
        for control in person.window.findChildren(kind):
            if control.isVisible() and not control.inherits("QScrollBar"):
                assert control.accessibleName() or control.text()


@pytest.mark.parametrize("k", [1, 2, 7, 80])
def test_voronoi_regions_tile_the_box_and_belong_to_their_sites(k):
    sites = np.random.default_rng(k).random((k, 2))
    sites[-1] = sites[0]
    area = 0
    for site, region in enumerate(voronoi(sites, np.zeros(2), np.ones(2))):
        for index, corner in enumerate(region):
            gaps = np.linalg.norm(sites - corner, axis=1)
            assert gaps[site] == pytest.approx(gaps.min())
            area += np.linalg.det([region[index - 1], corner]) / 2
    assert area == pytest.approx(1)


def flat(points):
    table = Table.of_matrix("t", points, "xyz"[: points.shape[1]])
    kind = ViewKind.COLUMNS if points.shape[1] == 2 else ViewKind.COLUMNS_3D
    return project(Space.as_it_is(table, table.default_features, table.numbers), View(kind))


@pytest.mark.parametrize("axes", [2, 3])
@pytest.mark.parametrize("zoom", [1, 2.5])
def test_the_raster_misses_no_point_at_the_edges_of_tiles_or_bands(axes, zoom):
    random = np.random.default_rng(axes)
    points = random.normal(size=(2_000_000, axes))
    affine = np.array([[90 * zoom, 20, 30, 300], [-25, 80 * zoom, -35, 200], [0, 0, 0, 1.0]])
    inks, deep = np.full((1, 2, 4), 1, np.float32), np.zeros(3, np.float32)
    image = Rasterizer().draw(flat(points), affine, (900, 700), 1, None, None, inks, deep)
    x, y = affine[:2, :axes] @ points.T + affine[:2, 3:]
    counts = np.histogram2d(y, x, (700, 900), ((0, 700), (0, 900)))[0]
    assert np.array_equal(image > 0, counts > 0)


def test_the_raster_shades_by_density_and_shows_a_lone_point():
    points = np.repeat([[10.5, 10.5], [30.5, 10.5], [50.5, 10.5], [99, 99]], [100_000, 50, 1, 9], 0)
    affine = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1.0]])
    inks, deep = np.full((1, 2, 4), 1, np.float32), np.zeros(3, np.float32)
    opacity = Rasterizer().draw(flat(points), affine, (60, 20), 1, None, None, inks, deep) >> 24
    assert opacity[10, 10] > opacity[10, 30] > opacity[10, 50] > 60
    assert np.count_nonzero(opacity) == 3 * np.count_nonzero(opacity[:, :20])


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_cluster_colors_stay_apart_for_color_blind_people(theme):
    """Machado, Oliveira and Fernandes's matrices (2009), with distances in Oklab."""
    visions = [
        np.eye(3),
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ]
    to_cones = np.array([[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]])
    to_lab = np.array([[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]])
    linear = ((np.array([rgb(color) for color in theme.clusters]) / 255 + 0.055) / 1.055) ** 2.4
    assert len(linear) == PALETTE_SIZE
    for vision in visions:
        lab = np.cbrt(np.clip(linear @ np.transpose(vision), 0, 1) @ to_cones.T) @ to_lab.T
        gaps = np.linalg.norm(lab[:, None] - lab, axis=2)
        assert gaps[np.triu_indices(PALETTE_SIZE, 1)].min() > 0.09


def test_the_hint_of_the_3d_view_is_not_clipped_beside_long_names(person, tmp_path):
    header = ",".join(f"a_long_name_of_column_{letter}" for letter in "xyz")
    points = np.random.default_rng(0).random((30, 3))
    np.savetxt(tmp_path / "long.csv", points, delimiter=",", header=header, comments="")
    person.open(tmp_path / "long.csv")
    person.push("3d")
    person.push("select")
    hint = person.window.toolbar.hint
    assert hint.text() == "Right-drag turns."
    assert hint.width() >= hint.fontMetrics().horizontalAdvance(hint.text())
    styles = {
        tool.toolButtonStyle()
        for tool in person.window.toolbar.findChildren(QToolButton)
        if tool.defaultAction() is person.actions["select"]
    }
    assert styles == {Qt.ToolButtonStyle.ToolButtonTextBesideIcon}  # the tool keeps its name
