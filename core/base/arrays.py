"""Type aliases for arrays, and a search in a sorted array."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Integers = NDArray[np.int64]
Labels = NDArray[np.int16]  # a cluster for each row, counted from 0
Mask = NDArray[np.bool_]


def places_in(rising: Integers, wanted: Integers) -> Integers:
    """Return the indices in sorted `rising` of the `wanted` values that it contains."""
    places = np.searchsorted(rising, wanted)
    within = places < len(rising)
    return np.asarray(places[within][rising[places[within]] == wanted[within]])
