"""The result of DBSCAN, with the step at which each point was reached."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Integers, Labels, Mask
from ...base.jobs import Work, slow_imports
from ...data.space import Space
from ..protocol import NOISE


def radius_for(eps: float, corners: Floats) -> float:
    """Return `eps` plus the rounding error of a distance between points within these corners.

    So 0.7 and 0.8 are 0.1 apart, as they are in decimal arithmetic.
    """
    rounding = np.finfo(float).eps * np.linalg.norm(np.abs(corners).max(axis=0))
    return eps * (1 + 1e-12) + min(float(rounding), 1e-3 * eps)


@dataclass(frozen=True, eq=False)
class Clusters:
    """Each point's cluster, and whether it is a core point."""

    eps: float
    radius: float  # `eps`, with room for rounding error
    min_samples: int
    labels: Labels
    is_core: Mask

    def nearest_core(self, space: Space, points: Floats) -> Work[Integers]:
        """Return each new point's nearest core point within eps, or -1."""
        core = np.flatnonzero(self.is_core)
        if not (len(core) and len(points)):
            return np.full(len(points), -1)
        with slow_imports:
            from .search import build_index, nearest_within
        index = yield from build_index(space.points[core])
        found = yield from nearest_within(index, points, self.radius)
        return np.where(found < 0, -1, core[index.tree.order[found]])


@dataclass(frozen=True, eq=False)
class Flood(Clusters):
    """The clusters are flooded in the order of their numbers, by one wave of neighbors a step."""

    steps: Integers  # for each point; one past the last for noise
    start: int  # the point that is looked at first

    @cached_property
    def first_steps(self) -> Integers:
        """The step at which each cluster starts."""
        members = self.labels != NOISE
        first = np.full(int(self.labels.max()) + 1, len(self.steps))
        np.minimum.at(first, self.labels[members], self.steps[members])
        return first

    @cached_property
    def reached(self) -> Integers:
        """How many points are in a cluster after each step."""
        return np.cumsum(np.bincount(self.steps[self.labels != NOISE]))
