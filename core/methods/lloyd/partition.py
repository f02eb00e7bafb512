"""The assignment of rows to centers, and the two half-steps of Lloyd's algorithm."""

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.native.threads import cut, spread
from ...base.native.vectors import aligned_zeros
from . import kernels
from .float32_filter import filter_arrays, prepare_filter
from .row_arithmetic import narrow, padded

# The inertia is updated incrementally. Once it falls below this share of the last measured value,
# cancellation has cost three digits, and it is measured again.
_REMEASURE_BELOW = 1e-3


class Partition:
    """The working state of Lloyd's algorithm on C-contiguous float64 `points` of shape (n, d)."""

    def __init__(self, points: Floats, centers: Floats) -> None:
        n, self._d = points.shape
        k = len(centers)
        self._points = points
        self._narrow = narrow(self._d)
        self._centers = padded(centers)
        width = self._centers.shape[1]
        self._edges = cut(n, max(4096, 32 * k))
        self._parts = parts = len(self._edges) - 1
        self._weights, self._origin, self._tiles = filter_arrays(k, width, parts)
        self._queues = np.empty((parts, kernels.QUEUE), np.uint32)
        self._expiry = np.empty(n)
        self._drift = np.zeros(k)
        self._shifts = np.empty(k)
        self._sums = aligned_zeros((parts, k, 2, width), np.float64)
        # For each part: the sizes, then which clusters changed. Spare room keeps the parts off
        # each other's cache lines.
        self._counts = np.zeros((parts, 2, k + 8), np.int64)
        self._tallies = np.zeros((parts, 3))
        self._filtered = n
        self._nanoseconds_to_filter = 3 + width / 4 + k * (self._d + 4) / 100
        self._measured = 0.0
        self._empty = 0
        self._first_time = True
        self.labels: Labels = np.empty(n, np.int16)
        self.sizes = np.zeros(k, np.int64)
        self.inertia = 0.0
        rows = self._edges, points, self._narrow, self._centers
        filter_state = self._weights, self._origin, self._tiles, self._queues
        totals = self._sums, self._counts, self._tallies
        self._state = *rows, *filter_state, self.labels, self._expiry, self._drift, *totals

    @property
    def centers(self) -> Floats:
        """A copy of the centers, of shape (k, d)."""
        return self._centers[:, : self._d].copy()

    def assign(self) -> int:
        """Give each row its nearest center, and return how many rows changed cluster."""
        self.label_rows(keep_sums=True)
        changed, self._filtered, change, self._empty = kernels.add_up(
            self._tallies, self._counts, self.sizes
        )
        self._update_inertia(change)
        return changed

    def label_rows(self, *, keep_sums: bool) -> None:
        prepare_filter(self._centers, self._d, self.sizes, self._weights, self._origin)
        spread(
            kernels.assign_rows,
            self._parts,
            len(self.labels) / 2 + self._filtered * self._nanoseconds_to_filter,
            *self._state,
            self._first_time,
            keep_sums,
        )
        self._first_time = False

    def refill(self) -> tuple[tuple[int, int], ...]:
        """Give each empty cluster a row, and return the (center, row) pairs. Call `move` next.

        It takes the rows farthest from their own centers, but never the last row of a cluster.
        """
        if not self._empty:
            return ()
        empty = np.flatnonzero(self.sizes == 0).tolist()
        distances = self.distances()
        # At most one row for each cluster is passed over, so k candidates are enough.
        cutoff = np.partition(distances, -len(self.sizes))[-len(self.sizes)]
        candidates = np.flatnonzero(distances >= cutoff)
        refilled: list[tuple[int, int]] = []
        for row in map(int, candidates[np.argsort(-distances[candidates], kind="stable")]):
            old, new = int(self.labels[row]), empty[len(refilled)]
            if self.sizes[old] == 1:
                continue
            change = kernels.transfer_row(
                self._points, row, old, new, self._centers, self._sums[0], self._counts[0]
            )
            self.labels[row], self._expiry[row] = new, -np.inf
            self.sizes[old] -= 1
            self.sizes[new] = 1
            self.inertia += change
            refilled.append((new, row))
            if len(refilled) == len(empty):
                break
        self._empty = 0
        return tuple(refilled)

    def move(self) -> float:
        """Move each center to the mean of its rows, and return the longest move."""
        self._measured = max(self._measured, self.inertia)
        fall, longest = kernels.move_centers(
            self._centers, self._sums, self._counts, self.sizes, self._shifts, self._drift
        )
        self._update_inertia(-fall)
        return longest

    def run_each(
        self, starts: Floats, max_iter: int, tol: float
    ) -> tuple[Floats, Floats, Integers]:
        """Run Lloyd from each of (m, k, d) `starts` on this thread. Discard the partition after.

        Return the final centers, the inertias, and for each run the cluster that emptied and so
        stopped it, or -1.
        """
        ends = padded(starts.reshape(-1, self._d)).reshape(*starts.shape[:2], -1)
        inertia, emptied = np.empty(len(starts)), np.empty(len(starts), np.int64)
        kernels.run_each(
            ends, max_iter, tol, inertia, emptied, self.sizes, self._shifts, self._state
        )
        return ends[..., : self._d], inertia, emptied

    def distances(self) -> Floats:
        """Return the squared distance from each row to its own center."""
        each = np.empty(len(self.labels))
        self._sum_distances(each)
        return each

    def nearest_distances(self) -> Floats:
        """Return each row's squared distance to its nearest center. For a new partition only."""
        self.label_rows(keep_sums=False)
        return self.distances()

    def removal_costs(self) -> Floats:
        """Estimate the rise in inertia if each center were removed. For a new partition only."""
        nearest, lead = np.sqrt(self.nearest_distances()), self._expiry  # nothing has drifted yet
        rise = lead * (2 * nearest + lead)
        return np.bincount(self.labels, rise, len(self.sizes)).astype(float)

    def measure(self) -> None:
        """Compute the inertia afresh from every row."""
        self.inertia = self._measured = self._sum_distances(np.empty(0))

    def _sum_distances(self, each: Floats) -> float:
        sums, nanoseconds = np.empty(self._parts), len(self.labels) * (1 + self._d / 5)
        spread(
            kernels.measure_rows,
            self._parts,
            nanoseconds,
            *self._state[:4],
            self.labels,
            sums,
            each,
        )
        return float(sums.sum())

    def _update_inertia(self, change: float) -> None:
        self.inertia += change
        if self.inertia < self._measured * _REMEASURE_BELOW:
            self.measure()


def nearest_centers(points: Floats, centers: Floats) -> Labels:
    """Return the nearest of (k, d) `centers` for each row. A tie goes to the lower number."""
    partition = Partition(points, centers)
    partition.label_rows(keep_sums=False)
    return partition.labels
