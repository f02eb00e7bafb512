"""Rasterize large data on a worker. The previous image is shown until the next is ready."""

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
_MAX_PIXEL_RATIO = 2.0  # image pixels per layout unit, in an exported figure


@dataclass(frozen=True)
class _RenderRequest:
    """Everything that an image depends on."""

    plane: Plane
    style: PointStyle
    theme: Theme
    area: tuple[float, ...]  # left, top, right, bottom, on the plane
    size: tuple[int, int]
    ratio: float

    def covers(self, other: "_RenderRequest") -> bool:
        """Return whether this request's image can be reused for `other`: same points and zoom."""
        same = all(
            getattr(self, part) == getattr(other, part) for part in ("plane", "theme", "size")
        )
        if not (same and self.style.is_like(other.style)):
            return False
        if self.area == other.area or self.plane.is_3d:
            return self.area == other.area
        mine, theirs = (
            np.sort(np.reshape(request.area, (2, 2)), axis=0) for request in (self, other)
        )
        width, bounds = mine[1, 0] - mine[0, 0], self.plane.projection.bounds
        low, high = np.maximum(theirs[0], bounds[0]), np.minimum(theirs[1], bounds[1])
        same_zoom = abs(theirs[1, 0] - theirs[0, 0] - width) < 1e-5 * width
        return bool(same_zoom and (mine[0] <= low).all() and (high <= mine[1]).all())


def _point_colors(style: PointStyle, theme: Theme) -> Singles:
    """Return (codes, 2, 4) weighted colors for unmarked and marked points.

    Marked points get more contrast when there are too many to draw as separate markers.
    """
    plain = np.array([rgb(color) for color in style.palette], float)[style.lookup]
    many = not style.has_few_marks
    colors = np.ones((len(plain), 2, 4), np.float32)
    colors[:, 0, :3] = plain
    colors[:, 1, :3] = 0.45 * plain + 0.55 * np.array(rgb(theme.text)) if many else plain
    colors[:, 1] *= 2.5  # marked points count for more in a pixel's mean color
    return colors


def _to_pixels(request: _RenderRequest) -> Floats:
    plane, (left, top, right, bottom) = request.plane, request.area
    affine = np.zeros((3, 4))
    affine[:, : plane.turn.shape[1]] = plane.turn
    affine[:, 3] = -plane.turn @ plane.pivot - [left, top, 0]
    # In 3-D, near points weigh more than far ones, so they are brighter and they cover them.
    zoom = [request.size[0] / (right - left), request.size[1] / (bottom - top), 0.95 / plane.radius]
    affine *= np.array(zoom)[:, None]
    affine[2, 3] += 1
    return affine


def _rasterizer() -> "Rasterizer":
    with slow_imports:
        from gui.canvas.raster import Rasterizer
    return Rasterizer()


def _rasterize(rasterizer: "Rasterizer", request: _RenderRequest) -> "Pixels":
    return rasterizer.draw(
        request.plane.projection,
        _to_pixels(request),
        request.size,
        request.ratio,
        request.style.codes,
        request.style.marks,
        _point_colors(request.style, request.theme),
        np.array(rgb(request.theme.text), np.float32),
    )


def _image(pixels: "Pixels") -> QImage:
    height, width = pixels.shape
    return QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)


class CloudSnapshot(Layer):
    """Rasterizes synchronously, for an export that already runs on a worker."""

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if len(plane.projection.coordinates) <= MOST_MARKERS:
            return
        frame, ratio = view_transform.frame, min(painter.transform().m11(), _MAX_PIXEL_RATIO)
        area = tuple(view_transform.spots(view_transform.corners).ravel().tolist())
        size = max(1, round(frame.width() * ratio)), max(1, round(frame.height() * ratio))
        request = _RenderRequest(plane, self.picture.style, self.picture.theme, area, size, ratio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, ratio == _MAX_PIXEL_RATIO)
        image = _image(_rasterize(_rasterizer(), request)).copy()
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
        self._rasterizer: Rasterizer | None = None  # used only on the worker
        self._drawn: tuple[_RenderRequest, Pixels] | None = None

    def refresh(self) -> bool:
        """Start rendering if the image is stale and the worker is idle. Return True if stale."""
        plane, box = self.picture.plane, self._box
        if plane is None or len(plane.projection.coordinates) <= MOST_MARKERS:
            self._drawn = None
            return False
        ratio = self._view.devicePixelRatioF()
        (left, right), (bottom, top) = box.viewRange()
        size = max(1, round(box.width() * ratio)), max(1, round(box.height() * ratio))
        request = _RenderRequest(
            plane, self.picture.style, self.picture.theme, (left, top, right, bottom), size, ratio
        )
        is_stale = not (self._drawn and self._drawn[0].covers(request))
        if is_stale and not self.worker.is_busy:
            self.worker.start(self._render(request))
        return is_stale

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
            self.worker.start(
                self._render(_RenderRequest(plane, style, theme, (0, 1, 1, 0), (1, 1), 1))
            )

    def _render(self, request: _RenderRequest) -> Iterator[tuple[_RenderRequest, "Pixels"]]:
        self._rasterizer = self._rasterizer or _rasterizer()
        yield request, _rasterize(self._rasterizer, request)

    def _take(self, drawn: tuple[_RenderRequest, "Pixels"]) -> None:
        self._drawn = drawn
        self._view.viewport().update()

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if self._drawn is None or len(plane.projection.coordinates) <= MOST_MARKERS:
            return
        request, pixels = self._drawn
        if (request.plane.projection.view, request.plane.projection.space.table.name) != (
            plane.projection.view,
            plane.projection.space.table.name,
        ):
            return
        corners = view_transform.pixels(np.reshape(request.area, (2, 2)))
        target = QRectF(QPointF(*corners[0]), QPointF(*corners[1]))
        image = _image(pixels)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if (
            abs(target.width() * request.ratio - image.width()) < 1
        ):  # unscaled is sharper and faster
            image.setDevicePixelRatio(request.ratio)
            painter.drawImage(target.topLeft(), image)
        else:
            painter.drawImage(target, image)
