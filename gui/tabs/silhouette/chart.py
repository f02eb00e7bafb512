"""The sorted bars of each cluster. Dragging over them selects their rows."""

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.analysis.silhouette_bars import LEVELS, Bars
from core.base.arrays import Floats, Integers, Mask
from core.base.formatting import round_values
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.figure import Figure, Key, cluster_keys
from gui.common.messages import tr
from gui.common.theme import Theme, faded, silhouette_colors

_CENTERED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class BarsChart(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.bars: Bars | None = None
        self.colors: Integers = np.empty(0, np.int64)
        self.selection: Mask | None = None
        self.is_stale = False
        self._pressed_at = 0.0
        self.setAccessibleName(tr("Silhouette of each row"))
        self.setCursor(Qt.CursorShape.SplitVCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def bands(self, bars: Bars) -> Floats:
        return _bands(bars, _area(QSizeF(self.size()), self.fontMetrics()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().y()
        if event.button() == Qt.MouseButton.LeftButton:
            self._context.engine.select(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (bars := self.bars) is None or self.is_stale:
            return
        ends = sorted((self._pressed_at, event.position().y()))
        first, last = np.interp(ends, self.bands(bars).ravel(), np.repeat(bars.edges, 2)[1:-1])
        selection = np.zeros(len(bars.values), bool)
        selection[bars.order[int(first) : int(np.ceil(last))]] = True
        self._context.engine.select(selection if selection.any() else None)

    def figures(self) -> list[Figure]:
        scene = self._context.engine.scene
        return [bars_figure(scene, scene.bars)] if isinstance(scene.bars, Bars) else []

    def paintEvent(self, _: QPaintEvent) -> None:
        if self.bars is None:
            return
        theme, has_scale = self._context.theme, self._context.actions["by_silhouette"].isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.35 if self.is_stale else 1)
            area = _area(QSizeF(self.size()), self.fontMetrics())
            _draw_bars(painter, area, theme, self.bars, self.colors, self.selection, has_scale)


def bars_figure(scene: Scene, bars: Bars) -> Figure:
    def paint(painter: QPainter, size: QSizeF, theme: Theme) -> None:
        _draw_bars(painter, _area(size, painter.fontMetrics()), theme, bars, scene.colors)

    mean = Key(lambda theme: theme.text, tr("Mean"), f"{bars.mean:z.3f}", shape="dashes")
    x, y = tr("Silhouette"), tr("Rows, by cluster")
    return Figure(tr("Silhouette of each row"), paint, x, y, [mean, *cluster_keys(scene)])


def _area(size: QSizeF, metrics: QFontMetrics) -> QRectF:
    return QRectF(26, 4, size.width() - 26 - 38, size.height() - metrics.height() - 18)


def _bands(bars: Bars, area: QRectF) -> Floats:
    """Return the (k, 2) top and bottom of each cluster's band, which has a minimum height."""
    sizes = np.diff(bars.edges)
    gap, least = (
        min(most, share * area.height() / len(sizes)) for most, share in ((6, 0.12), (10, 0.3))
    )
    heights = least + (area.height() - len(sizes) * (gap + least)) * sizes / sizes.sum()
    bottoms = area.top() + np.cumsum(heights + gap) - gap / 2
    return np.column_stack([bottoms - heights, bottoms])


def _draw_bars(
    painter: QPainter,
    area: QRectF,
    theme: Theme,
    bars: Bars,
    colors: Integers,
    selection: Mask | None = None,
    has_scale: bool = False,
) -> None:
    least = bars.values[bars.order[bars.edges[1:] - 1]].min()
    low = min(-0.1, np.floor(least * 10) / 10)

    def x_of(value: Floats | float) -> Floats:
        return np.asarray(area.left() + (value - low) / (1 - low) * area.width())

    for value, text in zip(*round_values(low, 1, area.width() / 40), strict=True):
        x = float(x_of(value))
        painter.setPen(QColor(theme.edge if value == 0 else theme.line))
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
        painter.setPen(QColor(theme.muted))
        painter.drawText(
            QRectF(x, area.bottom() + 12, 0, painter.fontMetrics().height()), _CENTERED, text
        )
    if has_scale:  # the legend of the canvas
        edges = x_of(np.clip((np.arange(LEVELS + 1) - 0.5) / (LEVELS - 1) * 2 - 1, low, 1))
        for level, color in enumerate(silhouette_colors(theme, LEVELS)):
            if width := edges[level + 1] - edges[level]:
                painter.fillRect(
                    QRectF(edges[level], area.bottom() + 2, width + 0.6, 8), QColor(color)
                )

    for cluster, (top, bottom) in enumerate(_bands(bars, area).tolist()):
        rows = bars.order[bars.edges[cluster] : bars.edges[cluster + 1]]
        if not len(rows):
            continue
        rows = rows[
            np.linspace(0, len(rows) - 1, min(len(rows), int(2 * (bottom - top)) + 2)).astype(int)
        ]
        ys = np.repeat(np.linspace(top, bottom, len(rows) + 1), 2)
        color, values = theme.clusters[colors[cluster]], bars.values[rows]
        chosen = values if selection is None else values * selection[rows]
        for lengths, opacity in ((values, 0.25), (chosen, 1)):
            outline = arrayToQPath(x_of(np.r_[0, np.repeat(lengths, 2), 0]), ys)
            painter.fillPath(outline, faded(color, opacity))
        if bottom - top >= 10:
            painter.setPen(QColor(theme.text))
            painter.drawText(
                QRectF(0, top, area.left() - 4, bottom - top), _CENTERED, str(cluster + 1)
            )
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                QRectF(area.right() + 2, top, 36, bottom - top),
                _CENTERED,
                f"{bars.means[cluster]:z.2f}",
            )
    x = float(x_of(bars.mean))
    painter.setPen(QPen(QColor(theme.text), 1.4, Qt.PenStyle.DashLine))
    painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
