"""Preview the first and last rows of a file and how they were read, for the user to check."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

import numpy as np

from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...data.cells.grid import Grid
from ...data.column import Use
from ...data.source import ReadOptions
from ...data.table import Table
from .layout.table_detection import TableLayout
from .reading import find_layout, read_grid

_FIRST_ROWS, _LAST_ROWS, _NEAR = 30, 10, 4  # _NEAR is on each side of a row of interest
MOST_COLUMNS = 300
_QUICK_BYTES = 1 << 20  # a longer file is first previewed from its start alone
_QUICK_ROWS = 2000


class RowStatus(Enum):
    HEADER = auto()
    DATA = auto()
    TOTAL = auto()
    SKIPPED = auto()
    BLANK = auto()
    FAULTY = auto()
    UNKNOWN = auto()
    GAP = auto()  # stands for the rows that are not shown


@dataclass(frozen=True)
class Row:
    number: int  # in the file, from 1
    status: RowStatus
    cells: tuple[str, ...] = ()


@dataclass(frozen=True)
class Heading:
    """How one column of the grid was interpreted."""

    name: str
    kind: Message
    reason: Message | None  # why it is not clustered


@dataclass(frozen=True)
class FilePreview:
    rows: tuple[Row, ...] = ()
    headings: tuple[Heading | None, ...] = ()  # None for a column that is not in the table
    found: ReadOptions = ReadOptions()
    sheets: tuple[str, ...] = ()
    size: tuple[int, int] = (0, 0)
    notes: tuple[Message, ...] = ()
    problem: Message | None = None
    is_whole: bool = True  # False if only the start of the file was read
    is_declared: bool = False  # whether the file names its columns, and so has no header to find


class PreviewReader:
    """Previews one file under changing options. It caches the grid, which most do not affect."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._kept: tuple[ReadOptions, Grid] | None = None

    def look(self, options: ReadOptions) -> Iterator[Progress | FilePreview]:
        """Yield a quick preview of the start of a long file, and then one of the whole file."""
        key = ReadOptions(options.encoding, options.delimiter, sheet=options.sheet)
        grid = self._kept[1] if self._kept and self._kept[0] == key else None
        try:
            if grid is None:
                self._kept = None
                grid = yield from read_grid(self.path, key, _QUICK_BYTES)
            if grid.is_cut or len(grid.cells) > 5 * _QUICK_ROWS:
                quick = yield from _preview_grid(grid.top(_QUICK_ROWS), options, is_whole=False)
                yield replace(quick, problem=None)
            if grid.is_cut:
                grid = yield from read_grid(self.path, key)
        except Problem as problem:
            yield (yield from _preview_problem(self.path, options.encoding, problem.message))
            return
        self._kept = key, grid
        yield (yield from _preview_grid(grid, options, is_whole=True))


def _preview_problem(path: Path, encoding: str | None, problem: Message) -> Work[FilePreview]:
    """Return a preview of a problem, with the first lines if the text could not be split."""
    if problem.code not in ("no_delimiter", "bad_quoting", "long_cell"):
        return FilePreview(problem=problem)
    from .text.decoding import decode

    pieces, encoding, _ = yield from decode(path, encoding, _QUICK_BYTES)
    lines, fault = re.split("\r\n?|\n", "".join(pieces)), problem.values.get("line", 0) - 1
    rows = tuple(
        Row(
            index + 1,
            RowStatus.FAULTY if index == fault else RowStatus.UNKNOWN,
            (lines[index][:200],),
        )
        for index in _shown_rows(len(lines), [fault], with_end=False)
    )
    return FilePreview(rows, (None,), ReadOptions(encoding), problem=problem)


def _preview_grid(grid: Grid, options: ReadOptions, is_whole: bool) -> Work[FilePreview]:
    from .table_building import tabulate  # slow to import, and the window starts without it

    statuses = np.full(len(grid.cells), RowStatus.UNKNOWN.value)
    preview = FilePreview(
        found=grid.found, sheets=grid.sheets, is_whole=is_whole, is_declared=bool(grid.declared)
    )
    try:
        layout = yield from find_layout(grid, options.header_row)
        table = yield from tabulate(grid, layout, options)
    except Problem as problem:
        marks = [problem.message.values["row"] - 1] if problem.message.code == "ragged_row" else []
        statuses[marks] = RowStatus.FAULTY.value
        preview = replace(preview, problem=problem.message, headings=(None,) * grid.cells.shape[1])
    else:
        totals = layout.rows[:0] if table.left_out is None else layout.rows[table.left_out]
        statuses[:], statuses[layout.rows] = RowStatus.SKIPPED.value, RowStatus.DATA.value
        statuses[totals] = RowStatus.TOTAL.value
        statuses[list(layout.header)] = RowStatus.HEADER.value
        marks = [layout.rows[0], *totals[:1], *layout.rows[-1:][:is_whole]]
        marks += [note.values["line"] - 1 for note in table.notes[:5] if "line" in note.values]
        preview = replace(
            preview,
            headings=_headings(grid, layout, table),
            found=table.source.found,
            size=(len(table), len(table.columns)),
            notes=table.notes,
            problem=None if table.numeric else Message("no_numeric_column", name=table.name),
        )
    rows: list[Row] = []
    for index in _shown_rows(len(statuses), marks, is_whole):
        if rows and index > rows[-1].number:
            rows.append(Row(0, RowStatus.GAP))
        cells = tuple(cell[:200] for cell in grid.texts(index, MOST_COLUMNS))
        is_blank = statuses[index] == RowStatus.SKIPPED.value and not "".join(cells).strip()
        status = RowStatus.BLANK if is_blank else RowStatus(statuses[index])
        rows.append(Row(index + 1, status, cells))
    rows += [] if is_whole else [Row(0, RowStatus.GAP)]
    return replace(preview, rows=tuple(rows), headings=preview.headings[:MOST_COLUMNS])


def _shown_rows(count: int, marks: list[int], with_end: bool) -> list[int]:
    near = {int(mark) + step for mark in marks for step in range(-_NEAR, _NEAR + 1)}
    wanted = {*range(_FIRST_ROWS), *near, *range(count - _LAST_ROWS * with_end, count)}
    return sorted(index for index in wanted if 0 <= index < count)


def _headings(grid: Grid, layout: TableLayout, table: Table) -> tuple[Heading | None, ...]:
    headings: list[Heading | None] = [None] * grid.cells.shape[1]
    for index, column in zip(layout.columns, table.columns, strict=True):
        reason = None if column.use is Use.CLUSTER else column.reason
        headings[index] = Heading(column.name, Message(f"role_{column.role}"), reason)
    return tuple(headings)
