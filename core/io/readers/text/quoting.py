"""Split lines into cells, repairing stray quotes and whole lines that were put in quotes."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ....base.messages import Message, Problem
from ....data.cells.numbers import is_missing, is_number

# A spreadsheet saves a line that it took for one cell in quotes, and may pad it with empty cells.
_QUOTED_LINE = re.compile(r'"((?:[^"]|"")*+)"[,;\t]*\s*')
_FEWEST_RECORDS = 5  # between two quotes, unless every line there is one


def _unquoted(line: str) -> str:
    match = _QUOTED_LINE.fullmatch(line)
    return match[1].replace('""', '"') if match else line


def without_line_quotes(lines: list[str]) -> list[str]:
    """Remove the quotes around whole lines, unless these are one column of numbers such as 1,5."""
    inner = [_unquoted(line) for line in lines]
    has_names = "," in inner[0] and not is_number(inner[0])
    return inner if has_names or 2 * sum(map(is_number, inner)) < len(inner) else lines


class _Shape(NamedTuple):
    width: int
    numeric: list[int]  # the indices of the columns that hold numbers
    numbers: int  # how many those columns hold


def _usual_shape(rows: list[list[str]]) -> _Shape:
    """Return the usual row's number of cells, and the columns in which it has numbers."""
    widths: Counter[int] = Counter()
    for row in rows:  # lines from inside a cell of text seldom hold numbers
        widths[len(row)] += 1 + sum(map(is_number, row[:50]))
    width = widths.most_common(1)[0][0]
    columns = islice(zip(*(row for row in rows if len(row) == width), strict=True), 50)
    counts = {}
    for place, cells in enumerate(columns):
        count = sum(map(is_number, cells))
        if 2 * count >= max(1, sum(not is_missing(cell) for cell in cells)):
            counts[place] = count
    return _Shape(width, list(counts), sum(counts.values()))


class RowSplitter:
    """Splits lines as `csv.reader` does, and checks each odd quote against the usual row."""

    def __init__(
        self, name: str, lines: Iterator[str], sample: list[str], dialect: dict[str, Any]
    ) -> None:
        self._name, self._lines, self._dialect = name, lines, dialect
        self._waiting: deque[str] = deque()
        self._lines_done = 0
        self._first_lines: dict[str, int] = {}
        self._counts: Counter[str] = Counter()
        mark, quote = re.escape(dialect["delimiter"]), dialect["quotechar"]
        self._cell = re.compile(
            rf" *{quote}((?:[^{quote}]|{quote}{quote})*+){quote}{mark}|([^{mark}]*){mark}"
        )
        shapes = [_usual_shape([self._split_alone(line) for line in sample])]
        with suppress(csv.Error):  # a cell may span lines, so also try splitting them together
            shapes.insert(0, _usual_shape(list(csv.reader(sample, **dialect))))
        self._width, self._numeric, _ = max(shapes, key=lambda shape: shape.numbers)

    @property
    def notes(self) -> list[Message]:
        lines = self._first_lines.items()
        return [Message(code, count=self._counts[code], line=line) for code, line in lines]

    def read(self, count: int) -> list[list[str]]:
        """Return the rows that start in about the next `count` lines."""
        lines = [self._waiting.popleft() for _ in range(min(count, len(self._waiting)))]
        lines += islice(self._lines, count - len(lines))
        try:
            rows = list(csv.reader(lines, strict=True, **self._dialect))
        except csv.Error:
            rows = []
        if len(rows) == len(lines) and not ('"' in "".join(lines) and self._has_lone_cell(rows)):
            self._lines_done += len(lines)
            return rows
        self._waiting.extendleft(reversed(lines))
        rows, end = [], self._lines_done + len(lines)
        while self._lines_done < end:
            rows.append(self._next_row())
        return rows

    def _has_lone_cell(self, rows: list[list[str]]) -> bool:
        """Whether any row is one cell with the delimiter in it, which may be a quoted line."""
        thin = [row for row in rows if row and (len(row) == 1 or not row[1])]
        return any(self._dialect["delimiter"] in row[0] and not any(row[1:]) for row in thin)

    def _next_row(self) -> list[str]:
        line, taken = self._waiting[0], list[str]()
        if (inner := _unquoted(line)) != line and self._is_quoted_row(inner):
            self._waiting.popleft()
            return self._consume(1, self._split_alone(inner), "quoted_lines")

        def take() -> Iterator[str]:
            while text := self._waiting.popleft() if self._waiting else next(self._lines, ""):
                taken.append(text)
                yield text

        try:
            row = next(csv.reader(take(), strict=True, **self._dialect))
        except csv.Error as error:
            if not (self._numeric and self._is_record(line)):
                code = "bad_quoting" if self._dialect["quotechar"] in line else "long_cell"
                raise Problem(code, name=self._name, line=self._lines_done + 1) from error
        else:
            if len(taken) == 1:
                return self._consume(1, row)
            if not self._are_records(taken):
                marks = "".join(row).count(self._dialect["delimiter"])
                may_hide_rows = marks >= (len(taken) - 1) * (self._width - 1) / 2
                is_doubtful = may_hide_rows and marks >= self._width - 1
                return self._consume(len(taken), row, "rows_of_several_lines" * is_doubtful)
        self._waiting.extendleft(reversed(taken[1:]))
        return self._consume(1, self._split_alone(line), "stray_quotes")

    def _consume(self, lines: int, row: list[str], code: str = "") -> list[str]:
        """Advance past the lines that gave `row`, count any note `code`, and return the row."""
        if code:
            self._first_lines.setdefault(code, self._lines_done + 1)
            self._counts[code] += 1
        self._lines_done += lines
        return row

    def _split_alone(self, line: str) -> list[str]:
        """Split one line, in which a quote that does not enclose a whole cell is plain text."""
        quote = self._dialect["quotechar"]
        cells = self._cell.findall(line.rstrip("\r\n") + self._dialect["delimiter"])
        if self._dialect["delimiter"] == " ":
            cells = [cell for cell in cells if any(cell)]
        return [bare or quoted.replace(2 * quote, quote) for quoted, bare in cells]

    def _is_record(self, line: str, is_strict: bool = False) -> bool:
        """Whether a line has the usual number of cells, and numbers in most of the usual places.

        With `is_strict`, each of those places must hold a number or be missing.
        """
        row = self._split_alone(line)
        if len(row) != self._width:
            return False
        cells = [row[place] for place in self._numeric if not is_missing(row[place])]
        if is_strict and not all(is_number(cell.strip("\"'")) for cell in cells):
            return False
        return 2 * sum(map(is_number, cells)) > len(cells) if self._numeric else len(row) > 2

    def _are_records(self, lines: list[str]) -> bool:
        """Whether the lines between two quotes are rows of their own, not the text of a cell."""
        if len(self._split_alone(lines[-1])) > self._width:
            return False
        written = [line for line in lines if line.strip()][:100]
        if sum(map(self._is_record, written)) >= max(_FEWEST_RECORDS, len(written) / 2):
            return True
        # A few lines of an address or a comment can look somewhat like rows by chance.
        return all(self._is_record(line, is_strict=True) for line in written)

    def _is_quoted_row(self, inner: str) -> bool:
        """Whether text in quotes is a row or the header over one, and not a title or a remark."""
        if self._width == 1 or len(self._split_alone(inner)) != self._width:
            return False
        if len(self._waiting) < 2:
            self._waiting.extend(islice(self._lines, 1))
        following = map(_unquoted, islice(self._waiting, 1, 2))
        return self._is_record(inner) or any(map(self._is_record, following))
