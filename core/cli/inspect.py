"""`centroid-lab inspect`: how a table is read."""

import argparse
import math
import shlex
from collections import Counter
from dataclasses import asdict

from ..base.formatting import show
from ..base.messages import fill
from ..data.cells.numbers import is_missing
from ..data.column import Column, Role, Use
from ..data.table import Table
from .common import Answer, ProgressLine, aligned, defined, load, notes_json, unused_columns

HELP = "show how a table is read"
_SPELLED = {"\t": "tab", " ": "space", "": "none"}


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add nothing, as this command has only the shared options."""


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    table = load(options, progress)
    unused = unused_columns(table)
    used = table.columns_of(table.default_features)
    return {
        "rows": len(table),
        "columns": [_describe(table, column, column in used) for column in table.columns],
        "reading": {**asdict(table.source.found), "sheets": list(table.source.sheets)},
        "unused": [
            {"column": note.values["column"], **notes_json([note.values["reason"]])[0]}
            for note in unused
        ],
        "left_out": [] if table.left_out is None else (table.left_out.nonzero()[0] + 1).tolist(),
        "notes": notes_json([*table.notes, *unused]),
    }


def _describe(table: Table, column: Column, is_used: bool) -> Answer:
    kind, mean = "text", math.nan
    if column.feature_index is None:
        counts = Counter(map(str.strip, table.texts(column, slice(None))))
        codes = table.source.found.missing_codes
        absent = (c for c in counts if c not in column.levels and (c in codes or is_missing(c)))
        missing = sum(counts[cell] for cell in absent)
    else:
        missing = table.summary.missing[column.feature_index]
        if column.role is not Role.DATE:
            kind, mean = "number", table.summary.mean[column.feature_index]
    return {
        "name": column.name,
        "kind": kind,
        "role": column.role,
        "used": is_used,
        "use": Use.CLUSTER if is_used else column.use,
        "reason": column.reason and str(column.reason),
        "levels": column.levels,
        "missing_codes": column.missing_codes,
        "missing": int(missing),
        "mean": defined(float(mean)),
    }


def report(answer: Answer) -> list[str]:
    rows = [
        [c["name"], c["role"], c["use"], f"{c['missing']:,}", show(c["mean"])]
        for c in answer["columns"]
    ]
    size = fill("{n:,} {n:row|rows}, {m:,} {m:column|columns}", n=answer["rows"], m=len(rows))
    found = {name: value for name, value in answer["reading"].items() if name != "sheets"}
    options = [
        f"--{name.replace('_', '-')} {shlex.quote(str(_SPELLED.get(value, value)))}"
        for name, value in found.items()
        if value is not None
    ]
    read = ["Read as with " + " ".join(options)] if options else []
    return [size, *read, "", *aligned([["column", "role", "use", "missing", "mean"], *rows])]
