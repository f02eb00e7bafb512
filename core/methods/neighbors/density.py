"""Where near rows can measure a density."""

import numpy as np

from ...base.arrays import Floats
from ...data.sampling import sample_rows

_FEW_COLUMNS = 3
_LINE_SAMPLE, _LINE_GAPS = 200, 3


def has_few_columns(points: Floats) -> bool:
    """Return whether so few columns vary that a row's neighbors show a density and a direction."""
    return count_dimensions(points) <= _FEW_COLUMNS


def count_dimensions(points: Floats) -> int:
    """Return how many columns vary, or 1 if the points lie on a line, as °C and °F do.

    They do if they stray from it by no more than a few of the gaps between them.
    """
    varying = sum(bool((column != column[0]).any()) for column in points.T)
    some = points[sample_rows(len(points), _LINE_SAMPLE)]
    offsets = some - some.mean(axis=0)
    squares = np.einsum("ij,ij->i", offsets, offsets)
    if varying < 2 or not squares.any():
        return varying
    direction = offsets[squares.argmax()] / np.sqrt(squares.max())
    aside = 1 - ((offsets @ direction) ** 2).sum() / squares.sum()
    return 1 if aside < min(_LINE_GAPS / len(points), 0.01) ** 2 else varying
