"""Compute the cluster means of exported rows, whether they are the clustered rows or new ones."""

from contextlib import suppress
from itertools import groupby

import numpy as np

from ...analysis.means import Means, means_of, table_means
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...methods.clustering import LEFT_OUT
from ..readers.new_rows import columns_by_name, matched_columns, values_like
from .labeled_table import LabeledTable


def labeled_means(labeled: LabeledTable, feature_indices: list[int]) -> Work[Means]:
    """Return the means of the labeled rows, for the given features of the clustered table.

    The means are NaN for a column that new rows lack, or that cannot be parsed like the original.
    """
    known, k = labeled.result.space.table, len(labeled.result.sizes)
    labels = np.full(len(labeled.table), LEFT_OUT, np.int16)
    labels[labeled.rows] = labeled.labels
    if not labeled.is_new:
        return (yield from table_means(known, feature_indices, labels, k))
    groups = [
        (c, list(own)) for c, own in groupby(feature_indices, lambda s: known.features[s].column)
    ]
    present = list(columns_by_name(list(dict(groups)), labeled.table))
    table, columns = matched_columns(known, present, labeled.table)
    parts, partner_of = [], dict(zip(present, columns, strict=True))
    for column, own in groups:
        yield Progress(Message("describing"))
        values = np.full((len(table), len(own)), np.nan)
        if column in partner_of:
            with suppress(Problem):
                values = yield from values_like(known, own, table, partner_of[column], [])
        parts.append(means_of(values, labels, k, known.noise_limits[own]))
    return Means.joined(parts)
