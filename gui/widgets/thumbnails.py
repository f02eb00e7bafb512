"""Thumbnail scatter plots of clustered points."""

import numpy as np
from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from core.base.arrays import Floats, Integers
from core.data.sampling import sample_rows
from gui.common.theme import Theme, faded
from gui.widgets.sketch import draw_dots, draw_frame

MOST_DOTS = 800
Sketch = tuple[Floats, Integers]  # (n, 2) positions, and a palette index for each


def draw_sketch(
    sketch: Sketch | None, painter: QPainter, size: QSizeF, theme: Theme, marked: int = 0
) -> None:
    """Draw a framed plot. If its last points are `marked`, all others are pale."""
    draw_frame(painter, size, theme)
    if sketch is None or not len(sketch[0]):
        return
    positions, colors = (part[sample_rows(len(part), MOST_DOTS)] for part in sketch)
    extent = np.array([size.width(), size.height()])
    units_per_pixel = np.max(np.ptp(positions, axis=0) / np.maximum(extent - 14, 1)) or 1
    positions = (positions - (positions.min(axis=0) + positions.max(axis=0)) / 2) / [
        units_per_pixel,
        -units_per_pixel,
    ] + extent / 2
    dot = (5.5 if len(positions) < 20 else 2.2) * max(1, extent.min() / 70) ** 0.5
    is_marked = np.arange(len(colors)) >= len(colors) - marked
    for shown, opacity, width in ((~is_marked, 0.2 if marked else 1, dot), (is_marked, 1, dot + 1)):
        for color in np.unique(colors[shown]):
            ink = theme.unassigned if color < 0 else theme.clusters[color]
            draw_dots(painter, positions[shown & (colors == color)], faded(ink, opacity), width)


def thumbnail(sketch: Sketch | None, size: QSize, theme: Theme) -> QIcon:
    pixmap = QPixmap(size * 2)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_sketch(sketch, painter, QSizeF(size), theme)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
