"""The compiled loops of `Partitions.group`. The arrays are described in that class."""

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Integers, Labels
from ...base.native.compiler import inlined, kernel, unsigned

MIN_JACCARD = 0.9
Rows = NDArray[np.uint16]


@inlined
def _nearly_same(
    a: int, b: int, labels: Labels, rows: Rows, sizes: Rows, sorted_sizes: Rows, counts: Integers
) -> bool:
    """Return whether each cluster of `a` matches one of `b`. `counts` is k zeros, as scratch."""
    for cluster in range(sizes.shape[1]):
        one, other = sorted_sizes[a, cluster], sorted_sizes[b, cluster]
        if min(one, other) < MIN_JACCARD * max(one, other):
            return False
    start = 0
    for cluster in range(sizes.shape[1]):
        size = sorted_sizes[a, cluster]
        at, end, shared, partner = start, start + size, 0, 0
        needed = MIN_JACCARD * size
        while at < end and shared + end - at >= needed:  # stop once a match is out of reach
            label = labels[b, rows[a, unsigned(at)]]
            counts[unsigned(label)] += 1
            if counts[unsigned(label)] > shared:
                shared, partner = counts[unsigned(label)], label
            at += 1
        for counted in range(unsigned(start), unsigned(at)):
            counts[unsigned(labels[b, rows[a, counted]])] = 0
        if size and shared < MIN_JACCARD * (size + sizes[b, partner] - shared):
            return False
        start = end
    return True


@kernel
def assign_leaders(
    indices: Integers,
    ranks: Integers,
    previous: Integers,
    leader_of: Integers,
    leaders: Integers,
    count: int,
    labels: Labels,
    rows: Rows,
    sizes: Rows,
    sorted_sizes: Rows,
    counts: Integers,
) -> int:
    """Give each of `indices` the first matching leader, or append it to `leaders[:count]`.

    Return the new count. `previous` is `leader_of` from the last grouping, or -1. That grouping
    has compared each partition with the leaders up to its own, so those pairs are skipped.
    """
    for position in range(indices.shape[0]):
        index = indices[position]
        old, leader_of[index] = previous[index], index
        for place in range(count):
            leader = leaders[place]
            if old >= 0 and previous[leader] == leader and ranks[leader] <= ranks[old]:
                matches = leader == old
            else:
                matches = _nearly_same(index, leader, labels, rows, sizes, sorted_sizes, counts)
            if matches:
                leader_of[index] = leader
                break
        if leader_of[index] == index:
            leaders[count] = index
            count += 1
    return count
