"""The t-SNE view, and what the PCA views say about their axes."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest
from sklearn.datasets import load_iris

from core.api import functions
from core.base.jobs import finish
from core.data.projections.tsne import embedding
from core.methods.table import METHODS
from gui.canvas.arrows import arrow_pixels, place_labels
from gui.canvas.outliers import outlier_pixels
from gui.export.animations import AnimationKind, save_animation, why_not
from gui.export.page import Page
from gui.export.pictures import as_svg

PAGE = Page(480, 320)


@pytest.fixture
def table(save):
    """Three groups in five columns, and an outlier in the last row."""
    points = 12.0 * np.eye(3, 5)[np.arange(150) % 3] + np.random.default_rng(0).normal(
        size=(150, 5)
    )
    points[-1, 0] = 1e5
    return save(points)


@pytest.fixture
def maps_made(monkeypatch):
    made, embed = [], embedding.embed
    monkeypatch.setattr(embedding, "embed", lambda *given: made.append(1) or embed(*given))
    return made


def pixel_of(person, point):
    pixel = person.canvas.view_transform.pixels(person.scene.projection.coordinates[point])
    return QPoint(*pixel.round().astype(int).tolist())


def test_the_map_unfolds_once_and_is_the_commands(person, table, maps_made):
    person.open(table)
    labels, seen = person.scene.labels, set()
    person.engine.scene_changed.connect(lambda scene: seen.add(scene.projection))
    person.push("tsne")
    shown = person.scene.projection
    assert len(seen) > 3
    assert person.scene.labels is labels
    assert "not computed from this map" in person.window.view_notes.note.text()
    expected = functions.cluster(table, 3, map=True).map
    assert np.array_equal(np.vstack([shown.coordinates, shown.outlier_coordinates]), expected)

    maps_made.clear()
    person.keys("2")
    assert person.scene.projection.view.kind == "pca"
    person.keys("4", wait=False)
    assert person.scene.projection is shown
    person.type_in("k", 4)
    for method in METHODS:
        person.engine.try_method({"method": method})
        person.wait()
        assert person.scene.projection is shown
        assert (len(person.canvas.picture.centers), person.canvas.picture.covariances) == (0, None)
        svg = as_svg(person.canvas.figures()[0], PAGE).decode()
        assert "ε" not in svg
        assert "standard deviation" not in svg
    assert not maps_made
    person.engine.choose_columns([0, 1, 2])
    person.wait()
    assert (len(maps_made), person.scene.projection.view.kind) == (1, "tsne")


def test_cancel_keeps_the_picture_and_the_map_goes_on_to_the_same_end(person, table, maps_made):
    person.open(table)
    pictures = []

    def cancel_early(scene):
        pictures.append(scene.projection)
        if len(set(pictures)) == len(pictures) == 3:
            person.actions["cancel"].trigger()

    person.engine.scene_changed.connect(cancel_early)
    person.push("tsne")
    assert "stopped" in person.window.view_notes.note.text()
    assert "stopped" in person.canvas.figures()[0].note
    assert why_not(AnimationKind.UNFOLD, person.canvas.snapshot())
    person.push("tsne")
    assert len(maps_made) == 1
    assert "stopped" not in person.window.view_notes.note.text()
    expected = functions.cluster(table, 3, map=True).map[:-1]
    assert np.array_equal(person.scene.projection.coordinates, expected)


def test_rows_can_be_selected_and_filmed_but_nothing_placed(person, table, maps_made, tmp_path):
    person.open(table)
    person.keys("C", "4")
    canvas = person.canvas
    for name in ("centers", "spray", "point", "erase", "probe", "regions"):
        assert not person.actions[name].isEnabled()
        assert "t-SNE" in person.actions[name].toolTip()
    person.click(pixel_of(person, 7))
    assert np.flatnonzero(person.scene.selected_rows).tolist() == [7]
    QTest.mouseMove(canvas.viewport(), pixel_of(person, 20))
    person.qtbot.waitUntil(canvas.readout.isVisible)
    assert "Row 21" in canvas.readout.text()
    (diamond,) = outlier_pixels(canvas.picture, canvas.picture.plane, canvas.view_transform)
    person.click(QPoint(*diamond.astype(int).tolist()))
    assert np.flatnonzero(person.scene.selected_rows).tolist() == [149]

    for kind, least in ((AnimationKind.UNFOLD, 15), (AnimationKind.RUN, 2)):
        path = finish(save_animation(kind, canvas.snapshot(), tmp_path / "map.gif", PAGE, 4))
        with Image.open(path) as film:
            assert film.n_frames >= least
    person.keys("2")
    assert person.actions["centers"].isChecked()


def test_a_pca_names_its_columns_and_draws_them_on_request(person, save):
    rows = "\n".join(",".join(map(str, row)) for row in load_iris().data)
    person.open(save("sepal length,sepal width,<b>petal length,petal width\n" + rows))
    person.engine.set_setting("scale", "none")
    person.wait()
    first = "PC1 = 0.86 × <b>petal length + 0.36 × sepal length + 0.36 × petal width"  # as in R
    assert person.window.view_notes.formulas[0].text() == first + " − 0.08 × sepal width"
    assert person.canvas.figures()[0].note.startswith(
        first + " + …\nPC2 = 0.73 × sepal width + 0.66"
    )
    for key in "23":
        person.keys(key)
        without = as_svg(person.canvas.figures()[0], PAGE).count(b">sepal width<")
        person.push(person.window.toolbar.arrows)
        assert (without, as_svg(person.canvas.figures()[0], PAGE).count(b">sepal width<")) == (0, 1)
        person.push(person.window.toolbar.arrows)
    person.keys("2")
    names, start, tips = arrow_pixels(person.canvas.picture.plane, person.canvas.view_transform)
    right, down = tips[names.index("sepal length")] - start
    assert -down / right == pytest.approx(0.6566 / 0.3614, rel=1e-3)
    person.keys("1")
    assert not (person.window.view_notes.isVisible() or person.actions["arrows"].isEnabled())


def test_labels_of_arrows_that_point_the_same_way_do_not_overlap():
    tips = np.random.default_rng(0).normal([480, 200], 4, (10, 2))
    frame, center = np.array([[0, 0], [600, 400]]), np.array([[530, 200]])
    boxes = place_labels(np.array([300, 200]), tips, np.tile([90, 17], (10, 1)), frame, center)
    assert len(boxes) == 10
    assert all(QRectF(0, 0, 600, 400).contains(box) for box in boxes.values())
    assert not any(box.contains(*at) for box in boxes.values() for at in [*tips, *center])
    assert not any(a.intersects(b) for a, b in combinations(boxes.values(), 2))
