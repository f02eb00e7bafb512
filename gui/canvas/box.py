"""The 3-D view's axes: the far walls of a box around the data, with a grid, ticks and titles."""

from itertools import product

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from gui.canvas.axes import ticks, title_of
from gui.canvas.layer import Layer, ViewTransform
from gui.common.theme import faded

_MOST_DROP_LINES = 30


def box_bounds(plane: Plane) -> Floats:
    """Return the low and high corner of the box, as a (2, 3) array."""
    return np.add(plane.projection.bounds, [[-0.04 * plane.radius], [0.04 * plane.radius]])


def corners(plane: Plane) -> Floats:
    return np.array(list(product(*box_bounds(plane).T)))


class Box(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if not plane.is_3d:
            return
        theme, box = self.picture.theme, box_bounds(plane)
        facing = (plane.turn[2] > 0).astype(int)
        near, far = box[facing, range(3)], box[1 - facing, range(3)]

        def pixel(base: Floats, changes: dict[int, float]) -> QPointF:
            point = np.array([changes.get(axis, value) for axis, value in enumerate(base)])
            return QPointF(*view_transform.pixels(plane.flatten(point)))

        axis_ticks = []
        for index, axis in enumerate(plane.projection.axes):
            length = QLineF(pixel(far, {}), pixel(far, {index: near[index]})).length()
            labels = ticks(axis, box[0, index], box[1, index], 4)[1]
            room = max([55, *(9 * len(text) + 10 for text in labels if index < 2)])
            places, labels = ticks(axis, box[0, index], box[1, index], min(8, length / room))
            kept = slice(None if len(labels) * room < 1.5 * length + room else 1)
            axis_ticks.append((places[kept], labels[kept]))

        for a, b in ((0, 1), (0, 2), (1, 2)):
            outline = [{c: near[c] for c in moved} for moved in ([], [a], [a, b], [b])]
            painter.setPen(QPen(QColor(theme.edge), 1))
            painter.setBrush(faded(theme.muted, 0.09 if b == 1 else 0.04))
            painter.drawPolygon(QPolygonF([pixel(far, corner) for corner in outline]))
            painter.setPen(QPen(faded(theme.edge, 0.55), 1))
            for along, across in ((a, b), (b, a)):
                for place in axis_ticks[along][0]:
                    end = pixel(far, {along: place, across: near[across]})
                    painter.drawLine(pixel(far, {along: place}), end)

        # x and y are labeled along the near edges of the floor, and z up the wall on the left.
        left = min(({0: near[0]}, {1: near[1]}), key=lambda edge: pixel(far, edge).x())
        middle = pixel(box.mean(axis=0), {})
        for index, edge in enumerate(({1: near[1]}, {0: near[0]}, left)):
            line = QLineF(*(pixel(far, edge | {index: end}) for end in box[:, index]))
            spots = [pixel(far, edge | {index: place}) for place in axis_ticks[index][0]]
            title = title_of(plane.projection.axes[index])
            self._label(
                painter, line, middle, dict(zip(axis_ticks[index][1], spots, strict=True)), title
            )

        if len(self.picture.centers) <= _MOST_DROP_LINES:
            for cluster, center in enumerate(self.picture.centers):
                foot, color = pixel(center, {2: far[2]}), self.picture.color_of(cluster)
                painter.setPen(QPen(faded(color, 0.8), 1.2, Qt.PenStyle.DashLine))
                painter.drawLine(pixel(center, {}), foot)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(color, 0.45))
                painter.drawEllipse(foot, 7, 1 + 6 * abs(plane.turn[2, 2]))

    def _label(
        self,
        painter: QPainter,
        edge: QLineF,
        middle: QPointF,
        axis_ticks: dict[str, QPointF],
        title: str,
    ) -> None:
        if edge.length() < 60:  # the axis points almost at the viewer
            return
        theme, metrics = self.picture.theme, painter.fontMetrics()
        normal = edge.normalVector().unitVector()
        outward = QPointF(normal.dx(), normal.dy())
        if QPointF.dotProduct(outward, edge.center() - middle) < 0:
            outward = -outward
        widest = max(map(metrics.horizontalAdvance, axis_ticks), default=0)
        depth = abs(outward.x()) * widest + abs(outward.y()) * metrics.height()
        centered = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.setPen(QColor(theme.muted))
        for text, spot in axis_ticks.items():
            at = spot + outward * (5 + depth / 2)
            painter.drawText(QRectF(at, at), centered, text)
        painter.save()
        painter.translate(edge.center() + outward * (10 + depth + metrics.height() / 2))
        painter.rotate((90.01 - edge.angle()) % 180 - 90.01 if len(title) > 2 else 0)
        painter.setPen(QColor(theme.text))
        fitted = metrics.elidedText(title, Qt.TextElideMode.ElideMiddle, int(edge.length()))
        painter.drawText(QRectF(), centered, fitted)
        painter.restore()
