"""Find the few rows that lie far from all the others, such as typos.

Each column has a usual range, which leaves out just under 2 % of the rows at either end, and at
least two. A row is an outlier if it lies far outside the box that these ranges make, unless it is
in a compact group of 2 % of the rows, or of 30 rows. A larger group stretches the box itself.
"""

import math

import numpy as np

from core.arrays import Floats, Integers, Mask
from core.data.columnwise import rescale
from core.data.quantiles import Quantiles
from core.data.sampling import sample_rows
from core.native.threads import spread

SMALLEST_GROUP_SHARE = 0.02
_FEWEST_ROWS = 12
_FAR = 0.6  # widths of the usual range. For one normal column, that is 4.5 standard deviations.
_COMPACT_ROWS = 30
_CELLS_AT_ONCE = 1 << 16


@np.errstate(all="ignore")
def find_outliers(values: Floats, quantiles: Quantiles, weights: Floats) -> Integers:
    """Return the outliers among (n, d) finite `values`, given the quantiles of a sample of them.

    A column counts by its weight from 0 to 1.
    """
    sampled = quantiles.lines.shape[1]
    if sampled < _FEWEST_ROWS:
        return np.empty(0, np.int64)
    cut = max(2, math.ceil(SMALLEST_GROUP_SHARE * sampled) - 1)
    low, high = quantiles.lines[:, cut], quantiles.lines[:, -1 - cut]
    # One more step at either end, or a count of 2 among 0s and 1s would be far out.
    low, high = low - quantiles.resolution, high + quantiles.resolution
    counts = (weights > 0) & (quantiles.lines[:, -1 - cut] > quantiles.lines[:, cut])
    if not counts.any():
        return np.empty(0, np.int64)
    middle, widths = (low + high) / 2, np.where(counts, (high - low) / weights, np.inf)
    half = weights / 2
    # Many columns add up to more by chance, and few rows give a less certain range.
    limit = _FAR * np.count_nonzero(counts) ** 0.25 * (1 + 20 / sampled)
    distances = _distances_from_box(values, middle, widths, half)
    limit = max(limit, 3 * np.quantile(distances[sample_rows(len(values), sampled)], 0.9))
    far = np.flatnonzero(distances > limit)
    radius = 0.35 * math.sqrt(np.count_nonzero(counts))  # between two rows of the usual spread
    least = int(np.clip(math.ceil(SMALLEST_GROUP_SHARE * len(values)), 2, _COMPACT_ROWS))
    return far[~_in_compact_group((values[far] - middle) / widths, radius, least)]


def _distances_from_box(values: Floats, middle: Floats, widths: Floats, half: Floats) -> Floats:
    squares, step = np.empty(len(values)), 1 + _CELLS_AT_ONCE // values.shape[1]
    halves = np.tile(half, (min(step, len(values)), 1))

    @np.errstate(all="ignore")
    def measure(first: int, end: int) -> None:
        for start in range(first * step, end * step, step):
            excess = rescale(values[start : start + step], middle, widths)
            np.abs(excess, out=excess)
            excess -= halves[: len(excess)]
            np.maximum(excess, 0, out=excess)
            np.einsum("ij,ij->i", excess, excess, out=squares[start : start + step])

    spread(measure, -(-len(values) // step), values.size)
    return np.sqrt(squares)


def _in_compact_group(points: Floats, radius: float, least: int) -> Mask:
    """Find the points near one that has a third of them, and at least `least`, within `radius`."""
    found = np.zeros(len(points), bool)
    if len(points) < least:
        return found
    for point in points[sample_rows(len(points), _COMPACT_ROWS)]:
        distances = np.linalg.norm(points - point, axis=1)
        if np.count_nonzero(distances <= radius) >= max(least, len(points) / 3):
            found |= distances <= 2 * radius
    return found
