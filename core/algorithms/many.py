"""Thousands of short runs, where returning to Python after each half-step would cost the most."""

import numpy as np

from core.algorithms.partition import Partition
from core.algorithms.search import MOST_ITERATIONS, settle
from core.arrays import Floats
from core.jobs import finish


def run_many(first: int, end: int, points: Floats, starts: Floats, out: Floats) -> None:
    """For some of (m, k, d) `starts`: the final inertia, and a signature of the final centers.

    The signature is a number that does not depend on the order of the centers.
    """
    ends, inertia, emptied = Partition(points, starts[0]).run_each(
        starts[first:end], MOST_ITERATIONS
    )
    # A run in which a cluster empties is left to the usual code. Where that is at once, the
    # empty center's place is forgotten, so runs that differ only in it are the same run.
    known: dict[bytes, Partition] = {}
    for index in np.flatnonzero(emptied >= 0):
        start = starts[first + index]
        at_once = np.array_equal(ends[index], start)
        key = (np.delete(start, emptied[index], axis=0) if at_once else start).tobytes()
        state = known[key] = known.get(key) or finish(settle(points, start, 0))
        ends[index], inertia[index] = state.centers, state.inertia
    middle, direction = points.mean(axis=0), np.random.default_rng(0).normal(size=points.shape[1])
    heights = (ends - middle) @ direction / (np.ptp(points @ direction) or 1)
    out[first:end] = np.column_stack(
        [inertia, np.sort(np.sin(3 * heights + 1), axis=1).sum(axis=1) + len(starts[0])]
    )
