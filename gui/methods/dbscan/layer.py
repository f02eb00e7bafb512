"""DBSCAN on the canvas: the ε circles, and the marks of border and noise rows."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.base.arrays import Floats, Integers
from core.base.formatting import show
from core.data.projections.plane import Plane
from core.engine.scene import Scene
from core.methods.dbscan.frames import FloodFrame
from gui.canvas.layer import Layer, ViewTransform
from gui.canvas.markers import MOST_MARKERS, marker_radius
from gui.common.figure import Key, write
from gui.common.messages import tr
from gui.common.theme import faded
from gui.widgets.sketch import draw_dots, draw_marks

_LARGEST_RADIUS = 2e4  # pixels; Qt is slow with larger circles
_MOST_COVER = 2  # times the plot's area, which the new rows' circles may cover together


def flood_frame(scene: Scene) -> FloodFrame | None:
    return scene.frame if isinstance(scene.frame, FloodFrame) else None


def circled_points(scene: Scene, plane: Plane) -> Integers:
    """Return the points that have a circle, the start first. Some views have no ε."""
    frame = flood_frame(scene)
    if frame is None or plane.projection.why_no_positions:
        return np.empty(0, np.int64)
    return np.append(frame.flood.start, frame.circled)


def spots_of(plane: Plane, points: Integers) -> Floats:
    return plane.flatten(plane.projection.coordinates[points])[:, :2]


def flood_keys(scene: Scene) -> list[Key]:
    if (frame := flood_frame(scene)) is None:
        return []
    core, border = frame.core_and_border
    noise = Key(
        lambda theme: theme.unassigned, tr("Noise row"), f"{frame.objective:,.0f}", shape="x"
    )
    radius = Key(lambda theme: theme.text, tr("Radius, ε"), show(frame.flood.eps, 3), shape="line")
    return [
        Key(lambda theme: theme.text, tr("Core row"), f"{core:,}"),
        Key(lambda theme: theme.text, tr("Border row"), f"{border:,}", shape="hollow"),
        *([] if frame.is_partial else [noise]),
        *([] if scene.stage and scene.stage.why_no_positions else [radius]),
    ]


class FloodLayer(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, frame = self.picture, flood_frame(self.picture.scene)
        if frame is None or len(frame.flood.labels) != len(plane.projection.coordinates):
            return
        circled, eps = circled_points(picture.scene, plane), frame.flood.eps
        if picture.held and len(circled):  # the circle keeps up with the pointer
            circled = np.array([min(picture.held[0], len(frame.flood.labels) - 1)])
            eps = float(np.linalg.norm(picture.held[1] - spots_of(plane, circled)[0]))
        pixels = view_transform.pixels(spots_of(plane, circled))
        radius = min(eps * float(view_transform.zoom[0]), _LARGEST_RADIUS)
        room = _MOST_COVER * view_transform.frame.width() * view_transform.frame.height()
        stride = 1 + int(len(circled) * np.pi * radius**2 / max(room, 1))
        for point, (x, y) in zip(circled[1::stride], pixels[1::stride].tolist(), strict=True):
            color = picture.color_of(frame.flood.labels[point])
            painter.setPen(QPen(faded(color, 0.55), 1))
            painter.setBrush(faded(color, 0.06))
            painter.drawEllipse(QPointF(x, y), radius, radius)
        if picture.scene.clustering:
            self._mark_rows(painter, frame, plane, view_transform)
        if len(circled):
            self._draw_handle(painter, QPointF(*pixels[0]), radius, eps)

    def _mark_rows(
        self, painter: QPainter, frame: FloodFrame, plane: Plane, view_transform: ViewTransform
    ) -> None:
        """Draw the border rows hollow, and the noise as crosses, unless rows are single pixels."""
        style, theme, n = self.picture.style, self.picture.theme, len(frame.flood.labels)
        if n > MOST_MARKERS or style.codes is None:
            return
        radius = marker_radius(n)
        for points, shape in ((frame.border, "hollow"), (frame.noise, "x")):
            points = points if style.marks is None else points[~style.marks[points]]
            pixels = view_transform.pixels(spots_of(plane, points))
            cover = radius * (1.3 if plane.is_3d else 1)  # the largest that its dot can be
            draw_dots(painter, pixels, theme.canvas, 2 * cover + 1)
            colors = style.lookup[style.codes[points]]
            for color in np.unique(colors):
                ink = style.palette[color]
                draw_marks(painter, pixels[colors == color], shape, ink, 0.75 * radius, theme)

    def _draw_handle(self, painter: QPainter, at: QPointF, radius: float, eps: float) -> None:
        """Draw the circle that is always there, with its radius and a knob to drag."""
        theme, knob = self.picture.theme, at + QPointF(radius, 0)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for color, width in ((faded(theme.canvas, 0.7), 4), (QColor(theme.text), 1.5)):
            painter.setPen(QPen(color, width))
            painter.drawEllipse(at, radius, radius)
            painter.drawLine(at, knob)
        painter.setBrush(QColor(theme.canvas))
        painter.drawRect(QRectF(knob.x() - 3, knob.y() - 3, 6, 6))
        text, metrics = f"ε = {show(eps, 3)}", painter.fontMetrics()
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2)
        box.moveBottomLeft(knob + QPointF(6, -4))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.canvas, 0.85))
        painter.drawRoundedRect(box, 4, 4)
        write(painter, box, text, theme.text, 0.5)
