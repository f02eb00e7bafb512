"""Sort the distinct rows, so that nothing after this depends on the order of the table."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress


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
