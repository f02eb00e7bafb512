"""Compare a clustering with known classes."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..base.arrays import Integers, Labels, Mask
from ..base.formatting import exact
from ..base.matching import adjusted_rand
from ..base.messages import Problem
from ..data.cells.numbers import is_missing
from ..data.space import Space
from ..data.table import GENERATED, Table

MOST_CLASSES = 200


@dataclass(frozen=True, eq=False)
class Classes:
    names: tuple[str, ...]
    codes: Integers  # for each point; -1 where its class is not known
    outlier_codes: Integers = field(default_factory=lambda: np.empty(0, np.int64))

    @cached_property
    def unknown(self) -> int:
        """How many rows have no known class."""
        return int(np.count_nonzero(self.codes < 0) + np.count_nonzero(self.outlier_codes < 0))


@dataclass(frozen=True, eq=False)
class Agreement:
    classes: Classes
    counts: Integers  # (classes, clusters)
    adjusted_rand: float
    strays: Mask  # rows whose class is not the commonest in their cluster


def known_classes(space: Space, source: int) -> Classes:
    """Read the classes from the column with index `source`, or from the table's generator."""
    names, codes = _read(space.table, source)
    return Classes(tuple(names), space.for_points(codes), codes[space.outliers])


def _read(table: Table, source: int) -> tuple[list[str], Integers]:
    if source == GENERATED:
        groups = np.full(len(table), -1) if table.groups is None else table.groups
        return [
            chr(65 + g) if g < 26 else str(g + 1) for g in range(groups.max(initial=0) + 1)
        ], groups
    column = table.columns[source]
    if column.steps:
        return list(column.categories), table.level_codes(column).astype(np.int64)
    values = (
        column.cells if column.feature_index is None else table.numbers[:, column.feature_index]
    )
    assert values is not None
    found: dict[str, int] = {}
    codes = np.empty(len(values), np.int64)
    for start in range(0, len(values), 1 << 15):  # in pieces, to give up early on an id
        kinds, where = np.unique(values[start : start + (1 << 15)], return_inverse=True)
        texts = [kind.strip() if isinstance(kind, str) else exact(kind) for kind in kinds.tolist()]
        known = [-1 if is_missing(text) else found.setdefault(text, len(found)) for text in texts]
        if len(found) > MOST_CLASSES:
            raise Problem("too_many_classes", column=column.name, limit=MOST_CLASSES)
        codes[start : start + len(where)] = np.array(known)[where]
    return list(found), codes


def compare(
    classes: Classes, labels: Labels, k: int, outlier_labels: Labels | None = None
) -> Agreement:
    """Compare the classes with the clusters of the points and of the outliers, without noise."""
    codes, clusters = classes.codes, labels
    if outlier_labels is not None:
        codes, clusters = np.r_[codes, classes.outlier_codes], np.r_[labels, outlier_labels]
    is_scored = (codes >= 0) & (clusters >= 0)
    codes, clusters = codes[is_scored], clusters[is_scored]
    if not len(codes):
        raise Problem("no_known_class" if k else "no_clusters")
    counts = np.bincount(codes * k + clusters, minlength=len(classes.names) * k).reshape(-1, k)
    strays = (classes.codes >= 0) & (labels >= 0) & (classes.codes != counts.argmax(axis=0)[labels])
    return Agreement(classes, counts, adjusted_rand(codes, clusters), strays)
