"""Read JSON records: a list of objects, JSON Lines, or such a list inside an object."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from types import NoneType
from typing import Any

from ....base.jobs import Work, checkpoint
from ....base.messages import Message, Problem, Progress
from ....data.cells.grid import Declaration, Grid, row_chunks
from ..text.decoding import Text
from . import values
from .building import GridBuilder

_SPACE = re.compile(r"\s*")
_SMALL_TABLE = 10**7  # cells; a larger table must have a value in one cell of _MOST_SPARSE
_MOST_SPARSE = 100
_Record = dict[str, Any]


def read(name: str, text: Text, is_lines: bool) -> Work[Grid]:
    """Read one row from each object. `is_lines` makes a lone object a record too."""
    try:
        documents = _parse(name, "".join(text.pieces))
        records, notes = _find_records(name, documents, is_lines)
        keys: _Record = {}
        for run in row_chunks(len(records), 8):
            yield Progress(Message("reading", name=name), 0.0)
            records[run] = map(_flatten, records[run])
            for record in records[run]:
                keys |= record
        names = _column_names(list(keys), records)
        if len(records) * len(names) > max(_SMALL_TABLE, _MOST_SPARSE * sum(map(len, records))):
            raise Problem("unknown_format", name=name)
        builder = GridBuilder(name, [values.as_text(key) for key in names], len(records))
        for run in row_chunks(len(records), min(len(names), 256)):
            block = records[run]
            columns = [values.from_objects([record.get(key) for record in block]) for key in names]
            yield builder.add(len(block), columns)
    except RecursionError as error:
        raise Problem("unknown_format", name=name) from error
    grid = yield from builder.finish([Declaration()] * len(names), text.encoding)
    return replace(grid, notes=notes)


def _parse(name: str, text: str) -> list[Any]:
    """Return each of the JSON values that follow one another in the text."""
    decoder = json.JSONDecoder(object_hook=_allow_cancel, strict=False)
    documents, end = [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = decoder.raw_decode(text, space.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise Problem("bad_line", name=name, kind="JSON", line=error.lineno) from error
    except ValueError as error:  # a number with thousands of digits
        raise Problem("file_damaged", name=name, kind="JSON") from error
    return documents


def _allow_cancel(record: _Record) -> _Record:
    checkpoint()
    return record


def _find_records(
    name: str, documents: list[Any], is_lines: bool
) -> tuple[list[_Record], tuple[Message, ...]]:
    if documents in ([], [[]]):
        raise Problem("file_empty", name=name)
    are_rows = len(documents) > 1 or (is_lines and isinstance(documents[0], dict))
    lists = dict(_row_lists(documents if are_rows else documents[0], ""))
    key = max(lists, key=lambda key: sum(map(len, lists[key])), default=None)
    # Beside rows that are arrays, a list of objects only describes the columns.
    if key is None or not isinstance(lists[key][0], dict):
        raise Problem("unknown_format", name=name)
    note = Message("records_chosen", key=values.as_text(key), count=len(lists))
    return lists[key], (note,) if len(lists) > 1 else ()


def _row_lists(value: Any, path: str) -> Iterator[tuple[str, list[Any]]]:
    """Yield each list of objects or of arrays with its dotted path, skipping null items."""
    if isinstance(value, list) and set(map(type, value)) - {NoneType} in ({dict}, {list}):
        yield path, [row for row in value if row is not None]
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _row_lists(inner, f"{path}.{key}" if path else key)


def _flatten(record: _Record) -> _Record:
    if dict not in map(type, record.values()):
        return record
    flat: _Record = {}
    for key, value in record.items():
        if isinstance(value, dict):
            flat |= {f"{key}.{inner}": cell for inner, cell in _flatten(value).items()}
        else:
            flat[key] = value
    return flat


def _column_names(keys: list[str], records: list[_Record]) -> list[str]:
    """Drop the keys that hold an object in some records and null in all the others."""
    parents = {key[: dot.start()] for key in keys for dot in re.finditer(r"\.", key)}
    return [k for k in keys if k not in parents or any(r.get(k) is not None for r in records)]
