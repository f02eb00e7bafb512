"""A finished run of k-medoids, and the arrays that it is saved as."""

import math
from typing import Any, Self

import numpy as np

from ...base.jobs import finish, slow_imports
from ...base.messages import Message
from ...base.validation import LARGEST_FLOAT, Arrays, checked, require
from ...data.space import Space
from ...data.table import MAX_CELLS
from ..clustering import Clustering
from ..distances import Metric
from ..protocol import Model, Script
from .frames import History, MedoidFrame


class MedoidModel(Model):
    frames: tuple[MedoidFrame, ...]

    def __init__(self, history: History, notes: tuple[Message, ...]) -> None:
        self.history, self.notes, self.frames = history, notes, history.frames()

    @classmethod
    def from_arrays(cls, arrays: Arrays, notes: tuple[Message, ...], k: int) -> Self:
        clusters = checked(arrays, "clusters", 0, k - 1, None)
        swaps = len(clusters)
        history = History(
            Metric(int(checked(arrays, "metric", 0, max(Metric), 1)[0])),
            checked(arrays, "points", 0, MAX_CELLS, k + swaps),
            checked(arrays, "rows", 0, MAX_CELLS, k + swaps),
            checked(arrays, "positions", -LARGEST_FLOAT, LARGEST_FLOAT, k + swaps, None),
            clusters,
            checked(arrays, "changed", 0, MAX_CELLS, swaps),
            checked(arrays, "costs", 0.0, LARGEST_FLOAT, swaps + 1),
        )
        require(len(set(history.points[history.medoids_after(swaps)].tolist())) == k, "points")
        return cls(history, notes)

    def arrays(self) -> Arrays:
        return self.history._asdict() | {"metric": np.array([self.history.metric], np.int64)}

    def fits(self, space: Space) -> bool:
        history, last = self.history, self.frames[-1]
        if (
            history.points.max() >= len(space.points)
            or history.positions.shape[1] != space.points.shape[1]
            or not np.array_equal(
                space.for_points(np.arange(len(space.table)))[history.points], history.rows
            )
            or not np.allclose(space.points[history.points], history.positions)
        ):
            return False
        with slow_imports:
            from .assignment import nearest_medoids
        result = Clustering(space, last)
        points = result.distance.points
        labels = finish(nearest_medoids(result.distance, points, result.representatives))
        cost = result.distances_of(points, labels).sum()
        return math.isclose(cost, last.objective, rel_tol=1e-6)

    def script(self, space: Space, seed: int) -> Script:
        from .script import medoid_script

        return medoid_script(space, self.frames[-1])

    def summary(self, space: Space) -> dict[str, Any]:
        last = self.frames[-1]
        metric = last.metric.name.lower()
        return {"metric": metric, "medoids": (last.rows + 1).tolist(), "cost": last.objective}
