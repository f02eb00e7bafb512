"""Write a labeled table as an xlsx workbook, streaming its rows to disk to limit memory use."""

import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...base.text import encodable, text_width
from ..atomic import replacing
from .labeled_profile import labeled_profile
from .labeled_table import ExportLayout, Say
from .summary_sheets import Cell, comparison_rows, profile_rows, settings_rows
from .xlsx_cells import workbook_cells

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 1_048_575, 16_384, 32_767
_NARROWEST, _WIDEST = 9, 60  # characters
_GLANCE = 100  # rows sampled to choose the column widths
_SCANNED_AT_ONCE = 10_000


class _Exact(float):
    """A float that is written in full. XlsxWriter writes 16 digits, and some floats need 17."""

    def __format__(self, spec: str) -> str:
        return float.__repr__(self).removesuffix(".0")


class _Sheet:
    """A worksheet that is written row by row. Strings never become formulas or links."""

    def __init__(self, book: Workbook, title: str) -> None:
        self.sheet, self._row = book.add_worksheet(title), 1
        self._heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#E8EDF4"})
        self._format = cache(lambda pattern: book.add_format({"num_format": pattern}))

    def begin(self, headings: Sequence[Cell], sample: Sequence[Sequence[Cell]], rows: int) -> None:
        """Write the header, size the columns to `sample`, and add a filter over `rows` rows."""
        for index, cells in enumerate(zip(headings, *sample[:_GLANCE], strict=True)):
            width = max(_width(cells[0]) + 2, *map(_width, cells), _NARROWEST)  # 2: filter button
            self.sheet.set_column(index, index, min(width, _WIDEST) + 2)
            self.sheet.write_string(0, index, cells[0], self._heading)
        self.sheet.freeze_panes(1, 0)
        if rows:
            self.sheet.autofilter(0, 0, rows, len(headings) - 1)

    def add(self, cells: Sequence[Cell]) -> None:
        """Append a row. Empty strings and non-finite numbers are left blank."""
        for index, cell in enumerate(cells):
            if isinstance(cell, str):
                if cell:
                    self.sheet.write_string(self._row, index, cell)
                continue
            if isinstance(cell, bool):
                self.sheet.write_boolean(self._row, index, cell)
                continue
            value, style = (
                (cell[0], self._format(cell[1])) if isinstance(cell, tuple) else (cell, None)
            )
            if math.isfinite(value):
                self.sheet.write_number(self._row, index, _Exact(value), style)
        self._row += 1


def refuse_what_no_sheet_holds(rows: int, columns: int) -> None:
    """Raise `Problem` if a table exceeds Excel's row or column limit."""
    if rows > MOST_ROWS:
        raise Problem("sheet_too_long", rows=rows, limit=MOST_ROWS)
    if columns > MOST_COLUMNS:
        raise Problem("sheet_too_wide", columns=columns, limit=MOST_COLUMNS)


def write_xlsx(path: Path, layout: ExportLayout, say: Say) -> Work[None]:
    """Write the Rows, Profiles, Settings and Segments sheets, after checking Excel's limits."""
    table, note = layout.table, Message("writing", name=path.name)
    refuse_what_no_sheet_holds(len(table), len(layout.headings))
    for heading in layout.headings:
        _refuse_long_cells(heading[:40], [heading])
    _refuse_long_cells(say(Message("heading_name")), layout.names)
    for column in table.columns:
        for start in range(0, len(table), _SCANNED_AT_ONCE):
            if column.cells is not None:
                yield Progress(note)
                _refuse_long_cells(column.name, column.cells[start:][:_SCANNED_AT_ONCE].tolist())
    profile = yield from labeled_profile(layout.labeled, say)
    profiles = yield from profile_rows(layout.labeled, profile, say, MOST_COLUMNS)
    segments = yield from comparison_rows(layout.labeled, profile, say, MOST_COLUMNS)
    refuse_what_no_sheet_holds(len(profiles), len(profiles[0]))
    settings = settings_rows(layout.labeled, say)

    with replacing(path) as draft, ExitStack() as stack:
        scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        book = Workbook(draft, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})

        def sheet_for(code: str) -> _Sheet:
            sheet = _Sheet(book, say(Message(code)))
            stack.callback(sheet.sheet.row_data_fh.close)  # so that a cancel also closes it
            return sheet

        sheet = sheet_for("sheet_rows")
        for block in layout.blocks():
            yield Progress(note, block.start / len(table))
            rows = list(zip(*_columns(layout, block), strict=True))
            if not block.start:
                sheet.begin(layout.headings, rows, len(table))
            for row in rows:
                sheet.add(row)
        summaries = [
            ("sheet_profiles", profiles, len(layout.names)),
            ("sheet_settings", settings, 0),
        ]
        if 0 < len(segments) <= MOST_ROWS:
            summaries.append(("sheet_segments", segments, len(segments) - 1))
        for code, lines, filtered in summaries:
            sheet = sheet_for(code)
            sheet.begin(lines[0], lines[1:], filtered)
            for line in lines[1:]:
                yield Progress(note)
                sheet.add([encodable(cell) if isinstance(cell, str) else cell for cell in line])
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the underlying OSError


def _refuse_long_cells(name: str, cells: list[str]) -> None:
    """Raise `Problem` if a cell exceeds Excel's length limit, which is in UTF-16 code units."""
    may_be = 2 * max(map(len, cells), default=0) > LONGEST_CELL
    if may_be and any(len(cell.encode("utf-16-le")) > 2 * LONGEST_CELL for cell in cells):
        raise Problem("cell_too_long", column=name, limit=LONGEST_CELL)


def _columns(layout: ExportLayout, block: slice) -> Iterator[Sequence[Cell]]:
    for column in layout.table.columns:
        yield workbook_cells(layout.table, column, block)
    for new in layout.added(block):
        yield new if isinstance(new, list) else new.tolist()


def _width(cell: Cell) -> int:
    """Estimate a cell's displayed width, in characters."""
    if isinstance(cell, str):
        return text_width(cell[:_WIDEST])
    return min(max(10, len(cell[1])), 20) if isinstance(cell, tuple) else len(f"{cell:.10g}")
