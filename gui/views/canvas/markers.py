"""Small data as smooth markers, and the marks on rows that stand out."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from core.arrays import Floats, Integers, Mask
from core.data.plane import Plane
from core.data.sampling import sample_rows
from gui.theme import Theme
from gui.views.canvas.layer import Layer, Lens, Picture
from gui.widgets.sketch import draw_marks

MOST_MARKERS = 5000
_SLICES = 24


@lru_cache(8)
def _atlas(
    theme: Theme, colours: tuple[str, ...], crossed: bool, radius: float, ratio: float
) -> QPixmap:
    """A square cell for each colour: plain above, and ringed or crossed below."""
    cell = 2 * int((radius + 4) * ratio + 1)
    atlas = QPixmap(cell * len(colours), 2 * cell)
    atlas.fill(Qt.GlobalColor.transparent)
    with QPainter(atlas) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, colour in enumerate(colours):
            for line, shape in enumerate(("dot", "cross" if crossed else "ring")):
                at = np.array([[index + 0.5, line + 0.5]]) * cell
                draw_marks(painter, at, shape, colour, radius, theme, ratio)
    return atlas


class _Marks(NamedTuple):
    """From back to front."""

    pixels: Floats
    colours: Integers  # in the palette of the looks
    ringed: Mask
    growth: Floats  # a factor on the radius
    opacity: Floats
    radius: float


def _marks(picture: Picture, plane: Plane, lens: Lens) -> _Marks | None:
    looks, changed = picture.looks, picture.looks.marks
    n = len(plane.projection.coordinates)
    if n <= MOST_MARKERS or picture.flight:
        rows = sample_rows(n, MOST_MARKERS)
    elif changed is not None and looks.has_few_marks:
        rows = np.flatnonzero(changed)
    else:
        return None
    if not len(rows):
        return None
    spots = plane.flatten(plane.projection.coordinates[rows])
    pixels = picture.row_pixels(rows, spots, lens)
    ringed = np.zeros(len(rows), bool) if changed is None else changed[rows]
    order = np.lexsort((spots[:, 2], ringed))
    rows, spots, ringed = rows[order], spots[order], ringed[order]
    # In 3-D, far points are smaller and paler.
    nearness = np.clip(spots[:, 2] / plane.radius * 1.5, -1, 1)
    return _Marks(
        pixels[order],
        looks.lookup[np.zeros_like(rows) if looks.codes is None else looks.codes[rows]],
        ringed,
        1 + 0.28 * nearness,
        np.where(ringed | (not plane.is_3d), 1, np.minimum(1, 0.85 + 0.5 * nearness)),
        round(float(np.clip(11.5 * n**-0.17, 2, 7.5)), 1),
    )


class Markers(Layer):
    """Stamped from an atlas, which is quick."""

    flies = True

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)

    def draw(self, painter: QPainter, plane: Plane, lens: Lens) -> None:
        if (marks := _marks(self.picture, plane, lens)) is None:
            return
        looks, ratio = self.picture.looks, painter.device().devicePixelRatioF()
        atlas = _atlas(self.picture.theme, looks.palette, looks.crossed, marks.radius, ratio)
        cell = atlas.height() // 2
        self._fragments.resize(len(marks.pixels))
        fields = self._fragments.ndarray()
        fields[:, :2] = marks.pixels
        fields[:, 2] = cell * marks.colours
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
    """Each a shape of its own, which is sharp at any size."""

    flies = True

    def draw(self, painter: QPainter, plane: Plane, lens: Lens) -> None:
        if (marks := _marks(self.picture, plane, lens)) is None:
            return
        looks, theme = self.picture.looks, self.picture.theme
        shapes = "dot", "cross" if looks.crossed else "ring"
        # A change of style is dear, and long in a file. So each thin slice of depth is drawn
        # style by style. Flat views are sliced too, or the last colour would hide the others.
        slices = np.arange(len(marks.pixels)) * _SLICES // len(marks.pixels)
        styles = np.column_stack([marks.ringed, slices, marks.colours])
        offsets = np.abs(marks.pixels - lens.frame.center().toTuple())
        seen = (2 * offsets < np.add(lens.frame.size().toTuple(), 20)).all(axis=1)
        for style in np.unique(styles[seen], axis=0).tolist():
            alike = seen & (styles == style).all(axis=1)
            painter.setOpacity(float(marks.opacity[alike].mean()))
            colour, growth = looks.palette[style[2]], float(marks.growth[alike].mean())
            draw_marks(
                painter, marks.pixels[alike], shapes[style[0]], colour, marks.radius, theme, growth
            )
