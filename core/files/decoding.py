"""From a file's bytes to text, in pieces."""

import codecs
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import chardetng_py
import webencodings

from core.jobs import Work
from core.problems import Note, Problem, Progress

_PIECE = 1 << 17  # bytes or characters handled between two chances to cancel
_PIECES_TO_DETECT = 4


def decode(path: Path, label: str | None, most_bytes: int | None) -> Work[tuple[list[str], str]]:
    """The file's text in pieces that end with a line, and the name of its encoding."""
    progress = Progress(Note("reading", name=path.name), 0.0)

    most_pieces = None if most_bytes is None else -(-most_bytes // _PIECE)

    def raw() -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from islice(iter(lambda: file.read(_PIECE), b""), most_pieces)

    if label is None:
        detector, telling = chardetng_py.EncodingDetector(), 0
        for data in raw():
            yield progress
            if not telling and len(data) == _PIECE and data.isascii() and b"\x1b" not in data:
                continue  # it says nothing of the encoding, and the detector is slow
            telling += detector.feed(data, last=len(data) < _PIECE)
            if telling == _PIECES_TO_DETECT:
                break
        label = detector.guess(tld=None, allow_utf8=True)
    decoder = webencodings.IncrementalDecoder(_encoding(label))
    pieces: list[str] = []
    rest: list[str] = []
    for data in chain(raw(), [b""]):
        yield progress
        text = decoder.decode(data, final=not data)
        if "\0" in text:
            raise Problem("file_not_text", name=path.name)
        if end := text.rfind("\n") + 1 or text.rfind("\r", 0, -1) + 1:
            pieces.append("".join([*rest, text[:end]]))
            rest = []
        rest.append(text[end:])
    is_cut = most_pieces is not None and path.stat().st_size > most_pieces * _PIECE
    return pieces if is_cut and pieces else [*pieces, "".join(rest)], decoder.encoding.name


def _encoding(label: str) -> Any:
    """By its name on the web or in Python."""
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
