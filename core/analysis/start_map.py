"""Where Lloyd's algorithm ends if one center starts at each spot of a plane."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Integers
from core.data.projection import Projection
from core.data.sampling import sample_rows
from core.jobs import slow_imports
from core.native.threads import spread
from core.problems import Note, Progress

SIZE = 128
MOST_ROWS = 1000
_FIRST_STRIDE = 8


@dataclass(frozen=True, eq=False)
class StartMap:
    """Cells are [y, x] from the low corner of `area`."""

    area: Floats  # (2, 2): the low and high corner, in the projection
    outcomes: Integers  # (SIZE, SIZE), numbered from the lowest inertia
    inertia: Floats  # for each outcome, on the rows that were used
    rows: Integers
    stride: int  # one run stands for this many cells each way; 1 when it is finished


def starts_at(projection: Projection, start: Floats, center: int, spots: Floats) -> Floats:
    """(m, k, d): `start` with one center at each of (m, 2) `spots`, its hidden coordinates kept."""
    starts = np.repeat(start[None], len(spots), axis=0)
    starts[:, center] += (spots - projection.place(start[center])) @ projection.basis
    return starts


def map_starts(projection: Projection, start: Floats, center: int) -> Iterator[StartMap | Progress]:
    """Ever sharper maps of a flat projection."""
    with slow_imports:
        from core.algorithms.many import run_many
    rows = sample_rows(len(projection.coordinates), max(MOST_ROWS, 4 * len(start)), 0)
    points = projection.space.points[rows]
    reach = 0.6 * (np.ptp(projection.bounds, axis=0).max() or 1)
    area = projection.bounds.mean(axis=0) + np.array([[-reach], [reach]])
    ends = np.full((SIZE, SIZE, 2), np.nan)  # the inertia, and a signature of the centers
    batch = max(2, min(1024, 40_000_000 // (points.size * (len(start) + 20))))
    stride = _FIRST_STRIDE
    while stride:
        cells = stride * np.argwhere(np.isnan(ends[::stride, ::stride, 0]))
        for some in np.array_split(cells, -(-len(cells) // batch)):
            yield Progress(Note("mapping"))
            spots = area[0] + (some[:, ::-1] + 0.5) / SIZE * 2 * reach
            starts, found = starts_at(projection, start, center, spots), np.empty((len(some), 2))
            spread(run_many, len(some), 3e4 * len(some), points, starts, found)
            ends[some[:, 0], some[:, 1]] = found
        outcomes, inertia = _group(ends[::stride, ::stride])
        yield StartMap(area, outcomes.repeat(stride, 0).repeat(stride, 1), inertia, rows, stride)
        stride //= 2


def _group(ends: Floats) -> tuple[Integers, Floats]:
    """Runs end in the same partition if their signatures agree. Exact means make those agree."""
    inertia, signatures = ends.reshape(-1, 2).T
    order = np.argsort(signatures)
    is_new = np.r_[True, np.diff(signatures[order]) > 1e-12 * np.abs(signatures).max()]
    values = inertia[order][is_new]
    outcomes = np.empty(len(order), np.int64)
    outcomes[order] = np.argsort(np.argsort(values))[np.cumsum(is_new) - 1]
    return outcomes.reshape(ends.shape[:2]), np.sort(values)
