"""Read the data files of SPSS (.sav, .zsav) and Stata (.dta)."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyreadstat

from ....base.arrays import Floats, Mask
from ....base.messages import Message, Problem, Progress
from ....data.cells.grid import Declaration, row_chunks
from ....data.column import Role
from . import values
from .building import Block, End, Part, Start, Values, check_size

_FEWEST_CELLS_AT_ONCE = 1 << 20
_MOST_BLOCKS = 16  # because each block of a compressed file is found by reading from its start
_STATA_UNICODE = re.compile(rb"<stata_dta><header><release>(?!117)")
# For each date format: its epoch, and how many of the epoch's time units a value of 1 is.
_DATE_FORMATS = (
    (r"[AEJS]?DATE|YMDHMS|MOYR|QYR|WKYR", np.datetime64("1582-10-14", "ms"), 1000),
    (r"%-?t[cC]", np.datetime64("1960-01-01", "ms"), 1),
    (r"%-?t?d", np.datetime64("1960-01-01", "D"), 1),
    (r"%-?tm", np.datetime64("1960-01", "M"), 1),
    (r"%-?tq", np.datetime64("1960-01", "M"), 3),
    (r"%-?th", np.datetime64("1960-01", "M"), 6),
)
_DURATION_FORMAT = re.compile(r"[DM]?TIME")


@dataclass(frozen=True)
class _Variable:
    """What the file's dictionary says about one column."""

    storage: str
    display: str
    measure: str
    labels: dict[Any, str]
    missing: list[tuple[Any, Any]]  # (low, high) ranges; a single code has low == high

    @classmethod
    def named(cls, name: str, metadata: Any) -> "_Variable":
        return cls(
            metadata.readstat_variable_types[name],
            metadata.original_variable_types.get(name) or "",
            metadata.variable_measure.get(name, ""),
            metadata.variable_value_labels.get(name, {}),
            [(ends["lo"], ends["hi"]) for ends in metadata.missing_ranges.get(name, [])],
        )

    @property
    def date_scale(self) -> tuple[np.datetime64, int] | None:
        found = ((zero, step) for form, zero, step in _DATE_FORMATS if re.match(form, self.display))
        return next(found, None)

    def is_missing(self, numbers: Floats) -> Mask:
        found = np.zeros(len(numbers), bool)
        for low, high in self.missing:
            found |= (numbers >= low) & (numbers <= high)
        return found


def read_spss(path: Path, encoding: str | None) -> Iterator[Part]:
    """Read an SPSS file. Its user-missing numbers stay in the cells."""
    return _read(path, pyreadstat.read_sav, encoding, user_missing=True)


def read_stata(path: Path, encoding: str | None) -> Iterator[Part]:
    """Read a Stata file. The missing values .a to .z are not numbers, and become blank."""
    with path.open("rb") as file:
        usual = "utf-8" if _STATA_UNICODE.match(file.read(100)) else "windows-1252"
    return _read(path, pyreadstat.read_dta, encoding or usual, user_missing=False)


def _read(
    path: Path, reader: Callable[..., Any], encoding: str | None, user_missing: bool
) -> Iterator[Part]:
    def load(**part: Any) -> Any:
        with path.open("rb") as file:
            try:
                return reader(
                    file,
                    output_format="dict",
                    encoding=encoding,
                    user_missing=user_missing,
                    disable_datetime_conversion=True,
                    **part,
                )
            except (UnicodeDecodeError, pyreadstat.ReadstatError) as error:
                if re.search("decode|encoding|character set", str(error)):
                    raise Problem("wrong_encoding", name=path.name) from error
                raise

    _, metadata = load(metadataonly=True)
    names, rows = metadata.column_names, metadata.number_rows
    variables = [_Variable.named(name, metadata) for name in names]
    if rows is None:  # some programs do not write the count
        yield Progress(Message("reading", name=path.name), 0.0)
        rows = load(usecols=names[:1])[1].number_rows
    check_size(path.name, rows, len(names))
    yield Start(names, rows)
    codes: list[set[float]] = [set() for _ in names]
    step = max(_FEWEST_CELLS_AT_ONCE // len(names), rows // _MOST_BLOCKS + 1)
    for start in range(0, rows, step):
        block, _ = load(row_offset=start, row_limit=step)
        for run in row_chunks(min(step, rows - start), min(len(names), 32)):
            columns = [_convert(block[n][run], v) for n, v in zip(names, variables, strict=True)]
            yield Block(run.stop - run.start, columns)
            for found, variable, (_, numbers) in zip(codes, variables, columns, strict=True):
                if variable.missing and numbers is not None:
                    found.update(numbers[variable.is_missing(numbers)].tolist())
    declared = list(map(_declare, variables, codes))
    yield End(declared, encoding or (metadata.file_encoding or "utf-8").lower())


def _convert(cells: list[Any], variable: _Variable) -> Values:
    if variable.storage == "string":
        missing = {None, *(low for low, _ in variable.missing)}
        return Values(["" if cell in missing else cell for cell in cells])
    numbers = np.array(cells, np.float64)
    if scale := variable.date_scale:
        is_date = (np.abs(numbers) < values.LONGEST_WHOLE) & ~variable.is_missing(numbers)
        moments = scale[0] + np.round(np.where(is_date, numbers, 0) * scale[1]).astype(np.int64)
        moments[~is_date] = np.datetime64("NaT")
        return Values(values.date_texts(moments))
    if _DURATION_FORMAT.match(variable.display):
        numbers[variable.is_missing(numbers)] = np.nan
        return Values(values.duration_texts(numbers))
    is_single = variable.storage == "float"
    return Values(numbers=values.from_single_precision(numbers) if is_single else numbers)


def _declare(variable: _Variable, occurring: set[float]) -> Declaration:
    """Declare a column, given the user-missing numbers that occur in it."""
    if variable.storage == "string":
        role = {"nominal": Role.CATEGORY, "ordinal": Role.SCALE}.get(variable.measure)
        return Declaration(role)
    if variable.date_scale:
        return Declaration(Role.DATE)
    if _DURATION_FORMAT.match(variable.display):
        return Declaration()
    labels = {float(k): text for k, text in variable.labels.items() if not isinstance(k, str)}
    codes = {float(low) for low, high in variable.missing if low == high}
    # Of a range, the codes are the numbers in it that occur or have a label.
    labeled = np.array(list(labels), np.float64)
    codes.update(occurring, labeled[variable.is_missing(labeled)].tolist())
    role = Role.SCALE if variable.measure == "ordinal" else None
    # SPSS calls many plain measurements nominal by default, and those may have labeled codes.
    if variable.measure == "nominal" and labels.keys() - codes:
        role = Role.CATEGORY
    return Declaration(role, labels=labels, missing_codes=tuple(sorted(codes)))
