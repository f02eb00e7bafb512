"""A quick search for the best k-means clusters of a resample."""

import numpy as np

from ...base.arrays import Floats, Labels
from ...base.jobs import Work
from ...data.distinct import count_distinct_rows
from .search import converge, slack_for
from .seeding import kmeans_plus_plus

_STARTS = 6


def refit_kmeans(points: Floats, known: Floats, seed: int) -> Work[Labels]:
    """Return the labels of the lowest inertia from fresh starts and from the `known` centers."""
    random, slack = np.random.default_rng(seed), slack_for(points)
    k = yield from count_distinct_rows(points, len(known))
    best = yield from converge(points, known[:k], slack)
    for _ in range(_STARTS):
        start = np.array(list(kmeans_plus_plus(points, k, random)))
        tried = yield from converge(points, start, slack, best.inertia)
        best = min(best, tried, key=lambda state: state.inertia)
    return best.labels
