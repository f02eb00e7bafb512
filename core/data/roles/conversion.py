"""Give a column another role, another order of its values, or other missing codes.

Each function returns a `Revision` for `Table.with_columns`. Cells always stay as they were written.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Mask
from ...base.formatting import DAYS_TO_1970, exact
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ..cells.grid import row_chunks
from ..cells.numbers import is_missing, is_number, read_number
from ..column import TEXT, Column, Role
from ..table import Revision, Table
from .answers import is_no_answer
from .scales import flag_steps, number_steps, scale_ranks

MOST_CHOSEN_LEVELS = 200  # of a column that the user or its file declares a category
_LAST_SERIAL = 110_000  # a spreadsheet's serial day number in the year 2201
_PROGRESS = Progress(Message("preparing"))


def with_role(table: Table, column: Column, role: Role, reason: Message) -> Work[Revision]:
    """Convert the column to `role`. Raise a Problem if its cells cannot be read that way."""
    has_numbers = column.feature_index is not None and column.role is not Role.DATE
    revision = Revision(column)
    if role is Role.CATEGORY:
        revision = Revision((yield from _with_levels(table, column)))
    elif role is Role.DATE and column.role is not Role.DATE:
        values = yield from read_dates(table, column)
        revision = _with_values(table, column, values, "role_needs_dates")
    elif role is Role.FLAG:
        revision = yield from _as_flag(table, column)
    elif role is Role.SCALE and column.feature_index is None and not _are_numbers(column.levels):
        counts = yield from count_cells(table, column)
        ranks = scale_ranks(counts)
        steps = number_steps([ranks])[0] if ranks else _numbered(_levels_among(column, counts), 1)
        revision = yield from with_steps(table, column, steps)
    elif role.is_measured and not has_numbers:
        values = yield from _read_as(table, column, Role.NUMBER)
        revision = _with_values(table, column, values, "role_needs_numbers")
    elif role.is_measured and _are_numbers(column.levels) and column.steps == _own_numbers(column):
        revision = Revision(replace(column, levels=(), steps=()))
    return revision._replace(column=revision.column.with_role(role, reason))


def with_steps(table: Table, column: Column, steps: Mapping[str, float]) -> Work[Revision]:
    """Give each row the number of its answer. Any other answer is missing."""
    if column.feature_index is None:
        values = np.empty(len(table))
        for run in row_chunks(len(table)):
            yield _PROGRESS
            values[run] = [steps.get(cell.strip(), np.nan) for cell in table.texts(column, run)]
    else:
        values = np.array([*(steps.get(c, np.nan) for c in column.categories), np.nan])
        values = values[table.level_codes(column)]
        old = dict(zip(column.levels, column.steps, strict=True))
        new = {old[level]: step for level, step in steps.items()}
        spellings = {level: new[step] for level, step in old.items() if step in new}
        steps = dict(sorted(spellings.items(), key=lambda item: item[1]))
        column = _with_cell_text(table, column, np.isfinite(table.numbers[:, column.feature_index]))
    return Revision(replace(column, levels=tuple(steps), steps=tuple(steps.values())), values)


def with_codes(table: Table, column: Column, codes: Sequence[float]) -> Revision:
    """Treat exactly these numbers as missing, and restore any that were missing codes before."""
    if column.feature_index is None or column.role is Role.DATE:
        raise Problem("codes_need_numbers", column=column.name)
    values = table.numbers[:, column.feature_index].copy()
    if column.missing_codes and column.cells is not None:
        gaps, comma = np.flatnonzero(np.isnan(values)), table.source.found.decimal == ","
        written = np.array(
            [read_number(cell, comma) for cell in column.cells[gaps].tolist()], float
        )
        values[gaps] = np.where(np.isin(written, column.missing_codes), written, np.nan)
    coded = np.isin(values, codes)
    column = replace(_with_cell_text(table, column, coded), missing_codes=tuple(sorted(set(codes))))
    values[coded] = np.nan
    if column.role is Role.CATEGORY:  # its levels follow its numbers
        kept = values if table.left_out is None else values[~table.left_out]
        column = with_labels(table, column, column.level_of_step, kept)
    return Revision(column, values)


def with_labels(
    table: Table, column: Column, labels: Mapping[float, str], line: Floats | None = None
) -> Column:
    """Return the column with a level per distinct number in it or `line`, under its label."""
    line = table.kept_numbers(column) if line is None else line
    steps = np.unique(line[np.isfinite(line)]).tolist()
    _check_level_count(column, len(steps))
    if not steps:
        raise Problem("column_not_numeric", column=column.name, reason=Message("column_empty"))
    is_date = column.role is Role.DATE
    spell = (lambda day: table.show(column.feature_index or 0, day)) if is_date else exact
    levels = [labels.get(step, "").strip() or spell(step) for step in steps]
    counts = Counter(levels)
    levels = [
        t if counts[t] == 1 else f"{t} ({exact(s)})" for t, s in zip(levels, steps, strict=True)
    ]
    return replace(column, levels=tuple(levels), steps=tuple(steps))


def from_serials(table: Table, column: Column) -> Revision:
    """Read a column of numbers as a spreadsheet's serial numbers of days."""
    line = table.numbers[:, column.feature_index]
    return Revision(_with_cell_text(table, column, np.isfinite(line)), line - DAYS_TO_1970)


def count_cells(table: Table, column: Column) -> Work[Counter[str]]:
    """Count the stripped cells, except blanks and missing codes."""
    counts: Counter[str] = Counter()
    for run in row_chunks(len(table)):
        yield _PROGRESS
        for cell, count in Counter(table.texts(column, run)).items():
            counts[cell.strip()] += count
        _check_level_count(column, len(counts) - len(table.source.given.missing_codes) - 10)
    for code in ("", *table.source.given.missing_codes):
        del counts[code]
    return counts


def _read_as(table: Table, column: Column, role: Role) -> Work[Floats]:
    from ..cells.column_reading import read_as  # slow to import, and the window starts without it

    return read_as(table, column, role)


def _with_levels(table: Table, column: Column) -> Work[Column]:
    if column.feature_index is None:
        levels = _levels_among(column, (yield from count_cells(table, column)))
        return replace(column, levels=levels)
    line = table.kept_numbers(column)
    if column.levels and np.isin(line[np.isfinite(line)], column.steps).all():
        return column
    return with_labels(table, column, dict(zip(column.steps, column.levels, strict=True)))


def _levels_among(column: Column, counts: Mapping[str, int]) -> tuple[str, ...]:
    levels = column.levels or tuple(sorted(cell for cell in counts if not is_missing(cell)))
    _check_level_count(column, len(levels))
    if not levels:
        raise Problem("column_not_numeric", column=column.name, reason=Message("column_empty"))
    return levels


def _as_flag(table: Table, column: Column) -> Work[Revision]:
    if column.feature_index is None and (
        steps := flag_steps((yield from count_cells(table, column)))
    ):
        return (yield from with_steps(table, column, steps))
    leveled = yield from _with_levels(table, column)
    answers = [level for level in leveled.categories if not is_no_answer(level)]
    if not 1 <= len(answers) <= 2:
        raise Problem("role_needs_two_values", column=column.name, count=len(answers))
    if set(leveled.steps) <= {0, 1} and column.feature_index is not None:
        return Revision(replace(column, levels=(), steps=()) if _are_numbers(answers) else column)
    steps = flag_steps(dict.fromkeys(answers, 1)) or _numbered(answers, 2 - len(answers))
    return (yield from with_steps(table, leveled, steps))


def read_dates(table: Table, column: Column) -> Work[Floats]:
    """Return days since 1970 for cells that hold dates, years or a spreadsheet's serial numbers."""
    values = yield from _read_as(table, column, Role.DATE)
    if column.feature_index is None or not np.isnan(values).all():
        return values
    values = yield from _read_as(table, column, Role.NUMBER)
    known = values[np.isfinite(values)]
    if ((known >= 1000) & (known <= 2200) & (known % 1 == 0)).all():
        years = (np.nan_to_num(values, nan=1970) - 1970).astype(np.int64).astype("M8[Y]")
        return np.where(np.isfinite(values), years.astype("M8[D]").astype(float), np.nan)
    return np.where((values >= 1) & (values <= _LAST_SERIAL), values - DAYS_TO_1970, np.nan)


def _with_values(table: Table, column: Column, values: Floats, refusal: str) -> Revision:
    if np.isnan(values).all():
        raise Problem(refusal, column=column.name)
    column = _with_cell_text(table, column, np.ones(len(table), bool))
    return Revision(replace(column, levels=(), steps=(), missing_codes=()), values)


def _with_cell_text(table: Table, column: Column, rows: Mask) -> Column:
    """Return the column with the text of `rows` written out, before their numbers are changed."""
    unwritten = rows if column.cells is None else rows & (column.cells == "")
    if column.feature_index is None or not unwritten.any():
        return column
    cells = np.full(len(table), "", TEXT) if column.cells is None else column.cells.copy()
    for run in row_chunks(len(table)):
        cells[run] = np.where(rows[run], np.array(table.texts(column, run), TEXT), cells[run])
    return replace(column, cells=cells)


def _numbered(levels: Sequence[str], first: int) -> dict[str, float]:
    return {level: float(step) for step, level in enumerate(levels, first)}


def _are_numbers(levels: Sequence[str]) -> bool:
    return bool(levels) and all(map(is_number, levels))


def _own_numbers(column: Column) -> tuple[float | None, ...]:
    return tuple(map(read_number, column.levels))


def _check_level_count(column: Column, count: int) -> None:
    if count > MOST_CHOSEN_LEVELS:
        raise Problem("too_many_levels", column=column.name, limit=MOST_CHOSEN_LEVELS)
