"""The k-distance plot: each row's distance to its k-th nearest, sorted, and a line at ε."""

from dataclasses import dataclass, field

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.arrays import Floats
from core.base.formatting import round_values, show
from core.methods.dbscan.model import DbscanModel
from gui.common.context import Context
from gui.common.figure import Figure, Key, write
from gui.common.messages import tr
from gui.common.theme import Theme, faded, ink_on, round_pen

_KEY_FACTORS = {
    Qt.Key.Key_Up: 1.05,
    Qt.Key.Key_Down: 1 / 1.05,
    Qt.Key.Key_PageUp: 1.5,
    Qt.Key.Key_PageDown: 1 / 1.5,
}


def _top_of(model: DbscanModel) -> float:
    """Return the top of the axis. A few very remote rows must not flatten the curve."""
    distances = model.k_distances
    usual = min(distances[-1], 3 * distances[int(0.9 * len(distances))])
    return float(max(1.08 * usual, 1.25 * model.flood.eps))


def k_distance_figure(model: DbscanModel) -> Figure:
    def paint(painter: QPainter, size: QSizeF, theme: Theme) -> None:
        _Drawing(model, model.flood.eps, _top_of(model), theme).paint(painter, size)

    keys = [
        Key(lambda theme: theme.accent, tr("Core row"), shape="line"),
        Key(lambda theme: theme.unassigned, tr("Border or noise row"), shape="line"),
        Key(lambda theme: theme.text, tr("Radius, ε"), show(model.flood.eps, 3), shape="dashes"),
    ]
    y_title = tr("Radius that holds {n:,} {n:row|rows}", n=model.flood.min_samples)
    return Figure(tr("k-distance plot"), paint, tr("Rows, sorted by distance"), y_title, keys)


class KDistanceChart(QWidget):
    moved = Signal(float, object)  # eps, and the gesture

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.model: DbscanModel | None = None
        self._drawing: _Drawing | None = None  # the last one painted
        self._drag: _Drawing | None = None  # whose axis stays as it is during a drag
        self._gesture = object()
        self.setAccessibleName(tr("k-distance plot"))
        self.setToolTip(tr("Drag the line, or press Up and Down, to change ε."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.SizeVerCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(130)

    def y_of(self, eps: float) -> float:
        return float(self._drawing.y_of(eps)) if self._drawing else 0.0

    def figures(self) -> list[Figure]:
        return [k_distance_figure(self.model)] if self.model else []

    def _eps(self, model: DbscanModel) -> float:
        """Return the eps that was asked for, which the model may not have caught up with."""
        return float(self._context.engine.project.settings["eps"] or model.flood.eps)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.model:
            self._drag, self._gesture = self._drawing, object()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if drag := self._drag:
            share = (drag.area.bottom() - event.position().y()) / max(1, drag.area.height())
            self.moved.emit(min(max(share, 0.005), 1) * drag.top, self._gesture)
            self.update()

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self._drag, self._gesture = None, object()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        factor = _KEY_FACTORS.get(Qt.Key(event.key()))
        if factor is None or self.model is None:
            event.ignore()
            return
        self._gesture = self._gesture if event.isAutoRepeat() else object()
        self.moved.emit(factor * self._eps(self.model), self._gesture)

    def paintEvent(self, _: QPaintEvent) -> None:
        if (model := self.model) is None:
            return
        top, theme = self._drag.top if self._drag else _top_of(model), self._context.theme
        self._drawing = _Drawing(model, self._eps(model), top, theme, True, self.hasFocus())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._drawing.paint(painter, QSizeF(self.size()))


@dataclass
class _Drawing:
    """Paints the chart with no widget, so that an export can run on a worker thread."""

    model: DbscanModel
    eps: float
    top: float
    theme: Theme
    is_on_screen: bool = False
    has_focus: bool = False
    area: QRectF = field(default_factory=QRectF)  # set by `paint`

    def y_of(self, values: Floats | float) -> Floats:
        return np.asarray(
            self.area.bottom() - np.minimum(values / self.top, 2) * self.area.height()
        )

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        theme, metrics = self.theme, painter.fontMetrics()
        values, labels = round_values(0, self.top, size.height() / 42)
        labels = [t if len(t) < 10 else f"{v:.3g}" for v, t in zip(values, labels, strict=True)]
        left, line = max(map(metrics.horizontalAdvance, labels), default=0) + 8, metrics.height()
        area = self.area = QRectF(
            left, line / 2, size.width() - left - 2, size.height() - 1.5 * line - 4
        )
        painter.setPen(QColor(theme.accent if self.has_focus else theme.line))
        painter.setBrush(QColor(theme.field if self.is_on_screen else theme.canvas))
        painter.drawRoundedRect(area, 5, 5)
        for text, y in zip(labels, self.y_of(np.array(values)).tolist(), strict=True):
            painter.setPen(faded(theme.edge, 0.45))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            write(painter, QRectF(0, y - line / 2, left - 5, line), text, theme.muted, 1)
        below = QRectF(left, area.bottom() + 3, area.width(), line)
        for share in (0, 0.5, 1):
            write(painter, below, f"{share:.0%}", theme.muted, share)
        y = max(float(self.y_of(self.eps)), area.top())
        self._draw_curve(painter, y)
        self._draw_line(painter, y)

    def _draw_curve(self, painter: QPainter, y: float) -> None:
        """Draw the part below the line, which is of the core rows, in another color."""
        area, theme = self.area, self.theme
        distances, flood = self.model.k_distances, self.model.flood
        if flood.min_samples > len(flood.labels):  # no radius holds that many rows
            return
        ys = self.y_of(np.resize(distances, max(2, len(distances))))
        xs = np.linspace(area.left() + 1, area.right() - 1, len(ys))
        core = int(np.count_nonzero(ys >= y))
        painter.save()
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        painter.strokePath(arrayToQPath(xs, ys), round_pen(theme.unassigned, 2))
        if core:
            xs, ys, floor = xs[:core], ys[:core], area.bottom()
            under = arrayToQPath(np.r_[xs[0], xs, xs[-1]], np.r_[floor, ys, floor])
            painter.fillPath(under, faded(theme.accent, 0.16))
            painter.strokePath(arrayToQPath(xs, ys), round_pen(theme.accent, 2.4))
        painter.restore()

    def _draw_line(self, painter: QPainter, y: float) -> None:
        area, color, metrics = self.area, QColor(self.theme.text), painter.fontMetrics()
        painter.setPen(QPen(color, 1.4, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
        text = f"ε = {show(self.eps, 3)}"
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + 16, metrics.height() + 2)
        box.moveCenter(QPointF(area.left() + 8 + box.width() / 2, y))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        write(painter, box, text, ink_on(color).name(), 0.5)
