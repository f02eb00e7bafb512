"""The best search as frames: Lloyd, each accepted jump, and Lloyd again to a fixed point."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from ...base.arrays import Floats
from ...base.matching import inherit
from ...base.messages import Progress
from ...base.parameters import Settings
from .frames import Ending, Frame, Phase
from .iterations import lloyd
from .partition import Partition
from .search import MOST_ITERATIONS, improve, slack_for


def best_run(
    points: Floats, start: Floats, settings: Settings, random: Generator, *, whole_first: bool
) -> Iterator[Frame | Progress]:
    """With `whole_first` the first run is the plain one, to its end; else it stops once it crawls.

    An iteration limit that has been changed is obeyed, and a run that hits it is not improved.
    """
    is_limited = settings.max_iter != Settings.max_iter
    limit = settings.max_iter if is_limited else MOST_ITERATIONS
    slack, before = 0 if whole_first else slack_for(points), np.inf
    first = lloyd(points, start, limit, settings.tol)
    for frame in first:
        is_crawling = before - frame.inertia < slack * frame.inertia and frame.sizes.all()
        if frame.phase is Phase.ASSIGN and (frame.ending or is_crawling):
            break
        before = frame.inertia if frame.phase is Phase.ASSIGN else before
        yield frame

    last = frame
    state = Partition(points, frame.centers)
    state.assign()
    for item in improve(points, state, random) if frame.ending is not Ending.LIMIT else ():
        if isinstance(item, Progress):
            yield item
            continue
        yield last._replace(ending=None)
        order = np.argsort(np.array(inherit(item.centers, last.centers, range(len(start)))))
        earlier, state = state.labels, Partition(points, item.centers[order])
        state.assign()
        changed = int(np.count_nonzero(state.labels != earlier))
        last = Frame(
            Phase.JUMP, last.iteration + 1, state.centers, state.sizes, state.inertia, changed
        )
    if last is frame:
        yield frame
        yield from first
        return
    yield last
    for index, frame in enumerate(lloyd(points, last.centers, limit, settings.tol)):
        if index > 1:  # the jump has shown the start and its assignment
            yield frame._replace(iteration=frame.iteration + last.iteration - 1)
