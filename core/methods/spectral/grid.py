"""Detect data that lies on a grid too coarse for a graph of nearest neighbors.

On such a grid a row's nearest rows are its copies and an arbitrary few of many tied rows, and the
empty space between two adjacent values of a column looks like a gap between groups.
"""

from dataclasses import dataclass

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...data.distinct import repeat_counts
from .graphs import find_neighbors

NEIGHBOR_RANK = 7  # the distance to this neighbor, with copies counted, is a row's local scale
_SAMPLE = 2000  # rows
_LEAST_STEP = 0.15  # standard deviations
_COMMON = 0.8  # only the values of this share of rows set a step, so filled-in means do not
_NEARLY_ALL = 0.95


@dataclass(frozen=True, eq=False)
class ValueGrid:
    factors: Floats  # to multiply the columns by; below 1 where a step is too long
    steps: Floats  # for each column, after `factors`; 0 if it is not discrete


def find_grid(points: Floats, k: int, seed: int) -> Work[ValueGrid | None]:
    """Return the discrete columns' grid, or None if it is finer than the rows' neighborhoods."""
    if len(points) > _SAMPLE:
        points = points[np.random.default_rng(seed).choice(len(points), _SAMPLE, replace=False)]
    steps = column_steps(points)
    if not steps.any() or _has_a_cluster_for_each_cell(points, steps, k):
        return None
    # Standardizing makes the step of a rare answer so long that its rows would be a cluster.
    longest = 2 * points.std(axis=0).max()
    factors = longest / np.maximum(steps, longest)
    steps *= factors
    distances, _ = yield from find_neighbors(points * factors, min(len(points), NEIGHBOR_RANK + 1))
    # Tied distances often equal a round multiple of the squared diagonal, hence 2.1 and not 2.
    is_coarse = np.median(distances[:, -1]) ** 2 < 2.1 * (steps @ steps)
    return ValueGrid(factors, steps) if is_coarse else None


def column_steps(points: Floats) -> Floats:
    """Return each column's median gap between common values, or 0 if it is not discrete."""
    n, deviations = len(points), points.std(axis=0)
    columns = np.sort(points.T)
    is_gap = np.diff(columns) > 1e-6 * deviations[:, None]  # smaller ones are rounding errors
    gap_counts, steps = is_gap.sum(axis=1), np.zeros(len(columns))
    for index in np.flatnonzero((gap_counts > 0) & (gap_counts < n // 2)):
        starts = np.r_[0, np.flatnonzero(is_gap[index]) + 1]
        counts = np.diff(starts, append=n)
        ranked = np.sort(counts)[::-1]
        least = ranked[max(1, int(ranked.cumsum().searchsorted(_COMMON * n)))]
        steps[index] = np.median(np.diff(columns[index, starts[counts >= least]]))
    return np.where(steps > _LEAST_STEP * deviations, steps, 0)


def _has_a_cluster_for_each_cell(points: Floats, steps: Floats, k: int) -> bool:
    """Whether other columns vary and k cells hold nearly all rows, so no cells need be linked."""
    if not np.ptp(points[:, steps == 0], axis=0).any():
        return False
    counts = repeat_counts(points[:, steps > 0])
    return bool(np.sort(counts)[-k:].sum() >= _NEARLY_ALL * len(points))
