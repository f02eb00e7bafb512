"""Exact arithmetic on single rows, for use inside kernels.

`points` is a C-contiguous (n, d) array. `centers` is (k, width): its rows are padded with zeros
to a whole number of blocks.
"""

from typing import Any

import numpy as np

from ...base.arrays import Floats
from ...base.native.compiler import inlined
from ...base.native.vectors import (
    BLOCK,
    aligned_zeros,
    load,
    load_block,
    prefetch,
    splat,
    store,
    total,
)

Narrow = tuple[int, ...]
_AHEAD = 512  # values to prefetch ahead. Some processors do not prefetch for `load_block`.


def narrow(d: int) -> Narrow:
    """Return a kernel argument that makes d = 2 or 3 a compile-time constant, for twice the speed.

    A tuple's length is part of its type, so `len(narrow) or points.shape[1]` is folded.
    Given as the lanes of a vector, it makes the vector no longer than such a row needs.
    """
    return (0,) * d if d in (2, 3) else ()


def padded(centers: Floats) -> Floats:
    """Return a copy of (k, d) `centers` in the layout that kernels expect."""
    k, d = centers.shape
    wide = aligned_zeros((k, -(-d // BLOCK) * BLOCK), np.float64)
    wide[:, :d] = centers
    return wide


@inlined
def squared_distance(
    points: Floats, narrow: Narrow, row: int, centers: Floats, center: int
) -> float:
    """Return the squared distance that defines "nearest". Differences lose no digits far from 0."""
    d = len(narrow) or points.shape[1]
    squares = splat(0.0, narrow)
    column = 0
    while column < d:
        gap = load_block(points, row * d + column, d - column, narrow) - load(
            centers, center * ((d + BLOCK - 1) & -BLOCK) + column, narrow
        )
        prefetch(points, row * d + column + _AHEAD)
        squares = squares + gap * gap
        column += BLOCK
    return total(squares)  # type: ignore[no-any-return]


@inlined
def two_sum(a: Any, b: Any) -> tuple[Any, Any]:
    """Return `a + b` and the rounding error of that sum, by Knuth's method."""
    rounded = a + b
    b_part = rounded - a
    return rounded, (a - (rounded - b_part)) + (b - b_part)


@inlined
def add_row(
    points: Floats, narrow: Narrow, row: int, sign: float, sums: Floats, cluster: int
) -> None:
    """Add `sign` times a row to `sums[cluster]`, a (2, width) pair of sum and rounding error.

    With the error kept, a row that joins a cluster and leaves again leaves no trace in the sum.
    """
    d = len(narrow) or points.shape[1]
    width = (d + BLOCK - 1) & -BLOCK
    column = 0
    while column < d:
        at = 2 * cluster * width + column
        values = load_block(points, row * d + column, d - column, narrow) * splat(sign, narrow)
        rounded, error = two_sum(load(sums, at, narrow), values)
        store(sums, at, rounded)
        store(sums, at + width, load(sums, at + width, narrow) + error)
        column += BLOCK
