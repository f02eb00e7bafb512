"""Silhouettes arranged for drawing."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Integers, Labels

LEVELS = 41  # of color, from -1 to 1


def levels_of(values: Floats) -> Labels:
    return np.rint((np.clip(values, -1, 1) + 1) / 2 * (LEVELS - 1)).astype(np.int16)


@dataclass(frozen=True, eq=False)
class Bars:
    values: Floats  # for each point
    mean: float
    sample: int | None  # how many rows the distances were measured to, if not to all
    order: Integers  # the points by cluster, and within each from the highest value down
    edges: Integers  # where each cluster begins in `order`, and then its length
    means: Floats  # for each cluster
    levels: Labels  # for each point

    @classmethod
    def of(cls, values: Floats, mean: float, sample: int | None, labels: Labels, k: int) -> "Bars":
        sizes = np.bincount(labels, minlength=k)
        order = np.argsort(3.0 * labels - values)
        means = np.bincount(labels, values, k) / np.maximum(sizes, 1)
        return cls(
            values, mean, sample, order, np.r_[0, np.cumsum(sizes)], means, levels_of(values)
        )
