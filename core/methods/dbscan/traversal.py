"""The parts that DBSCAN's kernels share to search a k-d tree.

A point is compared with a whole leaf at once, and a set of a leaf's points is a bit mask. `blocks`
holds the leaves as (leaves, d, LEAF), padded with infinity. A `limit` is a squared distance.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from ...base.arrays import Floats, Integers
from ...base.native.compiler import inlined
from ...base.native.kd_tree import KDTree
from ...base.native.vectors import (
    BLOCK,
    Typed,
    if_less,
    load,
    load_block,
    multiply_add,
    splat,
    total,
)

LEAF = 32
MOST_DEPTH = 64
TIE_FACTOR = 1 + 1e-9  # squared distances within this factor differ only by rounding


@intrinsic  # type: ignore[untyped-decorator]
def at_most(_: Any, vector: Any, limits: Any) -> Typed:
    """Return the mask of the lanes that do not exceed their limit."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("<=", *arguments), ir.IntType(vector.lanes))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(vector, limits), emit


@intrinsic  # type: ignore[untyped-decorator]
def count_bits(_: Any, mask: Any) -> Typed:
    return mask(mask), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


@inlined
def leaf_squares(blocks: Floats, leaf: int, points: Floats, point: int) -> Any:
    """Return the squared distances from a point to those of a leaf."""
    d, squares = points.shape[1], splat(0.0, LEAF)
    for column in range(d):
        gaps = load(blocks, (leaf * d + column) * LEAF, LEAF) - splat(points[point, column], LEAF)
        squares = multiply_add(gaps, gaps, squares)
    return squares


@inlined
def within(blocks: Floats, leaf: int, points: Floats, point: int, limit: float) -> Any:
    return at_most(leaf_squares(blocks, leaf, points, point), splat(limit, LEAF))


@inlined
def box_gap(tree: KDTree, node: int, low: Floats, high: Floats, box: int) -> Any:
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
    return total(squares) / TIE_FACTOR


@inlined
def push_siblings(stack: Integers, part: int, node: int) -> int:
    """Stack a leaf's node on the subtrees that hold all other leaves. Return the stack's height."""
    depth = 0
    while (node + 1) >> (depth + 1):
        depth += 1
    for level in range(depth):
        stack[part, level] = (((node + 1) >> (depth - 1 - level)) ^ 1) - 1
    stack[part, depth] = node
    return depth + 1


@inlined
def push_children(
    tree: KDTree, node: int, points: Floats, point: int, stack: Integers, part: int, top: int
) -> int:
    """Stack a node's children, with the one nearer to a point on top. Return the new height."""
    left, right = 2 * node + 1, 2 * node + 2
    if box_gap(tree, left, points, points, point) < box_gap(tree, right, points, points, point):
        left, right = right, left
    stack[part, top], stack[part, top + 1] = left, right
    return top + 2
