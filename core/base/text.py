"""Measuring and listing users' text."""

from collections.abc import Sequence
from unicodedata import east_asian_width

_MOST_LISTED = 20


def text_width(text: str) -> int:
    """In the cells of a terminal or a sheet, where an East Asian character takes two."""
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text)


def listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_LISTED]) + (", …" if len(names) > _MOST_LISTED else "")


def listed_in_quotes(names: Sequence[str]) -> str:
    return listed([f"“{name}”" for name in names])
