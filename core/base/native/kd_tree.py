"""A balanced k-d tree in flat arrays, for kernels to search."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Integers
from ..jobs import Work
from ..messages import Message, Progress
from .compiler import inlined, kernel
from .threads import spread


class KDTree(NamedTuple):
    """Node 0 is the root, and node i has the children 2i + 1 and 2i + 2, unless it is a leaf."""

    points: Floats  # (n, d), reordered so that each node's points lie together
    order: Integers  # for each of `points`, its place among those that were given
    spans: Integers  # (nodes, 2): where each node's points start and end
    low: Floats  # (nodes, d): the corners of each node's bounding box
    high: Floats

    @property
    def first_leaf(self) -> int:
        return len(self.spans) // 2


def build_tree(points: Floats, leaf_size: int) -> Work[KDTree]:
    """Build the tree of one or more points, with at most `leaf_size` (2 or more) in each leaf."""
    n, d = points.shape
    depth = ((n - 1) // leaf_size).bit_length()
    nodes = 2 ** (depth + 1) - 1
    tree = KDTree(
        points.copy(), np.arange(n), np.empty((nodes, 2), np.int64), *np.empty((2, nodes, d))
    )
    tree.spans[0] = 0, n
    for level in range(depth + 1):
        yield Progress(Message("preparing"), level / (depth + 1))
        spread(_split_nodes, 2**level, 5.0 * n * d, 2**level - 1, *tree)
    return tree


@kernel
def _split_nodes(
    first: int,
    end: int,
    offset: int,
    points: Floats,
    order: Integers,
    spans: Integers,
    low: Floats,
    high: Floats,
) -> None:
    """Find the boxes of some nodes of one level, and split each at its widest column's median."""
    for node in range(offset + first, offset + end):
        start, stop, widest = spans[node, 0], spans[node, 1], 0
        for column in range(points.shape[1]):
            least = most = points[start, column]
            for row in range(start + 1, stop):
                least, most = min(least, points[row, column]), max(most, points[row, column])
            low[node, column], high[node, column] = least, most
            if most - least > high[node, widest] - low[node, widest]:
                widest = column
        if 2 * node + 2 < spans.shape[0]:
            middle = (start + stop) // 2
            _select(points, order, start, stop - 1, middle, widest)
            spans[2 * node + 1, 0], spans[2 * node + 1, 1] = start, middle
            spans[2 * node + 2, 0], spans[2 * node + 2, 1] = middle, stop


@inlined
def _select(points: Floats, order: Integers, left: int, right: int, rank: int, by: int) -> None:
    """Reorder rows so that none before `rank` is above any from it on (Hoare's quickselect)."""
    while left < right:
        a, b, c = points[left, by], points[rank, by], points[right, by]
        pivot, i, j = max(min(a, b), min(max(a, b), c)), left, right
        while i <= j:
            while points[i, by] < pivot:
                i += 1
            while points[j, by] > pivot:
                j -= 1
            if i <= j:
                order[i], order[j] = order[j], order[i]
                for column in range(points.shape[1]):
                    points[i, column], points[j, column] = points[j, column], points[i, column]
                i, j = i + 1, j - 1
        if j < rank:
            left = i
        if rank < i:
            right = j
