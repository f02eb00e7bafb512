"""Find equal rows."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress

_ROWS_AT_ONCE = 2000


class Nodes(NamedTuple):
    """Distinct rows, each of which stands for the rows equal to it."""

    rows: Integers  # in order
    counts: Integers  # how often each occurs among the rows that were drawn


def first_equal_rows(points: Floats, order: Integers, most: int) -> Work[Integers]:
    """Return the first equal row for each row in `order`, stopping at `most` distinct rows."""
    first: dict[bytes, int] = {}
    found: list[int] = []
    for start in range(0, len(order), _ROWS_AT_ONCE):
        yield Progress(Message("preparing"))
        rows = order[start : start + _ROWS_AT_ONCE]
        keys = (points[rows] + 0.0).view(f"V{8 * points.shape[1]}").ravel().tolist()
        found.extend(map(first.setdefault, keys, rows.tolist()))
        if len(first) > most:
            del found[found.index(list(first.values())[most]) :]
        if len(first) >= most:
            break
    return np.array(found)


def sample_nodes(points: Floats, most: int, seed: int) -> Work[Nodes]:
    """Draw rows at random until there are `most` distinct ones, or none is left."""
    n = len(points)
    order = np.random.default_rng(seed).permutation(n) if most < n else np.arange(n)
    return Nodes(*np.unique((yield from first_equal_rows(points, order, most)), return_counts=True))
