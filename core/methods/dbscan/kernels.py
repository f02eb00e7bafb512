"""Kernels that count neighbors and find nearest points. No list of neighbors is kept."""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ...base.arrays import Floats, Integers
from ...base.native.compiler import inlined, kernel
from ...base.native.kd_tree import KDTree
from ...base.native.vectors import splat, store
from .traversal import (
    LEAF,
    TIE_FACTOR,
    at_most,
    box_gap,
    count_bits,
    leaf_squares,
    push_children,
    push_siblings,
    within,
)


@kernel
def fill_blocks(first: int, end: int, tree: KDTree, blocks: Floats) -> None:
    for leaf in range(first, end):
        start, stop = tree.spans[len(blocks) - 1 + leaf, 0], tree.spans[len(blocks) - 1 + leaf, 1]
        for column in range(blocks.shape[1]):
            for lane in range(LEAF):
                is_used = start + lane < stop
                blocks[leaf, column, lane] = (
                    tree.points[start + lane, column] if is_used else np.inf
                )


@kernel
def count_neighbors(
    first: int,
    end: int,
    offset: int,
    stack: Integers,
    tree: KDTree,
    blocks: Floats,
    limit: float,
    enough: int,
    counts: Integers,
    core: Integers,
) -> None:
    """Count the neighbors of some leaves' points until there are `enough`, and mask those."""
    first_leaf = len(blocks) - 1
    for leaf in range(offset + first, offset + end):
        own = first_leaf + leaf
        start = tree.spans[own, 0]
        everyone = pending = (1 << (tree.spans[own, 1] - start)) - 1
        top = push_siblings(stack, first, own)
        while top and pending:
            top -= 1
            node = stack[first, top]
            if box_gap(tree, node, tree.low, tree.high, own) > limit:
                continue
            if node < first_leaf:
                stack[first, top], stack[first, top + 1] = 2 * node + 1, 2 * node + 2
                top += 2
                continue
            rest = pending
            while rest:
                lane = trailing_zeros(rest)
                rest &= rest - 1
                near = within(blocks, node - first_leaf, tree.points, start + lane, limit)
                counts[start + lane] += count_bits(near)
                pending ^= np.int64(counts[start + lane] >= enough) << lane
        core[leaf] = everyone ^ pending


@inlined
def _is_before(points: Floats, a: int, b: int) -> bool:
    for column in range(points.shape[1]):
        if points[a, column] != points[b, column]:
            return bool(points[a, column] < points[b, column])
    return False


@kernel
def find_nearest(
    first: int,
    end: int,
    offset: int,
    stack: Integers,
    tree: KDTree,
    blocks: Floats,
    limit: float,
    wanted: Integers,
    queries: Floats,
    squares: Floats,
    nearest: Integers,
) -> None:
    """Find each query's nearest point within the limit, of those that `wanted` masks, or -1.

    Of points that are equally near, the one with the lowest coordinates is taken.
    """
    first_leaf = len(blocks) - 1
    for query in range(offset + first, offset + end):
        best, least, bound, top, stack[first, 0] = -1, np.inf, limit, 1, 0
        while top:
            top -= 1
            node = stack[first, top]
            if not wanted[node] or box_gap(tree, node, queries, queries, query) > bound:
                continue
            if node < first_leaf:
                top = push_children(tree, node, queries, query, stack, first, top)
                continue
            lanes = leaf_squares(blocks, node - first_leaf, queries, query)
            store(squares, first * LEAF, lanes)
            near = at_most(lanes, splat(bound, LEAF)) & wanted[node]
            while near:
                lane = trailing_zeros(near)
                near &= near - 1
                point, square = tree.spans[node, 0] + lane, squares[first, lane]
                if square * TIE_FACTOR < least or (
                    square <= bound and _is_before(tree.points, point, best)
                ):
                    best, least, bound = point, square, min(limit, square * TIE_FACTOR)
        nearest[query] = best


@kernel
def find_kth_nearest(
    first: int,
    end: int,
    offset: int,
    stack: Integers,
    tree: KDTree,
    blocks: Floats,
    queries: Floats,
    squares: Floats,
    heaps: Floats,
) -> None:
    """Keep each query's k least squared distances in its max-heap, which starts as infinite."""
    first_leaf, k = len(blocks) - 1, heaps.shape[1]
    for query in range(offset + first, offset + end):
        top, stack[first, 0] = 1, 0
        while top:
            top -= 1
            node = stack[first, top]
            if box_gap(tree, node, queries, queries, query) >= heaps[query, 0]:
                continue
            if node < first_leaf:
                top = push_children(tree, node, queries, query, stack, first, top)
                continue
            lanes = leaf_squares(blocks, node - first_leaf, queries, query)
            store(squares, first * LEAF, lanes)
            near = at_most(lanes, splat(heaps[query, 0], LEAF))
            while near:
                square, place = squares[first, trailing_zeros(near)], 0
                near &= near - 1
                if square >= heaps[query, 0]:
                    continue
                while 2 * place + 1 < k:
                    child = 2 * place + 1
                    if child + 1 < k and heaps[query, child + 1] > heaps[query, child]:
                        child += 1
                    if heaps[query, child] <= square:
                        break
                    heaps[query, place], place = heaps[query, child], child
                heaps[query, place] = square
