"""The cost and the mean silhouette of k-medoids for each k, by the run's own distance."""

import math
from typing import NamedTuple

import numpy as np

from core.base.jobs import Work, slow_imports, with_progress
from core.base.messages import Message, Progress
from core.data.space import Space
from core.methods.distances import Metric, distance_in
from core.methods.kmedoids.params import MedoidParams

SAMPLE_ROWS = 2000
_USUAL_REACH, _LONGEST_REACH = 10, 30


class MedoidSweep(NamedTuple):
    """The scores from k = 1 on."""

    costs: list[float]
    silhouettes: list[float]  # NaN where it is undefined
    is_sampled: bool

    @property
    def best_k(self) -> int | None:
        """The k with the highest mean silhouette."""
        return None if np.isnan(self.silhouettes).all() else int(np.nanargmax(self.silhouettes)) + 1


def reach_for(k: int) -> int:
    """Return the last k to try. It grows in strides, so that choosing a k seldom changes it."""
    return min(_LONGEST_REACH, _USUAL_REACH * (1 + k // _USUAL_REACH))


def sweep(space: Space, metric: Metric, seed: int, reach: int) -> Work[MedoidSweep]:
    with slow_imports:
        from core.analysis.silhouette import silhouettes, why_undefined
        from core.methods.kmedoids.assignment import nearest_medoids
        from core.methods.kmedoids.search import search
        from core.methods.kmedoids.starts import ordered_rows, sample_of

    distance, n = distance_in(space, metric), len(space.points)
    rows = yield from ordered_rows(distance, 1)
    if n > SAMPLE_ROWS:
        rows = sample_of(rows, SAMPLE_ROWS, reach, np.random.default_rng(seed))
    found, points = MedoidSweep([], [], n > SAMPLE_ROWS), rows.coordinates
    for k in range(1, min(reach, len(rows.candidates)) + 1):
        progress = Progress(Message("sweeping", k=k), k / reach)
        run = yield from with_progress(
            progress, search(rows, MedoidParams(k), np.random.default_rng(seed))
        )
        labels = yield from nearest_medoids(distance, points, distance.points[run.medoids])
        mean = math.nan
        if not why_undefined(labels):
            scoring = silhouettes(points, labels, len(points), distance=distance)
            mean = (yield from with_progress(progress, scoring)).mean
        found.costs.append(run.cost * n / len(points))
        found.silhouettes.append(mean)
    return found
