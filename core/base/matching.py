"""Pairing the centers of two clusterings."""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats


def rough_distances(a: Floats, b: Floats) -> Floats:
    """Squared, and rough far from the data's middle, which is enough to tell neighbors apart."""
    a, b = a - b.mean(axis=0), b - b.mean(axis=0)
    return np.asarray((a**2).sum(axis=1)[:, None] + (b**2).sum(axis=1) - 2 * a @ b.T)


def inherit(centers: Floats, earlier: Floats, tags: Sequence[int]) -> list[int | None]:
    """For each center, the tag (a color, say) of the earlier one it replaces, nearest first."""
    distances = rough_distances(centers, earlier)
    inherited: list[int | None] = [None] * len(centers)
    rows, columns = np.arange(len(centers)), np.arange(len(earlier))
    while len(rows) and len(columns):
        left = distances[np.ix_(rows, columns)]
        nearest = left.argmin(axis=1)
        mutual = left.argmin(axis=0)[nearest] == np.arange(len(rows))
        for row, column in zip(rows[mutual], columns[nearest[mutual]], strict=True):
            inherited[row] = tags[column]
        rows, columns = rows[~mutual], np.delete(columns, nearest[mutual])
    return inherited
