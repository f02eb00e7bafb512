"""The rows of a table of transactions that take part in a grouping, and the group of each."""

from dataclasses import dataclass

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.formatting import show_date
from ...base.jobs import Work
from ...base.messages import Message, Problem
from ..cells.grid import row_chunks
from ..column import Column, Texts
from ..table import Table
from .columns import PROGRESS, column_named, days_in
from .keys import keys_of
from .steps import GroupBy

_OTHER_PERIOD = 1.5  # times as long or short, from which counts and totals cannot be compared


@dataclass(frozen=True, eq=False)
class Lines:
    rows: Integers  # of the table
    groups: Integers  # of each of `rows`, numbered in the order in which they first appear
    ids: list[str]  # of each group
    days: Floats | None  # of each of `rows`
    period: tuple[float, float] | None  # the first and the last date of the rows with an id
    reference_day: float | None  # up to which days are counted

    def count(self, chosen: Mask | None = None) -> Floats:
        groups = self.groups if chosen is None else self.groups[chosen]
        return np.bincount(groups, minlength=len(self.ids)).astype(float)

    def total(self, values: Floats) -> Floats:
        """Return each group's sum of the known values, or NaN if it has none."""
        known = ~np.isnan(values)
        totals = sums(self.groups[known], values[known], len(self.ids))
        return np.where(self.count(known) > 0, totals, np.nan)

    def first_rows(self, table: Table, column: Column) -> Work[Integers]:
        """Return each group's first row with a value in the column, or else its first row."""
        count = len(table)  # which is added to the number of a blank row, so that it comes last
        first = np.full(len(self.ids), 2 * count)
        for run in row_chunks(len(self.rows)):
            yield PROGRESS
            is_open = first[self.groups[run]] >= count
            rows, groups = self.rows[run][is_open], self.groups[run][is_open]
            np.minimum.at(first, groups, rows + count * _is_blank(_cells(table, column)[rows]))
        return np.asarray(first % count)

    def has_one_value_each(self, table: Table, column: Column) -> Work[bool]:
        """Whether the rows of each group agree in the column, apart from blanks."""
        values = _cells(table, column)
        usual, is_seen = np.zeros(len(self.ids), values.dtype), np.zeros(len(self.ids), bool)
        for run in row_chunks(len(self.rows)):
            yield PROGRESS
            groups, own = self.groups[run], values[self.rows[run]]
            is_known = ~_is_blank(own)
            is_new = is_known & ~is_seen[groups]
            usual[groups[is_new]], is_seen[groups[is_new]] = own[is_new], True
            if (is_known & (usual[groups] != own)).any():
                return False
        return True


def sums(places: Integers, values: Floats, count: int) -> Floats:
    """Add up values by their place. Where refunds cancel purchases, the sum is exactly 0."""
    totals, sizes = (np.bincount(places, weights, count) for weights in (values, np.abs(values)))
    with np.errstate(all="ignore"):
        unit = 10.0 ** (13 - np.floor(np.log10(sizes)))  # later digits are rounding errors
        rounded = np.round(totals * unit) / unit
    return np.where(np.isfinite(rounded) & (unit > 1), rounded, totals) + 0.0


def _cells(table: Table, column: Column) -> Floats | Texts:
    index = column.feature_index
    return np.asarray(column.cells) if index is None else table.numbers[:, index]


def _is_blank(cells: Floats | Texts) -> Mask:
    return np.asarray(~np.isfinite(cells) if cells.dtype.kind == "f" else cells == "")


def find_lines(table: Table, step: GroupBy, notes: list[Message]) -> Work[Lines]:
    """Return the rows to group. Add a note for each kind of row that is left out."""
    codes, labels = yield from keys_of(table, column_named(table, step.id))
    is_used = np.ones(len(table), bool)

    def leave_out(rows: Mask, code: str, **values: str) -> None:
        if count := int(np.count_nonzero(rows & is_used)):
            notes.append(Message(code, count=count, **values))
            is_used[rows] = False

    if table.left_out is not None:
        leave_out(table.left_out, "reshaped_without_rows")
    leave_out(codes < 0, "grouped_without_id", column=step.id)
    if not is_used.any():
        raise Problem("group_no_ids", column=step.id)
    days, period, day = None, None, None
    if step.date:
        days = yield from days_in(table, column_named(table, step.date))
        if not len(known := days[is_used & np.isfinite(days)]):
            raise Problem("role_needs_dates", column=step.date)
        period = float(known.min()), float(known.max())
        day = _reference_day(step, period)
        if day < period[0]:
            raise Problem("group_day_too_early", date=show_date(day), first=show_date(period[0]))
        notes.append(Message("grouped_days", date=show_date(day)))
        notes += _period_notes(step, period[0], min(day, period[1]))
        leave_out(days > day, "grouped_too_late", date=show_date(day))
    yield PROGRESS
    rows = np.flatnonzero(is_used)
    first = np.full(len(labels), len(table))
    np.minimum.at(first, codes[rows], rows)
    order = np.argsort(first)[: np.count_nonzero(first < len(table))]
    places = np.empty(len(labels), np.int64)
    places[order] = np.arange(len(order))
    ids = [labels[code] for code in order.tolist()]
    return Lines(rows, places[codes[rows]], ids, None if days is None else days[rows], period, day)


def _reference_day(step: GroupBy, period: tuple[float, float]) -> float:
    """Return the day up to which days are counted, in a table with this first and last date.

    A later table keeps the first one's day if it has the same period, or goes no further than the
    rows that were used. Otherwise the day moves on, and stays as far after the last date.
    """
    first, last = step.first, period[1]
    if step.as_of is not None:
        return step.as_of
    if first is None or first.period is None or first.reference_day is None:
        return last
    if period == first.period or last <= min(first.period[1], first.reference_day):
        return first.reference_day
    return last + max(0, first.reference_day - first.period[1])


def _period_notes(step: GroupBy, start: float, end: float) -> list[Message]:
    first = step.first
    if first is None or first.period is None or first.reference_day is None:
        return []
    now, then = end - start + 1, min(first.reference_day, first.period[1]) - first.period[0] + 1
    is_unlike = max(now, then) > _OTHER_PERIOD * min(now, then)
    return [Message("grouped_other_period", now=int(now), then=int(then))] if is_unlike else []
