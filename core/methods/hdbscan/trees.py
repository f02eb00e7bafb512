"""The two trees of HDBSCAN (Campello, Moulavi and Sander, 2013), as plain arrays.

Levels are held as distances. The density at a distance is its inverse.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats, Integers
from ..protocol import NOISE


class SpanningTree(NamedTuple):
    edges: Integers  # (n - 1, 2) points
    lengths: Floats  # rising
    min_samples: int
    floor: float = 0.0  # to which shorter edges were lengthened


@dataclass(frozen=True, eq=False)
class CondensedTree:
    """The groups that appear as the density rises. Branch 0 is the root, and parents come first."""

    parents: Integers  # of each branch; the root is its own
    births: Floats  # the distance at which each branch parts from its parent
    branch_of: Integers  # the last branch that each point is in
    leaves_at: Floats  # the distance at which each point leaves that branch

    def __len__(self) -> int:
        return len(self.parents)

    @cached_property
    def sizes(self) -> Integers:
        """How many points each branch is born with."""
        return self.totals(np.bincount(self.branch_of, minlength=len(self)))

    def totals(self, values: NDArray[Any]) -> NDArray[Any]:
        """Return the sum of a value for each branch over the branch and all that come from it."""
        totals = values.tolist()
        for branch, parent in self._upward:
            totals[parent] += totals[branch]
        return np.array(totals)

    @cached_property
    def ends(self) -> Floats:
        """The distance at which each branch splits, or loses its last points."""
        ends = self.births.copy()
        np.minimum.at(ends, self.branch_of, self.leaves_at)
        ends[self.parents[1:]] = self.births[1:]
        return ends

    @cached_property
    def stabilities(self) -> Floats:
        """For each branch, the sum over its points of the range of density that they stay for."""
        with np.errstate(divide="ignore", invalid="ignore"):
            born, parents = 1 / self.births, self.parents[1:]
            own = np.bincount(self.branch_of, 1 / self.leaves_at - born[self.branch_of], len(self))
            passed_on = self.sizes[1:] * (born[1:] - born[parents])
        return np.asarray(own + np.bincount(parents, passed_on, len(self)))

    def most_stable(self) -> Integers:
        """Return the branches of greatest total stability, none in another, and not the root."""
        own, below = self.stabilities.tolist(), [0.0] * len(self)
        for branch, parent in self._upward:
            below[parent] += max(own[branch], below[branch])
        candidates = np.flatnonzero(self.stabilities >= below)
        candidates = candidates[candidates > 0]
        is_outermost = self.labels_under(candidates)[self.parents[candidates]] == NOISE
        return np.compress(is_outermost, candidates)

    def labels_under(self, branches: Integers) -> Integers:
        """For every branch, return the index of the first of these that holds it, or `NOISE`."""
        labels = np.full(len(self), NOISE)
        labels[branches] = np.arange(len(branches))
        found = labels.tolist()
        for branch, parent in reversed(self._upward):
            if found[parent] != NOISE:
                found[branch] = found[parent]
        return np.array(found)

    def alive_at(self, distance: float) -> Integers:
        """Return the branches that exist once every edge of this length or more is cut."""
        return np.flatnonzero((self.ends < distance) & (distance <= self.births))

    @cached_property
    def _upward(self) -> list[tuple[int, int]]:
        """Each branch but the root with its parent, children first."""
        return list(enumerate(self.parents.tolist()))[:0:-1]
