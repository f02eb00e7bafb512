"""From bytes to text, and from text to a grid of cells."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

import chardetng_py
import clevercsv
import numpy as np
import webencodings

from core.data.table import MAX_CELLS, TEXT, Table, Texts
from core.files.grid import table_from_grid
from core.jobs import Work
from core.problems import Note, Problem, Progress

_PIECE = 1 << 17  # bytes or characters handled between two chances to cancel
_PIECES_TO_DETECT = 4
_SAMPLE = 1 << 15
_CELLS_AT_ONCE = 40_000


def decode(data: bytes, name: str) -> Work[str]:
    progress = Progress(Note("reading", name=name))
    detector, telling = chardetng_py.EncodingDetector(), 0
    for start in range(0, len(data), _PIECE):
        yield progress
        telling += detector.feed(data[start : start + _PIECE], last=start + _PIECE >= len(data))
        if telling == _PIECES_TO_DETECT:
            break
    text: str = webencodings.decode(data, detector.guess(tld=None, allow_utf8=True))[0]
    if "\0" in text:
        raise Problem("file_not_text", name=name)
    return text


def read_text(text: str, name: str) -> Work[Table]:
    """The table in delimited text."""
    sample = text[: text.rfind("\n", 0, _SAMPLE) + 1 or None] if len(text) > _SAMPLE else text
    if not sample.strip():
        raise Problem("file_empty", name=name)
    dialect = clevercsv.Detector().detect(sample[: 8 * _SAMPLE].strip("\r\n"), list(",;\t| "))
    if dialect is None:
        raise Problem("no_delimiter", name=name)
    lines = _Lines(text)
    reader = csv.reader(
        lines,
        delimiter=dialect.delimiter or "\0",
        # Quotes may first appear after the sample.
        quotechar=dialect.quotechar or '"',
        escapechar=dialect.escapechar or None,
        skipinitialspace=True,
        strict=True,
    )
    blocks: list[Texts] = []
    rows = width = 0
    try:
        while block := list(islice(reader, _CELLS_AT_ONCE // width + 1 if width else 1)):
            block = [row for row in block if "".join(row).strip()]
            if not block:
                continue
            width = width or len(block[0])
            if set(map(len, block)) != {width}:
                block = [_fit(row, width, rows + i + 1, name) for i, row in enumerate(block)]
            rows += len(block)
            if rows * width > MAX_CELLS:
                raise Problem("too_many_cells", name=name, limit=MAX_CELLS)
            blocks.append(np.array(block, TEXT))
            yield Progress(Note("reading", name=name), 0.7 * lines.position / len(text))
    except csv.Error as error:
        raise Problem("bad_quoting", name=name, line=reader.line_num, reason=error) from error
    if not blocks:
        raise Problem("file_empty", name=name)
    return (yield from table_from_grid(blocks, name, dialect.delimiter == ";"))


def _fit(cells: list[str], width: int, row: int, name: str) -> list[str]:
    if "".join(cells[width:]).strip():
        raise Problem("ragged_row", name=name, row=row, found=len(cells), expected=width)
    return (cells + [""] * width)[:width]


class _Lines:
    """The lines of a long text, a piece at a time. `position` is how far it has got."""

    def __init__(self, text: str) -> None:
        self._text, self.position = text, 0

    def __iter__(self) -> Iterator[str]:
        while self.position < len(self._text):
            start = self.position
            self.position = self._text.find("\n", start + _PIECE) + 1 or len(self._text)
            yield from io.StringIO(self._text[start : self.position], newline="")
