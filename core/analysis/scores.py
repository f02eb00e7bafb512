"""Scores of one clustering that need only its centers and each row's distance to its own."""

import math

import numpy as np

from ..base.arrays import Floats, Integers, Labels


def cluster_means(points: Floats, labels: Labels, k: int) -> tuple[Floats, float]:
    """The (k, d) means, NaN for an empty cluster, and the inertia about them."""
    sizes, means, inertia = np.bincount(labels, minlength=k), [], 0.0
    for column in points.T:
        means.append(np.bincount(labels, column, k) / np.where(sizes, sizes, np.nan))
        inertia += float(((column - means[-1][labels]) ** 2).sum())
    return np.column_stack(means), inertia


def overall_mean(centers: Floats, sizes: Integers) -> Floats:
    """Of all rows, from their clusters' means. An empty cluster's may be NaN."""
    return np.asarray(sizes @ np.nan_to_num(centers) / sizes.sum())


def distances_to_own(points: Floats, labels: Labels, centers: Floats) -> Floats:
    """From each point to its cluster's center."""
    distances, step = np.empty(len(points)), max(1, (1 << 16) // points.shape[1])
    for start in range(0, len(points), step):
        rows = slice(start, start + step)
        gaps = points[rows] - centers.take(labels[rows], axis=0)
        np.einsum("ij,ij->i", gaps, gaps, out=distances[rows])
    return np.sqrt(distances, out=distances)


def calinski_harabasz(inertia: float, total: float, n: int, k: int) -> float:
    """The variance between clusters over that within them (1974). NaN where it is undefined."""
    if not 1 < k < n or inertia <= 0:
        return math.nan
    return (total - inertia) / (k - 1) / (inertia / (n - k))


def davies_bouldin(centers: Floats, labels: Labels, squared_distances: Floats) -> float:
    """The mean, over clusters, of the worst ratio of two radii to the gap between them (1979)."""
    k = len(centers)
    if not 1 < k < len(labels):
        return math.nan
    radii = np.bincount(labels, np.sqrt(squared_distances), k) / np.bincount(labels, minlength=k)
    gaps = np.array([np.linalg.norm(centers - center, axis=1) for center in centers])
    gaps[gaps == 0] = np.inf
    return float(((radii + radii[:, None]) / gaps).max(axis=1).mean())
