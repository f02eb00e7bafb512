"""Check how large a zipped workbook would be in memory, without loading it.

A sheet is held as the whole rectangle around its cells, so two far corners in a file of a few
kilobytes would take more memory than there is.
"""

import re
import struct
import zipfile
from collections.abc import Iterator
from pathlib import Path

from ....base.jobs import Work
from ....base.messages import Message, Problem, Progress

MAX_UNPACKED_MB = 4000
MAX_SHEET_CELLS = 100_000_000
_SMALL_SHEET = 5_000_000  # cells; a larger sheet must have at least a byte for each
_PIECE = 1 << 18
_XLSX_CELL = re.compile(
    rb"""[<:]c\s[^>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^>]*+(?<!/)>(?!\s*</)"""
)
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*)>")
ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")
_XLSB_RANGE = re.compile(rb"\x94\x01\x10(.{16})", re.S)


def check_size(path: Path) -> Work[None]:
    progress = Progress(Message("reading", name=path.name))
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 10**6:
            raise Problem("archive_too_large", name=path.name, limit=MAX_UNPACKED_MB)
        for part in archive.infolist():
            name = part.filename.lower()
            if name == "content.xml":
                extents = _ods_extents(xml_pieces(archive, part))
            elif "sheets/" in name and name.endswith(".xml"):
                extents = _xlsx_extents(xml_pieces(archive, part))
            elif "sheets/" in name and name.endswith(".bin"):
                extents = _xlsb_extents(xml_pieces(archive, part))
            else:
                continue
            for rows, columns in extents:
                yield progress
                if rows * columns > min(MAX_SHEET_CELLS, max(_SMALL_SHEET, part.file_size)):
                    code = (
                        "sheet_too_large" if rows * columns <= part.file_size else "sheet_sprawls"
                    )
                    size = {"rows": rows, "columns": columns, "limit": MAX_SHEET_CELLS}
                    raise Problem(code, name=path.name, **size)


def column_number(letters: bytes) -> int:
    """Convert a column's letters to its number, where A is 1."""
    return sum((code - 64) * 26**power for power, code in enumerate(letters.upper()[::-1]))


def xml_pieces(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """Yield a member's XML in pieces. A tag that is cut off is repeated whole in the next piece."""
    with archive.open(part) as file:
        rest = b""
        while data := file.read(_PIECE):
            yield (piece := rest + data)
            rest = piece[piece.rfind(b"<") :][:_PIECE]
            rest = b"" if b">" in rest else rest


def _xlsx_extents(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    """Yield the rows and columns used so far, ignoring empty cells and the sheet's stated size."""
    rows = columns = 0
    for piece in pieces:
        places = _XLSX_CELL.findall(piece)
        for letters in {letters for letters, _ in places}:
            columns = max(columns, column_number(letters))
        rows = max([rows, *map(int, {row for _, row in places})])
        yield rows, columns


def _ods_extents(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    rows = columns = row = column = 0
    for piece in pieces:
        for tag, attributes in ODS_TAG.findall(piece):
            repeat = int(match[1]) if (match := ODS_REPEAT.search(attributes)) else 1
            if tag == b"table":
                yield rows, columns
                rows = columns = row = 0
            elif tag == b"table-row":
                row, column = row + repeat, 0
            else:
                column += repeat
                if b"value" in attributes:
                    rows, columns = row, max(columns, column)
        yield rows, columns


def _xlsb_extents(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    if match := _XLSB_RANGE.search(next(pieces, b"")[:1000]):
        _, last_row, _, last_column = struct.unpack("<4I", match[1])
        yield last_row + 1, last_column + 1
