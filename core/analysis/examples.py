"""The typical and the outlying rows of clusters."""

from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.jobs import Work
from ..base.messages import Message, Progress
from ..methods.clustering import Clustering

EXAMPLES = 3
_MOST_CLUSTERS = 100


@dataclass(frozen=True, eq=False)
class Examples:
    """Rows of the table: each cluster's first example, then each one's second, and so on."""

    typical: Integers
    outlying: Integers


def examples_among(clustering: Clustering, points: Integers) -> Examples:
    """Return the rows of one cluster's `points` that are nearest to its center, and farthest."""
    rows = clustering.distance.points.take(points, axis=0)
    distances = clustering.distances_of(rows, clustering.labels[points])
    count = min(EXAMPLES, (len(points) + 1) // 2)
    gaps = np.isnan(rows).sum(axis=1)  # a row with gaps is near to many, without being typical
    typical = points[_least(distances + gaps * distances.max(initial=0), count)]
    outlying = points[_least(-distances, min(count, len(points) - count))]
    if (table_rows := clustering.space.rows) is not None:
        typical, outlying = table_rows[typical], table_rows[outlying]
    return Examples(typical, outlying)


def all_examples(clustering: Clustering) -> Work[Examples]:
    found = []
    for cluster in range(min(clustering.k, _MOST_CLUSTERS)):
        yield Progress(Message("describing"))
        found.append(examples_among(clustering, np.flatnonzero(clustering.labels == cluster)))
    return Examples(_in_turn([e.typical for e in found]), _in_turn([e.outlying for e in found]))


def _in_turn(lists: list[Integers]) -> Integers:
    return np.array([r for rank in zip_longest(*lists) for r in rank if r is not None], np.int64)


def _least(values: Floats, count: int) -> Integers:
    some = np.argpartition(values, count - 1)[:count] if count else np.empty(0, np.int64)
    return some[np.lexsort((some, values[some]))]
