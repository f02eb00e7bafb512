"""Find the same rows in several states of one table."""

from collections.abc import Sequence
from functools import partial, reduce

import numpy as np

from ..base.arrays import Integers
from .table import Table

_CHUNK = 1 << 16  # rows


def shared_rows(parts: Sequence[tuple[Table, Integers]]) -> list[Integers]:
    """Return, for each table and its sorted rows, the places of the rows that are in all parts.

    A row whose numbers all differ is another row, as after generating or reshaping the data.
    """
    serials = [table.serials_of(rows) for table, rows in parts]
    common = reduce(partial(np.intersect1d, assume_unique=True), serials)
    places = [np.searchsorted(own, common) for own in serials]
    (first, first_rows), is_same = parts[0], np.ones(len(common), bool)
    for (table, rows), own in zip(parts, places, strict=True):
        if table.numbers is first.numbers:
            continue
        indices = {column.name: i for i, column in enumerate(table.numeric)}
        both = {i: indices[c.name] for i, c in enumerate(first.numeric) if c.name in indices}
        is_same &= bool(both) or not (indices and first.numeric)
        for start in range(0, len(common), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            old = first.numbers[first_rows[places[0][chunk]]][:, list(both)]
            new = table.numbers[rows[own[chunk]]][:, list(both.values())]
            is_same[chunk] &= (old == new).any(axis=1) | (np.isnan(old) | np.isnan(new)).all(axis=1)
    return [own[is_same] for own in places]
