"""Arrows on a PCA that show which way each column rises."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.base.arrays import Floats
from core.data.projections.loadings import longest_arrows
from core.data.projections.plane import Plane
from core.data.projections.projection import Projection
from core.engine.scene import Scene
from gui.canvas.layer import Layer, ViewTransform
from gui.canvas.view_notes import short_name
from gui.common.figure import write
from gui.common.messages import say
from gui.common.theme import faded, round_pen

_LENGTH = 0.4  # of the longest arrow, as a share of the plot's shorter side
_HEAD = np.array([(0, 0), (-9, 3.5), (-9, -3.5)])  # pixels along the arrow and across it
_INSET, _GAP = 22, 4  # pixels between a tip and the plot's edge, and between it and its label
# Where a label is tried: ever farther from the tip, and at each distance ever more to the side.
_DISTANCES = range(0, 130, 9)
_TURNS = np.radians(sorted(range(-150, 151, 25), key=abs))


def can_have_arrows(scene: Scene, projection: Projection) -> bool:
    return projection.view.kind.is_pca and projection.space is scene.space


def arrow_pixels(plane: Plane, view_transform: ViewTransform) -> tuple[list[str], Floats, Floats]:
    """Return the arrows' names, their start at the mean, and their tips. All share one scale."""
    names, directions = longest_arrows(plane.projection)
    start = view_transform.pixels(plane.flatten(np.zeros(directions.shape[1])))
    offsets = directions @ plane.turn[:2].T * (1, -1) / np.linalg.norm(directions[0])
    low, high = view_transform.corners
    length = _LENGTH * float(np.min(high - low))
    room = np.where(offsets > 0, high - start, start - low) - _INSET
    fitting = np.min(room / np.maximum(np.abs(offsets), 1e-9))
    tips = start + offsets * np.clip(fitting, length / 2, length)
    return [short_name(say(name)) for name in names], start, tips


def place_labels(
    start: Floats, tips: Floats, sizes: Sequence[QSizeF], frame: QRectF
) -> list[QRectF | None]:
    """Return a box in `frame` near each tip that covers no other box or tip, if there is room."""
    taken = [QRectF(x - 3, y - 3, 6, 6) for x, y in tips.tolist()]
    boxes: list[QRectF | None] = []
    for tip, size in zip(tips, sizes, strict=True):
        half, angles = np.array(size.toTuple()) / 2, np.arctan2(*(tip - start)[::-1]) + _TURNS
        ways = np.column_stack([np.cos(angles), np.sin(angles)])
        clear = np.min((half + _GAP) / np.maximum(np.abs(ways), 1e-9), axis=1, keepdims=True)
        corners = np.vstack([tip + ways * (clear + distance) - half for distance in _DISTANCES])
        tried = (QRectF(QPointF(x, y), size) for x, y in corners.tolist())
        free = (box for box in tried if frame.contains(box) and not any(map(box.intersects, taken)))
        boxes.append(box := next(free, None) if frame.contains(*tip) else None)
        taken += [box] if box else []
    return boxes


class Arrows(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, theme = self.picture, self.picture.theme
        if not (picture.has_arrows and can_have_arrows(picture.scene, plane.projection)):
            return
        names, start, tips = arrow_pixels(plane, view_transform)
        shafts = [QLineF(*start, *tip) for tip in tips.tolist()]
        for color, width in ((faded(theme.canvas, 0.7), 3.5), (QColor(theme.text), 1.2)):
            painter.setPen(round_pen(color, width))
            painter.drawLines(shafts)
        painter.setBrush(QColor(theme.text))
        for tip in tips:
            length = float(np.linalg.norm(tip - start))
            x, y = (tip - start) / max(length, 12)  # so a short arrow has a small head
            painter.drawPolygon([QPointF(*at) for at in tip + _HEAD @ [(x, y), (-y, x)]])
        metrics = painter.fontMetrics()
        sizes = [QSizeF(metrics.horizontalAdvance(name) + 8, metrics.height()) for name in names]
        boxes = place_labels(start, tips, sizes, view_transform.frame)
        labels = [each for each in zip(names, tips, boxes, strict=True) if each[2]]
        painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DotLine))
        for _, tip, box in labels:
            assert box is not None
            near = np.clip(tip, box.topLeft().toTuple(), box.bottomRight().toTuple())
            painter.drawLine(QLineF(*tip, *near))
        for name, _, box in labels:
            assert box is not None
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme.canvas, 0.85))
            painter.drawRoundedRect(box, 4, 4)
            write(painter, box, name, theme.text, 0.5)
