"""Small histograms of one column, before and after it is prepared, from a sample of its rows."""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Integers
from ..data.cells.numbers import is_missing
from ..data.column import Column, Role
from ..data.sampling import sample_rows
from ..data.space import Space
from ..data.table import Table

SAMPLE_ROWS = 5000
_FEWEST_BINS, _MOST_BINS = 6, 18
_MOST_STEPS = 12  # of evenly spaced values that each get a bar
_MOST_GRID_POINTS = 1000  # beyond this, bins that hold unequal numbers of them look the same


class Histogram(NamedTuple):
    counts: Integers
    is_discrete: bool  # whether each bar stands for one value
    levels: tuple[str, ...] = ()  # the name of each bar, where the values have names


class MissingCount(NamedTuple):
    cells: int
    is_exact: bool  # or else it is estimated from the sample


def histogram_before(table: Table, column: Column) -> Histogram | None:
    """Count the column's levels or bin its numbers. Return None for text and empty columns."""
    levels = column.categories
    if column.feature_index is None:
        if not levels:
            return None
        cells = _sampled_cells(table, column)
        return Histogram(np.array([cells[level] for level in levels]), True, levels)
    if column.role is Role.TEXT:
        return None
    values = table.numbers[sample_rows(len(table), SAMPLE_ROWS), column.feature_index]
    if levels:
        counts = [np.count_nonzero(values == step) for step in dict.fromkeys(column.steps)]
        return Histogram(np.array(counts), True, levels)
    if len(table) > SAMPLE_ROWS:  # the sample may have missed a lone value far from the others
        index = column.feature_index
        values = np.r_[values, table.summary.low[index], table.summary.high[index]]
    return bin_values(values)


def histogram_after(space: Space, column: Column) -> Histogram | None:
    """Count or bin the column as it is clustered. Return None if it is not clustered."""
    dimensions = space.dimensions.get(column)
    if not dimensions or not len(space.points):
        return None
    points = space.points[sample_rows(len(space.points), SAMPLE_ROWS)[:, None], dimensions]
    if column.role is not Role.CATEGORY:
        return bin_values(points[:, 0])
    has_level = points * space.scale[dimensions] + space.offset[dimensions] > 0.5
    levels = tuple(space.table.features[space.feature_indices[d]].level or "" for d in dimensions)
    return Histogram(has_level.sum(axis=0), True, levels)


def count_missing(table: Table, column: Column) -> MissingCount:
    """Count the cells with no value. In a long column of text, estimate their number."""
    if column.feature_index is not None:
        return MissingCount(int(table.summary.missing[column.feature_index]), True)
    cells, levels = _sampled_cells(table, column), set(column.levels)
    codes = table.source.given.missing_codes
    missing = sum(
        count
        for cell, count in cells.items()
        if (cell not in levels if levels else cell in codes or is_missing(cell))
    )
    if len(table) <= SAMPLE_ROWS:
        return MissingCount(missing, True)
    return MissingCount(int(float(f"{missing * len(table) / SAMPLE_ROWS:.2g}")), False)


@np.errstate(all="ignore")
def bin_values(values: Floats) -> Histogram | None:
    """Bin the finite values. Evenly spaced ones, such as counts, are binned in whole steps."""
    distinct, counts = np.unique(values[np.isfinite(values)], return_counts=True)
    if len(distinct) < 2:
        return Histogram(counts, True) if len(distinct) else None
    bins = int(np.clip(1.5 * math.sqrt(counts.sum()), _FEWEST_BINS, _MOST_BINS))
    scaled = distinct / np.abs(distinct).max()  # so that no difference overflows
    shares = (scaled - scaled[0]) / (scaled[-1] - scaled[0])
    steps = shares / np.diff(shares).min()
    if steps[-1] < _MOST_GRID_POINTS and np.allclose(steps, steps.round(), rtol=0, atol=1e-4):
        step_count = round(steps[-1]) + 1
        width = 1 if step_count <= _MOST_STEPS else math.ceil(step_count / bins)
        places, is_discrete = steps.round().astype(np.int64) // width, step_count <= _MOST_STEPS
    else:
        places, is_discrete = np.minimum(shares * bins, bins - 1).astype(np.int64), False
    return Histogram(np.bincount(places, counts).astype(np.int64), is_discrete)


def _sampled_cells(table: Table, column: Column) -> Counter[str]:
    if column.cells is None:
        return Counter()
    return Counter(map(str.strip, column.cells[sample_rows(len(table), SAMPLE_ROWS)].tolist()))
