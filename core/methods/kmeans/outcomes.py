"""Group k-means runs that end in nearly the same partition, for many starts and the start map."""

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Progress
from ...data.space import Space

_BATCH = 64  # partitions that are grouped between two chances to cancel


def as_replayed(space: Space, starts: Floats) -> Floats:
    """Round-trip (..., d) centers through the data's own units, as a replay of them does.

    That changes their last digits, which can decide a tie and so the outcome.
    """
    with np.errstate(all="ignore"):
        back = space.from_own_units(space.to_own_units(starts.reshape(-1, starts.shape[-1])))
    back = back.reshape(starts.shape)
    return np.where(np.isfinite(back), back, starts)


class Partitions:
    """Up to `most` partitions of the same n <= 65,535 rows into k clusters, in the order added."""

    def __init__(self, most: int, n: int, k: int) -> None:
        self.labels: Labels = np.empty((most, n), np.int16)
        self.inertia: list[float] = []
        self._rows = np.empty((most, n), np.uint16)  # sorted by cluster, smallest cluster first
        self._sizes, self._sorted_sizes = np.empty((2, most, k), np.uint16)
        self._leader_of = np.full(most, -1)  # the best partition of each one's outcome

    def add(self, labels: Labels, inertia: float) -> int:
        """Store a partition and return its index."""
        index, sizes = len(self.inertia), np.bincount(labels, minlength=self._sizes.shape[1])
        self.labels[index], self._sizes[index] = labels, sizes
        self._sorted_sizes[index] = np.sort(sizes)
        size_ranks = sizes.argsort().argsort().astype(np.int16)
        self._rows[index] = size_ranks.take(labels).argsort(kind="stable")
        self.inertia.append(inertia)
        return index

    def group(self) -> Work[tuple[Integers, Integers]]:
        """Return each partition's outcome, and each outcome's partition of lowest inertia.

        This is leader clustering: from the lowest inertia up, a partition joins the first outcome
        whose best partition is nearly the same, or else begins a new one. Two are nearly the same
        if their clusters pair up with Jaccard indexes of at least `MIN_JACCARD`.
        """
        with slow_imports:
            from .outcome_kernels import assign_leaders
        order = np.argsort(self.inertia, kind="stable")
        ranks, leader_of, leaders = order.argsort(), np.empty_like(order), np.empty_like(order)
        state, count = (ranks, self._leader_of, leader_of, leaders), 0
        arrays = self.labels, self._rows, self._sizes, self._sorted_sizes
        scratch = np.zeros(self._sizes.shape[1], np.int64)
        for start in range(0, len(order), _BATCH):
            yield Progress(Message("mapping"))
            count = assign_leaders(order[start : start + _BATCH], *state, count, *arrays, scratch)
        self._leader_of[: len(order)] = leader_of
        return np.searchsorted(ranks[leaders[:count]], ranks[leader_of]), leaders[:count]
