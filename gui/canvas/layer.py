"""What the layers of the canvas have in common: the picture they draw, and drawing in pixels."""

from dataclasses import dataclass, field

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from core.base.arrays import Floats, Integers
from core.data.projections.plane import Plane
from core.engine.scene import Scene
from gui.canvas.point_style import PointStyle, point_style_of
from gui.common.figure import cluster_color
from gui.common.theme import Theme

_HEAP = 40  # pixels
_FAR = 1e5  # pixels; Qt is slow, or wrong, with shapes that reach much farther


@dataclass(frozen=True, eq=False)
class Transition:
    start: Floats  # the pixels that the flying rows left from
    share: float = 0.0

    def between(self, end: Floats) -> Floats:
        return self.start + self.share * (end - self.start)


def between(start: Floats | None, end: Floats | None, share: float) -> Floats | None:
    """Return values that are on their way to `end`, if there are any to set out from."""
    if start is None or end is None or start.shape != end.shape:
        return end
    return (1 - share) * start + share * end


@dataclass
class Picture:
    """The canvas's drawing state: the scene, the view, and any drag or animation in progress."""

    scene: Scene
    theme: Theme
    plane: Plane | None = None
    # In the projection's coordinates, and on their way to the scene's while they glide.
    centers: Floats = field(default_factory=lambda: np.empty((0, 2)))
    selected: int | None = None
    held: tuple[int, Floats] | None = None  # a center being dragged, and the spot under the pointer
    transition: Transition | None = None
    growth: float = 1.0  # of the graph's edges
    by_silhouette: bool = False
    has_arrows: bool = False  # for the columns, if the view is a PCA
    covariances: Floats | None = None  # (k, axes, axes) about `centers`, with which they glide
    _style: tuple[object, PointStyle] | None = None

    @property
    def style(self) -> PointStyle:
        key = self.scene, self.theme, self.by_silhouette
        if self._style is None or self._style[0] != key:
            self._style = key, point_style_of(*key)
        return self._style[1]

    def row_pixels(self, rows: Integers, spots: Floats, view_transform: "ViewTransform") -> Floats:
        """Return the rows' pixels, with jitter if an embedding collapses each cluster."""
        pixels = view_transform.pixels(spots)
        if self.scene.is_collapsed:
            turns = rows[:, None] * np.array([0.7548777, 0.5698403]) % 1  # evenly spread, and fixed
            radius, angle = _HEAP * np.sqrt(turns[:, :1]), 2 * np.pi * turns[:, 1:]
            pixels = pixels + radius * np.hstack([np.cos(angle), np.sin(angle)])
        return self.transition.between(pixels) if self.transition else pixels

    def color_of(self, cluster: int) -> QColor:
        """Return a cluster's color, which is gray while the colors stand for a column."""
        if self.scene.column_colors:
            return QColor(self.theme.muted)
        return QColor(cluster_color(self.scene, cluster, self.theme))

    def center_spots(self) -> Floats:
        """Return (k, 3) x, y and depth. A dragged center is at the pointer, except at the end."""
        if self.plane is None or not len(self.centers):
            return np.empty((0, 3))
        spots = self.plane.flatten(self.centers)
        if self.held and self.held[0] < len(spots) and not self.scene.at_end:
            spots[self.held[0], :2] = self.held[1]
        return spots


@dataclass(frozen=True)
class ViewTransform:
    """The mapping from plane coordinates to pixels."""

    zoom: Floats  # (2,), and negative for y
    shift: Floats
    frame: QRectF  # the plotting area, in pixels

    @classmethod
    def of(cls, transform: QTransform, area: QRectF) -> "ViewTransform":
        zoom = np.array([transform.m11(), transform.m22()])
        return cls(zoom, np.array([transform.dx(), transform.dy()]), transform.mapRect(area))

    @property
    def corners(self) -> Floats:
        """(2, 2): the frame's top left and bottom right."""
        return np.array([self.frame.topLeft().toTuple(), self.frame.bottomRight().toTuple()])

    def pixels(self, spots: Floats) -> Floats:
        """Map plane coordinates to pixels. Very distant ones are pulled toward the middle."""
        middle = np.array(self.frame.center().toTuple())
        offsets = spots[..., :2] * self.zoom + self.shift - middle
        reach = np.abs(offsets).max(axis=-1, keepdims=True, initial=_FAR)
        return np.asarray(middle + offsets * (_FAR / reach))

    def spots(self, pixels: Floats) -> Floats:
        return (pixels - self.shift) / self.zoom


class Layer:
    """One layer of the plot, on screen or in a figure. Subclasses implement `draw`, in pixels."""

    flies = False  # whether it is drawn while the points move to or from an embedding

    def __init__(self, picture: Picture) -> None:
        self.picture = picture

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter, view_transform: ViewTransform) -> None:
        if self.picture.plane is None or (self.picture.transition and not self.flies):
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        try:
            self.draw(painter, self.picture.plane, view_transform)
        finally:
            painter.restore()


class LayerItem(pg.GraphicsObject):  # type: ignore[misc]
    """A layer on screen, where it covers the whole view."""

    def __init__(self, layer: Layer) -> None:
        super().__init__()
        self._layer = layer

    def boundingRect(self) -> QRectF:
        box = self.getViewBox()
        return QRectF() if box is None else QRectF(box.viewRect())

    def viewRangeChanged(self) -> None:
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_: object) -> None:
        transform = painter.transform()
        painter.resetTransform()
        try:
            self._layer.paint(painter, ViewTransform.of(transform, self.boundingRect()))
        finally:
            painter.setTransform(transform)
