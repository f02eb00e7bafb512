"""The linkages that measure every pair of rows once, without ever holding all the distances."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.compiler import inlined, kernel, unsigned
from ...base.native.vectors import (
    aligned_zeros,
    if_less,
    load,
    multiply_add,
    prefetch,
    splat,
    sqrt,
    store,
    total,
)
from .search_kernels import WIDTH
from .searches import as_blocks
from .tree import TIE

_CELLS_AT_ONCE = 100_000_000  # of work between two reports of progress
_LINES_AT_ONCE = 256
_STRETCH = 8 * WIDTH  # slots that the search for the least value looks at twice


class _Clusters(NamedTuple):
    """Clusters in slots. One that has been on the chain has a line of distances to all slots."""

    blocks: Floats  # the rows that were still alone, which have the first slots
    ids: Integers
    weights: Floats
    penalties: Floats  # 0, or infinite once the slot is empty
    line_of: Integers  # for each slot, or -1
    lines: Floats  # those in use come first
    owners: Integers  # for each line: its slot,
    made_at: Integers  # the number of the merge that made it, or 0 for a single row,
    updated_at: Integers  # and the last merge that it knows of
    chain: Integers  # slots, each the nearest to the one before
    newer: Integers  # room for a list of lines


def chain_merges(rows: Floats, weights: Floats, is_complete: bool) -> Work[tuple[Integers, Floats]]:
    """Return the merges of average or complete linkage, by a nearest-neighbor chain.

    Distances follow Lance and Williams (1967), and are kept only for clusters that were visited.
    """
    n, d = rows.shape
    pairs, heights = np.empty((n - 1, 2), np.int64), np.empty(n - 1)
    ids, line_of, is_merged = np.arange(n), np.full(n, -1), np.zeros(n, bool)
    owners, chain, made_at, updated_at, newer = np.zeros((5, n), np.int64)
    lines, left, weights = np.empty((0, n)), ids, weights.copy()
    length, used, done, buffer, room = 1, 0, 0, _buffer(n), np.empty(0)
    while done < n - 1:  # empty slots are dropped now and then, which leaves room for more lines
        count, blocks = len(ids), as_blocks(rows[ids[~is_merged]])
        width = count + -count % WIDTH
        if len(room) < width * min(count, used + used // 8 + 1):  # pages count only once written
            room = aligned_zeros((width * max(count // 3 + 1, 2 * used),), float)
        kept, lines = lines, room[: len(room) // width * width].reshape(-1, width)
        for first in range(0, used, _LINES_AT_ONCE):
            yield Progress(Message("merging"), 1 - (1 - done / n) ** 2)
            _copy_lines(
                kept, lines, left, np.zeros(width), first, min(used, first + _LINES_AT_ONCE)
            )
        del kept
        penalties = np.where(np.arange(width) < count, 0, np.inf)
        of_lines = lines, owners, made_at, updated_at
        clusters = _Clusters(blocks, ids, weights, penalties, line_of, *of_lines, chain, newer)
        until, is_full = min(n - 1, done + max(128, count // 4)), False
        while done < until and not is_full:
            yield Progress(Message("merging"), 1 - (1 - done / n) ** 2)
            steps = 1 + _CELLS_AT_ONCE // (width * (d + 8))
            length, used, done, is_full = _follow_chain(
                clusters, is_complete, pairs, heights, buffer, length, used, done, until, steps
            )
        left, new_slot = np.flatnonzero(penalties == 0), np.empty(count, np.int64)
        is_merged = (line_of[left] >= 0) & (made_at[line_of[left]] > 0)
        left, is_merged = left[np.argsort(is_merged, kind="stable")], np.sort(is_merged)
        new_slot[left] = np.arange(len(left))
        ids, weights, line_of = ids[left], weights[left], line_of[left]
        chain[:length], owners[:used] = new_slot[chain[:length]], new_slot[owners[:used]]
    return pairs, heights


def prim_merges(rows: Floats) -> Work[tuple[Integers, Floats]]:
    """Return the edges of the minimum spanning tree (Prim, 1957)."""
    n, d = rows.shape
    pairs, heights = np.empty((n - 1, 2), np.int64), np.empty(n - 1)
    blocks = as_blocks(rows)
    squares, sources = np.full((2, WIDTH * len(blocks)), np.inf)
    penalties = np.where(np.arange(len(squares)) < n, 0, np.inf)
    ids, buffer, done = np.arange(n), _buffer(n), 0
    while done < n - 1:
        yield Progress(Message("merging"), 1 - (1 - done / n) ** 2)
        until = min(n - 1, done + 1 + _CELLS_AT_ONCE // ((n - done) * d))
        _grow_spanning_tree(
            blocks, ids, squares, sources, penalties, buffer, pairs, heights, done, until
        )
        done = until
    return pairs, heights


def _buffer(slots: int) -> Floats:
    """Return the room that `_first_least` needs."""
    return aligned_zeros((WIDTH * (slots // _STRETCH + 2),), float)


@kernel
def _copy_lines(
    old: Floats, new: Floats, slots: Integers, spare: Floats, first: int, end: int
) -> None:
    """Copy some slots of some lines. `new` may lie over `old`, as its lines are no longer."""
    for line in range(first, end):
        is_apart = (line + 1) * new.shape[1] <= line * old.shape[1]
        source, target = old[line], new[line] if is_apart else spare
        for slot in range(slots.shape[0]):
            target[slot] = source[unsigned(slots[slot])]
        for slot in range(slots.shape[0] if is_apart else 0, new.shape[1]):
            new[line, slot] = spare[slot]


@inlined
def _squares(blocks: Floats, block: int, slot: int) -> Floats:
    """Return a vector of the squared distances from one slot to those of a block."""
    d, squares = blocks.shape[1], splat(0.0, WIDTH)
    for c in range(d):
        own = blocks[unsigned(slot // WIDTH), unsigned(c), unsigned(slot % WIDTH)]
        gaps = load(blocks, (block * d + c) * WIDTH, WIDTH) - splat(own, WIDTH)
        squares = multiply_add(gaps, gaps, squares)
    return squares  # type: ignore[no-any-return]


@inlined
def _first_least(values: Floats, start: int, penalties: Floats, end: int, buffer: Floats) -> int:
    """Return the first slot before `end` whose value plus penalty ties with the least."""
    lows, stretches = splat(np.inf, WIDTH), -(-end // _STRETCH)
    for stretch in range(stretches):
        for slot in range(stretch * _STRETCH, min(end, (stretch + 1) * _STRETCH), WIDTH):
            some = load(values, start + slot, WIDTH) + load(penalties, slot, WIDTH)
            lows = if_less(some, lows, some, lows)
        store(buffer, (stretch + 1) * WIDTH, lows)
    store(buffer, 0, lows)
    least = np.inf
    for lane in range(WIDTH):
        least = min(least, buffer[lane])
    limit, ones, zeros = least * (1 + TIE / 2) + 1e-300, splat(1.0, WIDTH), splat(0.0, WIDTH)
    passed = 0
    while passed < stretches - 1 and not total(
        if_less(load(buffer, (passed + 1) * WIDTH, WIDTH), splat(limit, WIDTH), ones, zeros)
    ):
        passed += 1
    for slot in range(passed * _STRETCH, end, WIDTH):
        some = load(values, start + slot, WIDTH) + load(penalties, slot, WIDTH)
        if total(if_less(some, splat(limit, WIDTH), ones, zeros)):
            store(buffer, 0, some)
            for lane in range(WIDTH):
                if buffer[lane] < limit:
                    return slot + lane
    return 0


@inlined
def _update_line(clusters: _Clusters, line: int, used: int, done: int) -> None:
    """Take the distances to newer clusters from their own lines."""
    lines, owners, known = clusters.lines, clusters.owners, clusters.updated_at[line]
    newer, count = clusters.newer, 0
    for other in range(used if known < done else 0):  # listed first, so that the reads overlap
        newer[unsigned(count)] = other
        count += clusters.made_at[other] > known
    own, slot = unsigned(line), unsigned(owners[line])
    for place in range(count):
        source = unsigned(newer[place])
        lines[own, unsigned(owners[source])] = lines[source, slot]
    clusters.updated_at[line] = done


@kernel
def _follow_chain(
    clusters: _Clusters,
    is_complete: bool,
    pairs: Integers,
    heights: Floats,
    buffer: Floats,
    length: int,
    used: int,
    done: int,
    until: int,
    steps: int,
) -> tuple[int, int, int, bool]:
    """Take some steps. Return the chain's length, lines used, merges done, and if lines ran out."""
    blocks, ids, weights, penalties, line_of, lines, owners, made_at, updated_at = clusters[:9]
    chain, width, is_backward = clusters.chain, lines.shape[1], False
    while steps and done < until:
        a, steps = chain[length - 1], steps - 1
        if line_of[a] < 0:
            if used == lines.shape[0]:
                return length, used, done, True
            fetched = used // max(1, blocks.shape[0]) + 1
            for turn in range(blocks.shape[0]):  # back and forth, to reuse what is in the cache
                block = blocks.shape[0] - 1 - turn if is_backward else turn
                for line in range(turn * fetched, min(used, (turn + 1) * fetched)):
                    prefetch(lines, line * width + a)  # for `_update_line`
                store(lines, used * width + block * WIDTH, sqrt(_squares(blocks, block, a)))
            made_at[used] = updated_at[used] = 0
            lines[used, a], line_of[a], owners[used] = np.inf, used, a
            used, is_backward = used + 1, not is_backward
        own, b = line_of[a], chain[max(0, length - 2)]
        _update_line(clusters, own, used, done)
        nearest = _first_least(lines, own * width, penalties, width, buffer)
        if lines[own, nearest] < lines[own, b] * (1 - TIE):
            chain[length] = nearest
            length += 1
            continue
        pairs[done, 0], pairs[done, 1], heights[done] = ids[a], ids[b], lines[own, b]
        other, share = line_of[b], weights[a] / (weights[a] + weights[b])
        _update_line(clusters, other, used, done)
        made_at[other] = updated_at[other] = done + 1
        for slot in range(0, width, WIDTH):
            x, y = load(lines, own * width + slot, WIDTH), load(lines, other * width + slot, WIDTH)
            if is_complete:
                store(lines, other * width + slot, if_less(x, y, y, x))
            else:
                mean = multiply_add(x, splat(share, WIDTH), y * splat(1 - share, WIDTH))
                store(lines, other * width + slot, mean)
        weights[b], penalties[a], used = weights[a] + weights[b], np.inf, used - 1
        if own != used:  # the last line fills the gap
            for slot in range(0, width, WIDTH):
                store(lines, own * width + slot, load(lines, used * width + slot, WIDTH))
            owners[own], line_of[owners[used]] = owners[used], own
            made_at[own], updated_at[own] = made_at[used], updated_at[used]
        done, length = done + 1, length - 2
        if length == 0:
            chain[0], length = b, 1
    return length, used, done, False


@kernel
def _grow_spanning_tree(
    blocks: Floats,
    ids: Integers,
    squares: Floats,
    sources: Floats,
    penalties: Floats,
    buffer: Floats,
    pairs: Integers,
    heights: Floats,
    done: int,
    until: int,
) -> None:
    """Add edges. Rows outside the tree have the first slots, and the newest in it has the next.

    `squares` is each one's squared distance to the tree, and `sources` the id that gives it.
    """
    for edge in range(done, until):
        left = ids.shape[0] - 1 - edge
        penalties[left], newest = np.inf, splat(float(ids[left]), WIDTH)
        for slot in range(0, left, WIDTH):
            new, old = _squares(blocks, slot // WIDTH, left), load(squares, slot, WIDTH)
            bar = old * splat(1 - TIE, WIDTH)
            store(sources, slot, if_less(new, bar, newest, load(sources, slot, WIDTH)))
            store(squares, slot, if_less(new, bar, new, old))
        a, b = _first_least(squares, 0, penalties, left, buffer), left - 1
        pairs[edge, 0], pairs[edge, 1], heights[edge] = sources[a], ids[a], np.sqrt(squares[a])
        ids[a], ids[b], squares[a], sources[a] = ids[b], ids[a], squares[b], sources[b]
        for c in range(blocks.shape[1]):
            at_a, at_b = (a // WIDTH, c, a % WIDTH), (b // WIDTH, c, b % WIDTH)
            blocks[at_a], blocks[at_b] = blocks[at_b], blocks[at_a]
