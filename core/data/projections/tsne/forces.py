"""The kernels of one step of t-SNE. Positions are (n, 2) float32."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from ....base.arrays import Floats, Integers, Singles
from ....base.native.compiler import inlined, kernel, unsigned
from ....base.native.vectors import (
    Typed,
    Vector,
    load,
    load_block,
    multiply_add,
    splat,
    store,
    total,
)

LEAF = 32  # the most points in a leaf of the map's tree, which share a list of sources
WIDTH = 16  # neighbors or sources that act on a point at once
_SOFTENING = np.float32(0.25)
_THETA = 0.7  # a node acts as one point if its size is under this share of its distance
_MOMENTUM, _LEAST_GAIN, _LONGEST_STEP = np.float32(0.8), np.float32(0.01), np.float32(5)
_ZERO, _ONE = np.float32(0), np.float32(1)
# The columns of a node: its center of mass, its points, its squared size over θ², and its box.
_X, _Y, _MASS, _REACH, _LEFT, _BOTTOM, _RIGHT, _TOP = range(8)
NODE_COLUMNS = 8


@intrinsic  # type: ignore[untyped-decorator]
def _gather(_: Any, positions: Any, indices: Any, start: Any) -> Typed:
    """Return vectors of the x and the y of `positions[indices[start : start + WIDTH]]`."""
    result = types.UniTuple(Vector(types.float32, WIDTH), 2)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows, chosen = (
            context.make_array(signature.args[i])(context, builder, arguments[i]).data
            for i in (0, 1)
        )
        pair, lane_type = ir.IntType(64), ir.IntType(32)  # a row is fetched as one integer
        rows = builder.bitcast(rows, pair.as_pointer())
        pairs = ir.Constant(ir.VectorType(pair, WIDTH), ir.Undefined)
        for lane in range(WIDTH):
            index = builder.load(builder.gep(chosen, [builder.add(arguments[2], pair(lane))]))
            row = builder.load(builder.gep(rows, [builder.zext(index, pair)]), align=4)
            pairs = builder.insert_element(pairs, row, lane_type(lane))
        both = builder.bitcast(pairs, ir.VectorType(ir.FloatType(), 2 * WIDTH))
        lanes = (list(range(axis, 2 * WIDTH, 2)) for axis in (0, 1))
        masks = (ir.Constant(ir.VectorType(lane_type, WIDTH), chosen) for chosen in lanes)
        return context.make_tuple(
            builder, result, [builder.shuffle_vector(both, both, mask) for mask in masks]
        )

    return result(positions, indices, types.intp), emit


@kernel
def summarize_nodes(
    positions: Singles, order: Integers, spans: Integers, ordered: Singles, nodes: Singles
) -> None:
    """Copy the positions in a k-d tree's order, as x and y, and bring its nodes up to date."""
    for node in range(len(nodes) - 1, -1, -1):
        start, stop, a, b = spans[node, 0], spans[node, 1], 2 * node + 1, 2 * node + 2
        if b < len(nodes):
            x = nodes[a, _X] * nodes[a, _MASS] + nodes[b, _X] * nodes[b, _MASS]
            y = nodes[a, _Y] * nodes[a, _MASS] + nodes[b, _Y] * nodes[b, _MASS]
            left, right = (
                min(nodes[a, _LEFT], nodes[b, _LEFT]),
                max(nodes[a, _RIGHT], nodes[b, _RIGHT]),
            )
            bottom, top = (
                min(nodes[a, _BOTTOM], nodes[b, _BOTTOM]),
                max(nodes[a, _TOP], nodes[b, _TOP]),
            )
        else:
            x = y = _ZERO
            left = right = positions[order[start], 0]
            bottom = top = positions[order[start], 1]
            for place in range(start, stop):
                point = unsigned(order[unsigned(place)])
                across, up = positions[point, 0], positions[point, 1]
                ordered[0, unsigned(place)], ordered[1, unsigned(place)] = across, up
                x, left, right = x + across, min(left, across), max(right, across)
                y, bottom, top = y + up, min(bottom, up), max(top, up)
        mass = stop - start
        nodes[node, _X], nodes[node, _Y], nodes[node, _MASS] = x / mass, y / mass, mass
        nodes[node, _REACH] = (max(right - left, top - bottom) / _THETA) ** 2
        nodes[node, _LEFT], nodes[node, _RIGHT] = left, right
        nodes[node, _BOTTOM], nodes[node, _TOP] = bottom, top


@kernel
def find_forces(
    first: int,
    end: int,
    positions: Singles,
    starts: Integers,
    others: NDArray[np.uint32],
    weights: Singles,
    order: Integers,
    spans: Integers,
    ordered: Singles,
    nodes: Singles,
    sources: Singles,
    attraction: Singles,
    repulsion: Singles,
    sums: Floats,
    counts: Integers,
) -> None:
    """Find the forces for some of the parts, each of which has a row of `sources` to work in.

    The repulsion is still to be divided by the total of `sums`, the similarities of all pairs.
    `counts` gets the number of sources for each leaf.
    """
    leaves, room = len(sums), sources[first]
    for leaf in range(first * leaves // len(sources), end * leaves // len(sources)):
        node = leaves - 1 + leaf
        start, stop = spans[node, 0], spans[node, 1]
        count, similarity = _list_sources(node, spans, ordered, nodes, room), 0.0
        store(room, 2 * room.shape[1] + count, splat(_ZERO, WIDTH))  # so the last vector is whole
        for place in range(start, stop):
            point = order[unsigned(place)]
            similarity += _repel(point, positions, room, count, repulsion) - 1.0  # less its own
        sums[leaf], counts[leaf] = similarity, count
        for point in range(start, stop):  # in the order of memory, and not of the tree
            _attract(point, positions, starts, others, weights, attraction)


@inlined
def _list_sources(
    leaf: int, spans: Integers, ordered: Singles, nodes: Singles, room: Singles
) -> int:
    """List the x, y and mass of the far nodes and near points that repel a leaf. Count them."""
    left, right = nodes[leaf, _LEFT], nodes[leaf, _RIGHT]
    bottom, top = nodes[leaf, _BOTTOM], nodes[leaf, _TOP]
    width, count, node = room.shape[1], 0, 0
    while True:
        x, y = nodes[unsigned(node), _X], nodes[unsigned(node), _Y]
        across, up = x - min(max(x, left), right), y - min(max(y, bottom), top)
        # The similarity is flat within a distance of about 1, so small nodes pass even when near.
        if nodes[unsigned(node), _REACH] < across * across + up * up + _SOFTENING and node != leaf:
            at = unsigned(count)
            room[0, at], room[1, at], room[2, at] = x, y, nodes[unsigned(node), _MASS]
            count += 1
        elif 2 * node + 2 < len(nodes):
            node = 2 * node + 1
            continue
        else:
            start, stop = spans[unsigned(node), 0], spans[unsigned(node), 1]
            store(room, count, load(ordered, start, LEAF))
            store(room, width + count, load(ordered, ordered.shape[1] + start, LEAF))
            store(room, 2 * width + count, splat(_ONE, LEAF))
            count += stop - start
        while node and node % 2 == 0:
            node = (node - 1) >> 1
        if not node:
            return count
        node += 1


@inlined
def _repel(point: int, positions: Singles, room: Singles, count: int, repulsion: Singles) -> float:
    """Store the push of the listed sources on a point, and return its summed similarity to them."""
    row, width = unsigned(point), room.shape[1]
    x, y = splat(positions[row, 0], WIDTH), splat(positions[row, 1], WIDTH)
    one = splat(_ONE, WIDTH)
    force_x = force_y = sums = splat(_ZERO, WIDTH)
    for source in range(0, count, WIDTH):
        across, up = x - load(room, source, WIDTH), y - load(room, width + source, WIDTH)
        similarity = one / multiply_add(across, across, multiply_add(up, up, one))
        weighted = similarity * load(room, 2 * width + source, WIDTH)
        sums, push = sums + weighted, weighted * similarity
        force_x, force_y = multiply_add(push, across, force_x), multiply_add(push, up, force_y)
    repulsion[row, 0], repulsion[row, 1] = total(force_x), total(force_y)
    return float(total(sums))


@inlined
def _attract(
    point: int,
    positions: Singles,
    starts: Integers,
    others: NDArray[np.uint32],
    weights: Singles,
    attraction: Singles,
) -> None:
    row, stop = unsigned(point), starts[unsigned(point + 1)]
    x, y = splat(positions[row, 0], WIDTH), splat(positions[row, 1], WIDTH)
    one = splat(_ONE, WIDTH)
    force_x = force_y = splat(_ZERO, WIDTH)
    for edge in range(starts[row], stop, WIDTH):
        other_x, other_y = _gather(positions, others, edge)
        across, up = other_x - x, other_y - y
        weight = load_block(weights, edge, stop - edge, WIDTH)
        pull = weight / multiply_add(across, across, multiply_add(up, up, one))
        force_x, force_y = multiply_add(pull, across, force_x), multiply_add(pull, up, force_y)
    attraction[row, 0], attraction[row, 1] = total(force_x), total(force_y)


@kernel
def move(
    repulsion_share: np.float32,
    positions: Singles,
    velocities: Singles,
    gains: Singles,
    rates: Singles,
    attraction: Singles,
    repulsion: Singles,
) -> None:
    """Take a step with momentum and a gain for each coordinate (Jacobs, 1988). Arrays are flat."""
    for i in range(len(positions)):
        force = rates[i] * (attraction[i] + repulsion_share * repulsion[i])
        is_steady = force * velocities[i] > _ZERO
        gain = gains[i] + np.float32(0.2) if is_steady else gains[i] * np.float32(0.8)
        gains[i] = gain = max(gain, _LEAST_GAIN)
        velocity = _MOMENTUM * velocities[i] + gain * force
        velocities[i] = velocity = min(max(velocity, -_LONGEST_STEP), _LONGEST_STEP)
        positions[i] += velocity
