"""Decode a file's bytes into pieces of text."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import chardetng_py
import webencodings

from ....base.jobs import Work
from ....base.messages import Message, Problem, Progress
from ..formats.detection import JSON_ENDINGS, TEXT_ENDINGS, ending_of
from .compressed import open_unpacked

_PIECE = 1 << 17  # bytes or characters handled between two chances to cancel
_PIECES_TO_DETECT = 4


class Text(NamedTuple):
    """A decoded file."""

    pieces: list[str]  # each ends at the end of a line
    encoding: str
    is_cut: bool  # whether the file goes on after the last piece

    def lines(self) -> Iterator[str]:
        """Yield each line with its ending, which is always a line feed."""
        return chain.from_iterable(io.StringIO(piece, newline=None) for piece in self.pieces)

    def count_lines(self) -> int:
        ends = sum(p.count("\n") + p.count("\r") - p.count("\r\n") for p in self.pieces)
        return ends + bool(self.pieces[-1].rpartition("\n")[2])


def decode(path: Path, label: str | None, most_bytes: int | None) -> Work[Text]:
    """Decode a file, or about its first `most_bytes`. One compressed with gzip is unpacked."""
    progress = Progress(Message("reading", name=path.name), 0.0)

    most_pieces = None if most_bytes is None else -(-most_bytes // _PIECE)

    def raw() -> Iterator[bytes]:
        with open_unpacked(path) as file:
            yield from islice(iter(lambda: file.read(_PIECE), b""), most_pieces)

    if label is None:
        detector, informative = chardetng_py.EncodingDetector(), 0
        for data in raw():
            yield progress
            if not informative and len(data) == _PIECE and data.isascii() and b"\x1b" not in data:
                continue  # it says nothing of the encoding, and the detector is slow
            informative += detector.feed(data, last=len(data) < _PIECE)
            if informative == _PIECES_TO_DETECT:
                break
        label = detector.guess(tld=None, allow_utf8=True)
    decoder = webencodings.IncrementalDecoder(_encoding(label))
    pieces: list[str] = []
    rest: list[str] = []
    size = 0
    for data in chain(raw(), [b""]):
        yield progress
        size += len(data)
        text = decoder.decode(data, final=not data)
        if "\0" in text:
            may_be_text = ending_of(path) in (*TEXT_ENDINGS, *JSON_ENDINGS)
            raise Problem("file_not_text" if may_be_text else "unknown_format", name=path.name)
        if end := text.rfind("\n") + 1 or text.rfind("\r", 0, -1) + 1:
            pieces.append("".join([*rest, text[:end]]))
            rest = []
        rest.append(text[end:])
    is_cut = most_pieces is not None and size == most_pieces * _PIECE
    pieces = pieces if is_cut and pieces else [*pieces, "".join(rest)]
    return Text(pieces, decoder.encoding.name, is_cut)


def _encoding(label: str) -> Any:
    """Look up an encoding by its name on the web or in Python."""
    try:
        if known := webencodings.lookup(label):
            return known
        b"\xff".decode(label, "replace")  # refuses the codecs that are not for text
    except (LookupError, ValueError) as error:
        raise Problem("unknown_encoding", encoding=label) from error
    return webencodings.Encoding(label, codecs.lookup(label))


def in_pieces(text: str) -> list[str]:
    pieces, start = [], 0
    while start < len(text):
        end = text.find("\n", start + _PIECE) + 1 or len(text)
        pieces.append(text[start:end])
        start = end
    return pieces
