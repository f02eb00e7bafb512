"""Names for the kinds of array that the modules pass to each other."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Integers = NDArray[np.int64]
Labels = NDArray[np.int16]  # a cluster for each row, counted from 0
Mask = NDArray[np.bool_]
