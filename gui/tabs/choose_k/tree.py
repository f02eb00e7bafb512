"""A Sankey diagram of how rows move from the clusters at one k to those at the next."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.analysis.choose_k.records import SweepStep
from core.base.arrays import Floats
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import tr
from gui.common.theme import Theme, faded

_LEVELS = 6
_NODE_WIDTH = 7  # pixels


def vertical_ranks(steps: Sequence[SweepStep]) -> list[Floats]:
    """Return each step's vertical order of clusters, placing each near the sources of its rows."""
    ranks: list[Floats] = []
    for step in steps:
        middle = ranks[-1] @ step.flows / np.maximum(step.sizes, 1) if ranks else np.zeros(step.k)
        ranks.append(np.argsort(np.argsort(middle, kind="stable")).astype(float))
    return ranks


class FlowTree(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.steps: Sequence[SweepStep] = ()
        self.focus_k = 1
        self.setAccessibleName(tr("How rows flow from one k to the next"))
        self.setToolTip(
            tr("Clean splits suggest real groups. Much crossing suggests arbitrary cuts.")
        )
        self.setMinimumHeight(70)

    def figures(self) -> list[Figure]:
        sweep, k = self._context.engine.sweep, self._context.engine.project.settings.k
        if sweep is None or len(sweep.steps) < 2:
            return []
        paint = partial(_draw_tree, sweep.steps, k)
        titles = tr("Number of clusters, k"), tr("Rows, by cluster")
        return [Figure(self.accessibleName(), paint, *titles)]

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _draw_tree(self.steps, self.focus_k, painter, QSizeF(self.size()), self._context.theme)


def _draw_tree(
    all_steps: Sequence[SweepStep], focus_k: int, painter: QPainter, size: QSizeF, theme: Theme
) -> None:
    first = max(0, min(focus_k - 4, len(all_steps) - _LEVELS))
    steps = all_steps[first : first + _LEVELS]
    if len(steps) < 2:
        return
    height = size.height() - painter.fontMetrics().height() - 2
    unit = 0.78 * height / steps[0].sizes.sum()  # pixels per row
    xs = np.linspace(10, size.width() - 10 - _NODE_WIDTH, len(steps))
    tops = []
    for step, ranks in zip(
        steps, vertical_ranks(all_steps[: first + _LEVELS])[first:], strict=True
    ):
        order = np.argsort(ranks)
        above = np.empty(step.k)
        above[order] = np.cumsum(step.sizes[order]) - step.sizes[order]
        tops.append(above * unit + 0.22 * height * (ranks + 0.5) / step.k)
    for level, step in enumerate(steps):
        if level:
            _draw_flows(
                painter, step, xs[level - 1 : level + 1], tops[level - 1 : level + 1], unit, theme
            )
        for top, rows, color in zip(tops[level], step.sizes, step.colors, strict=True):
            node = QRectF(xs[level], top, _NODE_WIDTH, max(1.0, rows * unit))
            painter.fillRect(node, QColor(theme.clusters[color]))
        font = painter.font()
        font.setBold(step.k == focus_k)
        painter.setFont(font)
        painter.setPen(QColor(theme.text if step.k == focus_k else theme.muted))
        below = QRectF(xs[level] - 20, height + 2, 40 + _NODE_WIDTH, size.height() - height)
        painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, str(step.k))


def _draw_flows(
    painter: QPainter, step: SweepStep, xs: Floats, tops: list[Floats], unit: float, theme: Theme
) -> None:
    left, right = xs[0] + _NODE_WIDTH, xs[1]
    middle, leaving, arriving = (left + right) / 2, tops[0].copy(), tops[1].copy()
    pairs = np.argwhere(step.flows).tolist()
    for source, target in sorted(pairs, key=lambda p: (tops[0][p[0]], tops[1][p[1]])):
        a, b, width = leaving[source], arriving[target], step.flows[source, target] * unit
        leaving[source] += width
        arriving[target] += width
        ribbon = QPainterPath()
        ribbon.moveTo(left, a)
        ribbon.cubicTo(middle, a, middle, b, right, b)
        ribbon.lineTo(right, b + width)
        ribbon.cubicTo(middle, b + width, middle, a + width, left, a + width)
        painter.fillPath(ribbon, faded(theme.clusters[step.colors[target]], 0.35))
