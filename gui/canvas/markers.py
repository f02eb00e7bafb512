"""Small data as smooth markers, and the marks on rows that stand out."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from core.base.arrays import Floats, Integers, Mask
from core.data.projections.plane import Plane
from core.data.sampling import sample_rows
from gui.canvas.layer import Layer, Picture, ViewTransform
from gui.common.theme import Theme
from gui.widgets.sketch import draw_marks

MOST_MARKERS = 5000
_SLICES = 24


@lru_cache(8)
def _atlas(
    theme: Theme, colors: tuple[str, ...], crossed: bool, radius: float, ratio: float
) -> QPixmap:
    """Return a sprite sheet with a column per color: plain above, ringed or crossed below."""
    cell = 2 * int((radius + 4) * ratio + 1)
    atlas = QPixmap(cell * len(colors), 2 * cell)
    atlas.fill(Qt.GlobalColor.transparent)
    with QPainter(atlas) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, color in enumerate(colors):
            for line, shape in enumerate(("dot", "cross" if crossed else "ring")):
                at = np.array([[index + 0.5, line + 0.5]]) * cell
                draw_marks(painter, at, shape, color, radius, theme, ratio)
    return atlas


class _Marks(NamedTuple):
    """The markers to draw, sorted from back to front."""

    pixels: Floats
    colors: Integers  # indices into the point style's palette
    ringed: Mask
    growth: Floats  # a factor on the radius
    opacity: Floats
    radius: float


def _visible_marks(picture: Picture, plane: Plane, view_transform: ViewTransform) -> _Marks | None:
    style, changed = picture.style, picture.style.marks
    n = len(plane.projection.coordinates)
    if n <= MOST_MARKERS or picture.transition:
        rows = sample_rows(n, MOST_MARKERS)
    elif changed is not None and style.has_few_marks:
        rows = np.flatnonzero(changed)
    else:
        return None
    if not len(rows):
        return None
    spots = plane.flatten(plane.projection.coordinates[rows])
    pixels = picture.row_pixels(rows, spots, view_transform)
    ringed = np.zeros(len(rows), bool) if changed is None else changed[rows]
    order = np.lexsort((spots[:, 2], ringed))
    rows, spots, ringed = rows[order], spots[order], ringed[order]
    # In 3-D, far points are smaller and paler.
    nearness = np.clip(spots[:, 2] / plane.radius * 1.5, -1, 1)
    return _Marks(
        pixels[order],
        style.lookup[np.zeros_like(rows) if style.codes is None else style.codes[rows]],
        ringed,
        1 + 0.28 * nearness,
        np.where(ringed | (not plane.is_3d), 1, np.minimum(1, 0.85 + 0.5 * nearness)),
        marker_radius(n),
    )


def marker_radius(n: int) -> float:
    """Return the radius in pixels of each of `n` points."""
    return round(float(np.clip(11.5 * n**-0.17, 2, 7.5)), 1)


class Markers(Layer):
    """Markers copied from a sprite sheet, which is fast enough for the screen."""

    flies = True

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if (marks := _visible_marks(self.picture, plane, view_transform)) is None:
            return
        style, ratio = self.picture.style, painter.device().devicePixelRatioF()
        atlas = _atlas(self.picture.theme, style.palette, style.crossed, marks.radius, ratio)
        cell = atlas.height() // 2
        self._fragments.resize(len(marks.pixels))
        fields = self._fragments.ndarray()
        fields[:, :2] = marks.pixels
        fields[:, 2] = cell * marks.colors
        fields[:, 3] = cell * marks.ringed
        fields[:, 4:6] = cell
        fields[:, 6:8] = (marks.growth / ratio)[:, None]
        fields[:, 8] = 0
        fields[:, 9] = marks.opacity
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, plane.is_3d)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        fragments, count = self._fragments.drawargs()
        painter.drawPixmapFragments(fragments, count, atlas)


class VectorMarkers(Layer):
    """Markers drawn as vector shapes, so that an exported figure is sharp at any size."""

    flies = True

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if (marks := _visible_marks(self.picture, plane, view_transform)) is None:
            return
        style, theme = self.picture.style, self.picture.theme
        shapes = "dot", "cross" if style.crossed else "ring"
        # Changing style is slow and enlarges the file. So each thin slice of depth is drawn
        # style by style. Flat views are sliced too, or the last color would hide the others.
        slices = np.arange(len(marks.pixels)) * _SLICES // len(marks.pixels)
        styles = np.column_stack([marks.ringed, slices, marks.colors])
        offsets = np.abs(marks.pixels - view_transform.frame.center().toTuple())
        seen = (2 * offsets < np.add(view_transform.frame.size().toTuple(), 20)).all(axis=1)
        for kind in np.unique(styles[seen], axis=0).tolist():
            alike = seen & (styles == kind).all(axis=1)
            painter.setOpacity(float(marks.opacity[alike].mean()))
            color, growth = style.palette[kind[2]], float(marks.growth[alike].mean())
            draw_marks(
                painter, marks.pixels[alike], shapes[kind[0]], color, marks.radius, theme, growth
            )
