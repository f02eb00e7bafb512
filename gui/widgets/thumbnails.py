"""Small pictures of grouped points."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from core.arrays import Floats, Integers
from core.data.sampling import sample_rows
from gui.theme import Theme
from gui.widgets.sketch import draw_dots

MOST_DOTS = 800
Sketch = tuple[Floats, Integers]  # (n, 2) spots, and a palette index for each


def thumbnail(sketch: Sketch | None, size: QSize, theme: Theme) -> QIcon:
    pixmap = QPixmap(size * 2)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(Qt.GlobalColor.transparent)
    frame = QRectF(0, 0, size.width(), size.height())
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.canvas))
        painter.drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        if sketch is not None:
            spots, colours = (part[sample_rows(len(part), MOST_DOTS)] for part in sketch)
            crowding = (
                np.max(np.ptp(spots, axis=0) / [frame.width() - 14, frame.height() - 14]) or 1
            )
            spots = (spots - (spots.min(axis=0) + spots.max(axis=0)) / 2) / [crowding, -crowding]
            painter.translate(frame.center())
            for colour in np.unique(colours):
                dot = 5.5 if len(spots) < 20 else 2.2
                draw_dots(painter, spots[colours == colour], theme.clusters[colour], dot)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
