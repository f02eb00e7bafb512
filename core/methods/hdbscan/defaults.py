"""What HDBSCAN takes from the data. None of it depends on the units or the order of the rows."""

import math
from itertools import combinations

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...data.distinct import repeat_counts
from ..neighbors.params import FEW_DISTINCT
from .trees import CondensedTree

_SAMPLES, _MOST_SAMPLES = 3, 100
# About the most contrast that chance gives in a single Gaussian or uniform blob. In one column a
# single gap cuts a group, so there it does not shrink as groups grow.
_CHANCE_CONTRAST, _CHANCE_CONTRAST_ON_A_LINE = 2.2, 1.6
_WIDEST_STEP = 20  # times the finest
_MOST_MEANS, _VALLEY_DEVIATIONS = 6, 3


def typical_repeats(points: Floats) -> int:
    """Return how often the median distinct row occurs."""
    counts = repeat_counts(points)
    return int(np.median(counts)) if FEW_DISTINCT <= len(counts) < len(points) else 1


def default_min_samples(n: int, dimensions: int, repeats: int) -> int:
    """Return a small count, which keeps thin shapes whole and calls few rows noise.

    On a line any chance gap cuts a group in two, so there it is √n.
    """
    usual = max(_SAMPLES, round(math.sqrt(n / repeats))) if dimensions == 1 else _SAMPLES
    return min(usual * repeats, _MOST_SAMPLES)


def default_min_cluster_size(n: int, repeats: int) -> int:
    """Return √(n / 2), counting repeated rows once. It is at least 5, or a third of the rows."""
    distinct = n // repeats
    return repeats * max(2, min(5, distinct // 3), round(math.sqrt(distinct / 2)))


def rounding_step(points: Floats) -> Work[float]:
    """Return the step to which the rows seem rounded, from the columns' median steps.

    A yes/no column has none. A step far wider than the finest parts the levels of a rating, and
    is not rounding. Of the others, it is the widest.
    """
    steps = []
    for column in points.T:
        yield Progress(Message("preparing"))
        gaps = np.sort(np.diff(np.unique(column)))
        if len(gaps) > 1:
            steps.append(float(gaps[(len(gaps) - 1) // 2]))
    step = max((step for step in steps if step <= _WIDEST_STEP * min(steps)), default=0.0)
    return step * (1 + 1e-6)  # so that equal steps are under it, however they were rounded


def has_clear_split(tree: CondensedTree, dimensions: int, repeats: int) -> bool:
    """Return whether some branch splits into two whose contrast is more than chance gives.

    A branch's contrast is the mean over its rows of log(density / density at the split).
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        logs = tree.totals(np.bincount(tree.branch_of, np.log(tree.leaves_at), len(tree)))
        contrasts = dimensions * (np.log(tree.births) - logs / tree.sizes)
    chance = _CHANCE_CONTRAST / (tree.sizes / repeats) ** 0.25
    is_clear = contrasts > (chance if dimensions > 1 else _CHANCE_CONTRAST_ON_A_LINE)
    return bool((np.bincount(tree.parents[1:][is_clear[1:]]) > 1).any())


def has_valley(points: Floats, labels: Integers, dimensions: int, repeats: int) -> Work[bool]:
    """Return whether the rows thin out halfway between the means of two of the largest clusters.

    It counts the rows in three equal cylinders along the line between the means. These are much
    wider than a neighborhood, so it sees shallow valleys between round groups that touch.
    """
    means = [points[labels == c].mean(axis=0) for c in range(min(labels.max() + 1, _MOST_MEANS))]
    for first, second in combinations(means, 2):
        yield Progress(Text("Choosing the clusters"))
        if not (length := math.dist(first, second)):
            continue
        offsets = (points - first) / length
        along = np.einsum("ij,j->i", offsets, (second - first) / length)
        along = along[np.einsum("ij,ij->i", offsets, offsets) - along**2 < dimensions / 8]
        start, middle, end = (np.count_nonzero(abs(along - at) < 0.2) for at in (0, 0.5, 1))
        peak = min(start, end)
        if peak - middle > _VALLEY_DEVIATIONS * math.sqrt((peak + middle) * repeats):
            return True
    return False
