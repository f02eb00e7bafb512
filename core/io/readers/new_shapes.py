"""Reshape a new table as a clustered one was reshaped."""

from collections.abc import Sequence
from dataclasses import replace

from ...base.jobs import Work
from ...base.messages import Problem
from ...base.text import listed, listed_in_quotes
from ...data.column import Role
from ...data.reshaping.apply import reshape
from ...data.reshaping.columns import column_named
from ...data.reshaping.steps import GroupBy, Ratio, Shares, Step
from ...data.table import Revision, Table
from .new_rows import days_like


def reshaped_like(steps: Sequence[Step], wanted: Sequence[str], table: Table) -> Work[Table]:
    """Apply the steps that the table still needs in order to have the `wanted` columns.

    A table that has been reshaped already, such as an export, is not reshaped again.
    """
    done = [i for i, step in enumerate(steps) if _has_rows_of(step, wanted, table)]
    steps = steps[done[-1] + 1 :] if done else steps
    for index, step in enumerate(steps):
        absent = _absent(step.inputs, table)
        if isinstance(step, Ratio | Shares):
            needed = {*wanted, *(name for later in steps[index + 1 :] for name in later.inputs)}
            lacking = _absent(step.outputs, table)
            if not lacking or (absent and needed.isdisjoint(lacking)):
                continue
        if absent:
            columns, known = listed_in_quotes(absent), listed([c.name for c in table.columns])
            raise Problem("reshape_columns_absent", name=table.name, columns=columns, known=known)
        if isinstance(step, GroupBy):
            table = yield from _with_dates_like(step, table)
        table = yield from reshape(table, step)
    return table


def _absent(names: Sequence[str], table: Table) -> list[str]:
    present = {column.name.casefold() for column in table.columns}
    return [name for name in names if name.casefold() not in present]


def _has_rows_of(step: Step, wanted: Sequence[str], table: Table) -> bool:
    """Whether the table's rows are already of the kind that the step makes."""
    if step.keeps_rows:
        return False
    if any(type(own) is type(step) for own in table.reshapes):
        return True
    has_wanted = 2 * len(_absent(wanted, table)) <= len(wanted)
    return has_wanted and not (isinstance(step, GroupBy) and _holds_lines(step, wanted, table))


def _holds_lines(step: GroupBy, wanted: Sequence[str], table: Table) -> bool:
    """Whether it has all that is grouped, unless that is only the id, which a grouping keeps."""
    return not _absent(step.inputs, table) and bool(step.inputs[1:] or _absent(wanted, table))


def _with_dates_like(step: GroupBy, table: Table) -> Work[Table]:
    """Read dates such as 03/04/2024 in the order of day and month that the first table had."""
    if not (step.date and step.first and step.first.day_first is not None):
        return table
    column, notes = column_named(table, step.date), list(table.notes)
    days = yield from days_like(table, column, step.first.day_first, notes)
    revision = Revision(replace(column, role=Role.DATE, levels=(), steps=()), days)
    return replace(table.with_columns({table.columns.index(column): revision}), notes=tuple(notes))
