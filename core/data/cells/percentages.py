"""Put typed percentages on the scale of the fractions in the same column."""

import numpy as np

from ...base.arrays import Floats, Mask
from ...base.jobs import Work
from ...base.messages import Progress
from ..column import Column
from ..table import Table
from .grid import RawColumn, row_chunks
from .number_formats import is_percent
from .numbers import readings

_SAMPLE = 2000  # rows


def has_percent_sign(text: str) -> bool:
    return "%" in text or "％" in text


def counts_in_percent(table: Table, column: Column) -> bool:
    """Whether the column has cells such as “12%” and holds them as 12, and not as 0.12."""
    cells = table.texts(column, slice(_SAMPLE))
    typed = {row: cell for row, cell in enumerate(cells) if cell.strip().endswith(("%", "％"))}
    if column.feature_index is None:
        return bool(typed)
    values = table.numbers[:, column.feature_index]
    return any(values[row] and values[row] in readings(cell) for row, cell in typed.items())


def match_fractions(raw: RawColumn, values: Floats, progress: Progress) -> Work[int | None]:
    """Divide cells such as “12%” by 100, in place, if the other cells are fractions such as 0.12.

    Return the first row that was changed, if any.
    """
    is_typed: Mask = np.isfinite(values)
    if raw.known is not None:
        is_typed &= np.isnan(raw.known)
    rows = np.flatnonzero(is_typed)
    for run in row_chunks(len(rows)):
        yield progress
        is_typed[rows[run]] = list(map(has_percent_sign, raw.cells[rows[run]].tolist()))
    typed, others = values[is_typed], values[np.isfinite(values) & ~is_typed]
    if not (len(typed) and len(others)):
        return None
    if not (is_percent(raw.pattern) or _are_fractions(others, typed)):
        return None
    values[is_typed] = [float(f"{value / 100:.15g}") for value in typed.tolist()]
    return int(is_typed.argmax())


def _are_fractions(others: Floats, typed: Floats) -> bool:
    """Whether most of `others` lie within ±1, and are nearer to `typed` / 100 than to `typed`.

    Beside “0.7%”, 0.5 is a percentage without its sign.
    """
    if not ((others % 1).any() and typed.any()):
        return False
    size, typed_size = (np.median(np.abs(values[values != 0])) for values in (others, typed))
    return bool(size <= 1 and typed_size > 10 * size)
