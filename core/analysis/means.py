"""The ordinary means of a table's values, in each cluster and in all rows.

Unlike a center, a mean is never taken on a log scale, skips missing cells, and counts outliers.
A blank that stands for 0 is not missing.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Labels
from ..base.formatting import NOISE, without_noise
from ..base.jobs import Work
from ..base.messages import Message, Progress
from ..data.column import blanks_as_zero
from ..data.table import Table
from ..methods.clustering import LEFT_OUT, Clustering
from ..methods.protocol import NOISE as NOISE_LABEL

_CELLS_AT_ONCE = 1 << 19


class Means(NamedTuple):
    """Two (k + 1, d) arrays, with a line for each cluster and then one for all rows."""

    values: Floats  # NaN where there is no cell to average
    shifts: Floats  # from the last line, in standard deviations

    @classmethod
    def joined(cls, parts: Sequence["Means"]) -> "Means":
        """Return the columns of one or more `parts` side by side."""
        return cls(*(np.hstack(arrays) for arrays in zip(*parts, strict=True)))


def cluster_table_means(clustering: Clustering) -> Work[Means]:
    """Average the clustered features. It is quicker than a profile, which sorts the values."""
    space = clustering.space
    return table_means(space.table, space.feature_indices, clustering.row_labels, clustering.k)


def table_means(
    table: Table, feature_indices: Sequence[int], labels: Labels, k: int
) -> Work[Means]:
    """Average some features of `table`. Each row has a label, which may be `LEFT_OUT`."""
    parts, step = [], max(1, _CELLS_AT_ONCE // len(table))
    for start in range(0, len(feature_indices), step):
        yield Progress(Message("describing"), start / len(feature_indices))
        some = list(feature_indices[start : start + step])
        is_zeroed = [table.features[index].column.blank_is_zero for index in some]
        values = blanks_as_zero(table.values(some), is_zeroed)
        parts.append(means_of(values, labels, k, table.noise_limits[some]))
    return Means.joined(parts) if parts else Means(*np.empty((2, k + 1, 0)))


@np.errstate(all="ignore")
def means_of(values: Floats, labels: Labels, k: int, noise_limits: Floats) -> Means:
    """Average (rows, d) `values`. Noise counts among all rows, and rows `LEFT_OUT` do not."""
    d = values.shape[1]
    counted = np.isfinite(values) & (labels != LEFT_OUT)[:, None]
    bins = ((labels.astype(np.int64) - NOISE_LABEL)[:, None] * d + np.arange(d))[counted]
    sums, counts = (
        np.bincount(bins, weights, (k + 1) * d).reshape(k + 1, d)
        for weights in (values[counted], None)
    )
    means = np.vstack([sums[1:] / counts[1:], sums.sum(axis=0) / counts.sum(axis=0)])
    gaps = np.where(counted, values - means[-1], 0)
    deviations = np.sqrt(np.einsum("ij,ij->j", gaps, gaps) / counts.sum(axis=0))
    differences = without_noise(means - means[-1], NOISE * np.abs(means[-1]))
    shifts = np.nan_to_num(differences / deviations, posinf=0, neginf=0)
    return Means(without_noise(means, noise_limits), shifts)
