"""The kernels of FasterPAM (Schubert and Rousseeuw, 2021), with no matrix of distances.

`state` is (3, rows, padded to whole tiles): the cluster of each row's nearest medoid, the distance
to that medoid, and the distance to the second nearest. `centers` are the medoids' coordinates.
"""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.native.compiler import kernel, signed, unsigned
from ...base.native.vectors import LANES, if_less, load, splat, store
from ..tile_distances import lesser, tile_distances

TIE = 1e-11  # distances or costs that differ by less than this share are equal


@kernel
def assign(
    first: int,
    end: int,
    tiles: Floats,
    centers: Floats,
    metric: int,
    caps: Floats,
    state: Floats,
    offset: int,
) -> None:
    """Find the two nearest medoids for tiles counted from `offset`. A tie goes to the first."""
    width, margin = state.shape[1], splat(1 + TIE, LANES)
    for tile in range(offset + first, offset + end):
        cluster, nearest, second = splat(0.0, LANES), splat(np.inf, LANES), splat(np.inf, LANES)
        for center in range(len(centers)):
            distance = tile_distances(tiles, tile, centers, center, metric, caps)
            cluster = if_less(distance * margin, nearest, splat(float(center), LANES), cluster)
            second = if_less(distance, nearest, nearest, lesser(distance, second))
            nearest = lesser(distance, nearest)
        store(state, tile * LANES, cluster)
        store(state, width + tile * LANES, nearest)
        store(state, 2 * width + tile * LANES, second)


@kernel
def score_swaps(
    first: int,
    end: int,
    candidates: Floats,
    rows: Floats,
    centers: Floats,
    metric: int,
    caps: Floats,
    state: Floats,
    far: float,
    room: Floats,
    changes: Floats,
) -> None:
    """Put in (tiles, k, LANES) `changes` what each swap of a candidate would add to the cost.

    The triangle inequality bounds a row's distance to a tile from below. The bound stands in for
    the distance if it is `far` of the way from the row's nearest medoid to its second. So the
    changes are exact if `far` is 1 or more, and else lower bounds. `room` is (tiles, 2, k).
    """
    k, zero = len(centers), splat(changes.dtype.type(0), LANES)
    for tile in range(first, end):
        least, skipped = room[tile, 0], room[tile, 1]
        for cluster in range(k):
            at = (tile * k + cluster) * LANES
            store(changes, at, tile_distances(candidates, tile, centers, cluster, metric, caps))
            least[cluster], skipped[cluster] = np.inf, 0
            for lane in range(LANES):
                least[cluster] = min(least[cluster], changes[tile, cluster, lane])
            store(changes, at, zero)
        shared = zero  # the gain from rows that join the candidate, whichever medoid leaves
        for row in range(len(rows)):
            own, nearest, second = unsigned(state[0, row]), state[1, row], state[2, row]
            bound = least[own] - nearest
            if bound - nearest > far * (second - nearest):
                skipped[own] += min(bound, second) - nearest
                continue
            distance = tile_distances(candidates, tile, rows, row, metric, caps)
            kept = lesser(distance, splat(nearest, LANES))
            shared = shared + (kept - splat(nearest, LANES))
            at = (tile * k + signed(own)) * LANES
            loss = lesser(distance, splat(second, LANES)) - kept
            store(changes, at, load(changes, at, LANES) + loss)
        for cluster in range(k):
            at = (tile * k + cluster) * LANES
            store(changes, at, load(changes, at, LANES) + splat(skipped[cluster], LANES) + shared)


@kernel
def replace_medoid(
    cluster: int,
    medoid: Floats,
    tiles: Floats,
    count: int,
    centers: Floats,
    metric: int,
    caps: Floats,
    state: Floats,
    room: Floats,
) -> tuple[float, int]:
    """Swap in a (1, d) medoid. Return the cost of `count` rows, and how many changed cluster."""
    cost, changed = 0.0, 0
    for tile in range(len(tiles)):  # only rows near the old or the new medoid can change
        old = tile_distances(tiles, tile, centers, cluster, metric, caps)
        store(room, tile * LANES, lesser(old, tile_distances(tiles, tile, medoid, 0, metric, caps)))
    for column in range(centers.shape[1]):
        centers[cluster, column] = medoid[0, column]
    for tile in range(len(tiles)):
        start, end, is_affected = tile * LANES, min(count, (tile + 1) * LANES), False
        for row in range(start, end):
            is_affected |= room[row] <= state[2, row]
            room[row] = state[0, row]
        if is_affected:
            assign(0, 1, tiles, centers, metric, caps, state, tile)
        for row in range(start, end):
            cost += state[1, row]
            changed += room[row] != state[0, row]
    return cost, changed


@kernel
def swap_eagerly(
    candidates: Floats,
    chosen: Floats,
    rows: Floats,
    tiles: Floats,
    centers: Floats,
    metric: int,
    caps: Floats,
    state: Floats,
    room: Floats,
    far: float,
    bounds: Floats,
    changes: Floats,
    cost: float,
    place: Integers,
    swaps: Integers,
    costs: Floats,
) -> int:
    """Go round the tiles of the `chosen` rows, and make each tile's best swap if it gains.

    `place` has the next tile, and how many in a row gave no swap. It stops when all did, or after
    `len(costs)` tiles. Return the number of `swaps`: (cluster, place in `chosen`, rows changed).
    """
    made = 0
    for _ in range(len(costs)):
        if place[1] >= len(candidates):
            break
        tile = place[0]
        some = candidates[tile : tile + 1]
        score_swaps(0, 1, some, rows, centers, metric, caps, state, far, bounds, changes)
        best, leaving, entering = 0.0, -1, -1
        for lane in range(min(LANES, len(chosen) - tile * LANES)):
            for cluster in range(len(centers)):
                if changes[0, cluster, lane] < best - TIE * cost:
                    best, leaving, entering = (
                        changes[0, cluster, lane],
                        cluster,
                        tile * LANES + lane,
                    )
        place[0], place[1] = (tile + 1) % len(candidates), place[1] + 1
        if leaving >= 0:
            medoid = chosen[entering : entering + 1]
            cost, changed = replace_medoid(
                leaving, medoid, tiles, len(rows), centers, metric, caps, state, room
            )
            swaps[made, 0], swaps[made, 1], swaps[made, 2] = leaving, entering, changed
            costs[made], place[1] = cost, 0
            made += 1
    return made
