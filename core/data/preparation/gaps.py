"""Drop the rows that have missing cells, or fill those cells."""

from collections.abc import Sequence

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.messages import Message, Problem
from ..column import Column, Fill


def fills_of(columns: Sequence[Column], missing: str) -> list[Fill]:
    """Return each column's own fill strategy, or else that of the setting `missing`."""
    usual = Fill(missing)
    return [column.fill or usual for column in columns]


def rows_to_keep(
    gaps: Mask, left_out: Mask | None, fills: Sequence[Fill], notes: list[Message]
) -> Integers:
    """Return the rows to keep, given a (rows, columns) mask of missing cells. Note the others."""
    drops = [fill is Fill.DROP for fill in fills]
    out = np.zeros(len(gaps), bool) if left_out is None else left_out
    dropped = gaps[:, drops].any(axis=1) & ~out
    empty = gaps.all(axis=1) & ~dropped & ~out & (Fill.ZERO not in fills)
    for code, rows in (("rows_dropped", dropped), ("rows_empty", empty)):
        if rows.any():
            notes.append(Message(code, count=int(rows.sum())))
    return np.flatnonzero(~(dropped | empty | out))


def fill_value(line: Floats, column: Column, fill: Fill) -> float:
    """Return what the missing cells of one column are filled with."""
    if fill is Fill.ZERO:
        return 0.0
    known = line[np.isfinite(line)]
    if not len(known):
        raise Problem("column_not_numeric", column=column.name, reason=Message("column_empty"))
    return float(np.median(known))


def filled_notes(gaps: Mask, columns: Sequence[Column], fills: Sequence[Fill]) -> list[Message]:
    """Return notes that count the filled cells. A category counts once, not once per level."""
    cells = dict(zip(zip(columns, fills, strict=True), gaps.sum(axis=0).tolist(), strict=True))
    zeros = sum(count for (_, fill), count in cells.items() if fill is Fill.ZERO)
    counts = {"missing_filled": sum(cells.values()) - zeros, "missing_zeroed": zeros}
    return [Message(code, count=count) for code, count in counts.items() if count]
