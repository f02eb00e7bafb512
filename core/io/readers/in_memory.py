"""Read an array, nested lists or a data frame into a table, which shares no memory with them.

An array of numbers is read as a .npy file is, and anything else as a Parquet file is.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.jobs import Work
from ...base.messages import Problem
from ...data.cells.grid import Grid, row_chunks
from ...data.source import ReadOptions, Source
from ...data.table import Table
from .formats.building import GridBuilder, check_size
from .formats.data_frames import FrameColumn, as_array, cell_values, columns_of, plain_value
from .reading import table_in, table_of_array

NAME = "data"  # in place of a file's name


def read_data(
    data: Any, options: ReadOptions = ReadOptions(), names: Sequence[Sequence[str]] = ()
) -> Work[Table]:
    """Return the table. Unnamed columns take the first of `names` that has one name for each."""
    columns = columns_of(data)
    if columns is None:
        matrix = _matrix(data)
        width = matrix.shape[1]
        usual = [f"x{place + 1}" for place in range(width)]
        titles = next((option for option in names if len(option) == width), usual)
        if matrix.dtype.kind in "biuf":
            table = table_of_array(NAME, _without_codes(matrix, options.missing_codes), titles)
            return replace(table, source=Source(None, options, ReadOptions(decimal=".")))
        columns = list(map(FrameColumn.of, titles, matrix.T))
    return (yield from table_in((yield from _grid(columns)), options))


def _matrix(data: Any) -> NDArray[Any]:
    """Return (rows, columns) values, which are of a numeric type if all are numbers or missing."""
    array = as_array(data)
    if array.ndim == 0 or isinstance(next(array.flat, None), Mapping):
        reason = f"Give an array, a data frame or a path, not this {type(data).__name__}."
        raise Problem("bad_usage", reason=reason)
    if array.ndim > 2:
        raise Problem("npy_shape", name=NAME, dimensions=array.ndim)
    if array.dtype.kind == "c":
        raise Problem("npy_type", name=NAME, dtype=str(array.dtype))
    check_size(NAME, array.size, 1)
    if array.dtype == object:
        if array.ndim == 1 and any(isinstance(v, list | tuple | np.ndarray) for v in array):
            raise Problem("bad_usage", reason="The rows are not all of one length.")
        plain = np.frompyfunc(plain_value, 1, 1)(array)
        if all(value is None or isinstance(value, int | float) for value in plain.flat):
            with suppress(OverflowError):
                array = plain.astype(float)
    return array.reshape(len(array), -1)


def _without_codes(matrix: NDArray[Any], codes: Sequence[str]) -> NDArray[Any]:
    for code in codes:
        with suppress(ValueError):  # a word, which no number matches
            matrix = np.where(matrix == float(code), np.nan, matrix)
    return matrix


def _grid(columns: Sequence[FrameColumn]) -> Work[Grid]:
    rows = len(columns[0].values) if columns else 0
    if any(column.values.shape[:1] != (rows,) for column in columns):
        raise Problem("bad_usage", reason="The columns are not all of one length.")
    builder = GridBuilder(NAME, [column.name for column in columns], rows)
    for run in row_chunks(rows, min(len(columns), 8)):
        yield builder.add(run.stop - run.start, [cell_values(c.values[run]) for c in columns])
    return (yield from builder.finish([column.declaration for column in columns]))
