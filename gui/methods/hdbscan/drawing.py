"""Paints the condensed tree with no widget, so that an export can run on a worker thread."""

from dataclasses import dataclass, field, replace

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.base.arrays import Floats, Integers
from core.base.formatting import round_factors, round_values, show
from core.methods.hdbscan.model import HdbscanModel
from gui.common.figure import Figure, Key, write
from gui.common.messages import tr
from gui.common.theme import Theme, faded, ink_on, round_pen

_PASSED, _AHEAD = 0.38, 0.22  # the opacity of a branch that is not kept, or not yet reached
_BADGE = 8.5  # pixels of radius


@dataclass
class TreeDrawing:
    """The root is at the bottom. Upward the density rises, so the distance falls, on a log axis."""

    model: HdbscanModel
    colors: Integers  # a palette index for each branch of the outline
    level: float | None = None  # the distance at which the tree is cut
    is_final: bool = True
    pointed: int | None = None  # an index into the outline
    area: QRectF = field(default_factory=QRectF)  # set by `paint`

    def __post_init__(self) -> None:
        outline = self.model.outline
        low, high = np.log(outline.distances.min()), np.log(outline.distances.max())
        margin = 0.05 * (high - low) or 0.5
        self._top, self._bottom = low - margin, high + margin
        half = outline.widths[:, 0] / 2
        self._left, self._right = (outline.middles - half).min(), (outline.middles + half).max()

    def x_of(self, across: Floats) -> Floats:
        share = (across - self._left) / (self._right - self._left)
        return np.asarray(self.area.left() + 12 + share * (self.area.width() - 24))

    def y_of(self, distances: Floats | float) -> Floats:
        share = (np.log(distances) - self._top) / (self._bottom - self._top)
        return np.asarray(self.area.top() + share * self.area.height())

    def branch_at(self, point: QPointF) -> int | None:
        """Return the index in the outline of the branch under a pixel, or within 3 of it."""
        outline = self.model.outline
        ys, xs = self.y_of(outline.distances), self.x_of(outline.middles)
        slices = ((ys > point.y()).sum(axis=1) - 1).clip(0, outline.widths.shape[1] - 1)
        edges = self.x_of(outline.middles + outline.widths[np.arange(len(xs)), slices] / 2)
        across = abs(point.x() - xs) - (edges - xs)
        misses = np.max([across, point.y() - ys[:, 0], ys[:, -1] - point.y()], axis=0)
        return int(misses.argmin()) if misses.min() <= 3 else None

    def paint(self, painter: QPainter, size: QSizeF, theme: Theme) -> None:
        ticks, metrics = self._ticks(size.height() / 42), painter.fontMetrics()
        left = max(map(metrics.horizontalAdvance, ticks), default=0) + 8
        area = self.area = QRectF(left, 2, size.width() - left - 2, size.height() - 4)
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.canvas))
        painter.drawRoundedRect(area, 5, 5)
        for text, distance in ticks.items():
            y = float(self.y_of(distance))
            painter.setPen(faded(theme.edge, 0.45))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            inside = min(max(y, 7), size.height() - 7)
            write(painter, QRectF(0, inside, left - 5, 0), text, theme.muted, 1)
        self._draw_branches(painter, theme, is_reached=self.is_final)
        if self.level is not None:
            y = float(self.y_of(self.level))
            painter.save()
            painter.setClipRect(QRectF(0, y, size.width(), size.height()))
            self._draw_branches(painter, theme, is_reached=True)
            painter.restore()
            self._draw_level(painter, theme, y, show(self.level, 3))
        if self.is_final:
            self._draw_numbers(painter, theme)

    def _ticks(self, most: float) -> dict[str, float]:
        low, high = np.exp([self._top, self._bottom]).tolist()
        values = round_factors(low, high, 1.2 * most)
        values = values if len(values) > 1 else round_values(low, high, most)[0]
        return {show(value): value for value in values if low <= value <= high}

    def _draw_branches(self, painter: QPainter, theme: Theme, is_reached: bool) -> None:
        outline = self.model.outline
        ys, xs = self.y_of(outline.distances), self.x_of(outline.middles)
        halves = self.x_of(outline.widths / 2) - self.x_of(np.zeros(1))
        halves = np.c_[halves, halves[:, -1]].clip(0.6)
        is_kept = np.isin(outline.branches, self.model.chosen)
        for index, (x, y, half) in enumerate(zip(xs, ys, halves, strict=True)):
            opacity = _PASSED if self.is_final and not is_kept[index] else 1
            color = faded(theme.clusters[self.colors[index]], opacity if is_reached else _AHEAD)
            painter.setPen(faded(theme.muted, 0.8 if is_reached else 0.3))
            origin = xs[outline.parents[index]]
            painter.drawLine(QLineF(origin, y[0], x + np.sign(x - origin) * half[0], y[0]))
            y = y if y[0] - y[-1] > 1 else np.linspace(y[0], y[0] - 1, len(y))
            path = arrayToQPath(
                np.r_[x - half, x + half[::-1], x - half[0]], np.r_[y, y[::-1], y[0]]
            )
            painter.fillPath(path, color)
            if index == self.pointed:
                painter.strokePath(path, round_pen(theme.text, 1.5))

    def _draw_level(self, painter: QPainter, theme: Theme, y: float, text: str) -> None:
        area, metrics = self.area, painter.fontMetrics()
        painter.setPen(QPen(QColor(theme.cut), 1.5, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(area.left(), y, area.right(), y))
        tag = QRectF(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 2)
        tag.moveCenter(QPointF(area.right() - tag.width() / 2, y))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.cut))
        painter.drawRoundedRect(tag, 5, 5)
        write(painter, tag, text, ink_on(QColor(theme.cut)).name(), 0.5)

    def _draw_numbers(self, painter: QPainter, theme: Theme) -> None:
        """Number the clusters, largest first, where there is room."""
        outline, taken = self.model.outline, list[QRectF]()
        index_of = {branch: index for index, branch in enumerate(outline.branches.tolist())}
        for number, branch in enumerate(self.model.chosen[:99].tolist(), 1):
            if (index := index_of.get(branch)) is None:
                continue
            birth, end = self.y_of(outline.distances[index, [0, -1]])
            box = QRectF(0, 0, 2 * _BADGE + 4 * (number > 9), 2 * _BADGE)
            x = float(self.x_of(outline.middles[index]))
            box.moveCenter(QPointF(x, max(birth - 2 * _BADGE, (birth + end) / 2)))
            if not any(map(box.intersects, taken)):
                taken.append(box)
                painter.setPen(QPen(QColor(theme.clusters[self.colors[index]]), 1.5))
                painter.setBrush(QColor(theme.canvas))
                painter.drawRoundedRect(box, _BADGE, _BADGE)
                write(painter, box, str(number), theme.text, 0.5)

    def figure(self, keys: list[Key]) -> Figure:
        """Return the drawing for export, with these legend entries for its colors."""

        def paint(painter: QPainter, size: QSizeF, theme: Theme) -> None:
            replace(self, pointed=None).paint(painter, size, theme)

        if self.level is not None:
            keys = [*keys, Key(lambda theme: theme.cut, tr("Density level"), shape="dashes")]
        y_title = tr("Link length (denser upward)")
        return Figure(tr("Condensed tree"), paint, "", y_title, keys, note=self.reading)

    @property
    def reading(self) -> str:
        if self.is_final:
            return tr("A branch is as wide as it has rows. The solid ones are the clusters.")
        return tr("A branch is as wide as it has rows. The level has not reached the faint parts.")
