"""The compiled half-steps of Lloyd's algorithm. `Partition` owns the arrays that they work on.

A row's lead is how much nearer its own center is than any other. The row is skipped while that must
still be positive (after Hamerly, "Making k-means even faster", 2010, with the two bounds folded
into one). `drift[c]` adds up, over all moves, the most lead that a row of cluster c can have lost.
`expiry[row]` is the drift at which its lead is used up, so skipping writes nothing.
"""

import math
from typing import Any

from numpy import uint16

from ...base.arrays import Floats, Integers, Labels, Singles
from ...base.native.compiler import inlined, kernel, signed, unsigned
from ...base.native.vectors import BLOCK, LANES, fma, load, splat, store, total
from .float32_filter import BEST, LEAD, Rows, exact_nearest, filter_tile, prepare_filter
from .row_arithmetic import Narrow, add_row, squared_distance, two_sum

CHUNK = 8192  # rows scanned at once for those whose lead has expired
QUEUE = CHUNK + 2 * LANES
CHANGED, FILTERED, INERTIA = range(3)  # the columns of a tally


@inlined
def _transfer(
    points: Floats,
    narrow: Narrow,
    row: int,
    old: int,
    new: int,
    centers: Floats,
    sums: Floats,
    counts: Integers,
) -> float:
    """Move a row between the sums of its part, and return the change in inertia."""
    change = squared_distance(points, narrow, row, centers, new)
    add_row(points, narrow, row, 1.0, sums, new)
    counts[0, unsigned(new)] += 1
    counts[1, unsigned(new)] = 1
    if old >= 0:
        change -= squared_distance(points, narrow, row, centers, old)
        add_row(points, narrow, row, -1.0, sums, old)
        counts[0, old] -= 1
        counts[1, old] = 1
    return change


@kernel
def transfer_row(
    points: Floats, row: int, old: int, new: int, centers: Floats, sums: Floats, counts: Integers
) -> float:
    return _transfer(points, (), row, old, new, centers, sums, counts)


@kernel
def assign_rows(
    first_part: int,
    end_part: int,
    edges: Integers,
    points: Floats,
    narrow: Narrow,
    centers: Floats,
    weights: Singles,
    origin: Floats,
    tiles: Singles,
    queues: Rows,
    labels: Labels,
    expiry: Floats,
    drift: Floats,
    sums: Floats,
    counts: Integers,
    tallies: Floats,
    first_time: bool,
    keep_sums: bool,
) -> None:
    """Give each row of some parts its nearest center."""
    width: int = centers.shape[1]
    scale = origin[width]
    unit = 1.0 / scale
    for part in range(first_part, end_part):
        tile, queue, part_sums, part_counts = tiles[part], queues[part], sums[part], counts[part]
        changed, filtered, inertia = 0, 0, 0.0
        for start in range(edges[part], edges[part + 1], CHUNK):
            end = start + CHUNK if start + CHUNK < edges[part + 1] else edges[part + 1]
            waiting = unsigned(0)
            if first_time:
                waiting = unsigned(end - start)
                for i in range(waiting):
                    queue[i] = unsigned(start) + i
            else:
                for i in range(unsigned(start), unsigned(end)):
                    queue[waiting] = i
                    waiting += unsigned(expiry[i] <= drift[uint16(labels[i])])
            queued = signed(waiting)
            filtered += queued
            for spare in range(2 * LANES):
                queue[queued + spare] = end - 1

            chunk_inertia = 0.0
            for at in range(0, queued, LANES):
                filter_tile(points, narrow, queue, at, weights, origin, tile)
                for lane in range(LANES if at + LANES < queued else queued - at):
                    row = signed(queue[unsigned(at + lane)])
                    new, lead = signed(tile[BEST, lane]), tile[LEAD, lane] * unit
                    if not lead > 0.0:
                        new, lead = exact_nearest(points, narrow, row, centers, scale, tile, lane)
                    expiry[unsigned(row)] = drift[unsigned(new)] + lead
                    old = -1 if first_time else labels[unsigned(row)]
                    if new != old:
                        labels[unsigned(row)] = new
                        changed += 1
                        if keep_sums:
                            chunk_inertia += _transfer(
                                points, narrow, row, old, new, centers, part_sums, part_counts
                            )
            inertia += chunk_inertia
        tallies[part, CHANGED] = changed
        tallies[part, FILTERED] = filtered
        tallies[part, INERTIA] = inertia


@kernel
def add_up(tallies: Floats, counts: Integers, sizes: Integers) -> tuple[int, int, float, int]:
    """Fill `sizes`; return the rows changed and filtered, the inertia, and the empty clusters."""
    changed, filtered, inertia, empty = 0.0, 0.0, 0.0, 0
    for part in range(tallies.shape[0]):
        changed += tallies[part, CHANGED]
        filtered += tallies[part, FILTERED]
        inertia += tallies[part, INERTIA]
    for center in range(sizes.shape[0]):
        size = 0
        for part in range(counts.shape[0]):
            size += counts[part, 0, center]
        sizes[center] = size
        empty += size == 0
    return signed(changed), signed(filtered), inertia, empty


@kernel
def move_centers(
    centers: Floats, sums: Floats, counts: Integers, sizes: Integers, shifts: Floats, drift: Floats
) -> tuple[float, float]:
    """Move each center to its rows' mean; return the fall in inertia and the longest shift."""
    k, width = centers.shape
    parts = sums.shape[0]
    fall, longest, runner_up = 0.0, 0.0, 0.0
    for center in range(k):
        touched = 0
        for part in range(parts):
            touched |= counts[part, 1, center]
            counts[part, 1, center] = 0
        zero = squares = gains = splat(0.0, BLOCK)
        size = splat(float(sizes[center]), BLOCK)
        for column in range(0, width if touched else 0, BLOCK):
            high = low = zero
            for part in range(parts):
                at = (part * k + center) * 2 * width + column
                high, error = two_sum(high, load(sums, at, BLOCK))
                low = low + error + load(sums, at + width, BLOCK)
            # Dividing the remainder too gives the mean to the last bit.
            rough = high / size
            mean, rest = two_sum(rough, (fma(zero - rough, size, high) + low) / size)
            step = mean - load(centers, center * width + column, BLOCK)
            store(centers, center * width + column, mean)
            squares = squares + step * step
            gains = gains + step * (step + rest + rest)
        fall += sizes[center] * total(gains)
        shift = shifts[center] = math.sqrt(total(squares))
        if shift > longest:
            longest, runner_up = shift, longest
        elif shift > runner_up:
            runner_up = shift
    for center in range(k):
        rival = runner_up if shifts[center] == longest else longest
        drift[center] = (drift[center] + shifts[center] + rival) * (1 + 1e-12)
    return fall, longest


@kernel
def measure_rows(
    first_part: int,
    end_part: int,
    edges: Integers,
    points: Floats,
    narrow: Narrow,
    centers: Floats,
    labels: Labels,
    sums: Floats,
    each: Floats,
) -> None:
    """Sum each part's squared distances to its rows' centers, and store each row's in `each`.

    `each` may be empty.
    """
    for part in range(first_part, end_part):
        inertia = 0.0
        for row in range(unsigned(edges[part]), unsigned(edges[part + 1])):
            distance = squared_distance(points, narrow, signed(row), centers, signed(labels[row]))
            inertia += distance
            if each.shape[0]:
                each[row] = distance
        sums[part] = inertia


@kernel
def run_each(
    starts: Floats,
    max_iter: int,
    tol: float,
    inertia: Floats,
    emptied: Integers,
    sizes: Integers,
    shifts: Floats,
    state: Any,
) -> None:
    """Run `lloyd` from each of (m, k, width) `starts` in place, unless a cluster empties.

    `state` is the arguments of `assign_rows` from `edges` to `tallies`.
    """
    (
        edges,
        points,
        narrow,
        centers,
        weights,
        origin,
        _,
        _,
        labels,
        _,
        drift,
        sums,
        counts,
        tallies,
    ) = state
    (k, width), parts = centers.shape, edges.shape[0] - 1
    for run in range(starts.shape[0]):
        for at in range(0, k * width, BLOCK):
            store(centers, at, load(starts, run * k * width + at, BLOCK))
        for at in range(0, sums.size, BLOCK):
            store(sums, at, splat(0.0, BLOCK))
        for center in range(k):
            drift[center] = 0
            for part in range(parts):
                counts[part, 0, center] = 0
        emptied[run] = -1
        is_within = False
        for iteration in range(max_iter + 1):
            prepare_filter(centers, points.shape[1], sizes, weights, origin)
            assign_rows(*((0, parts) + state + (iteration == 0, True)))  # noqa: RUF005
            changed, _, _, empty = add_up(tallies, counts, sizes)
            if empty or not changed or is_within or iteration == max_iter:
                break
            _, shift = move_centers(centers, sums, counts, sizes, shifts, drift)
            is_within = tol > 0 and shift <= tol
        for center in range(k):
            emptied[run] = center if sizes[center] == 0 else emptied[run]
        inertia[run] = 0.0
        for row in range(points.shape[0]):
            inertia[run] += squared_distance(points, narrow, row, centers, labels[row])
        for at in range(0, k * width, BLOCK):
            store(starts, run * k * width + at, load(centers, at, BLOCK))
