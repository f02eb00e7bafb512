"""Decide which columns are clustered by their logarithm under automatic scaling.

k-means assumes groups of equal spread. So a column's logarithm is taken if a few such groups
describe it better than they describe the column itself. This is Box and Cox's comparison of
likelihoods ("An analysis of transformations", 1964), with a mixture in place of one normal
distribution. Skewness alone would not do: a small far group also makes a column skewed.
"""

from collections.abc import Iterator

import numpy as np

from ...base.arrays import Floats, Mask
from .logarithms import Logarithms
from .quantiles import Quantiles

_SHARES = np.linspace(0.02, 0.98, 81)  # the ends are left out, so that typos decide nothing
_FEWEST_VALUES = 11  # distinct ones; fewer are steps of a scale or small counts
_MOST_GROUPS, _ITERATIONS = 5, 4
_LONG_TAIL = 1  # a skewness, which a log-normal column has from a spread of about 1.8 times
# The least gain in log-likelihood per row: for a column with a long tail, and for any other.
_LEAST_GAINS = 0.02, 0.18
_SYMMETRIC_SHIFTS = np.array([0.1, 0.3, 0.6])  # to try, as quantiles of the values' sizes
_MARGINS = 0.02, 0.1, 0.4  # to try below the least value, as shares of its distance to the median


@np.errstate(all="ignore")
def choose_logarithms(sample: Floats, lows: Floats, allowed: Mask) -> Logarithms:
    """Choose logarithms for the `allowed` columns of a (rows, columns) sample.

    `lows` are the minimums. Zeros are ignored: many form their own group, with or without a log.
    """
    chosen = Logarithms.none(sample.shape[1])
    quantiles = Quantiles.of(np.where(sample == 0, np.nan, sample))
    values = quantiles.at(_SHARES)
    tried = np.flatnonzero(allowed & (quantiles.distinct >= _FEWEST_VALUES) & _may_gain(values))
    if not len(tried):
        return chosen
    values, lows, resolution = values[tried], lows[tried], quantiles.resolution[tried, None]
    best = _log_likelihood(values, np.ones_like(values), resolution)
    best += np.where(
        np.fmax(_skewness(values), _skewness(np.abs(values))) > _LONG_TAIL, *_LEAST_GAINS
    )
    best += 2 / quantiles.counts[tried]  # few rows can gain by chance
    for candidate, applies in _candidates(values, lows):
        shifts, symmetric = candidate
        moved = np.where(symmetric[:, None], np.abs(values), values) + shifts[:, None]
        score = _log_likelihood(candidate.apply(values.T).T, 1 / (np.log(10) * moved), resolution)
        wins = applies & (score > best)
        best[wins] = score[wins]
        chosen.shifts[tried[wins]], chosen.symmetric[tried[wins]] = shifts[wins], symmetric[wins]
    return chosen


def _candidates(values: Floats, lows: Floats) -> Iterator[tuple[Logarithms, Mask]]:
    """Yield each logarithm to try on the sorted columns, with a mask of those it applies to."""
    has_negatives, plain = lows < 0, np.zeros(len(lows), bool)
    yield Logarithms(np.where(lows > 0, 0.0, values[:, 0]), plain), ~has_negatives
    if has_negatives.any():
        # Amounts of either sign, such as gains and losses
        for sizes in np.quantile(np.abs(values), _SYMMETRIC_SHIFTS, axis=1):
            yield Logarithms(sizes, ~plain), has_negatives
        # Positive amounts less a fixed one, such as a cost
        for share in _MARGINS:
            margins = share * (np.median(values, axis=1) - lows)
            yield Logarithms(margins - lows, plain), has_negatives & (margins > 0)


def _skewness(lines: Floats) -> Floats:
    gaps = (lines - lines.mean(axis=1, keepdims=True)) / np.ptp(lines, axis=1, keepdims=True)
    return np.asarray(np.mean(gaps**3, axis=1) / np.mean(gaps**2, axis=1) ** 1.5)


def _may_gain(values: Floats) -> Mask:
    """Find the columns that a logarithm may help, as a quick test before the full comparison."""
    sizes = np.sort(np.abs(values), axis=1)
    low, middle, high = sizes[:, 0], sizes[:, sizes.shape[1] // 2], sizes[:, -1]
    spans_zero = (values[:, 0] < 0) & (values[:, -1] > 0)
    is_wide = high > 4 * np.where(spans_zero, middle, low)
    return np.asarray(is_wide | (spans_zero & (_skewness(values) > _LONG_TAIL / 2)))


def _log_likelihood(lines: Floats, slopes: Floats, resolution: Floats) -> Floats:
    """Score each sorted column by the best of a few one-dimensional k-means clusterings of it.

    `slopes` are the derivatives of the transform that was applied. They make scores comparable.
    """
    count, length = lines.shape
    width = lines[:, -1:] - lines[:, :1]
    lines, slopes = (lines - lines[:, :1]) / width, slopes / width
    rounding = np.mean((slopes * resolution) ** 2, axis=1) / 12
    sums = np.cumsum(np.column_stack([np.zeros(count), lines]), axis=1)
    squares, best = np.sum(lines**2, axis=1), np.full(count, -np.inf)
    for k in range(1, _MOST_GROUPS + 1):
        centers = np.tile(np.linspace(0, 1, k), (count, 1))
        ends = np.tile(np.r_[np.zeros(k, np.int64), length], (count, 1))
        for _ in range(_ITERATIONS if k > 1 else 1):
            borders = (centers[:, 1:] + centers[:, :-1]) / 2
            ends[:, 1:-1] = np.count_nonzero(lines[:, None] < borders[..., None], axis=2)
            sizes, totals = np.diff(ends), np.diff(np.take_along_axis(sums, ends, axis=1))
            centers = np.where(sizes > 0, totals / sizes, centers)
        variance = np.maximum(squares - np.sum(totals * centers, axis=1), 0) / length + rounding
        entropy = -np.nansum(sizes / length * np.log(sizes / length), axis=1)
        best = np.fmax(best, -np.log(variance) / 2 - entropy)
    return np.asarray(best + np.log(slopes).mean(axis=1))
