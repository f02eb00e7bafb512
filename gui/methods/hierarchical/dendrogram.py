"""Draw a dendrogram with its root on the left and its rows down the right side."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen

from core.base.arrays import Floats, Integers
from core.base.formatting import round_values
from core.methods.hierarchical.frames import CutFrame
from core.model.project import Project
from gui.canvas.edges import draw_links
from gui.common.figure import write
from gui.common.messages import name_of_row, say
from gui.common.theme import Theme, faded, ink_on
from gui.methods.hierarchical.heat_map import draw_heat, draw_titles, has_titles
from gui.methods.hierarchical.layout import Layout

_HEADROOM = 1.06  # the axis, as a multiple of the root's height, leaves room for a cut with k = 1
_LEAST_NAME = 7.5  # pixels for each row, for the rows to be named
_LEAST_BRANCH = 2.5  # pixels across, for a branch's own merges to be drawn
_STRIP, _BADGE = 6, 8
_MOST_NUMBERS = 10  # of clusters in an early frame. More would hide the branches as they grow.


@dataclass(frozen=True, eq=False)
class Dendrogram:
    """Everything that a drawing depends on, apart from its size and theme."""

    layout: Layout
    project: Project
    frame: CutFrame
    colors: Integers
    has_heat_map: bool = False
    shown: tuple[float, float] = (0, 1)  # the shares of the rows between which it is zoomed
    pointed: int | None = None  # a branch
    dragged: float | None = None  # the height at which the cut is held

    @property
    def cut(self) -> float:
        """The height of the cut: halfway from the frame's merge to the next, unless it is held."""
        if self.dragged is not None:
            return self.dragged
        k, height_at = len(self.frame.branches), self.layout.tree.height_at
        return (height_at(k) + (height_at(k - 1) if k > 1 else self.top)) / 2

    @property
    def top(self) -> float:
        return _HEADROOM * self.layout.tree.height_at(1) or 1.0

    def paint(self, painter: QPainter, size: QSizeF, theme: Theme) -> None:
        Drawing(self, size, painter.font()).paint(painter, theme)


class Drawing:
    """A dendrogram at one size. From the left: the tree, the clusters' colors, heat, and names."""

    def __init__(self, dendrogram: Dendrogram, size: QSizeF, font: QFont) -> None:
        self._of, self._layout, self._tree = dendrogram, dendrogram.layout, dendrogram.layout.tree
        self._first, self._last = (share * len(self._layout.order) for share in dendrogram.shown)
        metrics, width = QFontMetricsF(font), size.width()
        self._titles = [say(title) for title in self._layout.space.titles]
        self._line, columns = metrics.height(), len(self._titles)
        heat = min(max(18 * columns, 0.15 * width), 0.38 * width) * dendrogram.has_heat_map
        top = self._line + 8
        if has_titles(heat, columns):
            longest = max(map(metrics.horizontalAdvance, self._titles)) + 6
            top = max(top, min(longest, 0.25 * size.height()))
        height = max(1, size.height() - top - self._line - 6)
        self._step, self._name_font = height / (self._last - self._first), QFont(font)
        self._name_font.setPixelSize(max(1, min(QFontInfo(font).pixelSize(), round(self._step))))
        self.names = self._names() if self._step >= _LEAST_NAME else {}
        widths = map(QFontMetricsF(self._name_font).horizontalAdvance, self.names.values())
        names = min(max(widths, default=-6) + 6, 0.28 * width)
        self.area = QRectF(4, top, max(1, width - names - heat - _STRIP - 9), height)
        self._heat = QRectF(self.area.right() + _STRIP + 4, top, heat, height)
        self._rows = QRectF(0, top, width, height)

    def x_of(self, height: Floats | float) -> Floats:
        return np.asarray(self.area.right() - height / self._of.top * self.area.width())

    def y_of(self, place: Floats | Integers | float) -> Floats:
        return np.asarray(self.area.top() + (place - self._first) * self._step)

    def height_at(self, x: float) -> float:
        return min(max((self.area.right() - x) / self.area.width(), 0), 1) * self._of.top

    def place_at(self, y: float) -> float:
        return self._first + (y - self.area.top()) / self._step

    @property
    def handle(self) -> QRectF:
        """The label of the cut, above the tree."""
        width = 4.2 * self._line
        left = min(float(self.x_of(self._of.cut)) - width / 2, self.area.right() + _STRIP - width)
        return QRectF(max(0, left), self.area.top() - self._line - 7, width, self._line + 4)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_axis(painter, theme)
        if self._of.has_heat_map:
            draw_heat(painter, self._heat, self._layout.scores, np.array(self._of.shown), theme)
            above = QRectF(self._heat.left(), 0, self._heat.width(), self._heat.top())
            draw_titles(painter, above, self._titles, theme)
        self._draw_cut(painter, theme)
        painter.setClipRect(self._rows)
        self._draw_pointed(painter, theme)
        self._draw_branches(painter, theme)
        self._draw_clusters(painter, theme)
        painter.setFont(self._name_font)
        left = self._heat.right() + 3 * self._of.has_heat_map
        for place, name in self.names.items():
            box = QRectF(left, float(self.y_of(place)), self._rows.width() - left, self._step)
            write(painter, box, name, theme.text)
        painter.restore()

    def _names(self) -> dict[int, str]:
        order, row_of = self._layout.order, self._layout.space.table_row
        places = range(int(self._first), min(len(order), int(np.ceil(self._last))))
        return {at: name_of_row(self._of.project, row_of(int(order[at]))) for at in places}

    def _draw_axis(self, painter: QPainter, theme: Theme) -> None:
        area = self.area
        for height, text in zip(*round_values(0, self._of.top, area.width() / 60), strict=True):
            x = float(self.x_of(height))
            painter.setPen(faded(theme.line, 0.7))
            painter.drawLine(QLineF(x, area.top(), x, area.bottom() + 3))
            half = painter.fontMetrics().horizontalAdvance(text) / 2 + 1
            box = QRectF(max(0, x - half), area.bottom() + 4, 2 * half, self._line)
            write(painter, box, text, theme.muted, 0.5)

    def _draw_cut(self, painter: QPainter, theme: Theme) -> None:
        x, handle = float(self.x_of(self._of.cut)), self.handle
        painter.setPen(QPen(QColor(theme.cut), 1.5, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(x, handle.bottom(), x, self.area.bottom()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.cut))
        painter.drawRoundedRect(handle, handle.height() / 2, handle.height() / 2)
        text, ink = f"k = {len(self._of.frame.branches)}", ink_on(QColor(theme.cut)).name()
        write(painter, handle, text, ink, 0.5, bold=True)

    def _draw_pointed(self, painter: QPainter, theme: Theme) -> None:
        if (branch := self._of.pointed) is not None:
            top, bottom = self.y_of(self._tree.point_spans[branch]).tolist()
            left = float(self.x_of(self._tree.branches.heights[branch])) - 5
            box = QRectF(left, top, self._rows.width() - left, max(2, bottom - top))
            painter.fillRect(box, faded(theme.accent, 0.18))

    def _draw_branches(self, painter: QPainter, theme: Theme) -> None:
        """Draw each branch as a stem and half of its parent's bar. Later merges are gray."""
        frame, branches = self._of.frame, self._tree.branches
        xs, ys = self.x_of(branches.heights), self.y_of(self._layout.middles)
        edges, parents = self.y_of(self._tree.point_spans), np.r_[0, branches.parents.repeat(2)]
        elbows = np.column_stack([xs[parents], ys])
        elbows[0, 0] = self.area.left()
        stems = np.stack([np.column_stack([xs, ys]), elbows], axis=1)
        bars = np.stack([elbows, np.column_stack([elbows[:, 0], ys[parents]])], axis=1)
        is_seen = (edges[parents, 1] > self.area.top()) & (edges[parents, 0] < self.area.bottom())
        is_below = np.arange(len(xs)) > 2 * (len(frame.branches) - 1)
        is_thin = edges[:, 1] - edges[:, 0] < _LEAST_BRANCH
        is_seen &= ~(is_below & is_thin[parents])
        colors = self._of.colors[frame.clusters_of(branches.spans[:, 0])]
        is_wedge = is_seen & (self._tree.sizes > 1)  # a branch whose own merges are not drawn
        is_wedge[branches.parents] &= is_thin[branches.parents] & is_below[1::2]

        def lines(chosen: np.ndarray) -> Floats:
            ends = np.concatenate([stems[chosen], bars[chosen]])
            return np.asarray(ends.clip(-10, max(self._rows.bottom(), self._rows.right()) + 10))

        later = QColor(theme.muted) if frame.is_last else faded(theme.faint, 0.45)
        draw_links(painter, lines(is_seen & ~is_below), later, 1.3)
        stems[frame.branches, 1, 0] = np.maximum(elbows[frame.branches, 0], self.x_of(self._of.cut))
        for color in np.unique(colors).tolist():
            ink, is_own = QColor(theme.clusters[color]), colors == color
            width = 1.5 if self._step > 3 else 1
            draw_links(painter, lines(is_seen & is_below & is_own), ink, width)
            draw_links(painter, stems[frame.branches[is_own[frame.branches]]], ink, width + 0.7)
            painter.setPen(QPen(ink, 0.6))
            painter.setBrush(faded(ink, 0.4))
            for branch in np.flatnonzero(is_wedge & is_own).tolist():
                base = (QPointF(self.area.right(), y) for y in edges[branch].tolist())
                painter.drawPolygon([QPointF(xs[branch], ys[branch]), *base])
        if frame.merged and not frame.is_last:
            draw_links(painter, lines(np.array(frame.merged)), QColor(theme.text), 2.4)

    def _draw_clusters(self, painter: QPainter, theme: Theme) -> None:
        """Draw each cluster's strip of color, and its number beside the cut if there is room."""
        font, x = painter.font(), float(self.x_of(self._of.cut))
        has_numbers = self._of.frame.is_last or len(self._of.frame.branches) <= _MOST_NUMBERS
        font.setPixelSize(10)
        painter.setFont(font)
        for cluster, branch in enumerate(self._of.frame.branches.tolist()):
            color = QColor(theme.clusters[self._of.colors[cluster]])
            top, bottom = self.y_of(self._tree.point_spans[branch]).tolist()
            strip = QRectF(self.area.right() + 2, top, _STRIP, max(1, bottom - top - 1))
            painter.fillRect(strip, color)
            if bottom - top >= 2 * _BADGE and has_numbers:
                y = float(self.y_of(self._layout.middles[branch]))
                y = min(max(y, top + _BADGE), bottom - _BADGE)
                box = QRectF(max(1, x - 2 * _BADGE), y - _BADGE, 2 * _BADGE, 2 * _BADGE)
                painter.setPen(QPen(QColor(theme.canvas), 1))
                painter.setBrush(color)
                painter.drawEllipse(box)
                write(painter, box, str(cluster + 1), ink_on(color).name(), 0.5, bold=True)
