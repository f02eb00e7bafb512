"""Kernels that search a k-d tree for `PACKET` points at once, one in each lane of a vector.

Points are numbered as the tree orders them, and all distances are squared. A pair's distance is
always summed in the same order, so it does not depend on the order of the rows.
"""

from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.native.compiler import inlined, kernel
from ...base.native.kd_tree import KDTree
from ...base.native.vectors import if_less, load, multiply_add, splat, store, total

PACKET = 16
MOST_SORTED = 32  # up to this many neighbors are kept in sorted lists, and more in heaps
MIXED = -1  # the component of a node whose points are in several
Vector = Any


@inlined
def _larger(a: Vector, b: Vector) -> Vector:
    return if_less(b, a, a, b)


@inlined
def _smaller(a: Vector, b: Vector) -> Vector:
    return if_less(a, b, a, b)


@inlined
def _any_less(a: Vector, b: Vector) -> bool:
    return bool(total(if_less(a, b, splat(1.0, PACKET), splat(0.0, PACKET))) > 0)


@inlined
def _to_point(packet: Floats, points: Floats, point: int) -> Vector:
    sums = splat(0.0, PACKET)
    for column in range(points.shape[1]):
        gaps = load(packet, column * PACKET, PACKET) - splat(points[point, column], PACKET)
        sums = multiply_add(gaps, gaps, sums)
    return sums


@inlined
def _to_box(packet: Floats, tree: KDTree, node: int) -> Vector:
    sums = splat(0.0, PACKET)
    for column in range(tree.points.shape[1]):
        values = load(packet, column * PACKET, PACKET)
        above_low = _larger(values, splat(tree.low[node, column], PACKET))
        gaps = values - _smaller(above_low, splat(tree.high[node, column], PACKET))
        sums = multiply_add(gaps, gaps, sums)
    return sums


@inlined
def _push_children(
    stack: Integers, depth: int, node: int, packet: Floats, tree: KDTree, splits: Integers
) -> int:
    """Push a node's children, the one nearer to the packet's middle point last."""
    column, left = splits[node], 2 * node + 1
    is_right = packet[column, PACKET // 2] > tree.high[left, column]
    stack[depth], stack[depth + 1] = left + 1 - is_right, left + is_right
    return depth + 2


@inlined
def _offer(distances: Vector, point: int, nearest: Floats, names: Floats) -> None:
    """Put a point among each lane's k nearest. The farthest of them stays in row 0."""
    k = nearest.shape[0] - 1
    if k <= MOST_SORTED:
        name = splat(float(point), PACKET)
        for place in range((k - 1) * PACKET, -1, -PACKET):
            old, old_name = load(nearest, place, PACKET), load(names, place, PACKET)
            store(nearest, place, _smaller(distances, old))
            store(names, place, if_less(distances, old, name, old_name))
            name, distances = if_less(distances, old, old_name, name), _larger(distances, old)
        return
    store(nearest, k * PACKET, distances)
    for lane in range(PACKET):
        distance, at = nearest[k, lane], 0
        if distance < nearest[0, lane]:
            while 2 * at + 1 < k:
                child = 2 * at + 1
                child += (child + 1 < k) & (nearest[child + 1, lane] > nearest[child, lane])
                if nearest[child, lane] <= distance:
                    break
                nearest[at, lane], names[at, lane] = nearest[child, lane], names[child, lane]
                at = child
            nearest[at, lane], names[at, lane] = distance, point


@kernel
def find_neighbors(
    first_part: int,
    end_part: int,
    cuts: Integers,
    tree: KDTree,
    splits: Integers,
    packets: Floats,
    stacks: Integers,
    lists: Floats,
    core: Floats,
    neighbors: Any,
) -> None:
    """Find each point's distance to its k-th nearest, itself included, and some of those k.

    `lists` is (parts, 2, k + 1, PACKET) scratch space, and `splits` has each node's split column.
    """
    points, k = tree.points, lists.shape[2] - 1
    for part in range(first_part, end_part):
        packet, stack, nearest, names = packets[part], stacks[part], lists[part, 0], lists[part, 1]
        for start in range(cuts[part], cuts[part + 1], PACKET):
            stop = min(start + PACKET, cuts[part + 1])
            for lane in range(PACKET):
                for column in range(points.shape[1]):
                    packet[column, lane] = points[min(start + lane, stop - 1), column]
            for place in range(k):
                store(nearest, place * PACKET, splat(np.inf, PACKET))
            for point in range(start, stop):
                _offer(_to_point(packet, points, point), point, nearest, names)
            stack[0], depth = 0, 1
            while depth:
                depth -= 1
                node = stack[depth]
                if not _any_less(_to_box(packet, tree, node), load(nearest, 0, PACKET)):
                    continue
                if node < len(splits):
                    depth = _push_children(stack, depth, node, packet, tree, splits)
                    continue
                for point in range(tree.spans[node, 0], tree.spans[node, 1]):
                    if not start <= point < stop:
                        distances = _to_point(packet, points, point)
                        if _any_less(distances, load(nearest, 0, PACKET)):
                            _offer(distances, point, nearest, names)
            for point in range(start, stop):
                core[point] = nearest[0, point - start]
                for place in range(neighbors.shape[1]):
                    neighbors[point, place] = names[place, point - start]


@inlined
def _if_foreign(lengths: Vector, own: Vector, component: int) -> Vector:
    """Return the lengths, with infinity in the lanes that belong to `component`."""
    gaps = own - splat(float(component), PACKET)
    return if_less(splat(0.0, PACKET), gaps * gaps, lengths, splat(np.inf, PACKET))


@kernel
def find_exits(
    first_part: int,
    end_part: int,
    cuts: Integers,
    tree: KDTree,
    splits: Integers,
    packets: Floats,
    stacks: Integers,
    scratch: Floats,
    queries: Integers,
    core: Floats,
    least_core: Floats,
    component: Integers,
    node_component: Integers,
    best: Floats,
    lower: Floats,
    length: Floats,
    target: Integers,
) -> None:
    """For each query, find its shortest edge out of its component, if that beats the `best` known.

    The edge goes to `target`, and has this `length`. No such edge is shorter than `lower`.
    """
    points = tree.points
    for part in range(first_part, end_part):
        packet, stack, lanes = packets[part], stacks[part], scratch[part]
        last, last_best = MIXED, np.inf  # what this part has learned of its latest component
        for start in range(cuts[part], cuts[part + 1], PACKET):
            count = min(PACKET, cuts[part + 1] - start)
            for lane in range(PACKET):
                point = queries[start + min(lane, count - 1)]
                for column in range(points.shape[1]):
                    packet[column, lane] = points[point, column]
                mine = component[point]
                lanes[0, lane], lanes[1, lane] = mine, core[point]
                lanes[2, lane] = min(best[mine], last_best) if mine == last else best[mine]
            own, own_core = load(lanes, 0, PACKET), load(lanes, PACKET, PACKET)
            bound, names = load(lanes, 2 * PACKET, PACKET), splat(0.0, PACKET)
            shortest = skipped = splat(np.inf, PACKET)
            stack[0], depth = 0, 1
            while depth:
                depth -= 1
                node = stack[depth]
                least = _larger(own_core, splat(least_core[node], PACKET))
                least = _larger(least, _to_box(packet, tree, node))
                least = _if_foreign(least, own, node_component[node])
                if not _any_less(least, bound):
                    skipped = _smaller(skipped, least)
                elif node < len(splits):
                    depth = _push_children(stack, depth, node, packet, tree, splits)
                else:
                    for point in range(tree.spans[node, 0], tree.spans[node, 1]):
                        reach = _larger(own_core, splat(core[point], PACKET))
                        reach = _larger(reach, _to_point(packet, points, point))
                        reach = _if_foreign(reach, own, component[point])
                        names = if_less(reach, shortest, splat(float(point), PACKET), names)
                        shortest = _smaller(reach, shortest)
                    bound = _smaller(bound, shortest)
            store(lanes, 0, shortest)
            store(lanes, PACKET, names)
            store(lanes, 2 * PACKET, _smaller(skipped, shortest))
            for lane in range(count):
                point = queries[start + lane]
                if lanes[0, lane] < length[point]:
                    length[point], target[point] = lanes[0, lane], int(lanes[1, lane])
                lower[point] = max(lower[point], lanes[2, lane])
                if component[point] != last:
                    last, last_best = component[point], np.inf
                last_best = min(last_best, length[point])
