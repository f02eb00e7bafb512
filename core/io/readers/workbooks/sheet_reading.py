"""Read one sheet of a workbook into a grid of cells."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import chain, islice
from math import isfinite, nan
from pathlib import Path
from typing import Any

import numpy as np
import python_calamine as calamine

from ....base.arrays import Floats
from ....base.jobs import Work
from ....base.messages import Message, Problem, Progress
from ....data.cells.durations import duration_text
from ....data.cells.grid import Grid, row_chunks
from ....data.cells.number_formats import BOOLEAN, DURATION, TIME, UNSAVED, is_time
from ....data.cells.numbers import is_number
from ....data.column import TEXT, Texts
from ....data.source import ReadOptions
from .merged_cells import fill_merged
from .sheet_details import Range, SheetDetails, sheet_details
from .sheet_formats import column_formats
from .sheet_sizes import check_size

_SAMPLE_CELLS = 5000  # cells of each sheet that show whether it holds numbers
_FORMATS: dict[type, str] = {bool: BOOLEAN, time: TIME, timedelta: DURATION}
_DAY_ZERO = datetime(1899, 12, 31)
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def read_sheet(path: Path, wanted: str | None, is_zip: bool) -> Work[Grid]:
    """Read the wanted sheet, or else the visible one with the most numbers."""
    progress = Progress(Message("reading", name=path.name))
    with _translate_errors(path, is_zip):
        if is_zip:
            yield from check_size(path)
        # Given a file object, calamine detects the format by content and not by extension.
        with path.open("rb") as file:
            book = calamine.CalamineWorkbook.from_filelike(file)
        with book:
            sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
            names = tuple(sheet.name for sheet in sheets)
            shown = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]
            candidates = shown or names if wanted is None else [_sheet_name(wanted, names, path)]
            sheet = yield from _fullest_sheet(book, candidates, progress)
            details = SheetDetails()
            if is_zip and candidates:
                name = candidates[0] if sheet is None else sheet.name
                details = yield from sheet_details(path, name, progress)
            unsaved = {"formulas": details.unsaved_formulas, "cell": details.first_unsaved}
            if details.unsaved_formulas and (sheet is None or sheet.height < 2):
                raise Problem("formulas_unsaved", name=path.name, **unsaved)
            if sheet is None:
                raise Problem("file_empty", name=path.name)
            merged = details.merged
            if merged is None:  # this parses the sheet again, so it is not done for every sheet
                merged = _merged_ranges(book, sheet.name)
        formats = column_formats(path, sheet.name) if is_zip else {}
        cells, known = yield from _cells(sheet, formats, progress)
        yield from fill_merged(cells, known, merged, progress)
    formats |= {c: UNSAVED for c in details.unsaved_columns if np.isnan(known[:, c : c + 1]).all()}
    notes = []
    if wanted is None and len(shown) > 1:
        notes.append(Message("sheet_chosen", sheet=sheet.name, count=len(shown)))
    if details.unsaved_formulas:
        notes.append(Message("formulas_unsaved", name=path.name, **unsaved))
    hidden = np.zeros(len(cells), bool)
    for rows in details.hidden:
        hidden[rows] = True
    lengths, found = np.full(len(cells), cells.shape[1]), ReadOptions(sheet=sheet.name)
    grid = Grid(path.name, cells, lengths, found, tuple(notes), known, names, formats)
    return replace(grid, hidden=hidden) if hidden.any() else grid


def _fullest_sheet(
    book: calamine.CalamineWorkbook, names: Sequence[str], progress: Progress
) -> Work[calamine.CalamineSheet | None]:
    best, most = None, 0.0
    for name in names:
        yield progress
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        # Of sheets that are much alike, people put the main one first.
        if (size := _numbers_in(sheet)) > 1.5 * most:
            best, most = sheet, size
    return best


def _merged_ranges(book: calamine.CalamineWorkbook, name: str) -> list[Range]:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True).merged_cell_ranges
    except calamine.CalamineError:  # the cells were read, and are of use without their merges
        return []


def _cells(
    sheet: calamine.CalamineSheet, formats: dict[int, str], progress: Progress
) -> Work[tuple[Texts, Floats]]:
    """Return the cells' text and stored numbers. Add boolean and time columns to `formats`."""
    left, width = sheet.total_width + 1 - sheet.width, sheet.width
    lines: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    height = sheet.total_height + 1
    cells = np.empty((height, left + width), TEXT)
    known = np.full(cells.shape, nan)
    types: dict[int, Counter[type]] = defaultdict(Counter)
    for run in row_chunks(height, 4 * width):
        yield Progress(progress.message, 0.6 * run.start / height)
        block = [line[-width:] for line in islice(lines, run.stop - run.start)]
        cells[run, left:] = [list(map(_text, line)) for line in block]
        known[run, left:] = [[c if type(c) in (float, int) else nan for c in r] for r in block]
        if not _FORMATS.keys().isdisjoint(map(type, chain.from_iterable(block))):
            for index, column in enumerate(zip(*block, strict=True), left):
                types[index].update(map(type, column))
    for index, counts in types.items():
        kind = max(_FORMATS, key=counts.__getitem__)
        if counts[kind] <= np.count_nonzero(~np.isnan(known[:, index])):
            continue
        if kind is bool or not is_time(formats.get(index, "")):
            formats[index] = _FORMATS[kind]
        if kind is time:
            _restore_long_times(cells[:, index])
    return cells, known


def _restore_long_times(cells: Texts) -> None:
    """Rewrite times of 24 hours or more, which calamine gives as dates in January 1900."""
    for row in np.flatnonzero(np.strings.startswith(cells, "1900-01-")).tolist():
        with suppress(ValueError):
            cells[row] = _text(datetime.fromisoformat(cells[row]) - _DAY_ZERO)


@contextmanager
def _translate_errors(path: Path, is_zip: bool) -> Iterator[None]:
    try:
        yield
    except (Problem, MemoryError):
        raise
    except BaseException as error:
        # Damage shows as any error of zipfile, zlib or calamine, or as a panic in the last.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        is_locked = isinstance(error, calamine.PasswordError) or (
            (b"encryption-data" if is_zip else _ENCRYPTED) in path.read_bytes()
        )
        code = "workbook_locked" if is_locked else "workbook_damaged"
        raise Problem(code, name=path.name) from error


def _sheet_name(wanted: str, names: tuple[str, ...], path: Path) -> str:
    by_name = {str(number): name for number, name in enumerate(names, 1)}
    by_name |= {name.strip().casefold(): name for name in names} | {name: name for name in names}
    name = by_name.get(wanted) or by_name.get(wanted.strip().casefold())
    if name is None:
        raise Problem("unknown_sheet", name=path.name, sheet=wanted, known=", ".join(names))
    return name


def _numbers_in(sheet: calamine.CalamineSheet) -> float:
    """Estimate how many numbers it holds. Words count a little, to beat an empty sheet."""
    if not sheet.width:
        return 0.0
    lines = sheet.to_python(nrows=max(50, _SAMPLE_CELLS // sheet.width))
    texts = [_text(cell) for line in lines for cell in line[:200] if cell != ""]
    return (sum(map(is_number, texts)) + len(texts) / 1000) * sheet.height / len(lines)


def _text(cell: Any) -> str:
    if isinstance(cell, float):  # inlines `formatting.exact`, to save a call for each cell
        return repr(cell + 0.0).removesuffix(".0") if isfinite(cell) else ""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, time):
        cell = datetime.combine(_DAY_ZERO, cell) - _DAY_ZERO
    if isinstance(cell, timedelta):
        return duration_text(round(cell.total_seconds(), 3))  # all that a spreadsheet keeps
    if isinstance(cell, datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(cell, date):
        return cell.isoformat()
    return cell.value if isinstance(cell, calamine.CellError) else str(cell)
