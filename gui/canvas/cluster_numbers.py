"""Each cluster's number among its points, on a t-SNE map, which has no place for centers."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from core.base.arrays import Floats, Labels
from core.data.projections.plane import Plane
from core.data.sampling import sample_rows
from gui.canvas.layer import Layer, Picture, ViewTransform
from gui.common.figure import write
from gui.common.theme import ink_on

_MOST_NUMBERED = 40  # clusters
_SAMPLE = 3000  # points


def middle_points(coordinates: Floats, labels: Labels) -> dict[int, Floats]:
    """Return for each cluster the point nearest to its median, which may itself lie in a gap."""
    rows = sample_rows(len(labels), _SAMPLE)
    coordinates, labels, middles = coordinates[rows], labels[rows], {}
    for cluster in np.unique(labels[labels >= 0]).tolist():
        own = coordinates[labels == cluster]
        middles[cluster] = own[np.abs(own - np.median(own, axis=0)).sum(axis=1).argmin()]
    return middles


def number_boxes(
    picture: Picture, plane: Plane, view_transform: ViewTransform, metrics: QFontMetrics
) -> dict[int, QRectF]:
    """Return where each cluster's number is drawn, if the numbers are."""
    clustering, boxes = picture.scene.clustering, dict[int, QRectF]()
    if not picture.scene.is_on_map:
        return boxes
    if clustering is None or clustering.k > _MOST_NUMBERED:
        return boxes
    for cluster, at in middle_points(plane.projection.coordinates, clustering.labels).items():
        width = metrics.horizontalAdvance(str(cluster + 1)) + 12
        box = boxes[cluster] = QRectF(0, 0, width, metrics.height() + 2)
        box.moveCenter(QPointF(*view_transform.pixels(at)) - QPointF(0, box.height() / 2 + 5))
    return boxes


class ClusterNumbers(Layer):
    """Square tags, which cannot be taken for the round centers. Each sits just above its point."""

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, metrics = self.picture, painter.fontMetrics()
        for cluster, box in number_boxes(picture, plane, view_transform, metrics).items():
            number, color = str(cluster + 1), picture.color_of(cluster)
            painter.setPen(QPen(QColor(picture.theme.canvas), 1.5, Qt.PenStyle.SolidLine))
            painter.setBrush(color)
            painter.drawRoundedRect(box, 4, 4)
            write(painter, box, number, ink_on(color).name(), 0.5, bold=True)
