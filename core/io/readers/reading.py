"""Read a file or pasted cells into a table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tokenize import TokenError
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...data.cells.grid import Grid
from ...data.column import Column
from ...data.columnwise import summarize
from ...data.source import ReadOptions
from ...data.table import MAX_CELLS, Table
from .formats import detection
from .formats.building import spell_numbers
from .formats.detection import Format
from .text.compressed import MAX_TEXT_MB, check_gzip, open_unpacked

if TYPE_CHECKING:
    from .layout.table_detection import TableLayout

PASTED = "Pasted cells"

# The readers are imported where they are needed: some are slow to import, and .npy needs none.


def read_table(path: Path, options: ReadOptions = ReadOptions()) -> Work[Table]:
    yield Progress(Message("reading", name=path.name))
    if is_matrix(path):
        with reporting_os_errors(path):
            table = _read_npy(path)
    else:
        table = yield from table_in((yield from read_grid(path, options)), options)
    return replace(table, source=replace(table.source, path=path.absolute()))


def read_pasted(text: str) -> Work[Table]:
    from .text.decoding import in_pieces

    # Spreadsheets put tabs between the cells that they copy.
    delimiter = "\t" if "\t" in text[:10_000].strip() else None
    grid = yield from _split(in_pieces(text), PASTED, delimiter, None)
    return (yield from table_in(grid, ReadOptions()))


def is_matrix(path: Path) -> bool:
    """Whether the file is an array of numbers, which leaves the reader nothing to choose."""
    return path.suffix.lower() == ".npy"


def read_grid(path: Path, options: ReadOptions, most_bytes: int | None = None) -> Work[Grid]:
    """Read all of a file's cells, or those in about the first `most_bytes` of delimited text."""
    with reporting_os_errors(path):
        with path.open("rb") as file:
            kind = detection.format_of(file.read(detection.START_BYTES))
        if path.stat().st_size > MAX_TEXT_MB * 10**6:
            raise Problem("file_too_large", name=path.name, limit=MAX_TEXT_MB)
        match kind:
            case Format.ZIP | Format.OLD_OFFICE:
                return (yield from _read_workbook(path, options.sheet, kind is Format.ZIP))
            case Format.PARQUET | Format.SPSS | Format.STATA:
                from .formats import reader_process

                return (yield from reader_process.read(path, kind, options.encoding))
            case Format.GZIP:
                with open_unpacked(path) as unpacked:
                    kind = detection.format_of(unpacked.read(detection.START_BYTES))
                if kind is Format.TEXT:
                    yield from check_gzip(path)
        if kind is not Format.TEXT:
            raise Problem("unknown_format", name=path.name)
        return (yield from _read_text(path, options, most_bytes))


def find_layout(grid: Grid, header_row: int | None) -> Work["TableLayout"]:
    """Find the table in a grid. A file that names its columns leaves nothing to guess."""
    from .layout.table_detection import TableLayout, find_table

    if not grid.declared:
        return (yield from find_table(grid, header_row))
    rows, columns = np.arange(1, len(grid.cells)), tuple(range(len(grid.declared)))
    return TableLayout((0,), 0, rows, columns, tuple(map(str.strip, grid.cells[0].tolist())), ())


def _read_workbook(path: Path, sheet: str | None, is_zip: bool) -> Work[Grid]:
    from .workbooks.sheet_reading import read_sheet

    try:
        return (yield from read_sheet(path, sheet, is_zip))
    except Problem as problem:
        # Archives, slides and documents begin as workbooks do.
        is_named = detection.ending_of(path) in detection.WORKBOOK_ENDINGS
        if problem.message.code == "workbook_damaged" and not is_named:
            raise Problem("unknown_format", name=path.name) from problem
        raise


def _read_text(path: Path, options: ReadOptions, most_bytes: int | None) -> Work[Grid]:
    from .formats import arff, json_records, orange
    from .text.decoding import decode

    text = yield from decode(path, options.encoding, most_bytes)
    start, ending = "".join(text.pieces[:2]), detection.ending_of(path)
    if detection.is_arff(start):
        read = arff.read
    elif detection.is_json(start, ending):
        read = partial(json_records.read, is_lines=ending in detection.JSON_LINES_ENDINGS)
    elif ending == ".tab" and orange.has_header(text):
        read = orange.read
    else:
        grid = yield from _split(text.pieces, path.name, options.delimiter, text.encoding)
        return replace(grid, is_cut=text.is_cut)
    if text.is_cut:
        text = yield from decode(path, options.encoding, None)
    grid = yield from read(path.name, text)
    if any("\ufffd" in piece for piece in text.pieces):
        grid = replace(grid, notes=(Message("undecodable", encoding=text.encoding), *grid.notes))
    return grid


@contextmanager
def reporting_os_errors(path: Path) -> Iterator[None]:
    """Turn a failure to read the file into a `Problem`."""
    try:
        yield
    except OSError as error:
        raise Problem("file_unreadable", name=str(path), reason=error.strerror or error) from error


def _split(pieces: list[str], name: str, delimiter: str | None, encoding: str | None) -> Work[Grid]:
    from .text.delimited import split
    from .text.split_repair import collapse_tabs, rejoin_numbers

    grid = yield from split(pieces, name, delimiter, encoding)
    if delimiter is None:
        grid = yield from rejoin_numbers(grid)
    return (yield from collapse_tabs(grid))


def table_in(grid: Grid, options: ReadOptions) -> Work[Table]:
    """Find the table in a grid, and read its cells."""
    from .table_building import tabulate

    if grid.declared and options.missing_code:  # a cell that becomes missing keeps its text
        yield from spell_numbers(grid, range(len(grid.declared)))
    layout = yield from find_layout(grid, options.header_row)
    return (yield from tabulate(grid, layout, options))


def _read_npy(path: Path) -> Table:
    # Mapping the file checks its header against its length before anything is allocated.
    try:
        mapped = np.lib.format.open_memmap(str(path), "r")
    except (ValueError, EOFError, OverflowError, SyntaxError, TokenError) as error:
        raise Problem("npy_damaged", name=path.name) from error
    if mapped.dtype.kind not in "biuf":
        raise Problem("npy_type", name=path.name, dtype=str(mapped.dtype))
    if mapped.ndim not in (1, 2):
        raise Problem("npy_shape", name=path.name, dimensions=mapped.ndim)
    if not mapped.size:
        raise Problem("file_empty", name=path.name)
    if mapped.size > MAX_CELLS:
        raise Problem("too_many_cells", name=path.name, limit=MAX_CELLS)
    source = np.asarray(mapped).reshape(len(mapped), -1)
    return table_of_array(path.name, source, [f"x{i + 1}" for i in range(source.shape[1])])


def table_of_array(name: str, source: NDArray[Any], titles: Sequence[str]) -> Table:
    """Copy a (rows, columns) array of numbers into a table. No role is guessed."""
    numbers = np.empty(source.shape)
    columns = tuple(Column(title, i) for i, title in enumerate(titles))
    return Table(name, columns, numbers, summarize(numbers, source))
