"""The start map: the outcome of Lloyd's algorithm for each starting position of one center."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import slow_imports
from ...base.messages import Message, Progress
from ...base.native.threads import spread
from ...data.projections.projection import Projection
from ...data.sampling import sample_rows
from ..lloyd.params import LloydParams
from .outcomes import Partitions, as_replayed

SIZE = 128
MOST_ROWS = 1000
_FIRST_STRIDE = 8


@dataclass(frozen=True, eq=False)
class StartMap:
    """A grid of outcomes, indexed [y, x] from the low corner of `area`."""

    area: Floats  # (2, 2): the low and high corner, in the projection
    outcomes: Integers  # (SIZE, SIZE), numbered from the lowest inertia
    inertia: Floats  # the lowest of each outcome, on the rows that were used
    cell_inertia: Floats  # (SIZE, SIZE): that of each cell's own run
    rows: Integers
    stride: int  # each run fills stride × stride cells; 1 in the final map


def starts_at(projection: Projection, start: Floats, center: int, spots: Floats) -> Floats:
    """Return (m, k, d) copies of `start`, with one center moved to each of (m, 2) `spots`.

    The center moves only within the projection's plane.
    """
    starts = np.repeat(start[None], len(spots), axis=0)
    starts[:, center] += (spots - projection.place(start[center])) @ projection.basis
    return starts


def map_area(projection: Projection, start: Floats) -> Floats:
    """Return the low and high corner of a square around the data and the starting centers."""
    extent = np.vstack([projection.bounds, projection.place(start)])
    half_side = 0.6 * (np.ptp(extent, axis=0).max() or 1)
    return np.asarray(
        (extent.min(axis=0) + extent.max(axis=0)) / 2 + np.array([[-half_side], [half_side]])
    )


def map_starts(
    projection: Projection, start: Floats, center: int, params: LloydParams
) -> Iterator[StartMap | Progress]:
    """Yield start maps of a 2-D projection, doubling the resolution each time."""
    with slow_imports:
        from ..lloyd.batch_lloyd import run_batch
        from ..lloyd.partition import nearest_centers
    rows = sample_rows(len(projection.coordinates), max(MOST_ROWS, 4 * len(start)), 0)
    points, area = projection.space.points[rows], map_area(projection, start)
    partitions, known = Partitions(SIZE * SIZE, len(rows), len(start)), dict[int, int]()
    ends = np.full((SIZE, SIZE), -1)  # each cell's partition
    batch = max(2, min(1024, 40_000_000 // (points.size * (len(start) + 20))))
    stride = _FIRST_STRIDE
    while stride:
        cells = stride * np.argwhere(ends[::stride, ::stride] < 0)
        for some in np.array_split(cells, -(-len(cells) // batch)):
            yield Progress(Message("mapping"))
            spots = area[0] + (some[:, ::-1] + 0.5) / SIZE * np.ptp(area, axis=0)
            centers = as_replayed(projection.space, starts_at(projection, start, center, spots))
            inertia, limits = np.empty(len(some)), (params.max_iter, params.tol)
            spread(run_batch, len(some), 3e4 * len(some), points, centers, inertia, *limits)
            keys = [hash(last.tobytes()) for last in centers]
            for key, last, value in zip(keys, centers, inertia.tolist(), strict=True):
                if key not in known:
                    known[key] = partitions.add(
                        nearest_centers(points, last), projection.space.inertia_without_noise(value)
                    )
            ends[some[:, 0], some[:, 1]] = [known[key] for key in keys]
        outcomes, best = yield from partitions.group()
        shown = ends[::stride, ::stride].repeat(stride, 0).repeat(stride, 1)
        values = np.array(partitions.inertia)
        yield StartMap(area, outcomes[shown], values[best], values[shown], rows, stride)
        stride //= 2
