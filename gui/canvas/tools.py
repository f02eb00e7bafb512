"""What the left button does on the canvas. Spots are on the plane, and sizes in pixels."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from core.base.arrays import Floats, Mask
from core.base.messages import Message
from core.data import changes
from core.data.projections.plane import Plane
from core.engine.engine import Engine
from gui.canvas.layer import Picture


class Tool(QObject):
    """A press is followed by a `click`, or by drags and a `release`."""

    redraw = Signal()
    refused = Signal(object)  # Message
    has_brush = False
    turning_button = Qt.MouseButton.LeftButton  # whose drag turns the 3-D view

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self.engine, self.picture = engine, picture

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        """Whether this tool takes the drag. If not, the drag pans or turns the view."""
        return False

    def drag(self, plane: Plane, spot: Floats) -> None:
        """The pointer has moved with the button down."""

    def release(self, plane: Plane) -> None:
        """The button has come up after a drag."""

    def click(self, plane: Plane, spot: Floats) -> None:
        self.release(plane)

    def abandon(self) -> None:
        """Forget a gesture that cannot be finished."""


class CenterTool(Tool):
    _center: int | None = None
    _grip = np.zeros(2)
    _gesture: object = None

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        self._center, self._gesture = center, object()
        if center is not None:
            self._grip = self.picture.center_spots()[center, :2] - spot
        return center is not None

    def drag(self, plane: Plane, spot: Floats) -> None:
        if self._center is not None:
            self.picture.selected = self._center
            self.picture.held = self._center, spot + self._grip
            self.engine.move_center(self._center, plane.lift(spot + self._grip), self._gesture)

    def release(self, plane: Plane) -> None:
        self.abandon()

    def click(self, plane: Plane, spot: Floats) -> None:
        if self._center is not None and self._center < self.picture.scene.chosen:
            self.picture.selected = self._center
        elif names := plane.projection.unclustered:
            self.refused.emit(Message("axis_not_clustered", column=names[0]))
        else:
            self.engine.place_center(plane.lift(spot))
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
    """A lasso, or a click on one point. With Ctrl it adds to the selection."""

    turning_button = Qt.MouseButton.RightButton

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(engine, picture, parent)
        self.loop: list[Floats] = []
        self._reach = 0.0

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        self.loop, self._reach = [spot], radius
        return True

    def drag(self, plane: Plane, spot: Floats) -> None:
        self.loop.append(spot)

    def release(self, plane: Plane) -> None:
        if self.loop:
            self._select(partial(plane.within, np.array(self.loop)))

    def click(self, plane: Plane, spot: Floats) -> None:
        self._select(partial(plane.touched, spot, self._reach))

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
        if names := plane.projection.unclustered:
            self.refused.emit(Message("axis_not_clustered", column=names[0]))
        else:
            self.engine.probe(plane.lift(spot))


class Brush(Tool):
    """A stroke is shown as it is made, and becomes one edit when it ends."""

    has_brush = True

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(engine, picture, parent)
        self.marks: list[Floats] = []  # (m, 2) spots of the stroke so far
        self.radius = 0.0
        self._project = picture.scene.project

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        self.abandon()
        if not plane.projection.can_be_painted:  # the view that the tool asked for is still to come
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
    _PER_PUFF = 5

    def __init__(self, engine: Engine, picture: Picture, parent: QObject) -> None:
        super().__init__(engine, picture, parent)
        self._random = np.random.default_rng()
        self._points: list[Floats] = []
        self._spot = self._last = np.zeros(2)
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._puff)

    def drag(self, plane: Plane, spot: Floats) -> None:
        """It sprays at a steady rate, and more when it moves fast, so a stroke has no gaps."""
        self._spot = spot
        if not self._timer.isActive():
            self._timer.start()
            self._puff()
        puffs = min(50, int(2 * np.linalg.norm(spot - self._last) / self.radius))
        for between in np.linspace(self._last, spot, puffs + 1)[1:]:
            self._spot = between
            self._puff()

    def _puff(self) -> None:
        offsets = changes.spray(self._random, self.radius, self._PER_PUFF)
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
