"""Build the grid of a file that names its columns, a block of rows at a time."""

from collections.abc import Sequence
from math import nan
from typing import NamedTuple

import numpy as np

from ....base.arrays import Floats
from ....base.formatting import all_exact
from ....base.jobs import Work
from ....base.messages import Message, Problem, Progress
from ....data.cells.grid import Declaration, Grid, row_chunks
from ....data.column import TEXT
from ....data.source import ReadOptions
from ....data.table import MAX_CELLS

_READING_SHARE = 0.6  # of the progress bar. Detecting column types takes the rest.


class Values(NamedTuple):
    """Some rows of one column. A cell that is stored as a number needs no text."""

    texts: Sequence[str] | None = None
    numbers: Floats | None = None


class Start(NamedTuple):
    names: list[str]
    rows: int


class Block(NamedTuple):
    rows: int
    columns: list[Values]


class End(NamedTuple):
    declared: list[Declaration]
    encoding: str | None = None


# What a reader in another process yields: a Start, the Blocks and an End, with Progress anywhere.
Part = Start | Block | End | Progress


def check_size(name: str, rows: int, columns: int) -> None:
    """Refuse a table that has no cells, or too many."""
    if not rows * columns:
        raise Problem("file_empty", name=name)
    if rows * columns > MAX_CELLS:
        raise Problem("too_many_cells", name=name, limit=MAX_CELLS)


class GridBuilder:
    """Collects up to `rows` data rows under a row of names."""

    def __init__(self, name: str, names: Sequence[str], rows: int) -> None:
        check_size(name, rows, len(names))
        self._name, self._used = name, 1
        self._cells = np.empty((rows + 1, len(names)), TEXT, order="F")
        self._known = np.full(self._cells.shape, nan, order="F")
        self._cells[0] = names

    def add(self, rows: int, columns: Sequence[Values]) -> Progress:
        """Append a block of rows, and return the progress so far."""
        block = slice(self._used, self._used + rows)
        for index, (texts, numbers) in enumerate(columns):
            if texts is not None:
                self._cells[block, index] = texts
            if numbers is not None:
                self._known[block, index] = np.where(np.isfinite(numbers), numbers, nan)
        self._used += rows
        share = _READING_SHARE * self._used / len(self._cells)
        return Progress(Message("reading", name=self._name), share)

    def finish(self, declared: Sequence[Declaration], encoding: str | None = None) -> Work[Grid]:
        """Return the grid. Only numbers that stand for something else are also written as text."""
        check_size(self._name, self._used - 1, len(declared))
        grid = Grid(
            self._name,
            self._cells[: self._used],
            np.full(self._used, len(declared)),
            ReadOptions(encoding),
            known=self._known[: self._used],
            declared=tuple(declared),
        )
        coded = [i for i, d in enumerate(declared) if d.role or d.labels or d.missing_codes]
        yield from spell_numbers(grid, coded)
        return grid


def spell_numbers(grid: Grid, columns: Sequence[int]) -> Work[None]:
    """Write the stored numbers of some columns into their blank cells as text, in place."""
    assert grid.known is not None
    for column in columns:
        for run in row_chunks(len(grid.cells)):
            yield grid.progress(_READING_SHARE)
            cells, numbers = grid.cells[run, column], grid.known[run, column]
            blank = ~np.isnan(numbers) & (cells == "")
            cells[blank] = all_exact(numbers[blank].tolist())
