"""Labels by rotation (Yu and Shi, "Multiclass spectral clustering", 2003).

The centers are k perpendicular unit vectors and the rows have length 1, so the nearest center is
the one with the largest dot product, and the frames read like Lloyd's.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from ...base.arrays import Floats, Labels
from ..lloyd.half_steps import Ending, HalfStep, Phase
from ..lloyd.partition import nearest_centers


def discretize(points: Floats, max_iter: int, seed: int) -> Iterator[HalfStep]:
    n, k = points.shape
    rows, overlap = [int(np.random.default_rng(seed).integers(n))], np.zeros(n)
    for _ in range(1, k):  # rows as near to perpendicular as can be found
        overlap += np.abs(points @ points[rows[-1]])
        rows.append(int(overlap.argmin()))
    axes = _nearest_rotation(points[rows])
    yield HalfStep(Phase.START, 0, axes, np.zeros(k, np.int64), np.nan)

    def step(
        phase: Phase, iteration: int, changed: int = 0, ending: Ending | None = None
    ) -> HalfStep:
        inertia = max(0.0, squares + n - 2 * float((sums * axes).sum()))
        return HalfStep(
            phase, iteration, axes, np.bincount(labels, minlength=k), inertia, changed, (), ending
        )

    squares = float(np.einsum("ij,ij->", points, points))
    labels: Labels = np.full(n, -1, np.int16)
    for iteration in range(1, max_iter + 2):
        earlier, labels = labels, nearest_centers(points, axes)
        changed = int(np.count_nonzero(labels != earlier))
        sums = sparse.csc_array((np.ones(n), labels, np.arange(n + 1)), (k, n)) @ points
        ending = Ending.LIMIT if iteration > max_iter else None if changed else Ending.CONVERGED
        yield step(Phase.ASSIGN, min(iteration, max_iter), changed, ending)
        if ending:
            return
        axes = _nearest_rotation(sums)
        yield step(Phase.ROTATE, iteration)


def _nearest_rotation(directions: Floats) -> Floats:
    left, _, right = np.linalg.svd(directions)
    return np.asarray(left @ right)
