"""Format numbers for display, with enough digits to tell them apart."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta

import numpy as np

from .arrays import Floats

DAYS_TO_1970 = 25_569  # a spreadsheet's serial number for 1970-01-01
NOISE = 1e-12  # rounding error, relative to the typical size of the inputs


def without_noise(values: Floats | float, limits: Floats | float) -> Floats:
    """Return the values with 0 for those smaller than `limits`, which are only rounding errors."""
    return np.where(np.abs(values) < limits, 0.0, values)


def _grouping(value: float) -> str:
    """Return the thousands separator, or "" for four digits, which are often a year."""
    return "," if abs(value) >= 10_000 else ""


def show(value: float | None, digits: int = 6) -> str:
    """Format to `digits` significant digits, keeping all before the point. Missing is blank."""
    if value is None or not math.isfinite(value):
        return ""
    if 10 ** (digits - 1) <= abs(value) < 1e15:
        return f"{value:{_grouping(value)}.0f}"
    return f"{value + 0.0:{_grouping(value)}.{digits}g}"


def show_to(value: float, resolution: float) -> str:
    """Format a value rounded to the decimal place of `resolution`."""
    place = math.floor(math.log10(resolution) + 1e-9)
    if place >= -9 and abs(value) < 1e15:
        return f"{round(value, max(0, -place)) + 0.0:{_grouping(value)}.{max(0, -place)}f}"
    if abs(value) < resolution / 2:
        return "0"
    return f"{value:.{min(17, max(1, math.floor(math.log10(abs(value))) - place + 1))}g}"


def show_within(value: float, span: float) -> str:
    """Format a value to about a thousandth of `span`, its column's range. Missing is blank."""
    if not (math.isfinite(value) and 0 < span < math.inf):
        return show(value)
    return show_to(float(value), max(span / 1000, abs(value) * 1e-15))


def show_share(share: float) -> str:
    """Format a share as a whole percentage, which is 0% only if the share is 0."""
    return "<1%" if 0 < share <= 0.005 else f"{share:.0%}"


def show_date(days: float) -> str:
    """Format days since 1970 as a date, with the time unless it is midnight. Missing is blank."""
    try:
        moment = datetime(1970, 1, 1) + timedelta(seconds=round(days * 86400))
    except (ValueError, OverflowError):
        return ""
    return moment.isoformat(" ").removesuffix(" 00:00:00")


def round_values(first: float, last: float, most: float) -> tuple[list[float], list[str]]:
    """Return up to about `most` round tick values in a range, and labels that all differ."""
    rough = max((last - first) / max(most, 2), 1e-15 * max(abs(first), abs(last)))
    if not 0 < rough < math.inf:
        return [], []
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    values = [n * step for n in range(math.ceil(first / step), math.floor(last / step) + 1)]
    return values, [show_to(value, step) for value in values]


def round_factors(first: float, last: float, most: float) -> list[float]:
    """Return up to about `most` round tick values for a logarithmic axis over a positive range."""
    low, high = (math.log10(min(max(end, 1e-300), 1e300)) for end in (first, last))
    factors = (1, 2, 5) if 3 * (high - low) <= most else (1,)
    powers = range(
        math.floor(low), math.ceil(high) + 1, math.ceil((high - low) / max(most, 2)) or 1
    )
    return [v for power in powers for f in factors if first <= (v := f * 10.0**power) <= last]


def exact(value: float) -> str:
    return all_exact([float(value)])[0]


def all_exact(values: Sequence[float], mark: str = ".") -> list[str]:
    """Return the shortest text that reads back as each number. Missing is blank."""
    text = " ".join([repr(v + 0.0) if math.isfinite(v) else "" for v in values]) + " "
    return text.replace(".0 ", " ").replace(".", mark).split(" ")[: len(values)]
