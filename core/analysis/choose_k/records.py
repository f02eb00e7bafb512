"""The results of a sweep over k. They are kept apart so the window can use them without numba."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...base.arrays import Floats, Integers
from ...base.messages import Message


@dataclass(frozen=True, eq=False)
class SweepStep:
    """The best clustering found for one k, largest cluster first. An undefined score is NaN."""

    centers: Floats
    sizes: Integers
    colors: Integers
    inertia: float
    silhouette: float
    calinski_harabasz: float
    davies_bouldin: float
    reference: tuple[float, float]  # the least and greatest inertia of structureless data
    flows: Integers  # (k - 1, k): how many rows come from each cluster of the step before
    explained: float  # the share of the variance that lies between the clusters
    objective: float  # what the method itself lowers or raises, for the rows that it clustered
    stability: float = math.nan  # the clusters' mean Jaccard overlap over resamples, once tested

    @property
    def smallest(self) -> float:
        """The smallest cluster's share of the rows."""
        return float(self.sizes.min() / self.sizes.sum())

    @property
    def k(self) -> int:
        return len(self.centers)

    @property
    def gap(self) -> float:
        """The gap statistic: the log of the lowest reference inertia over this step's."""
        low = self.reference[0]
        return math.log(low / self.inertia) if low > 0 and self.inertia > 0 else math.nan


@dataclass(frozen=True)
class Advice:
    k: int | None
    also: tuple[int, ...]
    note: Message
    is_clear: bool = False
    has_elbow: bool = False
    fallback_k: int | None = None  # where there are no separated groups
    alternatives: tuple[int, ...] = ()  # to `fallback_k`, which are stable too
    better_settings: Mapping[str, Any] | None = None  # of a method that follows the groups' shapes

    @property
    def working_k(self) -> int | None:
        """A k to work with, whether or not there are clear groups."""
        return self.k or self.fallback_k


@dataclass(frozen=True, eq=False)
class Sweep:
    rows: int
    reach: int  # the last k that will be tried
    steps: tuple[SweepStep, ...] = ()  # from k = 1
    advice: Advice | None = None  # set once every k has been tried
    notes: tuple[Message, ...] = ()
    is_complete: bool = False  # whether the stability has been tested too

    def penalized(self, share: float) -> list[float]:
        """Return inertia plus `λ k ln n`, where a cluster costs `share` of the inertia at k = 1."""
        return [step.inertia + share * self.steps[0].inertia * step.k for step in self.steps]

    def penalty_weight(self, share: float) -> float:
        """Return the λ for which a cluster costs `share` of the inertia at k = 1."""
        return share * self.steps[0].inertia / math.log(max(2, self.rows))
