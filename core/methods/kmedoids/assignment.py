"""Giving rows to their nearest medoids."""

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.threads import spread
from ...base.native.vectors import LANES, aligned_zeros
from ..distances import Distance
from ..tile_distances import as_tiles
from .kernels import assign

NANOSECONDS_AT_ONCE = 4e7
_LABELING = Progress(Message("labelling"))


def tile_nanoseconds(distance: Distance, others: int) -> float:
    """Return about how long the distances from one tile to so many rows take."""
    return LANES * others * (0.8 + len(distance.caps) * (1 + distance.metric) / 20)


def find_state(distance: Distance, tiles: Floats, centers: Floats) -> Work[Floats]:
    """Return each row's cluster and its two least distances, as the kernels keep them."""
    state = aligned_zeros((3, len(tiles) * LANES), np.float64)
    cost = tile_nanoseconds(distance, len(centers))
    step = max(1, int(NANOSECONDS_AT_ONCE / cost))
    for start in range(0, len(tiles), step):
        if start:
            yield _LABELING
        count = min(step, len(tiles) - start)
        arguments = tiles, centers, int(distance.metric), distance.caps, state, start
        spread(assign, count, cost * count, *arguments)
    return state


def tie_order(centers: Floats) -> Integers:
    """Return the clusters in the order in which they win ties: by their medoids' coordinates."""
    return np.lexsort(centers.T[::-1])


def nearest_medoids(distance: Distance, rows: Floats, centers: Floats) -> Work[Labels]:
    """Return each row's cluster. Ties depend on neither the rows' order nor the clusters'."""
    order = tie_order(centers)
    state = yield from find_state(distance, as_tiles(rows), centers[order])
    return order.astype(np.int16)[state[0, : len(rows)].astype(np.int64)]
