"""Read cells as dates, in days since 1970-01-01."""

import re
from datetime import datetime, timedelta
from functools import lru_cache
from math import nan

import numpy as np

from ...base.arrays import Floats
from ..column import Column, Texts
from ..sampling import sample_rows
from ..table import Table
from .numbers import BAD, is_missing, plain

_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_MONTH_NUMBERS = {name[:n]: i for i, name in enumerate(_MONTHS, 1) for n in (3, 4, 9)}
_BEFORE_NOON = ("am", "a.m.", "오전", "午前", "上午", "早上", "凌晨", "清晨")
_AFTER_NOON = ("pm", "p.m.", "오후", "午後", "下午", "中午", "晚上")
HALF_OF_DAY = "|".join(map(re.escape, _BEFORE_NOON + _AFTER_NOON))
_WEEKDAY = r"(?: ?(?:\([^\W\d]{1,3}\)|\w요일|\w曜日|(?:星期|[週周])\w))?"
_TIME = (
    rf"{_WEEKDAY}(?:(?:t|,? +|(?<=[日일)])|(?={HALF_OF_DAY}))(?:(?P<early>{HALF_OF_DAY}) ?)?"
    r"(?P<hour>\d\d?)(?::(?=\d\d)|[時时点點시] ?)(?:(?P<minute>\d\d?)[分분]?)?"
    r"(?:(?::|(?<=[分분]) ?)(?P<second>\d\d?(?:\.\d+)?)[秒초]?)?"
    rf" ?(?P<late>{HALF_OF_DAY})? ?(?:z|utc|gmt)?(?:(?P<zone>[-+]\d\d??):?(?P<part>\d\d)?)?)?"
)
_YEAR = r"(?P<y>\d{4}|\d\d)"
_FORMS = [
    re.compile(form + _TIME)
    for form in (
        r"(?P<y>\d{4})[-/.年년] ?(?P<m>\d\d?)[-/.月월] ?(?P<d>\d\d?)[日일.]?",
        r"(?P<d>\d\d?)(?P<either>[-/.]) ?(?P<m>\d\d?)(?P=either) ?" + _YEAR,
        r"(?P<d>\d\d?)[-. ]*(?P<m>[a-z]{3,9})[-., ]*" + _YEAR,
        r"(?P<m>[a-z]{3,9})\.? (?P<d>\d\d?)(?:st|nd|rd|th)?,? " + _YEAR,
        r"(?P<m>[a-z]{3,9})[- ](?P<y>\d{4})",
        r"(?P<y>(?:19|20)\d\d)(?:[-/m]|[年년] ?)(?P<m>\d\d|\d(?=[月월]))[月월]?",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
    )
]
_ISO = re.compile(r"(?:(?:\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?)?\0)*+")
_SAMPLE_SIZE = 200  # rows
_EPOCH, _DAY = datetime(1970, 1, 1), timedelta(days=1)


@lru_cache(1 << 16)
def readings(cell: str) -> tuple[float, float]:
    """Return the days if read month first and if read day first. NaN is missing, BAD unreadable."""
    text = plain(cell)
    for form in _FORMS:
        if match := form.fullmatch(text):
            parts = match.groupdict()
            month = int(parts["m"]) if parts["m"].isdecimal() else _MONTH_NUMBERS.get(parts["m"], 0)
            day = int(parts.get("d", 1))
            days = _days(parts, month, day)
            return _days(parts, day, month) if "either" in parts else days, days
    return (nan, nan) if is_missing(cell) else (BAD, BAD)


def _days(parts: dict[str, str], month: int, day: int) -> float:
    year = int(parts["y"])
    hour = hour_of_day(int(parts["hour"] or 0), parts["early"] or parts["late"])
    if len(parts["y"]) == 2:
        year += 2000 if year < 69 else 1900  # as POSIX has it
    zone = parts["zone"] or "+0"
    minutes = int(parts["minute"] or 0) - 60 * int(zone) - int(zone[0] + (parts["part"] or "0"))
    time = timedelta(hours=hour, minutes=minutes, seconds=float(parts["second"] or 0))
    try:
        return (datetime(year, month, day) - _EPOCH + time) / _DAY
    except ValueError:
        return BAD


def hour_of_day(hour: int, half: str | None) -> int:
    """Return the hour on the 24-hour clock, given the word for AM or PM if there is one."""
    return hour % 12 + 12 * (half in _AFTER_NOON) if half else hour


def is_month(word: str) -> bool:
    """Whether it is the English name of a month, or its abbreviation."""
    return word.lower() in _MONTH_NUMBERS


def is_date(cell: str) -> bool:
    return any(value > BAD for value in readings(cell))


def puts_day_first(table: Table, column: Column) -> bool | None:
    """Whether the column's dates were read day first, or None if none of a sample is ambiguous."""
    for row in sample_rows(len(table), _SAMPLE_SIZE).tolist():
        month_first, day_first = readings(table.text(row, column))
        if month_first != day_first and max(month_first, day_first) > BAD:
            return bool(table.numbers[row, column.feature_index] == day_first)
    return None


def read_block(cells: Texts, day_first: bool) -> Floats:
    """Read cells as days, with NaN where a cell is missing and BAD where it is not a date."""
    texts = cells.tolist()
    if _ISO.fullmatch("\0".join(texts) + "\0"):
        try:
            seconds = np.array(texts, "M8[s]") - np.datetime64(0, "s")
            return np.asarray(seconds / np.timedelta64(1, "D"))
        except ValueError:
            pass
    return np.array([readings(cell)[day_first] for cell in texts], np.float64)
