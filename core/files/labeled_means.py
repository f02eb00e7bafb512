"""The means of the rows that an export writes, whether they were clustered or are new."""

from contextlib import suppress
from itertools import groupby

import numpy as np

from ..analysis.means import Means, means_of, table_means
from ..jobs import Work
from ..problems import Note, Problem, Progress
from .labelled import Labelled
from .new_rows import matched_columns, partners, values_like


def labeled_means(labelled: Labelled, slots: list[int]) -> Work[Means]:
    """Average the rows in some features of the clustered table.

    The means are NaN for a column that new rows lack, or that cannot be read as it was.
    """
    known, k = labelled.result.space.table, len(labelled.result.sizes)
    labels = np.full(len(labelled.table), -1, np.int16)
    labels[labelled.rows] = labelled.labels
    if not labelled.is_new:
        return (yield from table_means(known, slots, labels, k))
    groups = [(c, list(own)) for c, own in groupby(slots, lambda s: known.features[s].column)]
    present = list(partners(list(dict(groups)), labelled.table))
    table, columns = matched_columns(known, present, labelled.table)
    parts, partner_of = [], dict(zip(present, columns, strict=True))
    for column, own in groups:
        yield Progress(Note("describing"))
        values = np.full((len(table), len(own)), np.nan)
        if column in partner_of:
            with suppress(Problem):
                values = yield from values_like(known, own, table, partner_of[column], [])
        parts.append(means_of(values, labels, k, known.noise_limits[own]))
    return Means.joined(parts)
