"""DBSCAN in two columns, on a grid (Gunawan, 2013). It finds the clusters, but not their waves.

A cell's diagonal is just under the radius, so the points of a cell are all neighbors, and their
other neighbors are at most two cells away.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ...base.arrays import Floats, Mask
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.threads import spread
from . import grid_kernels as kernels
from .grid_kernels import LANES, REACH, Grid, Indices

_CELLS_PER_POINT = 32  # a finer grid is mostly empty, and a tree is quicker
_FEW_CELLS, _MOST_CELLS = 1 << 16, 1 << 24
_MOST_IN_A_CELL = 4096  # as all pairs in two cells may have to be compared
_MOST_SAMPLES = 256  # to count further, a tree is quicker
_LEAST_RADIUS = 1e-150  # whose square is not rounded to 0
_PAIRS_AT_ONCE = 20_000_000  # of a point and one in the fullest cell, between reports of progress


def build_grid(points: Floats, corners: Floats, radius: float, min_samples: int) -> Grid | None:
    """Sort the points, which lie within `corners`, into cells. Return None if no grid suits."""
    n, d = points.shape
    if d != 2 or radius < _LEAST_RADIUS or min_samples > _MOST_SAMPLES:
        return None
    density = math.sqrt(2) * (1 + 1e-6) / radius
    (left, bottom), (right, top) = corners.tolist()
    width, height = (int(span * density) + 1 + 2 * REACH for span in (right - left, top - bottom))
    if width * height > min(_CELLS_PER_POINT * n + _FEW_CELLS, _MOST_CELLS):
        return None
    starts, order = np.zeros(width * height + 2, np.int32), np.empty(n, np.int32)
    places = np.empty((2, n + LANES))
    places[:, n:] = np.inf
    grid = Grid(left, bottom, density, width, radius**2, starts, order, places[0], places[1], 0)
    points = points.view()
    points.flags.writeable = False  # one type of array, so one compilation
    fullest = kernels.sort_into_cells(points, grid)
    return grid._replace(fullest=fullest) if fullest <= _MOST_IN_A_CELL else None


def find_groups(grid: Grid, min_samples: int) -> Work[tuple[Indices, Mask]]:
    """Return each point's group or `NOISE`, and whether it is core, as `search.find_groups`."""
    n = len(grid.order)
    core_xs, parents = np.empty(n + LANES), np.full(len(grid.starts), -1, np.int32)
    core_xs[n:] = np.inf
    shared, step = (grid, core_xs, parents), _PAIRS_AT_ONCE // grid.fullest

    def in_batches(code: str, kernel: Callable[..., None], ns: float, *more: Any) -> Work[None]:
        for start in range(0, n, step):
            yield Progress(Message(code), start / n)
            size = min(step, n - start)
            spread(kernel, size, ns * size, start, *shared, *more)

    yield from in_batches("counting_neighbors", kernels.find_core, 12, min_samples)
    yield from in_batches("growing_clusters", kernels.join_cells, 0)  # on one thread
    kernels.number_groups(parents)
    labels, is_core = np.empty(n, np.int32), np.empty(n, bool)
    yield from in_batches("labelling", kernels.label_points, 8, labels, is_core)
    return labels, is_core
