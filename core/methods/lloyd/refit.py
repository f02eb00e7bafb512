"""A quick search for the best k-means clusters of a resample.

It knows nothing of the result that is being tested. Those centers were fitted to the resample's
rows too, so even as one start among several they win too often, and overstate stability.
"""

from itertools import pairwise

import numpy as np

from ...base.arrays import Floats, Labels
from ...base.jobs import Work
from ...base.messages import Progress
from ...data.distinct import count_distinct_rows
from .search import converge, improve
from .seeding import kmeans_plus_plus

_STARTS, _START_ROWS, _FINALISTS = 10, 1000, 3
_ROUGH_SLACK, _SLACK = 2e-3, 2e-4
_SAME_INERTIA = 1e-4


def refit_kmeans(points: Floats, k: int, seed: int) -> Work[Labels]:
    """Try starts on a sample, run the best few on all points, and then move wasted centers."""
    random, n = np.random.default_rng(seed), len(points)
    sample = points if n <= _START_ROWS else points[random.choice(n, _START_ROWS, replace=False)]
    if (yield from count_distinct_rows(sample, k)) < k:
        sample, k = points, (yield from count_distinct_rows(points, k))
    ends = []
    for _ in range(_STARTS):
        start = np.array(list(kmeans_plus_plus(sample, k, random)))
        ends.append((yield from converge(sample, start, _ROUGH_SLACK)))
    ends.sort(key=lambda end: end.inertia)
    best = yield from converge(points, ends[0].centers, _SLACK)
    pairs = pairwise(ends)
    others = [end for before, end in pairs if end.inertia > before.inertia * (1 + _SAME_INERTIA)]
    for end in others[: _FINALISTS - 1]:
        tried = yield from converge(points, end.centers, _SLACK, best.inertia)
        best = min(best, tried, key=lambda state: state.inertia)
    for item in improve(points, best, random, rough_slack=_SLACK):
        if isinstance(item, Progress):
            yield item
        else:
            best = item
    return best.labels
