"""Numbers as people read them, with enough digits to tell them apart."""

import math

import numpy as np

from core.arrays import Floats


def show(value: float | None, digits: int = 6) -> str:
    """With `digits` significant digits, but all those before the point. Missing is blank."""
    if value is None or not math.isfinite(value):
        return ""
    if 10 ** (digits - 1) <= abs(value) < 1e15:
        return f"{value:,.0f}"
    return f"{value + 0.0:,.{digits}g}"


def show_to(value: float, resolution: float) -> str:
    """Rounded to the decimal place of `resolution`."""
    place = math.floor(math.log10(resolution) + 1e-9)
    if -9 <= place and abs(value) < 1e15:
        return f"{round(value, max(0, -place)) + 0.0:,.{max(0, -place)}f}"
    if abs(value) < resolution / 2:
        return "0"
    return f"{value:.{min(17, max(1, math.floor(math.log10(abs(value))) - place + 1))}g}"


def show_column(values: Floats, span: float | None = None) -> list[str]:
    """All to one decimal place: about a thousandth of `span`, which is by default their range."""
    size = float(np.abs(values).max(initial=0))
    span = span or float(np.ptp(values)) or size or 1.0
    return [show_to(float(value), max(span / 1000, size * 1e-15)) for value in values]


def exact(value: float) -> str:
    """The shortest text that reads back as the same number. Missing is blank."""
    return repr(float(value) + 0.0).removesuffix(".0") if math.isfinite(value) else ""
