"""From a path to a table."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tokenize import TokenError

import numpy as np

from core.data.column import Column
from core.data.columnwise import summarise
from core.data.source import ReadOptions
from core.data.table import MAX_CELLS, Table
from core.files.grid import Grid
from core.jobs import Work
from core.problems import Note, Problem, Progress

PASTED = "Pasted cells"
MAX_TEXT_MB = 2000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*(?:<(?:\?xml|!doctype|html|table)\b|%PDF-)")

# The readers are imported where they are needed: some are slow to import, and .npy needs none.


def read_table(path: Path, options: ReadOptions = ReadOptions()) -> Work[Table]:
    yield Progress(Note("reading", name=path.name))
    if is_matrix(path):
        with _opened(path):
            table = _read_npy(path)
    else:
        table = yield from _table_in((yield from read_grid(path, options)), options)
    return replace(table, source=replace(table.source, path=path.absolute()))


def read_pasted(text: str) -> Work[Table]:
    from core.files.decoding import in_pieces

    # Spreadsheets put tabs between the cells that they copy.
    delimiter = "\t" if "\t" in text[:10_000].strip() else None
    grid = yield from _split(in_pieces(text), PASTED, delimiter, None)
    return (yield from _table_in(grid, ReadOptions()))


def is_matrix(path: Path) -> bool:
    """Whether the file is an array of numbers, which leaves the reader nothing to choose."""
    return path.suffix.lower() == ".npy"


def read_grid(path: Path, options: ReadOptions, most_bytes: int | None = None) -> Work[Grid]:
    """All the cells of a sheet or a text file, or those in about the first `most_bytes` of text."""
    with _opened(path):
        with path.open("rb") as file:
            start = file.read(100)
        if path.stat().st_size > MAX_TEXT_MB * 10**6:
            raise Problem("file_too_large", name=path.name, limit=MAX_TEXT_MB)
        # Many programs give the ending .xls to plain text, so the contents decide.
        if start.startswith((_ZIP, _OLD_OFFICE)):
            from core.files.workbooks import read_sheet

            return (yield from read_sheet(path, options.sheet, start.startswith(_ZIP)))
        if _MARKUP.match(start):
            raise Problem("file_is_a_page", name=path.name)
        from core.files.decoding import decode

        pieces, encoding = yield from decode(path, options.encoding, most_bytes)
    return (yield from _split(pieces, path.name, options.delimiter, encoding))


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem("file_unreadable", name=str(path), reason=error.strerror or error) from error


def _split(pieces: list[str], name: str, delimiter: str | None, encoding: str | None) -> Work[Grid]:
    from core.files.delimited import split
    from core.files.mending import closed_up, rejoined

    grid = yield from split(pieces, name, delimiter, encoding)
    if delimiter is None:
        grid = yield from rejoined(grid)
    return (yield from closed_up(grid))


def _table_in(grid: Grid, options: ReadOptions) -> Work[Table]:
    from core.files.finder import find_table
    from core.files.tabulate import tabulate

    layout = yield from find_table(grid, options.header_row)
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
    numbers = np.empty(source.shape)
    columns = tuple(Column(f"x{slot + 1}", slot) for slot in range(numbers.shape[1]))
    return Table(path.name, columns, numbers, summarise(numbers, source))
