"""Kernels that join points into components: Borůvka's rounds, and the condensed tree."""

from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.native.compiler import kernel
from ..neighbors.union_find import find_root


@kernel
def summarize_nodes(spans: Integers, values: Any, least: Any, most: Any) -> None:
    """Find the least and the greatest value among the points of each node of a k-d tree."""
    for node in range(len(spans) - 1, -1, -1):
        left = 2 * node + 1
        if left < len(spans):
            low, high = min(least[left], least[left + 1]), max(most[left], most[left + 1])
        else:
            low = high = values[spans[node, 0]]
            for point in range(spans[node, 0], spans[node, 1]):
                low, high = min(low, values[point]), max(high, values[point])
        least[node], most[node] = low, high


@kernel
def recall_exits(
    first_part: int,
    end_part: int,
    cuts: Integers,
    neighbors: Any,
    core: Floats,
    component: Integers,
    length: Floats,
    target: Integers,
) -> None:
    """Give each point the shortest edge out of its component that is known without a search."""
    for point in range(cuts[first_part], cuts[end_part]):
        own, other = component[point], target[point]
        shortest = length[point] if component[other] != own else np.inf
        if shortest > core[point] and neighbors[point, 0] >= 0:
            has_foreign = False
            for place in range(neighbors.shape[1]):
                near = neighbors[point, place]
                if component[near] != own:
                    has_foreign, reach = True, max(core[point], core[near])
                    if reach < shortest:
                        shortest, other = reach, near
            if not has_foreign:
                neighbors[point, 0] = -1  # nor will it have in any later round
        length[point], target[point] = shortest, other


@kernel
def keep_shortest(
    points: Integers, component: Integers, length: Floats, best: Floats, source: Integers
) -> None:
    """Update each component's shortest edge out, and the point that it starts from."""
    for point in points:
        if length[point] < best[component[point]]:
            best[component[point]], source[component[point]] = length[point], point


@kernel
def link(
    edges: Integers, parent: Integers, node: Integers, above: Integers, size: Integers
) -> bool:
    """Make the single-linkage tree of sorted edges. Return False if they have a cycle.

    Nodes from n on are merges, as in scipy.
    """
    for index in range(len(edges)):
        a, b = find_root(parent, edges[index, 0]), find_root(parent, edges[index, 1])
        if a == b:
            return False
        if size[node[a]] < size[node[b]]:
            a, b = b, a
        merge = len(parent) + index
        above[node[a]] = above[node[b]] = merge
        size[merge] = size[node[a]] + size[node[b]]
        parent[b], node[a] = a, merge
    return True


@kernel
def condense(
    above: Integers,
    size: Integers,
    lengths: Floats,
    least: int,
    head: Integers,
    pieces: Integers,
    branch: Integers,
    leaves_at: Floats,
    parents: Integers,
    births: Floats,
) -> int:
    """Walk down a single-linkage tree, and start branches where it splits into large pieces.

    Merges of one length are undone together, as one split of their `head`. Each node gets the
    last `branch` that it is in, and if it is small the length at which it leaves. Return the count.
    """
    n, root, count = len(lengths) + 1, len(above) - 1, 1
    head[root], branch[root], leaves_at[root] = root, 0, lengths[-1] if n > 1 else 0.0
    for node in range(root - 1, -1, -1):
        up = above[node]
        is_tied = node >= n and lengths[node - n] == lengths[up - n]
        head[node] = head[up] if is_tied else node
        if size[node] >= least and not is_tied:
            pieces[head[up]] += 1
    for node in range(root - 1, -1, -1):
        up = above[node]
        branch[node] = branch[up]
        leaves_at[node] = lengths[up - n] if size[up] >= least else leaves_at[up]
        if size[node] >= least and head[node] == node and pieces[head[up]] > 1:
            parents[count], births[count] = branch[up], lengths[up - n]
            branch[node] = count
            count += 1
    return count
