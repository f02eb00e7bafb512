"""Kernels that join clusters in a disjoint-set forest."""

from ...base.arrays import Floats, Integers, Mask
from ...base.native.compiler import inlined, kernel


@kernel
def order_leaves(
    pairs: Integers,
    weights: Floats,
    parents: Integers,
    lasts: Integers,
    nexts: Integers,
    places: Integers,
    boundaries: Integers,
) -> None:
    """Join the clusters' lists of leaves, the larger first. A cluster's root is its first leaf."""
    a = 0
    for merge in range(pairs.shape[0]):
        a, b = _root(parents, pairs[merge, 0]), _root(parents, pairs[merge, 1])
        if weights[b] > weights[a] or (weights[b] == weights[a] and b < a):
            a, b = b, a
        nexts[lasts[a]], boundaries[merge] = b, b
        parents[b], lasts[a] = a, lasts[b]
        weights[a] += weights[b]
    for place in range(places.shape[0]):
        places[a] = place
        a = nexts[a]
    for merge in range(pairs.shape[0]):
        boundaries[merge] = places[boundaries[merge]]


@inlined
def _root(parents: Integers, leaf: int) -> int:
    while parents[leaf] != leaf:
        parents[leaf] = parents[parents[leaf]]
        leaf = parents[leaf]
    return leaf


@kernel
def join(pairs: Integers, parents: Integers, is_new: Mask) -> None:
    """Join each pair, note which were apart, and then point every leaf straight at its root."""
    for pair in range(pairs.shape[0]):
        a, b = _root(parents, pairs[pair, 0]), _root(parents, pairs[pair, 1])
        parents[max(a, b)], is_new[pair] = min(a, b), a != b
    for leaf in range(parents.shape[0]):
        parents[leaf] = parents[parents[leaf]]
