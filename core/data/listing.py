"""Sort and filter the rows of a table."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..base.arrays import Floats, Integers, Mask
from ..base.formatting import exact
from ..base.jobs import Work
from ..base.messages import Message, Problem, Progress
from .cells import dates
from .cells.numbers import read_number
from .column import TEXT, Column, Role
from .table import Table

_CHUNK = 20_000  # text cells handled between two yields, to keep the window responsive
_PROGRESS = Progress(Message("listing"))
_SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "≥": operator.ge,
    "≤": operator.le,
    "≠": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


class Clusters(NamedTuple):
    numbers: Floats  # for each row: from 1, with 0 for noise and NaN for none
    names: Sequence[str]  # by number

    def named(self, test: Callable[[str], bool]) -> Mask:
        found = [number for number, name in enumerate(self.names) if test(name.casefold())]
        return np.isin(self.numbers, found)


Field = Column | Clusters | Floats  # the last is a value for each row


def sort_rows(table: Table, rows: Integers, by: Field, *, descending: bool) -> Work[Integers]:
    """Return `rows` in stable sorted order, with missing cells last in either direction."""
    yield _PROGRESS
    keys = _numbers(table, by)
    if keys is None:
        assert isinstance(by, Column)
        blocks = []
        for block in _casefolded_blocks(table, by):
            blocks.append(block)
            yield _PROGRESS
        keys = yield from _ranks(blocks)
    keys = np.where(np.isfinite(keys), -keys if descending else keys, np.inf)
    return rows[np.argsort(keys[rows], kind="stable")]


def find_rows(
    table: Table, fields: Mapping[str, Field], query: str, decimal_comma: bool = False
) -> Work[Mask]:
    """Find the rows that match all `;`-separated parts: comparisons (`income > 50`) or text."""
    found = np.ones(len(table), bool)
    for part in filter(None, map(str.strip, query.casefold().split(";"))):
        yield _PROGRESS
        if comparison := _comparison(fields, part):
            found &= yield from _compare(table, *comparison, decimal_comma)
        else:
            matching = yield from _search(table, fields, part, read_number(part, decimal_comma))
            if not matching.any() and (sign := re.search("|".join(_SIGNS), part)) and sign.start():
                raise Problem("filter_unknown", text=part[: sign.start()].strip())
            found &= matching
    return found


def _comparison(fields: Mapping[str, Field], part: str) -> tuple[Field, str, str] | None:
    """Parse `part` as (field, operator, value). A unique piece of a name identifies a field."""
    for sign in re.finditer("|".join(_SIGNS), part):
        piece, value = part[: sign.start()].strip(), part[sign.end() :].strip()
        whole = [name for name in fields if name.casefold() == piece]
        names = whole or [name for name in fields if piece and piece in name.casefold()]
        if len(names) == 1:
            return fields[names[0]], sign[0], value
        if names:
            raise Problem("filter_ambiguous", text=piece, first=names[0], second=names[1])
    return None


def _compare(table: Table, field: Field, sign: str, text: str, decimal_comma: bool) -> Work[Mask]:
    """Find the rows that pass a comparison. With no value, = finds missing cells, != the rest."""
    test, numbers = _SIGNS[sign], _numbers(table, field)
    if isinstance(field, Column) and field.steps:  # an answer may be given in its words
        steps = {
            level.casefold(): step for level, step in zip(field.levels, field.steps, strict=True)
        }
        text, decimal_comma = (
            (exact(steps[text]), False) if text in steps else (text, decimal_comma)
        )
    if numbers is None:
        assert isinstance(field, Column)
        return (yield from _each_block(table, field, lambda block: test(block, text)))
    if not text:
        return np.asarray(
            test(~np.isfinite(numbers), True) | (test not in (operator.eq, operator.ne))
        )
    is_date = isinstance(field, Column) and field.role is Role.DATE
    value = read_number(text, decimal_comma)
    if isinstance(field, Column) and is_date:
        value = _days(table, field, text)
    elif isinstance(field, Clusters) and value is None and test in (operator.eq, operator.ne):
        return field.named(lambda name: bool(test(name, text)))
    if value is None:
        raise Problem("not_a_date" if is_date else "not_a_number", text=text)
    return np.asarray(test(numbers, value) & np.isfinite(numbers))


def _days(table: Table, column: Column, text: str) -> float | None:
    """Read `text` as a date, with day and month in the order that the column uses."""
    days = dates.readings(text)[dates.puts_day_first(table, column) is not False]
    return days if np.isfinite(days) else None


def _search(
    table: Table, fields: Mapping[str, Field], text: str, number: float | None
) -> Work[Mask]:
    found = np.zeros(len(table), bool)
    for field in fields.values():
        if isinstance(field, Clusters) and number is None:
            found |= field.named(lambda name: text in name)
    for column in table.columns:
        if not column.holds_amounts:
            found |= yield from _each_block(table, column, lambda b: np.strings.find(b, text) >= 0)
        elif number is not None:
            found |= table.numbers[:, column.feature_index] == number
        elif column.cells is not None:  # the cells that could not be read
            unread = np.flatnonzero(np.isnan(table.numbers[:, column.feature_index]))
            for rows in np.array_split(unread, 1 + len(unread) // _CHUNK):
                found[rows] |= np.array(
                    [text in c.casefold() for c in column.cells[rows].tolist()], bool
                )
                yield _PROGRESS
    return found


def _numbers(table: Table, field: Field) -> Floats | None:
    if not isinstance(field, Column):
        return field.numbers if isinstance(field, Clusters) else field
    return None if field.feature_index is None else table.numbers[:, field.feature_index]


def _casefolded_blocks(table: Table, column: Column) -> Iterator[list[str]]:
    for start in range(0, len(table), _CHUNK):
        yield [
            cell.strip().casefold() for cell in table.texts(column, slice(start, start + _CHUNK))
        ]


def _each_block(table: Table, column: Column, test: Callable[[Any], Mask]) -> Work[Mask]:
    found = [np.empty(0, bool)]
    for block in _casefolded_blocks(table, column):
        found.append(test(np.array(block, TEXT)))
        yield _PROGRESS
    return np.concatenate(found)


def _ranks(blocks: list[list[str]]) -> Work[Floats]:
    """Return each cell's rank among the distinct ones, and NaN for a blank."""
    seen: dict[str, int] = {"": 0}
    codes, kinds = [np.empty(0, np.int64)], [np.array([""], TEXT)]
    while blocks:
        block, known = blocks.pop(0), len(seen)
        codes.append(np.array([seen.setdefault(cell, len(seen)) for cell in block]))
        new, first = np.unique(codes[-1], return_index=True)
        kinds.append(np.array([block[index] for index in first[new >= known].tolist()], TEXT))
        yield _PROGRESS
    ranks = np.empty(len(seen))
    ranks[np.argsort(np.concatenate(kinds), kind="stable")] = np.arange(len(seen))
    ranks[0] = np.nan
    return ranks[np.concatenate(codes)]
