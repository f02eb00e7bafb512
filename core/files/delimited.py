"""From bytes to text, and from text to a grid of cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import chardetng_py
import clevercsv
import numpy as np
import webencodings

from core.data.source import ReadOptions
from core.data.table import MAX_CELLS, TEXT, Texts
from core.files.grid import Grid, runs
from core.jobs import Work
from core.problems import Note, Problem, Progress

_PIECE = 1 << 17  # bytes or characters handled between two chances to cancel
_PIECES_TO_DETECT = 4
_SAMPLE = 1 << 13  # characters from which the delimiter is found, if they hold enough lines
_FEWEST_LINES = 8
_CELLS_AT_ONCE = 2000  # few enough to stay in the cache, and not to wake the garbage collector
_PADDING = re.compile(r" {2,}")


def decode(path: Path, label: str | None, most_bytes: int | None) -> Work[tuple[list[str], str]]:
    """The file's text in pieces that end with a line, and the name of its encoding."""
    progress = Progress(Note("reading", name=path.name), 0.0)

    most_pieces = None if most_bytes is None else -(-most_bytes // _PIECE)

    def raw() -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from islice(iter(lambda: file.read(_PIECE), b""), most_pieces)

    if label is None:
        detector, telling = chardetng_py.EncodingDetector(), 0
        for data in raw():
            yield progress
            if not telling and len(data) == _PIECE and data.isascii() and b"\x1b" not in data:
                continue  # it says nothing of the encoding, and the detector is slow
            telling += detector.feed(data, last=len(data) < _PIECE)
            if telling == _PIECES_TO_DETECT:
                break
        label = detector.guess(tld=None, allow_utf8=True)
    decoder = webencodings.IncrementalDecoder(_encoding(label))
    pieces: list[str] = []
    rest: list[str] = []
    for data in chain(raw(), [b""]):
        yield progress
        text = decoder.decode(data, final=not data)
        if "\0" in text:
            raise Problem("file_not_text", name=path.name)
        if end := text.rfind("\n") + 1 or text.rfind("\r", 0, -1) + 1:
            pieces.append("".join([*rest, text[:end]]))
            rest = []
        rest.append(text[end:])
    is_cut = most_pieces is not None and path.stat().st_size > most_pieces * _PIECE
    return pieces if is_cut and pieces else [*pieces, "".join(rest)], decoder.encoding.name


def _encoding(label: str) -> Any:
    """By its name on the web or in Python."""
    try:
        if known := webencodings.lookup(label):
            return known
        b"\xff".decode(label, "replace")  # refuses the codecs that are not for text
    except (LookupError, ValueError) as error:
        raise Problem("unknown_encoding", encoding=label) from error
    return webencodings.Encoding(label, codecs.lookup(label))


def in_pieces(text: str) -> list[str]:
    pieces, start = [], 0
    while start < len(text):
        end = text.find("\n", start + _PIECE) + 1 or len(text)
        pieces.append(text[start:end])
        start = end
    return pieces


def split(pieces: list[str], name: str, delimiter: str | None, encoding: str | None) -> Work[Grid]:
    """Empties `pieces`, so that the text and its cells are not both held."""
    lines = _sample(pieces)
    if not lines:
        raise Problem("file_empty", name=name)
    dialect = _dialect(lines, name, delimiter)
    found = ReadOptions(encoding, dialect["delimiter"].strip("\0"))
    is_garbled = encoding is not None and any("\ufffd" in piece for piece in pieces)
    notes = (Note("undecodable", encoding=encoding),) if is_garbled else ()
    has_spaces_in_cells = found.delimiter == " " and _is_set_in_columns(lines)
    if has_spaces_in_cells:
        dialect["delimiter"] = "\t"
    most_rows, size = 1, sum(map(len, pieces))
    for piece in pieces:
        yield Progress(Note("reading", name=name), 0.0)
        returns = piece.count("\r") - piece.count("\r\n") if "\r" in piece else 0
        most_rows += piece.count("\n") + returns

    def each_piece() -> Iterator[Iterator[str]]:
        pieces.reverse()
        while pieces:
            piece = pieces.pop()
            if found.delimiter == " ":
                piece = re.sub(r"(?m)^[ \t]+|[ \t]+(?=\r?$)", "", piece).replace("\t", "  ")
                piece = _PADDING.sub("\t", piece) if has_spaces_in_cells else piece
            yield io.StringIO(piece, newline="")

    reader = csv.reader(chain.from_iterable(each_piece()), strict=True, **dialect)
    if most_rows > MAX_CELLS:
        raise Problem("too_many_cells", name=name, limit=MAX_CELLS)
    cells: Texts = np.empty((most_rows, 0), TEXT)
    lengths, done = np.zeros(most_rows, np.int64), 0
    try:
        while block := list(islice(reader, _CELLS_AT_ONCE // max(cells.shape[1], 4) + 1)):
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
            yield Progress(Note("reading", name=name), 0.6 * done / most_rows)
    except csv.Error as error:
        raise Problem("bad_quoting", name=name, line=reader.line_num, reason=error) from error
    return Grid(name, cells[:done], lengths[:done], found, notes)


def _widened(cells: Texts, used: int, width: int, name: str) -> Work[Texts]:
    if (len(cells) - 2) * width > MAX_CELLS:  # less the header and the end of the last line
        raise Problem("too_many_cells", name=name, limit=MAX_CELLS)
    wider = np.empty((len(cells), width), TEXT, order="F")  # it is read a column at a time
    for run in runs(used, width):
        yield Progress(Note("reading", name=name), 0.6 * used / len(cells))
        wider[run, : cells.shape[1]] = cells[run]
    return wider


def _sample(pieces: list[str]) -> list[str]:
    """The first lines that are neither blank nor comments."""
    lines = [line for line in re.split("[\r\n]+", "".join(pieces[:2])) if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    sizes = np.cumsum([len(line) for line in lines])
    return lines[: max(_FEWEST_LINES, int(np.searchsorted(sizes, _SAMPLE)))]


def _dialect(lines: list[str], name: str, delimiter: str | None) -> dict[str, Any]:
    # Padding would make the lines of aligned text look unlike each other.
    sample = "\n".join(_PADDING.sub(" ", line[:_SAMPLE]).strip(" ") for line in lines)
    found = clevercsv.Detector().detect(sample, [delimiter] if delimiter else list(",;\t| "))
    if delimiter is None:
        if found is None:
            raise Problem("no_delimiter", name=name)
        delimiter = found.delimiter or ""
    if len(delimiter) > 1 or delimiter in ('"', "\r", "\n"):
        raise Problem("bad_delimiter", delimiter=repr(delimiter))
    quote, escape = (found.quotechar, found.escapechar) if found else ('"', "")
    # Apostrophes and backslashes are more often part of the text, which must not lose them.
    is_single = quote == "'" != delimiter and all(line.count("'") % 2 == 0 for line in lines)
    is_unquoted = delimiter == "\t" and not quote and '"' in sample
    return {
        "delimiter": delimiter or "\0",
        "quotechar": "'" if is_single else '"',  # quotes may first appear after the sample
        "quoting": csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL,
        "escapechar": "\\" if escape == "\\" != delimiter and '\\"' in sample else None,
        "skipinitialspace": delimiter == " " or (bool(delimiter) and f'{delimiter} "' in sample),
    }


def _is_set_in_columns(lines: list[str]) -> bool:
    """Whether wide gaps part the cells evenly, and single spaces, as in "New York", do not."""
    body = [line.strip().replace("\t", "  ") for line in lines]
    by_gaps = [len(_PADDING.split(line)) for line in body]
    by_spaces = [len(line.split()) for line in body]
    gaps, spaces = (np.bincount(counts) for counts in (by_gaps, by_spaces))
    return bool(gaps.argmax() > 1 and gaps.max() > spaces.max())
