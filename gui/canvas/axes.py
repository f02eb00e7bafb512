"""Axes in the data's own units, over a canvas that is laid out in the clustered space."""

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
    """Round values between two coordinates: where they lie, and labels that all differ."""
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
    axis: Axis, low: float, high: float, pixels: float, is_level: bool
) -> tuple[Floats, list[str]]:
    """As many as there is room for along the side of a flat view."""
    if not axis.has_values:
        return np.empty(0), []
    places, labels = ticks(axis, low, high, pixels / 55)
    if is_level and labels:
        return ticks(axis, low, high, pixels / max(55, 9 * max(map(len, labels)) + 16))
    return places, labels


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

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        places, labels = flat_ticks(self._axis, low, high, pixels, self.orientation == "bottom")
        self._labels = dict(zip(places.tolist(), labels, strict=True))
        return [(1.0, list(self._labels))]

    def tickStrings(self, places: list[float], *_: float) -> list[str]:
        return [self._labels[place] for place in places]
