"""The kernel that puts a tree's leaves in order."""

from ...base.arrays import Floats, Integers
from ...base.native.compiler import kernel
from ..neighbors.union_find import find_root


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
        a, b = find_root(parents, pairs[merge, 0]), find_root(parents, pairs[merge, 1])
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
