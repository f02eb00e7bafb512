"""Find equal rows: by sorting where their order matters, and otherwise by hashing."""

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.jobs import Work
from ..base.messages import Message, Progress

_CELLS_AT_ONCE = 1 << 17
_ROWS_AT_ONCE = 2000


def distinct_rows(points: Floats) -> Work[tuple[Floats, Integers]]:
    """Return the distinct rows in lexicographic order, and each point's index among them."""
    n = len(points)
    order, is_new = np.arange(n), np.arange(n) == 0
    for column in points.T:  # each sorts only the rows that the columns before it left tied
        tied = np.flatnonzero(~(is_new & np.r_[is_new[1:], True]))
        if not len(tied):
            break
        yield Progress(Message("preparing"))
        values = column[order[tied]]
        by_value, groups = np.argsort(values), is_new[tied].cumsum()
        if groups[-1] > 1:
            yield Progress(Message("preparing"))
            by_value = by_value[np.sort(groups[by_value] * n + np.arange(len(tied))) % n]
        order[tied], values = order[tied[by_value]], values[by_value]
        is_new[tied[1:]] |= values[1:] != values[:-1]
    yield Progress(Message("preparing"))
    index = np.empty(n, np.int64)
    index[order] = is_new.cumsum() - 1
    return points.take(order[is_new], axis=0), index


def repeat_counts(points: Floats) -> Integers:
    """Return how often each distinct row occurs, going by a hash of 64 bits."""
    keys = np.zeros(len(points), np.uint64)
    for column in points.T:
        keys ^= (column + 0.0).view(np.uint64)
        keys ^= keys >> np.uint64(32)
        keys *= np.uint64(0x9E3779B97F4A7C15)
    return np.unique(keys, return_counts=True)[1]


def count_distinct_rows(points: Floats, enough: int) -> Work[int]:
    """Count the distinct rows, and stop at `enough`."""
    seen: set[bytes] = set()
    start, size = 0, 2 * enough
    while start < len(points) and len(seen) < enough:
        yield Progress(Message("preparing"))
        seen.update(_as_bytes(points[start : start + size]))
        start, size = start + size, max(size, _CELLS_AT_ONCE // points.shape[1])
    return min(len(seen), enough)


def first_equal_rows(points: Floats, order: Integers, most: int) -> Work[Integers]:
    """Return the first equal row for each row in `order`, stopping at `most` distinct rows."""
    first: dict[bytes, int] = {}
    found: list[int] = []
    for start in range(0, len(order), _ROWS_AT_ONCE):
        yield Progress(Message("preparing"))
        rows = order[start : start + _ROWS_AT_ONCE]
        found.extend(map(first.setdefault, _as_bytes(points[rows]), rows.tolist()))
        if len(first) > most:
            del found[found.index(list(first.values())[most]) :]
        if len(first) >= most:
            break
    return np.array(found)


def _as_bytes(rows: Floats) -> list[bytes]:
    block = np.ascontiguousarray(rows + 0.0)  # which turns -0.0 into 0.0
    return list(block.view(f"V{8 * rows.shape[1]}").ravel().tolist())
