"""Find each point's exact nearest neighbors, in few columns or in many."""

from typing import Any, NamedTuple

import numpy as np

from ....base.arrays import Floats, Integers
from ....base.jobs import Work, with_progress
from ....base.messages import Message, Progress
from ....base.native.compiler import inlined, kernel, unsigned
from ....base.native.kd_tree import build_tree
from ....base.native.threads import spread
from ....base.native.vectors import aligned_zeros, if_less, load, multiply_add, splat, store, total

_LEAF = 32  # points, which are measured at once
_GROUP = 16  # queries that visit the leaves together, so that each leaf is fetched once
_TERMS_PER_YIELD = 4e8  # of the distances, if no leaf can be skipped
FINDING = Message("map_neighbors")


class NeighborIndex(NamedTuple):
    """The leaves of a k-d tree, column by column. Points are numbered in the tree's order."""

    order: Integers  # for each point, its place among those that were given
    starts: Integers  # (leaves,): each leaf's first point
    tiles: Floats  # (leaves, d, _LEAF), filled up with infinity
    low: Floats  # (d, leaves and some more): the corners of each leaf's box
    high: Floats


def build_index(points: Floats) -> Work[NeighborIndex]:
    tree = yield from with_progress(Progress(FINDING, 0.0), build_tree(points, _LEAF))
    starts, ends = tree.spans[tree.first_leaf :].T.copy()
    tiles = aligned_zeros((len(starts), points.shape[1], _LEAF), np.float64)
    for lane in range(_LEAF):
        is_used = (starts + lane < ends)[:, None]
        tiles[:, :, lane] = np.where(
            is_used, tree.points.take(starts + lane, 0, mode="clip"), np.inf
        )
    # Room for a whole vector. Rows whose length is a power of two would also collide in the cache.
    padding = (0, 0), (0, _LEAF + 8)
    low, high = (np.pad(box[tree.first_leaf :].T.copy(), padding) for box in (tree.low, tree.high))
    return NeighborIndex(tree.order, starts, tiles, low, high)


def nearest_neighbors(
    index: NeighborIndex, queries: Floats, count: int
) -> Work[tuple[Integers, Floats]]:
    """Return each query's `count` nearest points, in no order, and their squared distances.

    It is fastest if queries that follow each other lie near each other.
    """
    (m, d), n = queries.shape, len(index.order)
    found, squares = np.zeros((m, count), np.int64), np.full((m, count), np.inf)
    step = _GROUP * int(np.clip(_TERMS_PER_YIELD / (n * d * _GROUP), 2, 256))
    scratch = np.empty((step // _GROUP, _GROUP + 1, index.low.shape[1]))
    for start in range(0, m, step):
        yield Progress(FINDING, start / m)
        rows = slice(start, start + step)
        some, groups = queries[rows], -(-len(queries[rows]) // _GROUP)
        cost = len(some) * (100.0 * count + 0.02 * n * d)
        spread(_search, groups, cost, some, *index[1:], scratch, found[rows], squares[rows])
    return found, squares


@kernel
def _search(
    first: int,
    end: int,
    queries: Floats,
    starts: Integers,
    tiles: Floats,
    low: Floats,
    high: Floats,
    scratch: Floats,
    found: Integers,
    squares: Floats,
) -> None:
    """Keep each query's nearest points in a max-heap, and skip leaves that lie beyond its top."""
    d, leaves = queries.shape[1], len(starts)
    zero, one = splat(0.0, _LEAF), splat(1.0, _LEAF)
    room = scratch[first]  # a row of distances to the boxes for each query, and one to a leaf
    for group in range(first, end):
        start, stop = group * _GROUP, min((group + 1) * _GROUP, len(queries))
        for leaf in range(0, leaves, _LEAF):
            for query in range(start, stop):
                bounds = _measure_boxes(queries, query, low, high, leaf)
                store(room, (query - start) * room.shape[1] + leaf, bounds)
        home = 0
        for leaf in range(leaves):
            home = leaf if room[0, leaf] < room[0, home] else home
        for step in range(leaves):
            leaf = home ^ step  # the leaves in ever larger subtrees around the nearest
            for query in range(start, stop):
                if room[unsigned(query - start), unsigned(leaf)] >= squares[unsigned(query), 0]:
                    continue
                sums = zero
                for column in range(d):
                    value = splat(queries[unsigned(query), unsigned(column)], _LEAF)
                    gap = load(tiles, (leaf * d + column) * _LEAF, _LEAF) - value
                    sums = multiply_add(gap, gap, sums)
                if total(if_less(sums, splat(squares[query, 0], _LEAF), one, zero)):
                    store(room, _GROUP * room.shape[1], sums)
                    for lane in range(_LEAF):
                        if room[_GROUP, lane] < squares[unsigned(query), 0]:
                            _replace_top(
                                found, squares, query, starts[leaf] + lane, room[_GROUP, lane]
                            )


@inlined
def _measure_boxes(queries: Floats, query: int, low: Floats, high: Floats, leaf: int) -> Any:
    """Return the vector of squared distances from a query to the boxes from that of `leaf` on."""
    sums = splat(0.0, _LEAF)
    for column in range(queries.shape[1]):
        value = splat(queries[unsigned(query), unsigned(column)], _LEAF)
        least = load(low, column * low.shape[1] + leaf, _LEAF)
        most = load(high, column * low.shape[1] + leaf, _LEAF)
        above = if_less(least, value, value, least)
        gap = value - if_less(above, most, above, most)
        sums = multiply_add(gap, gap, sums)
    return sums


@inlined
def _replace_top(found: Integers, squares: Floats, query: int, point: int, square: float) -> None:
    row, count, at = unsigned(query), found.shape[1], 0
    while 2 * at + 1 < count:
        left, right = 2 * at + 1, min(2 * at + 2, count - 1)
        child = left + (squares[row, unsigned(right)] > squares[row, unsigned(left)])
        if squares[row, unsigned(child)] <= square:
            break
        found[row, unsigned(at)] = found[row, unsigned(child)]
        squares[row, unsigned(at)] = squares[row, unsigned(child)]
        at = child
    found[row, unsigned(at)], squares[row, unsigned(at)] = point, square
