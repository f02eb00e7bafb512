"""Kernels on a disjoint-set forest."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.native.compiler import inlined, kernel


@inlined
def find_root(parent: Integers, item: int) -> int:
    while parent[item] != item:
        parent[item] = parent[parent[item]]
        item = parent[item]
    return item


@kernel
def join_components(
    best: Floats,
    source: Integers,
    target: Integers,
    component: Integers,
    parent: Integers,
    edges: Integers,
    lengths: Floats,
) -> int:
    """Add each component's edge unless it closes a cycle. Renumber them, and return the count."""
    added = 0
    for own in range(len(best)):
        if best[own] < np.inf:
            point = source[own]
            a, b = find_root(parent, own), find_root(parent, component[target[point]])
            if a != b:
                parent[max(a, b)] = min(a, b)
                edges[added, 0], edges[added, 1], lengths[added] = point, target[point], best[own]
                added += 1
    count = 0
    for own in range(len(best)):  # a parent comes before its children, so has its new number
        is_root = parent[own] == own
        parent[own] = count if is_root else parent[parent[own]]
        count += is_root
    for point in range(len(component)):
        component[point] = parent[component[point]]
    return count
