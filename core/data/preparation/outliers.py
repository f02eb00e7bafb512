"""Find the few rows that lie far from all the others, such as typos.

Each column has a usual range, which leaves out just under 2 % of the rows at either end, and at
least two. A row is an outlier if it lies far outside the box that these ranges make, unless it is
in a compact group of 2 % of the rows, or of 30 rows. A larger group stretches the box itself,
and scattered values do not.
"""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.native.threads import spread
from ..columnwise import rescale
from ..sampling import sample_rows
from .quantiles import Quantiles

SMALLEST_GROUP_SHARE = 0.02
_FEWEST_ROWS = 12
_FAR = 0.6  # widths of the usual range. For one normal column, that is 4.5 standard deviations.
_COMPACT_ROWS = 30
_CELLS_AT_ONCE = 1 << 16


class Fence(NamedTuple):
    """The boundary for outliers: rows farther than 1 from a box, in units of `reach`."""

    low: Floats
    high: Floats
    reach: Floats  # infinite for a column that does not count

    @classmethod
    def none(cls, columns: int) -> "Fence":
        return cls(np.zeros(columns), np.zeros(columns), np.full(columns, np.inf))

    def distances(self, values: Floats) -> Floats:
        """Return how far each of (n, d) rows lies outside the box."""
        squares, step = np.empty(len(values)), 1 + _CELLS_AT_ONCE // values.shape[1]
        middle, half = self.low / 2 + self.high / 2, (self.high / 2 - self.low / 2) / self.reach
        halves = np.tile(half, (min(step, len(values)), 1))

        @np.errstate(all="ignore")
        def measure(first: int, end: int) -> None:
            for start in range(first * step, end * step, step):
                excess = rescale(values[start : start + step], middle, self.reach)
                np.abs(excess, out=excess)
                excess -= halves[: len(excess)]
                np.maximum(excess, 0, out=excess)
                np.einsum("ij,ij->i", excess, excess, out=squares[start : start + step])

        if len(values):
            spread(measure, -(-len(values) // step), values.size)
        return np.sqrt(squares)


@np.errstate(all="ignore")
def find_outliers(values: Floats, quantiles: Quantiles, weights: Floats) -> tuple[Integers, Fence]:
    """Return the outliers among (n, d) finite `values`, and a fence around all the other rows.

    `quantiles` are those of a sample of the values. A column counts by its weight from 0 to 1.
    """
    sampled, nothing = quantiles.lines.shape[1], (np.empty(0, np.int64), Fence.none(len(weights)))
    if sampled < _FEWEST_ROWS:
        return nothing
    low, high = _usual_ranges(quantiles)
    counts = (weights > 0) & (high > low)
    if not counts.any():
        return nothing
    # Widen by one step at either end, or a count of 2 among 0s and 1s would be an outlier.
    low, high = low - quantiles.resolution, high + quantiles.resolution
    widths = np.where(counts, (high - low) / weights, np.inf)
    distances = Fence(low, high, widths).distances(values)
    # Raise the limit for many columns, whose distances add up, and for a small sample.
    limit = _FAR * np.count_nonzero(counts) ** 0.25 * (1 + 20 / sampled)
    limit = max(limit, 3 * np.quantile(distances[sample_rows(len(values), sampled)], 0.9))
    far = np.flatnonzero(distances > limit)
    radius = 0.35 * math.sqrt(np.count_nonzero(counts))  # between two rows of the usual spread
    least = int(np.clip(math.ceil(SMALLEST_GROUP_SHARE * len(values)), 2, _COMPACT_ROWS))
    is_grouped = _in_compact_group((values[far] - low) / widths, radius, least)
    limit = max(limit, 1.1 * distances[far[is_grouped]].max(initial=0))
    return far[~is_grouped], Fence(low, high, widths * limit)


@np.errstate(all="ignore")
def without_extreme_values(sample: Floats, filled: Floats) -> Floats:
    """Return a sample with NaN for each value far outside its column's usual range.

    `filled` is the same sample with its missing cells filled.
    """
    if len(sample) < _FEWEST_ROWS:
        return sample
    quantiles = Quantiles.of(filled)
    low, high = _usual_ranges(quantiles)
    is_mostly_one_value = np.ptp(quantiles.at(np.array([0.25, 0.75])), axis=1) == 0
    margin = np.where(is_mostly_one_value, np.inf, 2 * (high - low))
    return np.where((sample < low - margin) | (sample > high + margin), np.nan, sample)


def _usual_ranges(quantiles: Quantiles) -> tuple[Floats, Floats]:
    """Return each column's range without the outer 2 %, trimmed further past scattered values.

    Values are scattered if 2 % of the rows span over twice the range of the middle 80 %.
    """
    lines, columns = quantiles.lines, np.arange(len(quantiles.lines))
    cut = max(2, math.ceil(SMALLEST_GROUP_SHARE * lines.shape[1]) - 1)
    core = max(cut, lines.shape[1] // 10)
    core_range = lines[:, -1 - core] - lines[:, core]
    widest = np.where(core_range > 0, 2 * core_range + quantiles.resolution, np.inf)
    ends = []
    for line in (lines, lines[:, ::-1]):
        is_close = np.abs(line[:, cut : core + cut + 1] - line[:, : core + 1]) <= widest[:, None]
        is_close[:, -1] = True
        ends.append(line[columns, cut + is_close.argmax(axis=1)])
    return ends[0], ends[1]


def _in_compact_group(points: Floats, radius: float, least: int) -> Mask:
    """Find points near one that has a third of them, and at least `least`, within `radius`."""
    found = np.zeros(len(points), bool)
    if len(points) < least:
        return found
    for point in points[sample_rows(len(points), _COMPACT_ROWS)]:
        distances = np.linalg.norm(points - point, axis=1)
        if np.count_nonzero(distances <= radius) >= max(least, len(points) / 3):
            found |= distances <= 2 * radius
    return found
