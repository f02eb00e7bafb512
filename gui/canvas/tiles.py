"""Points sorted into a grid of tiles, so that drawing stays in the cache and skips the unseen."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from core.base.arrays import Floats, Integers
from core.data.projections.projection import Projection

_ACROSS = {2: 64, 3: 16}
_AT_ONCE = 1 << 15


@dataclass(frozen=True, eq=False)
class Tiles:
    order: Integers  # the points, tile by tile
    coordinates: Floats  # in that order
    runs: Integers  # (tiles, 2): where each that has points begins and ends
    middles: Floats  # (tiles, axes)
    size: Floats  # (axes,)

    def reaching(self, to_pixels: Floats, low: Floats, high: Floats) -> Integers:
        """The runs that may have a point between two corners, under a (3, 4) affine map."""
        linear = to_pixels[:2, : len(self.size)]
        middles, reach = (
            self.middles @ linear.T + to_pixels[:2, 3],
            0.51 * np.abs(linear) @ self.size + 1,
        )
        return self.runs[((middles + reach >= low) & (middles - reach <= high)).all(axis=1)]


_known: WeakKeyDictionary[Projection, Tiles] = WeakKeyDictionary()


def tiles_of(projection: Projection) -> Tiles:
    if projection not in _known:
        _known[projection] = _sort(projection.coordinates, *projection.bounds)
    return _known[projection]


def _sort(coordinates: Floats, low: Floats, high: Floats) -> Tiles:
    n, axes = coordinates.shape
    across = _ACROSS[axes]
    size = np.maximum((high - low) / across * (1 + 1e-9), 1e-300)
    keys = np.zeros(n, np.uint16)
    for start in range(0, n, _AT_ONCE):
        some = keys[start : start + _AT_ONCE]
        for axis in reversed(range(axes)):
            some *= across
            some += ((coordinates[start : start + _AT_ONCE, axis] - low[axis]) / size[axis]).astype(
                np.uint16
            )
    order = np.argsort(keys, kind="stable")
    edges = np.r_[np.searchsorted(keys, np.arange(across**axes, dtype=np.uint16), sorter=order), n]
    used = np.flatnonzero(np.diff(edges))
    places = np.column_stack(np.unravel_index(used, (across,) * axes, order="F"))
    runs = np.column_stack([edges[used], edges[used + 1]])
    return Tiles(order, coordinates.take(order, axis=0), runs, low + (places + 0.5) * size, size)
