"""One run of swaps, from a start to medoids that no swap improves."""

from typing import NamedTuple, Self

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.vectors import LANES, aligned_zeros
from ..distances import Distance
from ..tile_distances import as_tiles
from .assignment import NANOSECONDS_AT_ONCE, find_state, tile_nanoseconds
from .float32_filter import least_changes
from .kernels import TIE, replace_medoid, swap_eagerly

_SWAPPING = Progress(Message("swapping"))
_MOST_TILES_AT_ONCE = 128
SHORTLIST_PER_MEDOID = 16


class Rows(NamedTuple):
    """The rows whose distances make up the cost, and the points that may be their medoids."""

    distance: Distance
    points: Integers
    candidates: Integers
    coordinates: Floats
    tiles: Floats

    @classmethod
    def of(cls, distance: Distance, points: Integers, candidates: Integers) -> Self:
        coordinates = distance.points.take(points, axis=0)
        return cls(distance, points, candidates, coordinates, as_tiles(coordinates))


class SwapRun:
    """The medoids so far, and the swaps that led to them. Medoids are points of the space."""

    def __init__(self, rows: Rows, start: Integers, state: Floats) -> None:
        self.rows, self.start, self.medoids, self._state = rows, start, start.copy(), state
        self.swaps: list[tuple[int, int, int]] = []  # the cluster, its new medoid, rows changed
        self.costs = [float(state[1, : len(rows.points)].sum())]
        self._centers, self._room = rows.distance.points[start], np.empty(state.shape[1])
        self._measure = int(rows.distance.metric), rows.distance.caps
        self._nanoseconds = tile_nanoseconds(rows.distance, len(rows.points))
        self._tiles_at_once = min(
            _MOST_TILES_AT_ONCE, 1 + int(NANOSECONDS_AT_ONCE / self._nanoseconds / 2)
        )

    @classmethod
    def starting(cls, rows: Rows, start: Integers) -> Work[Self]:
        state = yield from find_state(rows.distance, rows.tiles, rows.distance.points[start])
        return cls(rows, start, state)

    @property
    def cost(self) -> float:
        return self.costs[-1]

    def beats(self, other: "SwapRun | None") -> bool:
        return other is None or self.cost < other.cost * (1 - TIE)

    def converge(self) -> Work[None]:
        """Swap until no swap lowers the cost.

        Trying all candidates takes long, so those near the medoids go first. Then a quick pass,
        which the threads share, leaves the few that may gain, and the likeliest of them go first.
        """
        rows, size = self.rows, SHORTLIST_PER_MEDOID * len(self.medoids)
        if len(rows.candidates) <= 2 * size:
            yield from self.swap_among(rows.candidates)
            return
        yield from self.swap_among((yield from self.near_medoids(size)))
        made = -1
        while made < len(self.swaps) and self.cost > 0:
            made, (candidates, _) = len(self.swaps), (yield from self._by_cluster())
            changes = yield from least_changes(
                rows.distance, rows.coordinates, candidates, self._centers, self._state
            )
            likely = _ranked(changes, self.cost)[: np.count_nonzero(changes < 0)]
            for some in (likely[:size], likely[size:]):
                if made == len(self.swaps):
                    yield from self.swap_among(candidates[np.sort(some)])

    def near_medoids(self, count: int) -> Work[Integers]:
        """Return `count` candidates: the nearest to each medoid, then the second nearest, etc."""
        candidates, sizes = yield from self._by_cluster()
        ranks = np.arange(len(candidates)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        return np.asarray(candidates[np.sort(np.argsort(ranks, kind="stable")[:count])])

    def _by_cluster(self) -> Work[tuple[Integers, Integers]]:
        """Return the candidates by cluster and then distance, and how many each cluster has."""
        distance, candidates = self.rows.distance, self.rows.candidates
        tiles = as_tiles(distance.points, candidates)
        state = yield from find_state(distance, tiles, self._centers)
        clusters, distances = state[0, : len(candidates)].astype(np.int16), state[1]
        order = _ranked(distances[: len(candidates)], self.cost / len(self.rows.points))
        return candidates[order[np.argsort(clusters[order], kind="stable")]], np.bincount(clusters)

    def swap_among(self, candidates: Integers) -> Work[None]:
        """Swap until none of these points lowers the cost."""
        rows, chosen = self.rows, self.rows.distance.points.take(candidates, axis=0)
        tiles, place = as_tiles(chosen), np.zeros(2, np.int64)
        changes = aligned_zeros((1, len(self.medoids), LANES), np.float64)
        swaps, costs = np.empty((self._tiles_at_once, 3), np.int64), np.empty(self._tiles_at_once)
        fixed = tiles, chosen, rows.coordinates, rows.tiles, self._centers, *self._measure
        far = 1.0 if rows.distance.obeys_triangle_inequality else np.inf
        rooms = self._room, far, np.empty((1, 2, len(self.medoids))), changes
        while place[1] < len(tiles):
            yield _SWAPPING
            made = swap_eagerly(*fixed, self._state, *rooms, self.cost, place, swaps, costs)
            for (cluster, entering, changed), cost in zip(
                swaps[:made].tolist(), costs[:made].tolist(), strict=True
            ):
                self._record(cluster, int(candidates[entering]), changed, cost)

    def move_to(self, medoids: Integers) -> Work[None]:
        """Swap each of these in for the nearest medoid that has to go, even if the cost rises."""
        rows = self.rows
        for point in medoids[~np.isin(medoids, self.medoids)].tolist():
            yield _SWAPPING
            medoid = rows.distance.points[[point]]
            leaving = np.flatnonzero(~np.isin(self.medoids, medoids))
            cluster = int(leaving[rows.distance.between(self._centers[leaving], medoid).argmin()])
            fixed = rows.tiles, len(rows.points), self._centers, *self._measure
            cost, changed = replace_medoid(cluster, medoid, *fixed, self._state, self._room)
            self._record(cluster, point, changed, cost)

    def _record(self, cluster: int, point: int, changed: int, cost: float) -> None:
        self.medoids[cluster] = point
        self.swaps.append((cluster, point, changed))
        self.costs.append(cost)


def _ranked(values: Floats, size: float) -> Integers:
    """Return the order of values of about `size`. Rounding errors do not break their ties."""
    keys = np.rint(values / (size or 1) * 2**24)
    order, n = keys.argsort(), len(keys)  # two plain sorts are quicker than a stable one
    keys = keys[order]
    order[1:] += n * (keys[1:] != keys[:-1]).cumsum()
    return np.sort(order) % n
