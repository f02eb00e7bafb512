"""Add columns that are calculated from others in the same row: a ratio, or shares of a total."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Mask
from ...base.jobs import Work
from ...base.messages import Message, Problem
from ...base.text import distinct_names
from ..column import Column, Use
from ..columnwise import summarize
from ..table import Revision, Table
from .columns import PROGRESS, amounts_in, check_size, column_named, title
from .steps import Codes, Ratio, Shares


def add_ratio(table: Table, step: Ratio) -> Work[Table]:
    """Return the table with the ratio as its last column. Dividing by 0 gives a missing cell."""
    _, values, codes = yield from _inputs(table, step)
    with np.errstate(all="ignore"):
        ratios = values[:, :1] / values[:, 1:]
    top, bottom = step.inputs
    names = _free_names(table, step.outputs or [f"{top} / {bottom}"])
    _refuse_empty(step, ratios, names[0])
    notes = [Message("ratio_added", name=names[0])]
    notes += _counted(values[:, 1] == 0, "ratio_zero", column=bottom, name=names[0])
    column = Column(names[0], reason=Message("column_ratio", top=top, bottom=bottom))
    return _with_more(table, replace(step, outputs=names, codes=codes), [column], ratios, notes)


def add_shares(table: Table, step: Shares) -> Work[Table]:
    """Return the table with the shares as its last columns, clustered in place of the amounts."""
    if len(step.inputs) < 2:
        raise Problem("shares_need_two")
    columns, values, codes = yield from _inputs(table, step)
    is_blank = np.isnan(values)
    values[is_blank] = 0
    with np.errstate(all="ignore"):
        totals = values.sum(axis=1)
        has_total = totals > 1e-12 * np.abs(values).sum(axis=1)
        shares = values / np.where(has_total, totals, np.nan)[:, None]
    usual = [title(step.titles, "share", column=name) for name in step.inputs]
    names = _free_names(table, step.outputs if len(step.outputs) == len(usual) else usual)
    _refuse_empty(step, shares, names[0])
    notes = [Message("shares_added", count=len(names))]
    notes += _counted(~has_total, "shares_no_total")
    notes += _counted(is_blank.any(axis=1) & has_total, "shares_blank")
    notes += _counted((values < 0).any(axis=1) & has_total, "shares_negative")
    added = [
        Column(name, reason=Message("column_share", column=source, count=len(names)))
        for name, source in zip(names, step.inputs, strict=True)
    ]
    places = {column: place for place, column in enumerate(table.columns)}
    replaced = {
        places[c]: Revision(c.with_role(c.role, Message("column_shared"), Use.DESCRIBE))
        for c in columns
        if c.can_describe
    }
    step = replace(step, outputs=names, codes=codes)
    return _with_more(table.with_columns(replaced), step, added, shares, notes)


def _inputs(table: Table, step: Ratio | Shares) -> Work[tuple[list[Column], Floats, Codes]]:
    """Return the step's columns, their (rows, columns) values, and their missing codes."""
    exact = {column.name: column for column in table.columns}
    columns = [exact.get(name) or column_named(table, name) for name in step.inputs]
    if len(set(columns)) < len(columns):
        raise Problem("repeated_column", column=max(columns, key=columns.count).name)
    named = list(zip(step.inputs, columns, strict=True))
    own = {name: column.missing_codes for name, column in named if column.missing_codes}
    codes = own if step.codes is None else step.codes
    values = np.empty((len(table), len(columns)))
    for line, (name, column) in zip(values.T, named, strict=True):
        line[:] = yield from amounts_in(table, column, codes.get(name, ()))
    yield PROGRESS
    return columns, values, codes


def _free_names(table: Table, names: Sequence[str]) -> tuple[str, ...]:
    taken = [column.name for column in table.columns]
    return tuple(distinct_names([*taken, *(" ".join(n.split()) for n in names)])[len(taken) :])


def _refuse_empty(step: Ratio | Shares, values: Floats, name: str) -> None:
    """Refuse a column with no value, unless it is for new rows, which may be few."""
    if step.codes is None and not np.isfinite(values).any():
        raise Problem("derived_empty", name=name)


def _counted(rows: Mask, code: str, **values: str) -> list[Message]:
    count = int(np.count_nonzero(rows))
    return [Message(code, count=count, **values)] if count else []


def _with_more(
    table: Table, step: Ratio | Shares, added: list[Column], values: Floats, notes: list[Message]
) -> Table:
    check_size(len(table), len(table.columns) + len(added))
    is_known = np.isfinite(values)
    width = len(table.numeric)
    numbers = np.hstack([table.numbers, np.where(is_known, values + 0.0, np.nan)])
    columns = (replace(c, feature_index=width + place) for place, c in enumerate(added))
    return replace(
        table,
        columns=(*table.columns, *columns),
        numbers=numbers,
        summary=summarize(numbers),
        notes=(*notes, *table.notes),
        reshapes=(*table.reshapes, step),
    )
