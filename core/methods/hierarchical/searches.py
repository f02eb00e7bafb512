"""Ward and single linkage by searches in a k-d tree, in memory linear in the rows."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.kd_tree import build_tree
from ...base.native.threads import spread
from ...base.native.vectors import aligned_zeros
from ..neighbors.boruvka import Exits, spanning_edges
from .params import FEW_COLUMNS
from .search_kernels import (
    WIDTH,
    Index,
    Scratch,
    find_links,
    find_nearest,
    follow_chain,
    summarize_nodes,
)

_BLOCK_COLUMNS = 10_000_000  # of work between two reports of progress
_SLOTS_AT_ONCE = 30_000


def as_blocks(rows: Floats) -> Floats:
    """Return (n, d) rows as (blocks, d, WIDTH), filled up with infinity."""
    n, d = rows.shape
    padded = np.concatenate([rows, np.full((-n % WIDTH, d), np.inf)])
    blocks = aligned_zeros((len(padded) // WIDTH, d, WIDTH), np.float64)
    blocks[:] = padded.reshape(-1, WIDTH, d).transpose(0, 2, 1)
    return blocks


def _index(rows: Floats, inverses: Floats, ids: Integers, progress: Progress) -> Work[Index]:
    building = build_tree(rows, 32 if rows.shape[1] <= FEW_COLUMNS else 256)
    try:
        while next(building):
            yield progress
    except StopIteration as built:
        tree = built.value
    nodes, ids = len(tree.spans), ids[tree.order]
    inverses = np.concatenate([inverses[tree.order], np.ones(-len(rows) % WIDTH)])
    of_nodes = tree.spans, tree.low, tree.high, np.empty(nodes), np.empty(nodes, np.int64)
    index = Index(as_blocks(tree.points), inverses, ids, ids.copy(), *of_nodes)
    summarize_nodes(index)
    return index


def _unweighted_index(rows: Floats) -> Work[Index]:
    n = len(rows)
    return _index(rows, np.full(n, 0.5), np.arange(n), Progress(Message("preparing")))


def _scratch(d: int) -> Scratch:
    return Scratch(np.empty(d), np.empty(WIDTH), np.empty(64, np.int64), np.empty(64))


def ward_merges(rows: Floats, weights: Floats) -> Work[tuple[Integers, Floats]]:
    """Return Ward's merges, by a nearest-neighbor chain on the means (Murtagh, 1983)."""
    n, d = rows.shape
    pairs, squares = np.empty((n - 1, 2), np.int64), np.empty(n - 1)
    ids, inverses, slot_of, chain = np.arange(n), 0.5 / weights, *np.zeros((2, n), np.int64)
    length, done, scratch, budget = 1, 0, _scratch(d), _BLOCK_COLUMNS // (d + 8)
    while done < n - 1:  # the tree is built anew as its slots empty
        index = yield from _index(rows, inverses, ids, Progress(Message("merging"), done / n))
        slot_of[index.ids] = np.arange(len(ids))
        until = min(n - 1, done + max(256, len(ids) // (2 if d <= FEW_COLUMNS else 4)))
        while done < until:
            yield Progress(Message("merging"), done / n)
            length, done = follow_chain(
                index, scratch, slot_of, chain, length, pairs, squares, done, until, budget
            )
        left = np.flatnonzero(np.isfinite(index.blocks[:, 0]))
        rows = index.blocks[left // WIDTH, :, left % WIDTH]
        inverses, ids = index.inverses[left], index.ids[left]
    return pairs, np.sqrt(squares)


def boruvka_merges(rows: Floats) -> Work[tuple[Integers, Floats]]:
    """Return the minimum spanning tree's edges, in the order of their ends. Low ends win ties."""
    n, d = rows.shape
    index = yield from _unweighted_index(rows)
    neighbors, floors, targets = np.full(n, -1), np.zeros(n), np.empty(n, np.int64)
    scratch = _scratch(d)

    def search(component: Integers, count: int, progress: Progress) -> Work[Exits]:
        index.groups[:] = component[index.ids]
        summarize_nodes(index)
        links, squares = np.full((count, 2), n), np.full(count, np.inf)
        for slot in range(0, n, _SLOTS_AT_ONCE):
            yield progress
            end = min(n, slot + _SLOTS_AT_ONCE)
            find_links(index, scratch, slot, end, neighbors, floors, links, squares)
        low, high = links[:, 0], links[:, 1]
        sources = np.where(component[low] == np.arange(count), low, high)
        targets[sources] = low + high - sources
        return Exits(squares, sources, targets)

    edges, squares = yield from spanning_edges(n, search, Message("merging"))
    pairs = np.column_stack([np.minimum(*edges.T), np.maximum(*edges.T)])
    order = np.argsort(pairs[:, 0] * n + pairs[:, 1])
    return pairs[order], np.sqrt(squares[order])


def nearest_rows(among: Floats, rows: Floats) -> Work[Integers]:
    """Return for each of `rows` the index of the nearest in `among`."""
    index = yield from _unweighted_index(among)
    found, d = np.empty(len(rows), np.int64), rows.shape[1]

    def search(first: int, end: int, start: int) -> None:
        part = slice(start + first, start + end)
        find_nearest(index, _scratch(d), rows[part], found[part])

    step = _SLOTS_AT_ONCE if d <= FEW_COLUMNS else max(2, 2 * _BLOCK_COLUMNS * WIDTH // among.size)
    for start in range(0, len(rows), step):
        yield Progress(Message("labelling"), start / len(rows))
        spread(search, min(step, len(rows) - start), 1e7, start)
    return found
