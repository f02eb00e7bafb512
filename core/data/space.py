"""The clustered space: the chosen columns with their gaps closed, on one scale."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Integers, Mask
from core.data.columnwise import Summary, deviation, rescale, summarise
from core.data.table import Table, is_constant
from core.jobs import Work
from core.problems import Note, Problem, Progress

LARGEST = 1e150  # squares of larger values, summed, could overflow
_SMALLEST_RANGE = 1e-140


@dataclass(frozen=True, eq=False)
class Space:
    table: Table
    slots: tuple[int, ...]
    points: Floats  # C-contiguous (n, d) and finite
    rows: Integers | None  # the table's row for each point, if some rows were left out
    offset: Floats
    scale: Floats
    flat: Mask  # constant columns, which are all zero in `points`
    notes: tuple[Note, ...]

    @classmethod
    def as_it_is(cls, table: Table, slots: tuple[int, ...], points: Floats) -> "Space":
        """For points that need no preparing."""
        d = len(slots)
        return cls(table, slots, points, None, np.zeros(d), np.ones(d), np.zeros(d, bool), ())

    @property
    def names(self) -> list[str]:
        return [self.table.numeric[slot].name for slot in self.slots]

    def to_own_units(self, points: Floats) -> Floats:
        return points * self.scale + self.offset

    def from_own_units(self, values: Floats) -> Floats:
        return np.where(self.flat, 0.0, (values - self.offset) / self.scale)

    def table_row(self, point: int) -> int:
        return point if self.rows is None else int(self.rows[point])

    def point_of(self, row: int) -> int | None:
        """The point for a row of the table, or None if the row was left out."""
        if self.rows is None:
            return row
        point = int(np.searchsorted(self.rows, row))
        return point if point < len(self.rows) and self.rows[point] == row else None


def prepare(table: Table, slots: tuple[int, ...], scale: str, missing: str) -> Work[Space]:
    """The space for some numeric columns of `table`. Unchanged numbers are shared, not copied."""
    if not slots:
        raise Problem("no_columns")
    if not len(table):
        return Space.as_it_is(table, slots, np.empty((0, len(slots))))
    progress = Progress(Note("preparing"))
    yield progress
    names = [table.numeric[slot].name for slot in slots]
    values, rows = table.numbers, None
    notes: list[Note] = []
    summary = Summary(*(figures[list(slots)] for figures in table.summary))  # type: ignore[arg-type]
    for index in np.flatnonzero(summary.missing == len(table)):
        raise Problem("column_not_numeric", column=names[index], reason=Note("column_empty"))
    if slots != tuple(range(values.shape[1])):
        values = values.take(slots, axis=1)
    if summary.missing.any():
        values, rows, notes = _close_gaps(values, missing)
        summary = summarise(values)
    yield progress

    flat = is_constant(summary.low, summary.high)
    _check_sizes(names, summary, flat, scale)
    if flat.any() and len(values) > 1:
        notes.append(Note("flat_column", column=names[int(flat.argmax())], count=int(flat.sum())))
    offset, spread = _scaling(values, summary, scale)
    offset, spread = np.where(flat, summary.low, offset), np.where(flat, 1.0, spread)
    yield progress
    if offset.any() or (spread != 1).any():
        values = rescale(values, offset, np.where(flat, np.inf, spread))
    return Space(table, slots, values, rows, offset, spread, flat, tuple(notes))


def _close_gaps(values: Floats, missing: str) -> tuple[Floats, Integers | None, list[Note]]:
    gaps = ~np.isfinite(values)
    dropped = gaps.any(axis=1) if missing == "drop" else gaps.all(axis=1)
    if dropped.all():
        raise Problem("all_rows_dropped")
    rows, notes = np.flatnonzero(~dropped), []
    if dropped.any():
        code = "rows_dropped" if missing == "drop" else "rows_empty"
        notes.append(Note(code, count=int(dropped.sum())))
    values, gaps = values.take(rows, axis=0), gaps.take(rows, axis=0)
    for column in np.flatnonzero(gaps.any(axis=0)):
        values[gaps[:, column], column] = np.median(values[~gaps[:, column], column])
    if gaps.any():
        notes.append(Note("missing_filled", count=int(gaps.sum())))
    return values, rows if dropped.any() else None, notes


def _check_sizes(names: list[str], summary: Summary, flat: Mask, scale: str) -> None:
    for index in np.flatnonzero(np.maximum(-summary.low, summary.high) > LARGEST):
        raise Problem("values_too_large", column=names[index])
    tiny = ~flat & (summary.high - summary.low < _SMALLEST_RANGE)
    # Unscaled, such a column does no harm beside one that can be measured.
    if tiny.any() and (scale != "none" or (tiny | flat).all()):
        raise Problem("values_too_close", column=names[int(tiny.argmax())])


def _scaling(values: Floats, summary: Summary, scale: str) -> tuple[Floats, Floats]:
    low, high, mean, _ = summary
    if scale == "standard":
        return mean, deviation(values, mean)
    if scale == "minmax":
        return low, high - low
    if scale == "robust":
        first, median, third = np.array([np.percentile(c, [25, 50, 75]) for c in values.T]).T
        # A column that is mostly one value has no quartile range, but it must still lose its unit.
        return median, np.where(is_constant(first, third), deviation(values, mean), third - first)
    # A column far from zero is moved next to it, so that its means keep their digits. Subtracting
    # is exact there (Sterbenz's lemma), so no tie is broken.
    far = high - low < np.minimum(np.abs(low), np.abs(high)) / 1024
    return np.where(far, low, 0.0), np.ones_like(low)
