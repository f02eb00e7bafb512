"""Find the groups: try the methods, and choose the one that fits the data."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...analysis.choose_k.advice import FEWEST_POINTS
from ...base.messages import Message, Problem, Progress, Text
from ...data.space import Space
from ..project import Project
from ..result import Result
from ..trials import Choice, Trial
from .candidates import HDBSCAN, KMEANS
from .fit_scores import Neighborhoods
from .group_count import count_groups
from .method_choice import SIMPLEST, candidates_for, choose_method

_SAMPLE, _SAMPLE_FOR_A_CLUSTER = 5000, 20  # points


def find_groups(
    project: Project, space: Space, k: int | None
) -> Iterator[Progress | Trial | Choice]:
    """Yield each trial as it ends, and last the choice. With no `k`, k is chosen too."""
    if not (n := len(space.points)):
        raise Problem("no_rows")
    if k is None and n < FEWEST_POINTS:
        raise Problem("too_few_to_count", count=n)
    project = replace(project, merges=())  # so that each method is judged by its own clusters
    sample = space.sample(max(_SAMPLE, _SAMPLE_FOR_A_CLUSTER * (k or 0)))
    trials = {HDBSCAN: (yield from HDBSCAN.run(project, sample, 0))}
    yield trials[HDBSCAN]
    is_flat, is_given = not np.ptp(sample.points, axis=0).any(), k is not None
    k = k or (1 if is_flat else (yield from count_groups(project, sample)))
    simplest = yield from KMEANS.run(project, sample, k)
    if isinstance(simplest.result, Message) or k == 1:  # the sample may lack some rare rows
        simplest = yield from KMEANS.run(project, space, k)
        if isinstance(simplest.result, Message):
            raise Problem.of(simplest.result)
        yield simplest
        yield Choice(simplest, SIMPLEST if is_given else _ONE_GROUP)
        return
    for candidate in candidates_for(sample.points):
        is_done = candidate == KMEANS
        trials[candidate] = simplest if is_done else (yield from candidate.run(project, sample, k))
        yield trials[candidate]
    results = {c: result for c, trial in trials.items() if (result := _with_k_clusters(trial, k))}
    near = yield from Neighborhoods.of(sample.points)
    best, reason = choose_method(results, near)
    # HDBSCAN takes no k, so it may find other clusters in all the rows than in the sample.
    if best == HDBSCAN and not _with_k_clusters((yield from best.run(project, space, k)), k):
        del results[best]
        best, reason = choose_method(results, near)
    yield Choice(trials[best], reason)


_ONE_GROUP = Text(
    "No method finds a clear gap among the rows. You can still divide them: choose a k."
)


def _with_k_clusters(trial: Trial, k: int) -> Result | None:
    """Return the trial's result if it has k clusters, and none of them is empty."""
    result = trial.result
    if isinstance(result, Result) and result.k == k and result.point_counts.all():
        return result
    return None
