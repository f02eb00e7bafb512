"""Scores of one clustering that need only its centers and each row's distance to its own."""

import math

import numpy as np

from ..base.arrays import Floats, Labels


def calinski_harabasz(inertia: float, total: float, n: int, k: int) -> float:
    """Return the ratio of between- to within-cluster variance (1974), or NaN if undefined."""
    if not 1 < k < n or inertia <= 0:
        return math.nan
    return (total - inertia) / (k - 1) / (inertia / (n - k))


def davies_bouldin(centers: Floats, labels: Labels, squared_distances: Floats) -> float:
    """Return the mean of each cluster's worst ratio of summed radii to center distance (1979)."""
    k = len(centers)
    if not 1 < k < len(labels):
        return math.nan
    radii = np.bincount(labels, np.sqrt(squared_distances), k) / np.bincount(labels, minlength=k)
    gaps = np.array([np.linalg.norm(centers - center, axis=1) for center in centers])
    gaps[gaps == 0] = np.inf
    return float(((radii + radii[:, None]) / gaps).max(axis=1).mean())
