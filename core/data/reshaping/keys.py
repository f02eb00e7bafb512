"""Number the distinct values of a column of ids or categories."""

import re
from itertools import count
from typing import NamedTuple

import numpy as np

from ...base.arrays import Integers
from ...base.formatting import all_exact, show_date
from ...base.jobs import Work
from ..cells.grid import row_chunks
from ..cells.numbers import is_missing
from ..column import Column, Role
from ..table import Table
from .columns import PROGRESS

_WHOLE_WITH_DECIMALS = re.compile(r"(-?\d+)[.,]00?")  # with three zeros it may be a thousand
_LONGEST_MISSING = 20  # characters


class Keys(NamedTuple):
    codes: Integers  # each row's place in `labels`, or -1 if its cell is missing
    labels: list[str]


def keys_of(table: Table, column: Column) -> Work[Keys]:
    """Return the distinct values of a column.

    Cells are compared as text, so 00123 is not 123 and a long id keeps every digit. Spaces around
    a cell do not count, nor does the ".0" that some programs add to a whole number.
    """
    codes, texts = np.full(len(table), -1), list[str]()
    if column.cells is not None:
        first_rows: dict[str, int] = {}
        for run in row_chunks(len(table)):
            yield PROGRESS
            cells = column.cells[run].tolist()
            codes[run] = np.fromiter(map(first_rows.setdefault, cells, count(run.start)), np.int64)
        is_first = codes == np.arange(len(table))
        is_blank = codes == first_rows.get("", -1)
        codes, texts = np.where(is_blank, -1, (np.cumsum(is_first) - 1)[codes]), list(first_rows)
    if column.feature_index is not None:  # numbers that were stored with no text
        line = table.numbers[:, column.feature_index]
        rows = np.flatnonzero((codes < 0) & np.isfinite(line))
        yield PROGRESS
        values, places = np.unique(line[rows], return_inverse=True)
        codes[rows] = len(texts) + places
        for run in row_chunks(len(values)):
            yield PROGRESS
            part = values[run].tolist()
            texts += map(show_date, part) if column.role is Role.DATE else all_exact(part)
    return (yield from _merge_spellings(table, column, Keys(codes, texts)))


def _merge_spellings(table: Table, column: Column, keys: Keys) -> Work[Keys]:
    missing_codes = table.source.given.missing_codes
    named = dict(zip(all_exact(column.steps), column.levels, strict=False))  # value labels

    def label(cell: str) -> str:
        text = cell.strip()
        if text[-1:] == "0" and (whole := _WHOLE_WITH_DECIMALS.fullmatch(text)):
            text = whole[1]
        if text in missing_codes:
            return ""
        if text[-1:].isdecimal() or len(text) > _LONGEST_MISSING or text in column.levels:
            return named.get(text, text)
        return "" if is_missing(text) else text

    labels, keeps_digits = list[str](), not (missing_codes or named)
    for run in row_chunks(len(keys.labels)):
        yield PROGRESS
        labels += [c if keeps_digits and c.isdecimal() else label(c) for c in keys.labels[run]]
    if labels == keys.labels and "" not in labels:
        return keys
    places, renumbered = {"": -1}, np.full(len(labels) + 1, -1)
    for run in row_chunks(len(labels)):
        yield PROGRESS
        renumbered[run] = [places.setdefault(text, len(places) - 1) for text in labels[run]]
    return Keys(renumbered[keys.codes], list(places)[1:])
