"""Compare newly labeled rows with the clustered ones: shares, drift, unlike rows and moves."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..analysis.cross_table import CrossTable, Labeling
from ..analysis.periods.drift import Drift, column_drift
from ..analysis.periods.moves import (
    ABSENT,
    Matches,
    MoveCounts,
    Period,
    counts_rows,
    match_ids,
    tabulate_moves,
)
from ..analysis.periods.unlike import Unlike, find_unlike
from ..base.arrays import Floats, Integers, Labels
from ..base.formatting import show
from ..base.jobs import Work
from ..base.messages import Message, Problem, Progress, Text
from ..base.text import listed_in_quotes
from ..data.column import Column, Role
from ..data.reshaping.columns import column_named
from ..data.table import Table
from ..methods.clustering import LEFT_OUT
from ..model.result import Result
from .exports.labeled_table import LabeledTable
from .readers.new_rows import columns_by_name, matched_columns, values_like

_COMPARING = Progress(Message("describing"))


class UnlikeRow(NamedTuple):
    row: int  # of the new table
    label: int
    column: str  # in which it is farthest from the nearest row of a segment
    value: str
    nearest_value: str
    ratio: float  # its distance, as a multiple of the limit


@dataclass(frozen=True, eq=False)
class PeriodComparison:
    labeled: LabeledTable
    drifts: tuple[Drift, ...]  # those that drifted first, and then by their effect
    unlike: Unlike
    notes: tuple[Message, ...]
    matches: Matches | None = None
    moves: tuple[CrossTable, MoveCounts] | None = None

    @cached_property
    def sizes(self) -> Integers:
        """(2, groups): the rows then and now, in each cluster and last in the noise, if any."""
        sizes = np.array([[*s.sizes, s.noise] for s in (self.labeled.result, self.labeled)])
        return sizes if sizes[:, -1].any() else sizes[:, :-1]

    @cached_property
    def shares(self) -> Floats:
        return np.asarray(self.sizes / np.maximum(self.sizes.sum(axis=1, keepdims=True), 1))

    @cached_property
    def row_labels(self) -> Labels:
        labels = np.full(len(self.labeled.table), LEFT_OUT, np.int16)
        labels[self.labeled.rows] = self.labeled.labels
        return labels

    @cached_property
    def shared_columns(self) -> dict[Column, Column]:
        """The new table's column for each of the clustered table's that it has."""
        return columns_by_name(list(self.labeled.result.space.table.columns), self.labeled.table)

    @property
    def possible_ids(self) -> list[Column]:
        """The columns that rows can be matched by, with those that hold ids first."""
        clustered = self.labeled.result.space.dimensions
        columns = [c for c in self.shared_columns if c not in clustered]
        return sorted(columns, key=lambda column: column.role is not Role.ID)

    def unlike_row(self, index: int) -> UnlikeRow:
        labeled, space = self.labeled, self.labeled.result.space
        place, column = self.unlike.places[index], self._clustered[self.unlike.columns[index]]
        row, nearest = int(labeled.rows[place]), space.table_row(int(self.unlike.nearest[index]))
        value = _shown(labeled.table, row, self.shared_columns[column])
        figures = value, _shown(space.table, nearest, column), float(self.unlike.ratios[index])
        return UnlikeRow(row, int(labeled.labels[place]), column.name, *figures)

    @cached_property
    def _clustered(self) -> list[Column]:
        return list(self.labeled.result.space.dimensions)


def compare_periods(labeled: LabeledTable, match_by: str | None = None) -> Work[PeriodComparison]:
    """Compare labeled new rows with their result's own. `match_by` is as for `matched_by`."""
    assert labeled.cells is not None
    notes: list[Message] = []
    drifts = yield from _drifts(labeled, notes)
    drifts.sort(key=lambda drift: (not drift.has_drifted, -abs(drift.effect)))
    gaps = ~np.isfinite(labeled.cells)
    unlike = yield from find_unlike(labeled.result.unmerged, labeled.points, gaps)
    if labeled.result.sizes.sum() < 2:
        notes.append(Text("Too few earlier rows are in a segment to tell which rows are unlike."))
    comparison = PeriodComparison(labeled, tuple(drifts), unlike, tuple(notes))
    return (yield from matched_by(comparison, match_by))


def matched_by(comparison: PeriodComparison, name: str | None) -> Work[PeriodComparison]:
    """Match the rows by a column, or by none if `name` is "".

    None takes the first id that both tables have, or else the rows' names if most of them match.
    """
    labeled, space = comparison.labeled, comparison.labeled.result.space
    least = 0.0  # matched rows
    if name is None:
        ids = [column for column in comparison.possible_ids if column.role is Role.ID]
        ids.sort(key=lambda column: counts_rows(space.table, column))
        if not ids and (index := labeled.result.project.captions) is not None:
            ids = [c for c in comparison.possible_ids if c is space.table.columns[index]]
            least = min(len(space.labeled_rows), len(labeled.rows)) / 2
        name = ids[0].name if ids else ""
    if name:
        matches = yield from match_ids(
            Period(space.table, column_named(space.table, name), space.labeled_rows),
            Period(labeled.table, column_named(labeled.table, name), labeled.rows),
        )
        if np.count_nonzero((matches.then != ABSENT) & (matches.now != ABSENT)) >= least:
            return (yield from _with_moves(replace(comparison, matches=matches)))
    return replace(comparison, matches=None, moves=None)


def following(comparison: PeriodComparison, result: Result) -> Work[PeriodComparison]:
    """Return the comparison for the same run with other names, colors or merges."""
    labeled = replace(comparison.labeled, result=result)
    if result.project.merges != comparison.labeled.result.project.merges:
        assert labeled.cells is not None
        labels = yield from result.frame.predict_rows(result.space, labeled.points, labeled.cells)
        labeled = replace(labeled, labels=labels)
    return (yield from _with_moves(replace(comparison, labeled=labeled)))


def _with_moves(comparison: PeriodComparison) -> Work[PeriodComparison]:
    if comparison.matches is None:
        return comparison
    yield _COMPARING
    result = comparison.labeled.result
    then = Labeling(result.row_labels, result.names, result.colors)
    yield _COMPARING
    now = comparison.row_labels
    return replace(comparison, moves=tabulate_moves(comparison.matches, then, now))


def _drifts(labeled: LabeledTable, notes: list[Message]) -> Work[list[Drift]]:
    """Compare the clustered columns, and the describing ones but dates, which always move on."""
    assert labeled.cells is not None
    space, known, drifts = labeled.result.space, labeled.result.space.table, list[Drift]()
    names = {column.name for column in labeled.result.project.describing_columns}
    wanted = [c for c in known.columns if c.name in names and c.role is not Role.DATE]
    wanted = [column for column in wanted if known.feature_indices_of(column)]
    present = list(columns_by_name(wanted, labeled.table))

    def add(column: Column, features: list[int], now: Floats) -> None:
        levels = [level for i in features if (level := known.features[i].level) is not None]
        then = known.values(features)[space.labeled_rows]
        drifts.extend(column_drift(column, levels, then, now, len(space.dimensions) + len(present)))

    for column, own in space.dimensions.items():
        yield _COMPARING
        add(column, [space.feature_indices[i] for i in own], labeled.cells.take(own, axis=1))
    skipped = [column.name for column in wanted if column not in present]
    table, partners = matched_columns(known, present, labeled.table)
    for column, partner in zip(present, partners, strict=True):
        yield _COMPARING
        features = list(known.feature_indices_of(column))
        try:
            values = yield from values_like(known, features, table, partner, notes)
        except Problem:
            skipped.append(column.name)
        else:
            add(column, features, values[labeled.rows])
    if skipped:
        notes.append(
            Text(
                "Not compared, because the new file lacks them or holds something else: {columns}.",
                columns=listed_in_quotes(skipped),
            )
        )
    return drifts


def _shown(table: Table, row: int, column: Column) -> str:
    cell = table.cell(row, column)
    return cell if isinstance(cell, str) else show(cell)
