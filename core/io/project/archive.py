"""A zip of JSON and arrays. Both ways it goes a piece at a time, and nothing in it is trusted."""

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
from ...base.validation import DamageError, require

MOST_MB = 8000  # unpacked
FLOAT, INTEGER, FLAG = "<f8", "<i8", "|u1"
_LONGEST_JSON = 200 * 10**6  # bytes in one text, which takes many times that once it is parsed
_BYTES_AT_ONCE = 1 << 22


def _refuse_oversized(archive: ZipFile, name: str) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_MB * 10**6:
        raise Problem("project_too_large", name=name, limit=MOST_MB)


def _plain(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else str(value)


class Packer:
    """It refuses to write what `Unpacker` would refuse to read."""

    def __init__(self, archive: ZipFile, name: str) -> None:
        self._archive, self._name = archive, name

    def progress(self, fraction: float | None = None) -> Progress:
        return Progress(Message("writing", name=self._name), fraction)

    def array(self, member: str, values: NDArray[Any], kind: str) -> Work[None]:
        """Uncompressed: measurements hardly shrink, and trying is twenty times slower."""
        values = np.ascontiguousarray(values, kind)
        data = values.reshape(-1).view(np.uint8).data
        with self._archive.open(ZipInfo(member), "w", force_zip64=True) as file:
            npy.write_array_header_1_0(file, npy.header_data_from_array_1_0(values))
            for start in range(0, len(data), _BYTES_AT_ONCE):
                yield self.progress(start / len(data))
                file.write(data[start : start + _BYTES_AT_ONCE])
        _refuse_oversized(self._archive, self._name)

    def lines(self, member: str, values: Iterable[tuple[object, float | None]]) -> Work[None]:
        """A line of JSON for each value, which comes with the share of the work that is done."""
        with self._archive.open(member, "w", force_zip64=True) as file:
            for value, fraction in values:
                yield self.progress(fraction)
                text = json.dumps(value, allow_nan=False, default=_plain, separators=(",", ":"))
                if len(text) >= _LONGEST_JSON:
                    raise Problem("project_too_large", name=self._name, limit=MOST_MB)
                file.write(f"{text}\n".encode())
        _refuse_oversized(self._archive, self._name)


class Unpacker:
    def __init__(self, archive: ZipFile, name: str) -> None:
        _refuse_oversized(archive, name)
        self._archive, self._name = archive, name

    def progress(self, fraction: float | None = None) -> Progress:
        return Progress(Message("reading", name=self._name), fraction)

    def array(self, member: str, kind: str | None, *shape: int | None) -> Work[NDArray[Any]]:
        """Read an array, where None in `shape` allows any length and no `kind` any numbers.

        Memory is taken only once the header is sound.
        """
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

    def within(
        self, member: str, kind: str, low: float, high: float, *shape: int | None
    ) -> Work[NDArray[Any]]:
        values = yield from self.array(member, kind, *shape)
        require(not values.size or low <= values.min() <= values.max() <= high, member)
        return values

    def document(self, member: str) -> Any:
        entry = self._entry(member)
        require(entry.file_size <= _LONGEST_JSON, member)
        with self._archive.open(entry) as file:
            return json.loads(file.read(_LONGEST_JSON))

    def lines(self, member: str) -> Iterator[Any]:
        with self._archive.open(self._entry(member)) as file:
            while line := file.readline(_LONGEST_JSON):
                yield json.loads(line)

    def _entry(self, member: str) -> ZipInfo:
        try:
            entry = self._archive.getinfo(member)
        except KeyError:
            raise DamageError(member) from None
        # The other methods unpack all that they are given, whatever size was declared.
        require(entry.compress_type in (ZIP_STORED, ZIP_DEFLATED), member)
        require(entry.header_offset >= 0, member)
        return entry
