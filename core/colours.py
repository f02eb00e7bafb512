"""Which of the palette's colours each cluster gets. The colours themselves are the theme's."""

from collections.abc import Sequence

import numpy as np

from .algorithms.matching import rough_distances
from .arrays import Floats, Integers

PALETTE_SIZE = 10
_NEIGHBOURS = 6


def choose_colours(centers: Floats, wishes: Sequence[int | None]) -> Integers:
    """A palette index for each center. The first centers may have `wishes`.

    A wish is kept unless a near neighbour has that colour. Every other center takes the colour
    that is farthest away, so up to the palette's size all differ.
    """
    k = len(centers)
    distances = rough_distances(centers, centers)
    np.fill_diagonal(distances, np.inf)
    near = np.ones((k, k), bool)
    if k > PALETTE_SIZE:
        near = distances <= np.partition(distances, _NEIGHBOURS - 1)[:, [_NEIGHBOURS - 1]]
        near |= near.T
    colours = np.full(k, -1)
    # For each colour and center: the distance to the nearest center of that colour.
    clearance = np.full((PALETTE_SIZE, k), np.inf)

    def give(center: int, colour: int) -> None:
        colours[center] = colour
        np.minimum(clearance[colour], distances[center], out=clearance[colour])

    for center, wish in enumerate(wishes):
        if wish is not None and wish % PALETTE_SIZE not in colours[near[center]]:
            give(center, wish % PALETTE_SIZE)
    for center in np.flatnonzero(colours < 0).tolist():
        is_free = ~np.isin(np.arange(PALETTE_SIZE), colours[near[center]])
        give(center, int(np.lexsort((-clearance[:, center], ~is_free))[0]))
    return colours
