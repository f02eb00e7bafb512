"""The outliers, as diamonds. One that lies beyond the plot is drawn at its edge."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.methods.protocol import NOISE
from gui.canvas.layer import Layer, Picture, ViewTransform

_MOST_DRAWN = 500
_RADIUS = 6.5  # pixels
_CORNERS = _RADIUS * np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])


def outlier_pixels(picture: Picture, plane: Plane, view_transform: ViewTransform) -> Floats:
    """Return where the outliers are drawn, as (m, 2). In an embedding they have no place."""
    projection = plane.projection
    if projection is not picture.scene.projection:
        return np.empty((0, 2))
    places = projection.outlier_coordinates[:_MOST_DRAWN]
    low, high = view_transform.corners + np.array([[1], [-1]]) * (_RADIUS + 2)
    spots = plane.flatten(places)[:, :2]
    return np.asarray(
        np.clip(spots * view_transform.zoom + view_transform.shift, low, np.maximum(low, high))
    )


class Outliers(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, scene = self.picture, self.picture.scene
        selected = scene.selected_rows
        shown = scene.clustering if picture.style.shows_clusters else None
        rows = plane.projection.space.outliers
        for index, pixel in enumerate(outlier_pixels(picture, plane, view_transform)):
            fill = picture.color_of(shown.outlier_labels[index] if shown else NOISE)
            if by_column := scene.column_colors:
                fill = QColor(picture.style.palette[by_column.outlier_codes[index]])
            is_faded = selected is not None and not selected[rows[index]]
            is_faded |= scene.highlight is not None
            theme = picture.theme
            colors = (theme.line, theme.faint) if is_faded else (fill, theme.text)
            draw_diamond(painter, pixel, *map(QColor, colors))


def draw_diamond(painter: QPainter, pixel: Floats, fill: QColor, outline: QColor) -> None:
    painter.setPen(QPen(outline, 1.5))
    painter.setBrush(fill)
    painter.drawPolygon([QPointF(x, y) for x, y in (pixel + _CORNERS).tolist()])
