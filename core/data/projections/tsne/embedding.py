"""Make the t-SNE map of some points (van der Maaten and Hinton, 2008)."""

from collections.abc import Generator

import numpy as np

from ....base.arrays import Floats, Integers
from ....base.jobs import Work, with_progress
from ....base.messages import Message, Progress
from ...distinct import distinct_rows
from ...sampling import sample_rows
from .affinities import find_affinities
from .descent import descend
from .layout import MOST_POINTS, STEPS, Layout
from .neighbors import FINDING, NeighborIndex, build_index, nearest_neighbors

PERPLEXITY = 30.0
_MOST_COLUMNS = 100  # wider data is reduced to this many principal components
_AXES_SAMPLE = 1000  # points
_PLACING_NEIGHBORS = 5
_CELLS_AT_ONCE = 1 << 20


def embed(
    points: Floats, guests: Floats, every: int = STEPS
) -> Generator[Progress | Layout, None, Floats]:
    """Return the coordinates of one or more points, then of `guests`, which do not shape the map.

    Equal points share a position. Points beyond a sample of `MOST_POINTS` are treated as guests.
    A `Layout` is yielded after `every` few steps.
    """
    sample = sample_rows(len(points), MOST_POINTS)
    distinct, copies = yield from with_progress(Progress(FINDING), distinct_rows(points[sample]))
    total, n = len(points) + len(guests), len(distinct)
    if n == 1:
        return np.zeros((total, 2))
    yield Progress(FINDING)
    origin, axes = _principal_axes(distinct)
    rotated = yield from _rotate(distinct, origin, axes)
    index = yield from build_index(rotated)
    rotated = rotated[index.order]

    perplexity = float(np.clip((n - 1) / 3, 1, PERPLEXITY))
    found = yield from nearest_neighbors(index, rotated, min(n, int(3 * perplexity) + 1))
    affinities = yield from find_affinities(*found, perplexity)
    del found

    nearest = np.full(total, -1)
    nearest[sample] = np.argsort(index.order)[copies]
    rest = np.flatnonzero(nearest < 0)
    others = np.vstack([points[rest[rest < len(points)]], guests])
    hosts, shares = yield from _find_hosts(index, (yield from _rotate(others, origin, axes)))
    nearest[rest] = hosts[:, 0]

    start = np.pad(rotated[:, :2], ((0, 0), (0, max(0, 2 - rotated.shape[1]))))
    for step, positions in enumerate(descend(affinities, start), 1):
        yield Progress(Message("map_unfolding"), step / STEPS)
        if step % every == 0 and step < STEPS:
            yield Layout(step, positions.copy(), nearest)
    coordinates = Layout(STEPS, positions, nearest).coordinates
    for first in range(0, len(rest), MOST_POINTS):
        yield Progress(Message("map_unfolding"), 1.0)
        rows = slice(first, first + MOST_POINTS)
        middles = np.median(positions[hosts[rows]], axis=1)
        coordinates[rest[rows]] += shares[rows, None] * (middles - coordinates[rest[rows]])
    return coordinates


def _principal_axes(points: Floats) -> tuple[Floats, Floats]:
    """Return an origin and (d, m) principal axes, which scale the points to about 1.

    They come from a sample. With many columns they are approximate (Halko et al., 2011).
    """
    some, d = points[sample_rows(len(points), _AXES_SAMPLE)], points.shape[1]
    origin = np.median(some, axis=0)
    size = np.abs(some - origin).max()
    some = (some - some.mean(axis=0)) / size
    basis = np.eye(d, min(d, _MOST_COLUMNS))
    if d > _MOST_COLUMNS:
        basis = np.random.default_rng(0).standard_normal(basis.shape)
        for _ in range(3):
            basis = np.linalg.qr(some.T @ (some @ basis))[0]
    reduced = some @ basis
    axes = basis @ np.linalg.eigh(reduced.T @ reduced)[1][:, ::-1]
    # The PCA view, too, gives each axis's largest weight a plus sign.
    signs = np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(axes.shape[1])])
    return origin, axes * signs / size


def _rotate(points: Floats, origin: Floats, axes: Floats) -> Work[Floats]:
    rotated, step = np.empty((len(points), axes.shape[1])), 1 + _CELLS_AT_ONCE // len(origin)
    for start in range(0, len(points), step):
        yield Progress(FINDING)
        rows = slice(start, start + step)
        rotated[rows] = np.clip((points[rows] - origin) @ axes, -1e100, 1e100)
    return rotated


def _find_hosts(index: NeighborIndex, guests: Floats) -> Work[tuple[Integers, Floats]]:
    """Return each guest's nearest points, nearest first, and its share of the way to their median.

    The share is 0 for a guest that equals a point, and 1 if they are all equally far.
    """
    count = min(_PLACING_NEIGHBORS, len(index.order))
    hosts, shares = np.empty((len(guests), count), np.int64), np.empty(len(guests))
    for start in range(0, len(guests), MOST_POINTS):
        some = guests[start : start + MOST_POINTS]
        order = (yield from build_index(some)).order
        search = nearest_neighbors(index, some[order], count)
        progress = Progress(Message("map_placing"), start / len(guests))
        found, squares = yield from with_progress(progress, search)
        hosts[start + order] = np.take_along_axis(found, squares.argsort(axis=1), axis=1)
        shares[start + order] = np.sqrt(squares.min(axis=1) / (squares.max(axis=1) + 1e-300))
    return hosts, shares
