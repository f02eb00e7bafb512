"""Tell measurements from the other things that numbers stand for: years, classes, codes, flags."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ..column import MOST_LEVELS, Column, Fill, Role, Use
from ..table import Revision, Table
from . import conversion, names
from .codes import MOST_STEPS

_SAMPLE_ROWS = 200  # rows
_FEWEST_ROWS = 20  # with fewer, the values alone cannot show that a column is not a measurement
_SERIAL_DAYS = 36_526, 51_136  # a spreadsheet's numbers for 2000 to 2040
# Dates in other numbers: as 202401, and as seconds or milliseconds since 1970.
_NUMERIC_DATES = (190_001, 204_012), (6e8, 2.2e9), (6e11, 2.2e12)
_Range = tuple[float, float]  # the least and the greatest value
_FEWEST_QUESTIONS = 3  # this many columns with the same few steps are taken for survey questions


def guess_meanings(table: Table, progress: Progress) -> Work[Table]:
    """Return the table with the roles and uses that its columns' names and values suggest."""
    titles = [column.name for column in table.columns]
    exported, coordinates = set(names.exported_columns(titles)), names.coordinate_columns(titles)
    plain = [c for c in table.numeric if c.holds_amounts and c.use is Use.CLUSTER]
    if len(plain) - len(coordinates) < 3:  # then the coordinates are what the user wants to cluster
        coordinates = []
    sample = table.numbers[table.kept_sample(_SAMPLE_ROWS)]
    with np.errstate(invalid="ignore"):
        may_be_whole = np.count_nonzero(sample % 1 > 0, axis=0) == 0
    range_counts = Counter(_range(table, c) for c in plain if may_be_whole[c.feature_index])
    revisions: dict[int, Revision] = {}
    for place, column in enumerate(table.columns):
        if place % 100 == 0 or len(table) > 10_000:
            yield progress
        guessed: Revision | Column | None = None
        if place in exported:
            guessed = _as_exported(table, column, is_cluster=place - 1 not in exported)
        elif column.holds_classes or names.means_classes(column.name):
            guessed = _as_classes(table, column) or _as_target(column)
        elif column.is_excluded_by_file:
            continue
        elif place in coordinates and column.holds_amounts:
            guessed = column.with_role(Role.NUMBER, Message("column_place"), Use.DESCRIBE)
        elif column.holds_amounts and column.role is Role.NUMBER:
            counts = range_counts if may_be_whole[column.feature_index] else None
            guessed = _from_numbers(table, column, counts)
        elif column.role in (Role.FLAG, Role.CATEGORY) and (
            names.may_mean_classes(column.name) or column.name == "y"
        ):
            guessed = _as_classes(table, column)
        if guessed:
            revisions[place] = Revision(guessed) if isinstance(guessed, Column) else guessed
    return table.with_columns(revisions)


def _range(table: Table, column: Column) -> _Range:
    summary, index = table.kept_summary, column.feature_index
    return float(summary.low[index]), float(summary.high[index])


def _from_numbers(
    table: Table, column: Column, range_counts: Counter[_Range] | None
) -> Revision | Column | None:
    """Guess what a column of numbers stands for. `range_counts` is None if it has fractions."""
    low, high = _range(table, column)
    if column.use is not Use.CLUSTER:
        is_ticked = low == high == 1 and table.kept_summary.missing[column.feature_index]
        ticked = column.with_role(Role.FLAG, Message("column_ticked"))
        return replace(ticked, fill=Fill.ZERO) if is_ticked else None
    if _SERIAL_DAYS[0] <= low <= high <= _SERIAL_DAYS[1] and names.means_date(column.name):
        dates, values = conversion.from_serials(table, column)
        return Revision(dates.with_role(Role.DATE, Message("column_serial_dates")), values)
    if any(a <= low <= high <= b for a, b in _NUMERIC_DATES) and names.means_date(column.name):
        return column.with_role(Role.NUMBER, Message("column_date"), Use.DESCRIBE)
    return None if range_counts is None else _from_whole_numbers(table, column, range_counts)


def _as_exported(table: Table, column: Column, is_cluster: bool) -> Column:
    reason = Message("column_exported")
    category = _as_category(table, column, reason) if is_cluster else None
    return category or column.with_role(column.role, reason, Use.IGNORE)


def _as_classes(table: Table, column: Column) -> Column | None:
    if column.role in (Role.FLAG, Role.SCALE):
        return column.with_role(column.role, Message("column_classes"), Use.DESCRIBE)
    return _as_category(table, column, Message("column_classes"))


def _as_target(column: Column) -> Column | None:
    """Mark as a target a column that is named like the classes but has too many values."""
    if not (column.holds_amounts or column.holds_classes):
        return None
    use = Use.DESCRIBE if column.holds_amounts else None
    return column.with_role(column.role, Message("column_target"), use)


def _as_category(table: Table, column: Column, reason: Message) -> Column | None:
    """Return it as a category if it has a few values that repeat, and no fractions."""
    if column.feature_index is not None and not column.levels:
        if (table.kept_numbers(column) % 1 > 0).any():
            return None
        with suppress(Problem):
            column = conversion.with_labels(table, column, {})
    is_category = 0 < len(column.levels) <= max(2, len(table) // 2)
    return column.with_role(Role.CATEGORY, reason) if is_category else None


def _from_whole_numbers(
    table: Table, column: Column, range_counts: Counter[_Range]
) -> Column | None:
    """Guess what whole numbers stand for. `range_counts` counts such columns by range."""
    low, high = _range(table, column)
    name, has_many_rows = column.name, len(table) >= _FEWEST_ROWS
    is_year = (has_many_rows and low >= 1900 and high <= 2040) or (
        low >= 1000 and high <= 2200 and names.means_year(name)
    )
    is_calendar_part = 0 <= low < high <= names.calendar_limit(name)
    if not (is_year or is_calendar_part or high - low < MOST_LEVELS):
        return None
    line = table.kept_numbers(column)
    if (line % 1 > 0).any():
        return None
    # Among many questions with one range, a name such as "Brand" says what was rated.
    is_usual_range = (
        (low == 1 and high in (4, 5, 6, 7, 10)) or (low, high) == (0, 10) or low == -high
    )
    is_question = is_usual_range and range_counts[low, high] >= _FEWEST_QUESTIONS
    if high - low < MOST_STEPS and (is_question or _has_worded_ends(table, column, low, high)):
        return column.with_role(Role.SCALE, Message("column_steps", low=int(low), high=int(high)))
    if is_year or is_calendar_part:
        reason = Message("column_year" if is_year else "column_calendar")
        return column.with_role(Role.NUMBER, reason, Use.DESCRIBE)
    is_numbered = low <= 1 or high - low < 5  # true of codes, but not of fuel use in "City"
    if is_numbered and names.may_mean_classes(name):
        return _as_category(table, column, Message("column_classes"))
    if is_numbered and names.means_category(name):
        return _as_category(table, column, Message("column_coded"))
    if has_many_rows and _is_sorted_class(table, column, line):
        return _as_category(table, column, Message("column_classes"))
    if (low, high) == (0, 1):
        return column.with_role(Role.FLAG, Message("column_flag"))
    if has_many_rows and (low, high) == (1, 2) and range_counts[low, high] < _FEWEST_QUESTIONS:
        return _as_category(table, column, Message("column_coded"))
    return None


def _is_sorted_class(table: Table, column: Column, line: Floats) -> bool:
    """Whether it is the first or last column of a headerless file that is sorted by it."""
    is_outermost = column is table.columns[0] or column is table.columns[-1]
    if table.source.found.header_row != 0 or not is_outermost or len(table.numeric) < 3:
        return False
    changes = np.diff(line)
    return bool(np.isin(changes, (0, 1)).all() and 0 < changes.sum() < len(line) / 10)


def _has_worded_ends(table: Table, column: Column, low: float, high: float) -> bool:
    """Whether its lowest or highest answer comes with words, as in "5 (very likely)"."""
    if column.cells is None or high - low < 2:
        return False
    line = table.numbers[:, column.feature_index]
    first, second, last = (str(column.cells[np.argmax(line == v)]) for v in (low, low + 1, high))
    words = ["".join(filter(str.isalpha, cell)) for cell in (first, second, last)]
    return not all(words[0][:3] == other[:3] for other in words)  # as "year" and "years" do
