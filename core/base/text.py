"""Measure text and format lists of names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

_MOST_LISTED = 20


def text_width(text: str) -> int:
    """Return the width in terminal or spreadsheet cells. An East Asian character takes two."""
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text)


def joined(sentences: Iterable[str]) -> str:
    """Join sentences with spaces, except after a Japanese or Chinese full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_LISTED]) + (", …" if len(names) > _MOST_LISTED else "")


def listed_in_quotes(names: Sequence[str]) -> str:
    return listed([f"“{name}”" for name in names])


def distinct_names(names: Sequence[str]) -> list[str]:
    """Number each name that repeats, as in "age (2)". A blank one is named by its place."""
    result: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for index, cell in enumerate(names):
        name = base = cell or f"x{index + 1}"
        while name in result:
            copies[base] += 1
            name = f"{base} ({copies[base] + 1})"
        result[name] = None
    return list(result)


def encodable(text: str) -> str:
    """Replace with "?" the lone surrogates that JSON and file names allow, but UTF-8 does not."""
    return text.encode(errors="replace").decode()
