"""A slider over the frames of a run, drawn as the curve of its objective."""

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Slot
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from core.engine.scene import Run, Scene
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.theme import faded

_INSET = 8
_MOST_DOTS = 60


class Timeline(QAbstractSlider):
    def __init__(self, context: Context) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal, maximum=0, pageStep=10)
        self._context = context
        self._run: Run | None = None
        self._heights = np.empty(0)  # of the curve at each frame, from 0 to 1
        self.setAccessibleName(tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(48)
        self.valueChanged.connect(context.player.seek)
        context.engine.scene_changed.connect(self._on_scene_changed)

    def x_of(self, index: float) -> float:
        return _INSET + (self.width() - 2 * _INSET) * index / max(1, self.maximum())

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        if scene.run is not self._run:
            self._run = scene.run
            self._heights = _heights(scene.run)
            curve = say(scene.project.method.objective_note or "")
            self.setToolTip(sentences([curve, tr("Drag to move through the run.")]).strip())
        with QSignalBlocker(self):
            self.setMaximum(max(0, len(self._heights) - 1))
            if not self.isSliderDown():
                self.setValue(scene.state.index)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._context.player.pause()
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - _INSET) / (self.width() - 2 * _INSET)
            self.setValue(round(share * self.maximum()))

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, _: QPaintEvent) -> None:
        theme, floor = self._context.theme, self.height() - _INSET
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.edge), 1))
            painter.drawLine(QPointF(_INSET, floor), QPointF(self.width() - _INSET, floor))
            if len(self._heights) < 2:
                return
            xs = np.linspace(self.x_of(0), self.x_of(self.maximum()), len(self._heights))
            ys = floor - 4 - self._heights * (floor - 4 - _INSET)
            here = QPointF(xs[self.value()], ys[self.value()])
            self._draw_curve(painter, xs, ys, QColor(theme.faint))
            painter.setClipRect(QRectF(0, 0, here.x(), self.height()))
            self._draw_curve(painter, xs, ys, QColor(theme.accent))
            painter.setClipping(False)
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.drawLine(QPointF(here.x(), floor), here)
            painter.setBrush(QColor(theme.accent if self.hasFocus() else theme.field))
            painter.drawEllipse(here, 5.5, 5.5)

    def _draw_curve(self, painter: QPainter, xs: np.ndarray, ys: np.ndarray, color: QColor) -> None:
        floor = self.height() - _INSET
        area = arrayToQPath(np.r_[xs[0], xs, xs[-1]], np.r_[floor, ys, floor])
        painter.fillPath(area, faded(color, 0.14))
        frames = self._run.frames if self._run else ()  # the first ones may have no objective
        first = next((i for i, frame in enumerate(frames) if np.isfinite(frame.objective)), 0)
        painter.strokePath(
            arrayToQPath(xs[: first + 1], ys[: first + 1]), QPen(color, 1.2, Qt.PenStyle.DotLine)
        )
        painter.strokePath(arrayToQPath(xs[first:], ys[first:]), QPen(color, 1.8))
        if len(xs) <= _MOST_DOTS:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color)
            for x, y in zip(xs[1:], ys[1:], strict=True):
                painter.drawEllipse(QPointF(x, y), 2.4, 2.4)


def _heights(run: Run | None) -> np.ndarray:
    values = np.array([frame.objective for frame in run.frames] if run else [])
    if not np.isfinite(values).any():
        return np.zeros(len(values))
    values[np.isnan(values)] = np.nanmax(values)
    return np.asarray((values - values.min()) / (np.ptp(values) or 1))
