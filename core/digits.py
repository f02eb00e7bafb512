"""Numbers as people read them, with enough digits to tell them apart."""

import math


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
    if place >= -9 and abs(value) < 1e15:
        return f"{round(value, max(0, -place)) + 0.0:,.{max(0, -place)}f}"
    if abs(value) < resolution / 2:
        return "0"
    return f"{value:.{min(17, max(1, math.floor(math.log10(abs(value))) - place + 1))}g}"


def show_within(value: float, span: float) -> str:
    """To about a thousandth of `span`, the range of its column. Missing is blank."""
    if not (math.isfinite(value) and 0 < span < math.inf):
        return show(value)
    return show_to(float(value), max(span / 1000, abs(value) * 1e-15))


def exact(value: float) -> str:
    """The shortest text that reads back as the same number. Missing is blank."""
    return repr(float(value) + 0.0).removesuffix(".0") if math.isfinite(value) else ""
