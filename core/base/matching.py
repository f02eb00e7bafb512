"""Compare two clusterings: pair their centers, or score the agreement of their labels."""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats, Integers, Labels


def rough_distances(a: Floats, b: Floats) -> Floats:
    """Return pairwise squared distances, fast but imprecise far from the mean of `b`."""
    a, b = a - b.mean(axis=0), b - b.mean(axis=0)
    return np.asarray((a**2).sum(axis=1)[:, None] + (b**2).sum(axis=1) - 2 * a @ b.T)


def inherit(centers: Floats, earlier: Floats, tags: Sequence[int]) -> list[int | None]:
    """Return for each center the tag (such as a color) of its earlier center, or None.

    Centers are paired greedily, closest first. Importing scipy's `linear_sum_assignment` would
    add 0.4 s to every `cluster` command, and it is slower at k = 1,000.
    """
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


def adjusted_rand(first: Labels | Integers, second: Labels | Integers) -> float:
    """Return the adjusted Rand index of two labelings, whose labels are not negative.

    Importing scikit-learn's `adjusted_rand_score` takes longer than most runs.
    """
    cells = first.astype(np.int64) * (int(second.max()) + 1) + second
    if cells.max() > 8 * len(cells):  # most cells are empty, and there may be too many to hold
        cells = np.unique(cells, return_inverse=True)[1]
    both, one, other = (int(n @ (n - 1)) for n in map(np.bincount, (cells, first, second)))
    if one == other == both:
        return 1.0
    pairs = len(first) * (len(first) - 1)
    return 2 * (both * pairs - one * other) / ((one + other) * pairs - 2 * one * other)
