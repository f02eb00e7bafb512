"""Assign a palette index to each cluster. The theme defines the colors themselves."""

from collections.abc import Sequence

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.matching import rough_distances
from ..base.parameters import MAX_K

PALETTE_SIZE = 10
_NEIGHBORS = 6


def choose_colors(centers: Floats, wishes: Sequence[int | None]) -> Integers:
    """Return a palette index for each center. `wishes` are preferred ones for the first centers.

    A wish is kept unless a near neighbor has that color. Every other center takes the color
    that is farthest away, so up to the palette's size all differ.
    """
    if not 0 < (k := len(centers)) <= MAX_K:  # beyond it, comparing all pairs would take too long
        return np.arange(k) % PALETTE_SIZE
    distances = rough_distances(centers, centers)
    np.fill_diagonal(distances, np.inf)
    near = np.ones((k, k), bool)
    if k > PALETTE_SIZE:
        near = distances <= np.partition(distances, _NEIGHBORS - 1)[:, [_NEIGHBORS - 1]]
        near |= near.T
    colors = np.full(k, -1)
    # For each color and center: the distance to the nearest center of that color.
    clearance = np.full((PALETTE_SIZE, k), np.inf)

    def give(center: int, color: int) -> None:
        colors[center] = color
        np.minimum(clearance[color], distances[center], out=clearance[color])

    for center, wish in enumerate(wishes):
        if wish is not None and wish % PALETTE_SIZE not in colors[near[center]]:
            give(center, wish % PALETTE_SIZE)
    for center in np.flatnonzero(colors < 0).tolist():
        is_free = ~np.isin(np.arange(PALETTE_SIZE), colors[near[center]])
        give(center, int(np.lexsort((-clearance[:, center], ~is_free))[0]))
    return colors
