"""Names for the kinds of array that the modules pass to each other, and one way to search."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Integers = NDArray[np.int64]
Labels = NDArray[np.int16]  # a cluster for each row, counted from 0
Mask = NDArray[np.bool_]


def places_in(rising: Integers, wanted: Integers) -> Integers:
    """Where those of `wanted` that are in `rising` stand."""
    places = np.searchsorted(rising, wanted)
    within = places < len(rising)
    return np.asarray(places[within][rising[places[within]] == wanted[within]])
