"""DBSCAN's searches in a k-d tree. No list of neighbors is kept, so memory is linear in the rows.

A point is compared with a whole leaf at once, and a set of a leaf's points is a bit mask. `blocks`
holds the leaves as (leaves, d, LEAF), padded with infinity. A `limit` is a squared distance.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from ...base.arrays import Floats, Integers
from ...base.native.compiler import inlined, kernel
from ...base.native.vectors import (
    BLOCK,
    Typed,
    if_less,
    load,
    load_block,
    multiply_add,
    splat,
    store,
    total,
)
from ..neighbors.kd_tree import KDTree

LEAF = 32
MOST_DEPTH = 64
_TIE = 1 + 1e-9  # squared distances within this factor differ only by rounding


@intrinsic  # type: ignore[untyped-decorator]
def _at_most(_: Any, vector: Any, limits: Any) -> Typed:
    """Return the mask of the lanes that do not exceed their limit."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("<=", *arguments), ir.IntType(vector.lanes))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(vector, limits), emit


@intrinsic  # type: ignore[untyped-decorator]
def _count_bits(_: Any, mask: Any) -> Typed:
    return mask(mask), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


@inlined
def _squares(blocks: Floats, leaf: int, points: Floats, point: int) -> Any:
    """Return the squared distances from a point to those of a leaf."""
    d, squares = points.shape[1], splat(0.0, LEAF)
    for column in range(d):
        gaps = load(blocks, (leaf * d + column) * LEAF, LEAF) - splat(points[point, column], LEAF)
        squares = multiply_add(gaps, gaps, squares)
    return squares


@inlined
def _within(blocks: Floats, leaf: int, points: Floats, point: int, limit: float) -> Any:
    return _at_most(_squares(blocks, leaf, points, point), splat(limit, LEAF))


@inlined
def _box_gap(tree: KDTree, node: int, low: Floats, high: Floats, box: int) -> Any:
    """Return a lower bound on the squared distance from a node to a box, which may be a point."""
    d = low.shape[1]
    zero = squares = splat(0.0, BLOCK)
    for column in range(0, d, BLOCK):
        here, there, count = node * d + column, box * d + column, d - column
        above = load_block(tree.low, here, count, BLOCK) - load_block(high, there, count, BLOCK)
        below = load_block(low, there, count, BLOCK) - load_block(tree.high, here, count, BLOCK)
        gaps = if_less(above, below, below, above)
        gaps = if_less(gaps, zero, zero, gaps)
        squares = multiply_add(gaps, gaps, squares)
    return total(squares) / _TIE


@inlined
def _push_siblings(stack: Integers, part: int, node: int) -> int:
    """Stack a leaf's node on the subtrees that hold all other leaves. Return the stack's height."""
    depth = 0
    while (node + 1) >> (depth + 1):
        depth += 1
    for level in range(depth):
        stack[part, level] = (((node + 1) >> (depth - 1 - level)) ^ 1) - 1
    stack[part, depth] = node
    return depth + 1


@inlined
def _push_children(
    tree: KDTree, node: int, points: Floats, point: int, stack: Integers, part: int, top: int
) -> int:
    """Stack a node's children, with the one nearer to a point on top. Return the new height."""
    left, right = 2 * node + 1, 2 * node + 2
    if _box_gap(tree, left, points, points, point) < _box_gap(tree, right, points, points, point):
        left, right = right, left
    stack[part, top], stack[part, top + 1] = left, right
    return top + 2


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
        top = _push_siblings(stack, first, own)
        while top and pending:
            top -= 1
            node = stack[first, top]
            if _box_gap(tree, node, tree.low, tree.high, own) > limit:
                continue
            if node < first_leaf:
                stack[first, top], stack[first, top + 1] = 2 * node + 1, 2 * node + 2
                top += 2
                continue
            rest = pending
            while rest:
                lane = trailing_zeros(rest)
                rest &= rest - 1
                near = _within(blocks, node - first_leaf, tree.points, start + lane, limit)
                counts[start + lane] += _count_bits(near)
                pending ^= np.int64(counts[start + lane] >= enough) << lane
        core[leaf] = everyone ^ pending


@inlined
def _reached(
    tree: KDTree, blocks: Floats, leaf: int, front: int, other: int, waiting: int, limit: float
) -> int:
    """Return those `waiting` in the `other` leaf that are near any of the `front` of a leaf."""
    found = 0
    if _count_bits(front) <= _count_bits(waiting):
        start = tree.spans[len(blocks) - 1 + leaf, 0]
        while front and found != waiting:
            point = start + trailing_zeros(front)
            found |= _within(blocks, other, tree.points, point, limit) & waiting
            front &= front - 1
    else:
        start = tree.spans[len(blocks) - 1 + other, 0]
        while waiting:
            lane = trailing_zeros(waiting)
            near = _within(blocks, leaf, tree.points, start + lane, limit) & front
            found |= np.int64(near != 0) << lane
            waiting &= waiting - 1
    return found


@inlined
def _take(
    tree: KDTree,
    node: int,
    found: int,
    group: int,
    wave: int,
    waiting: Integers,
    queue: Integers,
    tail: int,
    groups: Integers,
    waves: Integers,
) -> int:
    """Move points of a leaf's node from `waiting` to a group and the queue. Return its new tail."""
    if tail and queue[tail - 1, 0] == node and queue[tail - 1, 2] == wave > 0:
        queue[tail - 1, 1] |= found
    else:
        queue[tail, 0], queue[tail, 1], queue[tail, 2] = node, found, wave
        tail += 1
    waiting[node] ^= found
    while found:
        point = tree.spans[node, 0] + trailing_zeros(found)
        groups[point], waves[point] = group, wave
        found &= found - 1
    while node and not waiting[node]:
        node = (node - 1) // 2
        waiting[node] = waiting[2 * node + 1] | waiting[2 * node + 2]
    return tail


@kernel
def flood(
    budget: int,
    state: Integers,
    stack: Integers,
    tree: KDTree,
    blocks: Floats,
    limit: float,
    seeds: Integers,
    waiting: Integers,
    queue: Integers,
    groups: Integers,
    waves: Integers,
) -> bool:
    """Go on with a breadth-first search of the core points. Return whether it has ended.

    `waiting` masks the core points of each leaf that have not been reached, and is 0 for a node
    that has none. A group starts at the first of the `seeds`, each a node and a mask, that is
    still waiting. The `queue` holds a node, a mask and a wave. About `budget` nodes are visited.
    """
    head, tail, seed, count = state[0], state[1], state[2], state[3]
    first_leaf = len(blocks) - 1
    while budget > 0 and waiting[0]:
        if head == tail:
            while not waiting[seeds[seed, 0]] & seeds[seed, 1]:
                seed += 1
            found = waiting[seeds[seed, 0]] & seeds[seed, 1]
            found &= -found
            tail = _take(tree, seeds[seed, 0], found, count, 0, waiting, queue, tail, groups, waves)
            count += 1
        own, front, wave = queue[head, 0], queue[head, 1], queue[head, 2] + 1
        head += 1
        top = _push_siblings(stack, 0, own)
        while top:
            top, budget = top - 1, budget - 1
            node = stack[0, top]
            if not waiting[node] or _box_gap(tree, node, tree.low, tree.high, own) > limit:
                continue
            if node < first_leaf:
                stack[0, top], stack[0, top + 1] = 2 * node + 1, 2 * node + 2
                top += 2
                continue
            found = _reached(
                tree, blocks, own - first_leaf, front, node - first_leaf, waiting[node], limit
            )
            if found:
                tail = _take(
                    tree, node, found, count - 1, wave, waiting, queue, tail, groups, waves
                )
    state[0], state[1], state[2], state[3] = head, tail, seed, count
    return not waiting[0]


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
            if not wanted[node] or _box_gap(tree, node, queries, queries, query) > bound:
                continue
            if node < first_leaf:
                top = _push_children(tree, node, queries, query, stack, first, top)
                continue
            lanes = _squares(blocks, node - first_leaf, queries, query)
            store(squares, first * LEAF, lanes)
            near = _at_most(lanes, splat(bound, LEAF)) & wanted[node]
            while near:
                lane = trailing_zeros(near)
                near &= near - 1
                point, square = tree.spans[node, 0] + lane, squares[first, lane]
                if square * _TIE < least or (
                    square <= bound and _is_before(tree.points, point, best)
                ):
                    best, least, bound = point, square, min(limit, square * _TIE)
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
            if _box_gap(tree, node, queries, queries, query) >= heaps[query, 0]:
                continue
            if node < first_leaf:
                top = _push_children(tree, node, queries, query, stack, first, top)
                continue
            lanes = _squares(blocks, node - first_leaf, queries, query)
            store(squares, first * LEAF, lanes)
            near = _at_most(lanes, splat(heaps[query, 0], LEAF))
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
