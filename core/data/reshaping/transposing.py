"""Transpose a table, such as one with genes in its rows and samples in its columns."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ...base.arrays import Integers
from ...base.jobs import Work
from ...base.messages import Message, Problem
from ...base.text import listed_in_quotes
from ..cells.column_reading import Style, read_column
from ..cells.grid import RawColumn
from ..column import TEXT, Column, Role
from ..roles.guess import guess_roles, with_constants
from ..table import Revision, Table
from .columns import PROGRESS, check_size, column_named, has_numbers, table_of, title
from .keys import keys_of
from .steps import Transpose


def transpose(table: Table, step: Transpose) -> Work[Table]:
    """Return a row for each column of numbers, and a column for each row that is not left out."""
    header = column_named(table, step.header) if step.header else None
    others = [column for column in table.columns if column is not header]
    skipped = {c.name for c in others if c.name in step.skipped or not _holds_values(c)}
    turned = [column for column in others if column.name not in skipped]
    rows = np.arange(len(table)) if table.left_out is None else np.flatnonzero(~table.left_out)
    if not (turned and len(rows)):
        raise Problem("transpose_no_numbers")
    check_size(len(turned), len(rows))
    notes = [Message("transposed", rows=len(turned), count=len(rows))]
    if len(rows) < len(table):
        notes.append(Message("reshaped_without_rows", count=len(table) - len(rows)))
    if skipped:
        columns = listed_in_quotes([column.name for column in others if column.name in skipped])
        notes.append(Message("transposed_without", count=len(skipped), columns=columns))
    titles = yield from _titles(table, step, header, rows, notes)
    values = table.numbers[rows].take([column.feature_index or 0 for column in turned], axis=1)
    names = Column(title(step.titles, "names"), None, np.array([c.name for c in turned], TEXT))
    parts = [Revision(names.with_role(Role.ID, Message("column_transposed")))]
    are_empty = np.count_nonzero(~np.isnan(values), axis=1) == 0
    for place, (name, is_empty) in enumerate(zip(titles, are_empty, strict=True)):
        if is_empty or place % 4096 == 0:
            yield PROGRESS
        if is_empty:
            parts.append((yield from _from_words(table, turned, int(rows[place]), name)))
        else:
            parts.append(Revision(Column(name), values[place]))
    if all(part.values is None for part in parts):
        raise Problem("transpose_no_numbers")
    step = replace(step, skipped=tuple(sorted(skipped.union(step.skipped))))
    yield PROGRESS
    transposed = table_of(table, step, parts, notes)
    yield PROGRESS
    return (yield from guess_roles(with_constants(transposed), (), PROGRESS))


def _holds_values(column: Column) -> bool:
    """Whether it becomes a row. A guess that its numbers are classes or codes does not count."""
    is_chosen = column.reason is not None and column.reason.code == "column_chosen"
    is_guessed_category = column.role is Role.CATEGORY and not is_chosen
    return has_numbers(column) and (column.role.is_measured or is_guessed_category)


def _titles(
    table: Table, step: Transpose, header: Column | None, rows: Integers, notes: list[Message]
) -> Work[list[str]]:
    """Return the name that each row gives its column. A row with none gives its number."""
    names = [""] * len(rows)
    if header:
        codes, labels = yield from keys_of(table, header)
        names = [" ".join(labels[code].split()) if code >= 0 else "" for code in codes[rows]]
        if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
            notes.append(Message("transposed_repeats", count=len(repeated), name=repeated[0]))
    pairs = zip(names, rows.tolist(), strict=True)
    return [name or title(step.titles, "row", number=str(row + 1)) for name, row in pairs]


def _from_words(table: Table, columns: list[Column], row: int, name: str) -> Work[Revision]:
    """Read a row with no number as a column, such as one that gives each sample's tissue."""
    cells = np.array(["" if c.cells is None else c.cells[row] for c in columns], TEXT)
    raw = RawColumn(name, cells, None, np.arange(len(cells)), False, False, "")
    style = Style(table.source.found.decimal == ",", True, True, table.source.given.missing_codes)
    typed = yield from read_column(raw, style, PROGRESS)
    return Revision(typed.column, typed.values)
