"""The merges on the canvas: an outline around each cluster, and the link of the newest merge."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.data.sampling import sample_rows
from core.engine.scene import Scene
from core.methods.hierarchical.frames import CutFrame
from gui.canvas.layer import Layer, ViewTransform
from gui.common.figure import Key
from gui.common.messages import tr
from gui.common.theme import faded, round_pen

_MOST_POINTS = 6000  # that outlines are drawn around
_MOST_OUTLINES = 150
_PADDING = 7  # pixels
_ANGLES = np.linspace(0, 2 * np.pi, 32, endpoint=False)
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def _early_frame(scene: Scene) -> CutFrame | None:
    return scene.frame if isinstance(scene.frame, CutFrame) and not scene.frame.is_last else None


def outline_keys(scene: Scene) -> list[Key]:
    if (frame := _early_frame(scene)) and frame.merged:
        return [Key(lambda theme: theme.text, tr("Newest merge"), shape="line")]
    return []


def _outline(pixels: Floats) -> list[QPointF]:
    """Return a rounded convex outline, through the farthest point in each of some directions."""
    corners = pixels[(_DIRECTIONS @ pixels.T).argmax(axis=1)] + _PADDING * _DIRECTIONS
    return [QPointF(x, y) for x, y in corners.tolist()]


class Outlines(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, theme = self.picture, self.picture.theme
        if (frame := _early_frame(picture.scene)) is None or picture.scene.labels is None:
            return
        points = sample_rows(len(picture.scene.labels), _MOST_POINTS)
        pixels = view_transform.pixels(plane.flatten(plane.projection.coordinates[points]))
        labels = picture.scene.labels[points]
        for cluster in np.flatnonzero(np.bincount(labels) > 1)[:_MOST_OUTLINES].tolist():
            color = picture.color_of(cluster)
            painter.setPen(round_pen(faded(color, 0.7), 1))
            painter.setBrush(faded(color, 0.1))
            painter.drawPolygon(_outline(pixels[labels == cluster]))
        parts = [pixels[frame.tree.members(branch, points)] for branch in frame.merged or ()]
        if parts and all(map(len, parts)):
            ends = [QPointF(*part.mean(axis=0)) for part in parts]
            painter.setPen(round_pen(theme.text, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(_outline(np.vstack(parts)))
            painter.drawLine(QLineF(*ends))
            for end in ends:
                painter.drawEllipse(end, 1.5, 1.5)
