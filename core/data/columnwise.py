"""Sums and scalings down the columns of a C-contiguous (n, m) matrix, with numpy alone.

numpy is slow along axis 0 of a narrow matrix, so rows are laid side by side into long lines. They
are taken a block at a time, which keeps the temporaries in the cache.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Floats, Integers
from ..base.native.threads import spread

_LINE = 1024
_LINES_IN_BLOCK = 112


class Summary(NamedTuple):
    """Statistics of each column's finite cells. They are NaN for a column that has none."""

    low: Floats
    high: Floats
    mean: Floats
    missing: Integers


def _blocks(matrix: Floats) -> Iterator[Floats]:
    """Yield the matrix in blocks, as views in which each line holds several whole rows."""
    n, m = matrix.shape
    rows_per_line = max(1, _LINE // m)
    whole = n - n % rows_per_line
    lines = matrix[:whole].reshape(-1, rows_per_line * m)
    for start in range(0, len(lines), _LINES_IN_BLOCK):
        yield lines[start : start + _LINES_IN_BLOCK]
    if whole < n:
        yield matrix[whole:].reshape(1, -1)


def _along_line(values: Floats) -> Floats:
    return np.tile(values, max(1, _LINE // len(values)))


@np.errstate(all="ignore")
def summarize(matrix: Floats, source: NDArray[Any] | None = None) -> Summary:
    """Summarize each column. A `source` is copied into `matrix` on the way, saving a pass."""
    n, m = matrix.shape
    if not matrix.size:
        unknown = np.full(m, np.nan)
        return Summary(unknown, unknown, unknown, np.zeros(m, np.int64))
    blocks, sources = list(_blocks(matrix)), [] if source is None else list(_blocks(source))
    shape = len(blocks), blocks[0].shape[1]
    low, high, total = (np.full(shape, value) for value in (np.inf, -np.inf, 0.0))

    @np.errstate(all="ignore")
    def reduce(first: int, end: int) -> None:
        for index in range(first, end):
            block = blocks[index]
            if sources:
                np.copyto(block, sources[index])
            for how, out in ((np.minimum, low), (np.maximum, high), (np.add, total)):
                how.reduce(block, axis=0, out=out[index, : block.shape[1]])

    spread(reduce, len(blocks), matrix.size)
    summary = Summary(
        low.reshape(-1, m).T.copy().min(axis=1),
        high.reshape(-1, m).T.copy().max(axis=1),
        total.reshape(-1, m).sum(axis=0) / n,
        np.zeros(m, np.int64),
    )
    for column in np.flatnonzero(~(np.isfinite(summary.low) & np.isfinite(summary.high))):
        values = matrix[:, column][np.isfinite(matrix[:, column])]
        figures = (values.min(), values.max(), values.mean()) if len(values) else (np.nan,) * 3
        summary.low[column], summary.high[column], summary.mean[column] = figures
        summary.missing[column] = n - len(values)
    return summary


def deviation(matrix: Floats, mean: Floats) -> Floats:
    """Return the population standard deviations, corrected for rounding errors in `mean`."""
    n, m = matrix.shape
    middle = _along_line(mean)
    sums, squares = np.zeros((2, len(middle)))
    for block in _blocks(matrix):
        used = slice(block.shape[1])
        gaps = block - middle[used]
        sums[used] += gaps.sum(axis=0)
        squares[used] += np.einsum("ij,ij->j", gaps, gaps)
    bias, power = (total.reshape(-1, m).sum(axis=0) / n for total in (sums, squares))
    return np.asarray(np.sqrt(np.maximum(power - bias**2, 0)))


def rescale(matrix: Floats, offset: Floats, scale: Floats) -> Floats:
    """Return `(matrix - offset) / scale` as a new matrix."""
    result = np.empty_like(matrix)
    offsets, scales = _along_line(offset), _along_line(scale)
    for block, out in zip(_blocks(matrix), _blocks(result), strict=True):
        used = slice(block.shape[1])
        np.subtract(block, offsets[used], out=out)
        np.divide(out, scales[used], out=out)
    return result
