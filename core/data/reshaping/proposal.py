"""Guess which columns a step should use, and whether a table holds transactions."""

import re

import numpy as np

from ...base.jobs import Work
from ..cells.ids import ID_NAME, are_whole
from ..column import Column, Role
from ..table import Table
from . import names
from .columns import LEAST_UNIX_TIME, PROGRESS, column_named, has_numbers
from .keys import keys_of
from .steps import GroupBy, Transpose

_HEAD_ROWS = 20_000  # in which an invoice's rows, which lie together, are looked for
_SAMPLE_ROWS = 2000
_ROWS_PER_ID = 1.1  # on average, from which ids repeat by design and not by a slip
_CODE = re.compile(r"[\w-]*[\d@][\w.@-]*")  # such as C0012, or an email address
_CALENDAR = "column_year", "column_calendar", "column_date", "column_times_of_day"


def is_amount(table: Table, column: Column) -> bool:
    """Whether it makes sense to add up the column, unlike invoice numbers or product codes."""
    if not has_numbers(column):
        return False
    is_chosen = column.reason is not None and column.reason.code == "column_chosen"
    if is_chosen:
        return column.role.is_measured
    if (column.reason and column.reason.code in _CALENDAR) or _is_key(table, column):
        return False
    if names.means_time(column.name) and any(is_date(table, c) for c in table.columns):
        return False
    kinds = names.means_money, names.means_price, names.means_quantity
    return column.role.is_measured or any(means(column.name) for means in kinds)


def is_date(table: Table, column: Column) -> bool:
    """Whether it holds dates, which may be written as Unix times."""
    if column.role is Role.DATE or (column.reason and column.reason.code == "column_date"):
        return True
    is_named = column.feature_index is not None and names.means_time(column.name)
    return is_named and bool(table.summary.low[column.feature_index] > LEAST_UNIX_TIME)


def _has_fractions(table: Table, column: Column) -> bool:
    rows = table.kept_sample(_SAMPLE_ROWS)
    return has_numbers(column) and not are_whole(table.numbers[rows, column.feature_index])


def _is_key(table: Table, column: Column) -> bool:
    is_named = names.means_key(column.name) or ID_NAME.search(column.name)
    return bool(is_named) and not _has_fractions(table, column)


def _holds_codes(table: Table, column: Column) -> bool:
    cells = list(filter(None, table.texts(column, slice(200))))
    return bool(cells) and all(map(_CODE.fullmatch, cells))


def find_repeating_id(table: Table) -> Work[str]:
    """Return the name of the column that most likely says whose each row is, or ""."""
    columns = [c for c in table.columns if not (is_date(table, c) or c.role is Role.FLAG)]
    customers = [c for c in columns if names.means_customer(c.name)]
    customers.sort(key=lambda column: not ID_NAME.search(column.name))
    others = [c for c in columns if c.role is Role.ID or ID_NAME.search(c.name)]
    others += [c for c in columns if c.role is Role.TEXT and _holds_codes(table, c)]
    for column in customers or [c for c in others if not names.means_invoice(c.name)][:5]:
        if not _has_fractions(table, column):
            codes, labels = yield from keys_of(table, column)
            if len(labels) > 2 and np.count_nonzero(codes >= 0) >= _ROWS_PER_ID * len(labels):
                return column.name
    return ""


def find_transactions(table: Table) -> Work[GroupBy | None]:
    """Return a grouping to offer, if an id repeats beside a date and an amount."""
    if not any(is_date(table, column) for column in table.columns):
        return None
    if not (name := (yield from find_repeating_id(table))):
        return None
    step = yield from propose_grouping(table, name)
    return step if step.amount and step.date else None


def propose_grouping(table: Table, name: str, amount: str | None = None) -> Work[GroupBy]:
    """Return the usual way to group by the column `name`. The `amount` is guessed if it is None."""
    key = column_named(table, name)
    head = slice(_HEAD_ROWS)
    ids, others = table.texts(key, head), [c for c in table.columns if c is not key]

    def varies(column: Column) -> bool:
        """Whether it differs between the rows of an id, unlike a birthday or an age."""
        values = table.numbers[head, column.feature_index].tolist()
        pairs = {pair for pair in zip(ids, values, strict=True) if pair[1] == pair[1]}
        return len(pairs) > len({own for own, _ in pairs})

    def best(columns: list[Column]) -> Work[str]:
        for column in columns:
            yield PROGRESS
            if varies(column):
                return column.name
        return columns[0].name if columns else ""

    yield PROGRESS
    amounts = [column for column in others if is_amount(table, column)]
    quantities = [c for c in amounts if names.means_quantity(c.name)]
    if amount is None:
        money = [c for c in amounts if names.means_money(c.name)]
        prices = [c for c in amounts if names.means_price(c.name)]
        rest = sorted(amounts[:100], key=lambda c: (c in quantities, not _has_fractions(table, c)))
        amount = yield from best(money or prices or rest)
    quantity = quantities[0].name if quantities and names.means_price(amount) else ""
    date = yield from best([column for column in others if is_date(table, column)])
    invoices = (c.name for c in others if c.name != amount and _is_invoice(table, c, ids))
    return GroupBy(key.name, amount, quantity * (quantity != amount), date, next(invoices, ""))


def _is_invoice(table: Table, column: Column, ids: list[str]) -> bool:
    """Whether it is named like an invoice, has several rows for some, and one id for most."""
    if (
        not names.means_invoice(column.name)
        or is_date(table, column)
        or _has_fractions(table, column)
    ):
        return False
    cells = table.texts(column, slice(len(ids)))
    pairs = [pair for pair in zip(cells, ids, strict=True) if pair[0]]
    count = len({cell for cell, _ in pairs})
    return count < len(pairs) and len(set(pairs)) < 2 * count


def propose_transposing(table: Table) -> Transpose:
    """Return a transposition whose new columns are named by what tells the rows apart."""

    def distinct_share(column: Column) -> float:
        cells = table.texts(column, slice(_SAMPLE_ROWS))
        return len(set(cells) - {""}) / max(len(cells), 1)

    def may_name(column: Column) -> bool:
        if not column.holds_amounts or (column.reason and column.reason.code in _CALENDAR):
            return True
        if column is not table.columns[0] or table.source.found.header_row in (0, None):
            return False
        # Such as the numbers of genes, beside measurements
        are_others_measured = all(_has_fractions(table, c) for c in table.numeric[1:20])
        is_apart = are_others_measured and distinct_share(column) == 1
        return not _has_fractions(table, column) and (is_apart or _is_key(table, column))

    candidates = [column for column in table.columns if may_name(column)][:20]
    return Transpose(next((c.name for c in candidates if distinct_share(c) >= 0.5), ""))
