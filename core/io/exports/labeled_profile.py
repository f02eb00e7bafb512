"""Compute the profile of exported rows, whether they are the clustered rows or new ones."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from ...analysis.profiles.profile import profile_table
from ...analysis.profiles.records import Profile
from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress, Text
from ...data.column import Column, Role
from ...data.table import Table
from ...methods.clustering import LEFT_OUT
from ..readers.new_rows import columns_by_name, matched_columns, values_like
from .labeled_table import LabeledTable, Say, distinct


def labeled_profile(labeled: LabeledTable, say: Say = str) -> Work[Profile]:
    """Profile the labeled rows in the clustered table's columns.

    A describing column is skipped if new rows lack it, or if it cannot be read like the original.
    """
    result = labeled.result
    if not labeled.is_new:
        return (yield from result.profile())
    known, clustered = result.space.table, result.space.dimensions
    present = list(columns_by_name([*clustered, *result.project.describing_columns], labeled.table))
    present.sort(key=known.columns.index)
    table, partners = matched_columns(known, present, labeled.table)
    columns: dict[Column, Column] = {}
    lines: list[Floats] = []
    for column, partner in zip(present, partners, strict=True):
        yield Progress(Message("describing"))
        if own := known.feature_indices_of(column):
            with suppress(Problem):
                values = yield from values_like(known, own, table, partner, [])
                copy, line = _as_numbers(column, values, say)
                columns[column] = replace(copy, feature_index=len(lines), cells=None)
                lines.append(line)
    table = Table.of(table.name, list(columns.values()), np.column_stack(lines))
    table = replace(table, reshapes=known.reshapes)
    labels = np.full(len(table), LEFT_OUT, np.int16)
    labels[labeled.rows] = labeled.labels
    used = {new for old, new in columns.items() if old in clustered}
    return (yield from profile_table(table, table.columns, used, labels, result.k))


def _as_numbers(column: Column, values: Floats, say: Say) -> tuple[Column, Floats]:
    """Return a column's features as one line. Unknown values of a category become one level."""
    if column.role is not Role.CATEGORY:
        return column, values[:, 0]
    levels = list(column.categories)
    codes = np.where(values.max(axis=1) == 0, len(levels), values.argmax(axis=1))
    if (codes == len(levels)).any():
        levels = distinct(levels, [say(Text("(other)"))])
    coded = replace(column, levels=tuple(levels), steps=tuple(map(float, range(len(levels)))))
    return coded, np.where(np.isnan(values[:, 0]), np.nan, codes)
