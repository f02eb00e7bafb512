"""The offset and the scale that put each column on a common scale."""

from collections.abc import Sequence

import numpy as np

from ...base.arrays import Floats
from ..column import Column, Feature
from ..columnwise import Summary, deviation
from ..table import is_constant
from .quantiles import Quantiles

_COMMON_SHARE = 0.25  # a column in which fewer rows than this differ from the rest weighs less


def offset_and_scale(
    values: Floats, features: Sequence[Feature], summary: Summary, scaling: str
) -> tuple[Floats, Floats]:
    """Return each column's offset and scale. "auto" gives those of "standard", before weighting."""
    offset, scale = _for_numbers(values, summary, scaling)
    for own in _category_dimensions(features):
        # The levels weigh as one column: a variance of 1 in all, or a distance of 1 between two.
        shares = summary.mean[own]
        if scaling in ("minmax", "none"):
            offset[own], scale[own] = 0.0, np.sqrt(2)
        else:
            offset[own], scale[own] = shares, np.sqrt((shares * (1 - shares)).sum())
    return offset, scale


def _category_dimensions(features: Sequence[Feature]) -> list[list[int]]:
    """Return the dimensions of each category, given the feature of each dimension."""
    dimensions: dict[Column, list[int]] = {}
    for dimension, (_, column, level) in enumerate(features):
        if level is not None:
            dimensions.setdefault(column, []).append(dimension)
    return list(dimensions.values())


def _for_numbers(values: Floats, summary: Summary, scaling: str) -> tuple[Floats, Floats]:
    low, high, mean, _ = summary
    if scaling in ("auto", "standard"):
        return mean.copy(), deviation(values, mean)
    if scaling == "minmax":
        return low.copy(), high - low
    if scaling == "robust":
        first, median, third = np.array([np.percentile(c, [25, 50, 75]) for c in values.T]).T
        # A column that is mostly one value has no interquartile range, so use its deviation.
        return median, np.where(is_constant(first, third), deviation(values, mean), third - first)
    # A column far from zero is moved next to it, so that its means keep their digits. Subtracting
    # is exact there (Sterbenz's lemma), so no tie is broken.
    far = high - low < np.minimum(np.abs(low), np.abs(high)) / 1024
    return np.where(far, low, 0.0), np.ones_like(low)


def rarity_weights(quantiles: Quantiles, features: Sequence[Feature]) -> Floats:
    """Return weights below 1 for the columns in which most rows have one value.

    Standardized, a "yes" in 2 % of the rows lies 7 standard deviations from "no", and takes a
    cluster. With its weight the two lie 0.6 apart.
    """
    lines = quantiles.lines
    differing = np.mean(lines != lines[:, lines.shape[1] // 2, None], axis=1)
    for own in _category_dimensions(features):
        differing[own] = 1 - lines[own].mean(axis=1).max()
    return np.asarray(np.clip(differing, 1 / lines.shape[1], _COMMON_SHARE) / _COMMON_SHARE)


def far_group_weights(quantiles: Quantiles, deviations: Floats) -> Floats:
    """Return weights above 1 for the columns whose spread comes mainly from a small far group.

    Otherwise that group would squeeze all the other rows together. The column is in effect scaled
    by the range of its middle 80 %, which in ordinary columns is over twice the deviation.
    """
    low, high = quantiles.at(np.array([0.1, 0.9])).T
    middle_range = high - low + quantiles.resolution
    with np.errstate(all="ignore"):
        return np.where(high > low, np.maximum(deviations / middle_range, 1), 1.0)
