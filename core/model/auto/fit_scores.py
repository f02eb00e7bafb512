"""Scores of how well any clustering fits the points, by which the methods are compared."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import digamma, logsumexp

from ...base.arrays import Floats, Integers, Labels
from ...base.jobs import Work
from ...methods.protocol import NOISE
from ...methods.spectral.graphs import find_neighbors

_LINKS = 10  # to each point's nearest others
_DENSITY_RANK = 5  # the distance to this neighbor measures the density
_SOME_NOISE, _SPARSE = 0.02, 3  # a share of the points, and a ratio of distances
_RIDGE = 1e-9  # of a column's variance, so that a flat cluster has a density


@dataclass(frozen=True, eq=False)
class Neighborhoods:
    """Some points, in the columns that vary, and the nearest others of each."""

    points: Floats
    indices: Integers
    radii: Floats  # the distance to one of the neighbors
    rank: int  # of that neighbor

    @classmethod
    def of(cls, points: Floats) -> Work["Neighborhoods"]:
        """Find them for points of which at least two differ."""
        points = points[:, np.ptp(points, axis=0) > 0]
        distances, indices = yield from find_neighbors(points, min(len(points), _LINKS + 1))
        rank = min(_DENSITY_RANK, len(points) - 1)
        return cls(points, indices[:, 1:], distances[:, rank], rank)

    def cut(self, labels: Labels) -> float:
        """Return the share of a cluster's links that leave it, on average over the clusters.

        This is the normalized cut (Shi and Malik, 2000), divided by k.
        """
        leaving = (labels[self.indices] != labels[:, None]).mean(axis=1)
        return float(np.mean([leaving[labels == c].mean() for c in np.unique(labels)]))

    def has_background(self, labels: Labels) -> bool:
        """Return whether some points are noise, and lie much farther apart than in any cluster."""
        if not _SOME_NOISE <= np.mean(labels == NOISE) < 1:
            return False
        medians = {c: float(np.median(self.radii[labels == c])) for c in np.unique(labels).tolist()}
        noise = medians.pop(NOISE)
        return 0 < _SPARSE * max(medians.values()) <= noise

    def divergence(self, labels: Labels) -> float:
        """Return how far the points are from being one Gaussian for each cluster. 0 is a match.

        It is the Kullback-Leibler divergence, with the points' own entropy taken from their
        neighbors (Kozachenko and Leonenko, 1987). That estimate holds only in a few columns.
        """
        if not self.radii.all():  # repeated rows have no density
            return math.inf
        standard = (self.points - self.points.mean(axis=0)) / (scale := self.points.std(axis=0))
        (n, d), logs = standard.shape, []
        for cluster in np.unique(labels):
            own = standard[labels == cluster]
            values, axes = np.linalg.eigh(np.atleast_2d(np.cov(own.T, bias=True)))
            values = values.clip(_RIDGE)
            squares = ((standard - own.mean(axis=0)) @ axes) ** 2 @ (1 / values)
            logs.append(math.log(len(own) / n) - (squares + np.log(2 * np.pi * values).sum()) / 2)
        likelihood = logsumexp(logs, axis=0).mean() - np.log(scale).sum()
        ball = d / 2 * math.log(math.pi) - math.lgamma(d / 2 + 1) + d * np.log(self.radii).mean()
        return max(0.0, -float(likelihood + digamma(n) - digamma(self.rank) + ball))
