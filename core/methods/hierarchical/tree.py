"""The tree of merges, stored in the order of its leaves, so that every branch is one range."""

from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.parameters import MAX_K
from ...base.validation import LARGEST_FLOAT, Arrays, checked, require

TIE = 1e-10  # distances that differ by less than this share are equal but for rounding
MOST_SPLITS = MAX_K + 100  # the last merges, which are all that frames and drawings need
_MOST_ADVISED = 20  # clusters


class Branches(NamedTuple):
    """The top of a tree. Branch 0 is the root, and split i makes branches 2i + 1 and 2i + 2.

    Split i undoes the i-th merge from the end, so i splits leave i + 1 clusters.
    """

    spans: Integers  # (branches, 2): where each one's leaves start and end
    heights: Floats  # of the merge that made each one, and 0 for a leaf
    parents: Integers  # for each split, the branch that it divides

    def after(self, splits: int) -> Integers:
        """Return the branches that are the clusters after some splits, in the leaves' order."""
        whole = np.delete(np.arange(2 * splits + 1), self.parents[:splits])
        return np.asarray(whole[np.argsort(self.spans[whole, 0])])


@dataclass(frozen=True, eq=False)
class Tree:
    """A leaf holds equal points, or those of one representative."""

    leaf_of: Integers  # for each point
    boundaries: Integers  # each merge joins the cluster that starts at this leaf to the one before
    heights: Floats  # of the merges, rising

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Tree":
        heights = checked(arrays, "heights", 0.0, LARGEST_FLOAT, None)
        merges = len(heights)
        boundaries = checked(arrays, "boundaries", 1, merges, merges)
        leaf_of = checked(arrays, "leaf_of", 0, merges, None)
        require((np.diff(heights) >= 0).all(), "heights")
        require(np.bincount(boundaries, minlength=merges + 1)[1:].all(), "boundaries")
        require(np.bincount(leaf_of, minlength=merges + 1).all(), "leaf_of")
        return cls(leaf_of, boundaries, heights)

    @property
    def leaves(self) -> int:
        return len(self.heights) + 1

    @cached_property
    def branches(self) -> Branches:
        return self.top(MOST_SPLITS)

    def top(self, splits: int) -> Branches:
        """Return the branches that at most this many splits make."""
        spans, parents = [(0, self.leaves)], []
        starts, clusters = [0], [0]
        for boundary in self.boundaries[::-1][:splits].tolist():
            place = bisect(starts, boundary) - 1
            start, end = spans[clusters[place]]
            parents.append(clusters[place])
            starts.insert(place + 1, boundary)
            clusters[place : place + 1] = len(spans), len(spans) + 1
            spans += [(start, boundary), (boundary, end)]
        inner = np.zeros(self.leaves)  # the heights of the merges below these branches
        inner[self.boundaries[::-1][splits:]] = self.heights[::-1][splits:]
        heights = np.empty(len(spans))
        heights[clusters] = np.maximum.reduceat(inner, starts)
        heights[parents] = self.heights[::-1][:splits]
        return Branches(np.array(spans), heights, np.array(parents, np.int64))

    @cached_property
    def points_before(self) -> Integers:
        """How many points the leaves before each leaf have, and last all of them."""
        return np.append(0, np.bincount(self.leaf_of).cumsum())

    @cached_property
    def point_spans(self) -> Integers:
        """(branches, 2): where each branch starts and ends, among points in the leaves' order."""
        return self.points_before[self.branches.spans]

    @cached_property
    def sizes(self) -> Integers:
        """How many points each branch has."""
        return np.diff(self.point_spans)[:, 0]

    @cached_property
    def steepest_cut(self) -> int | None:
        """The k after which the merge height grows by the largest factor, among the last merges.

        The first half of the merges is left out, as heights near 0 differ by large factors.
        """
        height_at, most = self.height_at, min(_MOST_ADVISED, self.leaves // 2)
        cuts = (k for k in range(2, most + 1) if height_at(k))
        return max(cuts, key=lambda k: height_at(k - 1) / height_at(k), default=None)

    def members(self, branch: int, points: Integers | slice = slice(None)) -> Mask:
        """Return whether each of some points is in a branch."""
        (start, end), leaves = self.branches.spans[branch], self.leaf_of[points]
        return np.asarray((start <= leaves) & (leaves < end))

    def height_at(self, clusters: int) -> float:
        """Return the height of the merge that leaves this many clusters, or 0 if none does."""
        return float(self.heights[-clusters]) if clusters < self.leaves else 0.0

    def clusters_at(self, height: float) -> int:
        """Return how many clusters a cut at this height makes."""
        return self.leaves - int(np.searchsorted(self.heights, height, "right"))
