"""A table of numeric and text columns, which is never changed in place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Integers, Mask
from core.data.columnwise import Summary, summarise
from core.problems import Note

MAX_CELLS = 300_000_000
Texts = NDArray[Any]  # of numpy's StringDType
TEXT = np.dtypes.StringDType()


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    slot: int | None = None  # its place in `Table.numbers`, for a numeric column
    cells: Texts | None = None  # for a text column
    unused_because: Note | None = None  # why it is not clustered by default


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    numbers: Floats  # C-contiguous (rows, numeric columns). A cell that is not finite is missing.
    summary: Summary
    notes: tuple[Note, ...] = ()
    groups: Integers | None = None  # what a generator drew each row from; -1 for an added row

    @classmethod
    def of(
        cls, name: str, columns: Sequence[Column], numbers: Floats, notes: Sequence[Note] = ()
    ) -> "Table":
        numbers = np.ascontiguousarray(numbers, np.float64)
        return cls(name, tuple(columns), numbers, summarise(numbers), tuple(notes))

    @classmethod
    def of_matrix(cls, name: str, numbers: Floats, names: Sequence[str]) -> "Table":
        return cls.of(name, [Column(title, slot) for slot, title in enumerate(names)], numbers)

    def __len__(self) -> int:
        return len(self.numbers)

    @cached_property
    def numeric(self) -> tuple[Column, ...]:
        """The numeric columns, in the order of their slots."""
        return tuple(column for column in self.columns if column.slot is not None)

    @cached_property
    def default_slots(self) -> tuple[int, ...]:
        """Constant columns are used only where there is nothing else."""
        reasons = [c.unused_because.code if c.unused_because else None for c in self.numeric]
        wanted = None if None in reasons else "column_constant"
        return tuple(slot for slot, reason in enumerate(reasons) if reason == wanted)

    def cell(self, row: int, column: Column) -> str | float:
        if column.cells is not None:
            return str(column.cells[row])
        return float(self.numbers[row, column.slot])

    def span(self, slot: int) -> float:
        """The range of a numeric column."""
        return float(self.summary.high[slot]) - float(self.summary.low[slot])

    def has_columns_of(self, other: "Table") -> bool:
        """Whether this is the same data set, whatever has happened to its rows."""
        mine, theirs = ([(c.name, c.slot) for c in table.columns] for table in (self, other))
        return self.name == other.name and mine == theirs

    def with_rows(self, numbers: Floats) -> "Table":
        """With more rows at the end, whose text cells are empty."""
        blank = np.full(len(numbers), "", TEXT)
        columns = [
            c if c.cells is None else replace(c, cells=np.concatenate([c.cells, blank]))
            for c in self.columns
        ]
        table = Table.of(self.name, columns, np.concatenate([self.numbers, numbers]))
        added = np.full(len(numbers), -1)
        return replace(table, groups=None if self.groups is None else np.r_[self.groups, added])

    def without_rows(self, gone: Mask) -> "Table":
        if not gone.any():
            return self
        columns = [c if c.cells is None else replace(c, cells=c.cells[~gone]) for c in self.columns]
        table = Table.of(self.name, columns, np.compress(~gone, self.numbers, axis=0))
        return replace(table, groups=None if self.groups is None else self.groups[~gone])

    def with_number(self, row: int, slot: int, value: float) -> "Table":
        """With one cell changed. The row after the last is a new row."""
        if row >= len(self):
            added = np.full((1, self.numbers.shape[1]), np.nan)
            added[0, slot] = value
            return self.with_rows(added)
        numbers = self.numbers.copy()
        numbers[row, slot] = value
        return replace(self, numbers=numbers, summary=summarise(numbers), notes=())


def is_constant(low: Floats, high: Floats) -> Mask:
    """Whether the values between `low` and `high` differ by no more than rounding."""
    return high / 2 - low / 2 <= 2 * np.finfo(float).eps * np.maximum(np.abs(low), np.abs(high))
