"""The table in a project file. docs/project-format.md describes the fields."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from core.data.column import TEXT, Texts
from core.data.source import ReadOptions, Source
from core.data.table import MAX_CELLS, Table
from core.files.archive import FLAG, FLOAT, INTEGER, Packer, Unpacker
from core.files.record import Json, Record, are_distinct, note_json, require
from core.files.saved_column import column_json, read_column, read_column_of_version_1
from core.jobs import Work

_CELLS = "table/cells.jsonl"
_CELLS_IN_LINE, _CHARACTERS_IN_LINE = 1 << 14, 1 << 21
_MOST_GROUPS = 1000
_ROW_FLAGS = "left_out", "totals", "hidden"


def pack_table(packer: Packer, table: Table, folder: Path) -> Work[Json]:
    yield from packer.array("table/numbers.npy", table.numbers, FLOAT)
    yield from packer.lines(_CELLS, _cell_lines(table))
    if table.groups is not None:
        yield from packer.array("table/groups.npy", table.groups, INTEGER)
    flags = {name: getattr(table, name) for name in _ROW_FLAGS}
    for name, rows in flags.items():
        if rows is not None:
            yield from packer.array(f"table/{name}.npy", rows, FLAG)
    source = table.source
    return {
        "name": table.name,
        "rows": len(table),
        "columns": [column_json(column) for column in table.columns],
        "notes": [note_json(note) for note in table.notes if note.code != "result_stale"],
        "has_groups": table.groups is not None,
        **{f"has_{name}": rows is not None for name, rows in flags.items()},
        "source": {
            "path": source.path and _way_to(source.path, folder),
            "given": asdict(source.given),
            "found": asdict(source.found),
            "sheets": source.sheets,
        },
    }


def unpack_table(unpacker: Unpacker, record: Record, folder: Path, version: int) -> Work[Table]:
    described = record.records("columns")
    require(described, "columns")
    rows = record.integer("rows", 0, MAX_CELLS // len(described))
    columns, width, lines = [], 0, unpacker.lines(_CELLS)
    for index, about in enumerate(described):
        column = (read_column_of_version_1 if version == 1 else read_column)(about, width)
        if about.flag("has_cells"):
            cells = yield from _cells(unpacker, lines, rows, index, len(described))
            column = replace(column, cells=cells)
        require(column.cells is not None or column.slot is not None, _CELLS)
        width += column.slot is not None
        columns.append(column)
    require(not any(True for _ in lines), _CELLS)  # reaching the end also checks the CRC
    require(are_distinct(column.name for column in columns), "columns")
    numbers = yield from unpacker.array("table/numbers.npy", FLOAT, rows, width)
    table = Table.of(record.text("name"), columns, numbers, record.notes("notes"))
    if record.flag("has_groups"):
        groups = yield from unpacker.within("table/groups.npy", INTEGER, -1, _MOST_GROUPS, rows)
        table = replace(table, groups=groups)
    for name in _ROW_FLAGS:
        if record.flag(f"has_{name}"):
            flags = yield from unpacker.within(f"table/{name}.npy", FLAG, 0, 1, rows)
            marked: Json = {name: flags.astype(bool)}
            table = replace(table, **marked)
    table = table.leaving_out(table.left_out)
    return replace(table, source=_source(record.record("source"), folder))


def _cell_lines(table: Table) -> Iterator[tuple[list[str], float]]:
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


def _cells(
    unpacker: Unpacker, lines: Iterator[Any], rows: int, index: int, count: int
) -> Work[Texts]:
    blocks: list[Texts] = [np.empty(0, TEXT)]
    done = 0
    while done < rows:
        yield unpacker.progress((index + done / rows) / count)
        line = next(lines, None)
        require(isinstance(line, list) and set(map(type, line)) == {str}, _CELLS)
        blocks.append(np.array(line, TEXT))
        done += len(blocks[-1])
    require(done == rows, _CELLS)
    return np.concatenate(blocks)


def _way_to(source: Path, folder: Path) -> str:
    """From the project's folder. Where that would spell out the whole path, the name alone."""
    source = source.resolve()
    with suppress(ValueError):  # they are on different drives
        if os.path.commonpath([source, folder]) != source.anchor:
            return Path(os.path.relpath(source, folder)).as_posix()
    return source.name


def _source(record: Record, folder: Path) -> Source:
    path = None
    if record.has("path"):
        way = record.take("path", str)
        require(b"\0" not in os.fsencode(way), "path")
        # Even looking for a file on another machine is not for a project to ask.
        way = PureWindowsPath(way).name if PureWindowsPath(way).anchor else way
        path = Path(os.path.normpath(folder / way))
    given, found = (_options(record.record(key)) for key in ("given", "found"))
    return Source(path, given, found, record.texts("sheets"))


def _options(record: Record) -> ReadOptions:
    names = ("encoding", "delimiter", "decimal", "sheet", "missing_code")
    texts: Json = {name: record.text(name) for name in names if record.has(name)}
    require(texts.get("decimal", ".") in (".", ","), "decimal")
    require(len(texts.get("delimiter", "")) <= 1, "delimiter")
    header_row = record.integer("header_row") if record.has("header_row") else None
    return ReadOptions(header_row=header_row, **texts)
