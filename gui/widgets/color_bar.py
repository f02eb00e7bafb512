"""A strip of colors with labels under it, as the legend of a scale."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.common.context import Context
from gui.common.figure import Scale, write
from gui.common.messages import tr


class ColorBar(QWidget):
    """Draws the scale that `find_scale` returns at the time, if it returns one."""

    def __init__(self, context: Context, find_scale: Callable[[], Scale | None]) -> None:
        super().__init__(accessibleName=tr("Colors of the points"))
        self._context, self._find_scale = context, find_scale
        self.setFixedHeight(self.fontMetrics().height() + 14)

    def paintEvent(self, _: QPaintEvent) -> None:
        if (scale := self._find_scale()) is None:
            return
        theme = self._context.theme
        colors, gradient = scale.colors(theme), QLinearGradient(0, 0, self.width(), 0)
        for index, color in enumerate(colors):
            gradient.setColorAt(index / (len(colors) - 1), QColor(color))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(0, 0, self.width(), 9), gradient)
            line = QRectF(0, 11, self.width(), self.height() - 11)
            for index, text in enumerate(scale.labels):
                write(painter, line, text, theme.muted, index / (len(scale.labels) - 1))
