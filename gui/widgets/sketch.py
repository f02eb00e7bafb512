"""Draw a few thousand points and their centers with a QPainter, for the small plots."""

from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen

from core.base.arrays import Floats
from gui.common.theme import Theme, faded, ink_on, round_pen


def draw_frame(painter: QPainter, size: QSizeF, theme: Theme) -> None:
    painter.setPen(QColor(theme.line))
    painter.setBrush(QColor(theme.canvas))
    painter.drawRoundedRect(QRectF(0.5, 0.5, size.width() - 1, size.height() - 1), 6, 6)


def draw_dots(painter: QPainter, pixels: Floats, color: str | QColor, size: float) -> None:
    if painter.paintEngine().type() == QPaintEngine.Type.Raster:
        painter.setPen(round_pen(color, size))
        if len(pixels):
            painter.drawPointsNp(*np.ascontiguousarray(pixels.T))
        return
    # In SVG and PDF, points would become zero-length lines, which some viewers skip.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    for x, y in pixels.tolist():
        painter.drawEllipse(QPointF(x, y), size / 2, size / 2)


def draw_marks(
    painter: QPainter,
    pixels: Floats,
    shape: str,
    color: str | QColor,
    radius: float,
    theme: Theme,
    zoom: float = 1,
) -> None:
    """Draw markers as the canvas does. `shape` is that of a legend's `Key`, but no line."""
    size = radius * zoom
    if shape == "x":
        painter.setPen(round_pen(color, 1.6 * zoom))
        for (x, y), side in product(pixels.tolist(), (-size, size)):
            painter.drawLine(QPointF(x - size, y - side), QPointF(x + size, y + side))
        return
    if shape == "cross":
        for pen in (round_pen(theme.text, 4.4 * zoom), round_pen(color, 2.2 * zoom)):
            painter.setPen(pen)
            for (x, y), side in product(pixels.tolist(), (-size, size)):
                painter.drawLine(QPointF(x - size, y - side), QPointF(x + size, y + side))
        return
    if shape == "ring":
        painter.setPen(QPen(QColor(theme.text), 1.5 * zoom))
        painter.setBrush(QColor(color))
        size += 1.6 * zoom
    elif shape == "hollow":
        painter.setPen(QPen(QColor(color), 1.5 * zoom))
        painter.setBrush(QColor(theme.canvas))
    else:
        painter.setPen(QPen(faded(theme.canvas, 0.75), 0.8 * zoom))
        painter.setBrush(faded(color, 0.9))
    for x, y in pixels.tolist():
        painter.drawEllipse(QPointF(x, y), size, size)


def draw_centers(painter: QPainter, pixels: Floats, colors: list[str], theme: Theme) -> None:
    radius = 8 if len(pixels) <= 20 else 3
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(10)
    painter.setFont(font)
    for index, ((x, y), color) in enumerate(
        zip(np.clip(pixels, -1e4, 1e4).tolist(), colors, strict=True)
    ):
        painter.setPen(QPen(QColor(theme.text), 1.3))
        painter.setBrush(QColor(color))
        painter.drawEllipse(QPointF(x, y), radius, radius)
        if radius > 3:
            painter.setPen(ink_on(QColor(color)))
            painter.drawText(
                QRectF(x - 8, y - 8, 16, 16), Qt.AlignmentFlag.AlignCenter, str(index + 1)
            )
