"""The table in a project file. docs/project-format.md describes the fields."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from ...base.jobs import Work
from ...base.validation import require
from ...data.column import TEXT, Texts
from ...data.source import ReadOptions, Source
from ...data.table import MAX_CELLS, Table
from .archive import FLAG, FLOAT, INTEGER, Packer, Unpacker
from .record import Json, Record, are_distinct, note_json
from .saved_column import column_json, read_column, read_column_of_version_1

_CELLS_IN_LINE, _CHARACTERS_IN_LINE = 1 << 14, 1 << 21
_MOST_GROUPS = 1000
_ROW_FLAGS = "left_out", "totals", "hidden"


def pack_tables(packer: Packer, tables: Sequence[Table], folder: Path) -> Work[Json]:
    """Write the project's table and those of its pins. Shared cells are written once."""
    described = []
    for index, table in enumerate(tables):
        same = (t.numbers is table.numbers and t.columns is table.columns for t in tables[:index])
        cells_of = next((earlier for earlier, is_same in enumerate(same) if is_same), None)
        if cells_of is None:
            yield from packer.array(f"{_prefix(index)}/numbers.npy", table.numbers, FLOAT)
            yield from packer.lines(f"{_prefix(index)}/cells.jsonl", _cell_lines(table))
        about = yield from _pack_rest(packer, _prefix(index), table, folder)
        described.append(about | {"cells_of": cells_of})
    return {"table": described[0], "pin_tables": described[1:]}


def unpack_tables(
    unpacker: Unpacker, record: Record, folder: Path, version: int
) -> Work[list[Table]]:
    tables: list[Table] = []
    for index, about in enumerate([record.record("table"), *record.records("pin_tables")]):
        if about.has("cells_of"):
            shared = tables[about.integer("cells_of", 0, index - 1)]
            table = Table(about.text("name"), shared.columns, shared.numbers, shared.summary)
        else:
            table = yield from _unpack_cells(unpacker, _prefix(index), about, version)
        tables.append((yield from _unpack_rest(unpacker, _prefix(index), about, table, folder)))
    return tables


def _prefix(index: int) -> str:
    return f"pin_tables/{index}" if index else "table"


def _pack_rest(packer: Packer, prefix: str, table: Table, folder: Path) -> Work[Json]:
    for name in ("groups", "serials"):
        if getattr(table, name) is not None:
            yield from packer.array(f"{prefix}/{name}.npy", getattr(table, name), INTEGER)
    flags = {name: getattr(table, name) for name in _ROW_FLAGS}
    for name, rows in flags.items():
        if rows is not None:
            yield from packer.array(f"{prefix}/{name}.npy", rows, FLAG)
    source = table.source
    return {
        "name": table.name,
        "rows": len(table),
        "columns": [column_json(column) for column in table.columns],
        "notes": [note_json(note) for note in table.notes if note.code != "result_stale"],
        "has_groups": table.groups is not None,
        "has_serials": table.serials is not None,
        **{f"has_{name}": rows is not None for name, rows in flags.items()},
        "source": {
            "path": source.path and _way_to(source.path, folder),
            "given": asdict(source.given),
            "found": asdict(source.found),
            "sheets": source.sheets,
        },
    }


def _unpack_cells(unpacker: Unpacker, prefix: str, record: Record, version: int) -> Work[Table]:
    described = record.records("columns")
    require(described, "columns")
    rows = record.integer("rows", 0, MAX_CELLS // len(described))
    member = f"{prefix}/cells.jsonl"
    columns, width, lines = [], 0, unpacker.lines(member)
    for index, about in enumerate(described):
        column = (read_column_of_version_1 if version == 1 else read_column)(about, width)
        if about.flag("has_cells"):
            cells = yield from _cells(unpacker, member, lines, rows, index, len(described))
            column = replace(column, cells=cells)
        require(column.cells is not None or column.feature_index is not None, member)
        width += column.feature_index is not None
        columns.append(column)
    require(not any(True for _ in lines), member)  # reaching the end also checks the CRC
    require(are_distinct(column.name for column in columns), "columns")
    numbers = yield from unpacker.array(f"{prefix}/numbers.npy", FLOAT, rows, width)
    return Table.of(record.text("name"), columns, numbers)


def _unpack_rest(
    unpacker: Unpacker, prefix: str, record: Record, table: Table, folder: Path
) -> Work[Table]:
    table, rows = replace(table, notes=record.notes("notes")), len(table)
    if record.flag("has_serials"):
        serials = yield from unpacker.within(f"{prefix}/serials.npy", INTEGER, 0, 2**62, rows)
        require((np.diff(serials) > 0).all(), "serials")
        table = replace(table, serials=serials)
    if record.flag("has_groups"):
        groups = yield from unpacker.within(f"{prefix}/groups.npy", INTEGER, -1, _MOST_GROUPS, rows)
        table = replace(table, groups=groups)
    for name in _ROW_FLAGS:
        if record.flag(f"has_{name}"):
            flags = yield from unpacker.within(f"{prefix}/{name}.npy", FLAG, 0, 1, rows)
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
    unpacker: Unpacker, member: str, lines: Iterator[Any], rows: int, index: int, count: int
) -> Work[Texts]:
    blocks: list[Texts] = [np.empty(0, TEXT)]
    done = 0
    while done < rows:
        yield unpacker.progress((index + done / rows) / count)
        line = next(lines, None)
        require(isinstance(line, list) and set(map(type, line)) == {str}, member)
        blocks.append(np.array(line, TEXT))
        done += len(blocks[-1])
    require(done == rows, member)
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
