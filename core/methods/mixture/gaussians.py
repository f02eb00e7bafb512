"""The weights, means and covariances of a mixture."""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers


def is_diagonal(kind: str) -> bool:
    return kind in ("diag", "spherical")


def covariance_shape(kind: str, k: int, r: int) -> tuple[int, ...]:
    return (k, r) if is_diagonal(kind) else (1 if kind == "tied" else k, r, r)


class Gaussians(NamedTuple):
    """k components in r `Coordinates`."""

    kind: str  # the covariance type
    weights: Floats  # (k,)
    means: Floats  # (k, r)
    covariances: Floats  # of `covariance_shape`

    @property
    def free_parameters(self) -> int:
        k, r = self.means.shape
        matrix = r * (r + 1) // 2
        shapes = {"full": k * matrix, "tied": matrix, "diag": k * r, "spherical": k}
        return int(k - 1 + k * r + shapes[self.kind])

    def bic(self, log_likelihood: float, n: int) -> float:
        """Return the Bayesian information criterion (Schwarz, 1978). Lower is better."""
        return self.free_parameters * math.log(n) - 2 * log_likelihood

    def along(self, axes: Floats) -> Floats:
        """Return the (k, a, a) covariances along (a, r) directions."""
        if is_diagonal(self.kind):
            return np.asarray((axes * self.covariances[:, None]) @ axes.T)
        shape = len(self.weights), len(axes), len(axes)
        return np.broadcast_to(axes @ self.covariances @ axes.T, shape)

    def reordered(self, order: Integers) -> "Gaussians":
        covariances = self.covariances if self.kind == "tied" else self.covariances[order]
        return Gaussians(self.kind, self.weights[order], self.means[order], covariances)

    def floored(self, floors: Floats) -> "Gaussians":
        """Return the likeliest covariances that are, in every direction, at least the floors."""
        if is_diagonal(self.kind):
            least = floors.mean() if self.kind == "spherical" else floors
            return self._replace(covariances=np.maximum(self.covariances, least))
        units = np.outer(np.sqrt(floors), np.sqrt(floors))
        values, vectors = np.linalg.eigh(self.covariances / units)
        lacking = (vectors * np.maximum(1 - values, 0)[:, None]) @ vectors.transpose(0, 2, 1)
        return self._replace(covariances=self.covariances + lacking * units)

    def touches(self, floors: Floats) -> bool:
        """Return whether a covariance is held up by the floors."""
        return not np.array_equal(self.floored(1.001 * floors).covariances, self.covariances)
