"""Describe the clusters by the columns that were not clustered."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..data.column import Column
from ..data.table import Table
from .means import Means

_MOST_COLUMNS = 200


class Description(NamedTuple):
    """A column's mean, or for a category the share of the level that is most over-represented."""

    feature_index: int  # of the feature: the column, or that level
    inside: float  # in the cluster
    overall: float
    shift: float  # their difference, in standard deviations


def describing_features(table: Table, columns: Sequence[Column]) -> list[int]:
    """Return the feature indices of the first `_MOST_COLUMNS` describing `columns`."""
    return [i for column in columns[:_MOST_COLUMNS] for i in table.feature_indices_of(column)]


def describe(
    table: Table, feature_indices: Sequence[int], means: Means, cluster: int
) -> list[Description]:
    """Compare a cluster with all rows, from the `means` of some whole columns.

    The column that differs most comes first.
    """
    found, inside, overall = [], means.values[cluster], means.values[-1]
    for _, group in groupby(
        range(len(feature_indices)), lambda index: table.features[feature_indices[index]].column
    ):
        best = max(group, key=lambda index: inside[index] - overall[index] + 1e-9 * inside[index])
        if np.isfinite(inside[best]):
            figures = inside[best], overall[best], means.shifts[cluster, best]
            found.append(Description(feature_indices[best], *map(float, figures)))
    return sorted(found, key=lambda description: -abs(description.shift))
