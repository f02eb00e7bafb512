"""Classify the rows of a grid by comparing them with its typical row."""

import re
from enum import IntEnum
from functools import lru_cache
from math import isnan

import numpy as np

from ....base.arrays import Integers, Mask
from ....data.cells import dates, numbers
from ....data.cells.grid import Grid, evenly_spaced

JUNK = " \t\xa0\u3000,;\x1a\ufeff"  # a cell of nothing but these is empty
_SAMPLE_ROWS, _SAMPLE_COLUMNS = 150, 60
_REMARK = re.compile(
    r"[#%@*※©†‡]|//|sep=|\(?\d\)|\(?(?:注|備考|资料来源|資料|出典|出所|单位|単位|자료|출처|주|단위)\d*\s*[:)]"
    r"|(?:data )?(?:sources?|(?:foot)?notes?|quelle|fuente|fonte|nota|units?|copyright)\s*:"
    r"|\(\d+ rows?\b|[^\d]+:$"
)
_RULE = re.compile(r"[-=_+|: ]*(?:---|===|___)[-=_+|: ]*")


class CellKind(IntEnum):
    EMPTY = 0
    MISSING = 1
    NUMBER = 2
    DATE = 3
    WORD = 4


class RowRole(IntEnum):
    BLANK = 0
    RECORD = 1  # values in about as many cells as the usual row
    SPARSE = 2  # values, in fewer cells
    LABEL = 3  # nothing where the values belong
    NAMES = 4  # words where the values belong
    REMARK = 5  # a title, a footnote or a comment


@lru_cache(1 << 14)
def kind_of(cell: str) -> CellKind:
    if not cell.strip(JUNK):
        return CellKind.EMPTY
    if numbers.is_number(cell):
        return CellKind.NUMBER
    if numbers.is_missing(cell):
        return CellKind.MISSING
    return CellKind.DATE if dates.is_date(cell) else CellKind.WORD


class RowClassifier:
    """Classifies a row by comparing its filled and numeric cells with those typical of `rows`."""

    def __init__(self, grid: Grid, filled: Mask, rows: Integers) -> None:
        self.grid = grid
        self.sample = sample = evenly_spaced(rows, _SAMPLE_ROWS)
        used = np.flatnonzero(filled[sample].any(axis=0))
        half = _SAMPLE_COLUMNS // 2
        self.columns: list[int] = [
            *used[:half].tolist(),
            *evenly_spaced(used[half:], half).tolist(),
        ]
        kinds = np.array([[kind_of(c) for c in self.texts(row)] for row in sample], int)
        is_value = (kinds == CellKind.NUMBER) | (kinds == CellKind.DATE)
        counts, weights = (kinds != CellKind.EMPTY).sum(axis=1), is_value.sum(axis=1)
        # Titles and footnotes may outnumber the rows of a small table, but not its values.
        weights = weights if weights.any() else counts + 1
        self.usual = int(np.median(np.repeat(counts, weights)))
        self.length = int(np.bincount(grid.lengths[sample], weights).argmax())
        core = (weights > 0) & (2 * counts >= self.usual)
        amounts, days, words = ((kinds[core] == k).sum(axis=0) for k in tuple(CellKind)[2:])
        # The columns that hold numbers or dates, by their index in `columns`.
        self.valued: dict[int, CellKind] = {
            int(place): CellKind.NUMBER if amounts[place] >= days[place] else CellKind.DATE
            for place in np.flatnonzero(amounts + days >= np.maximum(words, 1))
        }
        self.sample = sample[core]
        self._longest = max((len(c) for r in self.sample for c in self.texts(r)), default=0)

    def texts(self, row: int) -> list[str]:
        texts: list[str] = self.grid.cells[row, self.columns].tolist()
        return texts

    def value_cells(self, row: int) -> list[str]:
        """Return a row's cells in the columns that hold values."""
        texts = self.texts(row)
        return [texts[place].strip(JUNK) for place in self.valued]

    def role(self, row: int) -> RowRole:
        texts = self.texts(row)
        kinds = [kind_of(cell) for cell in texts]
        written = [cell.strip() for cell, kind in zip(texts, kinds, strict=True) if kind]
        if not written:
            has_text = "".join(self.grid.cells[row].tolist()).strip(JUNK)
            return RowRole.SPARSE if has_text else RowRole.BLANK
        # Dashes under a header are a rule, or say that there are no units.
        if all(map(_RULE.fullmatch, written)) or (set(written) == {"-"} and self._is_first(row)):
            return RowRole.REMARK
        if self._numbers_the_columns(written) and self._is_first(row):
            return RowRole.NAMES
        values = sum(kinds[place] is kind for place, kind in self.valued.items())
        strays = sum(kinds[place] > CellKind.MISSING for place in self.valued) - values
        is_full = len(written) >= self.usual
        if strays and (values or is_full) and self._is_withheld(row, values):
            strays = 0
        if _REMARK.match(numbers.plain(written[0])):
            is_header = strays >= len(self.valued) and len(written) <= self.usual + 1
            is_record = not strays and (self.usual > 2 or not written[0].endswith(":"))
            if not (is_full and (is_header or is_record)):
                return RowRole.REMARK
        if not self.valued:
            return RowRole.RECORD if 3 * len(written) > 2 * self.usual else RowRole.SPARSE
        is_lone = len(written) == 1 < self.usual
        if strays > values:
            return RowRole.REMARK if is_lone and (self.usual > 2 or kinds[0]) else RowRole.NAMES
        if values:
            return RowRole.RECORD if 3 * len(written) > 2 * self.usual else RowRole.SPARSE
        is_prose = len(written[0]) > max(30, 1.5 * self._longest)
        is_short = self.grid.lengths[row] < self.length
        return RowRole.REMARK if is_lone and (is_prose or is_short) else RowRole.LABEL

    def _numbers_the_columns(self, written: list[str]) -> bool:
        """Whether the cells number the columns, like (1) (2) (3) under a printed header."""
        is_run = [cell.strip("()") for cell in written] == [str(n + 1) for n in range(len(written))]
        is_odd = written[0].startswith("(") or len(written) > len(self.valued) > 0
        return is_run and len(written) > 2 and is_odd

    def _is_withheld(self, row: int, values: int) -> bool:
        """Whether the row's words only mark withheld values. In the first row, x may be a name."""
        marks = [cell for cell in self.value_cells(row) if isnan(numbers.readings(cell)[0])]
        is_alike = len(marks) > 1 and len(set(marks)) == 1 and bool(self.texts(row)[0].strip())
        is_below = values > 0 or is_alike or not self._is_first(row)
        return is_below and len(marks) + values == len(self.valued)

    def _is_first(self, row: int) -> bool:
        return not len(self.sample) or row <= self.sample[0]
