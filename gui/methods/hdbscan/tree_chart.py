"""The condensed tree on screen, where the level is dragged and a branch selects its rows."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.engine.scene import Scene
from core.methods.hdbscan.frames import LevelFrame
from core.methods.hdbscan.model import HdbscanModel
from gui.common.context import Context
from gui.common.figure import Figure, cluster_keys
from gui.common.messages import tr
from gui.methods.hdbscan.drawing import TreeDrawing

_DRAG = 4  # pixels that a press must move to be a drag
_Key = Qt.Key


def drawing_of(scene: Scene) -> TreeDrawing | None:
    model, frame = scene.model, scene.frame
    if not (isinstance(model, HdbscanModel) and scene.run):
        return None
    colors = scene.run.colors_at(model.color_indices[model.outline.branches])
    level = frame.distance if isinstance(frame, LevelFrame) else None
    return TreeDrawing(model, colors, level, scene.at_end)


class TreeChart(QWidget):
    pointed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.drawing: TreeDrawing | None = None
        self._press: QPointF | None = None
        self._is_dragging = False
        self.setAccessibleName(tr("Condensed tree"))
        self.setAccessibleDescription(
            tr("Up and Down move the level. Page Up and Page Down pick a branch. Enter selects it.")
        )
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(150)

    def set_scene(self, scene: Scene) -> None:
        old, self.drawing = self.drawing, drawing_of(scene.unmerged)
        if old and self.drawing and old.model is self.drawing.model:
            self.drawing.area, self.drawing.pointed = old.area, old.pointed
        self.update()

    def figures(self) -> list[Figure]:
        scene = self._context.engine.scene.unmerged
        drawing = drawing_of(scene)
        return [drawing.figure(cluster_keys(scene)[: len(scene.sizes)])] if drawing else []

    def paintEvent(self, _: QPaintEvent) -> None:
        if self.drawing is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.drawing.paint(painter, QSizeF(self.size()), self._context.theme)
            if self.hasFocus():
                painter.setPen(QColor(self._context.theme.accent))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.drawing.area, 5, 5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press, self._is_dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.drawing is None:
            return
        at = event.position()
        if self._press is None:
            self._point_at(self.drawing.branch_at(at))
        elif self._is_dragging or abs(at.y() - self._press.y()) >= _DRAG:
            self._is_dragging = True
            self._point_at(None)
            self._move_level_to(at.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press is not None and not self._is_dragging and self.drawing:
            self._point_at(self.drawing.branch_at(event.position()))
            if self.drawing.pointed is None:
                self._move_level_to(event.position().y())
            self._select()
        self._press = None

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _Key(event.key())
        if self.drawing and key in (_Key.Key_Up, _Key.Key_Down):
            self._context.player.pause()
            self._context.engine.step(1 if key == _Key.Key_Up else -1)
        elif self.drawing and key in (_Key.Key_PageUp, _Key.Key_PageDown):
            now, step = self.drawing.pointed, 1 if key == _Key.Key_PageUp else -1
            self._point_at(0 if now is None else (now + step) % len(self.drawing.colors))
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self._select()
        else:
            event.ignore()

    def _point_at(self, index: int | None) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.SizeVerCursor if index is None else shapes.PointingHandCursor)
        if self.drawing and index != self.drawing.pointed:
            self.drawing.pointed = index
            self.update()
            self.pointed.emit()

    def _move_level_to(self, y: float) -> None:
        """Move the playhead to the frame whose level is nearest to a height in pixels."""
        assert self.drawing is not None
        frames = enumerate(self.drawing.model.frames)
        levels = {index: f.distance for index, f in frames if isinstance(f, LevelFrame)}
        if levels:
            nearest = abs(self.drawing.y_of(np.array([*levels.values()])) - y).argmin()
            self._context.player.pause()
            self._context.engine.seek([*levels][nearest])

    def _select(self) -> None:
        """Select the rows of the branch that is pointed at, or none."""
        if self.drawing is None or self.drawing.pointed is None:
            self._context.engine.select(None)
            return
        tree = self.drawing.model.tree
        branch = self.drawing.model.outline.branches[[self.drawing.pointed]]
        self._context.engine.select_found(lambda: (tree.labels_under(branch) == 0)[tree.branch_of])
