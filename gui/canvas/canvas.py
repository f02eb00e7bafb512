"""The plot under the mouse and keyboard: tools, panning, zooming, turning and hovering."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Slot
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from core.base.arrays import Floats
from gui.canvas.centers import center_radius
from gui.canvas.first_tool import FirstTool
from gui.canvas.line_keys import LineKeys
from gui.canvas.outliers import outlier_pixels
from gui.canvas.plot import Plot
from gui.canvas.readout import (
    Readout,
    describe_center,
    describe_outlier,
    describe_point,
    describe_values,
)
from gui.canvas.tools import (
    CenterTool,
    EraseTool,
    PointTool,
    ProbeTool,
    SelectTool,
    SprayTool,
    Tool,
)
from gui.common.context import Context
from gui.common.messages import tr
from gui.methods.table import views_of

_Button, _Cursor = Qt.MouseButton, Qt.CursorShape
_HOVER_REACH = 9  # pixels
_TOOLS: dict[str, type[Tool]] = {
    "spray": SprayTool,
    "point": PointTool,
    "erase": EraseTool,
    "select": SelectTool,
    "probe": ProbeTool,
}
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def _xy(point: QPointF) -> Floats:
    return np.array([point.x(), point.y()])


class Canvas(Plot):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._engine, actions = context.engine, context.actions
        self._pressed: tuple[Qt.MouseButton, Floats] | None = None
        self._last = np.zeros(2)
        self._dragging = self._tool_has_drag = False
        self._under: int | None = None  # the center that was pressed
        self.line_keys, self.readout = LineKeys(context, self), Readout(self)
        self._resting = QTimer(self, singleShot=True, interval=60)
        self._resting.timeout.connect(self._hover)

        self._tools: dict[type[Tool], Tool] = {}
        self.tool = self.pointer.tool = self._tool_of(CenterTool)
        for name in ("centers", *_TOOLS):
            actions[name].toggled.connect(self._choose_tool)
        self._engine.project_changed.connect(self._choose_tool)
        actions["fit"].triggered.connect(self.camera.fit)
        actions["zoom_in"].triggered.connect(lambda: self.camera.zoom(1.4))
        actions["zoom_out"].triggered.connect(lambda: self.camera.zoom(1 / 1.4))
        self.viewport().setCursor(_Cursor.CrossCursor)
        self._engine.scene_changed.connect(self._forget_hover)
        FirstTool(context, self)

    def set_brush_radius(self, pixels: int) -> None:
        self.pointer.radius = pixels

    def delete_selection(self) -> None:
        """Leave the selected rows out, or remove the center pointed at, selected or last placed."""
        if self.picture.scene.selected_rows is not None:
            self._context.actions["leave_out"].trigger()
            return
        scene, selected = self.picture.scene, self.picture.selected
        under = None if self.pointer.at is None else self._center_at(_xy(self.pointer.at))
        last = len(scene.project.placed) - 1 if scene.project.placed else None
        selected = selected if selected is not None and selected < len(scene.centers) else None
        self._remove(next((c for c in (under, selected, last) if c is not None), None))

    def _remove(self, center: int | None) -> None:
        if center is not None:
            self.picture.selected = None
            self._engine.remove_center(center)

    def _tool_of(self, kind: type[Tool]) -> Tool:
        if kind not in self._tools:
            tool = self._tools[kind] = kind(self._engine, self.picture, self)
            tool.redraw.connect(self.redraw)
            tool.refused.connect(self._context.notices.post_problem)
        return self._tools[kind]

    @Slot()
    def _choose_tool(self) -> None:
        checked = (kind for name, kind in _TOOLS.items() if self._context.actions[name].isChecked())
        tool = self._tool_of(next(checked, views_of(self._engine.project).tool))
        if tool is not self.tool:
            self.tool.abandon()
            self._pressed = None
            self.tool = self.pointer.tool = tool
            self._forget_hover()

    def _center_at(self, pixel: Floats) -> int | None:
        centers = self.view_transform.pixels(self.picture.center_spots())
        gaps = np.hypot(*(centers - pixel).T)
        return (
            int(gaps.argmin()) if len(gaps) and gaps.min() <= center_radius(centers) + 2 else None
        )

    def _outlier_at(self, pixel: Floats) -> int | None:
        """Return the table's row for the outlier that is drawn there, if one is."""
        if (plane := self.picture.plane) is None:
            return None
        gaps = np.hypot(*(outlier_pixels(self.picture, plane, self.view_transform) - pixel).T)
        is_near = len(gaps) and gaps.min() <= _HOVER_REACH
        return int(plane.projection.space.outliers[gaps.argmin()]) if is_near else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plane, pixel, view_transform = (
            self.picture.plane,
            _xy(event.position()),
            self.view_transform,
        )
        if plane is None or self._pressed or not view_transform.frame.contains(event.position()):
            return
        if plane.projection is not self.picture.scene.projection and not isinstance(
            self.tool, CenterTool | SelectTool
        ):
            self._context.player.seek(0)  # points cannot be painted in the embedding
            return
        self._pressed, self._last, self._dragging = (event.button(), pixel), pixel, False
        self._under = self._center_at(pixel)
        self._tool_has_drag, self._is_in_use = False, True
        if (
            event.button() == _Button.LeftButton
            and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            radius = (
                self.pointer.radius if self.tool.has_brush else _HOVER_REACH
            ) / view_transform.zoom[0]
            self._tool_has_drag = self.tool.press(
                plane, view_transform.spots(pixel), self._under, radius
            )
            if self._tool_has_drag:
                self._context.player.pause()
        self._forget_hover()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plane, pixel = self.picture.plane, _xy(event.position())
        self.pointer.at = event.position()
        came_up_elsewhere = self._pressed and not event.buttons() & self._pressed[0]
        lost_its_stage = self._pressed and self._tool_has_drag and self.picture.transition
        if came_up_elsewhere or lost_its_stage:
            self.tool.abandon()
            self._pressed = None
        if plane is None or self._pressed is None:
            self._forget_hover()
            return
        button, start = self._pressed
        slack = (
            0
            if self._tool_has_drag and self.tool.has_brush
            else QApplication.startDragDistance() / 2
        )
        self._dragging |= bool(np.abs(pixel - start).max() > slack)
        if not self._dragging:
            return
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if self._tool_has_drag:
            self.camera.is_steered |= not isinstance(self.tool, SelectTool)
            with self.camera.frozen(self._engine):
                self.tool.drag(plane, self.view_transform.spots(pixel))
        elif plane.is_3d and button == self.tool.turning_button and not shifted:
            self.camera.turn(pixel - self._last)
        else:
            self.camera.pan((pixel - self._last) / self.view_transform.zoom)
        if not self.tool.has_brush and not (
            self._tool_has_drag and isinstance(self.tool, SelectTool)
        ):
            self.viewport().setCursor(_Cursor.ClosedHandCursor)
        self._last = pixel
        self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() != self._pressed[0]:
            return
        plane, (button, start), self._pressed = self.picture.plane, self._pressed, None
        if plane is None:
            self.tool.abandon()
        elif self._dragging:
            if self.picture.held:  # it may have been dragged over the edge
                self.camera.include(self.picture.held[1][None])
            self.tool.release(plane)
        elif button == _Button.RightButton:
            with self.camera.frozen(self._engine):
                self._remove(self._under)
        elif (
            button == _Button.LeftButton
            and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self.camera.is_steered |= isinstance(self.tool, PointTool) or self.tool.has_brush
            if isinstance(self.tool, SelectTool) and (row := self._outlier_at(start)) is not None:
                self.tool.select_row(row)
            else:
                with self.camera.frozen(self._engine):
                    self.tool.click(plane, self.view_transform.spots(start))
        self._forget_hover()
        self._resting.stop()
        self.redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.camera.zoom(
            1.2 ** (event.angleDelta().y() / 120), self.view_transform.spots(_xy(event.position()))
        )
        self._forget_hover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pan, or rotate the 3-D view, on Shift with an arrow key."""
        plane, arrow = self.picture.plane, _ARROWS.get(Qt.Key(event.key()))
        if (
            plane is None
            or arrow is None
            or not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            event.ignore()
        elif plane.is_3d:
            self.camera.turn(15.0 * np.array(arrow))
        else:
            self.camera.pan(-40.0 * np.array(arrow) / self.view_transform.zoom)
        self.redraw()

    def leaveEvent(self, _: QEvent) -> None:
        self.pointer.at = None
        if self._pressed is None:
            self._end_use()
        self._forget_hover()

    @Slot()
    def _forget_hover(self) -> None:
        """Hide the readout. It comes back once the pointer has rested."""
        at = self.pointer.at
        if self.pointer.hovered is not None or self.tool.has_brush:
            self.viewport().update()
        self.pointer.hovered = None
        self.readout.hide()
        if at is not None and self._pressed is None:
            grabs = isinstance(self.tool, CenterTool) and self._center_at(_xy(at)) is not None
            if not grabs and (plane := self.picture.plane):
                spot, zoom = self.view_transform.spots(_xy(at)), self.view_transform.zoom[0]
                grabs = self.tool.can_grab(plane, spot, _HOVER_REACH / zoom)
            self.viewport().setCursor(_Cursor.OpenHandCursor if grabs else _Cursor.CrossCursor)
            self._resting.start()

    def _hover(self) -> None:
        plane, at, scene, view_transform = (
            self.picture.plane,
            self.pointer.at,
            self.picture.scene,
            self.view_transform,
        )
        busy = self._pressed or self.tool.has_brush or self._context.player.is_playing
        if plane is None or at is None or busy or not view_transform.frame.contains(at):
            return
        if scene.probe and scene.space and not plane.projection.why_no_positions:
            pin = view_transform.pixels(plane.flatten(plane.projection.place(scene.probe.position)))
            if np.hypot(*(pin - _xy(at))) <= 2 * _HOVER_REACH:
                values = describe_values(
                    scene.space, scene.space.to_own_units(scene.probe.position)
                )
                self.readout.show_at(at.toPoint(), tr("New row"), values)
                return
        if (center := self._center_at(_xy(at))) is not None:
            self.readout.show_at(at.toPoint(), *describe_center(scene, plane.projection, center))
            return
        if (row := self._outlier_at(_xy(at))) is not None:
            self.readout.show_at(at.toPoint(), *describe_outlier(scene, plane.projection, row))
            return
        for point in plane.nearest_points(view_transform.spots(_xy(at)), 1).tolist():
            pixel = view_transform.pixels(plane.flatten(plane.projection.coordinates[point]))
            if np.hypot(*(pixel - _xy(at))) <= _HOVER_REACH:
                self.pointer.hovered = point
                self.readout.show_at(
                    at.toPoint(),
                    *describe_point(scene, scene.projection or plane.projection, point),
                )
                self.viewport().update()
