"""Grow the tree of merges for a linkage."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...data.distinct import distinct_rows
from ...data.sampling import sample_rows
from .all_pairs import chain_merges, prim_merges
from .leaf_order import order_leaves
from .params import FEW_COLUMNS, REPRESENTATIVES, exact_limit
from .searches import boruvka_merges, nearest_rows, ward_merges
from .tree import TIE, Tree


def grow_tree(points: Floats, linkage: str) -> Work[tuple[Tree, tuple[Message, ...]]]:
    """Return the tree of (n, d) points, and a note if it is built on representatives."""
    rows, row_of = yield from distinct_rows(points)
    # Centering keeps the digits of means, and a power of two keeps squares in range.
    some = np.sort(rows[:: 1 + len(rows) // 100], axis=0)
    rows -= some[len(some) // 2]
    exponent = int(np.frexp(max(rows.max(), -rows.min()))[1])
    np.ldexp(rows, -exponent, out=rows)
    notes: tuple[Message, ...] = ()
    if len(rows) > (limit := exact_limit(linkage, rows.shape[1])):
        sample = rows[sample_rows(len(rows), REPRESENTATIVES)]
        nearest = yield from nearest_rows(sample, rows)
        is_used = np.bincount(nearest, minlength=len(sample)) > 0
        rows, row_of = sample[is_used], (is_used.cumsum() - 1)[nearest[row_of]]
        notes = (Message("tree_of_representatives", limit=limit, count=len(rows)),)
    weights = np.bincount(row_of).astype(float)
    pairs, heights = yield from _merges(rows, weights, linkage)
    yield Progress(Message("merging"), 1)
    rising = np.argsort(heights)
    heights = heights[rising]
    # Tied merges keep the order in which they came, which has every cluster after its parts.
    levels = np.cumsum(np.diff(heights, prepend=0) > TIE * heights)
    pairs = pairs[np.sort(levels * len(rows) + rising) % len(rows)]
    yield Progress(Message("merging"), 1)
    places, boundaries = np.empty(len(rows), np.int64), np.empty(len(pairs), np.int64)
    parents, lasts, nexts = np.tile(np.arange(len(rows)), (3, 1))
    order_leaves(pairs, weights, parents, lasts, nexts, places, boundaries)
    yield Progress(Message("merging"), 1)
    return Tree(places[row_of], boundaries, np.ldexp(heights, exponent)), notes


def _merges(rows: Floats, weights: Floats, linkage: str) -> Work[tuple[Integers, Floats]]:
    """Return a row of each of the two clusters of every merge, and its height, in any order."""
    if linkage == "ward":
        return ward_merges(rows, weights)
    if linkage == "single":
        return boruvka_merges(rows) if rows.shape[1] <= FEW_COLUMNS else prim_merges(rows)
    return chain_merges(rows, weights, linkage == "complete")
