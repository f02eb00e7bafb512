"""The minimum spanning tree under mutual reachability, by Borůvka's algorithm on a k-d tree."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.formatting import NOISE as ROUNDING_ERROR
from ...base.jobs import Work
from ...base.messages import Progress, Text
from ...base.native.kd_tree import KDTree, build_tree
from ...base.native.threads import cut, spread
from ...base.native.vectors import aligned_zeros
from ..neighbors.boruvka import Exits, spanning_edges
from . import forest_kernels as forest
from .search_kernels import MIXED, PACKET, find_exits, find_neighbors
from .trees import SpanningTree

_PARTS = 8
_MOST_NEIGHBORS = 12  # that are kept for each point, to offer edges without a search
_NS_PER_BATCH = 1e8


def spanning_tree(points: Floats, min_samples: int) -> Work[SpanningTree]:
    """Return the exact tree, where an edge is as long as the largest of three distances.

    They are that between its ends, and each end's to its `min_samples`-th nearest point.
    """
    search = _Search(
        (yield from build_tree(points, 16 if points.shape[1] < 5 else 32)), min_samples
    )
    yield from search.find_core_distances()
    edges, squares = yield from search.connect()
    rising = np.argsort(squares)
    yield Progress(Text("Building the spanning tree"), 1.0)
    lengths = _join_ties(np.sqrt(squares[rising]), points)
    return SpanningTree(search.tree.order[edges.take(rising, axis=0)], lengths, min_samples)


def _join_ties(lengths: Floats, points: Floats) -> Floats:
    """Make sorted lengths equal where they differ only by the rounding of the coordinates."""
    slack = ROUNDING_ERROR * lengths + 4 * np.spacing(max(points.max(), -points.min()))
    is_new = np.diff(lengths, prepend=-np.inf) > slack
    return np.maximum.accumulate(lengths * is_new)


class _Search:
    def __init__(self, tree: KDTree, k: int) -> None:
        (n, d), inner = tree.points.shape, slice(tree.first_leaf)
        self.tree, self._k = tree, k
        self._core, self._neighbors = np.empty(n), np.empty((n, min(k, _MOST_NEIGHBORS)), np.int32)
        splits = (tree.high[inner] - tree.low[inner]).argmax(axis=1)
        packets, stacks = (
            aligned_zeros((_PARTS, d, PACKET), float),
            np.empty((_PARTS, 64), np.int64),
        )
        self._shared = tree, splits, packets, stacks
        self._ns_per_point = 100 * k + 0.2 * d * min(n, (k + 50) << min(d, 30))

    def _batches(self, count: int) -> Iterator[tuple[Integers, float]]:
        """Split `count` searches into batches. Yield each one's cuts into parts, and its cost."""
        step = PACKET * _PARTS
        step *= int(np.clip(_NS_PER_BATCH / self._ns_per_point / step, 1, 256))
        for start in range(0, count, step):
            size = min(step, count - start)
            cuts = np.arange(_PARTS + 1) * -(-size // (PACKET * _PARTS)) * PACKET
            yield start + np.minimum(cuts, size), size * self._ns_per_point

    def find_core_distances(self) -> Work[None]:
        n, lists = len(self._core), aligned_zeros((_PARTS, 2, self._k + 1, PACKET), float)
        for cuts, cost in self._batches(n):
            yield Progress(Text("Measuring the density"), float(cuts[0] / n))
            spread(
                find_neighbors,
                _PARTS,
                cost,
                cuts,
                *self._shared,
                lists,
                self._core,
                self._neighbors,
            )

    def _node_ranges(self, values: Any) -> Any:
        ranges = np.empty((2, len(self.tree.spans)), values.dtype)
        forest.summarize_nodes(self.tree.spans, values, *ranges)
        return ranges

    def connect(self) -> Work[tuple[Integers, Floats]]:
        """Return the tree's edges, and their squared lengths."""
        core, n = self._core, len(self._core)
        everyone, rows, least_core = np.arange(n), cut(n), self._node_ranges(core)[0]
        lower, length, target = core.copy(), np.full(n, np.inf), everyone.copy()
        scratch = aligned_zeros((_PARTS, 3, PACKET), float)

        def search(component: Integers, count: int, progress: Progress) -> Work[Exits]:
            known = self._neighbors, core, component, length, target
            spread(forest.recall_exits, len(rows) - 1, 10.0 * n, rows, *known)
            best, source = np.full(count, np.inf), np.empty(count, np.int64)
            forest.keep_shortest(everyone, component, length, best, source)
            largest = np.bincount(component).argmax()  # need not search, as the others come to it
            best[largest] = 0
            least, most = self._node_ranges(component)
            state = core, least_core, component, np.where(least == most, least, MIXED), best
            waiting = np.flatnonzero(lower < best[component])
            for cuts, cost in self._batches(len(waiting)):
                yield progress
                found = waiting, *state, lower, length, target
                spread(find_exits, _PARTS, cost / 2, cuts, *self._shared, scratch, *found)
                forest.keep_shortest(waiting[cuts[0] : cuts[-1]], component, length, best, source)
            best[largest] = np.inf
            return Exits(best, source, target)

        return spanning_edges(n, search, Text("Building the spanning tree"))
