"""Arrows on a PCA that show which way each column rises."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from core.base.arrays import Floats, Mask
from core.data.projections.loadings import heaviest_arrows
from core.data.projections.plane import Plane
from gui.canvas.layer import Layer, Picture, ViewTransform
from gui.canvas.outliers import outlier_pixels
from gui.canvas.view_notes import short_name
from gui.common.figure import Key, write
from gui.common.messages import tr
from gui.common.theme import faded, round_pen

_LENGTH = 0.4  # of the longest arrow, as a share of the plot's shorter side
_HEAD = np.array([(0, 0), (-9, 3.5), (-9, -3.5)])  # pixels along the arrow and across it
_INSET, _GAP = 22, 4  # pixels between a tip and the plot's edge, and between it and its label
# Where a label is tried: how far from the tip, and how far off the arrow's direction.
_DISTANCES = np.arange(0, 130, 9)
_TURNS = np.radians(np.arange(-150, 151, 25))
_DETOUR = 100  # pixels that a label moves to keep off an arrow, and ten times that for a marker
_MARKER = 16  # pixels that are kept clear around the middle of a center or an outlier


def _shows_arrows(picture: Picture, plane: Plane) -> bool:
    shown = plane.projection
    return picture.has_arrows and shown.view.kind.is_pca and shown.space is picture.scene.space


def arrow_keys(picture: Picture) -> list[Key]:
    """Return the arrows' entry in a legend, which says so if some columns have none."""
    if (plane := picture.plane) is None or not _shows_arrows(picture, plane):
        return []
    n, m = len(heaviest_arrows(plane.projection)[0]), plane.projection.basis.shape[1]
    some = tr("The {n} heaviest of {m:,} columns", n=n, m=m)
    text = some if n < m else tr("Where a column rises")
    return [Key(lambda theme: theme.text, text, shape="line")]


def arrow_pixels(plane: Plane, view_transform: ViewTransform) -> tuple[list[str], Floats, Floats]:
    """Return the arrows' names, their start at the mean, and their tips. All share one scale."""
    names, directions = heaviest_arrows(plane.projection)
    start = view_transform.pixels(plane.flatten(np.zeros(directions.shape[1])))
    offsets = directions @ plane.turn[:2].T * (1, -1) / np.linalg.norm(directions, axis=1).max()
    low, high = view_transform.corners
    length = _LENGTH * float(np.min(high - low))
    room = np.where(offsets > 0, high - start, start - low) - _INSET
    fitting = np.min(room / np.maximum(np.abs(offsets), 1e-9))
    tips = start + offsets * np.clip(fitting, length / 2, length)
    return [short_name(name) for name in names], start, tips


def place_labels(
    start: Floats, tips: Floats, sizes: Floats, frame: Floats, markers: Floats
) -> dict[int, QRectF]:
    """Return a box near each tip, where there is room between the `frame`'s corners.

    Boxes never overlap each other, and where they can they keep off the arrows and the markers.
    """
    shafts = (start + np.linspace(0, 1, 13)[:, None, None] * (tips - start)).reshape(-1, 2)
    middles, halves, boxes = np.empty((0, 2)), np.empty((0, 2)), {}
    for index in np.flatnonzero(((frame[0] < tips) & (tips < frame[1])).all(axis=1)).tolist():
        tip, half = tips[index], sizes[index] / 2
        angles = np.arctan2(*(tip - start)[::-1]) + _TURNS
        ways = np.column_stack([np.cos(angles), np.sin(angles)])
        nearest = tip + ways * _GAP + np.clip(3 * ways, -1, 1) * half
        spots = (nearest + _DISTANCES[:, None, None] * ways).reshape(-1, 2)
        costs = (_DISTANCES[:, None] + 12 * np.abs(_TURNS)).ravel()
        costs += _DETOUR * _touches(spots, half, shafts, 3)
        costs += 10 * _DETOUR * _touches(spots, half, markers, _MARKER)
        is_free = ((frame[0] <= spots - half) & (spots + half <= frame[1])).all(axis=1)
        is_free &= ~_touches(spots, half, middles, halves + 0.5)
        if is_free.any():
            spot = spots[is_free][costs[is_free].argmin()]
            middles, halves = np.vstack([middles, spot]), np.vstack([halves, half])
            boxes[index] = QRectF(*(spot - half), *sizes[index])
    return boxes


def _touches(spots: Floats, half: Floats, others: Floats, halves: Floats | int) -> Mask:
    """Return which of the boxes around `spots` overlap any of those around `others`."""
    x, y = (np.abs(spots[:, [i]] - others[:, i]) < (half + halves)[..., i] for i in (0, 1))
    return np.asarray((x & y).any(axis=1))


def label_boxes(
    picture: Picture, plane: Plane, view_transform: ViewTransform, metrics: QFontMetrics
) -> dict[int, QRectF]:
    """Return where each arrow's label is drawn, if the arrows are."""
    if not _shows_arrows(picture, plane):
        return {}
    names, start, tips = arrow_pixels(plane, view_transform)
    sizes = np.array([(metrics.horizontalAdvance(name) + 8, metrics.height()) for name in names])
    centers = view_transform.pixels(picture.center_spots())
    markers = np.vstack([centers, outlier_pixels(picture, plane, view_transform)])
    return place_labels(start, tips, sizes, view_transform.corners, markers)


class Arrows(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, theme = self.picture, self.picture.theme
        if not _shows_arrows(picture, plane):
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
        boxes = label_boxes(picture, plane, view_transform, painter.fontMetrics())
        painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DotLine))
        for index, box in boxes.items():
            near = np.clip(tips[index], box.topLeft().toTuple(), box.bottomRight().toTuple())
            painter.drawLine(QLineF(*tips[index], *near))
        for index, box in boxes.items():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme.canvas, 0.85))
            painter.drawRoundedRect(box, 4, 4)
            write(painter, box, names[index], theme.text, 0.5)
