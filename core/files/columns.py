"""What each column of a table holds: amounts, ids, dates, a category or other text."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Mask
from core.data.column import MOST_LEVELS, TEXT, Column, Role, Texts, Use
from core.data.table import Table
from core.digits import exact, show_date
from core.files import dates, numbers
from core.files.grid import Raw, runs, spread_out
from core.files.ids import ID_NAME, are_whole, is_id
from core.files.numbers import BAD
from core.files.sheet_formats import is_padding, padded
from core.jobs import Work
from core.problems import Note, Progress

_GLANCE = 200  # cells that decide whether a column is worth reading in full
_Reader = Callable[[Texts, bool], Floats]


@dataclass(frozen=True)
class Style:
    """How the file writes its numbers."""

    decimal_comma: bool
    is_given: bool
    is_proven: bool  # by cells that can be read one way only
    missing_codes: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Typed:
    column: Column  # without its slot
    values: Floats | None = None
    notes: tuple[Note, ...] = ()


def comma_votes(cells: Texts) -> int:
    """How many more of the cells need a decimal comma than a decimal point."""
    pairs = map(numbers.readings, cells.tolist())
    return sum((point == BAD) - (comma == BAD) for point, comma in pairs)


def read_column(raw: Raw, style: Style, progress: Progress) -> Work[Typed]:
    yield progress
    glance = _sample(raw, style)
    texts = glance.tolist()
    dated = [cell for cell in texts if dates.is_date(cell)]
    # 20240131 is a number too, so it takes a whole column of such to make dates.
    undated = [cell for cell in texts if numbers.is_number(cell) and not dates.is_date(cell)]
    typed = None
    if dated and 2 * len(dated) >= sum(not numbers.is_missing(cell) for cell in texts):
        is_compact = any(map(numbers.is_number, dated))
        if not (is_compact and (undated or ID_NAME.search(raw.name))):
            typed = yield from _as_dates(raw, dated, style, progress)
    words = sum(numbers.readings(cell) == (BAD, BAD) for cell in texts)
    if typed is None and (2 * words <= len(texts) or raw.known is not None):
        typed = yield from _as_numbers(raw, glance, style, progress)
    return typed or (yield from _as_text(raw, texts, style, progress))


def read_as(table: Table, column: Column, role: Role) -> Work[Floats]:
    """Read a column's cells again as a NUMBER or a DATE. Those that cannot be read are NaN.

    The codes of the table's read options are missing. `Column.missing_codes` is not applied.
    """
    progress = Progress(Note("reading", name=table.name))
    cells = np.empty(len(table), TEXT)
    for run in runs(len(table)):
        yield progress
        cells[run] = table.texts(column, run)
    raw = Raw(column.name, cells, None, np.arange(len(table)), False, False, column.pattern)
    given, comma = table.source.given, table.source.found.decimal == ","
    style = Style(comma, bool(given.decimal), True, given.missing_codes)
    sample = _sample(raw, style)
    if role is Role.DATE:
        votes = sum((m == BAD) - (d == BAD) for m, d in map(dates.readings, sample.tolist()))
        first = next(filter(dates.is_date, sample.tolist()), "")
        way = votes > 0 if votes else comma or "/" not in first
        values = yield from _read(raw, dates.read_block, way, style, progress)
    else:
        votes = comma_votes(sample)
        way = votes > 0 if votes and not style.is_given else comma
        values = yield from _read(raw, numbers.read_each, way, style, progress)
        for code in style.missing_codes:
            values[values == numbers.read_number(code, way)] = np.nan
    return np.where(np.isfinite(values), values, np.nan)


def _sample(raw: Raw, style: Style) -> Texts:
    cells = raw.glance()
    for code in style.missing_codes:
        cells = cells[np.strings.strip(cells) != code]
    return cells


def _read(raw: Raw, read: _Reader, way: bool, style: Style, progress: Progress) -> Work[Floats]:
    values = np.empty(len(raw.cells))
    for run in runs(len(values), 4):
        yield progress
        if raw.known is None or read is dates.read_block:
            values[run] = read(raw.cells[run], way)
        else:
            values[run] = raw.known[run]
            rest = np.isnan(values[run])
            values[run][rest] = read(raw.cells[run][rest], way)
        for code in style.missing_codes:
            values[run][np.strings.strip(raw.cells[run]) == code] = np.nan
    return values


def _read_best(
    raw: Raw, read: _Reader, ways: list[bool], style: Style, progress: Progress
) -> Work[tuple[Floats, bool, list[Note]] | None]:
    """The values by the first of `ways` that reads the most, or None if they are mostly words."""
    way = ways[0]
    values = yield from _read(raw, read, way, style, progress)
    bad: Mask = values == BAD
    if (
        bad.any()
        and ways[1:]
        and (read(spread_out(raw.cells[np.flatnonzero(bad)[:5000]], 500), ways[1]) > BAD).any()
    ):
        other = yield from _read(raw, read, ways[1], style, progress)
        if np.count_nonzero(other == BAD) < np.count_nonzero(bad):
            values, way, bad = other, ways[1], other == BAD
    values[np.isinf(values)] = np.nan
    count, good = int(bad.sum()), np.count_nonzero(~np.isnan(values))
    # A few stray words do not turn a column of numbers into text.
    if not good or not (good >= 4 * count or (good > count and _is_one_word(raw.cells, bad))):
        return None
    row = int(bad.argmax())
    place = {"column": raw.name, "row": row + 1, "line": int(raw.lines[row]) + 1}
    code = "bad_dates" if read is dates.read_block else "bad_cells"
    return values, way, [Note(code, count=count, cell=raw.cells[row][:40], **place)] * (count > 0)


def _is_one_word(cells: Texts, bad: Mask) -> bool:
    """Such as "not measured". "5 or more" is a class of its own, and no missing value."""
    rows = np.flatnonzero(bad)
    words = set(cells[spread_out(rows, _GLANCE)].tolist())
    return len(rows) == 1 or (len(words) == 1 and not re.search(r"\d", words.pop()))


def _as_dates(raw: Raw, dated: list[str], style: Style, progress: Progress) -> Work[Typed | None]:
    pairs = [dates.readings(cell) for cell in dated]
    votes = sum((month == BAD) - (day == BAD) for month, day in pairs)
    day_first = votes > 0 if votes else style.decimal_comma or "/" not in dated[0]
    best = yield from _read_best(raw, dates.read_block, [day_first, not day_first], style, progress)
    if best is None:
        return None
    values, way, notes = best
    twofold = [cell for cell, (month, day) in zip(dated, pairs, strict=True) if month != day]
    if twofold and not votes:
        code, date = "day_first" if way else "month_first", dates.readings(twofold[0])[way]
        notes.append(Note(code, column=raw.name, cell=twofold[0], date=show_date(date)))
    column = Column(raw.name, None, raw.cells).with_role(Role.DATE, Note("column_date"))
    return Typed(column, values, tuple(notes))


def _as_numbers(raw: Raw, glance: Texts, style: Style, progress: Progress) -> Work[Typed | None]:
    texts, votes = glance.tolist(), comma_votes(glance)
    comma = votes > 0 if votes and not style.is_given else style.decimal_comma
    is_short = len(raw.cells) <= 100 * _GLANCE
    has_underscores = "_" in "".join(raw.cells.tolist() if is_short else texts)
    read = numbers.read_each if has_underscores else numbers.read_block
    ways = [comma] if style.is_given else [comma, not comma]
    best = yield from _read_best(raw, read, ways, style, progress)
    if best is None:
        return None
    values, comma, notes = best
    for code in style.missing_codes:
        values[values == numbers.read_number(code, comma)] = np.nan
    for cell in texts if not (votes or style.is_given) else ():
        point, other = numbers.readings(cell)
        if abs(point - other) > 0:
            if comma or "," in cell or not style.is_proven:
                value = exact(other if comma else point)
                notes.append(Note("two_readings", column=raw.name, cell=cell.strip(), value=value))
            break
    cells: Texts | None = raw.cells
    if raw.known is not None:
        is_true = raw.known == values
        cells = None if is_true.all() else np.where(is_true, "", raw.cells)
    is_padded = raw.known is not None and is_padding(raw.pattern) and are_whole(values)
    if is_padded:
        cells = np.empty(len(values), TEXT)
        for run in runs(len(values)):
            yield progress
            cells[run] = [
                padded(c, raw.pattern) if c.isdecimal() else c for c in raw.cells[run].tolist()
            ]
    column = Column(raw.name, None, cells, pattern=raw.pattern)
    if is_padded or (yield from is_id(raw, values, progress)):
        column = column.with_role(Role.ID, Note("column_id"))
    elif raw.is_unnamed and np.isnan(values).mean() > 0.5:
        column = column.with_role(Role.NUMBER, Note("column_stray"), Use.IGNORE)
    return Typed(column, values, tuple(notes))


def _as_text(raw: Raw, glance: list[str], style: Style, progress: Progress) -> Work[Typed]:
    seen: set[str] = set()
    for run in runs(len(raw.cells)):
        yield progress
        seen |= {cell.strip() for cell in set(raw.cells[run].tolist())}
        if len(seen) > 3 * MOST_LEVELS:
            break
    seen -= set(style.missing_codes)
    words = {cell for cell in seen if not numbers.is_missing(cell)}
    if not words:
        return Typed(Column(raw.name, None, raw.cells).with_role(Role.TEXT, Note("column_empty")))
    example = next(
        (c for c in [*glance, *sorted(words)] if c.strip() in words and not numbers.is_number(c)),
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
    reason = Note("column_text", cell=example.strip()[:40])
    column = Column(raw.name, None, raw.cells, levels=levels)
    return Typed(column.with_role(Role.CATEGORY if levels else Role.TEXT, reason))
