"""Convert the typed values of a file to cells."""

import json
from collections.abc import Sequence
from math import nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....base.arrays import Floats
from ....data.cells.durations import duration_text
from .building import Values

LONGEST_WHOLE = 10**15  # from here on, a whole number is kept as text so that no digit is lost


def from_objects(objects: Sequence[Any]) -> Values:
    """Convert Python values of any mix of types. A list or a dictionary becomes JSON text."""
    numbers = [
        v if type(v) is float or (type(v) is int and abs(v) < LONGEST_WHOLE) else None
        for v in objects
    ]
    texts = [as_text(v) if n is None else "" for v, n in zip(objects, numbers, strict=True)]
    return Values(texts, np.array(numbers, np.float64))


def as_text(value: Any) -> str:
    """Return the text of a value that is not stored as a number."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, bytes):
        return value.decode() if value.isascii() and value.decode().isprintable() else value.hex()
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False, default=as_text)
    text = str(value)
    # JSON can hold half of a surrogate pair, which is not a character.
    return text if text.isascii() else text.encode(errors="replace").decode()


def from_number_texts(texts: Sequence[str]) -> Values:
    """Convert the cells of a column that is declared numeric. Every cell keeps its text."""
    numbers = np.array(list(map(_number, texts)))
    for row in np.flatnonzero(np.abs(numbers) >= LONGEST_WHOLE).tolist():
        if texts[row].lstrip("+-").isdecimal():
            numbers[row] = nan
    return Values(texts, numbers)


def _number(text: str) -> float:
    try:
        return nan if "_" in text else float(text)
    except ValueError:
        return nan


@np.errstate(all="ignore")
def from_single_precision(numbers: Floats) -> Floats:
    """Return the decimals that 32-bit floats stand for, such as 0.1 for 0.10000000149."""
    scale = 10.0 ** (6 - np.floor(np.log10(np.abs(numbers))))
    rounded = np.round(numbers * scale) / scale
    return np.where((scale >= 1) & (rounded.astype(np.float32) == numbers), rounded, numbers)


def date_texts(moments: NDArray[np.datetime64]) -> list[str]:
    """Write dates as ISO text, with the time unless it is midnight. NaT is blank."""
    texts = np.datetime_as_string(moments.astype("M8[ms]")).tolist()
    return ["" if text == "NaT" else tidy_date(text) for text in texts]


def tidy_date(text: str) -> str:
    """Shorten an ISO date and time to the form that workbooks' dates are given."""
    return text.replace("T", " ").removesuffix("Z").removesuffix(".000").removesuffix(" 00:00:00")


def duration_texts(seconds: Floats) -> list[str]:
    """Write lengths of time as hours, minutes and seconds, such as 26:03:00. NaN is blank."""
    return [duration_text(s) if abs(s) < LONGEST_WHOLE else "" for s in seconds.tolist()]
