"""From cells to numbers, a column at a time."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf, isnan, nan

import numpy as np

from core.arrays import Floats, Mask
from core.data.table import Texts

MISSING = frozenset(
    ("", "na", "n/a", "#n/a", "nan", "null", "none", "missing", "<na>", "?", ".", "..", "...")
) | frozenset(("-", "--", "–", "—", "#div/0!", "#value!", "#num!"))
_DECORATION = re.compile(r"^([-+]?)\s*[$€£¥₩₹]\s*|\s*[$€£¥₩₹%]$")
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_BAD = -inf  # stands for "not a number" while a column is read; a real infinity is missing


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{thousands}]\d{{2}})*(?:[{thousands}]\d{{3}})+|\d+)"
    return re.compile(rf"[-+]?(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:e[-+]?\d+)?", re.A)


_POINT, _COMMA = _pattern(".", ","), _pattern(",", ".")


@lru_cache(1 << 16)
def _readings(cell: str) -> tuple[float, float]:
    """The value with a decimal point and with a decimal comma: NaN if missing, else maybe _BAD."""
    text = unicodedata.normalize("NFKC", cell).strip().lower().replace("−", "-")
    if text in MISSING or text.lstrip("+-") in ("inf", "infinity", "nan"):
        return nan, nan
    text = _SPACED_THOUSANDS.sub("", _DECORATION.sub(r"\1", text))
    point = float(text.replace(",", "")) if _POINT.fullmatch(text) else _BAD
    comma = float(text.replace(".", "").replace(",", ".")) if _COMMA.fullmatch(text) else _BAD
    return point, comma


def read_number(cell: str, decimal_comma: bool = False) -> float | None:
    """A typed or lone cell: NaN if it is missing, and None if it is not a number."""
    readings = _readings(cell)[:: -1 if decimal_comma else 1]
    return next((value for value in readings if value != _BAD), None)


def is_number(cell: str) -> bool:
    value = read_number(cell)
    return value is not None and not isnan(value)


def is_missing(cell: str) -> bool:
    return isnan(_readings(cell)[0])


@dataclass(frozen=True, eq=False)
class Reading:
    """A column's values under one decimal mark."""

    values: Floats  # NaN where missing or bad
    bad: Mask

    @property
    def is_numeric(self) -> bool:
        """A few stray words do not turn a column of numbers into text."""
        bad, good = np.count_nonzero(self.bad), np.count_nonzero(~np.isnan(self.values))
        return bool(bad == 0 or good >= 4 * bad or (bad == 1 and good >= 2))


def read_block(cells: Texts) -> Floats:
    """Plain numbers at C speed and any others one by one, with a decimal point."""
    try:
        values = cells.astype(np.float64)
    except ValueError:
        return _each(cells, 0)
    if (np.strings.find(cells, "_") >= 0).any():  # Python reads the code "1_2" as 12
        return _each(cells, 0)
    values[~np.isfinite(values)] = nan
    return values


def read_block_with_commas(cells: Texts) -> Floats:
    return _each(cells, 1)


def _each(cells: Texts, mark: int) -> Floats:
    return np.array([_readings(cell)[mark] for cell in cells.tolist()])


def join(blocks: Sequence[Floats]) -> Reading:
    values = np.concatenate(blocks)
    bad = values == _BAD
    values[~np.isfinite(values)] = nan
    return Reading(values, bad)
