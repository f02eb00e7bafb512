"""Write and read a zip of JSON and `.npy` arrays, in pieces so that the work can be canceled."""

import json
import math
from collections.abc import Iterable, Iterator
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...base.text import encodable
from ...base.validation import Arrays, DamageError, require

MOST_MB = 8000  # unpacked
FLOAT, INTEGER, FLAG = "<f8", "<i8", "|u1"
_LONGEST_JSON = 200 * 10**6  # bytes in one text, which takes many times that once it is parsed
_BYTES_AT_ONCE = 1 << 22


def _refuse_oversized(archive: ZipFile, name: str) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_MB * 10**6:
        raise Problem("project_too_large", name=name, limit=MOST_MB)


def _without_surrogates(value: Any, keys: tuple[str, str] = ("", "")) -> Any:
    """Return JSON whose texts can be encoded. A source's path is kept, as it must match a file."""
    if isinstance(value, dict):
        return {encodable(k): _without_surrogates(v, (keys[1], k)) for k, v in value.items()}
    if isinstance(value, list):
        return [_without_surrogates(item) for item in value]
    return encodable(value) if isinstance(value, str) and keys != ("source", "path") else value


class Packer:
    """Writes members, and refuses sizes that `Unpacker` would refuse."""

    def __init__(self, archive: ZipFile, name: str) -> None:
        self._archive, self._name = archive, name

    def progress(self, fraction: float | None = None) -> Progress:
        return Progress(Message("writing", name=self._name), fraction)

    def array(self, member: str, values: NDArray[Any], kind: str) -> Work[None]:
        """Write an array uncompressed: measurements hardly shrink, and it is 20 times faster."""
        values = np.ascontiguousarray(values, kind)
        data = values.reshape(-1).view(np.uint8).data
        with self._archive.open(ZipInfo(member), "w", force_zip64=True) as file:
            npy.write_array_header_1_0(file, npy.header_data_from_array_1_0(values))
            for start in range(0, len(data), _BYTES_AT_ONCE):
                yield self.progress(start / len(data))
                file.write(data[start : start + _BYTES_AT_ONCE])
        _refuse_oversized(self._archive, self._name)

    def arrays(self, folder: str, arrays: Arrays) -> Work[tuple[str, ...]]:
        """Write named arrays as float64 or int64, and return their names."""
        for name, values in arrays.items():
            kind = FLOAT if values.dtype.kind == "f" else INTEGER
            yield from self.array(f"{folder}/{name}.npy", values, kind)
        return tuple(arrays)

    def lines(self, member: str, values: Iterable[tuple[object, float | None]]) -> Work[None]:
        """Write a line of JSON for each pair of a value and the fraction of the work done."""
        with self._archive.open(member, "w", force_zip64=True) as file:
            for value, fraction in values:
                yield self.progress(fraction)
                text = json.dumps(value, allow_nan=False, separators=(",", ":"))
                if len(text) >= _LONGEST_JSON:
                    raise Problem("project_too_large", name=self._name, limit=MOST_MB)
                file.write(f"{text}\n".encode())
        _refuse_oversized(self._archive, self._name)


class Unpacker:
    """Reads members, checking each one's type and size before memory is taken for it."""

    def __init__(self, archive: ZipFile, name: str) -> None:
        _refuse_oversized(archive, name)
        self._archive, self._name = archive, name
        # A migration fills these to present an older file's members as today's.
        self.stored_as: dict[str, str] = {}
        self.computed: dict[str, NDArray[Any]] = {}

    def progress(self, fraction: float | None = None) -> Progress:
        return Progress(Message("reading", name=self._name), fraction)

    def array(self, member: str, kind: str | None, *shape: int | None) -> Work[NDArray[Any]]:
        """Read an array. None in `shape` allows any length; no `kind`, any shape of numbers."""
        if member in self.computed:
            return self.computed[member]
        entry = self._entry(member)
        with self._archive.open(entry) as file:
            try:
                require(npy.read_magic(file) == (1, 0), member)
                found, by_column, dtype = npy.read_array_header_1_0(file)
            except Exception as error:  # numpy's parser fails in many ways
                raise DamageError(member) from error
            shape = shape if kind else found
            require(dtype.str in ((kind,) if kind else (FLOAT, INTEGER)), member)
            require(not by_column and len(found) == len(shape), member)
            for length, wanted in zip(found, shape, strict=True):
                require(0 <= length < 2**31 and wanted in (None, length), member)
            require(math.prod(found) * dtype.itemsize == entry.file_size - file.tell(), member)
            values = np.empty(found, dtype)
            data = values.reshape(-1).view(np.uint8).data
            for start in range(0, len(data), _BYTES_AT_ONCE):
                yield self.progress(start / len(data))
                piece = data[start : start + _BYTES_AT_ONCE]
                piece[:] = file.read(len(piece))
        return values

    def arrays(self, folder: str, names: Iterable[str]) -> Work[Arrays]:
        arrays = {}
        for name in dict.fromkeys(names):
            arrays[name] = yield from self.array(f"{folder}/{name}.npy", None)
        return arrays

    def document(self, member: str) -> Any:
        """Parse a member with `json`, which unlike msgspec accepts lone surrogates."""
        entry = self._entry(member)
        require(entry.file_size <= _LONGEST_JSON, member)
        with self._archive.open(entry) as file:
            return _without_surrogates(json.loads(file.read(_LONGEST_JSON)))

    def lines(self, member: str) -> Iterator[Any]:
        with self._archive.open(self._entry(member)) as file:
            while line := file.readline(_LONGEST_JSON):
                yield json.loads(line)

    def _entry(self, member: str) -> ZipInfo:
        stored = self.stored_as.get(member, member)
        require(stored in self._archive.NameToInfo, member)
        entry = self._archive.getinfo(stored)
        # With other compression methods, zipfile does not limit how much one read unpacks.
        require(entry.compress_type in (ZIP_STORED, ZIP_DEFLATED), member)
        require(entry.header_offset >= 0, member)
        return entry
