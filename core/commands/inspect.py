"""`centroid-lab inspect`: how a table is read."""

import argparse
import math

from core.commands.common import (
    Answer,
    ProgressLine,
    aligned,
    defined,
    load,
    notes_json,
    unused_columns,
)
from core.data.table import Column, Holds, Table
from core.digits import show
from core.files.numbers import is_missing
from core.problems import fill

HELP = "show how a table is read"


def add_options(parser: argparse.ArgumentParser) -> None:
    """It has none of its own."""


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    table = load(options, progress)
    return {
        "rows": len(table),
        "columns": [_describe(table, column) for column in table.columns],
        "notes": notes_json([*table.notes, *unused_columns(table)]),
    }


def _describe(table: Table, column: Column) -> Answer:
    if column.slot is not None and column.holds is not Holds.DATES:
        summary = table.summary
        kind, mean, missing = "number", summary.mean[column.slot], summary.missing[column.slot]
    else:
        cells = [] if column.cells is None else column.cells.tolist()
        kind, mean, missing = "text", math.nan, sum(map(is_missing, cells))
    return {
        "name": column.name,
        "kind": kind,
        "used": column.slot in table.default_slots,
        "missing": int(missing),
        "mean": defined(float(mean)),
    }


def report(answer: Answer) -> list[str]:
    rows = [
        [c["name"], c["kind"], "yes" if c["used"] else "no", f"{c['missing']:,}", show(c["mean"])]
        for c in answer["columns"]
    ]
    size = fill("{n:,} {n:row|rows}, {m:,} {m:column|columns}", n=answer["rows"], m=len(rows))
    return [size, "", *aligned([["column", "kind", "used", "missing", "mean"], *rows])]
