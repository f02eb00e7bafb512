"""The centers, their trails, and the lines that tie small data to them."""

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from gui.canvas.layer import Layer, ViewTransform
from gui.common.theme import faded, ink_on, round_pen

MOST_LINES = 600
_CENTERED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_MOST_TRAIL_STEPS = 1000  # over all centers


def center_radius(pixels: Floats) -> float:
    """Return the radius for centers at these pixels, which is smaller where they crowd."""
    if len(pixels) <= 12:
        return 13.0
    some = pixels[:: 1 + len(pixels) // 40]
    spacing = np.median(np.sort(np.linalg.norm(some[:, None] - pixels, axis=2), axis=1)[:, 1])
    return float(np.clip(0.3 * spacing, 9 if len(pixels) <= 100 else 3, 12))


class Lines(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, labels = self.picture, self.picture.scene.labels
        if labels is None or len(labels) > MOST_LINES or not len(picture.centers):
            return
        if picture.style.codes is not labels:  # some points are not in their clusters' colors
            return
        points = view_transform.pixels(plane.flatten(plane.projection.coordinates))
        ends = np.stack([points, view_transform.pixels(picture.center_spots())[labels]], axis=1)
        colors = picture.scene.colors[labels]
        opacity = float(np.interp(len(labels), [20, 300], [0.6, 0.22]))
        for color in np.unique(colors):
            path = arrayToQPath(*ends[colors == color].reshape(-1, 2).T, connect="pairs")
            painter.strokePath(path, QPen(faded(picture.theme.clusters[color], opacity), 1))


class Trails(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, run = self.picture, self.picture.scene.run
        if run is None or not len(picture.centers):
            return
        so_far = (frame.centers for frame in run.frames[: picture.scene.state.index + 1])
        stops = list({id(at): at for at in so_far if at is not None}.values())[:-1]
        if not stops:
            return
        # A long trail keeps its start, and as many of its stops as there is room for.
        most = max(1, _MOST_TRAIL_STEPS // len(picture.centers))
        if len(stops) > most:
            stops = [stops[i] for i in np.unique(np.geomspace(1, len(stops), most).astype(int)) - 1]
        spots = plane.flatten(plane.projection.place(np.array(stops)))
        trails = view_transform.pixels(np.concatenate([spots, picture.center_spots()[None]]))
        theme = picture.theme
        if len(picture.centers) > 30:
            steps = np.stack([trails[:-1], trails[1:]], axis=2).reshape(-1, 2)
            painter.strokePath(
                arrayToQPath(*steps.T, connect="pairs"), QPen(faded(theme.text, 0.7), 1)
            )
            return
        for cluster, trail in enumerate(trails.transpose(1, 0, 2)):
            path = arrayToQPath(*trail.T)
            for color, width in ((faded(theme.canvas, 0.8), 4.5), (faded(theme.text, 0.8), 1.6)):
                painter.strokePath(path, round_pen(color, width))
            painter.setPen(QPen(QColor(theme.text), 1.2))
            painter.setBrush(picture.color_of(cluster))
            apart = np.r_[True, np.hypot(*np.diff(trail[:-1], axis=0).T) > 7]
            for step, (x, y) in enumerate(trail[:-1][apart].tolist()):
                if step == 0:
                    painter.drawRect(QRectF(x - 4, y - 4, 8, 8))
                else:
                    painter.drawEllipse(QPointF(x, y), 3, 3)


class Centers(Layer):
    """Numbered discs. One that is only suggested, and that a click would replace, is hollow."""

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture = self.picture
        spots = picture.center_spots()
        pixels, theme, chosen = view_transform.pixels(spots), picture.theme, picture.scene.chosen
        radius = center_radius(pixels)
        is_large = radius > 9
        font = QFont(painter.font())
        font.setBold(True)
        # The suggested ones lie underneath, and near ones cover far ones.
        for index in np.lexsort((spots[:, 2], np.arange(len(spots)) < chosen)).tolist():
            at, color, number = QPointF(*pixels[index]), picture.color_of(index), str(index + 1)
            box = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
            if not view_transform.frame.intersects(box):
                continue
            painter.setPen(Qt.PenStyle.NoPen)
            if index == picture.selected:
                painter.setBrush(faded(color, 0.35))
                painter.drawEllipse(at, radius + 8, radius + 8)
            if index < chosen:
                if is_large:
                    painter.setBrush(QColor(theme.canvas))
                    painter.drawEllipse(at, radius + 2.5, radius + 2.5)
                painter.setPen(QPen(QColor(theme.text), 1.8 if is_large else 1))
                painter.setBrush(color)
                painter.drawEllipse(box)
            else:
                # It sits on a row, which stays in sight, so its number goes on a tag.
                painter.setPen(QPen(color, 2.2 if is_large else 1.2, Qt.PenStyle.DotLine))
                painter.setBrush(faded(theme.canvas, 0.35))
                painter.drawEllipse(box)
                if not is_large:
                    continue
                box = QRectF(
                    at.x() + 0.4 * radius, at.y() - 1.7 * radius, 1.3 * radius, 1.3 * radius
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(color)
                painter.drawEllipse(box)
            size = box.width() / 2 * min(1.15 if index < chosen else 1.35, 2.9 / len(number))
            if size >= 7:
                font.setPixelSize(round(size))
                painter.setFont(font)
                painter.setPen(ink_on(color))
                painter.drawText(box, _CENTERED, number)
