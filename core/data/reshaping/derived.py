"""Add columns that are calculated from others in the same row: a ratio, or shares of a total."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Mask
from ...base.jobs import Work
from ...base.messages import Message, Problem
from ...base.text import distinct_names
from ..column import Column, Use, blanks_as_zero
from ..columnwise import summarize
from ..table import Revision, Table
from .columns import PROGRESS, amounts_in, check_size, column_named, title, zeroed_among
from .steps import Codes, Ratio, Shares


def add_ratio(table: Table, step: Ratio) -> Work[Table]:
    """Return the table with the ratio as its last column. Dividing by 0 gives a missing cell."""
    if step.codes is None:  # or else these are new rows, which follow the first table
        step = replace(step, zeroed=zeroed_among(table, step.inputs))
    _, values, codes = yield from _inputs(table, step)
    ratios = _ratios(values)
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
    if step.codes is None:  # or else these are new rows, which follow the first table
        step = replace(step, zeroed=zeroed_among(table, step.inputs))
    columns, values, codes = yield from _inputs(table, step)
    is_blank, shares = np.isnan(values), _shares(values)
    has_total = ~np.isnan(shares[:, 0])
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


def recalculated(old: Table, table: Table) -> Table:
    """Return an edit of `old` with new ratios and shares in the rows whose inputs have changed."""
    fills = ([column.blank_is_zero for column in own.numeric] for own in (old, table))
    is_same = table.numbers is old.numbers and next(fills) == next(fills)
    if is_same or table.reshapes != old.reshapes or len(table) < len(old):
        return table
    steps = list(table.reshapes)
    start = max((place + 1 for place, step in enumerate(steps) if not step.keeps_rows), default=0)
    for place, step in enumerate(steps[start:], start):
        assert isinstance(step, Ratio | Shares)
        if zeroed_among(table, step.inputs) != zeroed_among(old, step.inputs):
            steps[place] = step = replace(step, zeroed=zeroed_among(table, step.inputs))
        values, before = _amounts_of(table, step), _amounts_of(old, step)
        before = np.pad(before, ((0, len(table) - len(old)), (0, 0)), constant_values=np.nan)
        rows = np.flatnonzero(~np.isclose(values, before, 0, 0, equal_nan=True).all(axis=1))
        if not len(rows):
            continue
        lines = _numbers_in(table, step.outputs)
        lines[rows] = (_ratios if isinstance(step, Ratio) else _shares)(values[rows])
        outputs = (column_named(table, name) for name in step.outputs)
        table = table.with_columns(
            {
                table.columns.index(column): Revision(column, line)
                for column, line in zip(outputs, lines.T, strict=True)
                if column.holds_amounts
            }
        )
        if (codes := _codes(table, step)) != _codes(old, step):  # which new rows then follow
            steps[place] = replace(step, codes=codes)
    return replace(table, reshapes=tuple(steps))


def _amounts_of(table: Table, step: Ratio | Shares) -> Floats:
    zeroed = set(zeroed_among(table, step.inputs))
    return blanks_as_zero(_numbers_in(table, step.inputs), [n in zeroed for n in step.inputs])


def _codes(table: Table, step: Ratio | Shares) -> Codes:
    columns = ((name, column_named(table, name)) for name in step.inputs)
    return {name: column.missing_codes for name, column in columns if column.missing_codes}


def _numbers_in(table: Table, names: Sequence[str]) -> Floats:
    """Return the (rows, names) numbers, with NaN for a gap and for a column of text."""
    values = np.full((len(table), len(names)), np.nan)
    for line, name in zip(values.T, names, strict=True):
        if (index := column_named(table, name).feature_index) is not None:
            line[:] = table.numbers[:, index]
    return _finite(values)


def _finite(values: Floats) -> Floats:
    return np.where(np.isfinite(values), values + 0.0, np.nan)


@np.errstate(all="ignore")
def _ratios(values: Floats) -> Floats:
    return _finite(values[:, :1] / values[:, 1:])


@np.errstate(all="ignore")
def _shares(values: Floats) -> Floats:
    values = np.where(np.isnan(values), 0.0, values)
    totals = values.sum(axis=1)
    has_total = totals > 1e-12 * np.abs(values).sum(axis=1)
    return _finite(values / np.where(has_total, totals, np.nan)[:, None])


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
        line[:] = yield from amounts_in(table, column, codes.get(name, ()), name in step.zeroed)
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
    width = len(table.numeric)
    numbers = np.hstack([table.numbers, values])
    columns = (replace(c, feature_index=width + place) for place, c in enumerate(added))
    return replace(
        table,
        columns=(*table.columns, *columns),
        numbers=numbers,
        summary=summarize(numbers),
        notes=(*notes, *table.notes),
        reshapes=(*table.reshapes, step),
    )
