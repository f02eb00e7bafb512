"""The canvas's mouse tools. A `spot` is a position in the coordinates of the plane."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from core.base.arrays import Floats, Mask
from core.data import changes
from core.data.projections.plane import Plane
from core.engine.engine import Engine
from gui.canvas.layer import Picture


class Tool(QObject):
    """The base class of tools. `press` is followed by `click`, or by `drag`s and `release`."""

    redraw = Signal()
    refused = Signal(object)  # Message
    has_brush = False
    turning_button = Qt.MouseButton.LeftButton  # dragging with it rotates the 3-D view

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self.engine, self.picture = engine, picture

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        """Return whether this tool handles the drag. If not, the drag pans or rotates the view."""
        return False

    def can_grab(self, plane: Plane, spot: Floats, radius: float) -> bool:
        """Return whether something other than a center can be dragged from near this spot."""
        return False

    def drag(self, plane: Plane, spot: Floats) -> None:
        """Handle a mouse move with the button down."""

    def release(self, plane: Plane) -> None:
        """Handle the release of the button after a drag."""

    def click(self, plane: Plane, spot: Floats) -> None:
        self.release(plane)

    def abandon(self) -> None:
        """Discard the gesture in progress."""


class CenterTool(Tool):
    title, tip = "Centers", "Click to place a center"  # of its button
    _center: int | None = None
    _grab_offset = np.zeros(2)
    _gesture: object = None

    def position_at(self, plane: Plane, spot: Floats) -> Floats:
        """Return where in the space a center goes that is put at this spot."""
        return plane.lift(spot)

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        self._center, self._gesture = center, object()
        if center is not None:
            self._grab_offset = self.picture.center_spots()[center, :2] - spot
        return center is not None

    def drag(self, plane: Plane, spot: Floats) -> None:
        if self._center is not None:
            self.picture.selected = self._center
            self.picture.held = self._center, spot + self._grab_offset
            self.engine.move_center(
                self._center, self.position_at(plane, spot + self._grab_offset), self._gesture
            )

    def release(self, plane: Plane) -> None:
        self.abandon()

    def click(self, plane: Plane, spot: Floats) -> None:
        if self._center is not None and self._center < self.picture.scene.chosen:
            self.picture.selected = self._center
        elif reason := plane.projection.why_no_positions:
            self.refused.emit(reason)
        else:
            self.engine.place_center(self.position_at(plane, spot))
            placed = self.engine.project.placed
            self.picture.selected = len(placed) - 1 if placed else None

    def abandon(self) -> None:
        self.picture.held = self._center = None


class PointTool(Tool):
    def click(self, plane: Plane, spot: Floats) -> None:
        if plane.projection.can_be_painted:
            added = changes.adding(plane.projection.space, plane.lift(spot)[None])
            self.engine.change_table(added, self.picture.scene.project)


class SelectTool(Tool):
    """Selects points with a lasso or a click. With Ctrl it adds to the selection."""

    turning_button = Qt.MouseButton.RightButton

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(engine, picture, parent)
        self.loop: list[Floats] = []
        self._pick_radius = 0.0

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        self.loop, self._pick_radius = [spot], radius
        return True

    def drag(self, plane: Plane, spot: Floats) -> None:
        self.loop.append(spot)

    def release(self, plane: Plane) -> None:
        if self.loop:
            self._select(partial(plane.within, np.array(self.loop)))

    def click(self, plane: Plane, spot: Floats) -> None:
        self._select(partial(plane.touched, spot, self._pick_radius))

    def abandon(self) -> None:
        self.loop = []

    def select_row(self, row: int) -> None:
        scene = self.picture.scene
        rows = np.arange(len(scene.project.table)) == row
        before = scene.selected_rows if _is_adding() else None
        self.engine.select_rows(rows if before is None else rows | before)
        self.abandon()

    def _select(self, find: Callable[[], Mask]) -> None:
        self.engine.select_found(find, adding=_is_adding())
        self.abandon()


def _is_adding() -> bool:
    return bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier)


class ProbeTool(Tool):
    def click(self, plane: Plane, spot: Floats) -> None:
        if reason := plane.projection.why_no_positions:
            self.refused.emit(reason)
        else:
            self.engine.probe(plane.lift(spot))


class Brush(Tool):
    """The base class of brushes. A stroke is previewed, and becomes one edit when it ends."""

    has_brush = True

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(engine, picture, parent)
        self.marks: list[Floats] = []  # (m, 2) spots of the stroke so far
        self.radius = 0.0
        self._project = picture.scene.project

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        self.abandon()
        if not plane.projection.can_be_painted:  # the switch to a paintable view is pending
            return False
        self.radius, self._plane, self._project = radius, plane, self.picture.scene.project
        self.drag(plane, spot)
        return True

    def release(self, plane: Plane) -> None:
        if self.marks:
            self.engine.change_table(self.change(self._plane), self._project)
        self.abandon()

    def abandon(self) -> None:
        self.marks = []

    def change(self, plane: Plane) -> changes.Change:
        raise NotImplementedError


class SprayTool(Brush):
    _POINTS_PER_BURST = 5

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(engine, picture, parent)
        self._random = np.random.default_rng()
        self._points: list[Floats] = []
        self._spot = self._last = np.zeros(2)
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._spray)

    def drag(self, plane: Plane, spot: Floats) -> None:
        """Spray at a steady rate, and along the path of a fast move so that it has no gaps."""
        self._spot = spot
        if not self._timer.isActive():
            self._timer.start()
            self._spray()
        bursts = min(50, int(2 * np.linalg.norm(spot - self._last) / self.radius))
        for between in np.linspace(self._last, spot, bursts + 1)[1:]:
            self._spot = between
            self._spray()

    def _spray(self) -> None:
        offsets = changes.spray(self._random, self.radius, self._POINTS_PER_BURST)
        self._points.append(self._plane.lift(self._spot, offsets))
        self.marks.append(self._spot + offsets)
        self._last = self._spot
        self.redraw.emit()

    def change(self, plane: Plane) -> changes.Change:
        return changes.adding(plane.projection.space, np.concatenate(self._points))

    def abandon(self) -> None:
        super().abandon()
        self._points = []
        self._timer.stop()


class EraseTool(Brush):
    def drag(self, plane: Plane, spot: Floats) -> None:
        self.marks.append(spot[None])

    def change(self, plane: Plane) -> changes.Change:
        return changes.erasing(plane.projection, np.concatenate(self.marks), self.radius)
