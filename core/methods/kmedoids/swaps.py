"""One run of swaps, from a start to medoids that no swap improves."""

from typing import NamedTuple, Self

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.threads import spread
from ...base.native.vectors import LANES, aligned_zeros
from ..distances import Distance
from ..tile_distances import as_tiles
from .assignment import NANOSECONDS_AT_ONCE, find_state, tile_nanoseconds
from .kernels import TIE, replace_medoid, score_swaps, swap_eagerly

_SWAPPING = Progress(Message("swapping"))
_MOST_TILES_AT_ONCE = 128
_SHORTLIST_PER_MEDOID = 16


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

        Trying all candidates takes long, so those near the medoids go first. Each pass over all of
        them, which the threads share, then finds the next few that are worth a try.
        """
        candidates, size = self.rows.candidates, _SHORTLIST_PER_MEDOID * len(self.medoids)
        if len(candidates) <= 2 * size:
            yield from self.swap_among(candidates)
            return
        yield from self.swap_among((yield from self.near_medoids(size)))
        while True:
            changes, made = (yield from self._best_changes()), len(self.swaps)
            if changes.min() < -TIE * self.cost:
                yield from self.swap_among(candidates[_ranked(changes, self.cost)[:size]])
            if len(self.swaps) == made:
                return

    def near_medoids(self, count: int) -> Work[Integers]:
        """Return `count` candidates: the nearest to each medoid, then the second nearest, etc."""
        distance, candidates = self.rows.distance, self.rows.candidates
        state = yield from find_state(
            distance, as_tiles(distance.points, candidates), self._centers
        )
        clusters, distances, _ = state[:, : len(candidates)]
        yield _SWAPPING
        order = _ranked(distances, distances.max())
        yield _SWAPPING
        clusters = clusters[order].astype(np.int16)
        order, sizes = order[np.argsort(clusters, kind="stable")], np.bincount(clusters)
        ranks = np.arange(len(order)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        return np.asarray(candidates[order[np.argsort(ranks, kind="stable")[:count]]])

    def swap_among(self, candidates: Integers) -> Work[None]:
        """Swap until none of these points lowers the cost."""
        rows, chosen = self.rows, self.rows.distance.points.take(candidates, axis=0)
        tiles, place = as_tiles(chosen), np.zeros(2, np.int64)
        changes = aligned_zeros((1, len(self.medoids), LANES), np.float64)
        swaps, costs = np.empty((self._tiles_at_once, 3), np.int64), np.empty(self._tiles_at_once)
        fixed = tiles, chosen, rows.coordinates, rows.tiles, self._centers, *self._measure
        while place[1] < len(tiles):
            yield _SWAPPING
            made = swap_eagerly(
                *fixed, self._state, self._room, changes, self.cost, place, swaps, costs
            )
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

    def _best_changes(self) -> Work[Floats]:
        """Return what each candidate's best swap would add to the cost."""
        rows, step = self.rows, 2 * self._tiles_at_once
        tiles = as_tiles(rows.distance.points, rows.candidates)
        changes = aligned_zeros((min(step, len(tiles)), len(self.medoids), LANES), np.float64)
        best = np.empty((len(tiles), LANES))
        for start in range(0, len(tiles), step):
            yield Progress(_SWAPPING.message, start / len(tiles))
            some = tiles[start : start + step]
            arguments = some, rows.coordinates, *self._measure, self._state, changes
            spread(score_swaps, len(some), self._nanoseconds * len(some), *arguments)
            best[start : start + step] = changes[: len(some)].min(axis=1)
        return best.ravel()[: len(rows.candidates)]


def _ranked(values: Floats, size: float) -> Integers:
    """Return the order of values up to about `size`. Rounding errors do not break their ties."""
    return np.argsort(np.rint(values / (size or 1) * 2**24), kind="stable")
