"""Check the fields and arrays that are read from a project file."""

import sys
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = Mapping[str, NDArray[Any]]
LARGEST_FLOAT = sys.float_info.max


class DamageError(Exception):
    """A saved member or field is missing or wrong. The argument names it."""


def require(condition: object, part: str) -> None:
    if not condition:
        raise DamageError(part)


def checked(arrays: Arrays, name: str, low: float, high: float, *shape: int | None) -> NDArray[Any]:
    """Return a saved array that has this range and shape, where None allows any length.

    It must hold integers if `low` is one, and otherwise floats.
    """
    require(name in arrays, name)
    values = arrays[name]
    require(values.dtype == (np.int64 if isinstance(low, int) else np.float64), name)
    require(values.ndim == len(shape), name)
    require(all(want in (None, n) for want, n in zip(shape, values.shape, strict=True)), name)
    require(not values.size or low <= values.min() <= values.max() <= high, name)
    return values
