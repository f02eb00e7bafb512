"""Run Lloyd from thousands of starts in one kernel, to avoid Python's cost for each half-step."""

import numpy as np

from ...base.arrays import Floats
from .half_steps import HalfStep
from .iterations import lloyd
from .partition import Partition


def run_batch(
    first: int,
    end: int,
    points: Floats,
    centers: Floats,
    inertia: Floats,
    max_iter: int,
    tol: float,
) -> None:
    """Run Lloyd from the (k, d) starts `centers[first:end]`, in place, and fill in `inertia`."""
    starts = centers[first:end].copy()
    ends, inertia[first:end], emptied = Partition(points, starts[0]).run_each(
        centers[first:end], max_iter, tol
    )
    # A run in which a cluster empties is redone by `lloyd`. If it empties at once and `tol` is 0,
    # the empty center's position has no effect, so runs that differ only in it share a result.
    known: dict[bytes, HalfStep] = {}
    for index in np.flatnonzero(emptied >= 0):
        start = starts[index]
        is_center_unused = not tol and np.array_equal(ends[index], start)
        key = (np.delete(start, emptied[index], axis=0) if is_center_unused else start).tobytes()
        last = known[key] = known.get(key) or list(lloyd(points, start, max_iter, tol))[-1]
        ends[index], inertia[first + index] = last.centers, last.inertia
    centers[first:end] = ends
