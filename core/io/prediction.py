"""Label new rows with a result's preprocessing and model, without refitting either."""

import numpy as np

from ..base.arrays import Floats
from ..base.jobs import Work
from ..base.messages import Message, Problem, Progress
from ..data.column import Fill
from ..data.preparation.gaps import filled_notes, rows_to_keep
from ..data.preparation.prepare import outlier_notes
from ..data.space import LARGEST, Space
from ..data.table import Table
from ..model.result import Result
from .exports.labeled_table import LabeledTable
from .readers.new_rows import matched_columns, values_like

_LABELING = Message("labelling")


def label_table(result: Result, table: Table) -> Work[LabeledTable]:
    """Match a table's columns to the clustered ones, and predict each usable row's cluster."""
    space = result.space
    if steps := space.table.reshapes:
        from .readers.new_shapes import reshaped_like

        table = yield from reshaped_like(steps, [c.name for c in space.dimensions], table)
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
    firsts = dict(zip(partners, (own[0] for own in space.dimensions.values()), strict=True))
    filled = {column: gaps[rows, first] for column, first in firsts.items()}
    dropping = {c: gaps[:, first] for c, first in firsts.items() if space.fills[first] is Fill.DROP}
    yield Progress(_LABELING)
    cells = values if len(rows) == len(values) else values[rows]
    points = _into(space, cells, notes)
    labels = yield from result.frame.predict_rows(space, points, cells)
    outliers = rows[space.adjustments.fence.distances(points * space.scale + space.offset) > 1]
    notes += outlier_notes(outliers)
    if result.distance.skips_gaps:
        notes = [note for note in notes if note.code != "missing_filled"]
    return LabeledTable(
        result,
        table,
        rows,
        points,
        labels,
        filled,
        tuple(notes),
        outliers,
        cells,
        dropping=dropping,
    )


def _into(space: Space, values: Floats, notes: list[Message]) -> Floats:
    """Fill missing values, then transform and scale them into the clustered space."""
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
