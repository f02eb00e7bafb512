"""A quick pass that proves of most candidates that no swap with them lowers the cost."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.threads import spread
from ...base.native.vectors import LANES, aligned_zeros
from ..distances import Distance, Metric
from ..tile_distances import as_tiles
from .assignment import NANOSECONDS_AT_ONCE, tile_nanoseconds
from .kernels import score_swaps

_EPSILON = float(np.finfo(np.float32).eps)
_FAR = 0.5  # see `score_swaps`
_MOST_TILES_AT_ONCE = 256


def least_changes(
    distance: Distance, rows: Floats, candidates: Integers, centers: Floats, state: Floats
) -> Work[Floats]:
    """Return for each candidate a lower bound on what its best swap would add to the cost.

    It is quickest if the candidates are sorted by cluster. It works in float32, about the medoids'
    middle and in units of the largest coordinate, and allows for the rounding.
    """
    (n, d), k = rows.shape, len(centers)
    every = np.concatenate([rows, centers, distance.points.take(candidates, axis=0)])
    every -= np.nan_to_num(centers).mean(axis=0)
    largest = float(max(np.fmax.reduce(every, None), -np.fmin.reduce(every, None))) or 1.0
    unit = 1.0 if distance.metric is Metric.GOWER else largest
    every /= unit
    singles = every.astype(np.float32)
    tiles, single_state = as_tiles(singles[n + k :]), (state / [[1], [unit], [unit]]).astype("f")
    far = _FAR if distance.obeys_triangle_inequality else np.inf
    measure = int(distance.metric), distance.caps.astype(np.float32)

    nanoseconds = tile_nanoseconds(distance, n) / 2
    step = min(_MOST_TILES_AT_ONCE, len(tiles), 1 + int(NANOSECONDS_AT_ONCE / nanoseconds))
    changes, room = aligned_zeros((step, k, LANES), np.float32), np.empty((step, 2, k), np.float32)
    least = np.empty((len(tiles), LANES))
    for start in range(0, len(tiles), step):
        yield Progress(Message("swapping"), start / len(tiles))
        some = tiles[start : start + step]
        arguments = (
            some,
            singles[:n],
            singles[n : n + k],
            *measure,
            single_state,
            far,
            room,
            changes,
        )
        spread(score_swaps, len(some), nanoseconds * len(some) / 2, *arguments)
        least[start : start + step] = changes[: len(some)].min(axis=1)
    rounding = _EPSILON * ((n + d) * state[1, :n].sum() + 4 * n * d * largest)
    return np.asarray(least.ravel()[: len(candidates)] * unit - rounding)
