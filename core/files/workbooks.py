"""From a workbook to the grid of one sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from itertools import islice
from math import nan
from pathlib import Path
from typing import Any

import numpy as np
import python_calamine as calamine

from core.data.column import TEXT
from core.data.source import ReadOptions
from core.digits import exact
from core.files.grid import Grid, runs
from core.files.numbers import is_number
from core.files.sheet_formats import column_formats
from core.files.sheet_sizes import check_size
from core.jobs import Work
from core.problems import Note, Problem, Progress

_GLANCE = 5000  # cells of each sheet that show whether it holds numbers
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def read_sheet(path: Path, wanted: str | None, is_zip: bool) -> Work[Grid]:
    progress = Progress(Note("reading", name=path.name))
    with _explained(path, is_zip):
        if is_zip:
            yield from check_size(path)
        # Opened as a file, a workbook is known by its contents and not by its ending.
        with path.open("rb") as file:
            book = calamine.CalamineWorkbook.from_filelike(file)
        with book:
            sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
            names = tuple(sheet.name for sheet in sheets)
            shown = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]
            best: calamine.CalamineSheet | None = None
            most = 0.0
            for name in shown or names if wanted is None else [_named(wanted, names, path)]:
                yield progress
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                # Of sheets that are much alike, people put the main one first.
                if (size := _numbers_in(sheet)) > 1.5 * most:
                    best, most = sheet, size
        if best is None:
            raise Problem("file_empty", name=path.name)
        formats = column_formats(path, best.name) if is_zip else {}
        left, width = best.total_width + 1 - best.width, best.width
        lines: Iterator[list[Any]] = best.iter_rows(preserve_errors=True)
        height = best.total_height + 1
        cells = np.empty((height, left + width), TEXT)
        known = np.full(cells.shape, nan)
        for run in runs(height, 4 * width):
            yield Progress(progress.note, 0.6 * run.start / height)
            block = [line[-width:] for line in islice(lines, run.stop - run.start)]
            cells[run, left:] = [list(map(_text, line)) for line in block]
            known[run, left:] = [[c if type(c) in (float, int) else nan for c in r] for r in block]
    is_chosen = wanted is None and len(shown) > 1
    notes = (Note("sheet_chosen", sheet=best.name, count=len(shown)),) if is_chosen else ()
    lengths = np.full(height, left + width)
    return Grid(
        path.name, cells, lengths, ReadOptions(sheet=best.name), notes, known, names, formats
    )


@contextmanager
def _explained(path: Path, is_zip: bool) -> Iterator[None]:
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


def _named(wanted: str, names: tuple[str, ...], path: Path) -> str:
    by_name = {str(number): name for number, name in enumerate(names, 1)}
    by_name |= {name.strip().casefold(): name for name in names} | {name: name for name in names}
    name = by_name.get(wanted) or by_name.get(wanted.strip().casefold())
    if name is None:
        raise Problem("unknown_sheet", name=path.name, sheet=wanted, known=", ".join(names))
    return name


def _numbers_in(sheet: calamine.CalamineSheet) -> float:
    """About how many. Words count for a little, so that any sheet beats an empty one."""
    if not sheet.width:
        return 0.0
    lines = sheet.to_python(nrows=max(50, _GLANCE // sheet.width))
    texts = [_text(cell) for line in lines for cell in line[:200] if cell != ""]
    return (sum(map(is_number, texts)) + len(texts) / 1000) * sheet.height / len(lines)


def _text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, float):
        return exact(cell)
    if isinstance(cell, datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(cell, date):
        return cell.isoformat()
    return cell.value if isinstance(cell, calamine.CellError) else str(cell)
