"""Apply what a file states about its columns."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ...base.jobs import Work
from ...base.messages import Message, Problem
from ..cells.grid import Declaration
from ..column import Column, Role, Use
from ..table import Revision, Table
from . import conversion
from .answers import is_no_answer
from .scales import flag_steps

DECLARED = Message("column_declared")


def apply_declarations(table: Table, declarations: Sequence[Declaration]) -> Work[Table]:
    """Return the table with the declared missing codes, labels, roles and uses."""
    coded = {}
    for place, (column, declared) in enumerate(zip(table.columns, declarations, strict=True)):
        unanswered = [code for code, label in declared.labels.items() if is_no_answer(label)]
        codes = [*declared.missing_codes, *unanswered] if column.holds_amounts else []
        if found := [code for code in codes if code in table.numbers[:, column.feature_index]]:
            coded[place] = conversion.with_codes(table, column, found)
    table = table.with_columns(coded)
    revisions = {}
    for place, (column, declared) in enumerate(zip(table.columns, declarations, strict=True)):
        with suppress(Problem):  # the cells contradict the declaration
            revision = yield from _revise(table, column, declared)
            revised = revision.column
            if declared.is_class:
                revised = revised.with_role(revised.role, Message("column_classes"), Use.DESCRIBE)
            elif declared.use not in (None, Use.CLUSTER):
                revised = revised.with_role(revised.role, Message("column_set_aside"), declared.use)
            revisions[place] = revision._replace(column=revised)
    return table.with_columns(revisions)


def _revise(table: Table, column: Column, declared: Declaration) -> Work[Revision]:
    role = declared.role
    if column.holds_amounts and declared.labels and role is not Role.NUMBER:
        labeled = conversion.with_labels(table, column, declared.labels)
        if role is not Role.SCALE and (steps := flag_steps(dict.fromkeys(labeled.levels, 1))):
            revision = yield from conversion.with_steps(table, labeled, steps)
            return revision._replace(column=revision.column.with_role(Role.FLAG, DECLARED))
        if role is None and set(labeled.steps) <= set(declared.labels):
            role = Role.CATEGORY  # which may still turn out to be a scale
        return Revision(labeled.with_role(role, DECLARED) if role else column)
    if role is Role.SCALE and column.feature_index is None and declared.levels:
        steps = {level.strip(): step + 1.0 for step, level in enumerate(declared.levels)}
        column, values = yield from conversion.with_steps(table, column, steps)
        return Revision(column.with_role(Role.SCALE, DECLARED), values)
    if role is Role.CATEGORY and set(declared.levels) == {"0", "1"}:  # which is a yes or no
        return Revision(column)
    # A declared number may still be an id or a year, and declared text a category or a date.
    if role in (None, Role.NUMBER, Role.TEXT, column.role) or column.role is Role.ID:
        return Revision(column)
    assert role is not None
    if role is Role.CATEGORY and column.feature_index is None:
        column = replace(column, levels=())
    return (yield from conversion.with_role(table, column, role, DECLARED))
