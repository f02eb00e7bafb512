"""Grouping 1,000,000 transactions once they are read, beside pandas if it is installed."""

import tempfile
import time
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from core.base.jobs import finish
from core.data.reshaping.apply import reshape
from core.data.reshaping.proposal import find_transactions, propose_transposing
from core.data.table import Table
from core.io.readers.reading import read_table
from tests.benchmarks.timing import fastest, heading, line, ms
from tests.transactions import write_transactions


def timed(make_work):
    """The least seconds, the longest wait for a chance to cancel, and the result."""
    moments = []

    def work():
        moments[:] = [time.perf_counter()]
        result = finish(make_work(), lambda _: moments.append(time.perf_counter()))
        moments.append(time.perf_counter())
        return result

    seconds, result = fastest(work, 3)
    return seconds, np.diff(moments).max(), result


def with_pandas(frame, step):
    """The same columns, except that pandas is told what to do with the others."""
    frame = frame.assign(spending=frame.Quantity * frame.UnitPrice)
    groups = frame.assign(refund=frame.spending < 0).groupby("CustomerID", sort=False)
    rows = groups.agg(
        transactions=("InvoiceNo", "nunique" if step.invoice else "size"),
        total=("spending", "sum"),
        last=("InvoiceDate", "max"),
        refunds=("refund", "sum"),
        quantity=("Quantity", "sum"),
        country=("Country", "first"),
    )
    rows["mean"] = rows.total / rows.transactions
    rows["days"] = (rows["last"].max().normalize() - rows["last"].dt.normalize()).dt.days
    if step.category:
        rows = rows.join(frame.groupby(["CustomerID", "Department"]).spending.sum().unstack())
    return rows


def run(random, _sets):
    with tempfile.TemporaryDirectory() as scratch:
        path = write_transactions(Path(scratch, "shop.csv"), random, 1_000_000, 50_000)
        table, frame = finish(read_table(path)), None
        if find_spec("pandas"):
            import pandas as pd

            texts = dict.fromkeys(["CustomerID", "InvoiceNo"], str)  # as ours are compared
            frame = pd.read_csv(path, dtype=texts, parse_dates=["InvoiceDate"])
    heading("Reshaping", "Task", "Time, ms", "Longest step, ms", "pandas, ms")
    seconds, longest, usual = timed(lambda: find_transactions(table))
    line("Recognize 1,000,000 transactions", ms(seconds), ms(longest), "")
    for name, step in {
        "Group them by 50,000 customers": replace(usual, invoice=""),
        "The same, counting invoices": usual,
        "The same, with spending by category": replace(usual, category="Department"),
    }.items():
        seconds, longest, grouped = timed(lambda step=step: reshape(table, step))
        peer = "not installed"
        if frame is not None:
            theirs, rows = fastest(lambda step=step: with_pandas(frame, step), 3)
            ours = np.nan_to_num(grouped.numbers[:, :2])
            assert np.allclose(ours, rows[["transactions", "total"]])
            assert np.allclose(grouped.numbers[:, 3], rows.days, equal_nan=True)
            peer = ms(theirs)
        line(name, ms(seconds), ms(longest), peer)
    genes = Table.of_matrix("", random.lognormal(size=(20_000, 100)), list(map(str, range(100))))
    seconds, longest, _ = timed(lambda: reshape(genes, propose_transposing(genes)))
    line("Transpose 20,000 × 100", ms(seconds), ms(longest), "")
