"""The profile line chart: a line for each segment, through its means in standard deviations."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal, Slot
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from core.analysis.profiles.measures import Line, Measure, lines_of
from core.base.arrays import Floats
from core.base.formatting import round_values
from gui.common.context import Context
from gui.common.figure import Figure, wrap_lines, write
from gui.common.messages import as_tooltip, tr
from gui.common.properties import having
from gui.common.theme import MARGIN, Theme, faded, ink_on, round_pen
from gui.pages.segments.headers import smaller
from gui.pages.segments.model import Options
from gui.pages.segments.segments import Segments
from gui.widgets.basics import Scroller, row
from gui.widgets.cells import swatch

_MOST_LINES, _MOST_IN_A_FIGURE = 200, 20
_FARTHEST = 4  # standard deviations. A point beyond is drawn hollow at the edge.
_RADIUS = 7
_FEW = 4  # segments, which all have numbered points
_LEGEND_SHARE, _WIDEST_LEGEND, _LEGEND_MARGINS = 0.27, 360, 52
_RARE = 0.05  # the share of all rows below which a level is not drawn


@dataclass(frozen=True, eq=False)
class LineDrawing:
    segments: Segments
    lines: list[Line]
    chosen: int | None = None

    @classmethod
    def of(cls, segments: Segments, options: Options, chosen: int | None) -> "LineDrawing":
        columns = options.columns_of(segments)[:_MOST_LINES]
        lines = (line for c in columns for line in lines_of(segments.profile, c, with_steps=False))
        common = [e for e in lines if e.level is None or e.values(Measure.MEAN)[-1] >= _RARE]
        return cls(segments, common[:_MOST_LINES], chosen)

    @property
    def shifts(self) -> Floats:
        """(lines, clusters)"""
        return np.array([line.shifts[self.segments.clusters] for line in self.lines])

    @property
    def ends(self) -> tuple[float, float]:
        shifts = self.shifts.clip(-_FARTHEST, _FARTHEST)
        return min(-0.5, float(shifts.min())), max(0.5, float(shifts.max()))

    def area(self, size: QSizeF, metrics: QFontMetrics) -> QRectF:
        widest = max(metrics.horizontalAdvance(line.title) for line in self.lines)
        left, top = min(widest + 4, 0.42 * size.width()) + 2 * MARGIN, 1.5 * metrics.height()
        return QRectF(left, top, size.width() - left - MARGIN, size.height() - 2 * top)

    def points(self, area: QRectF) -> Floats:
        """Return the (lines, clusters, 2) pixels."""
        xs = np.interp(self.shifts, self.ends, (area.left(), area.right()))
        ys = area.top() + (np.arange(len(self.lines)) + 0.5) * area.height() / len(self.lines)
        return np.stack(np.broadcast_arrays(xs, ys[:, None]), axis=2)

    def paint(self, painter: QPainter, size: QSizeF, theme: Theme) -> None:
        area, clusters = self.area(size, painter.fontMetrics()), self.segments.clusters
        points, shifts = self.points(area), self.shifts
        self._paint_axes(painter, area, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(smaller(smaller(painter.font())))
        is_few = len(clusters) <= _FEW
        for place in sorted(range(len(clusters)), key=lambda p: clusters[p] == self.chosen):
            cluster, spots = clusters[place], [QPointF(*p) for p in points[:, place].tolist()]
            color, is_chosen = QColor(self.segments.color(cluster, theme)), cluster == self.chosen
            opacity = 1 if is_chosen else 0.8 if is_few or self.chosen is None else 0.45
            painter.setPen(round_pen(faded(color, opacity), 3 if is_chosen else 1.5))
            painter.drawPolyline(QPolygonF(spots))
            radius = _RADIUS if is_few or is_chosen else 3.5
            for spot, shift in zip(spots, shifts[:, place].tolist(), strict=True):
                fill = QColor(theme.canvas) if abs(shift) > _FARTHEST else color
                painter.setPen(round_pen(color, 1))
                painter.setBrush(fill)
                painter.drawEllipse(spot, radius, radius)
                if radius == _RADIUS:
                    box = QRectF(spot.x() - 20, spot.y() - 10, 40, 20)
                    write(painter, box, str(cluster + 1), ink_on(fill).name(), 0.5, bold=True)

    def _paint_axes(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        step, height = painter.fontMetrics().height(), area.height() / len(self.lines)
        for tick, text in zip(*round_values(*self.ends, area.width() / 45), strict=True):
            x = float(np.interp(tick, self.ends, (area.left(), area.right())))
            ink = QColor(theme.line if tick else theme.muted)
            painter.fillRect(QRectF(x - 0.5, area.top(), 1, area.height()), ink)
            for y in (area.top() - step - 2, area.bottom() + 2):
                write(painter, QRectF(x - 30, y, 60, step), text, theme.muted, 0.5)
        room = area.left() - 2 * MARGIN
        for place, line in enumerate(self.lines):
            y = area.top() + (place + 0.5) * height
            painter.fillRect(QRectF(area.left(), y - 0.5, area.width(), 1), QColor(theme.line))
            texts = wrap_lines(line.title, painter.font(), room, max(1, int(height / step)))
            for number, text in enumerate(texts):
                box = QRectF(MARGIN, y + (number - len(texts) / 2) * step, room, step)
                write(painter, box, text, theme.text, 1)

    def figure(self) -> Figure:
        shown = replace(self, lines=self.lines[:_MOST_IN_A_FIGURE], chosen=None)
        keys = list(map(self.segments.key, self.segments.clusters))
        x_title = tr("Standard deviations from the mean of all rows")
        return Figure(tr("Profile lines"), shown.paint, x_title, keys=keys)


class _Plot(QWidget):
    clicked = Signal(int, object)  # a cluster and a Line

    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Profile lines"), mouseTracking=True)
        self._context = context
        self.drawing: LineDrawing | None = None

    def set_drawing(self, drawing: LineDrawing) -> None:
        self.drawing = drawing if drawing.lines and drawing.segments.clusters else None
        self._fit_height()
        self.update()

    def _fit_height(self) -> None:
        if self.drawing:
            metrics, lines = self.fontMetrics(), self.drawing.lines
            room = self.drawing.area(QSizeF(self.size()), metrics).left() - 2 * MARGIN
            widest = max(metrics.horizontalAdvance(line.title) for line in lines)
            each = min(3, math.ceil(1.1 * widest / room)) if widest > room else 1
            self.setMinimumHeight(len(lines) * (each * metrics.height() + 4) + 3 * metrics.height())

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit_height()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._context.theme.canvas))
            if self.drawing:
                self.drawing.paint(painter, QSizeF(self.size()), self._context.theme)

    def points(self) -> Floats:
        assert self.drawing is not None
        return self.drawing.points(self.drawing.area(QSizeF(self.size()), self.fontMetrics()))

    def _point_at(self, event: QMouseEvent) -> tuple[int, Line] | None:
        if self.drawing is None:
            return None
        distances = np.linalg.norm(self.points() - event.position().toTuple(), axis=2)
        line, place = np.unravel_index(distances.argmin(), distances.shape)
        found = self.drawing.segments.clusters[place], self.drawing.lines[line]
        return found if distances.min() <= _RADIUS + 3 else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        text = ""
        if self.drawing and (found := self._point_at(event)):
            cluster, line = found
            means = line.texts(Measure.MEAN)
            values = {"column": line.title, "own": means[cluster], "all": means[-1]}
            text = self.drawing.segments.title(cluster) + "\n"
            text += tr("{column}: {own}, against {all} overall", **values)
        self.setToolTip(as_tooltip(text))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (found := self._point_at(event)):
            self.clicked.emit(*found)


class LineChart(QWidget):
    """The chart, beside a legend in which a segment is chosen."""

    group_chosen = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._clusters = context, list[int]()
        self.plot, scroller = _Plot(context), Scroller()
        scroller.setWidget(self.plot)
        self.legend = having(QListWidget(), accessibleName=tr("Segments"), objectName="lines")
        having(self.legend, wordWrap=True, spacing=2, iconSize=QSize(14, 14))
        self.legend.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.legend.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.legend.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setLayout(row(scroller, self.legend))
        self.setFocusProxy(self.legend)
        self.legend.currentRowChanged.connect(self._choose)

    def show_segments(self, segments: Segments, options: Options, chosen: int) -> None:
        self.plot.set_drawing(LineDrawing.of(segments, options, chosen))
        self._clusters = []  # so that filling the legend chooses nothing
        while self.legend.count() > len(segments.clusters):
            self.legend.takeItem(self.legend.count() - 1)
        for place, cluster in enumerate(segments.clusters):
            item = self.legend.item(place) or QListWidgetItem(self.legend)
            item.setText(segments.title(cluster))
            item.setIcon(swatch(segments.color(cluster, self._context.theme)))
        is_listed = chosen in segments.clusters
        self.legend.setCurrentRow(segments.clusters.index(chosen) if is_listed else -1)
        self._clusters = segments.clusters
        self._fit_legend()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit_legend()

    def _fit_legend(self) -> None:
        """Give each name the lines that it needs. Qt's own estimate leaves the last one out."""
        self.legend.setFixedWidth(width := min(_WIDEST_LEGEND, round(_LEGEND_SHARE * self.width())))
        for item in map(self.legend.item, range(self.legend.count())):
            lines = wrap_lines(item.text(), self.legend.font(), width - _LEGEND_MARGINS, 8)
            item.setSizeHint(QSize(0, len(lines) * self.fontMetrics().lineSpacing() + 6))

    @Slot(int)
    def _choose(self, place: int) -> None:
        if 0 <= place < len(self._clusters):
            self.group_chosen.emit(self._clusters[place])
