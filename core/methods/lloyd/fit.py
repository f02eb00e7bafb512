"""k-means as a whole: the start, the restarts and the numbering of the clusters."""

from collections.abc import Iterator

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...data.distinct import count_distinct_rows
from .best_search import best_run
from .half_steps import HalfStep
from .iterations import lloyd
from .params import LloydParams
from .seeding import SEEDINGS, kmeans_plus_plus

_SAME_INERTIA = 1e-12


def kmeans(
    points: Floats, params: LloydParams, seed: int, placed: Floats | None, *, improves: bool = False
) -> Iterator[HalfStep | Progress]:
    """Yield the half-steps of one run on (n, d) `points`.

    With `placed` centers (up to k, in their order) that is one plain Lloyd run, and its steps
    come as they are computed; `improves` goes on from its end with the best search. Otherwise
    it is the best run found, with its largest cluster first.
    """
    if (found := (yield from count_distinct_rows(points, params.k))) < params.k:
        raise Problem("too_few_distinct", k=params.k, count=found)
    random = np.random.default_rng(seed)
    if placed is None:
        yield from renumbered((yield from _lowest_run(points, params, random)))
        return
    centers = kmeans_plus_plus(points, params.k, random, placed)
    start = yield from _collect(centers, Progress(Message("seeding")))
    if improves:
        yield from best_run(points, start, params, random, whole_first=True)
    else:
        yield from lloyd(points, start, params.max_iter, params.tol)


def largest_first(centers: Floats, sizes: Integers) -> Integers:
    """Order clusters by falling size, and ties by their centers, whatever the start was."""
    return np.lexsort((*centers.T[::-1], -sizes))


def _collect(centers: Iterator[Floats], progress: Progress) -> Work[Floats]:
    start = []
    for center in centers:
        start.append(center)
        yield progress
    return np.array(start)


def _lowest_run(
    points: Floats, params: LloydParams, random: np.random.Generator
) -> Work[list[HalfStep]]:
    tries = params.tries
    best: list[HalfStep] = []
    lowest = np.inf
    for index in range(tries):
        progress = Progress(Message("trying_start", number=index + 1, count=tries), index / tries)
        progress = progress if tries > 1 else Progress(Message("searching"))
        start = yield from _collect(SEEDINGS[params.init](points, params.k, random), progress)
        steps = []
        run: Iterator[HalfStep | Progress] = lloyd(points, start, params.max_iter, params.tol)
        if params.search == "best":
            run = best_run(points, start, params, random, whole_first=False)
        for item in run:
            if isinstance(item, HalfStep):
                steps.append(item)
            yield progress
        if steps[-1].inertia < lowest * (1 - _SAME_INERTIA):
            best, lowest = steps, steps[-1].inertia
    return best


def renumbered(steps: list[HalfStep], sizes: Integers | None = None) -> Iterator[HalfStep]:
    """Yield the steps with the largest cluster first, by `sizes` or else by the last step's."""
    last = steps[-1]
    order = largest_first(last.centers, last.sizes if sizes is None else sizes)
    number = np.argsort(order)
    tie_order = number if last.tie_order is None else number[last.tie_order]
    centers = original = np.empty(0)
    for step in steps:
        if step.centers is not original:  # an assignment shares its centers with the frame before
            original, centers = step.centers, step.centers[order]
        yield step._replace(
            centers=centers,
            sizes=step.sizes[order],
            refilled=tuple((int(number[center]), row) for center, row in step.refilled),
            tie_order=tie_order,
        )
