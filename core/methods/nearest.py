"""Finding the clustered point that is nearest to each new one."""

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.jobs import Work, slow_imports
from ..base.messages import Message, Progress


def nearest_points(
    known: Floats, points: Floats, *, balanced_tree: bool = True
) -> Work[tuple[Integers, Floats]]:
    """Return the index of the `known` point nearest to each of `points`, and its distance."""
    with slow_imports:
        from scipy.spatial import KDTree
    tree = KDTree(known, balanced_tree=balanced_tree)
    distances, nearest = np.empty(len(points)), np.empty(len(points), np.int64)
    step = int(np.clip(10**8 // known.size, 16, 1 << 14))
    for start in range(0, len(points), step):
        yield Progress(Message("labelling"), start / len(points))
        rows = slice(start, start + step)
        distances[rows], nearest[rows] = tree.query(points[rows])
    # At an infinite distance scipy finds none, and gives an index past the end.
    return nearest.clip(max=len(known) - 1), distances
