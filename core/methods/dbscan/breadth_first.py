"""A breadth-first search of the core points, which finds the groups and their waves at once."""

from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ...base.arrays import Floats, Integers
from ...base.native.compiler import inlined, kernel
from ...base.native.kd_tree import KDTree
from ..protocol import NOISE
from .traversal import box_gap, count_bits, push_siblings, within

_HEAD, _TAIL, _SEED, _GROUPS = range(4)


class Search(NamedTuple):
    """A search that is under way. It can be stopped and taken up again."""

    state: Integers  # the queue's head and tail, the next seed, and the number of groups
    waiting: Integers  # each leaf's core points that are not reached yet; 0 for a node with none
    queue: Integers  # a leaf's node, a mask and a wave in each row
    entries: Integers  # each node's last row in the queue
    groups: Integers  # for each point
    waves: Integers

    @classmethod
    def of(cls, core: Integers, n: int) -> "Search":
        """Start a search of `n` points. `core` has a mask for each node, and is used up."""
        queue, entries = np.empty((n, 3), np.int64), np.full(len(core), -1)
        return cls(
            np.zeros(4, np.int64), core, queue, entries, np.full(n, NOISE), np.zeros(n, np.int64)
        )


@inlined
def _reached(
    tree: KDTree, blocks: Floats, leaf: int, front: int, other: int, waiting: int, limit: float
) -> int:
    """Return those `waiting` in the `other` leaf that are near any of the `front` of a leaf."""
    found = 0
    if count_bits(front) <= count_bits(waiting):
        start = tree.spans[len(blocks) - 1 + leaf, 0]
        while front and found != waiting:
            point = start + trailing_zeros(front)
            found |= within(blocks, other, tree.points, point, limit) & waiting
            front &= front - 1
    else:
        start = tree.spans[len(blocks) - 1 + other, 0]
        while waiting:
            lane = trailing_zeros(waiting)
            near = within(blocks, leaf, tree.points, start + lane, limit) & front
            found |= np.int64(near != 0) << lane
            waiting &= waiting - 1
    return found


@inlined
def _take(tree: KDTree, search: Search, node: int, found: int, wave: int) -> None:
    """Move some waiting points of a leaf's node to the current group, and to the queue."""
    state, waiting, queue, entries, groups, waves = search
    entry = entries[node]
    if entry < state[_HEAD] or queue[entry, 2] != wave:  # a leaf is queued once in each wave
        entry = entries[node] = state[_TAIL]
        queue[entry, 0], queue[entry, 1], queue[entry, 2] = node, 0, wave
        state[_TAIL] += 1
    queue[entry, 1] |= found
    waiting[node] ^= found
    while found:
        point = tree.spans[node, 0] + trailing_zeros(found)
        groups[point], waves[point] = state[_GROUPS] - 1, wave
        found &= found - 1
    while node and not waiting[node]:
        node = (node - 1) // 2
        waiting[node] = waiting[2 * node + 1] | waiting[2 * node + 2]


@kernel
def advance(
    budget: int,
    stack: Integers,
    tree: KDTree,
    blocks: Floats,
    limit: float,
    seeds: Integers,
    search: Search,
) -> bool:
    """Go on with the search for about `budget` nodes. Return whether it has ended.

    A group starts at the first of the `seeds`, each a node and a mask, that is still waiting.
    """
    state, waiting, queue, first_leaf = search.state, search.waiting, search.queue, len(blocks) - 1
    while budget > 0 and waiting[0]:
        if state[_HEAD] == state[_TAIL]:
            seed = state[_SEED]
            while not waiting[seeds[seed, 0]] & seeds[seed, 1]:
                seed += 1
            found = waiting[seeds[seed, 0]] & seeds[seed, 1]
            state[_SEED], state[_GROUPS] = seed, state[_GROUPS] + 1
            _take(tree, search, seeds[seed, 0], found & -found, 0)
        head = state[_HEAD]
        own, front, wave = queue[head, 0], queue[head, 1], queue[head, 2] + 1
        state[_HEAD] += 1
        top = push_siblings(stack, 0, own)
        while top:
            top, budget = top - 1, budget - 1
            node = stack[0, top]
            if not waiting[node] or box_gap(tree, node, tree.low, tree.high, own) > limit:
                continue
            if node < first_leaf:
                stack[0, top], stack[0, top + 1] = 2 * node + 1, 2 * node + 2
                top += 2
                continue
            found = _reached(
                tree, blocks, own - first_leaf, front, node - first_leaf, waiting[node], limit
            )
            if found:
                _take(tree, search, node, found, wave)
    return not waiting[0]
