"""Changes to the role, order, transform, fill or missing codes of columns, given by index."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from ...base.formatting import exact
from ...base.jobs import finish
from ...base.messages import Message, Problem
from ...base.text import listed_in_quotes
from ..changes import Change
from ..column import Column, Fill, Role, Transform
from ..table import COLUMN_NOTES, Revision, Table

# `conversion` is imported where it is needed, as it is slow to import and most commands need none.

_CHOSEN = Message("column_chosen")


def setting_role(indices: Iterable[int], role: Role) -> Change:
    def revise(table: Table, column: Column) -> Revision | None:
        if column.role is role and column.reason and column.reason.code == _CHOSEN.code:
            return None
        from .conversion import with_role

        return finish(with_role(table, column, role, _CHOSEN))

    return _revising(indices, revise)


def setting_order(indices: Iterable[int], order: Sequence[str]) -> Change:
    """Return a change that makes the columns scales. `order` lists their values, low to high."""

    def revise(table: Table, column: Column) -> Revision:
        from .conversion import with_steps

        steps = {level: step + 1.0 for step, level in enumerate(order) if level in column.levels}
        column, values = finish(with_steps(table, column, steps))
        return Revision(column.with_role(Role.SCALE, _CHOSEN), values)

    return _revising(indices, revise)


def setting_transform(indices: Iterable[int], transform: Transform) -> Change:
    def revise(_: Table, column: Column) -> Revision | None:
        if transform is Transform.LOG and not column.can_be_logged:
            raise Problem("log_needs_numbers", column=column.name)
        is_same = column.transform is transform
        return None if is_same else Revision(replace(column, transform=transform))

    return _revising(indices, revise)


def setting_fill(indices: Iterable[int], fill: Fill | None) -> Change:
    return _revising(
        indices, lambda _, c: None if c.fill is fill else Revision(replace(c, fill=fill))
    )


def setting_codes(indices: Iterable[int], codes: Sequence[float]) -> Change:
    def revise(table: Table, column: Column) -> Revision | None:
        if set(codes) == set(column.missing_codes):
            return None
        from .conversion import with_codes

        return with_codes(table, column, codes)

    return _revising(indices, revise)


def _revising(indices: Iterable[int], revise: Callable[[Table, Column], Revision | None]) -> Change:
    chosen = list(indices)

    def change(table: Table) -> Table:
        revisions = {i: revision for i in chosen if (revision := revise(table, table.columns[i]))}
        return with_column_notes(table.with_columns(revisions)) if revisions else table

    return change


def with_column_notes(table: Table) -> Table:
    """Return the table with up-to-date notes on its missing codes and its blanks that are 0."""
    notes = [note for note in table.notes if note.code not in COLUMN_NOTES]
    coded = [column for column in table.numeric if column.missing_codes]
    if codes := sorted({code for column in coded for code in column.missing_codes}):
        spelled = listed_in_quotes(list(map(exact, codes)))
        notes.append(
            Message("codes_missing", codes=spelled, count=len(codes), columns=_listed(coded))
        )
    has_gaps = np.asarray(table.summary.missing > 0)
    if zeroed := [c for c in table.numeric if c.fill is Fill.ZERO and has_gaps[c.feature_index]]:
        notes.append(Message("blanks_are_zero", columns=_listed(zeroed)))
    return replace(table, notes=tuple(notes))


def _listed(columns: Sequence[Column]) -> str:
    return listed_in_quotes([column.name for column in columns])
