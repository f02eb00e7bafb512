"""The table in a project file. docs/project-format.md describes the fields."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from core.data.column import TEXT, Column, Role, Texts, Transform, Use
from core.data.source import ReadOptions, Source
from core.data.table import MAX_CELLS, Table
from core.files.archive import FLAG, FLOAT, INTEGER, Packer, Unpacker
from core.files.record import Json, Record, are_distinct, note_json, require
from core.jobs import Work

_CELLS = "table/cells.jsonl"
_CELLS_IN_LINE, _CHARACTERS_IN_LINE = 1 << 14, 1 << 21
_MOST_GROUPS = _MOST_LEVELS = 1000


def pack_table(packer: Packer, table: Table, folder: Path) -> Work[Json]:
    yield from packer.array("table/numbers.npy", table.numbers, FLOAT)
    yield from packer.lines(_CELLS, _cell_lines(table))
    if table.groups is not None:
        yield from packer.array("table/groups.npy", table.groups, INTEGER)
    if table.left_out is not None:
        yield from packer.array("table/left_out.npy", table.left_out, FLAG)
    if table.totals is not None:
        yield from packer.array("table/totals.npy", table.totals, FLAG)
    source = table.source
    return {
        "name": table.name,
        "rows": len(table),
        "columns": [_column_json(column) for column in table.columns],
        "notes": [note_json(note) for note in table.notes if note.code != "result_stale"],
        "has_groups": table.groups is not None,
        "has_left_out": table.left_out is not None,
        "has_totals": table.totals is not None,
        "source": {
            "path": source.path and _way_to(source.path, folder),
            "given": asdict(source.given),
            "found": asdict(source.found),
            "sheets": source.sheets,
        },
    }


def unpack_table(unpacker: Unpacker, record: Record, folder: Path) -> Work[Table]:
    described = record.records("columns")
    require(described, "columns")
    rows = record.integer("rows", 0, MAX_CELLS // len(described))
    columns, width, lines = [], 0, unpacker.lines(_CELLS)
    for index, about in enumerate(described):
        column = _column(about, width)
        if about.flag("has_cells"):
            cells = yield from _cells(unpacker, lines, rows, index, len(described))
            column = replace(column, cells=cells)
        require(column.cells is not None or (column.slot is not None and not column.levels), _CELLS)
        width += column.slot is not None
        columns.append(column)
    require(not any(True for _ in lines), _CELLS)  # reaching the end also checks the CRC
    require(are_distinct(column.name for column in columns), "columns")
    numbers = yield from unpacker.array("table/numbers.npy", FLOAT, rows, width)
    table = Table.of(record.text("name"), columns, numbers, record.notes("notes"))
    if record.flag("has_groups"):
        groups = yield from unpacker.within("table/groups.npy", INTEGER, -1, _MOST_GROUPS, rows)
        table = replace(table, groups=groups)
    if record.flag("has_left_out"):
        flags = yield from unpacker.within("table/left_out.npy", FLAG, 0, 1, rows)
        table = table.leaving_out(flags.astype(bool))
    if record.flag("has_totals"):
        flags = yield from unpacker.within("table/totals.npy", FLAG, 0, 1, rows)
        table = replace(table, totals=flags.astype(bool))
    return replace(table, source=_source(record.record("source"), folder))


def _column_json(column: Column) -> Json:
    return {
        "name": column.name,
        "holds": "text" if column.slot is None else f"{column.role}s",
        "has_cells": column.cells is not None,
        "levels": column.levels,
        "is_logged": column.transform is Transform.LOG,
        "pattern": column.pattern,
        "unused_because": column.reason and note_json(column.reason),
    }


def _column(record: Record, slot: int) -> Column:
    name, levels = record.text("name"), record.texts("levels")
    require(all(levels) and are_distinct(levels) and len(levels) <= _MOST_LEVELS, "levels")
    reason = record.record("unused_because").as_note() if record.has("unused_because") else None
    role = Role.CATEGORY if levels else Role.TEXT
    column = Column(name, levels=levels).with_role(role, reason)
    if record.text("holds") == "text":
        return column
    roles = {"numbers": Role.NUMBER, "ids": Role.ID, "dates": Role.DATE}
    require(record.text("holds") in roles, "holds")
    role = roles[record.text("holds")]
    column = column.with_role(role, reason, Use.IGNORE if reason and role.is_measured else None)
    transform = Transform.LOG if record.flag("is_logged") else Transform.AUTO
    return replace(column, slot=slot, transform=transform, pattern=record.text("pattern"))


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
