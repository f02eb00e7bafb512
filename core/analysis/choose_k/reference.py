"""Reference data with no groups, for Tibshirani's gap statistic (2001)."""

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...methods.lloyd.search import converge, with_more_centers

_MOST_ROWS = 5000
_DRAWS = 2  # of each kind


class References:
    """Uniform boxes and Gaussians with the data's spread along each of its principal axes."""

    def __init__(self, sample: Floats, random: np.random.Generator) -> None:
        sample = sample[:_MOST_ROWS]
        spreads = np.linalg.svd(sample - sample.mean(axis=0), compute_uv=False)
        shape = len(sample), len(spreads)
        draws = [draw(size=shape) for draw in (random.random, random.normal) * _DRAWS]
        self._sets = [(x - x.mean(axis=0)) / x.std(axis=0) * spreads / spreads[0] for x in draws]
        self._centers = [np.zeros((1, len(spreads))) for _ in draws]
        self._random = random

    def next_shares(self) -> Work[tuple[float, float]]:
        """Advance k, from 2, and return the least and greatest share of inertia left."""
        shares = []
        for index, points in enumerate(self._sets):
            start = with_more_centers(points, self._centers[index], self._random)
            state = yield from converge(points, start, 3e-4)
            self._centers[index] = state.centers
            shares.append(state.inertia / float(np.einsum("ij,ij->", points, points)))
        return min(shares), max(shares)
