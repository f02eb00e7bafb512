"""Detect what each column holds (amounts, ids, dates, categories or text), and read its values."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from ...base.arrays import Floats, Mask
from ...base.formatting import all_exact, exact, show, show_date
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ..column import MOST_LEVELS, TEXT, Column, Role, Texts, Use
from ..table import Table
from . import affixes, dates, durations, numbers
from .affixed_columns import read_affixed
from .choice_lists import choice_list_example
from .grid import RawColumn, evenly_spaced, row_chunks
from .ids import ID_NAME, are_whole, is_id
from .number_formats import BOOLEAN, UNSAVED, is_elapsed_time, is_padding, is_time, padded
from .numbers import BAD
from .percentages import has_percent_sign, match_fractions

_SAMPLE_SIZE = 200  # cells that decide whether a column is worth reading in full
_Reader = Callable[[Texts, bool], Floats]


@dataclass(frozen=True)
class Style:
    """How the file writes its numbers."""

    decimal_comma: bool
    is_given: bool
    is_proven: bool  # by cells that can be read one way only
    missing_codes: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class TypedColumn:
    column: Column  # with no `feature_index` yet
    values: Floats | None = None
    notes: tuple[Message, ...] = ()


@dataclass(eq=False)
class _Reading:
    """A column's values before it is known whether enough of them could be read."""

    values: Floats  # NaN where a cell is missing, and BAD where it cannot be read
    notes: list[Message] = field(default_factory=list)
    mixed_units: tuple[str, ...] = ()  # two cells in different units


def comma_votes(cells: Texts) -> int:
    """Count how many more of the cells need a decimal comma than a decimal point."""
    texts = cells.tolist()
    votes = _votes(numbers.readings, texts)
    return 0 if votes > 0 and choice_list_example(texts) else votes


def read_column(raw: RawColumn, style: Style, progress: Progress) -> Work[TypedColumn]:
    """Find what a column holds, and read its values."""
    yield progress
    if raw.pattern == UNSAVED:
        raw = replace(raw, pattern="")
        if not raw.cells.astype(bool).any():
            reason = Message("column_formulas_unsaved")
            return TypedColumn(Column(raw.name, None, raw.cells).with_role(Role.TEXT, reason))
    sample = _sample(raw, style)
    typed: TypedColumn | Message | None = None  # a note says why the column stays text
    if _may_be_dates(raw, sample):
        typed = yield from _as_dates(raw, sample, style, progress)
    if typed is None and _may_be_durations(sample):
        typed = yield from _as_hours(raw, sample, style, progress)
    if typed is None:
        typed = yield from _as_numbers(raw, sample, style, progress)
    if isinstance(typed, TypedColumn):
        return typed
    column = (yield from _as_text(raw, sample, style, progress)).column
    pattern = raw.pattern if raw.pattern == BOOLEAN or is_time(raw.pattern) else ""
    return TypedColumn(replace(column, reason=typed or column.reason, pattern=pattern))


def read_as(table: Table, column: Column, role: Role) -> Work[Floats]:
    """Read a column's cells again as a NUMBER or a DATE. Those that cannot be read are NaN.

    The codes of the table's read options are missing. `Column.missing_codes` is not applied.
    """
    progress = Progress(Message("reading", name=table.name))
    cells = np.empty(len(table), TEXT)
    for run in row_chunks(len(table)):
        yield progress
        cells[run] = table.texts(column, run)
    raw = RawColumn(column.name, cells, None, np.arange(len(table)), False, False, column.pattern)
    given, comma = table.source.given, table.source.found.decimal == ","
    style = Style(comma, bool(given.decimal), True, given.missing_codes)
    sample = _sample(raw, style)
    if role is Role.DATE:
        reading = yield from _read_dates(raw, sample, style, progress)
    elif _may_be_durations(sample):
        reading = yield from _read_hours(raw, sample, style, progress)
    else:
        reading = yield from _read_numbers(raw, sample, style, progress, is_forced=True)
    return np.where(np.isfinite(reading.values), reading.values, np.nan)


def _sample(raw: RawColumn, style: Style) -> list[str]:
    return [cell for cell in raw.sample().tolist() if cell.strip() not in style.missing_codes]


def _votes(readings: Callable[[str], tuple[float, float]], cells: list[str]) -> int:
    """Count how many more cells can be read only in the second way than only in the first."""
    return sum((first == BAD) - (second == BAD) for first, second in map(readings, cells))


def _are_most(count: int, sample: list[str]) -> bool:
    """Whether that many cells are at least half of those that are not missing."""
    return count > 0 and 2 * count >= sum(not numbers.is_missing(cell) for cell in sample)


def _read(
    raw: RawColumn, read: _Reader, way: bool, style: Style, progress: Progress
) -> Work[Floats]:
    values = np.empty(len(raw.cells))
    for run in row_chunks(len(values), 4):
        yield progress
        if raw.known is None:
            values[run] = read(raw.cells[run], way)
        else:
            values[run] = raw.known[run]
            rest = np.isnan(values[run])
            values[run][rest] = read(raw.cells[run][rest], way)
        for code in style.missing_codes:
            values[run][np.strings.strip(raw.cells[run]) == code] = np.nan
    return values


def _read_best(
    raw: RawColumn, read: _Reader, ways: list[bool], style: Style, progress: Progress
) -> Work[tuple[Floats, bool]]:
    """Read the column in each of `ways`, and return the values and way with the fewest errors."""
    values = yield from _read(raw, read, ways[0], style, progress)
    bad: Mask = values == BAD
    if (
        bad.any()
        and ways[1:]
        and (read(evenly_spaced(raw.cells[np.flatnonzero(bad)[:5000]], 500), ways[1]) > BAD).any()
    ):
        other = yield from _read(raw, read, ways[1], style, progress)
        if np.count_nonzero(other == BAD) < np.count_nonzero(bad):
            return other, ways[1]
    return values, ways[0]


def _accept(raw: RawColumn, reading: _Reading, code: str) -> bool:
    """Return whether few enough cells are unreadable. Set them to NaN, and note the first."""
    values = reading.values
    bad: Mask = values == BAD
    values[np.isinf(values)] = np.nan
    count, good = int(bad.sum()), np.count_nonzero(~np.isnan(values))
    if not good or not (good >= 4 * count or (good > count and _is_one_word(raw.cells, bad))):
        return False
    if count:
        row = int(bad.argmax())
        place = {"column": raw.name, "row": row + 1, "line": int(raw.lines[row]) + 1}
        reading.notes.insert(0, Message(code, count=count, cell=raw.cells[row][:40], **place))
    return True


def _is_one_word(cells: Texts, bad: Mask) -> bool:
    """Whether the bad cells all say one thing with no digits, such as "not measured"."""
    rows = np.flatnonzero(bad)
    words = set(cells[evenly_spaced(rows, _SAMPLE_SIZE)].tolist())
    return len(rows) == 1 or (len(words) == 1 and not re.search(r"\d", words.pop()))


def _example(code: str, raw: RawColumn, cell: str, value: str) -> Message:
    return Message(code, column=raw.name, cell=cell.strip()[:40], value=value)


def _may_be_dates(raw: RawColumn, sample: list[str]) -> bool:
    dated = [cell for cell in sample if dates.is_date(cell)]
    if not _are_most(len(dated), sample):
        return False
    # 20240131 is a number too, so such cells are dates only if the whole column looks like them.
    has_other_numbers = any(numbers.is_number(c) and not dates.is_date(c) for c in sample)
    is_compact = any(map(numbers.is_number, dated))
    return not (is_compact and (has_other_numbers or ID_NAME.search(raw.name)))


def _read_dates(
    raw: RawColumn, sample: list[str], style: Style, progress: Progress
) -> Work[_Reading]:
    dated = [cell for cell in sample if dates.is_date(cell)]
    votes = _votes(dates.readings, dated)
    day_first = votes > 0 if votes else style.decimal_comma or "/" not in "".join(dated[:1])
    values, day_first = yield from _read_best(
        replace(raw, known=None), dates.read_block, [day_first, not day_first], style, progress
    )
    ambiguous = next((cell for cell in dated if len(set(dates.readings(cell))) > 1), None)
    if ambiguous is None or votes:
        return _Reading(values)
    code, days = "day_first" if day_first else "month_first", dates.readings(ambiguous)[day_first]
    return _Reading(values, [Message(code, column=raw.name, cell=ambiguous, date=show_date(days))])


def _as_dates(
    raw: RawColumn, sample: list[str], style: Style, progress: Progress
) -> Work[TypedColumn | None]:
    reading = yield from _read_dates(raw, sample, style, progress)
    if not _accept(raw, reading, "bad_dates"):
        return None
    column = Column(raw.name, None, raw.cells).with_role(Role.DATE, Message("column_date"))
    return TypedColumn(column, reading.values, tuple(reading.notes))


def _may_be_durations(sample: list[str]) -> bool:
    return _are_most(sum(":" in cell and durations.is_duration(cell) for cell in sample), sample)


def _read_hours(
    raw: RawColumn, sample: list[str], style: Style, progress: Progress
) -> Work[_Reading]:
    minutes_first = durations.starts_with_minutes(sample)
    raw = replace(raw, known=None)
    values = yield from _read(raw, durations.read_block, minutes_first, style, progress)
    cell = next(filter(durations.is_duration, sample))
    hours = show(durations.read_hours(cell, minutes_first), 4)
    return _Reading(values, [_example("read_as_hours", raw, cell, hours)])


def _as_hours(
    raw: RawColumn, sample: list[str], style: Style, progress: Progress
) -> Work[TypedColumn | None]:
    reading = yield from _read_hours(raw, sample, style, progress)
    if not _accept(raw, reading, "bad_cells"):
        return None
    column = Column(raw.name, None, raw.cells, pattern=raw.pattern if is_time(raw.pattern) else "")
    if not is_elapsed_time(raw.pattern) and durations.are_times_of_day(sample, reading.values):
        column = column.with_role(Role.NUMBER, Message("column_times_of_day"), Use.DESCRIBE)
    return TypedColumn(column, reading.values, tuple(reading.notes))


def _number_in(cell: str) -> str:
    """Return the number in a cell with text around it, and any other cell as it is."""
    parts = affixes.split(cell) if numbers.readings(cell) == (BAD, BAD) else None
    return parts.number if parts else cell


def _read_numbers(
    raw: RawColumn, sample: list[str], style: Style, progress: Progress, is_forced: bool = False
) -> Work[_Reading]:
    written = list(map(_number_in, sample))
    votes = _votes(numbers.readings, written)
    comma = votes > 0 if votes and not style.is_given else style.decimal_comma
    is_short = len(raw.cells) <= 100 * _SAMPLE_SIZE
    text = "".join(raw.cells.tolist() if is_short else sample)
    read = numbers.read_each if "_" in text else numbers.read_block
    ways = [comma] if style.is_given else [comma, not comma]
    values, comma = yield from _read_best(raw, read, ways, style, progress)
    reading = _Reading(values)
    if (values == BAD).any() and (is_forced or not ID_NAME.search(raw.name)):
        affixed = yield from read_affixed(raw.cells, values, comma, progress, is_forced)
        reading = _Reading(affixed.values, mixed_units=affixed.mixed_units)
        if affixed.example:
            cell, value = affixed.example
            reading.notes.append(_example("number_in_text", raw, cell, show(value, 15)))
            reading.mixed_units = reading.mixed_units or _unit_beside_flag(cell, sample)
    values = reading.values
    for code in style.missing_codes:
        values[values == numbers.read_number(code, comma)] = np.nan
    if has_percent_sign(text) or raw.known is not None:
        row = yield from match_fractions(raw, values, progress)
        if row is not None:
            fraction = exact(values[row])
            reading.notes.append(_example("percent_as_fraction", raw, raw.cells[row], fraction))
    for cell in written if not (votes or style.is_given) else ():
        point, other = numbers.readings(cell)
        if abs(point - other) > 0:
            if comma or "," in cell or not style.is_proven:
                taken = exact(other if comma else point)
                reading.notes.append(_example("two_readings", raw, cell, taken))
            break
    return reading


def _unit_beside_flag(cell: str, sample: list[str]) -> tuple[str, ...]:
    """Find two cells in different units, such as “3 h” and “5 d”, where d was read as a flag."""

    def unit_of(text: str) -> str:
        parts = affixes.split(text)
        return parts.unit if parts and not parts.label else ""

    unit = unit_of(cell)
    flagged = (c for c in sample if unit and numbers.is_number(c) and unit_of(c) not in ("", unit))
    return next(((cell, other) for other in flagged), ())


def _as_numbers(
    raw: RawColumn, sample: list[str], style: Style, progress: Progress
) -> Work[TypedColumn | Message | None]:
    """Return the column of numbers, or else why it is text if there is a special reason."""
    if reason := _why_not_amounts(raw, sample, style):
        return reason
    words = sum(numbers.readings(cell) == (BAD, BAD) for cell in sample)
    if 2 * words > len(sample) and raw.known is None and len(sample) >= _SAMPLE_SIZE // 2:
        # Most such columns are text, which the sample shows at a fraction of the cost.
        part = replace(raw, cells=np.array(sample, TEXT))
        trial = yield from _read_numbers(part, sample, style, progress)
        if 2 * np.count_nonzero(trial.values == BAD) > len(sample):
            return _mixed_units(trial.mixed_units)
    reading = yield from _read_numbers(raw, sample, style, progress)
    if reading.mixed_units or not _accept(raw, reading, "bad_cells"):
        return _mixed_units(reading.mixed_units)
    column = yield from _number_column(raw, reading.values, progress)
    return TypedColumn(column, reading.values, tuple(reading.notes))


def _why_not_amounts(raw: RawColumn, sample: list[str], style: Style) -> Message | None:
    """Return the reason, if cells that each read as a number are lists or in several currencies."""
    known = np.empty(0) if raw.known is None else evenly_spaced(raw.known, _SAMPLE_SIZE)
    example = choice_list_example(sample + all_exact(known.tolist())) if sample else None
    if example and not (style.is_given and style.decimal_comma and numbers.is_number(example)):
        return Message("column_choice_lists", cell=example[:40])
    if not "".join(sample).strip("0123456789.,+- "):
        return None
    prices = [cell for cell in sample if numbers.currency_of(cell) and _is_price(cell)]
    by_currency = {numbers.currency_of(cell): cell for cell in prices}
    is_mixed = len(by_currency) > 1 and _are_most(len(prices), sample)
    return _mixed_units(tuple(by_currency.values())) if is_mixed else None


def _is_price(cell: str) -> bool:
    """Whether a cell that names a currency is an amount of it, other than 0."""
    parts = affixes.split(cell)
    return bool(numbers.read_number(cell) or (parts and parts.has_currency))


def _mixed_units(cells: tuple[str, ...]) -> Message | None:
    if not cells:
        return None
    return Message("column_mixed_units", cell=cells[0].strip()[:40], other=cells[1].strip()[:40])


def _number_column(raw: RawColumn, values: Floats, progress: Progress) -> Work[Column]:
    cells: Texts | None = raw.cells
    if raw.known is not None:
        is_true = raw.known == values
        cells = None if is_true.all() else np.where(is_true, "", raw.cells)
    is_padded = raw.known is not None and is_padding(raw.pattern) and are_whole(values)
    if is_padded:
        cells = np.empty(len(values), TEXT)
        for run in row_chunks(len(values)):
            yield progress
            cells[run] = [
                padded(c, raw.pattern) if c.isdecimal() else c for c in raw.cells[run].tolist()
            ]
    column = Column(raw.name, None, cells, pattern=raw.pattern)
    if is_padded or (yield from is_id(raw, values, progress)):
        column = column.with_role(Role.ID, Message("column_id"))
    elif raw.is_unnamed and np.isnan(values).mean() > 0.5:
        column = column.with_role(Role.NUMBER, Message("column_stray"), Use.IGNORE)
    return column


def _as_text(
    raw: RawColumn, sample: list[str], style: Style, progress: Progress
) -> Work[TypedColumn]:
    seen: set[str] = set()
    for run in row_chunks(len(raw.cells)):
        yield progress
        seen |= {cell.strip() for cell in set(raw.cells[run].tolist())}
        if len(seen) > 3 * MOST_LEVELS:
            break
    seen -= set(style.missing_codes)
    words = {cell for cell in seen if not numbers.is_missing(cell)}
    if not words:
        return TypedColumn(
            Column(raw.name, None, raw.cells).with_role(Role.TEXT, Message("column_empty"))
        )
    example = next(
        (c for c in [*sample, *sorted(words)] if c.strip() in words and not numbers.is_number(c)),
        min(words),
    )
    # Beside DE and FR, NA is Namibia or North America. Beside "Mild", "None" is an answer.
    are_codes = all(re.fullmatch("[A-Z]{2,5}", word) for word in words) and "YES" not in words
    if are_codes and any(len(word) == 2 or word in ("EMEA", "APAC") for word in words):
        words |= seen & {"NA"}
    words |= {cell for cell in seen if cell.lower() == "none"}
    is_category = 2 <= len(words) <= MOST_LEVELS
    if is_category and len(raw.cells) <= 100 * MOST_LEVELS:
        is_category = sum(cell.strip() in words for cell in raw.cells.tolist()) > len(words)
    levels = tuple(sorted(words)) if is_category else ()
    reason = Message("column_text", cell=example.strip()[:40])
    column = Column(raw.name, None, raw.cells, levels=levels)
    return TypedColumn(column.with_role(Role.CATEGORY if levels else Role.TEXT, reason))
