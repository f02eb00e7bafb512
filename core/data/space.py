"""The clustered space: the chosen columns with their gaps closed, on one scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Integers, Mask, places_in
from core.data import logarithms
from core.data.column import Column, Role, Transform
from core.data.columnwise import Summary, deviation, rescale, summarise
from core.data.sampling import sample_rows
from core.data.table import Table, is_constant
from core.jobs import Work
from core.problems import Note, Problem, Progress

LARGEST = 1e150  # squares of larger values, summed, could overflow
_SMALLEST_RANGE = 1e-140
_GLANCE = 1000  # rows


@dataclass(frozen=True, eq=False)
class Space:
    table: Table
    slots: tuple[int, ...]
    points: Floats  # C-contiguous (n, d) and finite
    rows: Integers | None  # the table's row for each point, if some rows were left out
    offset: Floats
    scale: Floats
    flat: Mask  # constant columns, which are all zero in `points`
    shifts: Floats  # of the columns that are taken by their logarithm, and NaN for the others
    notes: tuple[Note, ...] = ()
    skewed: tuple[int, ...] = ()  # the slots that a logarithm would help

    @classmethod
    def as_it_is(cls, table: Table, slots: tuple[int, ...], points: Floats) -> "Space":
        """For points that need no preparing."""
        d = len(slots)
        return cls(
            table,
            slots,
            points,
            None,
            np.zeros(d),
            np.ones(d),
            np.zeros(d, bool),
            np.full(d, np.nan),
        )

    @property
    def names(self) -> list[str]:
        return [self.table.features[slot].name for slot in self.slots]

    def to_own_units(self, points: Floats) -> Floats:
        return logarithms.unlogged(points * self.scale + self.offset, self.shifts)

    def from_own_units(self, values: Floats) -> Floats:
        values = logarithms.logged(values, self.shifts)
        return np.where(self.flat, 0.0, (values - self.offset) / self.scale)

    @cached_property
    def medians(self) -> Floats:
        """In the data's own units: what a missing cell is filled with."""
        values = self.table.values(self.slots)
        lines = (line if self.rows is None else line[self.rows] for line in values.T)
        return np.array([np.median(line[np.isfinite(line)]) for line in lines])

    @cached_property
    def deviations(self) -> Floats:
        """Of the points, from a sample of them. A constant column's is infinite."""
        n, d = self.points.shape
        some = self.points.take(sample_rows(n, max(_GLANCE, 12 * _GLANCE // d)), axis=0)
        some -= some[:1]  # so that a column of one value is exactly zero
        some -= np.einsum("ij->j", some) / len(some)
        sample = np.sqrt(np.einsum("ij,ij->j", some, some) / len(some))
        for index in np.flatnonzero((sample == 0) & ~self.flat):  # its few other values were missed
            sample[index] = self.points[:, index].std()
        return np.where(sample > 0, sample, np.inf)

    @cached_property
    def mean(self) -> Floats:
        return summarise(self.points).mean

    @property
    def has_filled_cells(self) -> bool:
        return any(note.code == "missing_filled" for note in self.notes)

    def for_rows(self, values: NDArray[Any], blank: object) -> NDArray[Any]:
        """A value for each point, as one for each row of the table."""
        if self.rows is None:
            return values
        result = np.full((len(self.table), *values.shape[1:]), blank, values.dtype)
        result[self.rows] = values
        return result

    def for_points(self, values: NDArray[Any]) -> NDArray[Any]:
        """A value for each row of the table, as one for each point."""
        return values if self.rows is None else values[self.rows]

    def table_row(self, point: int) -> int:
        return point if self.rows is None else int(self.rows[point])

    def points_of(self, rows: Integers) -> Integers:
        """For those rows of the table that are not left out."""
        return rows if self.rows is None else places_in(self.rows, rows)

    def point_of(self, row: int) -> int | None:
        return next(iter(self.points_of(np.array([row])).tolist()), None)


def prepare(table: Table, slots: tuple[int, ...], scale: str, missing: str) -> Work[Space]:
    """The space for some features of `table`. Unchanged numbers are shared, not copied."""
    if not slots:
        raise Problem("no_columns")
    if not len(table):
        return Space.as_it_is(table, slots, np.empty((0, len(slots))))
    progress = Progress(Note("preparing"))
    yield progress
    names, columns, levels = zip(*(table.features[slot] for slot in slots), strict=True)
    values, rows = table.values(slots), None
    notes: list[Note] = []
    if any(levels):
        summary = summarise(values)
    else:
        summary = Summary(*(figures[list(slots)] for figures in table.summary))  # type: ignore[arg-type]
    for index in np.flatnonzero(summary.missing == len(table)):
        raise Problem("column_not_numeric", column=names[index], reason=Note("column_empty"))
    if summary.missing.any() or table.left_out is not None:
        values, rows, notes = _close_gaps(values, columns, table.left_out, missing)
        summary = summarise(values)
    yield progress

    skewed = _skewed(values, columns, summary)
    notes += [Note("skewed", column=names[index]) for index in skewed[:3]]
    shifts = _shifts(values, columns, summary)
    if not np.isnan(shifts).all():
        values = logarithms.logged(values, shifts)
        summary = summarise(values)
    flat = is_constant(summary.low, summary.high)
    _check_sizes(names, summary, flat, scale)
    if flat.any() and len(values) > 1:
        notes.append(Note("flat_column", column=names[int(flat.argmax())], count=int(flat.sum())))
    offset, spread = _scaling(values, summary, scale)
    for category in {column for column in columns if column.levels}:
        own = np.array([column is category for column in columns])
        offset[own], spread[own] = _category_scaling(summary.mean[own], scale)
    offset, spread = np.where(flat, summary.low, offset), np.where(flat, 1.0, spread)
    yield progress
    if offset.any() or (spread != 1).any():
        values = rescale(values, offset, np.where(flat, np.inf, spread))
    hints = tuple(notes), tuple(slots[index] for index in skewed)
    return Space(table, slots, values, rows, offset, spread, flat, shifts, *hints)


def rows_to_keep(gaps: Mask, left_out: Mask | None, missing: str, notes: list[Note]) -> Integers:
    """For (rows, columns) `gaps`. A note is added on the rows that their gaps rule out."""
    dropped = gaps.any(axis=1) if missing == "drop" else gaps.all(axis=1)
    if left_out is not None:
        dropped &= ~left_out
    if dropped.any():
        code = "rows_dropped" if missing == "drop" else "rows_empty"
        notes.append(Note(code, count=int(dropped.sum())))
    return np.flatnonzero(~dropped if left_out is None else ~(dropped | left_out))


def _close_gaps(
    values: Floats, columns: Sequence[Column], left_out: Mask | None, missing: str
) -> tuple[Floats, Integers | None, list[Note]]:
    gaps, notes = ~np.isfinite(values), []
    if left_out is not None:
        if left_out.all():
            raise Problem("all_rows_left_out")
        notes.append(Note("rows_left_out", count=int(left_out.sum())))
    rows = rows_to_keep(gaps, left_out, missing, notes)
    if not len(rows):
        raise Problem("all_rows_dropped")
    whole = len(rows) == len(values)
    values, gaps = values.take(rows, axis=0), gaps.take(rows, axis=0)
    filled: dict[Column, int] = {}  # the levels of a category share their cell
    for index in np.flatnonzero(gaps.any(axis=0)).tolist():
        gap, column = gaps[:, index], columns[index]
        if gap.all():
            raise Problem("column_not_numeric", column=column.name, reason=Note("column_empty"))
        values[gap, index] = np.median(values[~gap, index])
        filled[column] = int(gap.sum())
    if filled:
        notes.append(Note("missing_filled", count=sum(filled.values())))
    return values, None if whole else rows, notes


def _skewed(values: Floats, columns: Sequence[Column], summary: Summary) -> list[int]:
    able = np.array(
        [
            c.slot is not None and c.role is Role.NUMBER and c.transform is not Transform.LOG
            for c in columns
        ]
    )
    able &= summary.low >= 0
    if not able.any():
        return []
    sample = values.take(sample_rows(len(values), _GLANCE), axis=0)[:, able]
    return np.flatnonzero(able)[logarithms.would_help(sample)].tolist()  # type: ignore[no-any-return]


def _shifts(values: Floats, columns: Sequence[Column], summary: Summary) -> Floats:
    shifts = np.full(len(columns), np.nan)
    for index, column in enumerate(columns):
        if column.transform is Transform.LOG:
            if summary.low[index] < 0:
                raise Problem("log_negative", column=column.name)
            shifts[index] = logarithms.shift_for(values[:, index])
    return shifts


def _category_scaling(shares: Floats, scale: str) -> tuple[Floats | float, float]:
    """The levels weigh as one column: a variance of 1 in all, or a distance of 1 between two."""
    if scale in ("standard", "robust"):
        return shares, float(np.sqrt((shares * (1 - shares)).sum()))
    return 0.0, np.sqrt(2)


def _check_sizes(names: Sequence[str], summary: Summary, flat: Mask, scale: str) -> None:
    for index in np.flatnonzero(np.maximum(-summary.low, summary.high) > LARGEST).tolist():
        raise Problem("values_too_large", column=names[index])
    tiny = ~flat & (summary.high - summary.low < _SMALLEST_RANGE)
    # Unscaled, such a column does no harm beside one that can be measured.
    if tiny.any() and (scale != "none" or (tiny | flat).all()):
        raise Problem("values_too_close", column=names[int(tiny.argmax())])


def _scaling(values: Floats, summary: Summary, scale: str) -> tuple[Floats, Floats]:
    low, high, mean, _ = summary
    if scale == "standard":
        return mean.copy(), deviation(values, mean)
    if scale == "minmax":
        return low.copy(), high - low
    if scale == "robust":
        first, median, third = np.array([np.percentile(c, [25, 50, 75]) for c in values.T]).T
        # A column that is mostly one value has no quartile range, but it must still lose its unit.
        return median, np.where(is_constant(first, third), deviation(values, mean), third - first)
    # A column far from zero is moved next to it, so that its means keep their digits. Subtracting
    # is exact there (Sterbenz's lemma), so no tie is broken.
    far = high - low < np.minimum(np.abs(low), np.abs(high)) / 1024
    return np.where(far, low, 0.0), np.ones_like(low)
