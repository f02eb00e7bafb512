"""Choose the type and number format of each exported workbook cell, to match the source."""

import math
import re
from collections.abc import Sequence

import numpy as np

from ...base.formatting import DAYS_TO_1970, exact
from ...data.cells import dates, durations, numbers
from ...data.cells.number_formats import BOOLEAN, is_time
from ...data.column import Column, Role
from ...data.table import Table
from .summary_sheets import Cell

_FIRST_SOUND_DAY = 61  # earlier serial dates are off by one: Excel counts 29 February 1900
_SIGNS = "$€£¥₩₹%円元원"
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d:\d\d(?:\.\d+)?)?")
_BOOLEANS = {"TRUE": True, "FALSE": False}


def workbook_cells(table: Table, column: Column, block: slice) -> Sequence[Cell]:
    """Return a block of a column as cells. Text that a number cannot represent stays text."""
    comma = table.source.found.decimal == ","
    if column.pattern == BOOLEAN:
        return [_BOOLEANS.get(text, text) for text in table.texts(column, block)]
    if is_time(column.pattern) and column.cells is not None:
        hours = np.full(len(column.cells[block]), np.nan)
        hours = (
            hours if column.feature_index is None else table.numbers[block, column.feature_index]
        )
        pairs = zip(hours.tolist(), column.cells[block].tolist(), strict=True)
        return [_time(value, text, column.pattern) for value, text in pairs]
    # An id that was written as text stays text, to keep leading zeros and every digit.
    if column.feature_index is None or (column.role is Role.ID and not table.source.sheets):
        return table.texts(column, block)
    values: list[float] = table.numbers[block, column.feature_index].tolist()
    if column.role is Role.DATE:
        pairs = zip(values, table.texts(column, block), strict=True)
        return [_date(days, text, bool(table.source.sheets), comma) for days, text in pairs]
    amounts: Sequence[Cell] = values
    if column.cells is not None and column.role is Role.ID:
        texts = column.cells[block].tolist()
        amounts = [text or value for value, text in zip(values, texts, strict=True)]
    elif column.cells is not None:
        cells = column.cells[block]
        # Find, in one vectorized pass, the cells whose text parses to their stored value.
        are_plain = (numbers.read_block(cells, comma) == values) & column.role.is_measured
        amounts = [
            _with_sign(value, text) if is_plain or not text else _other(value, text, column, comma)
            for value, text, is_plain in zip(
                values, cells.tolist(), are_plain.tolist(), strict=True
            )
        ]
    pattern = column.pattern
    return [(a, pattern) if isinstance(a, float) else a for a in amounts] if pattern else amounts


def _with_sign(value: float, text: str) -> Cell:
    """Return a number with its currency or percent sign as a format. Flagged text stays text."""
    if numbers.is_flagged(text):
        return text
    if text and text[-1] in _SIGNS:
        return value, f'General"{text[-1]}"'
    sign = text.lstrip("+-")[:1]
    return (value, f'"{sign}"General') if sign and sign in _SIGNS else value


def _other(value: float, text: str, column: Column, comma: bool) -> Cell:
    """Convert a cell whose text, with the table's decimal mark, does not parse to its value."""
    if column.role.is_measured and math.isfinite(value) and value in numbers.readings(text):
        return _with_sign(value, text)
    number = numbers.read_number(text, comma)
    if number is None or not math.isfinite(number):
        return text
    return number if number in column.missing_codes or exact(number) == text.strip() else text


def _time(hours: float, text: str, pattern: str) -> Cell:
    """Return a workbook's time or duration as a fraction of a day, with its original format."""
    if text:
        hours = durations.read_hours(text) if text.count(":") == 2 else math.nan
    return (hours / 24, pattern) if math.isfinite(hours) else text


def _date(days: float, text: str, is_from_workbook: bool, comma: bool) -> Cell:
    """Return a date from a workbook as a serial date, and one from a text file as its text."""
    if text.replace(",", "").replace(".", "").isdecimal() and not dates.is_date(text):
        return numbers.read_number(text, comma) or text  # already a serial date
    is_true_date = is_from_workbook and _ISO_DATE.fullmatch(text)
    if not (is_true_date and days + DAYS_TO_1970 >= _FIRST_SOUND_DAY):
        return text
    return days + DAYS_TO_1970, "yyyy-mm-dd hh:mm:ss" if days % 1 else "yyyy-mm-dd"
