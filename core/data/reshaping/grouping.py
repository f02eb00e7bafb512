"""Turn a table of transactions into one row for each customer.

The columns are recency, frequency and monetary value (RFM), with the mean amount beside them.
"""

from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.formatting import exact
from ...base.jobs import Work
from ...base.messages import Message, Problem
from ...base.text import listed_in_quotes
from ..cells.dates import puts_day_first
from ..column import MOST_LEVELS, TEXT, Column, Role, Use
from ..roles.changes import with_column_notes
from ..roles.guess import with_constants
from ..table import Revision, Table
from . import names
from .columns import (
    PROGRESS,
    amounts_in,
    check_size,
    column_named,
    find_column,
    table_of,
    title,
    zeroed_among,
)
from .invoices import find_invoices, is_per_invoice, spread_over_rows
from .keys import keys_of
from .lines import Lines, find_lines, sums
from .origins import TIMES
from .proposal import is_amount
from .steps import FirstGrouping, GroupBy

_DEAREST = 10  # times the largest other amount, up to which 99 or 999 is taken for a price


def group(table: Table, step: GroupBy) -> Work[Table]:
    """Return one row for each id. The notes account for every row and column that is left out."""
    _check(table, step)
    notes: list[Message] = []
    lines = yield from find_lines(table, step, notes)
    first = step.first or (yield from _decide(table, step, lines))
    invoices = (yield from find_invoices(table, step.invoice, lines)) if step.invoice else None
    grouping = _Grouping(table, step, lines, invoices, first, notes)
    yield from grouping.add_transactions()
    yield from grouping.add_other_columns()
    check_size(len(lines.ids), len(grouping.parts))
    summary = Message("grouped", rows=len(lines.rows), count=len(lines.ids), column=step.id)
    step = replace(step, as_of=None, first=grouping.first)
    yield PROGRESS
    grouped = table_of(table, step, grouping.parts, [summary, *{str(n): n for n in notes}.values()])
    return with_column_notes(with_constants(grouped, every_column=True))


def _check(table: Table, step: GroupBy) -> None:
    columns = [column_named(table, name) for name in step.inputs]
    for column in columns:
        if columns.count(column) > 1:
            raise Problem("repeated_column", column=column.name)
    if (step.quantity or step.category) and not step.amount:
        raise Problem("group_needs_amount", column=step.quantity or step.category)
    if step.as_of is not None and not step.date:
        raise Problem("group_needs_date")


def _decide(table: Table, step: GroupBy, lines: Lines) -> Work[FirstGrouping]:
    """Decide what becomes of the columns that the step does not name."""
    named = [column_named(table, name) for name in step.inputs]
    kept, summed = [], [column_named(table, step.quantity)] if step.quantity else []
    for column in table.columns:
        if column in named:
            continue
        if (yield from lines.has_one_value_each(table, column)):
            kept.append(column.name)
        elif is_amount(table, column):
            summed.append(column)
    check_size(len(lines.ids), len(kept) + 2 * len(summed))
    codes = {column.name: column.missing_codes for column in summed}
    quantities = [name for name in codes if names.means_quantity(name)]
    for name in filter(None, (step.amount, step.quantity, *quantities)):
        codes[name] = _unlikely_codes(table, column_named(table, name))
    date = column_named(table, step.date) if step.date else None
    return FirstGrouping(
        tuple(kept),
        tuple(column.name for column in summed),
        period=lines.period,
        reference_day=lines.reference_day,
        day_first=puts_day_first(table, date) if date and date.role is Role.DATE else None,
        codes={name: own for name, own in codes.items() if own},
        zeroed=zeroed_among(table, list(codes)),
    )


def _unlikely_codes(table: Table, column: Column) -> tuple[float, ...]:
    """Return the missing codes that cannot be amounts. Beside 1 to 20, -1 and 99 can be."""
    high = 0 if column.feature_index is None else table.summary.high[column.feature_index]
    return tuple(code for code in column.missing_codes if not -high <= code <= _DEAREST * high)


class _Grouping:
    """Collects the columns of the grouped table, and the notes on them."""

    def __init__(
        self,
        table: Table,
        step: GroupBy,
        lines: Lines,
        invoices: Integers | None,
        first: FirstGrouping,
        notes: list[Message],
    ) -> None:
        self._table, self._step, self._lines, self._notes = table, step, lines, notes
        self._invoices, self.first = invoices, first
        ids = Column(step.id, None, np.array(lines.ids, TEXT))
        self.parts = [Revision(ids.with_role(Role.ID, Message("column_grouped")))]

    def add_transactions(self) -> Work[None]:
        """Add the count, the total, the mean, the days since the last date, and the categories."""
        step, lines = self._step, self._lines
        if step.invoice:
            self._notes.append(Message("grouped_invoices", column=step.invoice))
        reason = Message("column_invoices" if step.invoice else "column_count", column=step.invoice)
        self._add("count", reason, self._count())
        amounts = (yield from self._amounts()) if step.amount else None
        if amounts is not None:
            source = TIMES.join(filter(None, (step.quantity, step.amount)))
            name = self._amount_name(source)
            totals, counts = lines.total(amounts), self._count(~np.isnan(amounts))
            self._add("total", Message("column_total", column=source), totals, column=name)
            means = totals / np.maximum(counts, 1)
            self._add("mean", Message("column_mean_amount", column=source), means, column=name)
        if lines.days is not None and lines.reference_day is not None:
            last = np.full(len(lines.ids), np.nan)
            np.fmax.at(last, lines.groups, lines.days)
            reason = Message("column_recency", column=step.date)
            self._add("recency", reason, lines.reference_day - last)
            self._note_gaps(lines.days, "grouped_without_date", step.date)
        if amounts is not None and step.category:
            if step.amount in self.first.per_invoice:
                self._notes.append(Message("grouped_evenly", column=step.amount, by=step.category))
            yield from self._add_categories(amounts, name, source)
        if step.invoice:
            self._add("lines", Message("column_count"), lines.count(), Use.DESCRIBE)
        if amounts is not None:
            self._add_refunds(amounts < 0)

    def add_other_columns(self) -> Work[None]:
        """Add the totals and means of other amounts, and the columns with one value for each id."""
        table, step, lines = self._table, self._step, self._lines
        # Beside an amount of money, the other numbers only describe.
        is_money = step.quantity or names.means_money(step.amount) or names.means_price(step.amount)
        use = Use.DESCRIBE if is_money else Use.CLUSTER
        used = {find_column(table, name) for name in step.inputs}
        for name in self.first.summed:
            if (column := find_column(table, name)) and column.feature_index is not None:
                values = yield from self._numbers(name)
                totals = lines.total(values)
                count = self._count if name in self.first.per_invoice else lines.count
                means = totals / np.maximum(count(~np.isnan(values)), 1)
                if not names.means_level(name):
                    reason = Message("column_total", column=name)
                    self._add("total", reason, totals, use, column=name)
                self._add("mean", Message("column_mean", column=name), means, use, column=name)
                used.add(column)
        for name in self.first.kept:
            if column := find_column(table, name):
                rows, index = (yield from lines.first_rows(table, column)), column.feature_index
                own = replace(column, cells=None if column.cells is None else column.cells[rows])
                if own.use is Use.CLUSTER and is_money:
                    own = own.with_role(own.role, Message("column_kept"), Use.DESCRIBE)
                numbers = None if index is None else table.numbers[rows, index]
                self.parts.append(Revision(own, numbers))
                used.add(column)
        if dropped := [column.name for column in table.columns if column not in used]:
            columns = listed_in_quotes(dropped)
            self._notes.append(Message("grouped_without", count=len(dropped), columns=columns))

    def _add(
        self, code: str, reason: Message, values: Floats, use: Use = Use.CLUSTER, **names: str
    ) -> None:
        column = Column(title(self._step.titles, code, **names), reason=reason, use=use)
        self.parts.append(Revision(column, values))

    def _amount_name(self, source: str) -> str:
        """Return a short name for the amount that is not another column's."""
        step, taken = self._step, {n.casefold() for n in (*self.first.summed, *self.first.kept)}
        short = "" if step.quantity else names.without_total(step.amount)
        usual = short, title(step.titles, "spending")
        return next((name for name in usual if name and name.casefold() not in taken), source)

    def _numbers(self, name: str) -> Work[Floats]:
        column, codes = column_named(self._table, name), self.first.codes.get(name, ())
        if restored := [exact(code) for code in column.missing_codes if code not in codes]:
            self._notes.append(
                Message("grouped_codes", codes=listed_in_quotes(restored), column=name)
            )
        values = yield from amounts_in(self._table, column, codes, name in self.first.zeroed)
        return self._counted_once(name, values[self._lines.rows])

    def _counted_once(self, name: str, values: Floats) -> Floats:
        """Return the values, shared among an invoice's rows if each of them has the whole."""
        if self._invoices is None:
            return values
        step = self._step
        is_factor = step.quantity and name in (step.quantity, step.amount)
        is_of_row = is_factor or names.means_quantity(name) or names.means_level(name)
        if step.first is None and not is_of_row and is_per_invoice(self._invoices, values):
            self.first = replace(self.first, per_invoice=(*self.first.per_invoice, name))
        if name not in self.first.per_invoice:
            return values
        self._notes.append(Message("grouped_once", column=name, invoice=step.invoice))
        return spread_over_rows(self._invoices, values)

    def _amounts(self) -> Work[Floats]:
        step = self._step
        amounts = yield from self._numbers(step.amount)
        self._note_gaps(amounts, "grouped_without_amount", step.amount)
        if step.quantity:
            quantities = yield from self._numbers(step.quantity)
            self._note_gaps(quantities, "grouped_without_amount", step.quantity)
            # A refund may have a minus sign on either number, or on both.
            signs = np.where((amounts < 0) | (quantities < 0), -1, 1)
            with np.errstate(over="ignore"):
                amounts = signs * np.abs(amounts * quantities)
            self._notes.append(Message("grouped_times", price=step.amount, quantity=step.quantity))
        return amounts

    def _note_gaps(self, values: Floats, code: str, column: str) -> None:
        if count := int(np.count_nonzero(np.isnan(values))):
            self._notes.append(Message(code, count=count, column=column))

    def _count(self, chosen: Mask | None = None) -> Floats:
        """Count each group's transactions among the chosen rows."""
        if self._invoices is None:
            return self._lines.count(chosen)
        count = len(self._lines.ids)
        pairs = self._invoices * count + self._lines.groups
        pairs = np.sort(pairs if chosen is None else pairs[chosen])
        distinct = pairs[np.diff(pairs, prepend=-1) > 0]
        return np.bincount(distinct % count, minlength=count).astype(float)

    def _add_refunds(self, is_refund: Mask) -> None:
        if count := int(np.count_nonzero(is_refund)):
            self._notes.append(Message("grouped_refunds", count=count))
        if self._step.first is None:
            self.first = replace(self.first, has_refunds=count > 0)
        if self.first.has_refunds:
            counts = self._lines.count(is_refund)
            self._add("refunds", Message("column_refunds"), counts, Use.DESCRIBE)

    def _add_categories(self, amounts: Floats, name: str, source: str) -> Work[None]:
        """Add a total for each of the largest values of the category, and one for the rest."""
        step, lines = self._step, self._lines
        codes, labels = yield from keys_of(self._table, column_named(self._table, step.category))
        codes, amounts = codes[lines.rows], np.where(np.isnan(amounts), 0, amounts)
        if step.first is None:
            sizes = np.bincount(codes + 1, np.abs(amounts), len(labels) + 1)[1:]
            largest = np.argsort(-sizes, kind="stable")[:MOST_LEVELS].tolist()
            chosen = tuple(labels[code] for code in largest if sizes[code] > 0)
            self.first = replace(self.first, levels=chosen)
        levels = self.first.levels
        known, width = {level: place for place, level in enumerate(levels)}, len(levels) + 1
        places = np.array([*(known.get(text, len(levels)) for text in labels), len(levels)])[codes]
        rest = int(np.count_nonzero((places == len(levels)) & (amounts != 0)))
        if step.first is None:
            self.first = replace(self.first, has_rest=rest > 0)
        check_size(len(lines.ids), width)
        yield PROGRESS
        totals = sums(lines.groups * width + places, amounts, len(lines.ids) * width)
        for level, line in zip(levels, totals.reshape(-1, width).T, strict=False):
            reason = Message("column_level_total", column=source, by=step.category, level=level)
            self._add("level", reason, line, column=name, level=level)
        if self.first.has_rest:
            reason = Message("column_rest_total", column=source, by=step.category)
            self._add("rest", reason, totals[len(levels) :: width], column=name, by=step.category)
        if rest:
            code = "grouped_rest" if self.first.has_rest else "grouped_new_levels"
            self._notes.append(Message(code, count=rest, column=step.category, limit=len(levels)))
        if absent := sorted(set(levels).difference(labels)):
            values = listed_in_quotes(absent)
            self._notes.append(Message("grouped_absent_levels", column=step.category, names=values))
