"""DBSCAN's timeline: the start, the waves of the flood, and the noise that is left."""

from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.jobs import Work, finish
from ...base.messages import Message, Text
from ...data.sampling import sample_rows
from ...data.space import Space
from ..protocol import ALL, NOISE, Frame
from .flood import Clusters, Flood

STEPS = _START, _GROW, _MARK_NOISE = Text("Start a cluster"), Text("Grow"), Text("Mark the noise")
_EVEN_FRAMES = 36  # a longer flood has several waves in each frame
_SINGLE_WAVES = 4  # but not its first ones
_SHOWN_STARTS = 10  # clusters whose start and end each have a frame
_MOST_CIRCLES = 120
_MOST_MARKS = 5000


class ClustersFrame(Frame):
    """The result, for which the order of the flood need not be known."""

    step = _MARK_NOISE

    def __init__(self, clusters: Clusters) -> None:
        self.clusters = clusters

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        return self.clusters.labels[points]

    def predict(self, space: Space, points: Floats) -> Work[Labels]:
        nearest = yield from self.clusters.nearest_core(space, points)
        return np.where(nearest < 0, np.int16(NOISE), self.clusters.labels[nearest])

    def label_outliers(self, space: Space) -> Labels:
        nearest = _nearest_to_outliers(self.clusters, space)
        return np.where(nearest < 0, np.int16(NOISE), self.labels(space, nearest))

    def caption(self, labels: Labels | None) -> Message | None:
        k = int(self.clusters.labels.max()) + 1
        return Text("Found {k:,} {k:cluster|clusters}. Rows not reached are noise", k=k)


class FloodFrame(ClustersFrame):
    """The points that were reached after step `since`, up to step `until`, are new."""

    def __init__(self, flood: Flood, since: int, until: int, *, is_last: bool = False) -> None:
        super().__init__(flood)
        self.flood, self._since, self._until = flood, since, until
        self.has_labels, self.is_partial = until >= 0 or is_last, not is_last
        self._clusters = int(np.searchsorted(flood.first_steps, until, side="right"))
        self._is_start = bool(self._clusters and flood.first_steps[self._clusters - 1] == until)
        self.step = _MARK_NOISE if is_last else _START if self._is_start else _GROW
        self.needs_pause, self.opens_view = self._is_start, not self.has_labels
        self.objective = float(len(flood.labels) - self._reached(until))

    def _reached(self, step: int) -> int:
        return int(self.flood.reached[step]) if step >= 0 else 0

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        is_reached = self.flood.steps[points] <= self._until
        return np.where(is_reached, self.flood.labels[points], np.int16(NOISE))

    @cached_property
    def circled(self) -> Integers:
        """Some of the new core points, whose neighbors are reached next."""
        flood = self.flood
        is_front = (flood.steps == self._until) & (self._since < self._until)
        return _some(np.flatnonzero(is_front & flood.is_core), _MOST_CIRCLES)

    @cached_property
    def _all_border(self) -> Integers:
        return np.flatnonzero((self.flood.steps <= self._until) & ~self.flood.is_core)

    @cached_property
    def border(self) -> Integers:
        """The border points that have been reached, or some of very many."""
        return _some(self._all_border, _MOST_MARKS)

    @cached_property
    def noise(self) -> Integers:
        """The noise points once they are known, or some of very many."""
        noise = np.flatnonzero(self.flood.labels == NOISE)
        return noise[:0] if self.is_partial else _some(noise, _MOST_MARKS)

    @property
    def core_and_border(self) -> tuple[int, int]:
        """How many points of each kind have been reached."""
        return self._reached(self._until) - len(self._all_border), len(self._all_border)

    def caption(self, labels: Labels | None) -> Message | None:
        flood, cluster, least = self.flood, self._clusters, self.flood.min_samples
        if not self.is_partial:
            return super().caption(labels)
        if not self.has_labels:
            if flood.is_core[flood.start]:
                return Text("A core row: its circle holds at least {n:,} {n:row|rows}", n=least)
            return Text("Not a core row: its circle holds under {n:,} rows", n=least)
        if self._is_start:
            return Text("Cluster {c:,} starts at a new core row", c=cluster)
        joined = self._reached(self._until) - self._reached(self._since)
        if flood.first_steps[cluster - 1] > self._since:
            return Text("{n:,} more rows joined the smaller clusters", n=joined)
        if self._until + 1 in (*flood.first_steps[cluster : cluster + 1], len(flood.reached)):
            return Text(
                "{n:,} {n:row|rows} joined, and cluster {c:,} is complete", n=joined, c=cluster
            )
        return Text("{n:,} {n:row|rows} within ε joined cluster {c:,}", n=joined, c=cluster)

    def status(self, space: Space, iterations: str) -> Message | None:
        reached, n = self._reached(self._until), len(self.flood.labels)
        return Text("{reached:,} of {n:,} reached", reached=reached, n=n)

    def to_json(self, space: Space) -> dict[str, Any]:
        return super().to_json(space) | {"reached": self._reached(self._until)}


def _some(points: Integers, most: int) -> Integers:
    return points[sample_rows(len(points), most)]


@lru_cache(1)
def _nearest_to_outliers(clusters: Clusters, space: Space) -> Integers:
    return finish(clusters.nearest_core(space, space.outlier_points))


def frames_of(flood: Flood) -> list[FloodFrame]:
    last, starts = len(flood.reached) - 1, flood.first_steps[:_SHOWN_STARTS]
    even = np.linspace(0, last, _EVEN_FRAMES).round().astype(int)
    ends = np.unique(np.r_[-1:_SINGLE_WAVES, even, starts, starts - 1].clip(-1, last)).tolist()
    waves = [FloodFrame(flood, since, until) for since, until in pairwise(ends)]
    return [FloodFrame(flood, -1, -1), *waves, FloodFrame(flood, last, last, is_last=True)]
