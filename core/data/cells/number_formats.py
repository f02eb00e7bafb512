"""Interpret a spreadsheet's number formats."""

import re

# The patterns of columns of these types, where the workbook gives no format of its own.
BOOLEAN, TIME, DURATION = "BOOLEAN", "h:mm:ss", "[h]:mm:ss"
UNSAVED = "UNSAVED"  # marks a column that has no numbers, and formulas with no saved value
_ZEROS = re.compile(r"0{2,}(?:\\?[- ]0+)*")
_LITERAL = re.compile(r'"[^"]*"|\\.|\[[^]]*\]')


def is_percent(pattern: str) -> bool:
    """Whether the number is shown as a hundred times itself."""
    return "%" in _LITERAL.sub("", pattern)


def is_elapsed_time(pattern: str) -> bool:
    """Whether the format counts on past 24 hours, as [h]:mm does."""
    return re.search(r"\[(?:h+|m+|s+)\]", pattern, re.I) is not None


def is_time(pattern: str) -> bool:
    """Whether the format shows a duration or a time of day, with no date."""
    letters = set(_LITERAL.sub("", pattern).lower())
    return is_elapsed_time(pattern) or bool(letters & {"h", "s"} and not letters & {"y", "d"})


def is_padding(pattern: str) -> bool:
    return _ZEROS.fullmatch(pattern) is not None


def padded(digits: str, pattern: str) -> str:
    """Write digits as a format such as 00000 or 000-0000 shows them."""
    shape = pattern.replace("\\", "")
    digits = digits.zfill(shape.count("0"))
    spare = len(digits) - shape.count("0")
    return digits[:spare] + shape.replace("0", "{}").format(*digits[spare:])
