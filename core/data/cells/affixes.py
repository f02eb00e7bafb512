"""Split one cell into its number and the text around it: “<0.5”, “1.2M”, “77 m²”, “4 - Agree”.

Whether such a cell is an amount depends on its column, which `affixed_columns` decides.
"""

import re
import unicodedata
from math import prod
from typing import NamedTuple

from .dates import is_month
from .numbers import BAD, CURRENCY, readings

LARGEST_STEP = 10  # of a rating scale
_LONGEST = 120  # characters
_CELL = re.compile(
    r"(?P<before>\D*?)(?P<sign>(?<![^\W\d])[-+△▲])?"
    rf"(?P<currency>(?i:{CURRENCY}) ?(?P<inner_sign>-)?)?"
    r"(?P<digits>(?:\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*|(?<!\w)\.\d+)(?:[eE][-+]?\d+)?)(?P<after>.*)"
)
_RAISED_AFTER_DIGIT = re.compile(r"(?<![^\W\d])[⁰¹²³⁴-⁹①-⑳]")
_LIMIT_BEFORE = re.compile(
    r"[<>]=?|[≤≥≦≧~≈]|(?:less|more|fewer|greater) than|under|over|below|above|up to"
    r"|at (?:least|most)|about|around|approx(?:\.|imately)?|ca\.?|約|约|약|超过|超過",
    re.I,
)
_LIMIT_AFTER = re.compile(
    r"^\+|\+$|\b(?:or|and|&) (?:more|less|fewer|over|under|above|below|up|older|younger|higher"
    r"|lower)\b|(?:以上|以下|未満|未滿|超|이상|이하|미만|초과)$",
    re.I,
)
_SIGN_AFTER = re.compile(rf"(?:(?<![a-z]){CURRENCY}|[€£$%円元원])$", re.I)

_POWERS = {
    name: power
    for power, names in {
        3: "k thousand tsd",
        5: "lakh lakhs",
        6: "m mn mln mio million millions",
        7: "crore crores",
        9: "b bn bln mrd billion billions",
        12: "t tn trillion trillions",
    }.items()
    for name in names.split()
}
_CJK_FACTORS = {
    numeral: 10**power
    for power, numerals in {2: "百백", 3: "千천", 4: "万萬만", 8: "億亿억", 12: "兆조"}.items()
    for numeral in numerals
}
_CJK = f"[{''.join(_CJK_FACTORS)}]"
_MULTIPLIER = re.compile(rf"(?ai:({'|'.join(_POWERS)}))\.?(?: |$)|({_CJK}+)")
_CJK_COMPOUND = re.compile(rf"(?:\d[\d,]*{_CJK}+ ?)+(?:\d[\d,]*{_CJK}+|\d[\d,]+)")

_COMMON_UNIT = re.compile(
    r"(?:(?:year|yr|month|week|day|night|hour|hr|minute|min|second|sec|mile|(?:kilo|centi)?met(?:er"
    r"|re)|yard|foot|feet|ft|inch|inche|acre|sq|square|sqft|(?:kilo)?gram|pound|lb|ounce|oz|ton"
    r"|tonne|lit(?:er|re)|gallon|watt|volt|calorie|kcal|kmpl|degree|percent|point|star|unit|time"
    r"|person|people|item|piece|room|bed|bedroom|page|view|[kmc][gml]|[kmgt]b|[ghlms])s?\b[. ]*)+",
    re.I,
)
_UNIT_SHAPE = re.compile(r"(?:[^\W\d_]|[°‰/·\"'. ]|(?:(?<=[msn])|(?<=ft))[23]){1,20}")
# Ordinals, hours of the clock, streets, releases, and the CJK marks for months and numbered things.
_NO_UNIT = re.compile(
    r"(?:.* )?(?:st|nd|rd|th|[ap]\.?m|street|road|ave|avenue|lane|alpha|beta|rc)\.?"
    r"|[月월号號호組组班반番区區]|[号號호].|丁目|番地",
    re.I,
)
_CALENDAR_YEAR = re.compile(r"(?:1[89]|20)\d\d(?: ?[年년].*|'?s)")
_UNIT_LETTERS = "dghlmstyLVW"  # any other letter right after a number makes a code, such as 12A
_LABEL_AFTER = re.compile(r" ?(?:(?P<mark>[-–—:=.)(\[]) ?)?(?P<label>[^\W\d_].*)")
_LABEL_BEFORE = re.compile(r"(?P<label>[^\W\d_].*?) ?(?P<mark>[-–—:=(\[!])? ?")


class Parts(NamedTuple):
    """A cell's number and the text around it, which may be both a possible unit and a label."""

    number: str  # with its sign
    limit: str = ""  # such as "<" or "or more"
    multiplier: str = ""  # as written
    factor: int = 1
    unit: str = ""  # what follows the multiplier, as written
    label: str = ""  # the words of an answer, in lowercase
    is_label_marked: bool = False  # whether punctuation sets the label apart from the number
    is_label_first: bool = False
    has_currency: bool = False

    def value(self, decimal_comma: bool) -> float:
        """Return the number times its multiplier, or BAD if it needs the other decimal mark."""
        number = readings(self.number)[decimal_comma]
        # 1.1 * 100 is not 110 in floating point.
        return number if self.factor == 1 else float(f"{number * self.factor:.15g}")


def split(cell: str) -> Parts | None:
    """Return the parts of a cell, or None unless it is one number with text of a known form."""
    if len(cell) > _LONGEST or (not cell.isascii() and _RAISED_AFTER_DIGIT.search(cell)):
        return None
    text = " ".join(unicodedata.normalize("NFKC", cell).replace("−", "-").split())
    if text.startswith("(") and text.endswith(")") and text.count("(") == 1:
        text = "-" + text[1:-1]  # as accounts write a negative amount
    elif re.match(r"\(\d\d?\) ?[^\W\d_]", text):
        text = text[1:]  # as in "(4) Agree"
    text, compounds = _CJK_COMPOUND.subn(_in_digits, text)
    match = _CELL.fullmatch(text)
    if match is None or re.match(r"0\d", match["digits"]) or _CALENDAR_YEAR.fullmatch(text):
        return None
    is_negative = match["inner_sign"] or match["sign"] not in (None, "+")
    parts = Parts("-" * bool(is_negative) + match["digits"], has_currency=bool(match["currency"]))
    if readings(parts.number) == (BAD, BAD):
        return None
    if compounds:
        parts = parts._replace(multiplier="万")
    before, after = match["before"], match["after"]
    if is_month((before + after).strip(" -/.")):  # a day, or 3.5 that a spreadsheet took for one
        return None
    if bracketed := re.fullmatch(r" ?[(\[](.+)[)\]]", after):
        is_measure = _COMMON_UNIT.fullmatch(bracketed[1]) or _MULTIPLIER.fullmatch(bracketed[1])
        after = f" {bracketed[1]}" if is_measure and len(bracketed[1]) > 1 else after
    amount = _as_amount(parts, before.strip(), after)
    if amount and (amount.limit or amount.multiplier or _COMMON_UNIT.fullmatch(amount.unit)):
        return amount
    return _with_label(amount or parts, before, after) or amount


def is_value(cell: str) -> bool:
    """Whether it is a number with a limit, a multiplier or a label. “1000 t” may name a unit."""
    parts = split(cell)
    if parts is None:
        return False
    is_answer = bool(parts.label) and abs(parts.value(False)) <= LARGEST_STEP
    is_answer = is_answer and (parts.is_label_marked or not parts.is_label_first)
    return is_answer or bool(parts.limit or (parts.multiplier and parts.number != "1000"))


def _in_digits(compound: re.Match[str]) -> str:
    """Write a number such as 1億2千万 in digits."""
    total = section = number = 0
    for token in re.findall(rf"\d+|{_CJK}", compound[0].replace(",", "")):
        factor = _CJK_FACTORS.get(token)
        if factor is None:
            number = int(token)
        elif factor < 10_000:
            section, number = section + number * factor, 0
        else:
            total, section, number = total + (section + number) * factor, 0, 0
    return str(total + section + number)


def _as_amount(parts: Parts, before: str, after: str) -> Parts | None:
    """Read the text as a limit, a multiplier and a unit, of which any may be absent."""
    if before and not _LIMIT_BEFORE.fullmatch(before):
        return None
    limit, rest = before, after.strip()
    if match := _LIMIT_AFTER.search(rest):
        limit, rest = match[0], f"{rest[: match.start()]} {rest[match.end() :]}".strip()
    if match := _SIGN_AFTER.search(rest):
        parts, rest = parts._replace(has_currency=match[0] != "%"), rest[: match.start()].strip()
    if match := _MULTIPLIER.match(rest):
        factor = 10 ** _POWERS[match[1].lower()] if match[1] else 1
        factor *= prod(_CJK_FACTORS[numeral] for numeral in match[2] or "")
        parts = parts._replace(multiplier=match[1] or match[2], factor=factor)
        rest = rest[match.end() :].strip()
    elif parts.has_currency and rest.lower() == "mm":  # millions in finance, and else millimeters
        parts, rest = parts._replace(multiplier=rest, factor=10**6), ""
    if rest and not _is_unit(rest, is_attached=after.startswith(rest)):
        return None
    return parts._replace(limit=limit.lower(), unit=rest)


def _is_unit(text: str, is_attached: bool) -> bool:
    """Whether it is a symbol, a common unit, or up to three words that are not a name."""
    if not _UNIT_SHAPE.fullmatch(text) or _NO_UNIT.fullmatch(text) or text.startswith("."):
        return False
    if is_attached and len(text) == 1 and text.isascii() and text.isalpha():
        return text in _UNIT_LETTERS
    words = text.split()
    is_name = any(word.istitle() and len(word) > (3 if len(words) == 1 else 1) for word in words)
    return _COMMON_UNIT.fullmatch(text) is not None or (len(words) <= 3 and not is_name)


def _with_label(parts: Parts, before: str, after: str) -> Parts | None:
    """Read the text as the words of an answer, on one side of its number."""
    if before and after.strip(" )]"):
        return None
    match = _LABEL_BEFORE.fullmatch(before) if before else _LABEL_AFTER.fullmatch(after)
    if match is None:
        return None
    label, is_marked = match["label"].rstrip(" )]").lower(), bool(match["mark"])
    is_code = label.isascii() and len(label) < (2 if is_marked and not before else 3)
    if is_code or (not is_marked and re.search(r"\d", label)):
        return None
    return parts._replace(label=label, is_label_marked=is_marked, is_label_first=bool(before))
