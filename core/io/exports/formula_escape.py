"""Escape text that a spreadsheet would evaluate as a formula when it is opened or pasted."""

import re

from ...data.cells.numbers import read_number

# Matches the start of a formula, including the full-width signs that Japanese Excel accepts.
# Plain signed numbers do not match, which saves parsing them.
_SUSPECT = re.compile(r"\s*(?:([=@＝＠])|[＋－]|[-+](?![\d.,]+(?:[eE][-+]?\d+)?\Z))")


def escape_formula(cell: str) -> str:
    """Prefix a possible formula with an apostrophe. Numbers and missing-value marks are kept."""
    match = _SUSPECT.match(cell)
    return "'" + cell if match and (match[1] or read_number(cell) is None) else cell


def escape_formulas(cells: list[str]) -> list[str]:
    """Escape each cell. Return the same list if no cell looks like a formula."""
    joined = "".join(cells)
    may_run = any(sign in joined for sign in "=@＝＠＋－+-") and any(map(_SUSPECT.match, cells))
    return list(map(escape_formula, cells)) if may_run else cells
