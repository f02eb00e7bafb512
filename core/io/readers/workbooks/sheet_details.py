"""Find what calamine does not report of a sheet: hidden rows and formulas with no saved value."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path

from ....base.jobs import Work
from ....base.messages import Progress
from .sheet_formats import sheet_member
from .sheet_sizes import ODS_REPEAT, ODS_TAG, column_number, xml_pieces

Range = tuple[tuple[int, int], tuple[int, int]]  # the first and last (row, column), from 0
_PIECE = 1 << 20
_HIDDEN_ROW = re.compile(rb"""[<:]row\s(?=[^>]*\bhidden=["'][1t])[^>]*?\br=["'](\d{1,10})""")
_FORMULA_TAG = re.compile(rb"f(?<=[<:]f)[\s/>]")
_FORMULA_CELL = re.compile(
    rb"<(?:\w+:)?c\s([^>]*)>\s*<(?:\w+:)?f\b(?:[^>]*/>|[^>]*>[^<]*<[^>]*>)"
    rb"\s*(?:<(?:\w+:)?v>([^<]*))?"
)
_ADDRESS = re.compile(rb"""\br=["']([A-Za-z]+\d+)""")
_RESULT_IS_TEXT = re.compile(rb"""\bt=["'](?:str|inlineStr)""")
_ODS_NAME = re.compile(rb"""table:name=(["'])(.*?)\1""")
_ODS_HIDDEN = re.compile(rb"""visibility=["'](?:collapse|filter)""")
_ODS_SPAN = re.compile(rb"""number-rows-spanned=["'](\d{1,10})""")


@dataclass
class SheetDetails:
    hidden: list[slice] = field(default_factory=list)  # of rows, from 0
    unsaved_formulas: int = 0
    first_unsaved: str = ""  # such as D2
    unsaved_columns: set[int] = field(default_factory=set)  # from 0
    merged: list[Range] | None = None  # None if there may be some, which calamine must find


def sheet_details(path: Path, sheet: str, progress: Progress) -> Work[SheetDetails]:
    """Scan a sheet of a zipped workbook. Nothing is found in xlsb."""
    with zipfile.ZipFile(path) as archive:
        if "xl/workbook.xml" in archive.namelist():
            return (yield from _xlsx_details(archive, sheet, progress))
        if "content.xml" in archive.namelist():
            return (yield from _ods_details(archive, sheet, progress))
    return SheetDetails()


def _xlsx_details(archive: zipfile.ZipFile, sheet: str, progress: Progress) -> Work[SheetDetails]:
    details = SheetDetails(merged=[])
    # Some programs save 0 for every formula, and ask the spreadsheet to calculate on opening.
    are_placeholders = b"fullCalcOnLoad" in archive.read("xl/workbook.xml")
    zeros, first_zero = 0, ""
    for piece in _whole_rows(archive, sheet_member(archive, sheet)):
        yield progress
        if b"mergeCell" in piece:
            details.merged = None
        if b'hidden="1' in piece or b'hidden="t' in piece or b"hidden='" in piece:
            details.hidden += [slice(int(n) - 1, int(n)) for n in _HIDDEN_ROW.findall(piece)]
        for attributes, value in _FORMULA_CELL.findall(piece) if _FORMULA_TAG.search(piece) else ():
            if value == b"0":
                zeros, first_zero = zeros + 1, first_zero or _address(attributes)
            elif value or _RESULT_IS_TEXT.search(attributes):
                are_placeholders = False
            else:
                details.unsaved_formulas += 1
                details.first_unsaved = details.first_unsaved or _address(attributes)
                if match := _ADDRESS.search(attributes):
                    details.unsaved_columns.add(column_number(match[1].rstrip(b"0123456789")) - 1)
    if are_placeholders and not details.unsaved_formulas:
        details.unsaved_formulas, details.first_unsaved = zeros, first_zero
    return details


def _whole_rows(archive: zipfile.ZipFile, member: str) -> Iterator[bytes]:
    """Yield the sheet's XML in pieces that end with a row, unless one row is very long."""
    with archive.open(member) as file:
        rest = b""
        while data := file.read(_PIECE):
            piece = rest + data
            end = piece.rfind(b"row>") + 1 or len(piece)
            yield piece[:end]
            rest = piece[end:]
        yield rest


def _address(attributes: bytes) -> str:
    match = _ADDRESS.search(attributes)
    return match[1].decode() if match else "?"


def _ods_details(archive: zipfile.ZipFile, sheet: str, progress: Progress) -> Work[SheetDetails]:
    hidden: list[slice] = []
    merged: list[Range] = []
    is_wanted, row, next_row, column = False, 0, 0, 0
    for piece in xml_pieces(archive, archive.getinfo("content.xml")):
        yield progress
        for tag, attributes in ODS_TAG.findall(piece):
            if tag == b"table":
                name = _ODS_NAME.search(attributes)
                is_wanted = name is not None and unescape(name[2].decode()) == sheet
                next_row = 0
            elif is_wanted:
                repeat = int(match[1]) if (match := ODS_REPEAT.search(attributes)) else 1
                if tag == b"table-row":
                    row, next_row, column = next_row, next_row + repeat, 0
                    hidden += [slice(row, next_row)] if _ODS_HIDDEN.search(attributes) else []
                    continue
                if span := _ODS_SPAN.search(attributes):
                    merged.append(((row, column), (row + int(span[1]) - 1, column)))
                column += repeat
    return SheetDetails(hidden, merged=merged)
