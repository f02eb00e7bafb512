"""Lloyd's algorithm ("Least squares quantization in PCM", 1982), one half-step at a time."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...base.arrays import Floats, Labels
from .half_steps import Ending, HalfStep, Phase
from .partition import Partition, nearest_centers


def lloyd(points: Floats, start: Floats, max_iter: int, tol: float = 0.0) -> Iterator[HalfStep]:
    """Yield the start, then each half-step from (k, d) `start` on (n, d) `points`, with k <= n.

    The run ends when no row changes cluster, when no center moves farther than a positive `tol`,
    or after `max_iter` iterations. In the last two cases a closing assignment, which is not
    counted as an iteration, leaves every row with its nearest center.
    """
    yield HalfStep(Phase.START, 0, start, np.zeros(len(start), np.int64), np.nan)
    state = Partition(points, start)
    changed = state.assign()
    yield HalfStep(Phase.ASSIGN, 1, start, state.sizes.copy(), state.inertia, changed)
    for iteration in range(1, max_iter + 1):
        refilled = state.refill()
        shift = state.move()
        centers, sizes, inertia = state.centers, state.sizes.copy(), state.inertia
        changed = state.assign()

        ending = None
        if iteration < max_iter and not changed:
            ending = Ending.CONVERGED
        elif shift <= tol and tol > 0 and state.sizes.all():
            ending = Ending.TOLERANCE
        elif iteration == max_iter:
            ending = Ending.LIMIT
        if ending:
            state.measure()
            inertia = inertia if changed else state.inertia

        counted = iteration + (ending in (None, Ending.CONVERGED))
        yield HalfStep(Phase.MOVE, iteration, centers, sizes, inertia, len(refilled), refilled)
        yield HalfStep(
            Phase.ASSIGN, counted, centers, state.sizes.copy(), state.inertia, changed, (), ending
        )
        if ending:
            return


def labels_at(points: Floats, steps: Sequence[HalfStep], index: int) -> Labels:
    """Return the cluster of each row after `steps[index]`, which must not be the start."""
    step = steps[index]
    centers = steps[index - 1].centers if step.phase.moves_centers else step.centers
    if step.tie_order is None:
        labels = nearest_centers(points, centers)
    else:
        labels = step.tie_order.astype(np.int16)[nearest_centers(points, centers[step.tie_order])]
    for center, row in step.refilled:
        labels[row] = center
    return labels
