"""Clusters for new rows, from a result's preparation and centers. Nothing is fitted again."""

from pathlib import Path

import numpy as np

from ..base.arrays import Floats, Labels
from ..base.jobs import Work, slow_imports
from ..base.messages import Message, Problem, Progress
from ..data.preparation.gaps import filled_notes, rows_to_keep
from ..data.preparation.prepare import outlier_notes
from ..data.source import ReadOptions
from ..data.space import LARGEST, Space
from ..data.table import Table
from ..model.result import Result
from .exports.labeled_table import LabeledTable, Say
from .exports.table_export import ENDINGS, check_target, write_labeled
from .readers.new_rows import matched_columns, read_like, values_like

_LABELING = Message("labelling")
_AT_ONCE = 1 << 14  # cells


def label_file(
    result: Result, source: Path, out: Path, *, options: ReadOptions = ReadOptions(), say: Say = str
) -> Work[list[Message]]:
    """Write the rows of `source` with their clusters, and return what there is to say of them."""
    check_target(out, ENDINGS, source, result.space.table.source.path)
    table = yield from read_like(result.space.table, source, options)
    labeled = yield from label_table(result, table)
    yield from write_labeled(out, labeled, say=say)
    return list(labeled.notes)


def label_table(result: Result, table: Table) -> Work[LabeledTable]:
    space = result.space
    table, partners = matched_columns(space.table, list(space.dimensions), table)
    values, notes = np.empty((len(table), len(space.feature_indices))), list(table.notes)
    for own, column in zip(space.dimensions.values(), partners, strict=True):
        yield Progress(_LABELING)
        values[:, own] = yield from values_like(
            space.table, [space.feature_indices[i] for i in own], table, column, notes
        )
    gaps = ~np.isfinite(values)
    rows = rows_to_keep(gaps, table.left_out, space.fills, notes)
    notes += filled_notes(gaps[rows], space.columns, space.fills)
    firsts = (own[0] for own in space.dimensions.values())
    filled = {column: gaps[rows, first] for column, first in zip(partners, firsts, strict=True)}
    yield Progress(_LABELING)
    points = _into(space, values if len(rows) == len(values) else values[rows], notes)
    labels = yield from label_points(result, points)
    outliers = rows[space.adjustments.fence.distances(points * space.scale + space.offset) > 1]
    notes += outlier_notes(outliers)
    return LabeledTable(result, table, rows, points, labels, filled, tuple(notes), outliers)


def label_points(result: Result, points: Floats) -> Work[Labels]:
    """For (m, d) points of the clustered space: the cluster of the nearest center.

    A spectral cluster need not lie around its mean, so there it is that of the nearest row.
    """
    with slow_imports:
        from ..methods.lloyd.iterations import labels_at
    yield Progress(_LABELING)
    labels, frames = np.empty(len(points), np.int16), result.solution.frames
    if result.solution.embedding is None:
        points = np.ascontiguousarray(points)
        return labels_at(points, frames, len(frames) - 1) if len(points) else labels
    with slow_imports:
        from scipy.spatial import KDTree
    known = result.space.points
    tree, step = KDTree(known), max(16, min(_AT_ONCE, 10**9 // known.size))
    for start in range(0, len(points), step):
        yield Progress(_LABELING, start / len(points))
        _, nearest = tree.query(points[start : start + step])
        labels[start : start + step] = result.labels[nearest]
    return labels


def _into(space: Space, values: Floats, notes: list[Message]) -> Floats:
    """Own units into the clustered space, with the gaps filled."""
    if not (known := np.isfinite(values)).all():
        values = np.where(known, values, space.fill_values)
    with np.errstate(over="ignore"):
        points = space.from_own_units(values)
    shifts, symmetric = space.logarithms
    for index in np.flatnonzero(space.logarithms.taken & ~symmetric).tolist():
        if count := int((low := values[:, index] + shifts[index] <= 0).sum()):
            points[low, index] = space.points[:, index].min()
            notes.append(Message("no_logarithm", column=space.names[index], count=count))
    for index in np.flatnonzero((np.abs(points) > LARGEST).any(axis=0)).tolist():
        raise Problem("values_too_large", column=space.names[index])
    return points
