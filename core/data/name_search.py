"""Find rows by their names."""

import re
import unicodedata

import numpy as np

from ..base.arrays import Integers
from ..base.jobs import Work
from ..base.messages import Message, Progress
from .column import Column
from .table import Table

_CHUNK = 20_000  # rows
_ACCENTS = re.compile("[\u0300-\u036f]")
_WHOLE, _START, _PART, _NUMBER = range(4)


def find_named_rows(table: Table, names: Column | None, text: str) -> Work[Integers]:
    """Return the rows whose names hold `text`, whatever its case and accents.

    Whole names come first, then those that start with it. A number also finds that row, from 1.
    """
    wanted, ranks = _plain(text), np.full(len(table), -1, np.int8)
    if wanted.isdecimal() and len(wanted) < 12 and 1 <= int(wanted) <= len(table):
        ranks[int(wanted) - 1] = _NUMBER
    for start in range(0, len(table) if names and wanted else 0, _CHUNK):
        yield Progress(Message("listing"))
        assert names is not None
        cells = map(_plain, table.texts(names, slice(start, start + _CHUNK)))
        for row, name in enumerate(cells, start):
            if (place := name.find(wanted)) >= 0:
                ranks[row] = _PART if place else _WHOLE if name == wanted else _START
    rows = np.flatnonzero(ranks >= 0)
    return rows[np.argsort(ranks[rows], kind="stable")]


def _plain(text: str) -> str:
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(text.casefold().split())
