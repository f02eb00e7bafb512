"""Read the columns of a new table as those of a clustered one were read."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...base.text import listed, listed_in_quotes
from ...data.cells import dates
from ...data.cells.column_reading import comma_votes
from ...data.cells.number_formats import is_percent
from ...data.cells.numbers import BAD, is_missing, read_number
from ...data.cells.percentages import counts_in_percent
from ...data.column import Column, Role
from ...data.roles import conversion
from ...data.roles.answers import is_no_answer, normalized, yes_or_no
from ...data.roles.changes import with_column_notes
from ...data.roles.codes import is_spelled_like_code
from ...data.source import ReadOptions
from ...data.table import Table
from .reading import read_table

_LABELING = Message("labelling")
_CHUNK_SIZE = 1 << 14  # cells
_SAMPLE_ROWS = 200  # rows


def read_like(known_table: Table, path: Path, options: ReadOptions) -> Work[Table]:
    """Read a file, settling ambiguities such as 1,200 the way the clustered file was read."""
    known = known_table.source
    options = replace(options, missing_code=options.missing_code or known.given.missing_code)
    table = yield from read_table(path, options)
    samples = (column.cells[:_SAMPLE_ROWS] for column in table.numeric if column.cells is not None)
    is_open = options.decimal is None and not any(map(comma_votes, samples))
    is_ambiguous = any(note.code.startswith("two_readings") for note in table.notes)
    if is_open and is_ambiguous and known.found.decimal not in (None, table.source.found.decimal):
        table = yield from read_table(path, replace(options, decimal=known.found.decimal))
    return table


def matched_columns(
    known_table: Table, wanted: list[Column], table: Table
) -> tuple[Table, list[Column]]:
    """Return the new table, and its column for each `wanted` one of the clustered table.

    These take the clustered columns' missing codes. Other codes count only if they lie outside the
    clustered values: those guessed from the new table, those of other columns, and on a scale or a
    flag any number that is spelled like one.
    """
    found = columns_by_name(wanted, table)
    if absent := [column.name for column in wanted if column not in found]:
        columns, names = listed_in_quotes(absent), listed([c.name for c in table.columns])
        raise Problem(
            "columns_absent", name=table.name, count=len(absent), columns=columns, known=names
        )
    places = [table.columns.index(column) for column in found.values()]
    shared = {code for column in known_table.numeric for code in column.missing_codes}
    revisions, (lows, highs, *_) = {}, known_table.summary
    for known, place in zip(wanted, places, strict=True):
        column = table.columns[place]
        has_numbers = column.feature_index is not None and column.role is not Role.DATE
        if has_numbers and known.feature_index is not None:
            low, high = lows[known.feature_index], highs[known.feature_index]
            line = table.numbers[:, column.feature_index]
            outside = np.unique(line[(line < low) | (line > high)]).tolist()
            has_steps = known.role in (Role.SCALE, Role.FLAG)
            codes = {
                *known.missing_codes,
                *(c for c in column.missing_codes if not low <= c <= high),
            }
            codes |= {
                v
                for v in outside
                if v in shared or (has_steps and abs(v) >= 9 and is_spelled_like_code(v))
            }
            if codes != set(column.missing_codes):
                revisions[place] = conversion.with_codes(table, column, list(codes))
    table = with_column_notes(table.with_columns(revisions))
    # Blanks are filled as the clustered table's were, whatever the new one suggests.
    table = replace(table, notes=tuple(n for n in table.notes if n.code != "blanks_are_zero"))
    return table, [table.columns[place] for place in places]


def values_like(
    known_table: Table,
    feature_indices: Sequence[int],
    table: Table,
    column: Column,
    notes: list[Message],
) -> Work[Floats]:
    """Return the (rows, features) values of `column`, read as the known features were."""
    features = [known_table.features[index] for index in feature_indices]
    known = features[0].column
    if features[0].level is not None:
        return (yield from _levels(table, column, known, [f.level for f in features], notes))
    if known.role is Role.DATE:
        day_first = dates.puts_day_first(known_table, known)
        line = yield from days_like(table, column, day_first, notes)
    elif known.levels:
        line = yield from _read_again(table, column, _step_reader(known, table, column), notes)
        # The cells of a file with value labels hold codes, such as 2 for "no", and not steps.
        steps = _steps_by_answer(known)
        for step, answer in column.level_of_step.items():
            if normalized(answer) in steps:
                line[table.numbers[:, column.feature_index] == step] = steps[normalized(answer)]
    else:
        line = yield from _numbers(table, column, notes)
        line = line * _percent_factor(known_table, known, table, column, notes)
    if known.role is not Role.DATE:
        line = np.where(np.isin(line, known.missing_codes), np.nan, line)
    return line[:, None]


def _steps_by_answer(known: Column) -> dict[str, float]:
    return dict(zip(map(normalized, known.levels), known.steps, strict=False))


def _step_reader(known: Column, table: Table, column: Column) -> Callable[[str], float | None]:
    """Return a function that gives the number of a cell's answer, by its words if it has any."""
    steps = _steps_by_answer(known)
    labels: dict[float | None, str] = dict(zip(column.steps, column.levels, strict=False))

    @lru_cache(1 << 10)
    def read(cell: str) -> float | None:
        number = read_number(cell, table.source.found.decimal == ",")
        for text in (cell, labels.get(number, "")):
            if normalized(text) in steps:
                return steps[normalized(text)]
        if is_no_answer(cell):
            return np.nan
        return yes_or_no(cell) if known.role is Role.FLAG and number is None else number

    return read


def columns_by_name(wanted: list[Column], table: Table) -> dict[Column, Column]:
    """Return the column of `table` for each wanted one that it has.

    Columns match by name, or else by a name that differs only in case and has no exact match.
    """
    named = {column.name: column for column in table.columns}
    names = {column.name for column in wanted}
    spare = {c.name.casefold(): c for c in reversed(table.columns) if c.name not in names}
    found = {c: named.get(c.name) or spare.pop(c.name.casefold(), None) for c in wanted}
    return {column: match for column, match in found.items() if match}


def _numbers(table: Table, column: Column, notes: list[Message]) -> Work[Floats]:
    if column.feature_index is not None and column.role is not Role.DATE:
        return table.numbers[:, column.feature_index]
    comma = table.source.found.decimal == ","
    return (yield from _read_again(table, column, lambda cell: read_number(cell, comma), notes))


def days_like(
    table: Table, column: Column, day_first: bool | None, notes: list[Message]
) -> Work[Floats]:
    """Return a column as days. An ambiguous order of day and month follows the clustered file."""
    orders = ("day_first", "month_first")
    guesses = [n for n in notes if n.code in orders and n.values["column"] == column.name]
    is_wrong = day_first is not None and any((n.code == orders[0]) != day_first for n in guesses)
    if column.feature_index is not None and column.role is Role.DATE and not is_wrong:
        return table.numbers[:, column.feature_index]
    notes[:] = [note for note in notes if note not in guesses]
    if column.feature_index is not None and column.role is not Role.DATE:
        return (yield from conversion.read_dates(table, column))

    def read(cell: str) -> float | None:
        return next((v for v in dates.readings(cell)[:: -1 if day_first else 1] if v > BAD), None)

    return (yield from _read_again(table, column, read, notes))


def _read_again(
    table: Table, column: Column, read: Callable[[str], float | None], notes: list[Message]
) -> Work[Floats]:
    """Reread a column with `read`. In a short file, a stray word or two makes a column text."""
    values, bad = np.full(len(table), np.nan), []
    for start in range(0, len(table), _CHUNK_SIZE):
        yield Progress(_LABELING)
        for row, cell in enumerate(table.texts(column, slice(start, start + _CHUNK_SIZE)), start):
            if _is_blank(cell, table):
                continue
            if (value := read(cell)) is None:
                bad.append(row)
            else:
                values[row] = value
    if bad:
        cell = table.text(bad[0], column)[:40]
        if np.isnan(values).all():
            raise Problem("column_unlike", column=column.name, name=table.name, cell=cell)
        notes.append(
            Message("cells_unlike", column=column.name, count=len(bad), cell=cell, row=bad[0] + 1)
        )
    return values


def _percent_factor(
    old: Table, known: Column, new: Table, column: Column, notes: list[Message]
) -> float:
    """Return the factor that puts new percentages on the clustered column's scale.

    A workbook holds 6.5 % as 0.065, and a text file as “6.5%”, which is read as 6.5.
    """

    def is_fraction(table: Table, column: Column) -> bool:
        if column.feature_index is None or counts_in_percent(table, column):
            return False
        return is_percent(column.pattern) or table.summary.high[column.feature_index] <= 1

    factor = 1.0
    if counts_in_percent(new, column) and is_fraction(old, known):
        factor = 0.01
    elif counts_in_percent(old, known) and is_percent(column.pattern):
        factor = 100.0
    notes += [Message("percent_matched", column=column.name)] * (factor != 1)
    return factor


def _levels(
    table: Table, column: Column, known: Column, levels: list[str | None], notes: list[Message]
) -> Work[Floats]:
    """One-hot encode a column by the known `levels`. An unseen level is all 0, a blank all NaN."""
    places = {level: place for place, level in enumerate(levels)}
    read_step = _step_reader(known, table, column)
    level_of = known.level_of_step
    values, count, example = np.zeros((len(table), len(levels))), 0, ""
    for start in range(0, len(table), _CHUNK_SIZE):
        yield Progress(_LABELING)
        cells = map(str.strip, table.texts(column, slice(start, start + _CHUNK_SIZE)))
        for row, cell in enumerate(cells, start):
            step = read_step(cell) if known.steps else None
            level = cell if step is None else level_of.get(step, cell)
            if level in places:
                values[row, places[level]] = 1
            elif level in known.levels:
                continue
            elif _is_blank(cell, table) or step in known.missing_codes or step is np.nan:
                values[row] = np.nan
            else:
                count, example = count + 1, example or cell[:40]
    if count:
        notes.append(Message("new_levels", column=column.name, count=count, cell=example))
    return values


def _is_blank(cell: str, table: Table) -> bool:
    return is_missing(cell) or cell.strip() in table.source.given.missing_codes
