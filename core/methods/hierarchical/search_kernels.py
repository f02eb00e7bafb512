"""Kernels that find nearest clusters in a k-d tree. Of equally near ones, the lowest id wins."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.native.compiler import inlined, kernel
from ...base.native.vectors import if_less, load, multiply_add, splat, store, total
from .tree import TIE

WIDTH = 16  # slots that are measured at once
MIXED = -1  # the group of a node whose slots are in several
_NO_GROUP = -2
_PATIENCE = 32  # merges for a short chain. A longer one gets more, as it costs more to rebuild.


class Index(NamedTuple):
    """Weighted points in the slots of a k-d tree. A cost is Ward's squared height."""

    blocks: Floats  # (blocks, d, WIDTH), infinite in a slot that is empty
    inverses: Floats  # half the inverse of each slot's weight, so unit weights give distances
    ids: Integers
    groups: Integers  # a search skips the slots of one group
    spans: Integers  # these five are for each node
    low: Floats
    high: Floats
    top_inverses: Floats  # 0 once all its slots are empty
    node_groups: Integers


class Scratch(NamedTuple):
    query: Floats  # (d,)
    costs: Floats  # (WIDTH,)
    nodes: Integers  # a stack of nodes to visit, with the least that each can cost
    bounds: Floats


@inlined
def _least_cost(index: Index, query: Floats, inverse: float, node: int) -> float:
    square = 0.0 if index.top_inverses[node] else np.inf
    for c in range(query.shape[0]):
        gap = query[c] - min(max(query[c], index.low[node, c]), index.high[node, c])
        square += gap * gap
    return float(square / (inverse + index.top_inverses[node]))


@inlined
def _nearest(
    index: Index, scratch: Scratch, inverse: float, group: int, best: float
) -> tuple[int, float, int]:
    """Return the query's cheapest slot up to the cost `best`, or -1; its cost; and the work."""
    query, costs, nodes, bounds = scratch
    d, first_leaf = query.shape[0], index.spans.shape[0] // 2
    found, work, depth, limit = -1, 4, 1, best * (1 + TIE) + 1e-300
    nodes[0], bounds[0] = 0, 0.0
    zeros, ones = splat(0.0, WIDTH), splat(1.0, WIDTH)
    while depth:
        depth -= 1
        node = nodes[depth]
        if bounds[depth] >= limit or index.node_groups[node] == group:
            continue
        if node < first_leaf:
            near, far = 2 * node + 1, 2 * node + 2
            a, b = _least_cost(index, query, inverse, near), _least_cost(index, query, inverse, far)
            if b < a:
                near, far, a, b = far, near, b, a
            nodes[depth], bounds[depth], nodes[depth + 1], bounds[depth + 1] = far, b, near, a
            depth, work = depth + 2, work + 2
            continue
        for block in range(index.spans[node, 0] // WIDTH, (index.spans[node, 1] - 1) // WIDTH + 1):
            squares, work = zeros, work + 1
            for c in range(d):
                gaps = load(index.blocks, (block * d + c) * WIDTH, WIDTH) - splat(query[c], WIDTH)
                squares = multiply_add(gaps, gaps, squares)
            sums = load(index.inverses, block * WIDTH, WIDTH) + splat(inverse, WIDTH)
            if total(if_less(squares, sums * splat(limit, WIDTH), ones, zeros)) == 0:
                continue
            store(costs, 0, squares / sums)
            for lane in range(WIDTH):
                slot, cost = block * WIDTH + lane, costs[lane]
                if cost >= limit or index.groups[slot] == group:
                    continue
                if found < 0 or cost < best * (1 - TIE) or index.ids[slot] < index.ids[found]:
                    found, best, limit = slot, cost, cost * (1 + TIE) + 1e-300
    return found, best, work


@inlined
def _take_query(index: Index, scratch: Scratch, slot: int) -> None:
    for c in range(scratch.query.shape[0]):
        scratch.query[c] = index.blocks[slot // WIDTH, c, slot % WIDTH]


@kernel
def summarize_nodes(index: Index) -> None:
    """Fill in each node's `top_inverses` and `node_groups`."""
    tops, groups = index.top_inverses, index.node_groups
    for node in range(groups.shape[0] - 1, -1, -1):
        if node < groups.shape[0] // 2:
            a, b = 2 * node + 1, 2 * node + 2
            tops[node] = max(tops[a], tops[b])
            groups[node] = groups[a] if groups[a] == groups[b] else MIXED
            continue
        tops[node], groups[node] = 0.0, index.groups[index.spans[node, 0]]
        for slot in range(index.spans[node, 0], index.spans[node, 1]):
            tops[node] = max(tops[node], index.inverses[slot])
            if index.groups[slot] != groups[node]:
                groups[node] = MIXED


@kernel
def find_nearest(index: Index, scratch: Scratch, rows: Floats, found: Integers) -> None:
    for row in range(rows.shape[0]):
        for c in range(rows.shape[1]):
            scratch.query[c] = rows[row, c]
        found[row] = index.ids[_nearest(index, scratch, 0.5, _NO_GROUP, np.inf)[0]]


@kernel
def find_links(
    index: Index,
    scratch: Scratch,
    slot: int,
    end: int,
    neighbors: Integers,
    floors: Floats,
    links: Integers,
    squares: Floats,
) -> None:
    """Lower each group's shortest link to another group, with the links of some slots.

    `neighbors` has each slot's nearest in another group, if known, and `floors` the least that
    its squared distance can be. Both last from one round to the next.
    """
    for here in range(slot, end):
        group, other = index.groups[here], neighbors[here]
        if floors[here] > squares[group] * (1 + TIE):
            continue
        if other < 0 or index.groups[other] == group:
            _take_query(index, scratch, here)
            other, floors[here], _ = _nearest(index, scratch, 0.5, group, squares[group])
            neighbors[here] = other
        if other >= 0:
            a, b = min(index.ids[here], index.ids[other]), max(index.ids[here], index.ids[other])
            is_first = a < links[group, 0] or (a == links[group, 0] and b < links[group, 1])
            if is_first or floors[here] < squares[group] * (1 - TIE):
                links[group, 0], links[group, 1], squares[group] = a, b, floors[here]


@kernel
def follow_chain(
    index: Index,
    scratch: Scratch,
    slot_of: Integers,
    chain: Integers,
    length: int,
    pairs: Integers,
    squares: Floats,
    done: int,
    until: int,
    budget: int,
) -> tuple[int, int]:
    """Make Ward's merges up to number `until`, or until the budget of work is spent.

    `chain` holds ids, each the nearest to the one before. Return its length and the merges done.
    """
    blocks, inverses, query = index.blocks, index.inverses, scratch.query
    while done < until and budget > 0:
        a, b, cost = slot_of[chain[length - 1]], -1, np.inf
        _take_query(index, scratch, a)
        if length > 1:
            b, cost = slot_of[chain[length - 2]], 0.0
            for c in range(query.shape[0]):
                cost += (blocks[b // WIDTH, c, b % WIDTH] - query[c]) ** 2
            cost /= inverses[a] + inverses[b]
        other, least, work = _nearest(index, scratch, inverses[a], index.groups[a], cost)
        budget -= work
        if least < cost * (1 - TIE):
            chain[length] = index.ids[other]
            length += 1
            continue
        pairs[done, 0], pairs[done, 1], squares[done] = index.ids[a], index.ids[b], cost
        if inverses[b] < inverses[a] * (1 - TIE):  # the heavier stays, as its mean moves less
            a, b = b, a
        _merge_slots(index, a, b)
        slot_of[index.ids[b]], done, length = -1, done + 1, length - 2
        # An old chain clears a wide ring around its start, which is slow to search. So it is
        # given up, and chains start from each id in turn.
        if done % (_PATIENCE * (length // 8 + 1)) == 0:
            length = 0
        while length == 0:
            chain[0] = (chain[0] + 1) % slot_of.shape[0]
            length = int(slot_of[chain[0]] >= 0)
    return length, done


@inlined
def _merge_slots(index: Index, a: int, b: int) -> None:
    """Put the weighted mean of two slots in `a`, empty `b`, and widen the boxes around `a`."""
    blocks, inverses = index.blocks, index.inverses
    share = inverses[a] / (inverses[a] + inverses[b])
    inverses[a] = share * inverses[b]
    for c in range(blocks.shape[1]):
        here = blocks[a // WIDTH, c, a % WIDTH]
        blocks[a // WIDTH, c, a % WIDTH] += share * (blocks[b // WIDTH, c, b % WIDTH] - here)
    blocks[b // WIDTH, 0, b % WIDTH], inverses[b] = np.inf, 0.0
    _lower_tops(index, b)
    node, is_wider = _lower_tops(index, a), True
    while is_wider and node >= 0:
        is_wider = False
        for c in range(blocks.shape[1]):
            here, low, high = (
                blocks[a // WIDTH, c, a % WIDTH],
                index.low[node, c],
                index.high[node, c],
            )
            is_wider |= (here < low) | (here > high)
            index.low[node, c], index.high[node, c] = min(low, here), max(high, here)
        node = (node - 1) // 2


@inlined
def _lower_tops(index: Index, slot: int) -> int:
    """Update `top_inverses` above a slot that has changed, and return the slot's leaf."""
    tops, leaf, top = index.top_inverses, 0, 0.0
    while leaf < tops.shape[0] // 2:
        leaf = 2 * leaf + 1 + (slot >= index.spans[2 * leaf + 1, 1])
    for other in range(index.spans[leaf, 0], index.spans[leaf, 1]):
        top = max(top, index.inverses[other])
    node = leaf
    while tops[node] != top:
        tops[node], node = top, max(0, (node - 1) // 2)
        if leaf:
            top = max(tops[2 * node + 1], tops[2 * node + 2])
    return leaf
