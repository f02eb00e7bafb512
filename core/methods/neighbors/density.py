"""Where near rows can measure a density."""

import numpy as np

from ...base.arrays import Floats

_FEW_COLUMNS = 3


def has_few_columns(points: Floats) -> bool:
    """Return whether so few columns vary that a row's neighbors show a density and a direction."""
    return int(np.count_nonzero(np.ptp(points, axis=0))) <= _FEW_COLUMNS
