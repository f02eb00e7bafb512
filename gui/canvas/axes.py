"""Axes that are labeled in the data's own units, although the canvas is in scaled units."""

import html

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from core.base.arrays import Floats
from core.base.formatting import round_factors, round_values, show, show_date
from core.data.projections.projection import Axis
from gui.common.messages import say
from gui.common.theme import Theme

_LONGEST_TITLE = 60


def title_of(axis: Axis) -> str:
    title = say(axis.title)
    return title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"


def ticks(axis: Axis, low: float, high: float, most: float) -> tuple[Floats, list[str]]:
    """Return the positions and labels of up to about `most` round ticks between two coordinates."""
    first, last = axis.to_own_units(np.array([low, high])).tolist()
    values, labels = round_values(first, last, most)
    shift = float(axis.logarithm.shifts)
    if last - first > 10 * shift > 0 and (axis.logarithm.symmetric or first < 0):
        room = most / 2 if axis.logarithm.symmetric else most  # for the ticks on each side of 0
        below, above = (round_factors(shift / 2, end, room) for end in (-first, last))
        values = [*(-value for value in reversed(below)), 0.0, *above]
        values = [value for value in values if first <= value <= last]
        labels = list(map(show, values))
    elif not axis.logarithm.symmetric and last > 10 * (first + shift):
        values = round_factors(first + shift, last, most)
        labels = list(map(show, values))
    elif axis.is_date:
        labels = list(map(show_date, values))
    return axis.from_own_units(np.array(values)), labels


def flat_ticks(
    axis: Axis, low: float, high: float, pixels: float, is_horizontal: bool
) -> tuple[Floats, list[str]]:
    """Return as many ticks as fit along an axis of a 2-D view that is `pixels` long."""
    if not axis.has_values:
        return np.empty(0), []
    positions, labels = ticks(axis, low, high, pixels / 55)
    if is_horizontal and labels:
        return ticks(axis, low, high, pixels / max(55, 9 * max(map(len, labels)) + 16))
    return positions, labels


class OwnUnitsAxis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str) -> None:
        super().__init__(side, maxTickLength=4)
        self._axis = Axis("")
        self._labels: dict[float, str] = {}
        self.enableAutoSIPrefix(False)
        self.setStyle(tickTextOffset=5, hideOverlappingLabels=True)

    def show_axis(self, axis: Axis, theme: Theme) -> None:
        self._axis = axis
        self.setPen(QColor(theme.edge))
        self.setTextPen(QColor(theme.muted))
        self.setLabel(html.escape(title_of(axis)), color=theme.text)
        self.resizeEvent()  # which centers the new title

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        positions, labels = flat_ticks(self._axis, low, high, pixels, self.orientation == "bottom")
        self._labels = dict(zip(positions.tolist(), labels, strict=True))
        return [(1.0, list(self._labels))]

    def tickStrings(self, positions: list[float], *_: float) -> list[str]:
        return [self._labels[position] for position in positions]
