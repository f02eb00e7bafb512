"""Map a projection to the flat screen, and screen positions back to the data."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from .projection import Projection

_NEIGHBORS = 5
_SAMPLE = 20_000
_CHUNK = 1 << 15


@dataclass(frozen=True, eq=False)
class Plane:
    """A projection as seen on screen. `yaw` and `pitch`, in radians, rotate a 3-D one."""

    projection: Projection
    yaw: float = 0.55
    pitch: float = 0.38

    @property
    def is_3d(self) -> bool:
        return len(self.projection.axes) == 3

    @cached_property
    def turn(self) -> Floats:
        """The (3, axes) rotation matrix, whose rows point right, up and toward the viewer."""
        if not self.is_3d:
            return np.eye(3, 2)
        sy, cy, sp, cp = np.sin(self.yaw), np.cos(self.yaw), np.sin(self.pitch), np.cos(self.pitch)
        return np.array([[cy, sy, 0], [-sy * sp, cy * sp, cp], [sy * cp, -cy * cp, sp]])

    @cached_property
    def pivot(self) -> Floats:
        return self.projection.bounds.mean(axis=0) if self.is_3d else np.zeros(2)

    @cached_property
    def radius(self) -> float:
        """Half the diagonal of the box around the data."""
        return float(np.linalg.norm(np.ptp(self.projection.bounds, axis=0))) / 2 or 1.0

    def flatten(self, coordinates: Floats) -> Floats:
        """Convert coordinates of the projection to (m, 3) screen x, screen y and depth."""
        return (coordinates - self.pivot) @ self.turn.T

    def nearest_points(self, spot: Floats, count: int) -> Integers:
        """Return the indices of the `count` points nearest to `spot` on screen, nearest first."""
        coordinates = self.projection.coordinates
        target = spot + self.turn[:2] @ self.pivot

        def squared_gaps(some: Floats) -> Floats:
            x, y = (some @ self.turn[:2].T).T if self.is_3d else some.T
            return np.asarray((x - target[0]) ** 2 + (y - target[1]) ** 2)

        if len(coordinates) <= _SAMPLE:
            return np.argsort(squared_gaps(coordinates))[:count]
        # The nearest points of a sample give an upper bound on the distance to search.
        sampled = squared_gaps(coordinates[:: len(coordinates) // _SAMPLE])
        reach = np.partition(sampled, count - 1)[count - 1] * (1 + 1e-9)
        near = np.concatenate(
            [
                start + np.flatnonzero(squared_gaps(coordinates[start : start + _CHUNK]) <= reach)
                for start in range(0, len(coordinates), _CHUNK)
            ]
        )
        return near[np.argsort(squared_gaps(coordinates[near]))[:count]]

    def touched(self, spot: Floats, reach: float) -> Mask:
        """Return a mask of the one point nearest to `spot`, if it is within `reach`."""
        coordinates = self.projection.coordinates
        nearest, found = self.nearest_points(spot, 1), np.zeros(len(coordinates), bool)
        found[nearest] = (
            np.linalg.norm(self.flatten(coordinates[nearest])[:, :2] - spot, axis=1) <= reach
        )
        return found

    def within(self, polygon: Floats) -> Mask:
        """Return a mask of the points inside an (m, 2) polygon on screen, by the even-odd rule."""
        x, y = self.turn[:2] @ (self.projection.coordinates - self.pivot).T
        (left, bottom), (right, top) = polygon.min(axis=0), polygon.max(axis=0)
        near = np.flatnonzero((left <= x) & (x <= right) & (bottom <= y) & (y <= top))
        near = near[np.argsort(y[near])]  # so that the points beside an edge are one run
        across, up, odd = x[near], y[near], np.zeros(len(near), bool)
        for (x0, y0), (x1, y1) in zip(polygon, np.roll(polygon, 1, axis=0), strict=True):
            if y0 != y1:
                run = slice(*np.searchsorted(up, sorted((y0, y1))))
                odd[run] ^= across[run] < x0 + (up[run] - y0) * (x1 - x0) / (y1 - y0)
        inside = np.zeros(len(x), bool)
        inside[near[odd]] = True
        return inside

    def lift(self, spot: Floats, offsets: Floats | None = None) -> Floats:
        """Return the point of the space under `spot`, or (m, d) points at `offsets` from it.

        Coordinates that the screen hides are the mean of those of the nearest rows on screen.
        """
        projection = self.projection
        points = projection.space.points
        across = self.turn[:2] @ projection.basis
        base = projection.origin
        if len(points) and not projection.keeps_distances:
            count = min(_NEIGHBORS, 1 + len(points) // 20)
            base = points[self.nearest_points(spot, count)].mean(axis=0)
        gap = spot - self.flatten(projection.place(base))[:2]
        return np.asarray(base + (gap if offsets is None else gap + offsets) @ across)
