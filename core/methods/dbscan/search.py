"""DBSCAN with given settings, and the neighbor searches that it is made of."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.kd_tree import KDTree, build_tree
from ...base.native.threads import spread
from ...base.native.vectors import aligned_zeros
from . import kernels
from .breadth_first import Search, advance
from .traversal import LEAF, MOST_DEPTH

_MOST_AT_ONCE = 4096  # leaves or queries in one call
_SECONDS_AT_ONCE = 0.02
_FLOOD_BUDGET = 3_000_000  # nodes times columns in one call


class Index(NamedTuple):
    """A k-d tree, and its leaves as the kernels read them."""

    tree: KDTree
    blocks: Floats


class Groups(NamedTuple):
    """For each point, in the tree's order: its group or `NOISE`, and how it was reached."""

    labels: Integers
    waves: Integers  # the number of steps from its group's first point
    is_core: Mask


def build_index(points: Floats) -> Work[Index]:
    tree = yield from build_tree(points, LEAF)
    blocks = aligned_zeros((tree.first_leaf + 1, points.shape[1], LEAF), np.float64)
    spread(kernels.fill_blocks, len(blocks), blocks.size, tree, blocks)
    return Index(tree, blocks)


def _in_batches(
    code: str, kernel: Callable[..., None], count: int, index: Index, *arguments: Any
) -> Work[None]:
    """Run a kernel over `count` items, in batches that are sized to leave time for Cancel."""
    stack = np.empty((min(count, _MOST_AT_ONCE), MOST_DEPTH), np.int64)
    done, size, seconds_each = 0, 4, 0.0
    while done < count:
        yield Progress(Message(code), done / count)
        size, began = min(size, count - done), time.perf_counter()
        spread(kernel, size, 1e9 * seconds_each * size, done, stack, *index, *arguments)
        done, seconds_each = done + size, (time.perf_counter() - began + 1e-9) / size
        size = max(2, min(8 * size, _MOST_AT_ONCE, int(_SECONDS_AT_ONCE / seconds_each)))


def _node_masks(leaf_masks: Integers) -> Integers:
    """Return a mask for each node: a leaf's own, and for the others the union of their leaves'."""
    levels = [leaf_masks]
    while len(levels[-1]) > 1:
        levels.append(levels[-1][::2] | levels[-1][1::2])
    return np.concatenate(levels[::-1])


def k_distances(index: Index, queries: Floats, k: int) -> Work[Floats]:
    """Return each query's distance to its k-th nearest point, or its last if there are fewer."""
    heaps = np.full((len(queries), min(k, len(index.tree.order))), np.inf)
    arguments = queries, np.empty((_MOST_AT_ONCE, LEAF)), heaps
    yield from _in_batches(
        "counting_neighbors", kernels.find_kth_nearest, len(queries), index, *arguments
    )
    return np.asarray(np.sqrt(heaps[:, 0]))


def nearest_within(
    index: Index, queries: Floats, radius: float, wanted: Integers | None = None
) -> Work[Integers]:
    """Return each query's nearest point within `radius`, in the tree's order, or -1.

    `wanted` masks the points to choose from, for each node.
    """
    wanted = np.full(len(index.tree.spans), -1) if wanted is None else wanted
    nearest, squares = np.empty(len(queries), np.int64), np.empty((_MOST_AT_ONCE, LEAF))
    arguments = radius**2, wanted, np.ascontiguousarray(queries), squares, nearest
    yield from _in_batches("labelling", kernels.find_nearest, len(queries), index, *arguments)
    return nearest


def find_groups(index: Index, radius: float, min_samples: int, seeds: Integers) -> Work[Groups]:
    """Run DBSCAN. A border point joins its nearest core point.

    Each group is flooded from the first of the `seeds` that stands for one of its core points.
    A seed, in the tree's order, stands for itself if it is core, and else for the one it joins.
    """
    tree, leaves = index.tree, len(index.blocks)
    counts, core = np.zeros(len(tree.order), np.int64), np.empty(leaves, np.int64)
    arguments = radius**2, min_samples, counts, core
    yield from _in_batches("counting_neighbors", kernels.count_neighbors, leaves, index, *arguments)
    is_core, core = counts >= min_samples, _node_masks(core)
    others = np.flatnonzero(~is_core & (counts > 1))
    nearest = yield from nearest_within(index, tree.points[others], radius, core)
    border, nearest = others[nearest >= 0], nearest[nearest >= 0]
    stands_for = np.arange(len(counts))
    stands_for[border] = nearest
    labels, waves = yield from _flood(index, radius, core, stands_for[seeds])
    labels[border], waves[border] = labels[nearest], waves[nearest] + 1
    return Groups(labels, waves, is_core)


def _flood(
    index: Index, radius: float, waiting: Integers, seeds: Integers
) -> Work[tuple[Integers, Integers]]:
    """Return the group and the wave of each core point, which `waiting` masks until then."""
    tree, (n, d) = index.tree, index.tree.points.shape
    leaves = np.arange(tree.first_leaf, len(tree.spans))
    nodes = leaves[np.searchsorted(tree.spans[leaves, 1], seeds, side="right")]
    masks = np.r_[1 << (seeds - tree.spans[nodes, 0]), np.full(len(leaves), -1)]
    starts = np.column_stack([np.r_[nodes, leaves], masks])
    search, stack = Search.of(waiting, n), np.empty((1, MOST_DEPTH), np.int64)
    while not advance(_FLOOD_BUDGET // (d + 4), stack, *index, radius**2, starts, search):
        yield Progress(Message("growing_clusters"), float(np.mean(waiting[leaves] == 0)))
    return search.groups, search.waves
