"""Sort points into a grid of tiles, for cache locality and to skip those out of view."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from core.base.arrays import Floats, Integers
from core.data.projections.projection import Projection

_TILES_PER_AXIS = {2: 64, 3: 16}
_CHUNK = 1 << 15


@dataclass(frozen=True, eq=False)
class Tiles:
    order: Integers  # point indices, sorted by tile
    coordinates: Floats  # in that order
    runs: Integers  # (tiles, 2): start and end in `order` of each non-empty tile
    centers: Floats  # (tiles, axes)
    size: Floats  # (axes,)

    def overlapping(self, to_pixels: Floats, low: Floats, high: Floats) -> Integers:
        """Return the point ranges of tiles that may overlap a pixel box, under a (3, 4) map."""
        linear = to_pixels[:2, : len(self.size)]
        centers, reach = (
            self.centers @ linear.T + to_pixels[:2, 3],
            0.51 * np.abs(linear) @ self.size + 1,
        )
        return self.runs[((centers + reach >= low) & (centers - reach <= high)).all(axis=1)]


_cache: WeakKeyDictionary[Projection, Tiles] = WeakKeyDictionary()


def tiles_of(projection: Projection) -> Tiles:
    if projection not in _cache:
        _cache[projection] = _sort(projection.coordinates, *projection.bounds)
    return _cache[projection]


def _sort(coordinates: Floats, low: Floats, high: Floats) -> Tiles:
    n, axes = coordinates.shape
    across = _TILES_PER_AXIS[axes]
    size = np.maximum((high - low) / across * (1 + 1e-9), 1e-300)
    keys = np.zeros(n, np.uint16)
    for start in range(0, n, _CHUNK):
        some = keys[start : start + _CHUNK]
        for axis in reversed(range(axes)):
            some *= across
            some += ((coordinates[start : start + _CHUNK, axis] - low[axis]) / size[axis]).astype(
                np.uint16
            )
    order = np.argsort(keys, kind="stable")
    edges = np.r_[np.searchsorted(keys, np.arange(across**axes, dtype=np.uint16), sorter=order), n]
    used = np.flatnonzero(np.diff(edges))
    places = np.column_stack(np.unravel_index(used, (across,) * axes, order="F"))
    runs = np.column_stack([edges[used], edges[used + 1]])
    return Tiles(order, coordinates.take(order, axis=0), runs, low + (places + 0.5) * size, size)
