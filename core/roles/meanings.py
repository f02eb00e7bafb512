"""Tell measurements from the other things that numbers stand for: years, classes, codes, flags."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.data.column import MOST_LEVELS, Column, Fill, Role, Use
from core.data.sampling import sample_rows
from core.data.table import Revision, Table
from core.jobs import Work
from core.problems import Note, Problem, Progress
from core.roles import conversion, names
from core.roles.codes import MOST_STEPS

_GLANCE = 200  # rows
_FEWEST_ROWS = 20  # from which the values alone may say that a column is no measurement
_SERIAL_DAYS = 10_959, 51_136  # 1930 to 2040
_BATTERY = 3  # columns with the same few steps, which make them a survey's questions


def guess_meanings(table: Table, progress: Progress) -> Work[Table]:
    """Return the table with the roles and uses that its columns' names and values suggest."""
    exported = set(names.exported_columns([column.name for column in table.columns]))
    sample = table.numbers[sample_rows(len(table), _GLANCE)]
    with np.errstate(invalid="ignore"):
        may_be_whole = np.count_nonzero(sample % 1 > 0, axis=0) == 0
    ranges = list(zip(table.summary.low.tolist(), table.summary.high.tolist(), strict=True))
    plain = [c for c in table.numeric if c.holds_amounts and c.use is Use.CLUSTER]
    alike = Counter(ranges[c.slot or 0] for c in plain if may_be_whole[c.slot or 0])
    has_measurements = sum(not names.names_coordinate(c.name) for c in plain[:10]) >= 3
    revisions: dict[int, Revision] = {}
    for place, column in enumerate(table.columns):
        if place % 100 == 0 or len(table) > 10_000:
            yield progress
        slot, revision = column.slot or 0, None
        if place in exported:
            revision = _as_exported(table, column, is_cluster=place - 1 not in exported)
        elif column.is_settled and not column.holds_classes:
            continue
        elif column.holds_classes or names.names_classes(column.name):
            revision = _as_classes(table, column)
        elif not column.holds_amounts or column.role is not Role.NUMBER:
            continue
        elif column.use is not Use.CLUSTER:
            if ranges[slot] == (1, 1) and table.summary.missing[slot] and _is_constant(column):
                ticked = column.with_role(Role.FLAG, Note("column_ticked"))
                revision = Revision(replace(ticked, fill=Fill.ZERO))
        elif _holds_serial_days(column, *ranges[slot]):
            revision = conversion.from_serials(table, column)
            dates = revision.column.with_role(Role.DATE, Note("column_serial_dates"))
            revision = revision._replace(column=dates)
        elif has_measurements and names.names_coordinate(column.name):
            revision = Revision(column.with_role(Role.NUMBER, Note("column_place"), Use.DESCRIBE))
        elif may_be_whole[slot] and (guessed := _from_whole_numbers(table, column, alike)):
            revision = Revision(guessed)
        if revision:
            revisions[place] = revision
    return table.with_columns(revisions)


def _is_constant(column: Column) -> bool:
    return column.reason is not None and column.reason.code == "column_constant"


def _holds_serial_days(column: Column, low: float, high: float) -> bool:
    first, last = _SERIAL_DAYS
    # Amounts such as salaries can lie in this range too, but seldom all in its last third.
    is_recent = low >= 36_526 or (low >= first and "birth" in column.name.lower())
    return is_recent and high <= last and names.names_date(column.name)


def _as_exported(table: Table, column: Column, is_cluster: bool) -> Revision:
    reason = Note("column_exported")
    if is_cluster and (category := _as_category(table, column, reason)):
        return Revision(category)
    return Revision(column.with_role(column.role, reason, Use.IGNORE))


def _as_classes(table: Table, column: Column) -> Revision | None:
    if column.role is Role.FLAG or column.role is Role.SCALE:
        return Revision(column.with_role(column.role, Note("column_classes"), Use.DESCRIBE))
    if category := _as_category(table, column, Note("column_classes")):
        return Revision(category)
    if column.holds_amounts:
        return Revision(column.with_role(column.role, Note("column_target"), Use.DESCRIBE))
    return (
        Revision(column.with_role(column.role, Note("column_target")))
        if column.holds_classes
        else None
    )


def _as_category(table: Table, column: Column, reason: Note) -> Column | None:
    """Return it as a category if it has a few values that repeat, and no fractions."""
    if column.slot is not None and not column.levels:
        if (table.numbers[:, column.slot] % 1 > 0).any():
            return None
        with suppress(Problem):
            column = conversion.with_labels(table, column, {})
    is_category = 0 < len(column.levels) <= max(2, len(table) // 2)
    return column.with_role(Role.CATEGORY, reason) if is_category else None


def _from_whole_numbers(
    table: Table, column: Column, alike: Counter[tuple[float, float]]
) -> Column | None:
    """`alike` counts the table's columns of whole numbers by their least and greatest value."""
    line = table.numbers[:, column.slot]
    low, high = float(table.summary.low[column.slot]), float(table.summary.high[column.slot])
    has_many_rows, name = len(table) >= _FEWEST_ROWS, column.name
    is_year = (has_many_rows and low >= 1900 and high <= 2040) or (
        low >= 1000 and high <= 2200 and names.names_year(name)
    )
    is_short = high - low < MOST_LEVELS
    if not (is_year or is_short or names.names_calendar_part(name)) or (line % 1 > 0).any():
        return None
    if is_year or (names.names_calendar_part(name) and low >= 0 and high <= 120):
        reason = Note("column_year" if is_year else "column_calendar")
        return column.with_role(Role.NUMBER, reason, Use.DESCRIBE)
    if not is_short:
        return None
    if names.names_category(name):
        return _as_category(table, column, Note("column_coded"))
    if has_many_rows and _is_sorted_class(table, column, line):
        return _as_category(table, column, Note("column_classes"))
    if (low, high) == (0, 1):
        return column.with_role(Role.FLAG, Note("column_flag"))
    if has_many_rows and (low, high) == (1, 2) and alike[low, high] < _BATTERY:
        return _as_category(table, column, Note("column_coded"))
    is_scale_range = (
        (low == 1 and high in (4, 5, 6, 7, 10)) or (low, high) == (0, 10) or low == -high
    )
    if high - low < MOST_STEPS and is_scale_range and alike[low, high] >= _BATTERY:
        return column.with_role(Role.SCALE, Note("column_steps", low=int(low), high=int(high)))
    if high - low < MOST_STEPS and _has_worded_ends(column, line, low, high):
        return column.with_role(Role.SCALE, Note("column_steps", low=int(low), high=int(high)))
    return None


def _is_sorted_class(table: Table, column: Column, line: Floats) -> bool:
    """Whether it is the first or last column of a file with no header, and the rows go by it."""
    is_outermost = column is table.columns[0] or column is table.columns[-1]
    if table.source.found.header_row != 0 or not is_outermost or len(table.numeric) < 3:
        return False
    changes = np.diff(line)
    return bool(np.isin(changes, (0, 1)).all() and 0 < changes.sum() < len(line) / 10)


def _has_worded_ends(column: Column, line: Floats, low: float, high: float) -> bool:
    """Whether its lowest or highest answer comes with words, as in "5 (very likely)"."""
    if column.cells is None or high - low < 2:
        return False
    first, second, last = (str(column.cells[np.argmax(line == v)]) for v in (low, low + 1, high))
    words = ["".join(filter(str.isalpha, cell)) for cell in (first, second, last)]
    return len(set(words)) > 1
