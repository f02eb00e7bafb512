"""Write and read the tables of a project file, with their columns and sources."""

import math
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path, PureWindowsPath

import numpy as np
from msgspec import structs

from ...base.jobs import Work
from ...base.validation import require
from ...data.column import TEXT, Column, Role, Texts
from ...data.reshaping.steps import GroupBy, Ratio, Shares, Step, Transpose
from ...data.source import ReadOptions, Source
from ...data.table import MAX_CELLS, Table
from .archive import FLAG, FLOAT, INTEGER, Packer, Unpacker
from .schema import Json, SavedColumn, SavedReadOptions, SavedReshape, SavedSource, SavedTable

_CELLS_IN_LINE, _CHARACTERS_IN_LINE = 1 << 14, 1 << 21
_COLUMN_FIELDS = [name for name in SavedColumn.__struct_fields__ if not name.startswith("has_")]
_RESHAPES = {GroupBy: "group_by", Transpose: "transpose", Ratio: "ratio", Shares: "shares"}
# The optional fields of `Table` that have a value for each row, with their types and ranges.
_ROW_ARRAYS = {
    "groups": (INTEGER, -1, 1000),
    "serials": (INTEGER, 0, 2**62),
    **dict.fromkeys(("left_out", "totals", "hidden"), (FLAG, 0, 1)),
}


def pack_tables(
    packer: Packer, tables: Sequence[Table], folder: Path
) -> Work[tuple[SavedTable, ...]]:
    """Write the tables of a project file in `folder`. Shared cells are written once."""
    described = []
    for index, table in enumerate(tables):
        saved = SavedTable(table.name, len(table), source=_saved_source(table.source, folder))
        saved.notes = tuple(note for note in table.notes if note.code != "result_stale")
        saved.reshapes = tuple(map(_saved_reshape, table.reshapes))
        same = (t.numbers is table.numbers and t.columns is table.columns for t in tables[:index])
        saved.cells_of = next((earlier for earlier, is_same in enumerate(same) if is_same), None)
        if saved.cells_of is None:
            saved.columns = tuple(map(_saved_column, table.columns))
            yield from packer.array(f"tables/{index}/numbers.npy", table.numbers, FLOAT)
            yield from packer.lines(f"tables/{index}/cells.jsonl", _cell_lines(table))
        for name, (kind, _, _) in _ROW_ARRAYS.items():
            if (values := getattr(table, name)) is not None:
                saved.arrays += (name,)
                yield from packer.array(f"tables/{index}/{name}.npy", values, kind)
        described.append(saved)
    return tuple(described)


def unpack_tables(
    unpacker: Unpacker, described: Sequence[SavedTable], folder: Path
) -> Work[list[Table]]:
    """Read the tables of a project file in `folder`."""
    tables: list[Table] = []
    for index, saved in enumerate(described):
        if saved.cells_of is None:
            cells = yield from _unpack_cells(unpacker, f"tables/{index}", saved)
        else:
            require(saved.cells_of < index, "cells_of")
            cells = tables[saved.cells_of]
        fields: Json = {"notes": saved.notes, "source": _source(saved.source, folder)}
        fields["reshapes"] = tuple(map(_reshape, saved.reshapes))
        for name, (kind, low, high) in _ROW_ARRAYS.items():
            if name in saved.arrays:
                member = f"tables/{index}/{name}.npy"
                values = yield from unpacker.array(member, kind, len(cells))
                require(((low <= values) & (values <= high)).all(), member)
                fields[name] = values.astype(bool) if kind == FLAG else values
        table = Table(saved.name, cells.columns, cells.numbers, cells.summary, **fields)
        require(table.serials is None or (np.diff(table.serials) > 0).all(), "serials")
        tables.append(table.leaving_out(table.left_out))
    return tables


def _saved_reshape(step: Step) -> SavedReshape:
    field: Json = {_RESHAPES[type(step)]: step}
    return SavedReshape(**field)


def _reshape(saved: SavedReshape) -> Step:
    steps: list[Step] = [step for step in structs.astuple(saved) if step is not None]
    require(len(steps) == 1, "reshapes")
    if isinstance(step := steps[0], GroupBy) and (first := step.first):
        days = step.as_of or 0, first.reference_day or 0, *(first.period or ())
        require(all(map(math.isfinite, days)), "reshapes")
    return step


def _saved_column(column: Column) -> SavedColumn:
    fields = {name: getattr(column, name) for name in _COLUMN_FIELDS}
    has_numbers, has_cells = column.feature_index is not None, column.cells is not None
    return SavedColumn(has_numbers=has_numbers, has_cells=has_cells, **fields)


def _column(saved: SavedColumn, feature_index: int) -> Column:
    """Return a column without its cells. It takes `feature_index` if it has numbers."""
    require(saved.has_numbers or saved.role in (Role.CATEGORY, Role.ID, Role.TEXT), "role")
    require(saved.has_numbers or saved.has_cells, "has_cells")
    require(saved.levels or saved.role is not Role.CATEGORY, "levels")
    require(len(set(saved.levels)) == len(saved.levels), "levels")
    require(len(saved.steps) == len(saved.levels) * saved.has_numbers, "steps")
    fields = {name: getattr(saved, name) for name in _COLUMN_FIELDS}
    return Column(feature_index=feature_index if saved.has_numbers else None, **fields)


def _unpack_cells(unpacker: Unpacker, prefix: str, saved: SavedTable) -> Work[Table]:
    """Read a table's columns, text cells and numbers."""
    count, member = len(saved.columns), f"{prefix}/cells.jsonl"
    require(0 < count == len({column.name for column in saved.columns}), "columns")
    require(saved.rows * count <= MAX_CELLS, "rows")
    columns, width, lines = [], 0, unpacker.lines(member)
    for index, about in enumerate(saved.columns):
        column, done = _column(about, width), 0
        blocks: list[Texts] = [np.empty(0, TEXT)]
        while about.has_cells and done < saved.rows:
            yield unpacker.progress((index + done / saved.rows) / count)
            line = next(lines, None)
            require(isinstance(line, list) and set(map(type, line)) == {str}, member)
            blocks.append(np.array(line, TEXT))
            done += len(blocks[-1])
        require(done <= saved.rows, member)
        columns.append(replace(column, cells=np.concatenate(blocks)) if about.has_cells else column)
        width += about.has_numbers
    require(not any(True for _ in lines), member)  # reaching the end also checks the CRC
    numbers = yield from unpacker.array(f"{prefix}/numbers.npy", FLOAT, saved.rows, width)
    return Table.of(saved.name, columns, numbers)


def _cell_lines(table: Table) -> Iterator[tuple[list[str], float]]:
    """Yield the text cells, column by column, with the fraction of the table that is done."""
    for index, column in enumerate(table.columns):
        if column.cells is None:
            continue
        for start in range(0, len(table), _CELLS_IN_LINE):
            for line in _short_lines(column.cells[start : start + _CELLS_IN_LINE].tolist()):
                yield line, (index + start / len(table)) / len(table.columns)


def _short_lines(cells: list[str]) -> Iterator[list[str]]:
    if len(cells) > 1 and sum(map(len, cells)) > _CHARACTERS_IN_LINE:
        yield from _short_lines(cells[: len(cells) // 2])
        yield from _short_lines(cells[len(cells) // 2 :])
    else:
        yield cells


def _saved_source(source: Source, folder: Path) -> SavedSource:
    given, found = (SavedReadOptions(**asdict(o)) for o in (source.given, source.found))
    path = _relative_path(source.path.resolve(), folder) if source.path else None
    return SavedSource(path, given, found, source.sheets)


def _relative_path(path: Path, folder: Path) -> str:
    """Return the path from `folder`, or the name alone if that would reveal the whole path."""
    with suppress(ValueError):  # they are on different drives
        if os.path.commonpath([path, folder]) != path.anchor:
            return Path(os.path.relpath(path, folder)).as_posix()
    return path.name


def _source(saved: SavedSource, folder: Path) -> Source:
    path = None
    if saved.path is not None:
        require(b"\0" not in os.fsencode(saved.path), "path")
        # An absolute path keeps only its name, so that no project can reach a network share.
        parsed = PureWindowsPath(saved.path)
        path = Path(os.path.normpath(folder / (parsed.name if parsed.anchor else saved.path)))
    given, found = (ReadOptions(**structs.asdict(o)) for o in (saved.given, saved.found))
    return Source(path, given, found, saved.sheets)
