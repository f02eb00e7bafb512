"""The invoices in a table of transactions, and amounts that are repeated on all their rows."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ..table import Table
from .columns import column_named
from .keys import keys_of
from .lines import Lines

_MOSTLY = 0.9  # of the invoices with several rows, which leaves room for slips and refunds


def find_invoices(table: Table, name: str, lines: Lines) -> Work[Integers]:
    """Number the invoice of each of `lines`, apart for each id. A row with none has its own."""
    keys = yield from keys_of(table, column_named(table, name))
    codes = keys.codes[lines.rows]
    codes = np.where(codes < 0, len(keys.labels) + np.arange(len(codes)), codes)
    owners = np.zeros(codes.max(initial=0) + 1, np.int64)
    owners[codes] = lines.groups
    if (owners[codes] == lines.groups).all():
        return codes
    return np.unique(codes * len(lines.ids) + lines.groups, return_inverse=True)[1]


def is_per_invoice(invoices: Integers, values: Floats) -> bool:
    """Whether the values differ between invoices but not within them, as an order's total does."""
    known = ~np.isnan(values)
    invoices, values = invoices[known], values[known]
    sizes = np.bincount(invoices)
    one = np.zeros(len(sizes))
    one[invoices] = values
    is_even = np.bincount(invoices, values != one[invoices])[sizes > 1] == 0
    return bool(len(is_even) and is_even.mean() >= _MOSTLY and np.ptp(values) > 0)


def spread_over_rows(invoices: Integers, values: Floats) -> Floats:
    """Divide each value by how often its invoice repeats it, so that a sum counts it once."""
    order = np.lexsort((values, invoices))
    is_new = np.r_[True, (np.diff(invoices[order]) != 0) | (np.diff(values[order]) != 0)]
    runs, repeats = is_new.cumsum(), np.empty(len(values))
    repeats[order] = np.bincount(runs)[runs]
    return values / repeats
