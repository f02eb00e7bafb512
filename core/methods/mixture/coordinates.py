"""The coordinates that a mixture is fitted in: centered, and without redundant columns."""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import checkpoint
from ...base.native.threads import spread
from ...data.columnwise import summarize
from ...data.sampling import sample_rows

_DEPENDENT = 1e-11  # the share of a column's variance that earlier columns leave unexplained
_LEAST_FLOOR = 1e-10  # as a share of a column's variance
_CELLS_AT_ONCE = 1 << 18
_MOST_ROWS_FOR_STEPS = 10_000


class Coordinates(NamedTuple):
    """r of the space's d columns, less their means. The others are constant or follow from them."""

    columns: Integers  # (r,)
    origin: Floats  # (d,)
    expansion: Floats  # (r, d): gives all the columns from these
    deviations: Floats  # (r,)
    floors: Floats  # (r,): the least variance that a component may have

    def reduce(self, points: Floats) -> Floats:
        return points[:, self.columns] - self.origin[self.columns]

    def expand(self, reduced: Floats) -> Floats:
        return reduced @ self.expansion + self.origin


def find_coordinates(points: Floats, min_variance: float) -> Coordinates:
    """Find the coordinates. `min_variance` is the least floor, as a share of a variance."""
    (n, d), summary = points.shape, summarize(points)
    varies = summary.high > summary.low
    origin = np.where(varies, summary.mean, summary.low)
    reach = np.where(varies, summary.high - summary.low, 1.0)
    is_tall = n > varies.sum() + 1  # among fewer rows, columns depend on each other by necessity
    products, step = np.zeros((d, d) if is_tall else d), max(256, _CELLS_AT_ONCE // d)
    for start in range(0, n, step):
        checkpoint()
        rows = np.ascontiguousarray(points[start : start + step].T) - origin[:, None]
        rows /= reach[:, None]
        products += rows @ rows.T if is_tall else (rows**2).sum(axis=1)
    norms = np.sqrt(np.where(varies, products.diagonal() if is_tall else products, n))
    deviations = np.maximum(norms / np.sqrt(n) * reach, 1e-145)
    columns = np.flatnonzero(varies) if varies.any() else np.zeros(1, np.int64)
    expansion = np.eye(d)[columns]
    if is_tall and varies.any():
        correlations = products / np.outer(norms, norms)
        columns = _independent(correlations)
        slopes = np.linalg.solve(correlations[np.ix_(columns, columns)], correlations[columns])
        expansion = slopes * deviations / deviations[columns, None]
        expansion[:, columns] = np.eye(len(columns))
    seen = points if n <= _MOST_ROWS_FOR_STEPS else points[sample_rows(n, _MOST_ROWS_FOR_STEPS)]
    lines = np.array([seen[:, column] for column in columns.tolist()])
    spread(lambda first, end: lines[first:end].sort(), len(lines), 10.0 * lines.size)
    floors = list(map(_floor, lines, (deviations[columns] ** 2).tolist()))
    least = np.maximum(floors, min_variance * deviations[columns] ** 2)
    return Coordinates(columns, origin, expansion, deviations[columns], least)


def _independent(correlations: Floats) -> Integers:
    """Return the columns that earlier ones do not explain, by a Cholesky factorization."""
    factor, kept = np.zeros(correlations.shape), list[int]()
    for column, line in enumerate(correlations):
        rest = line - factor[: len(kept), column] @ factor[: len(kept)]
        if rest[column] > _DEPENDENT:
            factor[len(kept)] = rest / np.sqrt(rest[column])
            kept.append(column)
    return np.array(kept, np.int64)


def _floor(values: Floats, variance: float) -> float:
    """Return a sorted column's least variance: a third of the squared step to which it is rounded.

    A narrower Gaussian would gain likelihood merely by sitting on one of the rounded values. The
    cap leaves room to tell the values apart in a column that has only two.
    """
    gaps = values[1:] - values[:-1]
    gaps = gaps[gaps > 1e-9 * math.sqrt(variance)]
    if not len(gaps):
        return _LEAST_FLOOR * variance
    is_rounded = 2 * (len(gaps) + 1) <= len(values)
    step = np.sort(gaps)[(len(gaps) - 1) // 2] if is_rounded else gaps.min()
    return float(min(max(step**2 / 3, _LEAST_FLOOR * variance), 2 / 3 * variance))
