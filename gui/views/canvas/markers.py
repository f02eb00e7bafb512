"""Small data as smooth markers, and the marks on rows that stand out."""

from functools import lru_cache

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from core.data.plane import Plane
from core.data.sampling import sample_rows
from gui.theme import Theme, faded, round_pen
from gui.views.canvas.layer import Layer, Lens, Picture

MOST_MARKERS = 5000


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
            x, size = (index + 0.5) * cell, radius * ratio
            painter.setPen(QPen(faded(theme.canvas, 0.75), 0.8 * ratio))
            painter.setBrush(faded(colour, 0.9))
            painter.drawEllipse(QPointF(x, cell / 2), size, size)
            painter.setPen(QPen(QColor(theme.text), 1.5 * ratio))
            painter.setBrush(QColor(colour))
            y, reach = 1.5 * cell, size + 1.6 * ratio
            if crossed:
                for pen in (round_pen(theme.text, 4.4 * ratio), round_pen(colour, 2.2 * ratio)):
                    painter.setPen(pen)
                    for side in (-size, size):
                        painter.drawLine(QPointF(x - size, y - side), QPointF(x + size, y + side))
            else:
                painter.drawEllipse(QPointF(x, y), reach, reach)
    return atlas


class Markers(Layer):
    flies = True

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)

    def draw(self, painter: QPainter, plane: Plane, lens: Lens) -> None:
        looks, changed = self.picture.looks, self.picture.looks.marks
        n = len(plane.projection.coordinates)
        flight = self.picture.flight
        if n <= MOST_MARKERS or flight:
            rows = sample_rows(n, MOST_MARKERS)
        elif changed is not None and looks.has_few_marks:
            rows = np.flatnonzero(changed)
        else:
            return
        spots = plane.flatten(plane.projection.coordinates[rows])
        pixels = self.picture.row_pixels(rows, spots, lens)
        ringed = np.zeros(len(rows), bool) if changed is None else changed[rows]
        order = np.lexsort((spots[:, 2], ringed))
        rows, spots, ringed = rows[order], spots[order], ringed[order]

        ratio = painter.device().devicePixelRatioF()
        radius = round(float(np.clip(11.5 * max(n, 1) ** -0.17, 2, 7.5)), 1)
        atlas = _atlas(self.picture.theme, looks.palette, looks.crossed, radius, ratio)
        cell = atlas.height() // 2
        # In 3-D, far points are smaller and paler.
        nearness = np.clip(spots[:, 2] / plane.radius * 1.5, -1, 1)
        self._fragments.resize(len(rows))
        fields = self._fragments.ndarray()
        fields[:, :2] = pixels[order]
        fields[:, 2] = cell * looks.lookup[0 if looks.codes is None else looks.codes[rows]]
        fields[:, 3] = cell * ringed
        fields[:, 4:6] = cell
        fields[:, 6:8] = ((1 + 0.28 * nearness) / ratio)[:, None]
        fields[:, 8] = 0
        fields[:, 9] = (
            np.where(ringed, 1, np.minimum(1, 0.85 + 0.5 * nearness)) if plane.is_3d else 1
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, plane.is_3d)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if len(rows):
            fragments, count = self._fragments.drawargs()
            painter.drawPixmapFragments(fragments, count, atlas)
