"""The frames of k-medoids: the start, the first assignment, each swap, and the end."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.formatting import show
from ...base.jobs import Work, finish
from ...base.messages import Message, Text
from ...data.space import Space
from ..distances import Metric, distance_in
from ..protocol import ALL, Frame

EXACT_ROWS = 20_000  # up to which every swap is tried
STEPS = {"assign": Text("Assign points"), "swap": Text("Swap a medoid")}


class History(NamedTuple):
    """A run with k starting medoids and s swaps."""

    metric: Metric
    points: Integers  # (k + s,): the starting medoids, then the one that each swap brought in
    rows: Integers  # the same, as rows of the table
    positions: Floats  # (k + s, d): and in the clustered space
    clusters: Integers  # (s,): whose medoid each swap replaced
    changed: Integers  # (s,): how many points it moved
    costs: Floats  # (s + 1,)

    @property
    def k(self) -> int:
        return len(self.points) - len(self.clusters)

    def medoids_after(self, swaps: int) -> Integers:
        """Return the medoids after so many swaps, as places in `points`."""
        places = np.arange(self.k)
        np.maximum.at(places, self.clusters[:swaps], self.k + np.arange(swaps))
        return places

    def frames(self) -> tuple["MedoidFrame", ...]:
        swaps = len(self.clusters)
        between = (MedoidFrame(self, "swap", count) for count in range(1, swaps + 1))
        first = MedoidFrame(self, "start", 0), MedoidFrame(self, "assign", 0)
        return *first, *between, MedoidFrame(self, "end", swaps)


class MedoidFrame(Frame):
    """The medoids after some swaps. Its `phase` is "start", "assign", "swap" or "end"."""

    def __init__(self, history: History, phase: str, swaps: int) -> None:
        self.history, self.phase, self.iteration = history, phase, swaps
        self.step, self.metric = STEPS.get(phase, STEPS["swap"]), history.metric
        self.has_labels, self.keeps_labels = phase != "start", phase == "end"
        self.has_regions = history.metric is Metric.EUCLIDEAN
        self.objective = float(history.costs[swaps]) if self.has_labels else math.nan
        self.changed = int(history.changed[swaps - 1]) if phase == "swap" else 0

    @cached_property
    def _places(self) -> Integers:
        return self.history.medoids_after(self.iteration)

    @cached_property
    def centers(self) -> Floats:  # type: ignore[override]
        return self.history.positions[self._places]

    @cached_property
    def exemplars(self) -> Integers:  # type: ignore[override]
        return self.history.points[self._places]

    @property
    def rows(self) -> Integers:
        """The medoids, as rows of the table."""
        return self.history.rows[self._places]

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        labels = finish(self._nearest(space, distance_in(space, self.metric).points[points]))
        # With gaps, a medoid can be at no distance from another. It still stays in its own cluster.
        own = np.full(len(space.points), -1, np.int16)
        own[self.exemplars] = np.arange(self.history.k)
        return np.where(own[points] < 0, labels, own[points])

    def predict(self, space: Space, points: Floats) -> Work[Labels]:
        return self.predict_rows(space, points, space.to_own_units(points))

    def predict_rows(self, space: Space, points: Floats, cells: Floats) -> Work[Labels]:
        return self._nearest(space, distance_in(space, self.metric).coordinates(points, cells))

    def label_outliers(self, space: Space) -> Labels:
        return finish(self._nearest(space, distance_in(space, self.metric).outlier_points))

    def caption(self, labels: Labels | None) -> Message | None:
        if self.phase == "start":
            return None
        if self.phase == "assign":
            return Text("Each point joined its nearest medoid")
        if self.phase == "end":
            if labels is not None and len(labels) > EXACT_ROWS:
                return Text("No swap that was tried lowers the cost")
            return Text("No swap lowers the cost any further")
        new, old, n = self._swap
        return Text("Row {new:,} replaced row {old:,} as medoid {n}", new=new + 1, old=old + 1, n=n)

    def caption_with_names(self, name_of_row: Callable[[int], str]) -> Message | None:
        if self.phase != "swap":
            return None
        new, old, n = self._swap
        return Text(
            "“{new}” replaced “{old}” as medoid {n}",
            new=name_of_row(new),
            old=name_of_row(old),
            n=n,
        )

    @property
    def _swap(self) -> tuple[int, int, int]:
        """The table's row that came in, the one that left, and their cluster's number from 1."""
        history, before = self.history, self.iteration - 1
        cluster = int(history.clusters[before])
        old = history.rows[history.medoids_after(before)[cluster]]
        return int(self.rows[cluster]), int(old), cluster + 1

    def status(self, space: Space, iterations: str) -> Message | None:
        if not self.has_labels:
            return None
        return Text(
            "Swap {n:,} of {last} · cost {cost}",
            n=self.iteration,
            last=iterations,
            cost=show(self.objective),
        )

    def to_json(self, space: Space) -> dict[str, Any]:
        medoids = (self.rows + 1).tolist()
        return {"phase": self.phase, "medoids": medoids, "cost": self.objective, "inertia": None}

    def _nearest(self, space: Space, rows: Floats) -> Work[Labels]:
        from .assignment import nearest_medoids  # loaded to fit or check the model

        distance = distance_in(space, self.metric)
        return nearest_medoids(distance, rows, distance.points[self.exemplars])
