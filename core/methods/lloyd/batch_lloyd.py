"""Thousands of short runs, where returning to Python after each half-step would cost the most."""

import numpy as np

from ...base.arrays import Floats
from .half_steps import HalfStep
from .iterations import lloyd
from .partition import Partition


def run_many(
    first: int,
    end: int,
    points: Floats,
    centers: Floats,
    inertia: Floats,
    max_iter: int,
    tol: float,
) -> None:
    """Replace some of the (m, k, d) starts in `centers` by where `lloyd` ends, with its inertia."""
    starts = centers[first:end].copy()
    ends, inertia[first:end], emptied = Partition(points, starts[0]).run_each(
        centers[first:end], max_iter, tol
    )
    # A run in which a cluster empties is left to the usual code. Where that is at once, only a
    # tolerance depends on the empty center's place, so runs that differ only in it are the same.
    known: dict[bytes, HalfStep] = {}
    for index in np.flatnonzero(emptied >= 0):
        start = starts[index]
        is_forgotten = not tol and np.array_equal(ends[index], start)
        key = (np.delete(start, emptied[index], axis=0) if is_forgotten else start).tobytes()
        last = known[key] = known.get(key) or list(lloyd(points, start, max_iter, tol))[-1]
        ends[index], inertia[first + index] = last.centers, last.inertia
    centers[first:end] = ends
