"""Large data, drawn into an image on a worker. The last image stands in until the next is ready."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from core.base.arrays import Floats, Singles
from core.base.jobs import slow_imports
from core.data.projections.plane import Plane
from gui.canvas.layer import Layer, Picture, ViewTransform
from gui.canvas.markers import MOST_MARKERS
from gui.canvas.point_style import PointStyle
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.theme import Theme, rgb

if TYPE_CHECKING:
    from gui.canvas.raster import Pixels, Rasterizer

_BANDS = 12
_FINEST = 2.0  # pixels of a figure's image to one of its layout


@dataclass(frozen=True)
class _Order:
    """Everything that an image depends on."""

    plane: Plane
    style: PointStyle
    theme: Theme
    area: tuple[float, ...]  # left, top, right, bottom, on the plane
    size: tuple[int, int]
    ratio: float

    def serves_for(self, other: "_Order") -> bool:
        """Whether its image has all the points that the other's would, at the same size."""
        same = all(
            getattr(self, part) == getattr(other, part) for part in ("plane", "theme", "size")
        )
        if not (same and self.style.is_like(other.style)):
            return False
        if self.area == other.area or self.plane.is_3d:
            return self.area == other.area
        mine, theirs = (np.sort(np.reshape(order.area, (2, 2)), axis=0) for order in (self, other))
        width, bounds = mine[1, 0] - mine[0, 0], self.plane.projection.bounds
        low, high = np.maximum(theirs[0], bounds[0]), np.minimum(theirs[1], bounds[1])
        same_zoom = abs(theirs[1, 0] - theirs[0, 0] - width) < 1e-5 * width
        return bool(same_zoom and (mine[0] <= low).all() and (high <= mine[1]).all())


def _inks(style: PointStyle, theme: Theme) -> Singles:
    """Plain and marked ink for each code. Too many marks to draw singly get a stronger tone."""
    plain = np.array([rgb(color) for color in style.palette], float)[style.lookup]
    many = not style.has_few_marks
    inks = np.ones((len(plain), 2, 4), np.float32)
    inks[:, 0, :3] = plain
    inks[:, 1, :3] = 0.45 * plain + 0.55 * np.array(rgb(theme.text)) if many else plain
    inks[:, 1] *= 2.5  # and they weigh more
    return inks


def _to_pixels(order: _Order) -> Floats:
    plane, (left, top, right, bottom) = order.plane, order.area
    affine = np.zeros((3, 4))
    affine[:, : plane.turn.shape[1]] = plane.turn
    affine[:, 3] = -plane.turn @ plane.pivot - [left, top, 0]
    # In 3-D, near points weigh more than far ones, so they are brighter and they cover them.
    zoom = [order.size[0] / (right - left), order.size[1] / (bottom - top), 0.95 / plane.radius]
    affine *= np.array(zoom)[:, None]
    affine[2, 3] += 1
    return affine


def _rasterizer() -> "Rasterizer":
    with slow_imports:
        from gui.canvas.raster import Rasterizer
    return Rasterizer()


def _rasterize(rasterizer: "Rasterizer", order: _Order) -> "Pixels":
    return rasterizer.draw(
        order.plane.projection,
        _to_pixels(order),
        order.size,
        order.ratio,
        order.style.codes,
        order.style.marks,
        _inks(order.style, order.theme),
        np.array(rgb(order.theme.text), np.float32),
    )


def _image(pixels: "Pixels") -> QImage:
    height, width = pixels.shape
    return QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)


class CloudSnapshot(Layer):
    """For a figure, which is on a worker already and can wait for its image."""

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if len(plane.projection.coordinates) <= MOST_MARKERS:
            return
        frame, ratio = view_transform.frame, min(painter.transform().m11(), _FINEST)
        area = tuple(view_transform.spots(view_transform.corners).ravel().tolist())
        size = max(1, round(frame.width() * ratio)), max(1, round(frame.height() * ratio))
        order = _Order(plane, self.picture.style, self.picture.theme, area, size, ratio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, ratio == _FINEST)
        image = _image(_rasterize(_rasterizer(), order)).copy()
        if painter.paintEngine().type() != QPaintEngine.Type.Raster:
            painter.drawImage(frame, image)
            return
        # In bands, since enlarging all of it at once would hold the GIL too long.
        edges = np.linspace(frame.top(), frame.bottom(), _BANDS + 1).tolist()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for top, bottom in pairwise(edges):
            painter.setClipRect(QRectF(frame.left(), top, frame.width(), bottom - top))
            painter.drawImage(frame, image)


class Cloud(Layer):
    def __init__(
        self, context: Context, picture: Picture, view: pg.GraphicsView, box: pg.ViewBox
    ) -> None:
        super().__init__(picture)
        self._view, self._box = view, box
        self.worker = BackgroundWorker("raster", context, view)
        self.worker.yielded.connect(self._take)
        self.worker.ended.connect(self.refresh)
        self._rasterizer: Rasterizer | None = None  # the worker's own
        self._drawn: tuple[_Order, Pixels] | None = None

    def refresh(self) -> bool:
        """Start on a new image if one is due and none is under way. Say whether one is coming."""
        plane, box = self.picture.plane, self._box
        if plane is None or len(plane.projection.coordinates) <= MOST_MARKERS:
            self._drawn = None
            return False
        ratio = self._view.devicePixelRatioF()
        (left, right), (bottom, top) = box.viewRange()
        size = max(1, round(box.width() * ratio)), max(1, round(box.height() * ratio))
        order = _Order(
            plane, self.picture.style, self.picture.theme, (left, top, right, bottom), size, ratio
        )
        is_due = not (self._drawn and self._drawn[0].serves_for(order))
        if is_due and not self.worker.is_busy:
            self.worker.start(self._render(order))
        return is_due

    def prepare(self) -> None:
        """Load the kernels ahead of their first use."""
        plane = self.picture.plane
        if (
            plane
            and len(plane.projection.coordinates)
            and not self.worker.is_busy
            and self._rasterizer is None
        ):
            style, theme = self.picture.style, self.picture.theme
            self.worker.start(self._render(_Order(plane, style, theme, (0, 1, 1, 0), (1, 1), 1)))

    def _render(self, order: _Order) -> Iterator[tuple[_Order, "Pixels"]]:
        self._rasterizer = self._rasterizer or _rasterizer()
        yield order, _rasterize(self._rasterizer, order)

    def _take(self, drawn: tuple[_Order, "Pixels"]) -> None:
        self._drawn = drawn
        self._view.viewport().update()

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if self._drawn is None or len(plane.projection.coordinates) <= MOST_MARKERS:
            return
        order, pixels = self._drawn
        if (order.plane.projection.view, order.plane.projection.space.table.name) != (
            plane.projection.view,
            plane.projection.space.table.name,
        ):
            return
        corners = view_transform.pixels(np.reshape(order.area, (2, 2)))
        target = QRectF(QPointF(*corners[0]), QPointF(*corners[1]))
        image = _image(pixels)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if abs(target.width() * order.ratio - image.width()) < 1:  # unscaled is sharper and faster
            image.setDevicePixelRatio(order.ratio)
            painter.drawImage(target.topLeft(), image)
        else:
            painter.drawImage(target, image)
