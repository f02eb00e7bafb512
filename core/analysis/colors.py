"""Assign a palette index to each cluster, and give the colors for a white background."""

from collections.abc import Sequence

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.matching import rough_distances
from ..base.parameters import MAX_K

PALETTE = (
    *("#3361C6", "#E88E00", "#0FA18B", "#CD4521", "#BD7BE6"),
    *("#6BC9EE", "#5E2095", "#773C09", "#CAD23F", "#0C525C"),
)
PALETTE_SIZE = len(PALETTE)
INK, PAPER = "#1B1F2A", "#FFFFFF"
_NEIGHBORS = 6


def ink_for(color: str) -> str:
    """Return near black or white, whichever has more contrast with a color such as "#3361C6"."""
    red, green, blue = bytes.fromhex(color[1:])
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 0.56 * 255 else PAPER


def heat_tint(share: float, background: str = PAPER, palette: Sequence[str] = PALETTE) -> str:
    """Return a heat map color, from blue at -1 to red at 1, pale enough to put text on."""
    ends = (bytes.fromhex(color[1:]) for color in (background, palette[3 if share > 0 else 0]))
    part = 0.55 * min(1, abs(share))
    return "#" + bytes(round(a + part * (b - a)) for a, b in zip(*ends, strict=True)).hex().upper()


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
