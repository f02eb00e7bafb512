"""Find the ordered dictionary columns of a Parquet file, which arro3 does not report.

pandas, polars and R's arrow save an Arrow schema in the file's footer. It is a FlatBuffers message,
whose tables are defined in Arrow's Message.fbs and Schema.fbs.
"""

import base64
import os
import re
import struct
from pathlib import Path

_SAVED_SCHEMA = re.compile(rb"ARROW:schema.{2,6}?(/////[A-Za-z0-9+/]+)", re.DOTALL)
_PREFIX = 8  # bytes before the message
# The indices of fields in their FlatBuffers tables.
_MESSAGE_HEADER, _SCHEMA_FIELDS, _FIELD_NAME, _FIELD_DICTIONARY, _IS_ORDERED = 2, 1, 0, 4, 2


def ordered_columns(path: Path) -> list[str]:
    """Return the names of the top-level columns that are ordered dictionaries."""
    with path.open("rb") as file:
        file.seek(-8, os.SEEK_END)
        size = int.from_bytes(file.read(4), "little")
        file.seek(-8 - size, os.SEEK_END)
        match = _SAVED_SCHEMA.search(file.read(size))
    if match is None:
        return []
    data = base64.b64decode(match[1] + b"==")[_PREFIX:]
    schema = _dereference(data, _field(data, _dereference(data, 0), _MESSAGE_HEADER))
    fields = _dereference(data, _field(data, schema, _SCHEMA_FIELDS))
    names = []
    for index in range(_integer(data, fields)):
        column = _dereference(data, fields + 4 + 4 * index)
        dictionary = _field(data, column, _FIELD_DICTIONARY)
        flag = dictionary and _field(data, _dereference(data, dictionary), _IS_ORDERED)
        if flag and data[flag]:
            name = _dereference(data, _field(data, column, _FIELD_NAME))
            names.append(data[name + 4 : name + 4 + _integer(data, name)].decode())
    return names


def _integer(data: bytes, position: int, code: str = "<i") -> int:
    return int(struct.unpack_from(code, data, position)[0])


def _dereference(data: bytes, position: int) -> int:
    """Return the position that the offset at `position` points to."""
    return position + _integer(data, position)


def _field(data: bytes, table: int, place: int) -> int:
    """Return the position of a table's field, or 0 if it is absent."""
    offsets, entry = table - _integer(data, table), 4 + 2 * place
    offset = _integer(data, offsets + entry, "<H") if entry < _integer(data, offsets, "<H") else 0
    return table + offset if offset else 0
