"""Changes to apply to a table: painting, erasing and leaving rows out."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from ..base.arrays import Floats, Mask
from ..base.jobs import slow_imports
from .projections.projection import Projection
from .space import Space
from .table import Table

Change = Callable[[Table], Table]


def unless_reshaped(change: Change, shown: Table) -> Change:
    """Return the change, which is skipped if the rows and columns that it names are gone."""
    return lambda table: change(table) if table.has_rows_like(shown) else table


def spray(random: np.random.Generator, radius: float, count: int) -> Floats:
    """Return (count, 2) random offsets within `radius`, denser in the middle."""
    # A normal distribution, truncated at two standard deviations.
    distance = radius / 2 * np.sqrt(-2 * np.log1p(random.random(count) * np.expm1(-2)))
    angle = random.uniform(0, 2 * np.pi, count)
    return np.column_stack([distance * np.cos(angle), distance * np.sin(angle)])


def adding(space: Space, points: Floats) -> Change:
    """Return a change that adds rows at `points` of the space, with their other columns empty."""
    rows = np.full((len(points), len(space.table.features)), np.nan)
    rows[:, space.feature_indices] = space.to_own_units(points)
    worded = [index for index, column in enumerate(space.table.numeric) if column.levels]
    rows[:, worded] = np.nan  # a painted number would fall between their levels
    return lambda table: table.with_rows(rows[:, : len(table.numeric)])


def erasing(projection: Projection, path: Floats, radius: float) -> Change:
    """Return a change that deletes the rows within `radius` of `path`, in a view of two columns."""
    stroke_points = [path[:1]]
    for start, end in pairwise(path):
        steps = int(8 * np.linalg.norm(end - start) / radius) + 2
        stroke_points.append(np.linspace(start, end, steps)[1:])

    def change(table: Table) -> Table:
        with slow_imports:
            from scipy.spatial import KDTree
        # The table may have changed since the stroke, so rows are found by value.
        if table is projection.space.table:
            drawn, rows = projection.coordinates, projection.space.rows
        else:
            lines = [a.from_own_units(table.numbers[:, a.feature_index]) for a in projection.axes]
            rows = np.flatnonzero(np.isfinite(lines).all(axis=0))
            drawn = np.column_stack(lines)[rows]
        gaps, _ = KDTree(np.concatenate(stroke_points)).query(drawn, distance_upper_bound=radius)
        gone = np.zeros(len(table), bool)
        gone[slice(None) if rows is None else rows] = np.isfinite(gaps)
        return table.without_rows(gone)

    return change


def leaving_out(rows: Mask | None, out: bool) -> Change:
    """Return a change that leaves `rows` out or puts them back. None means all but the totals."""

    def change(table: Table) -> Table:
        ordinary = np.ones(len(table), bool) if table.totals is None else ~table.totals
        chosen = ordinary if rows is None else rows
        before = np.zeros(len(table), bool) if table.left_out is None else table.left_out
        if len(chosen) != len(table) or (before[chosen] == out).all():
            return table
        return table.leaving_out(np.where(chosen, out, before))

    return change
