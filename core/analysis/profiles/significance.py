"""How strongly, and how surely, clusters differ in one column."""

import math
from collections.abc import Sequence

import numpy as np

from ...base.arrays import Floats, Integers
from .records import Significance, Statistics

_FEWEST = 5  # rows in a group, or expected in a cell, for the chi-squared approximation
_MOST_SPARSE = 0.2  # the share of the cells that may expect fewer (Cochran, 1954)


@np.errstate(all="ignore")
def correlation_ratio(found: Statistics, k: int) -> float:
    """Return eta: the root of the share of the variance that lies between the first k groups."""
    used = np.flatnonzero(found.count[:k])
    counts, means = found.count[used], found.mean[used]
    if len(used) < 2 or not np.ptp(means):
        return 0.0
    between = counts @ (means - counts @ means / counts.sum()) ** 2
    share = between / (between + counts @ found.deviation[used] ** 2)
    return float(np.sqrt(np.nan_to_num(share)))


def cramers_v(counts: Integers) -> float:
    """Return Cramér's V of a cross-table."""
    statistic, expected = _chi_squared(counts)
    smaller = min(expected.shape) - 1
    return min(1.0, math.sqrt(statistic / counts.sum() / smaller)) if smaller > 0 else 0.0


def chi_squared_test(counts: Integers) -> Significance | None:
    """Test a cross-table for independence, by Pearson's test with no continuity correction."""
    statistic, expected = _chi_squared(counts)
    if min(expected.shape) < 2:
        return None
    p = chi_squared_tail(statistic, (expected.shape[0] - 1) * (expected.shape[1] - 1))
    is_rough = np.mean(expected < _FEWEST) > _MOST_SPARSE or expected.min() < 1
    return Significance(p, p, True, bool(is_rough))


def _chi_squared(counts: Integers) -> tuple[float, Floats]:
    """Return the statistic and the expected counts, without empty rows and columns."""
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0) / max(1, counts.sum()))
    return float(((counts - expected) ** 2 / expected).sum()), expected


def kruskal_wallis_test(groups: Sequence[Floats], ordered: Floats) -> Significance | None:
    """Test whether sorted groups, whose values together are `ordered`, have one distribution.

    Kruskal and Wallis (1952), with their correction for ties. As it uses ranks, it suits skewed
    amounts and the steps of a scale.
    """
    groups, n = [group for group in groups if len(group)], len(ordered)
    if len(groups) < 2 or ordered[0] == ordered[-1]:
        return None
    edges = np.flatnonzero(np.r_[True, ordered[1:] != ordered[:-1], True])
    distinct, ranks = ordered[edges[:-1]], (edges[:-1] + edges[1:] - n) / 2  # about their mean
    between = sum(np.interp(group, distinct, ranks).sum() ** 2 / len(group) for group in groups)
    statistic = (n - 1) * between / (np.diff(edges) * ranks * ranks).sum()
    p = chi_squared_tail(float(statistic), len(groups) - 1)
    return Significance(p, p, False, min(map(len, groups)) < _FEWEST)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """Return the chance of a larger statistic. This finite sum spares importing scipy."""
    if (half := statistic / 2) <= 0:
        return 1.0
    powers = (step + freedom % 2 / 2 for step in range(freedom // 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, sum(terms) + freedom % 2 * math.erfc(math.sqrt(half)))


def holm(p_values: Sequence[float]) -> list[float]:
    """Correct p-values for their number (Holm, 1979)."""
    order, corrected = np.argsort(p_values, kind="stable"), np.empty(len(p_values))
    factors = np.arange(len(p_values), 0, -1)
    corrected[order] = np.maximum.accumulate(np.array(p_values)[order] * factors).clip(max=1)
    return list(corrected.tolist())
