"""How much a column has changed between two periods, as an effect size.

A mean has Glass's delta, the change in earlier standard deviations, so that a wild new value
cannot hide it. A share has Cohen's h. Both are read on one scale (J. Cohen, Statistical Power
Analysis for the Behavioral Sciences, 1988).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from statistics import NormalDist

import numpy as np

from ...base.arrays import Floats
from ...base.formatting import NOISE, show, show_date, show_within
from ...base.messages import Message, Text
from ...data.column import Column, Role, blanks_as_zero

SMALL, MEDIUM, LARGE = 0.2, 0.5, 0.8
_CHANCE = 0.05


class Measure(StrEnum):
    MEAN = auto()
    SHARE = auto()  # of yes, or of one level of a category
    OTHER = auto()  # the share of values that the earlier period did not have
    MISSING = auto()  # the share of missing cells


class Size(StrEnum):
    NEGLIGIBLE = auto()
    CHANCE = auto()  # not negligible, but there are too few rows to tell it from chance
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()


@dataclass(frozen=True)
class Drift:
    column: Column
    measure: Measure
    then: float
    now: float
    effect: float  # positive for a rise. It is infinite if the column was constant.
    is_clear: bool  # whether chance alone would seldom change any column so much
    level: str = ""

    @property
    def size(self) -> Size:
        if (effect := abs(self.effect)) < SMALL:
            return Size.NEGLIGIBLE
        if not self.is_clear:
            return Size.CHANCE
        return Size.SMALL if effect < MEDIUM else Size.MEDIUM if effect < LARGE else Size.LARGE

    @property
    def has_drifted(self) -> bool:
        return self.size not in (Size.NEGLIGIBLE, Size.CHANCE)

    @property
    def size_name(self) -> Message:
        return {
            Size.NEGLIGIBLE: Text("negligible"),
            Size.CHANCE: Text("may be chance"),
            Size.SMALL: Text("small"),
            Size.MEDIUM: Text("medium"),
            Size.LARGE: Text("large"),
        }[self.size]

    @property
    def title(self) -> Message | str:
        name = self.column.name
        if self.measure is Measure.OTHER:
            return Text("{column}: new values", column=name)
        if self.measure is Measure.MISSING:
            return Text("{column}: missing", column=name)
        return f"{name} = {self.level}" if self.level else name

    @property
    def figures(self) -> tuple[str, str, Message | str]:
        """Then, now and the change, as they are shown."""
        then, now, change = self.then, self.now, self.now - self.then
        if self.measure is not Measure.MEAN:
            return f"{then:.1%}", f"{now:.1%}", points(change)
        if self.column.role is Role.DATE:
            days = Text("{change:+,.0f} days", change=change)
            return show_date(round(then)), show_date(round(now)), days
        deviation = abs(change / self.effect) if self.effect else 0
        span = min(10 * max(abs(then), abs(now)), 20 * deviation)
        shown = [show_within(v, span) if span else show(v, 4) for v in (then, now, change)]
        sign = "+" if change > 0 and shown[2].strip("0.") else ""
        return shown[0], shown[1], sign + shown[2]


def points(change: float) -> Message:
    """Return the change of a share in percentage points."""
    return Text("{change:+.1f} points", change=100 * change)


def column_drift(
    column: Column, levels: Sequence[str], then: Floats, now: Floats, among: int = 1
) -> list[Drift]:
    """Compare a column's (rows, features) values. A category has a feature for each of `levels`.

    A category gives the level whose share changed most. Missing cells are skipped, and get a
    line of their own if their share has drifted. Chance is judged `among` so many columns.
    """
    if not (len(then) and len(now)):
        return []
    then, now = (blanks_as_zero(values, column.blank_is_zero) for values in (then, now))
    known = [values[np.isfinite(values[:, 0])] for values in (then, now)]
    gaps = 1 - len(known[0]) / len(then), 1 - len(known[1]) / len(now)
    missing = _of_share(column, Measure.MISSING, *gaps, _margin(then, now, among))
    if not all(map(len, known)):
        return [missing]
    if levels or column.role is Role.FLAG:
        found = _share_drift(column, levels, known[0], known[1], among)
    else:
        found = _mean_drift(column, known[0], known[1], among)
    return [found, missing] if missing.has_drifted else [found]


@np.errstate(all="ignore")
def _mean_drift(column: Column, then: Floats, now: Floats, among: int) -> Drift:
    before, after = float(then.mean()), float(now.mean())
    deviation, later = (own.std(ddof=int(len(own) > 1)) for own in (then, now))
    noise = NOISE * max(abs(before), abs(after))
    effect = 0.0
    if abs(after - before) > noise:
        effect = float((after - before) / (deviation * (deviation > noise)))
    error = np.hypot(deviation / len(then) ** 0.5, max(deviation, later) / len(now) ** 0.5)
    is_clear = len(then) > 1 and abs(after - before) > _errors(among) * error
    return Drift(column, Measure.MEAN, before, after, effect, bool(is_clear))


def _share_drift(
    column: Column, levels: Sequence[str], then: Floats, now: Floats, among: int
) -> Drift:
    counts = [np.einsum("ij->j", values) for values in (then, now)]
    before, after = (
        (np.r_[own, n - own.sum()] / n).tolist()
        for own, n in zip(counts, (len(then), len(now)), strict=True)
    )
    names = [(Measure.SHARE, level) for level in levels or [""]]
    names += [(Measure.OTHER, "")] * bool(levels)
    margin = _margin(then, now, among * max(1, len(levels) - 1))
    found = [
        _of_share(column, measure, a, b, margin, level)
        for (measure, level), a, b in zip(names, before, after, strict=False)
    ]
    return max(found, key=lambda drift: (round(abs(drift.effect), 9), drift.effect))


def _of_share(
    column: Column, measure: Measure, then: float, now: float, margin: float, level: str = ""
) -> Drift:
    before, after = 2 * np.arcsin(np.sqrt(np.clip([then, now], 0, 1)))
    effect = float(after - before)
    return Drift(column, measure, then, now, effect, abs(effect) > margin, level)


def _margin(then: Floats, now: Floats, tries: int) -> float:
    """Return the Cohen's h that the largest of so many seldom reaches by chance."""
    return _errors(tries) * float(np.sqrt(1 / len(then) + 1 / len(now)))


def _errors(tries: int) -> float:
    """Return how many standard errors a clear change has, with Bonferroni's correction."""
    return NormalDist().inv_cdf(1 - _CHANCE / 2 / tries)
