"""The best search as half-steps: Lloyd, each accepted jump, and Lloyd again to a fixed point."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from ...base.arrays import Floats
from ...base.matching import inherit
from ...base.messages import Progress
from .half_steps import Ending, HalfStep, Phase
from .iterations import lloyd
from .params import LloydParams
from .partition import Partition
from .search import MOST_ITERATIONS, improve, slack_for


def best_run(
    points: Floats, start: Floats, params: LloydParams, random: Generator, *, whole_first: bool
) -> Iterator[HalfStep | Progress]:
    """Yield the half-steps of Lloyd's algorithm and of the jumps that improve on it.

    With `whole_first` the first run goes to its end, and otherwise until it gains little.
    An iteration limit that has been changed is obeyed, and a run that hits it is not improved.
    """
    is_limited = params.max_iter != LloydParams.max_iter
    limit = params.max_iter if is_limited else MOST_ITERATIONS
    slack, before = 0 if whole_first else slack_for(points), np.inf
    first = lloyd(points, start, limit, params.tol)
    for step in first:
        is_crawling = before - step.inertia < slack * step.inertia and step.sizes.all()
        if step.phase is Phase.ASSIGN and (step.ending or is_crawling):
            break
        before = step.inertia if step.phase is Phase.ASSIGN else before
        yield step

    last = step
    state = Partition(points, step.centers)
    state.assign()
    for item in improve(points, state, random) if step.ending is not Ending.LIMIT else ():
        if isinstance(item, Progress):
            yield item
            continue
        yield last._replace(ending=None)
        order = np.argsort(np.array(inherit(item.centers, last.centers, range(len(start)))))
        earlier, state = state.labels, Partition(points, item.centers[order])
        state.assign()
        changed = int(np.count_nonzero(state.labels != earlier))
        last = HalfStep(
            Phase.JUMP, last.iteration + 1, state.centers, state.sizes, state.inertia, changed
        )
    if last is step:
        yield step
        yield from first
        return
    yield last
    for index, step in enumerate(lloyd(points, last.centers, limit, params.tol)):
        if index > 1:  # the jump has shown the start and its assignment
            yield step._replace(iteration=step.iteration + last.iteration - 1)
