"""Find the groups: try the methods, and choose the one that fits the data."""

from collections.abc import Iterator

from ...analysis.choose_k.records import FEWEST_POINTS
from ...base.messages import Message, Problem, Progress
from ...data.space import Space
from ..project import Project
from ..result import Result
from ..trials import MOST_ROWS, Choice, Trial
from .candidates import HDBSCAN, KMEANS
from .fit_scores import Neighborhoods
from .group_count import GroupCount, count_groups
from .method_choice import SIMPLEST, candidates_for, choose_method

_ROWS_FOR_A_CLUSTER = 20  # in a sample


def find_groups(
    project: Project, space: Space, k: int | None
) -> Iterator[Progress | Trial | Choice]:
    """Yield each trial as it ends, and last the choice. With no `k`, k is chosen too."""
    if not (n := len(space.points)):
        raise Problem("no_rows")
    if k is None and n < FEWEST_POINTS:
        raise Problem("too_few_to_count", count=n)
    sample = space.sample(max(MOST_ROWS, _ROWS_FOR_A_CLUSTER * (k or 0)))
    trials = {HDBSCAN: (yield from HDBSCAN.run(project, sample))}
    yield trials[HDBSCAN]
    count = GroupCount(k) if k else (yield from count_groups(project, sample))
    k, simplest = count.k, (yield from KMEANS.run(project, sample, count.k))
    if isinstance(simplest.result, Message) or k == 1:  # the sample may lack some rare rows
        simplest = yield from KMEANS.run(project, space, k)
        if isinstance(simplest.result, Message):
            raise Problem.of(simplest.result)
        yield simplest
        yield Choice(simplest, count.reason or SIMPLEST)
        return
    for candidate in candidates_for(space.points):
        is_done = candidate == KMEANS
        trials[candidate] = simplest if is_done else (yield from candidate.run(project, sample, k))
        yield trials[candidate]
    results = {c: result for c, trial in trials.items() if (result := _with_k_clusters(trial, k))}
    near = yield from Neighborhoods.of(sample.points)
    best, reason = choose_method(results, near)
    # HDBSCAN takes no k, so it may find other clusters in all the rows than in the sample.
    is_doubtful = best == HDBSCAN and sample is not space
    if is_doubtful and not _with_k_clusters((yield from best.run(project, space)), k):
        del results[best]
        best, reason = choose_method(results, near)
    both = count.reason and Message("two_reasons", first=reason, second=count.reason)
    yield Choice(trials[best], both or reason)


def _with_k_clusters(trial: Trial, k: int) -> Result | None:
    """Return the trial's result if it has k clusters, and none of them is empty."""
    result = trial.result
    if isinstance(result, Result) and result.k == k and result.point_counts.all():
        return result
    return None
