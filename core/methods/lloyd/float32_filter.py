"""Find the nearest centers for a tile of rows in float32, and in float64 where that is unsure.

The filter ranks the centers by `|c|^2 - 2 x.c` around a shared origin. With unit roundoff u, that
plus `|x|^2` is within `(3d + 12) u (|x|^2 + |c|^2)` of the squared distance (the usual bound on a
dot product, with the conversions counted). A row whose two best centers are farther apart than
these errors is decided. For any other row, the centers still in question are measured exactly, so
the answer is always that of `squared_distance`, with ties going to the lower number.
"""

import math
from typing import Any

import numpy as np
from numpy import float32
from numpy.typing import NDArray

from ...base.arrays import Floats, Integers, Singles
from ...base.native.compiler import inlined, kernel, unsigned
from ...base.native.vectors import (
    BLOCK,
    LANES,
    aligned_zeros,
    if_less,
    join_as_singles,
    load,
    load_block,
    multiply_add,
    prefetch,
    splat,
    sqrt,
    store,
    store_columns,
)
from .row_arithmetic import Narrow, squared_distance

Rows = NDArray[np.uint32]

GROUP = 4  # centers scored at once
# The lines of a tile: four of results, then one for each column, then one for each center.
BEST, LEAD, _FLOOR, _CEILING, _COLUMNS = range(5)
_UNDERFLOW = 1e-30  # more than float32 can lose near zero


def filter_arrays(k: int, width: int, parts: int) -> tuple[Singles, Floats, Singles]:
    """Allocate the weights and origin that `prepare_filter` fills in, and a tile for each part."""
    padded_k = -(-k // GROUP) * GROUP
    weights = np.zeros((padded_k, 1 + width), float32)
    weights[k:, 0] = np.inf
    tiles = aligned_zeros((parts, _COLUMNS + width + padded_k, LANES), float32)
    return weights, np.zeros(width + 2), tiles


@kernel
def prepare_filter(
    centers: Floats, d: int, sizes: Integers, weights: Singles, origin: Floats
) -> None:
    """Fill in the filter's `weights` and `origin` for `centers`, scaled to fit float32.

    The origin is the largest cluster's center, so that most rows are near it whatever the outliers.
    `origin` ends with the scale and the error rate, and `weights[:, 0]` has a lower bound on each
    `|c|^2`.
    """
    k, width = centers.shape
    anchor = 0
    for center in range(k):
        if sizes[center] > sizes[anchor]:
            anchor = center
    reach = 0.0
    for column in range(d):
        origin[column] = centers[anchor, column]
    for center in range(k):
        for column in range(d):
            gap = abs(centers[center, column] - origin[column])
            reach = gap if gap > reach else reach
    scale = origin[width] = 1.0 / reach if reach > 1e-300 else 1.0
    rate = origin[width + 1] = (3 * d + 16) * 2.0**-24
    for center in range(k):
        norm = 0.0
        for column in range(d):
            value = (centers[center, column] - origin[column]) * scale
            weights[center, 1 + column] = -2.0 * value
            norm += value * value
        weights[center, 0] = norm * (1.0 - rate)


@inlined
def _two_rows(
    points: Floats, narrow: Narrow, rows: Rows, at: int, column: int, origin: Any, scale: Any
) -> Any:
    d = len(narrow) or points.shape[1]
    first = load_block(points, rows[unsigned(at)] * d + column, d - column, narrow)
    second = load_block(points, rows[unsigned(at + 1)] * d + column, d - column, narrow)
    prefetch(points, rows[unsigned(at + LANES)] * d + column)
    prefetch(points, rows[unsigned(at + LANES + 1)] * d + column)
    return join_as_singles((first - origin) * scale, (second - origin) * scale)


@inlined
def _keep_two_best(score: Any, center: int, best: Any, second: Any, winner: Any) -> Any:
    winner = if_less(score, best, splat(float32(center), LANES), winner)
    loser = if_less(best, score, score, best)
    return if_less(score, best, score, best), if_less(loser, second, loser, second), winner


@inlined
def filter_tile(
    points: Floats,
    narrow: Narrow,
    rows: Rows,
    at: int,
    weights: Singles,
    origin: Floats,
    tile: Singles,
) -> None:
    """Rank the centers for `rows[at : at + LANES]` in float32, and prefetch the next `LANES` rows.

    `tile[BEST]` gets each row's likely center. `tile[LEAD]` gets a lower bound on how much nearer
    it is than any other, in the filter's scale. Unless that is positive, call `exact_nearest`.
    """
    d = len(narrow) or points.shape[1]
    width = (d + BLOCK - 1) & -BLOCK
    scale = splat(origin[width], narrow)
    for lane in range(0, LANES, 2 * BLOCK):
        i = at + lane
        for column in range(0, d, BLOCK):
            shift = load(origin, column, narrow)
            pairs = (
                _two_rows(points, narrow, rows, i, column, shift, scale),
                _two_rows(points, narrow, rows, i + 2, column, shift, scale),
                _two_rows(points, narrow, rows, i + 4, column, shift, scale),
                _two_rows(points, narrow, rows, i + 6, column, shift, scale),
                _two_rows(points, narrow, rows, i + 8, column, shift, scale),
                _two_rows(points, narrow, rows, i + 10, column, shift, scale),
                _two_rows(points, narrow, rows, i + 12, column, shift, scale),
                _two_rows(points, narrow, rows, i + 14, column, shift, scale),
            )
            store_columns(tile, (_COLUMNS + column) * LANES + lane, LANES, pairs)

    norm = winner = splat(float32(0), LANES)
    for column in range(d):
        x = load(tile, (_COLUMNS + column) * LANES, LANES)
        norm = multiply_add(x, x, norm)

    best = second = splat(float32(np.inf), LANES)
    for c in range(0, weights.shape[0], GROUP):
        s0, s1 = splat(weights[c, 0], LANES), splat(weights[c + 1, 0], LANES)
        s2, s3 = splat(weights[c + 2, 0], LANES), splat(weights[c + 3, 0], LANES)
        for column in range(d):
            x = load(tile, (_COLUMNS + column) * LANES, LANES)
            s0 = multiply_add(x, splat(weights[c, 1 + column], LANES), s0)
            s1 = multiply_add(x, splat(weights[c + 1, 1 + column], LANES), s1)
            s2 = multiply_add(x, splat(weights[c + 2, 1 + column], LANES), s2)
            s3 = multiply_add(x, splat(weights[c + 3, 1 + column], LANES), s3)
        scores = (_COLUMNS + width + c) * LANES
        store(tile, scores, s0)
        store(tile, scores + LANES, s1)
        store(tile, scores + 2 * LANES, s2)
        store(tile, scores + 3 * LANES, s3)
        best, second, winner = _keep_two_best(s0, c, best, second, winner)
        best, second, winner = _keep_two_best(s1, c + 1, best, second, winner)
        best, second, winner = _keep_two_best(s2, c + 2, best, second, winner)
        best, second, winner = _keep_two_best(s3, c + 3, best, second, winner)

    # score + floor is at most the squared distance. For the upper bound on the winner's,
    # |c|^2 <= 2 |x|^2 + 2 |x - c|^2 stands in for its norm.
    rate = origin[width + 1]
    tiny = splat(float32(_UNDERFLOW), LANES)
    floor = norm * splat(float32(1 - rate), LANES) - tiny
    ceiling = best + norm * splat(float32(1 + 5 * rate), LANES) + tiny
    ceiling = ceiling * splat(float32(1 / (1 - 5 * rate)), LANES)
    store(tile, BEST * LANES, winner)
    store(tile, LEAD * LANES, sqrt(second + floor) - sqrt(ceiling))
    store(tile, _FLOOR * LANES, floor)
    store(tile, _CEILING * LANES, ceiling)


@inlined
def exact_nearest(
    points: Floats,
    narrow: Narrow,
    row: int,
    centers: Floats,
    scale: float,
    tile: Singles,
    lane: int,
) -> tuple[int, float]:
    """Return the nearest center to a row the filter left undecided, and a bound on its lead."""
    k, width = centers.shape
    winner, best, second = 0, np.inf, np.inf
    for center in range(k):
        at_least = tile[_COLUMNS + width + center, lane] + tile[_FLOOR, lane]
        if at_least > tile[_CEILING, lane]:
            distance = at_least / scale / scale
        else:  # also where float32 overflowed, and the comparison was with NaN
            distance = squared_distance(points, narrow, row, centers, center)
        if distance < best:
            winner, best, second = center, distance, best
        elif distance < second:
            second = distance
    return winner, math.sqrt(second) * (1 - 1e-9) - math.sqrt(best)
