"""Keeping text from being run as a formula by a spreadsheet that opens or pastes it."""

import re

from ...data.cells.numbers import read_number

# Japanese Excel also runs the full-width signs. Plain numbers are passed over here, for speed.
_SUSPECT = re.compile(r"\s*(?:([=@＝＠])|[＋－]|[-+](?![\d.,]+(?:[eE][-+]?\d+)?\Z))")


def escape_formula(cell: str) -> str:
    """With an apostrophe before what would be run. Numbers and marks for “missing” need none."""
    match = _SUSPECT.match(cell)
    return "'" + cell if match and (match[1] or read_number(cell) is None) else cell


def escape_formulas(cells: list[str]) -> list[str]:
    joined = "".join(cells)
    may_run = any(sign in joined for sign in "=@＝＠＋－+-") and any(map(_SUSPECT.match, cells))
    return list(map(escape_formula, cells)) if may_run else cells
