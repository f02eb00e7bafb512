"""Read durations and times of day, such as 00:14:39 or 3:20 PM, as hours."""

import re
from math import nan

import numpy as np

from ...base.arrays import Floats
from ..column import Texts
from .dates import HALF_OF_DAY, hour_of_day
from .numbers import BAD, is_missing, plain

_DURATION = re.compile(
    rf"(?P<sign>-)?(?:(?P<days>\d{{1,6}}) days?,? )?(?:(?P<early>{HALF_OF_DAY}) ?)?"
    r"(?P<first>\d{1,6}):(?P<second>[0-5]\d)(?::(?P<third>[0-5]\d))?(?P<fraction>[.,]\d{1,9})?"
    rf"(?: ?(?P<late>{HALF_OF_DAY}))?"
)


def is_duration(cell: str) -> bool:
    return _DURATION.fullmatch(plain(cell)) is not None


def starts_with_minutes(cells: list[str]) -> bool:
    """Whether a cell such as 14:39 means minutes and seconds, as beside 1:02:03 or 14:39.5."""
    matches = [match for cell in cells if (match := _DURATION.fullmatch(plain(cell)))]
    short = [int(match["first"]) for match in matches if not match["third"]]
    long = [int(match["first"]) for match in matches if match["third"]]
    if any(match["fraction"] and not match["third"] for match in matches):
        return True
    # Clock times that are written with and without seconds start in the same range of hours.
    return bool(short and long) and max(short) < 60 and min(long) <= 1 and max(short) > max(long)


def are_times_of_day(cells: list[str], hours: Floats) -> bool:
    """Whether they say AM or PM, or else often pass noon but never reach 24 hours."""
    if any(re.search(HALF_OF_DAY, plain(cell)) for cell in cells if is_duration(cell)):
        return True
    known = hours[np.isfinite(hours)]
    return bool(known.min() >= 0 and known.max() < 24 and np.mean(known >= 12) >= 0.25)


def read_hours(cell: str, minutes_first: bool = False) -> float:
    """Return the hours: NaN if the cell is missing, and BAD if it is not a duration."""
    match = _DURATION.fullmatch(plain(cell))
    if match is None:
        return 0.0 if cell.strip() == "0" else nan if is_missing(cell) else BAD
    first, half = int(match["first"]), match["early"] or match["late"]
    seconds = 60 * hour_of_day(first, half) + int(match["second"])
    if match["third"] or half or not minutes_first:
        seconds = 60 * seconds + int(match["third"] or 0)
    seconds += 86_400 * int(match["days"] or 0)
    fraction = float((match["fraction"] or "0").replace(",", "."))
    return (-1 if match["sign"] else 1) * (seconds + fraction) / 3600


def read_block(cells: Texts, minutes_first: bool) -> Floats:
    texts = cells.tolist()
    hours = {cell: read_hours(cell, minutes_first) for cell in set(texts)}
    return np.array([hours[cell] for cell in texts], np.float64)


def duration_text(seconds: float) -> str:
    """Write a length of time as a spreadsheet does, such as 62:30:00, to the microsecond."""
    minutes, rest = divmod(round(abs(seconds) * 10**6), 60 * 10**6)
    text = f"{minutes // 60:02}:{minutes % 60:02}:{rest / 10**6:09.6f}"
    return "-" * (seconds < 0) + text.rstrip("0").removesuffix(".")
