"""A file's raw cells, before the table is located among them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats, Integers, Mask
from ...base.formatting import all_exact
from ...base.messages import Message, Progress
from ..column import Role, Texts, Use
from ..source import ReadOptions

_CELLS_AT_ONCE = 1 << 15
_SAMPLE_SIZE = 200  # cells


@dataclass(frozen=True)
class Declaration:
    """What a file states about one of its columns. The reader guesses what it leaves open."""

    role: Role | None = None
    use: Use | None = None
    is_class: bool = False  # whether it holds the known classes, or the target of a model
    levels: tuple[str, ...] = ()  # the values of a column of text, in their declared order
    labels: Mapping[float, str] = field(default_factory=dict)  # what its numbers stand for
    missing_codes: tuple[float, ...] = ()  # which stay in the cells as they were saved


@dataclass(frozen=True, eq=False)
class Grid:
    """All the cells of a file or sheet. Blank rows are kept, so row numbers match the file's."""

    name: str
    cells: Texts  # (rows, columns)
    lengths: Integers  # how many cells each row was written with
    found: ReadOptions
    notes: tuple[Message, ...] = ()
    known: Floats | None = None  # cells stored as numbers, whose text may be blank; else NaN
    sheets: tuple[str, ...] = ()
    formats: Mapping[int, str] = field(default_factory=dict)  # of the stored numbers, by column
    hidden: Mask | None = None  # rows that a workbook does not show
    # One for each column, in formats that name their columns. Row 0 then holds the names, and all
    # the other rows are data.
    declared: tuple[Declaration, ...] = ()
    is_cut: bool = False  # whether it holds only the start of its file

    def progress(self, fraction: float) -> Progress:
        return Progress(Message("reading", name=self.name), fraction)

    def top(self, rows: int) -> "Grid":
        known = None if self.known is None else self.known[:rows]
        return replace(self, cells=self.cells[:rows], lengths=self.lengths[:rows], known=known)

    def texts(self, row: int, most: int) -> list[str]:
        """Return the first cells of a row as text, including those stored as numbers."""
        cells: list[str] = self.cells[row, :most].tolist()
        if self.known is None:
            return cells
        numbers = all_exact(self.known[row, :most].tolist())
        return [cell or number for cell, number in zip(cells, numbers, strict=True)]


@dataclass(frozen=True, eq=False)
class RawColumn:
    """A column's cells in the data rows."""

    name: str
    cells: Texts
    known: Floats | None  # the cells that the file stores as numbers
    lines: Integers  # each row's place in the file
    is_unnamed: bool  # though the table has a header
    is_first: bool
    pattern: str  # the format of the stored numbers

    def sample(self) -> Texts:
        """Return an evenly spaced sample of the cells that are not empty or stored as numbers."""
        rows = evenly_spaced(np.arange(len(self.cells)), 10 * _SAMPLE_SIZE)
        rows = rows if self.known is None else rows[np.isnan(self.known[rows])]
        return evenly_spaced(self.cells[rows][self.cells[rows].astype(bool)], _SAMPLE_SIZE)


def row_chunks(rows: int, width: int = 1) -> list[slice]:
    """Split the rows into slices small enough to keep the window responsive."""
    step = _CELLS_AT_ONCE // max(width, 1) + 1
    return [slice(start, min(start + step, rows)) for start in range(0, rows, step)]


def evenly_spaced(values: NDArray[Any], most: int) -> NDArray[Any]:
    """Return up to `most` evenly spaced values, from the first to the last."""
    if len(values) <= most:
        return values
    picked: NDArray[Any] = values[np.linspace(0, len(values) - 1, most).astype(int)]
    return picked
