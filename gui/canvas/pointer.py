"""What the active tool draws over the points."""

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from core.data.projections.plane import Plane
from gui.canvas.edges import draw_links
from gui.canvas.layer import Layer, ViewTransform
from gui.canvas.tools import Brush, EraseTool, SelectTool, Tool
from gui.common.theme import faded, ink_on, round_pen


def _draw_pin(painter: QPainter, tip: QPointF, color: QColor, outline: QColor) -> None:
    head, path = tip - QPointF(0, 21), QPainterPath(tip)
    path.arcTo(QRectF(head.x() - 10, head.y() - 10, 20, 20), -30, 240)
    path.closeSubpath()
    painter.setPen(round_pen(outline, 1.8))
    painter.setBrush(color)
    painter.drawPath(path)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink_on(color))
    painter.drawEllipse(head, 3.5, 3.5)


class Pointer(Layer):
    """The stroke in progress, the brush, the new row, and a ring on the row under the pointer."""

    tool: Tool | None = None
    at: QPointF | None = None
    radius = 0.0
    hovered: int | None = None

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        theme, tool, probe = self.picture.theme, self.tool, self.picture.scene.probe
        if probe and not plane.projection.why_no_positions:
            tip = QPointF(
                *view_transform.pixels(plane.flatten(plane.projection.place(probe.position)))
            )
            _draw_pin(painter, tip, self.picture.color_of(probe.cluster), QColor(theme.text))
        if isinstance(tool, Brush) and tool.marks:
            pixels = view_transform.pixels(np.concatenate(tool.marks))
            if isinstance(tool, EraseTool):
                path = arrayToQPath(*np.vstack([pixels[:1] + 0.01, pixels]).T)
                painter.strokePath(path, round_pen(faded(theme.canvas, 0.88), 2 * self.radius))
            else:
                painter.setPen(round_pen(theme.accent, 7))
                painter.drawPoints([QPointF(x, y) for x, y in pixels.tolist()])
        if isinstance(tool, SelectTool) and len(tool.loop) > 1:
            painter.setPen(QPen(QColor(theme.accent), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(faded(theme.accent, 0.1))
            painter.drawPolygon(
                [QPointF(x, y) for x, y in view_transform.pixels(np.array(tool.loop)).tolist()]
            )
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if tool and tool.has_brush and self.at is not None:
            painter.setPen(QPen(QColor(theme.muted), 1.2, Qt.PenStyle.DashLine))
            painter.drawEllipse(self.at, self.radius, self.radius)
        scene = self.picture.scene
        if self.hovered is not None and scene.model and scene.space:
            others = scene.model.neighbors(scene.space, self.hovered)
            pairs = np.column_stack([np.full(len(others), self.hovered), others])
            ends = view_transform.pixels(plane.flatten(plane.projection.coordinates[pairs]))
            draw_links(painter, ends, QColor(theme.text), 1.4)
            for x, y in ends[:, 1].tolist():
                painter.drawEllipse(QPointF(x, y), 5, 5)
        if self.hovered is not None:
            painter.setPen(QPen(QColor(theme.text), 2))
            spot = plane.flatten(plane.projection.coordinates[self.hovered])
            painter.drawEllipse(QPointF(*view_transform.pixels(spot)), 8, 8)
