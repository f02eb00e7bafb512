"""Rows laid out for the kernels, and the passes over them."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import checkpoint
from ...base.native.threads import MAX_PARTS, spread
from ...base.native.vectors import aligned_zeros
from ..overlays import Memberships
from . import kernels
from .coordinates import Coordinates
from .gaussians import Gaussians, is_diagonal
from .kernels import TILE
from .parameter_kernels import find_terms, find_whiteners, maximize

_NS_PER_PART, _NS_PER_CALL = 200_000, 50_000_000  # a call is short, so that Cancel is quick
_MOST_SUMS = 1 << 23  # over all parts


class TiledRows:
    """Some of the `points`, in a mixture's coordinates. One thread may use it at a time."""

    def __init__(self, points: Floats, coordinates: Coordinates, rows: Integers | None = None):
        rows = np.arange(len(points)) if rows is None else np.array(rows)
        self.coordinates, self.n = coordinates, len(rows)
        columns, origin = np.array(coordinates.columns), np.array(coordinates.origin)
        self._tiles = aligned_zeros((-(-self.n // TILE), len(columns), TILE), np.float64)
        points = np.ascontiguousarray(points).view()
        points.flags.writeable = False  # one type of array, so one compilation
        arguments = points, rows, columns, origin, self._tiles
        spread(kernels.fill_tiles, len(self._tiles), self._tiles.size, *arguments)
        self._plans: dict[tuple[int, int], tuple[list[Integers], Floats, float]] = {}

    def step(self, gaussians: Gaussians) -> tuple[Gaussians, float, Gaussians]:
        """Return these Gaussians above the floors, their log-likelihood, and the next by EM."""
        gaussians, whiteners, terms = self._whiten(gaussians, self.coordinates.floors)
        kind, (k, r), width = gaussians.kind, gaussians.means.shape, whiteners.shape[2]
        calls, rooms, cost = self._plan(k, width)
        parts = len(rooms)
        sums, likelihoods = np.zeros((parts, k, r + 1, 1 + width)), np.zeros(parts)
        shared = self.n, self._tiles, gaussians.means, whiteners, terms, rooms, sums, likelihoods
        for edges in calls:
            checkpoint()
            spread(kernels.accumulate, parts, cost, edges, *shared)
        weights, means, covariances = np.empty(k), np.empty((k, r)), np.empty((k, r, width))
        whole = sums.sum(axis=0) if parts > 1 else sums[0]
        maximize(whole, gaussians.means, weights, means, covariances)
        if kind == "tied":
            covariances = (weights @ covariances.reshape(k, -1)).reshape(1, r, r)
        elif kind == "spherical":
            covariances = covariances.sum(axis=1).repeat(r, axis=1) / r
        elif kind == "diag":
            covariances = covariances[:, :, 0]
        return gaussians, float(likelihoods.sum()), Gaussians(kind, weights, means, covariances)

    def memberships(self, gaussians: Gaussians) -> Memberships:
        _, whiteners, terms = self._whiten(gaussians, 0 * self.coordinates.floors)
        calls, rooms, cost = self._plan(len(terms), whiteners.shape[2])
        labels, seconds = np.empty(self.n, np.int16), np.empty(self.n, np.int16)
        found = Memberships(labels, seconds, np.empty(self.n), np.empty(self.n, np.float32))
        shared = self.n, self._tiles, whiteners, terms, rooms, *found
        for edges in calls:
            checkpoint()
            spread(kernels.classify, len(rooms), cost, edges, *shared)
        return found

    def _whiten(self, gaussians: Gaussians, floors: Floats) -> tuple[Gaussians, Floats, Floats]:
        """Return the Gaussians above `floors`, and the kernels' description of them."""
        if is_diagonal(gaussians.kind):
            gaussians = gaussians.floored(floors)
            whiteners = gaussians.covariances[:, :, None] ** -0.5
        else:
            whiteners = np.zeros(gaussians.covariances.shape)
            if not find_whiteners(gaussians.covariances, floors, whiteners):
                gaussians = gaussians.floored(self.coordinates.floors)
                find_whiteners(gaussians.covariances, 0 * floors, whiteners)
        k, r = gaussians.means.shape
        terms = np.empty((k, r + 1))
        find_terms(gaussians.weights, gaussians.means, whiteners, terms)
        return gaussians, whiteners, terms

    def _plan(self, k: int, width: int) -> tuple[list[Integers], Floats, float]:
        """Return the parts' edges for each call of a kernel, its room, and a call's nanoseconds."""
        if (k, width) not in self._plans:
            tiles, r, _ = self._tiles.shape
            cost = tiles * TILE * k * (1 + r * (width + 4) / 10)
            calls = int(1 + cost // _NS_PER_CALL)
            most = min(MAX_PARTS, tiles, cost // _NS_PER_PART, _MOST_SUMS // (k * r * width))
            parts = 1 << max(0, int(most).bit_length() - 1)
            edges = np.arange(calls * parts + 1) * tiles // (calls * parts)
            each = [edges[call * parts : (call + 1) * parts + 1] for call in range(calls)]
            rooms = aligned_zeros((parts, k + r + 3, TILE), np.float64)
            self._plans = {(k, width): (each, rooms, cost / calls)}
        return self._plans[k, width]
