"""Drawing a few thousand points and their centers, for the small plots."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.arrays import Floats
from gui.theme import Theme, ink_on, round_pen


def draw_dots(painter: QPainter, pixels: Floats, colour: str | QColor, size: float) -> None:
    painter.setPen(round_pen(colour, size))
    if len(pixels):
        painter.drawPointsNp(*np.ascontiguousarray(pixels.T))


def draw_centers(painter: QPainter, pixels: Floats, colours: list[str], theme: Theme) -> None:
    radius = 8 if len(pixels) <= 20 else 3
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(10)
    painter.setFont(font)
    for index, ((x, y), colour) in enumerate(
        zip(np.clip(pixels, -1e4, 1e4).tolist(), colours, strict=True)
    ):
        painter.setPen(QPen(QColor(theme.text), 1.3))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(x, y), radius, radius)
        if radius > 3:
            painter.setPen(ink_on(QColor(colour)))
            painter.drawText(
                QRectF(x - 8, y - 8, 16, 16), Qt.AlignmentFlag.AlignCenter, str(index + 1)
            )
