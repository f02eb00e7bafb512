"""A view includes the centers that were just placed, and the mouse does not move it."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF

from core.base.jobs import finish
from core.data.projections.projection import View, ViewKind
from core.io.project.project_file import write_project


def in_view(person):
    canvas = person.canvas
    pixels = canvas.view_transform.pixels(canvas.picture.center_spots())
    view_transform = canvas.snapshot()._transform_for(QRectF(0, 0, 600, 400))
    exported = view_transform.pixels(canvas.picture.center_spots())
    return all(canvas.view_transform.frame.contains(QPointF(*p)) for p in pixels) and all(
        view_transform.frame.contains(QPointF(*p)) for p in exported
    )


@pytest.fixture
def seven(person, case, tmp_path):
    points = case("seven_points")[0][:, :2]
    np.savetxt(tmp_path / "seven.csv", points, "%g", ",", header="x,y", comments="")
    person.open(tmp_path / "seven.csv")
    person.choose("scale", "None")
    person.type_in("k", 2)
    person.choose("init", "Placed by hand")
    person.type_cells(person.window.algorithm.starts, 0, 1, 11, 7, 3, 9)
    person.engine.seek(0)
    person.wait()
    return person


def test_typed_centers_are_on_the_canvas_and_in_compare(seven):
    assert seven.scene.centers.tolist() == [[11, 7], [3, 9]]
    assert in_view(seven)
    seven.canvas.setFocus()
    seven.keys("End", "Ctrl+P", "Ctrl+Shift+R")
    framing = seven.runs_in_step.plots[0].framing
    pixels = framing.pixels(np.array([[11.0, 7], [3, 9]]), QSizeF(200, 200))
    assert ((pixels > 8) & (pixels < 192)).all()


@pytest.mark.parametrize("is_zoomed", [False, True])
@pytest.mark.parametrize("kind", [ViewKind.COLUMNS, ViewKind.PCA, ViewKind.COLUMNS_3D])
def test_replayed_centers_are_in_view_and_again_after_redo(person, kind, is_zoomed):
    person.engine.pick("iris")
    person.wait()
    person.engine.look(View(kind))
    person.wait()
    start = person.scene.space.points[[0, 60, 120]] + [[30], [0], [-20]]
    for action in (lambda: person.engine.replay(start, np.arange(3)), person.engine.redo):
        person.canvas.camera.fit()
        if is_zoomed:
            person.canvas.camera.zoom(3)
        action()
        person.wait()
        assert person.scene.centers == pytest.approx(start)
        assert in_view(person)
        person.engine.undo()
        person.wait()


@pytest.mark.parametrize("zoom", [None, 2])
def test_the_mouse_leaves_the_view_alone_until_it_drags_a_center_out(person, zoom):
    if zoom:
        person.canvas.camera.zoom(zoom)
    person.window.grab()  # the axes take the room for their labels
    person.wait()
    view, frame = person.canvas.box.viewRange(), person.canvas.view_transform.frame
    corner = frame.bottomLeft().toPoint() + QPoint(4, -4)
    person.click(corner)
    person.drag(corner, frame.center().toPoint())
    assert (len(person.project.placed), person.canvas.box.viewRange()) == (1, view)
    person.drag(frame.center().toPoint(), corner, corner - QPoint(30, 0))
    assert person.canvas.view_transform.frame.contains(person.center_pixel(0))


def test_an_opened_project_shows_its_centers_in_a_zoomed_view(seven, tmp_path):
    finish(write_project(tmp_path / "p.centroid", seven.project, seven.scene.result.to_save()))
    seven.canvas.camera.zoom(5)
    seven.open(tmp_path / "p.centroid")
    seven.engine.seek(0)
    seven.wait()
    assert seven.scene.centers.tolist() == [[11, 7], [3, 9]]
    assert in_view(seven)
