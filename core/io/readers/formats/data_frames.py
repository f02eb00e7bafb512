"""Take the columns out of a pandas or polars data frame, without importing either library."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....base.messages import Problem
from ....data.cells.grid import Declaration
from ....data.column import Role, Use
from . import values
from .building import Values


class FrameColumn(NamedTuple):
    name: str
    values: NDArray[Any]
    declaration: Declaration

    @classmethod
    def of(cls, name: object, series: Any) -> "FrameColumn":
        """Convert a series, an array or a list. Its type may declare a date or an ordered scale."""
        array, dtype = np.atleast_1d(as_array(series)), getattr(series, "dtype", None)
        title = " ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name)
        declaration = Declaration()
        if array.dtype.kind == "M":
            declaration = Declaration(Role.DATE)
        elif getattr(dtype, "ordered", False) or type(dtype).__name__ == "Enum":
            levels = map(plain_value, getattr(dtype, "categories", ()))
            words = tuple(level for level in levels if isinstance(level, str))
            declaration = Declaration(Role.SCALE, levels=words)
        return cls(values.as_text(title), array, declaration)


def columns_of(data: Any) -> list[FrameColumn] | None:
    """Return the columns of data that names them, and None for any other."""
    if hasattr(data, "to_frame") and not hasattr(data, "columns"):  # a series
        data = data.to_frame()
    if isinstance(data, np.ndarray) and data.dtype.names:
        data = {name: data[name] for name in data.dtype.names}
    if hasattr(data, "items") and (isinstance(data, Mapping) or hasattr(data, "columns")):
        return [FrameColumn.of(*item) for item in data.items()] + _index_columns(data)
    if hasattr(data, "__len__") and hasattr(data, "columns"):
        names = getattr(data, "column_names", data.columns)
        return [FrameColumn.of(name, data[name]) for name in names]
    return None


def _index_columns(frame: Any) -> list[FrameColumn]:
    """Return a pandas index as columns that are not clustered, unless it only numbers the rows."""
    index, columns = getattr(frame, "index", None), []
    for level, name in enumerate(getattr(index, "names", ())):
        column = FrameColumn.of(name or "index", frame.index.get_level_values(level))
        if column.values.dtype.kind not in "iu":
            columns.append(column._replace(declaration=Declaration(use=Use.DESCRIBE)))
        elif name is not None:
            columns.append(column._replace(declaration=Declaration(Role.ID)))
    return columns


def as_array(data: Any) -> NDArray[Any]:
    """Return an array that may share memory. Numbers beside text stay numbers."""
    if isinstance(data, np.ma.MaskedArray):
        is_numeric = data.dtype.kind in "biuf"
        filler: Any = np.nan if is_numeric else None
        return np.where(np.ma.getmaskarray(data), filler, data.data)
    if not isinstance(data, list | tuple):
        return np.asarray(data)
    with suppress(ValueError):  # rows of different lengths
        if (array := np.asarray(data)).dtype.kind not in "US":
            return array
        return np.array(data, object)
    return np.fromiter(data, object, len(data))


def cell_values(array: NDArray[Any]) -> Values:
    """Convert some rows of a column. Numbers are not written as text."""
    kind = array.dtype.kind if array.ndim == 1 else "O"
    if kind == "c":
        raise Problem("npy_type", name="data", dtype=str(array.dtype))
    if kind in "iuf":
        numbers = array.astype(float)
        if array.dtype == np.float32:
            return Values(numbers=values.from_single_precision(numbers))
        if kind == "f" or (np.abs(numbers) < values.LONGEST_WHOLE).all():
            return Values(numbers=numbers)
    if kind == "M":
        return Values(values.date_texts(array))
    if kind == "m":
        return Values(values.duration_texts(array / np.timedelta64(1, "s")))
    return values.from_objects(list(map(plain_value, array.tolist())))


def plain_value(value: Any) -> Any:
    """Return a cell as a built-in number or text where it is one, and None if it is missing."""
    if value is None or type(value) in (str, float, int, bool):
        return value
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, np.datetime64):
        return values.date_texts(np.array([value]))[0]
    if isinstance(value, timedelta | np.timedelta64):
        return values.duration_texts(np.array([value / np.timedelta64(1, "s")]))[0]
    if isinstance(value, date):
        return values.tidy_date(value.isoformat())
    if isinstance(value, Decimal | np.floating):
        return float(value)
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else value
