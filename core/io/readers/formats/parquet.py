"""Read Parquet files."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from arro3.core import Array, DataType, Field, Schema, dictionary_dictionary, struct_field
from arro3.io import read_parquet

from ....base.arrays import Floats
from ....base.jobs import Work
from ....base.messages import Message, Progress
from ....data.cells.grid import Declaration
from ....data.column import Role, Use
from ..text.compressed import check_unpacked_size
from . import values
from .arrow_schema import ordered_columns
from .building import Block, End, Part, Start, Values, check_size

_CELLS_AT_ONCE = 1 << 17
_FEWEST_ROWS_AT_ONCE = 256
_BYTES_PER_NUMBER = 8
_UNNAMED_INDEX = "__index_level_"
_PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}


def read(path: Path) -> Iterator[Part]:
    """Read the columns. Those of a struct get dotted names, and lists become JSON text."""
    schema = read_parquet(path).schema
    fields = [leaf for index in range(len(schema)) for leaf in _leaves(schema.field(index))]
    batch_size = max(_FEWEST_ROWS_AT_ONCE, _CELLS_AT_ONCE // max(len(fields), 1))
    rows = yield from _count_rows(path, len(fields), batch_size)
    names = ["index" if f.name.startswith(_UNNAMED_INDEX) else f.name for f in fields]
    yield Start(names, rows)
    levels: dict[str, dict[str, None]] = {name: {} for name in ordered_columns(path)}
    # A batch that spans two row groups loses its dictionary's order, so read one row first.
    if levels:
        first = read_parquet(path, batch_size=1).read_next_batch()
        for name, found in levels.items():
            found |= _levels(first.column(name))
    for batch in read_parquet(path, batch_size=batch_size):
        arrays = [leaf for column in batch.columns for leaf in _leaf_arrays(column)]
        yield Block(batch.num_rows, list(map(_convert, arrays)))
        for name, found in levels.items():
            found |= _levels(batch.column(name))
    index = _index_columns(schema)
    declared = [_declare(field, levels.get(field.name), field.name in index) for field in fields]
    yield End(declared)


def _count_rows(path: Path, width: int, batch_size: int) -> Work[int]:
    """Count the rows and check the limits, keeping nothing. The library does not give the count."""
    rows = size = 0
    for batch in read_parquet(path, batch_size=batch_size):
        yield Progress(Message("reading", name=path.name), 0.0)
        rows += batch.num_rows
        size += sum(a.nbytes for a in batch.columns if not DataType.is_dictionary(a.type))
        check_size(path.name, rows, width)
        check_unpacked_size(path.name, size - _BYTES_PER_NUMBER * rows * width)
    return rows


def _leaves(field: Field) -> Iterator[Field]:
    if DataType.is_struct(field.type):
        for child in field.type.fields:
            yield from _leaves(child.with_name(f"{field.name}.{child.name}"))
    else:
        yield field


def _leaf_arrays(array: Array) -> Iterator[Array]:
    if not DataType.is_struct(array.type):
        yield array
        return
    children = [struct_field(array, [index]) for index in range(array.type.num_fields)]
    if array.null_count:  # a required field holds a filler where its struct is null
        rows = [None if value is None else row for row, value in enumerate(array.to_pylist())]
        children = [child.take(Array(rows, DataType.int64())) for child in children]
    for child in children:
        yield from _leaf_arrays(child)


def _convert(array: Array) -> Values:
    kind = array.type
    if DataType.is_dictionary(kind):
        return _convert(array.cast(dictionary_dictionary(array).type))
    if DataType.is_floating(kind):
        numbers = _floats(array)
        is_single = DataType.is_float32(kind)
        return Values(numbers=values.from_single_precision(numbers) if is_single else numbers)
    if DataType.is_numeric(kind):
        numbers = _floats(array)
        is_long = np.abs(numbers) >= values.LONGEST_WHOLE
        if not is_long.any():
            return Values(numbers=numbers)
        return Values(_strings(array), np.where(is_long, np.nan, numbers))
    if DataType.is_duration(kind):
        seconds = _floats(array.cast(DataType.int64())) / _PER_SECOND[kind.time_unit or "s"]
        return Values(values.duration_texts(seconds))
    if _is_date(kind):
        return Values(list(map(values.tidy_date, _strings(array))))
    if _is_text(kind) or DataType.is_time(kind):
        return Values(_strings(array))
    return values.from_objects(array.to_pylist())


def _is_date(kind: DataType) -> bool:
    return DataType.is_date(kind) or DataType.is_timestamp(kind)


def _is_text(kind: DataType) -> bool:
    return kind in (DataType.string(), DataType.large_string(), DataType.string_view())


def _floats(array: Array) -> Floats:
    floats = array.cast(DataType.float64())
    return np.asarray(floats.to_pylist() if floats.null_count else floats.to_numpy(), np.float64)


def _strings(array: Array) -> list[str]:
    return [text or "" for text in array.cast(DataType.large_string()).to_pylist()]


def _levels(array: Array) -> dict[str, None]:
    """Return the values of a dictionary of text, in order. Numbers have their own order."""
    if not DataType.is_dictionary(array.type):
        return {}
    words = dictionary_dictionary(array)
    texts = _strings(words) if _is_text(words.type) else []
    return dict.fromkeys(filter(None, map(str.strip, texts)))


def _index_columns(schema: Schema) -> list[object]:
    """Return the names of the columns that pandas saved its index in."""
    return list(json.loads(schema.metadata.get(b"pandas", b"{}")).get("index_columns", []))


def _declare(field: Field, levels: dict[str, None] | None, is_index: bool) -> Declaration:
    if _is_date(field.type):
        return Declaration(Role.DATE)
    if is_index or field.name.startswith(_UNNAMED_INDEX):
        if DataType.is_integer(field.type):
            return Declaration(Role.ID)
        return Declaration(use=Use.DESCRIBE)
    return Declaration() if levels is None else Declaration(Role.SCALE, levels=tuple(levels))
