"""A flow diagram of a cross-table: bands lead from one labeling's groups to the other's."""

from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from core.analysis.cross_table import NO_COLOR, CrossTable, Labeling
from core.base.arrays import Floats, Integers, Mask
from core.base.messages import Message
from gui.common.context import Context
from gui.common.figure import Figure, wrap_lines, write
from gui.common.messages import as_tooltip, say, tr
from gui.common.properties import having
from gui.common.theme import Theme, faded

_MOST_BANDS = 300  # the widest are drawn
_BAR_WIDTH, _GAP = 10, 8  # pixels
_ALL = slice(None)


class Shape(NamedTuple):
    """A band, or a group's bar, and the cells of the cross-table that it stands for."""

    path: QPainterPath
    cells: tuple[int | slice, int | slice]


def group_title(labeling: Labeling, group: int) -> str:
    """Return a group's number and name. The one after the last is noise."""
    if group == len(labeling.names):
        return say(Message("noise"))
    if labeling.colors[group] == NO_COLOR:
        return say(labeling.names[group])
    return f"{group + 1} · {say(labeling.names[group])}"


def group_color(labeling: Labeling, group: int, theme: Theme) -> str:
    is_noise = group == len(labeling.names)
    if not is_noise and labeling.colors[group] == NO_COLOR:
        return theme.faint
    return theme.unassigned if is_noise else theme.clusters[labeling.colors[group]]


def describe_cells(cross: CrossTable, a: int | slice, b: int | slice) -> str:
    """Say which rows one cell counts, or a whole row or column of cells."""
    sides = zip((cross.first, cross.second), (a, b), strict=True)
    titles = [group_title(side, group) for side, group in sides if isinstance(group, int)]
    count = tr("{n:,} {n:row|rows}", n=int(cross.counts[a, b].sum()))
    return "\n".join(filter(None, [" → ".join(titles), count]))


def second_order(cross: CrossTable) -> Integers:
    """Order the second groups by the mean place of their rows' first groups, so few bands cross."""
    counts = cross.counts
    if cross.has_same_groups:
        return np.arange(len(counts))
    places = np.arange(len(counts)) @ counts / np.maximum(counts.sum(axis=0), 1)
    return np.append(np.argsort(places[:-1], kind="stable"), len(places) - 1)


def _tops(sizes: Integers, order: Integers, unit: float, height: float) -> Floats:
    """Return where each group's bar begins. The bars are spread over the height."""
    shown = order[sizes[order] > 0]
    spare, tops = height - unit * sizes.sum(), np.zeros(len(sizes))
    gaps = np.linspace(0, spare, len(shown)) if len(shown) > 1 else spare / 2
    tops[shown] = unit * (np.cumsum(sizes[shown]) - sizes[shown]) + gaps
    return tops


def lay_out(cross: CrossTable, size: QSizeF) -> list[Shape]:
    """Return the bands from the widest down, and then the bars."""
    counts, order, margin = cross.counts, second_order(cross), 0.3 * size.width()
    sizes, height = (counts.sum(axis=1), counts.sum(axis=0)), size.height() - 2 * _GAP
    gaps = _GAP * (max(map(np.count_nonzero, sizes)) - 1)
    unit = max(height - gaps, 0.7 * height) / max(1, counts.sum())
    lefts = _GAP + _tops(sizes[0], np.arange(len(counts)), unit, height)
    rights = _GAP + _tops(sizes[1], order, unit, height)
    before = (np.cumsum(counts[:, order], axis=1) - counts[:, order])[:, np.argsort(order)]
    x0, x1, middle = margin + _BAR_WIDTH, size.width() - margin - _BAR_WIDTH, size.width() / 2
    cells = np.argwhere(counts)
    shapes = []
    for a, b in cells[np.argsort(-counts[counts > 0], kind="stable")[:_MOST_BANDS]].tolist():
        y0, y1 = lefts[a] + unit * before[a, b], rights[b] + unit * counts[:a, b].sum()
        width, path = max(1.2, unit * counts[a, b]), QPainterPath(QPointF(x0, y0))
        path.cubicTo(middle, y0, middle, y1, x1, y1)
        path.lineTo(x1, y1 + width)
        path.cubicTo(middle, y1 + width, middle, y0 + width, x0, y0 + width)
        path.closeSubpath()
        shapes.append(Shape(path, (a, b)))
    for side, (x, tops) in enumerate(((margin, lefts), (x1, rights))):
        for group in np.flatnonzero(sizes[side]).tolist():
            path = QPainterPath()
            path.addRect(x, tops[group], _BAR_WIDTH, max(1.2, unit * sizes[side][group]))
            shapes.append(Shape(path, (_ALL, group) if side else (group, _ALL)))
    return shapes


def draw_flows(
    cross: CrossTable,
    shapes: list[Shape] | None,
    chosen: Mask | None,
    painter: QPainter,
    size: QSizeF,
    theme: Theme,
) -> None:
    """Draw the diagram, with the bands of the `chosen` cells stronger than the rest."""
    line, written = painter.fontMetrics().height(), list[QRectF]()
    bars = []
    for path, (a, b) in shapes or lay_out(cross, size):
        if isinstance(a, int) and isinstance(b, int):
            opacity = 0.4 if chosen is None else 0.85 if chosen[a, b] else 0.13
            painter.fillPath(path, faded(group_color(cross.first, a, theme), opacity))
        else:
            bars.append((path.boundingRect(), a, b))
    for box, a, b in sorted(bars, key=lambda bar: -bar[0].height()):
        side, group = (cross.first, a) if (is_left := isinstance(a, int)) else (cross.second, b)
        assert isinstance(group, int)
        painter.fillRect(box, QColor(group_color(side, group, theme)))
        left, right = (0, box.left() - 5) if is_left else (box.right() + 5, size.width())
        most = max(1, int((box.height() + _GAP) // line))
        name = wrap_lines(group_title(side, group), painter.font(), right - left, max(1, most - 1))
        size_text = f"{cross.counts[a, b].sum():,}", theme.muted
        texts = [*((text, theme.text) for text in name), size_text][:most]
        room = QRectF(
            left, box.center().y() - len(texts) * line / 2, right - left, len(texts) * line
        )
        if not any(map(room.adjusted(0, 2, 0, -2).intersects, written)):
            written.append(room)
            for n, (text, color) in enumerate(texts):
                write(
                    painter,
                    QRectF(left, room.top() + n * line, room.width(), line),
                    text,
                    color,
                    is_left,
                )


class FlowDiagram(QWidget):
    """A click on a band or a bar picks its cells, and one beside them picks none."""

    picked = Signal(object)  # the index of those cells in the counts, or None

    def __init__(self, context: Context) -> None:
        super().__init__()
        having(self, accessibleName=tr("Flow diagram"), mouseTracking=True, minimumHeight=120)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._context = context
        self._cross: CrossTable | None = None
        self._chosen: Mask | None = None
        self.shapes: list[Shape] = []

    def set_table(self, cross: CrossTable | None) -> None:
        self._cross = cross
        self.resizeEvent(None)
        self.set_chosen(None)

    def set_chosen(self, cells: Mask | None) -> None:
        self._chosen = cells
        self.update()

    def as_figures(self, note: str) -> list[Figure]:
        paint = self._cross and partial(draw_flows, self._cross, None, self._chosen)
        return [Figure(tr("Flow diagram"), paint, note=note)] if paint else []

    def resizeEvent(self, _: object) -> None:
        self.shapes = lay_out(self._cross, QSizeF(self.size())) if self._cross else []

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._cross:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                size, theme = QSizeF(self.size()), self._context.theme
                draw_flows(self._cross, self.shapes, self._chosen, painter, size, theme)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = self._shape_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if shape else Qt.CursorShape.ArrowCursor)
        text = describe_cells(self._cross, *shape.cells) if shape and self._cross else ""
        QToolTip.showText(event.globalPosition().toPoint(), as_tooltip(text), self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            shape = self._shape_at(event.position())
            self.picked.emit(shape.cells if shape else None)

    def _shape_at(self, spot: QPointF) -> Shape | None:
        """Return the topmost shape near a spot, so that a thin band can be hit."""
        near = QRectF(spot.x() - 1, spot.y() - 2, 2, 4)
        return next((shape for shape in reversed(self.shapes) if shape.path.intersects(near)), None)
