"""Voronoi regions: the part of the plane that is nearest to each center."""

from math import hypot

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsView

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.methods.table import DEFAULT
from gui.canvas.layer import Layer, Picture, ViewTransform
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.theme import faded

Polygon = list[tuple[float, float]]
_MOST_ON_GUI_THREAD = 200
_MOST_ANIMATED = 60  # with more centers, regions are drawn at their final positions


def voronoi(sites: Floats, low: Floats, high: Floats) -> list[Polygon]:
    """Return the Voronoi cell of each of (k, 2) `sites` in a box. A tie goes to the lower index.

    Each starts as the box and is clipped by its neighbors, nearest first. Unlike Qhull's, these
    are bounded and exist for one site, two, or many in a line.
    """
    x, y = sites.T
    order = np.argsort((x - x[:, None]) ** 2 + (y - y[:, None]) ** 2, axis=1)
    places = sites.tolist()
    box = [(low[0], low[1]), (high[0], low[1]), (high[0], high[1]), (low[0], high[1])]
    regions = []
    for site, (sx, sy) in enumerate(places):
        polygon = [(float(px) - sx, float(py) - sy) for px, py in box]
        reach = float("inf")
        for other in order[site]:
            dx, dy = places[other][0] - sx, places[other][1] - sy
            if hypot(dx, dy) > 2 * reach:
                break
            if dx == dy == 0:
                polygon = polygon if other >= site else []
            elif (cut := _clip(polygon, dx, dy)) is not polygon:
                polygon, reach = cut, max((hypot(*corner) for corner in cut), default=0)
        regions.append([(px + sx, py + sy) for px, py in polygon])
    return regions


def _clip(polygon: Polygon, dx: float, dy: float) -> Polygon:
    """Clip a convex polygon to the part that is nearer to the origin than to (dx, dy)."""
    half = (dx * dx + dy * dy) / 2
    beyond = [x * dx + y * dy - half for x, y in polygon]
    if max(beyond, default=0) <= 0:
        return polygon
    kept = []
    for index, (x, y) in enumerate(polygon):
        (px, py), before, now = polygon[index - 1], beyond[index - 1], beyond[index]
        if (before > 0) != (now > 0):
            share = before / (before - now)
            kept.append((px + share * (x - px), py + share * (y - py)))
        if now <= 0:
            kept.append((x, y))
    return kept


class Regions(Layer):
    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self._sites = np.empty((0, 2))
        self._box = np.zeros((2, 2))
        self._polygons: list[QPolygonF] = []

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, scene = self.picture, self.picture.scene
        has_regions = scene.frame.has_regions if scene.frame else scene.project.method is DEFAULT
        if not (has_regions and plane.projection.keeps_distances and scene.chosen):
            return
        is_animated = len(picture.centers) <= _MOST_ANIMATED
        sites = (
            picture.center_spots()[:, :2] if is_animated else plane.projection.place(scene.centers)
        )
        frame = view_transform.frame
        visible = view_transform.spots(
            np.array([[frame.left(), frame.bottom()], [frame.right(), frame.top()]])
        )
        self._update(sites, visible)

        (across, up), (x, y) = (
            view_transform.zoom,
            self._box[0] * view_transform.zoom + view_transform.shift,
        )
        to_pixels = QTransform(across, 0, 0, up, x, y)
        polygons = [to_pixels.map(polygon) for polygon in self._polygons]
        border = QPen(faded(picture.theme.muted, 0.45), 1)
        border.setCosmetic(not painter.transform().isScaling())  # which is faster
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        for cluster, polygon in enumerate(polygons):
            painter.setBrush(faded(picture.color_of(cluster), 0.1))
            painter.drawConvexPolygon(polygon)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(border)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for polygon in polygons:
            painter.drawPolygon(polygon)

    def _update(self, sites: Floats, visible: Floats) -> None:
        """Recompute the regions if needed, with a margin so that a pan or zoom can reuse them."""
        size = visible[1] - visible[0]
        inside = (visible[0] > self._box[0]).all() and (visible[1] < self._box[1]).all()
        if inside and np.ptp(self._box[:, 0]) < 12 * size[0] and np.array_equal(sites, self._sites):
            return
        self._compute(sites, np.array([visible[0] - size, visible[1] + size]))

    def _compute(self, sites: Floats, box: Floats) -> None:
        self._sites, self._box, self._polygons = sites, box, _polygons(sites, box)


class LiveRegions(Regions):
    """The on-screen regions. With many centers they appear once a worker has computed them."""

    def __init__(self, context: Context, picture: Picture, view: QGraphicsView) -> None:
        super().__init__(picture)
        self._view, self._worker = view, BackgroundWorker("regions", context, view)
        self._worker.yielded.connect(self._on_computed)

    def _compute(self, sites: Floats, box: Floats) -> None:
        self._worker.cancel()
        if len(sites) <= _MOST_ON_GUI_THREAD:
            super()._compute(sites, box)
        else:
            self._sites, self._box, self._polygons = sites, box, []
            self._worker.start(map(_polygons, [sites], [box]))

    def _on_computed(self, polygons: list[QPolygonF]) -> None:
        self._polygons = polygons
        self._view.viewport().update()


def _polygons(sites: Floats, box: Floats) -> list[QPolygonF]:
    """Return the Voronoi cells, in coordinates relative to the box's low corner."""
    regions = voronoi(sites - box[0], np.zeros(2), box[1] - box[0])
    return [QPolygonF([QPointF(x, y) for x, y in region]) for region in regions]
