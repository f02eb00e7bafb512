"""Read Orange's .tab files, whose header gives each column a type and a role."""

import csv
import re
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from ....base.jobs import Work
from ....base.messages import Problem
from ....data.cells.grid import Declaration, Grid
from ....data.column import Role, Use
from ..text.decoding import Text
from . import values
from .building import GridBuilder, Values

_CELLS_AT_ONCE = 1 << 14
_ROLES = {
    **dict.fromkeys(("c", "continuous", "n", "numeric"), Role.NUMBER),
    **dict.fromkeys(("d", "discrete", "categorical"), Role.CATEGORY),
    **dict.fromkeys(("s", "string", "text", "basket"), Role.TEXT),
    **dict.fromkeys(("t", "time"), Role.DATE),
}
_USES = {
    **dict.fromkeys(("m", "meta", "w", "weight"), Use.DESCRIBE),
    **dict.fromkeys(("i", "ignore"), Use.IGNORE),
}
_CLASS_FLAGS = ("c", "class", "multiclass")
_PREFIXED = re.compile(r"([cmi]?[CDST]|[CDST]?[cmi])#(.+)")
_WORD = re.compile(r"(?:\\ |\S)+")
_MISSING = ("?", "~")


class _Header(NamedTuple):
    rows: int
    names: list[str]
    declared: list[Declaration]


def has_header(text: Text) -> bool:
    """Return whether the text starts with Orange's header of three rows, or of one."""
    try:
        return _read_header(list(islice(_split(text), 3))) is not None
    except csv.Error:
        return False


def read(name: str, text: Text) -> Work[Grid]:
    """Read a text for which `has_header` is true."""
    reader = _split(text)
    try:
        top = list(islice(reader, 3))
        header = _read_header(top)
        assert header is not None
        width = len(header.names)
        builder = GridBuilder(name, header.names, text.count_lines() - header.rows)
        numbered = enumerate(chain(top[header.rows :], reader), header.rows + 1)
        rows = (_fit(name, number, row, width) for number, row in numbered if any(row))
        while block := list(islice(rows, _CELLS_AT_ONCE // width + 1)):
            columns = map(_convert, zip(*block, strict=True), header.declared)
            yield builder.add(len(block), list(columns))
    except csv.Error as error:
        raise Problem("bad_line", name=name, kind="Orange", line=reader.line_num) from error
    return (yield from builder.finish(header.declared, text.encoding))


def _split(text: Text) -> Any:
    return csv.reader(text.lines(), delimiter="\t", strict=True)


def _read_header(top: list[list[str]]) -> _Header | None:
    if not top or not top[0]:
        return None
    columns = [[cell.strip() for cell in cells] for cells in zip_longest(*top, fillvalue="")]
    columns = [cells for i, cells in enumerate(columns) if i < len(top[0]) or any(cells)]
    names = [cells[0] for cells in columns]
    if len(top) == 3 and _are_types_and_flags([c[1] for c in columns], [c[2] for c in columns]):
        return _Header(3, names, [_declare(kind, flags.split()) for _, kind, flags in columns])
    matches = [_PREFIXED.fullmatch(name) for name in names]
    if not any(matches):
        return None
    prefixes = [match[1] if match else "" for match in matches]
    return _Header(
        1,
        [match[2] if match else name for match, name in zip(matches, names, strict=True)],
        [_declare(p.strip("cmi").lower(), list(p.strip("CDST"))) for p in prefixes],
    )


def _are_types_and_flags(kinds: list[str], flags: list[str]) -> bool:
    words = [word for cell in flags for word in _WORD.findall(cell)]
    known = [word for word in words if word in _USES or word in _CLASS_FLAGS]
    return (
        all(not kind or kind.lower() in _ROLES or " " in kind for kind in kinds)
        and all(word in known or "=" in word for word in words)
        and (any(kind.lower() in _ROLES for kind in kinds) or bool(known))
    )


def _declare(kind: str, flags: list[str]) -> Declaration:
    """Declare a column. A type with spaces in it lists the values of a category."""
    levels = tuple(dict.fromkeys(w.replace("\\ ", " ") for w in _WORD.findall(kind) if " " in kind))
    return Declaration(
        Role.CATEGORY if levels else _ROLES.get(kind.lower()),
        next((_USES[flag] for flag in flags if flag in _USES), None),
        any(flag in _CLASS_FLAGS for flag in flags),
        levels,
    )


def _fit(name: str, number: int, row: list[str], width: int) -> list[str]:
    if any(map(str.strip, row[width:])):
        raise Problem("bad_line", name=name, kind="Orange", line=number)
    return row[:width] + [""] * (width - len(row))


def _convert(cells: tuple[str, ...], declared: Declaration) -> Values:
    texts = ["" if cell in _MISSING else cell for cell in map(str.strip, cells)]
    return values.from_number_texts(texts) if declared.role is Role.NUMBER else Values(texts)
