"""The results of a sweep over k. They are kept apart so the window can use them without numba."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ...base.arrays import Floats, Integers, Labels
from ...base.messages import Message

if TYPE_CHECKING:
    from .separate_groups import SeparateGroups

FEWEST_POINTS = 10  # to judge the number of groups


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
    stability: float = math.nan  # the weakest cluster's Jaccard overlap, once it is tested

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
    segments_k: int | None = None  # the most stable, where there are no separated groups
    alternatives: tuple[int, ...] = ()  # to `segments_k`, which are stable too
    fallback_k: int | None = None  # for scripts, where the note names no k
    better_settings: Mapping[str, Any] | None = None  # of a method that follows the groups' shapes
    # Until such a method is named: the groups that need it, and the sample's labels at `also[0]`.
    cut_groups: "SeparateGroups | None" = field(default=None, compare=False)
    best_labels: Labels | None = field(default=None, compare=False)

    @property
    def advised_k(self) -> int | None:
        """The k that the note recommends, if it does."""
        return self.k or self.segments_k

    @property
    def working_k(self) -> int | None:
        """A k to work with, whether or not there are clear groups."""
        return self.advised_k or self.fallback_k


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
