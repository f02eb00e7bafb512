"""Build a table from a grid and the layout that was found in it."""

from dataclasses import replace

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message
from ...base.text import distinct_names
from ...data.cells.column_reading import Style, comma_votes, read_column
from ...data.cells.grid import Grid, RawColumn, evenly_spaced, row_chunks
from ...data.column import TEXT, Texts
from ...data.roles.guess import guess_roles, with_constants
from ...data.source import ReadOptions, Source
from ...data.table import Table
from .layout.table_detection import TableLayout
from .layout.totals import find_totals


def tabulate(grid: Grid, layout: TableLayout, given: ReadOptions) -> Work[Table]:
    rows, raws = layout.rows, []
    for place, name in enumerate(distinct_names(layout.names)):
        index = layout.columns[place]
        cells = yield from _cells(grid, layout, index)
        known = None if grid.known is None else grid.known[rows, index]
        known = None if known is None or np.isnan(known).all() else known
        is_unnamed = bool(layout.header) and not layout.names[place]
        raws.append(
            RawColumn(name, cells, known, rows, is_unnamed, place == 0, grid.formats.get(index, ""))
        )
    votes = 0
    for place in evenly_spaced(np.arange(len(raws)), 100):
        yield grid.progress(0.6)
        votes += comma_votes(raws[place].sample())
    comma = votes > 0 if votes else grid.found.delimiter == ";"
    comma = given.decimal == "," if given.decimal else comma
    is_proven = bool(votes) or grid.found.delimiter == ","
    style = Style(comma, bool(given.decimal), is_proven, given.missing_codes)

    columns = []
    values: list[Floats] = []
    doubts: list[Message] = []
    for place, raw in enumerate(raws):
        typed = yield from read_column(raw, style, grid.progress(0.6 + 0.4 * place / len(raws)))
        doubts += typed.notes
        columns.append(
            replace(typed.column, feature_index=None if typed.values is None else len(values))
        )
        values += [] if typed.values is None else [typed.values]
    matrix = np.empty((len(rows), len(values)))
    for run in row_chunks(len(rows), min(len(values), 8)) if values else ():
        yield grid.progress(1.0)
        matrix[run] = np.array([line[run] for line in values]).T
    table = with_constants(Table.of(grid.name, columns, matrix))
    totals, total_notes = yield from find_totals(table, grid.progress(1.0))
    # The label of a total row does not count as a bad cell.
    doubts = [d for d in doubts if not (d.values.get("count") == 1 and totals[d.values["row"] - 1])]
    found = replace(
        grid.found,
        decimal="," if comma else ".",
        header_row=layout.naming_row + 1,
        missing_code=given.missing_code,
    )
    notes = (*_merge_notes(doubts), *total_notes, *grid.notes, *layout.notes)
    source = Source(None, given, found, grid.sheets)
    hidden = None if grid.hidden is None or not grid.hidden[rows].any() else grid.hidden[rows]
    table = replace(table, notes=notes, source=source, hidden=hidden)
    if hidden is not None:
        hiding = Message("rows_hidden", count=int(hidden.sum()), rows=len(table))
        table = replace(table, notes=(*notes, hiding))
    if total_notes:
        table = with_constants(replace(table, totals=totals).leaving_out(totals))
    declared = [grid.declared[index] for index in layout.columns] if grid.declared else []
    return (yield from guess_roles(table, declared, grid.progress(1.0)))


def _cells(grid: Grid, layout: TableLayout, index: int) -> Work[Texts]:
    rows = layout.rows
    if rows[-1] - rows[0] == len(rows) - 1:
        return grid.cells[rows[0] : rows[-1] + 1, index]
    cells = np.empty(len(rows), TEXT)
    for run in row_chunks(len(rows)):
        yield grid.progress(0.6)
        cells[run] = grid.cells[rows[run], index]
    return cells


def _merge_notes(notes: list[Message]) -> list[Message]:
    """Merge three or more notes of one kind, such as on thousands separators, into one."""
    for code in ("two_readings", "number_in_text"):
        alike = [note for note in notes if note.code == code]
        if len(alike) >= 3:
            one = Message(f"{code}_alike", count=len(alike) - 1, **alike[0].values)
            notes = [*(note for note in notes if note.code != code), one]
    return notes
