"""The lines of a profile table, and their figures under each measure, as numbers and as text."""

import math
import re
from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from ...base.arrays import Floats, Mask
from ...base.formatting import show, show_date, show_to
from ...base.messages import Message, Text
from ...data.column import Role, blanks_as_zero
from .records import OVERALL, ColumnProfile, Profile, Significance, ratio

NO_FIGURE = "–"
_WHOLE_FROM = 100  # the size from which figures that lie far apart need no decimals
_YEARS = 1800, 2100  # figures that all lie between these get no thousands separator
FULL_TINT = 1.5  # standard deviations from the mean of all rows


class Measure(StrEnum):
    MEAN = auto()
    MEDIAN = auto()
    TOTAL = auto()
    SHARE = auto()  # of the total
    INDEX = auto()  # the mean, with that of all rows as 100

    @property
    def heading(self) -> Message:
        return _HEADINGS[self]


_HEADINGS = {
    Measure.MEAN: Text("Mean"),
    Measure.MEDIAN: Text("Median"),
    Measure.TOTAL: Text("Total"),
    Measure.SHARE: Text("Share of total"),
    Measure.INDEX: Text("Index"),
}


class Unit(StrEnum):
    NUMBER = auto()
    WHOLE = auto()
    SHARE = auto()
    DATE = auto()


@dataclass(frozen=True, eq=False)
class Line:
    """A column's numbers, or one of its levels.

    A level counts as 1 in the rows that have it, so its mean is a share and its total a count.
    So does a flag's yes. Their shares stand in for their medians too.
    """

    profile: Profile
    column: ColumnProfile
    level: int | None = None

    @property
    def title(self) -> str:
        name = self.column.name
        return name if self.level is None else f"{name} = {self.column.levels[self.level]}"

    @property
    def is_share(self) -> bool:
        return self.level is not None or self.column.column.role is Role.FLAG

    @property
    def shifts(self) -> Floats:
        """Each group's distance from the overall mean, in standard deviations."""
        return self.column.shifts if self.level is None else self.column.level_shifts[self.level]

    def heat(self, group: int) -> float:
        """Return how strongly to tint a cell, from -1 for a low mean to 1 for a high one."""
        return min(1.0, max(-1.0, float(self.shifts[group]) / FULL_TINT))

    def values(self, measure: Measure) -> Floats:
        """Return a figure for each group. It is NaN where the measure has no meaning."""
        column, found = self.column, self.column.statistics
        nothing = np.full(len(self.profile.sizes), np.nan)
        if self.level is not None:
            mean, total = column.shares[self.level], column.level_counts[self.level].astype(float)
        elif found is None:
            return nothing
        else:
            mean, total = found.mean, found.total if column.has_total else nothing
        if measure is Measure.MEDIAN and found and not self.is_share:
            return np.asarray(found.median)
        if measure in (Measure.MEAN, Measure.MEDIAN):
            return np.asarray(mean)
        if measure is Measure.TOTAL:
            return np.asarray(total)
        if self.level is None and not column.has_ratios:
            return nothing
        if measure is Measure.SHARE:
            return ratio(total, total[OVERALL])
        return 100 * ratio(mean, mean[OVERALL])

    def unit(self, measure: Measure) -> Unit:
        if measure is Measure.INDEX or (measure is Measure.TOTAL and self.is_share):
            return Unit.WHOLE
        if measure is Measure.SHARE or self.is_share:
            return Unit.SHARE
        return Unit.DATE if self.column.column.role is Role.DATE else Unit.NUMBER

    def texts(self, measure: Measure) -> list[str]:
        """Format the figures, to be read side by side. A scale's median is its answer."""
        values = self.values(measure)
        texts = show_figures(values, self.unit(measure))
        if measure is Measure.MEDIAN and self.column.statistics and not self.is_share:
            answers = dict(zip(self.column.level_values, self.column.levels, strict=True))
            return [answers.get(v, text) for v, text in zip(values.tolist(), texts, strict=True)]
        return texts

    def quartile_texts(self, group: int) -> list[str]:
        """Format a group's lower and upper quartile. The line must be of a column's numbers."""
        found = self.column.statistics
        assert found is not None
        quartiles = np.array([found.lower_quartile[group], found.upper_quartile[group]])
        return show_figures(quartiles, self.unit(Measure.MEAN))

    def rows(self) -> Mask:
        """Return which rows of the table this line counts: those with a value, or its level."""
        table, column = self.profile.table, self.column.column
        if self.column.statistics is None:
            codes = table.level_codes(column)
            return np.asarray(codes >= 0 if self.level is None else codes == self.level)
        values = blanks_as_zero(table.numbers[:, column.feature_index], column.blank_is_zero)
        if self.level is not None:
            return np.asarray(values == self.column.level_values[self.level])
        return np.asarray(values == 1 if self.is_share else np.isfinite(values))


def lines_of(profile: Profile, column: ColumnProfile, *, with_steps: bool = True) -> list[Line]:
    """Return a line for the column's numbers if it has any, and one for each level.

    A flag needs no levels, and a scale has them only `with_steps`.
    """
    if column.statistics is None:
        return [Line(profile, column, level) for level in range(len(column.levels))]
    has_steps = with_steps and column.column.role is Role.SCALE
    levels = [None, *range(len(column.levels) if has_steps else 0)]
    return [Line(profile, column, level) for level in levels]


def show_figures(values: Floats, unit: Unit) -> list[str]:
    """Format figures that are read side by side, with about three digits for a typical one."""
    known = values[np.isfinite(values)]
    if unit is Unit.DATE:
        is_long = len(known) and np.ptp(known) > 2
        texts = [show_date(v) for v in (values.round() if is_long else values).tolist()]
    elif unit is Unit.SHARE:
        texts = list(map(show_share, values.tolist()))
    else:
        step = 1.0 if unit is Unit.WHOLE else _resolution(known)
        is_spread = len(known) and known.max() / 2 - known.min() / 2 >= _WHOLE_FROM / 4
        are_years = bool(((known >= _YEARS[0]) & (known <= _YEARS[1])).all())
        texts = [
            _show_number(value, 1 if is_spread and abs(value) >= _WHOLE_FROM else step, are_years)
            for value in values.tolist()
        ]
    return [text or NO_FIGURE for text in texts]


def _resolution(known: Floats) -> float:
    """Return the size of the last digit: fine enough to tell years or temperatures apart."""
    sizes = np.abs(known[known != 0])
    if not len(sizes) or ((known == known.round()).all() and sizes.max() < 1e15):
        return 1.0
    typical = float(np.median(sizes))
    span = float(known.max() / 2 - known.min() / 2) * 2
    step = min(typical / 100, max(span / 10, typical / 1e9) if span else math.inf)
    coarsest = 0.1 if sizes.min() < 10 and typical < 1000 else 1.0  # so that none has one digit
    return min(max(step, 1e-300), coarsest)


def _show_number(value: float, step: float, is_year: bool) -> str:
    if not math.isfinite(value):
        return ""
    text = show(value, 4) if abs(value) >= 1e15 else show_to(value, step)
    return text if is_year else re.sub(r"^(-?\d)(\d{3})\b", r"\1,\2", text)


def show_share(share: float) -> str:
    """Format a share in whole percent. Only none and all are shown as 0% and 100%."""
    if not math.isfinite(share):
        return ""
    return "<1%" if 0 < share <= 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def show_p(test: Significance) -> str:
    """Format a corrected p-value. A tilde marks one that rests on few rows."""
    text = "<0.001" if test.p < 0.001 else f"{test.p:.3f}" if test.p < 0.1 else f"{test.p:.2f}"
    return f"~{text}" if test.is_rough else text
