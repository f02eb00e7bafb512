"""Thumbnail scatter plots of clustered points."""

import numpy as np
from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from core.base.arrays import Floats, Integers
from core.data.sampling import sample_rows
from gui.common.theme import Theme
from gui.widgets.sketch import draw_dots, draw_frame

MOST_DOTS = 800
Sketch = tuple[Floats, Integers]  # (n, 2) positions, and a palette index for each


def draw_sketch(sketch: Sketch | None, painter: QPainter, size: QSizeF, theme: Theme) -> None:
    draw_frame(painter, size, theme)
    if sketch is None:
        return
    positions, colors = (part[sample_rows(len(part), MOST_DOTS)] for part in sketch)
    extent = np.array([size.width(), size.height()])
    units_per_pixel = np.max(np.ptp(positions, axis=0) / np.maximum(extent - 14, 1)) or 1
    positions = (positions - (positions.min(axis=0) + positions.max(axis=0)) / 2) / [
        units_per_pixel,
        -units_per_pixel,
    ] + extent / 2
    dot = (5.5 if len(positions) < 20 else 2.2) * max(1, extent.min() / 70) ** 0.5
    for color in np.unique(colors):
        ink = theme.unassigned if color < 0 else theme.clusters[color]
        draw_dots(painter, positions[colors == color], ink, dot)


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
