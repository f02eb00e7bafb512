"""The distances of `distances.py` for kernels, from a tile of `LANES` rows to one other row."""

from typing import Any

from numpy.typing import NDArray

from ..base.arrays import Floats, Integers
from ..base.native.compiler import inlined, unsigned
from ..base.native.vectors import LANES, aligned_zeros, if_less, load, multiply_add, splat, sqrt
from .distances import Metric

EUCLIDEAN, MANHATTAN = int(Metric.EUCLIDEAN), int(Metric.MANHATTAN)


def as_tiles(rows: NDArray[Any], chosen: Integers | None = None) -> NDArray[Any]:
    """Return (n, d) rows, or some of them, as (tiles, d, LANES). The last tile ends in zeros."""
    rows = rows if chosen is None else rows.take(chosen, axis=0)
    (whole, rest), d = divmod(len(rows), LANES), rows.shape[1]
    tiles = aligned_zeros((whole + bool(rest), d, LANES), rows.dtype)
    tiles[:whole] = rows[: whole * LANES].reshape(whole, LANES, d).transpose(0, 2, 1)
    tiles[whole:, :, :rest] = rows[whole * LANES :].T
    return tiles


@inlined
def lesser(a: Any, b: Any) -> Any:
    return if_less(a, b, a, b)


@inlined
def _gap(tiles: Floats, tile: int, others: Floats, other: int, column: int) -> Any:
    x = load(tiles, (tile * others.shape[1] + column) * LANES, LANES)
    return x - splat(others[unsigned(other), unsigned(column)], LANES)


@inlined
def tile_distances(
    tiles: Floats, tile: int, others: Floats, other: int, metric: int, caps: Floats
) -> Any:
    """Return the vector of distances from the rows of a tile to `others[other]`, in their type."""
    d = others.shape[1]
    zero, one = splat(tiles.dtype.type(0), LANES), splat(tiles.dtype.type(1), LANES)
    sums = odd_sums = shared = zero  # two sums keep the adders busy
    if metric == EUCLIDEAN:
        for pair in range(d // 2):
            gap = _gap(tiles, tile, others, other, 2 * pair)
            odd_gap = _gap(tiles, tile, others, other, 2 * pair + 1)
            sums, odd_sums = multiply_add(gap, gap, sums), multiply_add(odd_gap, odd_gap, odd_sums)
        if d % 2:
            gap = _gap(tiles, tile, others, other, d - 1)
            sums = multiply_add(gap, gap, sums)
        return sqrt(sums + odd_sums)
    if metric == MANHATTAN:
        for column in range(d):
            gap = _gap(tiles, tile, others, other, column)
            sums = sums - lesser(gap, zero - gap)
        return sums
    for column in range(d):
        gap = _gap(tiles, tile, others, other, column)
        gap = lesser(splat(caps[unsigned(column)], LANES), zero - lesser(gap, zero - gap))
        sums = if_less(zero - one, gap, sums + gap, sums)  # which is false for NaN
        shared = if_less(zero - one, gap, shared + one, shared)
    return if_less(zero, shared, sums / shared, one)
