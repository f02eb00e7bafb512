"""What many starts and the start map share: running as a replay does, and grouping the results."""

from collections.abc import Callable

import numpy as np

from ...base.arrays import Floats, Integers, Labels, Mask
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...data.space import Space

LEAST_OVERLAP = 0.9


def as_replayed(space: Space, starts: Floats) -> Floats:
    """Return (..., d) centers as a replay has them, after it has kept them in the data's own units.

    That changes their last digits, which can decide a tie and so the outcome.
    """
    with np.errstate(all="ignore"):
        back = space.from_own_units(space.to_own_units(starts.reshape(-1, starts.shape[-1])))
    back = back.reshape(starts.shape)
    return np.where(np.isfinite(back), back, starts)


class Partitions:
    """Up to `most` partitions of the same n rows into k clusters, numbered as they are added."""

    def __init__(self, most: int, n: int, k: int) -> None:
        self.labels: Labels = np.empty((most, n), np.int16)
        self.inertia: list[float] = []
        self._sizes, self._ranked = np.empty((2, most, k), np.int32)

    def add(self, labels: Labels, inertia: float) -> int:
        index, sizes = len(self.inertia), np.bincount(labels, minlength=self._sizes.shape[1])
        self.labels[index], self._sizes[index], self._ranked[index] = labels, sizes, np.sort(sizes)
        self.inertia.append(inertia)
        return index

    def nearly_same(self, index: int, others: Integers) -> Mask:
        """Return which of `others` are nearly the same as partition `index`.

        Two are if their clusters pair up so that each pair has a Jaccard index of at least
        `LEAST_OVERLAP`. A cluster of fewer than nine rows must therefore be exactly the same.
        """
        mine, theirs, sizes = self._ranked[index], self._ranked[others], self._sizes[index]
        is_near = (np.minimum(mine, theirs) >= LEAST_OVERLAP * np.maximum(mine, theirs)).all(axis=1)
        for cluster in np.argsort(sizes)[np.count_nonzero(sizes == 0) :]:  # small ones are quick
            if not len(left := others[is_near]):
                break
            found = self.labels[left].take(np.flatnonzero(self.labels[index] == cluster), axis=1)
            partners = np.sort(found)[:, sizes[cluster] // 2]  # a majority's label is the median
            shared = np.count_nonzero(found == partners[:, None], axis=1)
            either = sizes[cluster] + self._sizes[left, partners] - shared
            is_near[is_near] = shared >= LEAST_OVERLAP * either
        return np.asarray(is_near)


def group_outcomes(
    inertia: list[float], nearly_same: Callable[[int, Integers], Mask]
) -> Work[tuple[Integers, Integers]]:
    """Return each partition's outcome, and each outcome's partition of lowest inertia.

    From the lowest inertia up, a partition joins the first outcome whose best partition is nearly
    the same, or else begins a new one. So a chain of small differences does not become one outcome.
    """
    outcomes, best = np.empty(len(inertia), np.int64), np.empty(0, np.int64)
    progress = Progress(Message("mapping"))
    for index in np.argsort(inertia, kind="stable").tolist():
        yield progress
        matches = np.flatnonzero(nearly_same(index, best))
        outcomes[index] = matches[0] if len(matches) else len(best)
        best = best if len(matches) else np.append(best, index)
    return outcomes, best
