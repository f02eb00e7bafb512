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
class Flood:
    """The clusters are flooded in the order of their numbers, by one wave of neighbors a step."""

    eps: float
    radius: float  # `eps`, with room for rounding error
    min_samples: int
    labels: Labels
    steps: Integers  # for each point; one past the last for noise
    is_core: Mask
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

    def predict(self, space: Space, points: Floats) -> Work[tuple[Labels, Integers]]:
        """Return the cluster of each new point's nearest core point within eps, and its step."""
        labels, steps = np.full(len(points), NOISE, np.int16), np.full(len(points), len(self.steps))
        core = np.flatnonzero(self.is_core)
        if len(core) and len(points):
            with slow_imports:
                from .search import build_index, nearest_within
            index = yield from build_index(space.points[core])
            found = yield from nearest_within(index, points, self.radius)
            nearest = core[index.tree.order[found[found >= 0]]]
            labels[found >= 0], steps[found >= 0] = self.labels[nearest], self.steps[nearest]
        return labels, steps
