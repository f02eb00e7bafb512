"""Read the columns that a step names, and build the table that it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...base.templates import TEMPLATES
from ...base.text import distinct_names, listed
from ..column import Column, Role, blanks_as_zero
from ..roles import conversion
from ..table import MAX_CELLS, Revision, Table
from .steps import Step

PROGRESS = Progress(Message("reshaping"))
MOST_COLUMNS = 100_000
LEAST_UNIX_TIME = 1e8  # in 1973
_SECONDS_IN_DAY = 86_400


def find_column(table: Table, name: str) -> Column | None:
    """Return the column with this name, or else one whose name differs only in case."""
    exact = next((column for column in table.columns if column.name == name), None)
    return exact or next((c for c in table.columns if c.name.casefold() == name.casefold()), None)


def column_named(table: Table, name: str) -> Column:
    if (column := find_column(table, name)) is None:
        raise Problem("unknown_column", column=name, known=listed([c.name for c in table.columns]))
    return column


def has_numbers(column: Column) -> bool:
    """Whether its cells are written as numbers, whatever role they were given."""
    is_worded = any(character.isalpha() for level in column.levels for character in level)
    return column.feature_index is not None and column.role is not Role.DATE and not is_worded


def amounts_in(
    table: Table, column: Column, codes: Sequence[float], is_zeroed: bool
) -> Work[Floats]:
    """Return a column's numbers. Gaps and exactly these codes are NaN, or 0 if it `is_zeroed`."""
    yield PROGRESS
    if column.feature_index is None:  # in a short file, a stray word or two makes a column text
        values = (yield from conversion.with_role(table, column, Role.NUMBER, PROGRESS.message))[1]
        assert values is not None
        return blanks_as_zero(np.where(np.isin(values, codes), np.nan, values), is_zeroed)
    if not has_numbers(column):
        raise Problem("role_needs_numbers", column=column.name)
    values = table.numbers[:, column.feature_index]
    if set(codes) != set(column.missing_codes):
        values = np.asarray(conversion.with_codes(table, column, codes).values)
    return blanks_as_zero(np.where(np.isfinite(values), values, np.nan), is_zeroed)


def zeroed_among(table: Table, names: Sequence[str]) -> tuple[str, ...]:
    """Return the names of those columns in which a blank stands for 0."""
    exact = {column.name: column for column in table.columns}
    return tuple(n for n in names if (exact.get(n) or column_named(table, n)).blank_is_zero)


def days_in(table: Table, column: Column) -> Work[Floats]:
    """Return a column's dates as whole days since 1970. Large numbers are Unix times."""
    index = column.feature_index
    if index is not None and column.role is Role.DATE:
        return np.floor(table.numbers[:, index])
    if index is not None and (low := table.summary.low[index]) > LEAST_UNIX_TIME:
        return np.floor(table.numbers[:, index] / (_SECONDS_IN_DAY * (1000 if low > 1e11 else 1)))
    days = yield from conversion.read_dates(table, column)
    if np.isnan(days).all():
        raise Problem("role_needs_dates", column=column.name)
    return np.floor(days)


def title(titles: Mapping[str, str], code: str, **names: str) -> str:
    """Return the name of a new column, from a step's translated template or the English one."""
    text = titles.get(f"title_{code}") or TEMPLATES[f"title_{code}"]
    for key, name in names.items():
        text = text.replace(f"{{{key}}}", name)
    return " ".join(text.split())


def check_size(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS or rows * columns > MAX_CELLS:
        limit = min(MOST_COLUMNS, MAX_CELLS // max(rows, 1))
        raise Problem("reshaped_too_wide", count=columns, limit=limit)


def table_of(old: Table, step: Step, parts: Sequence[Revision], notes: Sequence[Message]) -> Table:
    """Return the table with other rows that `step` made of `old`. Repeated names are numbered."""
    columns, lines = [], list[Floats]()
    names = distinct_names([part.column.name for part in parts])
    for name, (column, values) in zip(names, parts, strict=True):
        index = None if values is None else len(lines)
        columns.append(replace(column, name=name, feature_index=index))
        lines += [] if values is None else [values]
    # Notes on the old rows and columns still say how the file was read.
    earlier = (note for note in old.notes if note.code != "result_stale")
    notes = [*notes, *(Message("before_reshaping", note=note) for note in earlier)]
    table = Table.of(old.name, columns, np.array(lines).T, notes)
    # No row is one of the old table's, so no name or pin of a cluster can be matched by its rows.
    start = MAX_CELLS + (0 if old.serials is None else int(old.serials.max(initial=0)))
    serials = start + np.arange(len(table))
    return replace(table, source=old.source, serials=serials, reshapes=(*old.reshapes, step))
