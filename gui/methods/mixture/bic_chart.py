"""The BIC curves: one for each covariance type, in which a point can be chosen."""

from dataclasses import dataclass, field
from functools import partial

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.arrays import Floats
from core.base.formatting import round_values
from core.methods.mixture.params import TYPES
from core.methods.mixture.scores import Scores
from gui.common.context import Context
from gui.common.figure import Figure, write
from gui.common.messages import tr
from gui.common.theme import Theme, faded, round_pen

Choice = tuple[int, str]  # k and a covariance type
KINDS = list(TYPES)
_COLORS = 0, 1, 2, 4  # of the theme's palette
_CORNERS = 16, 4, 3, 4  # of each type's marker: a dot, a square, a triangle and a diamond


def bic_figure(scores: Scores, current: Choice | None) -> Figure:
    def paint(painter: QPainter, size: QSizeF, theme: Theme) -> None:
        _Drawing(scores, theme, current).paint(painter, size)

    return Figure(tr("BIC curves"), paint, tr("Clusters, k"), tr("BIC (lower is better)"))


class BicChart(QWidget):
    pointed = Signal()
    chosen = Signal(int, str)

    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("BIC curves"))
        self._context = context
        self.scores: Scores | None = None
        self.current: Choice | None = None
        self.focus: Choice | None = None
        self._places: dict[Choice, QPointF] = {}  # as last painted
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(170)

    def place_of(self, choice: Choice) -> QPointF:
        return self._places[choice]

    def figures(self) -> list[Figure]:
        return [bic_figure(self.scores, self.current)] if self.scores else []

    def point_at(self, choice: Choice | None) -> None:
        if choice != self.focus:
            self.focus = choice
            self.update()
            self.pointed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        def distance(choice: Choice) -> tuple[int, float]:  # the nearest k, then the nearest curve
            gap = self._places[choice] - event.position()
            return round(abs(gap.x())), abs(gap.y())

        self.point_at(min(self._places, key=distance, default=None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.focus and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(*self.focus)

    def leaveEvent(self, _: QEvent) -> None:
        self.point_at(None)

    def focusOutEvent(self, _: QEvent) -> None:
        self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Go through the points with Up and Down, and choose one with Enter."""
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        choices, at = sorted(self._places, key=lambda choice: choice[0]), self.focus or self.current
        if step and choices:
            index = choices.index(at) + step if at is not None and at in choices else 0
            self.point_at(choices[index % len(choices)])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.focus:
            self.chosen.emit(*self.focus)
        else:
            event.ignore()

    def paintEvent(self, _: QPaintEvent) -> None:
        self._places = {}
        if self.scores is None:
            return
        drawing = _Drawing(self.scores, self._context.theme, self.current, self.focus)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawing.paint(painter, QSizeF(self.size()), on_screen=True, has_focus=self.hasFocus())
        self._places = drawing.places


@dataclass
class _Drawing:
    """Paints the chart with no widget, so that an export can run on a worker thread."""

    scores: Scores
    theme: Theme
    current: Choice | None
    focus: Choice | None = None
    places: dict[Choice, QPointF] = field(default_factory=dict)  # set by `paint`

    def paint(
        self, painter: QPainter, size: QSizeF, *, on_screen: bool = False, has_focus: bool = False
    ) -> None:
        bics, theme, metrics = self.scores.bics, self.theme, painter.fontMetrics()
        if not len(shown := bics[np.isfinite(bics)]):
            return
        margin = 0.08 * (np.ptp(shown) or abs(shown[0]) or 1)
        low, high, line = shown.min() - margin, shown.max() + margin, metrics.height()
        values, labels = round_values(low, high, size.height() / 48)
        left = max(map(metrics.horizontalAdvance, labels), default=0) + 8
        top = self._draw_legend(painter, size.width()) + 4
        area = QRectF(left, top, size.width() - left - 2, size.height() - top - line - 4)
        width = area.width() / bics.shape[1]
        xs = area.left() + width * (np.arange(bics.shape[1]) + 0.5)

        def y_of(value: Floats) -> Floats:
            return np.asarray(area.bottom() - (value - low) / (high - low) * area.height())

        painter.setPen(QColor(theme.accent if has_focus else theme.line))
        painter.setBrush(QColor(theme.field if on_screen else theme.canvas))
        painter.drawRoundedRect(area, 5, 5)
        if self.focus and self.focus[0] <= len(xs):
            column = QRectF(xs[self.focus[0] - 1] - width / 2, top + 1, width, area.height() - 2)
            painter.fillRect(column, QColor(theme.hover))
        for text, y in zip(labels, y_of(np.array(values)).tolist(), strict=True):
            painter.setPen(faded(theme.edge, 0.45))
            painter.drawLine(QPointF(left, y), QPointF(area.right(), y))
            write(painter, QRectF(0, y - line / 2, left - 5, line), text, theme.muted, 1)
        for k in range(1, len(xs) + 1, 1 + int(19 // max(width, 1))):
            box = QRectF(xs[k - 1] - 20, area.bottom() + 2, 40, line)
            write(painter, box, str(k), theme.muted, 0.5)
        if on_screen:
            write(painter, QRectF(0, area.bottom() + 2, left - 5, line), "k", theme.muted, 1)
        for index in reversed(range(len(KINDS))):
            self._draw_curve(painter, index, xs, y_of(bics[index]))
        self.places = dict(reversed(self.places.items()))  # so that the one on top wins a tie
        if self.current is not None and self.current in self.places:
            self._draw_ring(painter, self.places[self.current])

    def _draw_curve(self, painter: QPainter, index: int, xs: Floats, ys: Floats) -> None:
        known = np.flatnonzero(np.isfinite(ys))
        if len(known) > 1:
            pen = round_pen(self.theme.clusters[_COLORS[index]], 1.8)
            painter.strokePath(arrayToQPath(xs[known], ys[known]), pen)
        for k in (known + 1).tolist():
            at = self.places[k, KINDS[index]] = QPointF(xs[k - 1], ys[k - 1])
            self._draw_marker(painter, at, index, 1.6 if (k, KINDS[index]) == self.focus else 1)

    def _draw_marker(self, painter: QPainter, at: QPointF, index: int, growth: float = 1) -> None:
        corners = _CORNERS[index]
        angles = 2 * np.pi * (np.arange(corners) + (KINDS[index] == "tied") / 2) / corners
        offsets = growth * (3.2 + 5 / corners) * np.column_stack([np.sin(angles), -np.cos(angles)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.theme.clusters[_COLORS[index]]))
        painter.drawPolygon(QPolygonF([at + QPointF(*offset) for offset in offsets.tolist()]))

    def _draw_ring(self, painter: QPainter, at: QPointF, radius: float = 8) -> None:
        painter.setPen(QPen(QColor(self.theme.text), 1.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(at, radius, radius)

    def _draw_legend(self, painter: QPainter, width: float) -> float:
        """Draw the legend in as many lines as it needs, and return its height."""
        metrics, x, y = painter.fontMetrics(), 0.0, 0.0
        entries = [
            (tr(TYPES[kind]), partial(self._draw_marker, index=index))
            for index, kind in enumerate(KINDS)
            if np.isfinite(self.scores.bics[index]).any()
        ]
        for text, draw in (*entries, (tr("Shown"), partial(self._draw_ring, radius=5))):
            needed, line = metrics.horizontalAdvance(text) + 15, metrics.height()
            x, y = (0, y + line) if x and x + needed > width else (x, y)
            draw(painter, QPointF(x + 6, y + line / 2))
            write(painter, QRectF(x + 15, y, needed, line), text, self.theme.text)
            x += needed + 9
        return y + metrics.height()
