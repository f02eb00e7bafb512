"""A line chart of one value for each k, in which the user can hover over a k and choose it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.arrays import Floats
from core.base.formatting import round_factors, round_values, show
from gui.common.context import Context
from gui.common.figure import Figure, Key
from gui.common.messages import tr
from gui.common.theme import Theme, faded, round_pen

_Align = Qt.AlignmentFlag
_FREE = Qt.TextFlag.TextDontClip


@dataclass(frozen=True)
class Series:
    values: Sequence[float] = ()  # from k = 1; NaN where undefined
    reach: int = 1  # the last k on the axis
    band: Sequence[tuple[float, float]] = ()
    logarithmic: bool = False
    flags: dict[int, str] = field(default_factory=dict)  # labels for some points, by k


class KChart(QWidget):
    pointed = Signal(object)  # a k, or None
    chosen = Signal(int)

    def __init__(self, context: Context, name: str, figures: Callable[[], list[Figure]]) -> None:
        super().__init__()
        self._context, self._figures = context, figures
        self.series, self.current = Series(), 0
        self.focus_k: int | None = None
        self._drawing = _Drawing(self.series, context.theme, 0)  # the last one painted
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(130)

    def x_of(self, k: float) -> float:
        return self._drawing.x_of(k)

    def point_at(self, k: int | None) -> None:
        k = k if k and 1 <= k <= len(self.series.values) else None
        if k != self.focus_k:
            self.focus_k = k
            self.update()
            self.pointed.emit(k)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._drawing.area
        share = (event.position().x() - area.left()) / max(1, area.width())
        self.point_at(math.floor(share * self.series.reach) + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.point_at(None)  # end the preview before the context menu opens
            return
        self.mouseMoveEvent(event)
        if self.focus_k:
            self.chosen.emit(self.focus_k)

    def leaveEvent(self, _: QEvent) -> None:
        self.point_at(None)

    def focusOutEvent(self, _: QEvent) -> None:
        self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the highlighted k with Up and Down, and choose it with Enter."""
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if step:
            self.point_at(
                min(max(1, (self.focus_k or self.current) + step), len(self.series.values))
            )
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.focus_k:
            self.chosen.emit(self.focus_k)
        else:
            event.ignore()

    def figures(self) -> list[Figure]:
        return self._figures()

    def paintEvent(self, _: QPaintEvent) -> None:
        self._drawing = _Drawing(
            self.series, self._context.theme, self.current, self.focus_k, self.hasFocus(), True
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._drawing.paint(painter, QSizeF(self.size()))


def k_figure(name: str, series: Series, current: int, x_title: str, y_title: str) -> Figure:
    def paint(painter: QPainter, size: QSizeF, theme: Theme) -> None:
        _Drawing(series, theme, current).paint(painter, size)

    keys = [Key(lambda theme: theme.accent, y_title, shape="line")]
    if len(series.band) > 1:
        keys.append(Key(lambda t: faded(t.muted, 0.25), tr("Data with no groups"), shape="band"))
    if current <= series.reach:
        keys.append(Key(lambda theme: theme.tint, tr("Chosen: k = {k}", k=current), shape="band"))
    return Figure(name, paint, x_title, y_title, keys)


@dataclass
class _Drawing:
    """Paints the chart with no widget, so that an export can run on a worker thread."""

    series: Series
    theme: Theme
    current: int
    focus_k: int | None = None
    has_focus: bool = False
    is_on_screen: bool = False  # False in an exported figure
    area: QRectF = field(default_factory=QRectF)  # set by `paint`

    def x_of(self, k: float) -> float:
        return self.area.left() + self.area.width() * (k - 0.5) / self.series.reach

    def _scaled(self, values: Sequence[float] | Floats) -> Floats:
        array = np.array(values, float)
        return np.log10(np.where(array > 0, array, np.nan)) if self.series.logarithmic else array

    def _ticks(self, low: float, high: float, most: float) -> tuple[Floats, list[str]]:
        if not self.series.logarithmic:
            values, labels = round_values(low, high, most)
        elif len(values := round_factors(10**low, 10**high, 1.2 * most)) > 1:
            labels = list(map(show, values))
        else:
            values, labels = round_values(10**low, 10**high, most)
        labels = [t if len(t) < 10 else f"{v:.3g}" for v, t in zip(values, labels, strict=True)]
        return self._scaled(values), labels

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        series, theme, metrics = self.series, self.theme, painter.fontMetrics()
        values, band = self._scaled(series.values), self._scaled(np.reshape(series.band, (-1, 2)))
        shown = np.r_[values, band.ravel()]
        shown = shown[np.isfinite(shown)]
        if not len(shown):
            return
        margin = 0.08 * (np.ptp(shown) or abs(shown[0]) or 1)
        low, high = shown.min() - margin, shown.max() + margin
        places, labels = self._ticks(low, high, size.height() / 42)
        left = max(map(metrics.horizontalAdvance, labels), default=0) + 8
        area = self.area = QRectF(
            left, 2, size.width() - left - 2, size.height() - metrics.height() - 6
        )

        def y_of(value: Floats) -> Floats:
            return np.asarray(area.bottom() - (value - low) / (high - low) * area.height())

        xs = np.array([self.x_of(k) for k in range(1, len(values) + 1)])
        painter.setPen(QColor(theme.accent if self.has_focus else theme.line))
        painter.setBrush(QColor(theme.field if self.is_on_screen else theme.canvas))
        painter.drawRoundedRect(area, 5, 5)
        self._draw_axes(painter, dict(zip(labels, y_of(places).tolist(), strict=True)))
        known = np.isfinite(band).all(axis=1)
        if known.sum() > 1:
            across, edges = xs[: len(band)][known], y_of(band[known])
            outline = arrayToQPath(np.r_[across, across[::-1]], np.r_[edges[:, 0], edges[::-1, 1]])
            painter.setPen(round_pen(faded(theme.muted, 0.25), 2))
            painter.setBrush(faded(theme.muted, 0.22))
            painter.drawPath(outline)
        self._draw_curve(painter, xs, y_of(values))

    def _draw_axes(self, painter: QPainter, ticks: dict[str, float]) -> None:
        theme, area, reach = self.theme, self.area, self.series.reach
        width = area.width() / reach
        for k, color in ((self.focus_k, theme.hover), (self.current, theme.tint)):
            if k and k <= reach:
                painter.fillRect(
                    QRectF(self.x_of(k) - width / 2, area.top() + 1, width, area.height() - 2),
                    QColor(color),
                )
        for text, y in ticks.items():
            painter.setPen(faded(theme.edge, 0.45))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                QRectF(0, y, area.left() - 5, 0),
                _Align.AlignRight | _Align.AlignVCenter | _FREE,
                text,
            )
        painter.setPen(QColor(theme.muted))
        below = _Align.AlignHCenter | _Align.AlignTop | _FREE
        ks = range(1, reach + 1) if width > 19 else round_values(1, reach, area.width() / 34)[0]
        for mark in ks:
            painter.drawText(QRectF(self.x_of(mark), area.bottom() + 2, 0, 0), below, f"{mark:.0f}")
        if self.is_on_screen:
            painter.drawText(QRectF(area.left() - 9, area.bottom() + 2, 0, 0), below, "k")

    def _draw_curve(self, painter: QPainter, xs: Floats, ys: Floats) -> None:
        theme, known = self.theme, np.flatnonzero(np.isfinite(ys))
        painter.strokePath(arrayToQPath(xs[known], ys[known]), round_pen(theme.accent, 2))
        radius = min(3.2, self.area.width() / self.series.reach / 2.5)
        for index in known.tolist():
            at, flag = QPointF(xs[index], ys[index]), self.series.flags.get(index + 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(at, *[5.0 if index + 1 == self.focus_k else radius] * 2)
            if flag:
                painter.setPen(QPen(QColor(theme.text), 1.6))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(at, 7, 7)
                size = painter.fontMetrics().size(0, flag).toSizeF()
                box = self._clear_box(at, size, xs[known], ys[known])
                painter.drawText(box, _Align.AlignCenter | _FREE, flag)

    def _clear_box(self, at: QPointF, size: QSizeF, xs: Floats, ys: Floats) -> QRectF:
        """Return a box beside a point, in the chart, that the curve crosses as little as it can."""
        boxes = [
            QRectF(at + QPointF(x, y - size.height() / 2), size)
            for y in (-13, 13, -6, 0, 26, -26)
            for x in (10, -10 - size.width())
        ]

        def fault(box: QRectF) -> tuple[bool, int]:
            curve = np.interp(np.linspace(box.left(), box.right(), 24), xs, ys, np.inf, np.inf)
            crossed = np.abs(curve - box.center().y()) < box.height() / 2
            return not self.area.adjusted(0, -3, 0, 0).contains(box), int(crossed.sum())

        return min(boxes, key=fault)
