"""Give each row of a table the value of a cell that is merged down over it."""

from functools import cache

import numpy as np

from ....base.arrays import Floats
from ....base.jobs import Work
from ....base.messages import Progress
from ....data.cells.dates import is_date
from ....data.cells.numbers import is_number
from ....data.column import Texts
from .sheet_details import Range


def fill_merged(cells: Texts, known: Floats, ranges: list[Range], progress: Progress) -> Work[None]:
    """Copy each merged cell down its first column, in place.

    Titles and headers stay as they are: words are copied only between rows that hold values. A row
    with no cell of its own stays blank, because it is only the lower part of a tall row.
    """

    def is_value(cell: str) -> bool:
        return is_number(cell) or is_date(cell)

    @cache
    def has_values(row: int) -> bool:
        return not np.isnan(known[row]).all() or any(map(is_value, cells[row].tolist()))

    height, width = cells.shape
    tall = [
        (top, min(bottom + 1, height), left)
        for (top, left), (bottom, _) in ranges
        if top < min(bottom, height) and left < width and cells[top, left]
    ]
    # Values go first, so that a row whose only value is merged counts as a row with values.
    for top, end, column in sorted(tall, key=lambda area: not is_value(cells[area[0], area[2]])):
        yield progress
        if is_value(cells[top, column]):
            rows = top + np.flatnonzero(cells[top:end].astype(bool).any(axis=1))
        elif has_values(top):
            rows = top + np.flatnonzero([has_values(row) for row in range(top, end)])
        else:
            continue
        cells[rows, column], known[rows, column] = cells[top, column], known[top, column]
