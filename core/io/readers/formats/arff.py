"""Read Weka's ARFF files.

scipy.io.arff is not used because it refuses string attributes, text that is not ASCII, names in
double quotes, sparse rows, and quoted values unless the first row has one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from ....base.jobs import Work
from ....base.messages import Problem
from ....data.cells.grid import Declaration, Grid
from ....data.column import Role
from ..text.decoding import Text
from . import values
from .building import GridBuilder, Values

_CELLS_AT_ONCE = 1 << 14
_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+["]"""
_TOKEN = re.compile(rf"{_QUOTED}|%.*|[{{}}]|[^\s,{{}}%]+")
_SPECIAL = re.compile(r"""['"{%]""")
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\{{|[a-z]+)\s*(.*)", re.IGNORECASE)
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_ROLES = {"{": Role.CATEGORY, "string": Role.TEXT, "date": Role.DATE}
_NUMERIC = ("numeric", "real", "integer")
# Java's letters for the parts of a date, and Python's.
_DATE_PARTS = {
    "yyyy": "%Y",
    "yy": "%y",
    "MMMM": "%B",
    "MMM": "%b",
    "MM": "%m",
    "M": "%m",
    "dd": "%d",
    "d": "%d",
    "HH": "%H",
    "H": "%H",
    "hh": "%I",
    "h": "%I",
    "mm": "%M",
    "ss": "%S",
    "SSS": "%f",
    "a": "%p",
    "Z": "%z",
    "XXX": "%z",
    "EEE": "%a",
}
_Lines = Iterator[tuple[int, str]]


@dataclass(frozen=True)
class _Attribute:
    name: str
    role: Role | None  # None for numbers
    levels: tuple[str, ...] = ()
    date_format: str = ""


def read(name: str, text: Text) -> Work[Grid]:
    """Read the attributes and the rows, which may be dense or sparse."""
    numbered = enumerate(map(str.strip, text.lines()), 1)
    lines = ((number, line) for number, line in numbered if line and line[0] != "%")
    attributes, header_lines = _read_header(name, lines)
    builder = GridBuilder(name, [a.name for a in attributes], text.count_lines() - header_lines)
    zeros = [a.levels[0] if a.levels else "" if a.role else "0" for a in attributes]
    while block := list(islice(lines, _CELLS_AT_ONCE // len(attributes) + 1)):
        rows = [_read_row(name, number, line, zeros) for number, line in block]
        yield builder.add(len(rows), list(map(_convert, zip(*rows, strict=True), attributes)))
    target = next((a for a in attributes if a.name.lower() == "class"), None)
    if target is None and attributes[-1].role is Role.CATEGORY:
        target = attributes[-1]
    declared = [Declaration(a.role, is_class=a is target, levels=a.levels) for a in attributes]
    return (yield from builder.finish(declared, text.encoding))


def _read_header(name: str, lines: _Lines) -> tuple[list[_Attribute], int]:
    """Return the attributes, and the number of the line that says @data."""
    entries: list[tuple[int, str]] = []
    for number, line in lines:
        if line.lower().startswith("@data"):
            declarations = (e for e in entries if e[1].lower().startswith("@attribute"))
            return [_read_attribute(name, *entry) for entry in declarations], number
        if line.startswith("@") or not entries:
            entries.append((number, line))
        else:  # a long list of values goes on over several lines
            entries[-1] = entries[-1][0], f"{entries[-1][1]} {line}"
    raise Problem("file_damaged", name=name, kind="ARFF")


def _read_attribute(name: str, number: int, line: str) -> _Attribute:
    match = _ATTRIBUTE.match(line)
    if match is None or (kind := match[2].lower()) not in (*_ROLES, *_NUMERIC):
        raise Problem("bad_line", name=name, kind="ARFF", line=number)
    title, rest = _unquote(match[1]), match[3]
    if kind == "{":
        inside = rest.rpartition("}")[0]
        is_plain = "," in inside and not _SPECIAL.search(inside)
        words = inside.split(",") if is_plain else map(_unquote, _tokens(inside))
        levels = tuple(dict.fromkeys(filter(None, map(str.strip, words))))
        return _Attribute(title, Role.CATEGORY, levels)
    pattern = _unquote(next(iter(_tokens(rest)), "")) if kind == "date" else ""
    date_format = re.sub(
        r"'([^']*)'|([A-Za-z])\2*", lambda m: m[1] or _DATE_PARTS.get(m[0], m[0]), pattern
    )
    return _Attribute(title, _ROLES.get(kind), date_format=date_format)


def _read_row(name: str, number: int, line: str, zeros: list[str]) -> list[str]:
    """Split one line. `zeros` are the values that a sparse row leaves out."""
    if not _SPECIAL.search(line) and len(cells := line.split(",")) == len(zeros):
        return list(map(str.strip, cells))
    tokens = _tokens(line)
    if len(tokens) > 3 and tokens[-3] == "{" and tokens[-1] == "}":  # the row's weight
        tokens = tokens[:-3]
    if tokens[:1] != ["{"]:
        if len(tokens) == len(zeros):
            return list(map(_unquote, tokens))
    elif tokens[-1] == "}" and len(tokens) % 2 == 0:
        places = [int(t) if t.isdecimal() and len(t) < 10 else len(zeros) for t in tokens[1:-1:2]]
        if max(places, default=0) < len(zeros):
            cells = zeros.copy()
            for place, token in zip(places, tokens[2:-1:2], strict=True):
                cells[place] = _unquote(token)
            return cells
    raise Problem("bad_line", name=name, kind="ARFF", line=number)


def _tokens(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token[0] != "%"]


def _unquote(token: str) -> str:
    if len(token) < 2 or token[0] not in "'\"" or token[-1] != token[0]:
        return token
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), token[1:-1])


def _convert(cells: tuple[str, ...], attribute: _Attribute) -> Values:
    texts = ["" if cell == "?" else cell for cell in cells]
    if attribute.role is Role.DATE:
        return Values([_date(text, attribute.date_format) for text in texts])
    return Values(texts) if attribute.role else values.from_number_texts(texts)


def _date(text: str, form: str) -> str:
    """Write a date as ISO text. One that does not fit its format stays as it is."""
    try:
        parsed = datetime.strptime(text, form) if form else datetime.fromisoformat(text)
    except (ValueError, re.error):
        return text
    return values.tidy_date(parsed.isoformat())
