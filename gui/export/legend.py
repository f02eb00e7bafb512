"""A legend that fits a given size by wrapping long names and using several columns."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from gui.canvas.outliers import draw_diamond
from gui.common.figure import Key, Scale, wrap_lines, write
from gui.common.messages import tr
from gui.common.theme import Theme
from gui.widgets.sketch import draw_marks

_SWATCH, _SPACE, _GUTTER = 19, 7, 14
_MIN_NAME_WIDTH = 90
_BAR_WIDTH = 150
_MOST_LINES = 3
_SMALL_FONT = 11


class Legend:
    """Lays out and paints a legend. Names are dropped only if a small font cannot fit them."""

    def __init__(self, keys: Sequence[Key], scale: Scale | None, font: QFont, room: QSizeF) -> None:
        self._scale, self._room, small = scale, room, QFont(font)
        small.setPixelSize(_SMALL_FONT)
        fits_one_column = self._fit(keys, font) and self._columns == 1
        if not (fits_one_column or self._fit(keys, small)):
            unnamed = [replace(key, text="") if key.number else key for key in keys]
            if not self._fit(unnamed, small):
                self._fit(unnamed, small, cut=True)

    def _fit(self, keys: Sequence[Key], font: QFont, *, cut: bool = False) -> bool:
        self._font, metrics, room = font, QFontMetricsF(font), self._room
        line = self._line = round(1.25 * font.pixelSize())
        self._row_height = line + (1 if font.pixelSize() == _SMALL_FONT else 6)
        scale = self._scale
        self._top = 0 if scale is None else self._row_height * (3 if scale.labels else 1) + 4

        def widest(part: str) -> float:
            widths = (metrics.horizontalAdvance(getattr(key, part)) for key in keys)
            return max((width + _SPACE for width in widths if width), default=0)

        self._number, self._amount, name = widest("number"), widest("amount"), widest("text")
        self._number *= 1.1  # it is bold
        fixed = _SWATCH + self._number + self._amount + _GUTTER
        rows = max(1, int((room.height() - self._top) / self._row_height))
        most = max(1, int((room.width() + _GUTTER) / (fixed + min(name, _MIN_NAME_WIDTH))))
        self._more = max(0, len(keys) - most * (rows - 1)) if len(keys) > most * rows else 0
        if self._more and not cut:
            return False
        keys = keys[: len(keys) - self._more]
        columns = most if self._more else max(1, math.ceil(len(keys) / rows))
        self._columns = columns
        self._name = max(0, min(name, (room.width() + _GUTTER) / columns - fixed))
        self._width, rows = fixed + self._name, max(1, math.ceil(len(keys) / columns))
        spare = room.height() - self._top - (rows + bool(self._more)) * self._row_height
        lines = min(_MOST_LINES, 1 + max(0, int(spare / rows / line)))

        self._entries: list[tuple[QPointF, Key, list[str]]] = []
        y = bottom = self._top
        for index, key in enumerate(keys):
            y = y if index % rows else self._top
            text = wrap_lines(key.text, font, self._name - _SPACE, lines)
            self._entries.append((QPointF(index // rows * self._width, y), key, text))
            y += self._row_height + (len(text) - 1) * line
            bottom = max(bottom, y)
        least = min(_scale_width(scale, metrics), room.width()) if scale else 0
        width = max(columns * self._width - _GUTTER, least)
        self.size = QSizeF(width, bottom + bool(self._more) * self._row_height)
        return True

    def paint(self, painter: QPainter, size: QSizeF, theme: Theme) -> None:
        painter.setFont(self._font)
        if self._scale:
            self._draw_scale(painter, self._scale, theme)
        for corner, key, lines in self._entries:
            x, y = corner.x() + _SWATCH, corner.y()
            draw_swatch(painter, QPointF(corner.x() + 6, y + self._line / 2), key, theme)
            write(
                painter,
                self._box(x, y, self._number - _SPACE),
                key.number,
                theme.text,
                1,
                bold=True,
            )
            for index, text in enumerate(lines):
                box = self._box(x + self._number, y + index * self._line, self._name - _SPACE)
                write(painter, box, text, theme.text)
            box = self._box(x + self._number + self._name, y, self._amount - _SPACE)
            write(painter, box, key.amount, theme.muted, 1)
        if self._more:
            box = self._box(0, size.height() - self._row_height, size.width())
            write(painter, box, tr("and {n:,} more", n=self._more), theme.muted)

    def _box(self, x: float, y: float, width: float) -> QRectF:
        return QRectF(x, y, width, self._line)

    def _draw_scale(self, painter: QPainter, scale: Scale, theme: Theme) -> None:
        width, colors = self.size.width(), scale.colors(theme)
        write(painter, self._box(0, 0, width), scale.title, theme.text)
        for index, color in enumerate(colors):  # overlap the strips, to leave no seams
            x = width * index / len(colors)
            painter.fillRect(QRectF(x, self._row_height, width - x, 12), QColor(color))
        for at, text in zip(np.linspace(0, 1, len(scale.labels)), scale.labels, strict=True):
            write(painter, self._box(0, self._row_height + 16, width), text, theme.muted, at)


def _scale_width(scale: Scale, metrics: QFontMetricsF) -> float:
    title = metrics.horizontalAdvance(scale.title) + 2
    labels = sum(metrics.horizontalAdvance(text) + _SPACE for text in scale.labels)
    return max(title, labels, _BAR_WIDTH if scale.labels else 0)


def draw_swatch(painter: QPainter, at: QPointF, key: Key, theme: Theme) -> None:
    color = QColor(key.ink(theme))
    if key.shape == "band":
        painter.fillRect(QRectF(at.x() - 6, at.y() - 6, 12, 12), color)
    elif key.shape == "diamond":
        draw_diamond(painter, np.array(at.toTuple()), color, QColor(theme.text))
    elif key.shape in ("line", "dashes"):
        style = Qt.PenStyle.SolidLine if key.shape == "line" else Qt.PenStyle.DotLine
        painter.setPen(QPen(color, 2, style))
        painter.drawLine(QLineF(at.x() - 6, at.y(), at.x() + 6, at.y()))
    else:
        radius = 5.5 if key.shape == "dot" else 3.4
        draw_marks(painter, np.array([at.toTuple()]), key.shape, color, radius, theme)
