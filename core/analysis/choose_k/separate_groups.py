"""Groups of any shape with empty space between them, as a check on the clusters of a sweep.

HDBSCAN finds them. It also splits groups where the density dips by chance, so its clusters are
joined again unless the gap between them is wider than a point's neighborhood.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ...base.arrays import Floats, Integers, Labels, Mask
from ...base.jobs import Work, with_progress
from ...base.messages import Message, Progress
from ...data.space import Space
from ...data.table import Table
from ...methods.protocol import NOISE
from ...methods.table import BY_DENSITY

_STRAY_SHARE = 0.1  # of the points: as many may be noise, or on the wrong side of a border
_NEIGHBORS = 10
_FEWEST_ROWS, _MOST_ROWS, _MOST_CELLS = 500, 5000, 40_000
_BLOCK_ROWS = 100
_PROGRESS = Progress(Message("judging"))


@dataclass(frozen=True, eq=False)
class SeparateGroups:
    """The groups among the first points of a sample. Its methods take labels of that sample."""

    points: Floats
    dense: Labels  # HDBSCAN's cluster of each point
    group_of: Integers  # the group of each of those clusters

    @property
    def count(self) -> int:
        return int(self.group_of.max()) + 1

    def are_cut_by(self, labels: Labels, may_touch: bool) -> bool:
        """Return whether there are several groups, and the labels cut through them.

        Round groups that touch form one dense cluster. If they `may_touch`, a cut counts only if it
        takes away most of the points, or mixes them with those of other groups.
        """
        cut = _share_outside_largest(self._table(labels))
        mixed = _share_outside_largest(self._table_of_groups(labels).T)
        is_excused = may_touch and cut < 0.5 and mixed <= _STRAY_SHARE
        return self.count > 1 and cut > _STRAY_SHARE and not is_excused

    def are_joined_by(self, labels: Labels) -> bool:
        """Return whether the labels put several dense clusters together."""
        is_mixed = _share_outside_largest(self._table(labels).T) > _STRAY_SHARE
        return is_mixed and not self.are_found_by(labels)

    def count_missed(self, labels: Labels) -> int:
        """Return how many groups have no cluster of their own."""
        return self.count - len(np.unique(self._table_of_groups(labels).argmax(axis=1)))

    def are_found_by(self, labels: Labels) -> bool:
        """Return whether the clusters are these groups, but for a few points."""
        if labels.max() + 1 != self.count or self.count_missed(labels):
            return False
        table = self._table_of_groups(labels)
        return all(_share_outside_largest(group[None]) <= _STRAY_SHARE for group in table)

    def _table(self, labels: Labels) -> Integers:
        table, members = np.zeros((len(self.group_of), labels.max() + 1), int), self.dense != NOISE
        np.add.at(table, (self.dense[members], labels[: len(members)][members]), 1)
        return table

    def _table_of_groups(self, labels: Labels) -> Integers:
        return np.asarray((self.group_of == np.arange(self.count)[:, None]) @ self._table(labels))


def find_separate_groups(sample: Floats, exact: Floats) -> Work[SeparateGroups | None]:
    """Return the groups of a shuffled sample, or None if it has only one dense cluster.

    `exact` is the sample without its jitter. Amid much noise a gap shows nothing, so all the
    clusters then count as one group.
    """
    points = sample[: np.clip(_MOST_CELLS // sample.shape[1], _FEWEST_ROWS, _MOST_ROWS)]
    table = Table.of_matrix("", points, [str(column) for column in range(points.shape[1])])
    space = Space.as_it_is(table, tuple(range(points.shape[1])), points)
    fitting = BY_DENSITY.fit(space, BY_DENSITY.params_type(), 0, None, None)
    dense = (yield from with_progress(_PROGRESS, fitting)).frames[-1].labels(space)
    if dense.max() < 1:
        return None
    if np.mean(dense == NOISE) > _STRAY_SHARE:
        return SeparateGroups(points, dense, np.zeros(dense.max() + 1, np.int64))
    gaps, radii = yield from _measure_gaps(points[dense != NOISE], dense[dense != NOISE])
    is_discrete = (points != exact[: len(points)]).any(axis=0)
    is_level = _meet_at_a_step(exact[: len(points), is_discrete], dense)
    is_linked = is_level | (gaps <= np.maximum.outer(radii, radii))
    return SeparateGroups(points, dense, _components(is_linked))


def _meet_at_a_step(columns: Floats, labels: Labels) -> Mask:
    """Find the pairs of clusters where one has a single value of a count, and the other the next.

    Jitter does not close that gap where other columns follow the count, as a total does.
    """
    k = int(labels.max()) + 1
    meets = np.zeros((k, k), bool)
    for column in columns.T:
        values, levels = np.unique(column, return_inverse=True)
        if len(values) > 2:
            low, high = np.array([np.percentile(levels[labels == c], (0, 100)) for c in range(k)]).T
            is_next = (low[:, None] == high + 1) | (high[:, None] == low - 1)
            meets |= is_next & (low == high)[:, None]
    return meets


def _share_outside_largest(table: Integers) -> float:
    return float(1 - table.max(axis=1).sum() / table.sum())


def _measure_gaps(points: Floats, labels: Labels) -> Work[tuple[Floats, Floats]]:
    """Return the squared gaps between clusters, and each one's typical squared neighborhood."""
    points = points[np.argsort(labels, kind="stable")] - points.mean(axis=0)
    norms, edges = np.einsum("ij,ij->i", points, points), np.r_[0, np.cumsum(np.bincount(labels))]
    count, rank = len(edges) - 1, min(_NEIGHBORS, len(points) - 1)
    gaps, radii = np.full((count, count), np.inf), np.empty(count)
    for cluster, (start, end) in enumerate(pairwise(edges)):
        for first in range(start, end, _BLOCK_ROWS):
            yield _PROGRESS
            rows = slice(first, min(first + _BLOCK_ROWS, end))
            squares = norms[rows, None] + norms - 2 * points[rows] @ points.T
            nearest = np.minimum.reduceat(squares.min(axis=0), edges[:-1])
            gaps[cluster] = np.minimum(gaps[cluster], nearest)
            if first == start:
                radii[cluster] = np.median(np.partition(squares, rank)[:, rank])
    return gaps, radii


def _components(is_linked: Mask) -> Integers:
    """Number the connected components of a small graph from 0."""
    component = np.arange(len(is_linked))
    for a, b in np.argwhere(is_linked):
        component[component == component[b]] = component[a]
    return np.unique(component, return_inverse=True)[1]
