"""Split delimited text into a grid of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import clevercsv
import numpy as np

from ....base.jobs import Work
from ....base.messages import Message, Problem, Progress
from ....data.cells.grid import Grid, row_chunks
from ....data.column import TEXT, Texts
from ....data.source import ReadOptions
from ....data.table import MAX_CELLS
from .quoting import RowSplitter, without_line_quotes

_SAMPLE = 1 << 13  # characters from which the delimiter is found, if they hold enough lines
_FEWEST_LINES = 8
_CELLS_AT_ONCE = 2000  # few enough to stay in the cache, and not to wake the garbage collector
_PADDING = re.compile(r" {2,}")


def split(pieces: list[str], name: str, delimiter: str | None, encoding: str | None) -> Work[Grid]:
    """Split text into a grid. It empties `pieces`, so that text and cells are not both held."""
    lines = _sample(pieces)
    if not lines:
        raise Problem("file_empty", name=name)
    lines = without_line_quotes(lines)
    dialect = _dialect(lines, name, delimiter)
    found = ReadOptions(encoding, dialect["delimiter"].strip("\0"))
    is_garbled = encoding is not None and any("\ufffd" in piece for piece in pieces)
    notes = (Message("undecodable", encoding=encoding),) if is_garbled else ()
    has_spaces_in_cells = found.delimiter == " " and _is_set_in_columns(lines)
    if has_spaces_in_cells:
        dialect["delimiter"] = "\t"
    most_rows, size = 1, sum(map(len, pieces))
    for piece in pieces:
        yield Progress(Message("reading", name=name), 0.0)
        returns = piece.count("\r") - piece.count("\r\n") if "\r" in piece else 0
        most_rows += piece.count("\n") + returns

    def unpadded(text: str) -> str:
        if found.delimiter != " ":
            return text
        text = re.sub(r"(?m)^[ \t]+|[ \t]+(?=\r?$)", "", text).replace("\t", "  ")
        return _PADDING.sub("\t", text) if has_spaces_in_cells else text

    def each_piece() -> Iterator[Iterator[str]]:
        pieces.reverse()
        while pieces:
            yield io.StringIO(unpadded(pieces.pop()), newline="")

    sample = list(map(unpadded, lines))
    splitter = RowSplitter(name, chain.from_iterable(each_piece()), sample, dialect)
    if most_rows > MAX_CELLS:
        raise Problem("too_many_cells", name=name, limit=MAX_CELLS)
    cells: Texts = np.empty((most_rows, 0), TEXT)
    lengths, done = np.zeros(most_rows, np.int64), 0
    while block := splitter.read(_CELLS_AT_ONCE // max(cells.shape[1], 4) + 1):
        counts = list(map(len, block))
        width, end = max(*counts, cells.shape[1]), done + len(block)
        if width > cells.shape[1]:
            if most_rows * width > max(20 * size, 10**7):  # one row would blow up the grid
                row, usual = done + counts.index(width) + 1, cells.shape[1] or min(counts)
                raise Problem("ragged_row", name=name, row=row, found=width, expected=usual)
            cells = yield from _widened(cells, done, width, name)
        if min(counts) < width:
            block = [row + [""] * (width - len(row)) for row in block]
        flat = np.fromiter(chain.from_iterable(block), object, len(block) * width)
        cells[done:end], lengths[done:end], done = flat.reshape(len(block), width), counts, end
        yield Progress(Message("reading", name=name), 0.6 * done / most_rows)
    return Grid(name, cells[:done], lengths[:done], found, (*notes, *splitter.notes))


def _widened(cells: Texts, used: int, width: int, name: str) -> Work[Texts]:
    if (len(cells) - 2) * width > MAX_CELLS:  # less the header and the end of the last line
        raise Problem("too_many_cells", name=name, limit=MAX_CELLS)
    wider = np.empty((len(cells), width), TEXT, order="F")  # it is read a column at a time
    for run in row_chunks(used, width):
        yield Progress(Message("reading", name=name), 0.6 * used / len(cells))
        wider[run, : cells.shape[1]] = cells[run]
    return wider


def _sample(pieces: list[str]) -> list[str]:
    """Return the first lines that are neither blank nor comments."""
    lines = [line for line in re.split("[\r\n]+", "".join(pieces[:2])) if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    sizes = np.cumsum([len(line) for line in lines])
    return lines[: max(_FEWEST_LINES, int(np.searchsorted(sizes, _SAMPLE)))]


def _dialect(lines: list[str], name: str, delimiter: str | None) -> dict[str, Any]:
    # Padding would make the lines of aligned text look unlike each other.
    sample = "\n".join(_PADDING.sub(" ", line[:_SAMPLE]).strip(" ") for line in lines)
    # A stray quote would join all the lines up to the next one.
    closed = [line for line in sample.split("\n") if line.count('"') % 2 == 0]
    marks = [delimiter] if delimiter else list(",;\t| ")
    has_few_open = 4 * len(closed) >= 3 * len(lines)
    found = clevercsv.Detector().detect("\n".join(closed) if has_few_open else sample, marks)
    if delimiter is None:
        if found is None:
            raise Problem("no_delimiter", name=name)
        delimiter = found.delimiter or ""
    if len(delimiter) > 1 or delimiter in ('"', "\r", "\n"):
        raise Problem("bad_delimiter", delimiter=repr(delimiter))
    quote, escape = (found.quotechar, found.escapechar) if found else ('"', "")
    # Apostrophes and backslashes are more often part of the text, which must not lose them.
    is_single = quote == "'" != delimiter and all(line.count("'") % 2 == 0 for line in lines)
    is_unquoted = delimiter == "\t" and not quote and '"' in "".join(closed)
    return {
        "delimiter": delimiter or "\0",
        "quotechar": "'" if is_single else '"',  # quotes may first appear after the sample
        "quoting": csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL,
        "escapechar": "\\" if escape == "\\" != delimiter and '\\"' in sample else None,
        "skipinitialspace": delimiter == " " or (bool(delimiter) and f'{delimiter} "' in sample),
    }


def _is_set_in_columns(lines: list[str]) -> bool:
    """Whether runs of spaces split the lines evenly, but single ones, as in "New York", do not."""
    body = [line.strip().replace("\t", "  ") for line in lines]
    by_gaps = [len(_PADDING.split(line)) for line in body]
    by_spaces = [len(line.split()) for line in body]
    gaps, spaces = (np.bincount(counts) for counts in (by_gaps, by_spaces))
    return bool(gaps.argmax() > 1 and gaps.max() > spaces.max())
