"""Open text that may be compressed with gzip, within the limit on its size."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from ....base.jobs import Work
from ....base.messages import Message, Problem, Progress
from ..formats.detection import START_BYTES, Format, format_of

MAX_TEXT_MB = 2000
_PIECE = 1 << 20  # bytes


@contextmanager
def open_unpacked(path: Path) -> Iterator[BufferedIOBase]:
    """Open a file for reading bytes, and unpack it if it is compressed with gzip."""
    with path.open("rb") as file:
        if format_of(file.peek(START_BYTES)[:START_BYTES]) is not Format.GZIP:
            yield file
            return
        try:
            with gzip.open(file) as unpacked:
                yield unpacked
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise Problem("file_damaged", name=path.name, kind="gzip") from error


def check_unpacked_size(name: str, size: float) -> None:
    """Refuse a file that holds more bytes of text than the limit."""
    if size > MAX_TEXT_MB * 10**6:
        raise Problem("unpacked_too_large", name=name, limit=MAX_TEXT_MB)


def check_gzip(path: Path) -> Work[None]:
    """Refuse a gzip file that unpacks to more than the limit, without keeping any of it."""
    with path.open("rb") as file:
        packed = file.seek(-4, os.SEEK_END) + 4
        stated = int.from_bytes(file.read(4), "little")
        file.seek(0)
        sample = file.read(_PIECE // 16)
    size = 0
    with open_unpacked(path) as unpacked:
        while data := unpacked.read(_PIECE):
            yield Progress(Message("reading", name=path.name), 0.0)
            if not size:
                # The stated size is arbitrary in a file that was cut short, so it counts only if
                # the rate of compression bears it out. It is too small for files over 4 GiB.
                rate = len(zlib.decompressobj(wbits=31).decompress(sample)) / len(sample)
                check_unpacked_size(path.name, min(stated, 1.5 * rate * packed))
            size += len(data)
            check_unpacked_size(path.name, size)
