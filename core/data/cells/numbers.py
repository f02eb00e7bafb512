"""Read cells as numbers."""

import re
import unicodedata
from functools import lru_cache
from math import inf, isnan, nan

import numpy as np

from ...base.arrays import Floats
from ..column import Texts

BAD = -inf  # stands for "not a number" while a column is read; a real infinity is missing
_MISSING = re.compile(
    r"[-–—―ー‐.・·?]*|[#<(]?(?:n/?a|null)[>)]?|[-+]?(?:nan|inf|infinity|∞)|n\.[ad]\.?|k\.a\."
    r"|none|missing|nat|\\n|:|#(?:div/0|value|num|ref|null)!|#name\?|#nv"
)
# How statistics offices mark a figure that is withheld. Among words these may be words.
_WITHHELD = re.compile(r"[x×/_]|\*+|[(\[][a-z]{1,2}[)\]]|: [a-z]{1,3}|n/?d|nil|unknown|不明|不詳")
CURRENCY = r"(?:(?:us|nt|hk|nz|[racs])?\$|[€£¥₩₹₽₺₪฿₫₱]|usd|eur|gbp|jpy|cny|krw|chf|kr\.?|zł|kč)"
_DECORATION = re.compile(rf"^([-+]?)\s*{CURRENCY}\s*|\s*(?:{CURRENCY}|[%円元원])$")
_ZERO_AMOUNT = re.compile(rf"{CURRENCY}\s*[-–]|[-–]\s*{CURRENCY}")  # zero, in the accounting format
_CURRENCY_SIGNS = {
    name: sign
    for sign, names in {
        "$": "usd us$",
        "€": "eur",
        "£": "gbp",
        "¥": "jpy cny 円 元",
        "₩": "krw 원",
    }.items()
    for name in names.split()
}
_ANY_CURRENCY = re.compile(rf"{CURRENCY}|[円元원]")
_NEGATIVE = re.compile(r"\((.*\d.*)\)|[△▲]\s*(.+)|([\d.,]+)-")
_AS_TEXT = re.compile(r"""="(.*)"|'(.*)""")  # how a spreadsheet is told to keep the digits
_FLAG = re.compile(r"(?<=\d)(?:\s?[*†‡]+| [bdepu]{1,3}| ?\([a-z]\)| ?\[\w\])$")
_RAISED = re.compile("[⁰¹²³⁴-⁹①-⑳]")  # which normalizing would turn into more digits
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{thousands}]\d{{2}})*(?:[{thousands}]\d{{3}})+|\d+)"
    return re.compile(rf"[-+]?(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:e[-+]?\d+)?")


_POINT, _COMMA = _pattern(".", ","), _pattern(",", ".")


def plain(cell: str) -> str:
    """Return a cell without the differences of width, case and padding."""
    return unicodedata.normalize("NFKC", cell).strip().lower().replace("−", "-")


def _bare(text: str) -> str:
    """Return text without currency, flags and spaces, and with its sign in front."""
    if match := _AS_TEXT.fullmatch(text):
        text = match[1] or match[2] or ""
    text = _DECORATION.sub(r"\1", _FLAG.sub("", text))
    if match := _NEGATIVE.fullmatch(text):
        text = "-" + _DECORATION.sub(r"\1", match[1] or match[2] or match[3])
    return _SPACED_THOUSANDS.sub("", text)


@lru_cache(1 << 16)
def readings(cell: str) -> tuple[float, float]:
    """Return the value with a decimal point and with a comma. NaN is missing, BAD unreadable."""
    text = plain(cell)
    if len(text) > 400 or (not cell.isascii() and _RAISED.search(cell)):
        return BAD, BAD
    if text.endswith(" b") and cell.rstrip().endswith("B"):  # billions or bytes, and not a flag
        return BAD, BAD
    if text.strip("0123456789.,") or not text.strip("."):
        if _ZERO_AMOUNT.fullmatch(text):
            return 0.0, 0.0
        text = _bare(text)
        if _MISSING.fullmatch(text) or _WITHHELD.fullmatch(text):
            return nan, nan
    point = float(text.replace(",", "")) if _POINT.fullmatch(text) else BAD
    comma = float(text.replace(".", "").replace(",", ".")) if _COMMA.fullmatch(text) else BAD
    return point, comma


def read_number(cell: str, decimal_comma: bool = False) -> float | None:
    """Read a typed or lone cell: NaN if it is missing, and None if it is not a number."""
    value = next((v for v in readings(cell)[:: -1 if decimal_comma else 1] if v != BAD), None)
    return None if value is not None and isnan(value) and not is_missing(cell) else value


def is_number(cell: str) -> bool:
    value = read_number(cell)
    return value is not None and not isnan(value)


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(plain(cell)) is not None


def is_flagged(cell: str) -> bool:
    """Whether a footnote mark or a statistical flag follows the number, as in “12.5 p”."""
    return not cell[-1:].isdecimal() and _FLAG.search(plain(cell)) is not None


def currency_of(cell: str) -> str:
    """Return the sign of the currency that a cell names, or "" if it names none."""
    match = _ANY_CURRENCY.search(plain(cell))
    return _CURRENCY_SIGNS.get(match[0], match[0].rstrip(".")) if match else ""


def read_block(cells: Texts, decimal_comma: bool) -> Floats:
    """Read cells as numbers, with NaN where a cell is missing, and BAD where it is not a number.

    Plain numbers are read at C speed. That also takes "1_000" for 1000, so a column with such
    cells belongs to `read_each`.
    """
    if not decimal_comma:
        try:
            return _finite(cells.astype(np.float64))
        except ValueError:
            pass
    texts = cells.tolist()
    joined = "\0".join(texts).replace("_", "?")
    if decimal_comma:
        joined = joined.replace(".", "?").replace(",", ".")
    values, others = [], []
    for text in joined.split("\0"):
        try:
            values.append(float(text))
        except ValueError:
            others.append(len(values))
            values.append(nan)
    if len(values) != len(texts):
        return read_each(cells, decimal_comma)
    result = _finite(np.array(values))
    result[others] = [readings(texts[index])[decimal_comma] for index in others]
    return result


def read_each(cells: Texts, decimal_comma: bool) -> Floats:
    return np.array([readings(cell)[decimal_comma] for cell in cells.tolist()], np.float64)


def _finite(values: Floats) -> Floats:
    values[np.isinf(values)] = nan
    return values
