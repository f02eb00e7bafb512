"""Pair a table's rows with their cluster labels, and build the columns that an export adds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

import numpy as np

from ...analysis.stability import Stability
from ...base.arrays import Floats, Integers, Labels, Mask
from ...base.formatting import without_noise
from ...base.messages import Message, Text
from ...data.column import Column, Fill
from ...data.table import Table
from ...methods.clustering import count_labels
from ...methods.protocol import NOISE
from ...model.result import Result

Say = Callable[[Message | str], str]
_CELLS_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class LabeledTable:
    """A table with cluster labels: the clustered table, or new rows labeled with `result`."""

    result: Result
    table: Table
    rows: Integers  # the labeled rows, sorted. `points`, `labels` and `filled` align with them.
    points: Floats
    labels: Labels
    filled: dict[Column, Mask]  # a mask of the missing cells in each clustered column
    notes: tuple[Message, ...] = ()
    outliers: Integers = field(default_factory=lambda: np.empty(0, np.int64))  # rows of `table`
    cells: Floats | None = None  # the clustered cells of new rows, with NaN for a gap
    stability: Stability | None = None  # of the result, if it is to be exported
    # For each column whose gaps leave a row out: its missing cells, among all the table's rows.
    dropping: dict[Column, Mask] = field(default_factory=dict)

    @classmethod
    def of(cls, result: Result) -> "LabeledTable":
        """Return the clustered table with its labels, outliers included."""
        space, table = result.space, result.space.table
        rows, points, labels = space.labeled_rows, space.points, result.labels
        gaps = {
            column: ~np.isfinite(table.values([space.feature_indices[own[0]]])[:, 0])
            for column, own in space.dimensions.items()
        }
        filled = {column: missing[rows] for column, missing in gaps.items()}
        dropping = {
            c: gaps[c] for c, own in space.dimensions.items() if space.fills[own[0]] is Fill.DROP
        }
        if len(space.outliers):
            points = space.for_rows(points, np.nan, space.outlier_points)[rows]
            labels = result.row_labels[rows]
        return cls(
            result, table, rows, points, labels, filled, outliers=space.outliers, dropping=dropping
        )

    @property
    def is_new(self) -> bool:
        """Whether these are new rows rather than the clustered table."""
        return self.table is not self.result.space.table

    @cached_property
    def sizes(self) -> Integers:
        return count_labels(self.labels, self.result.k)

    @property
    def noise(self) -> int:
        """The number of rows that are labeled as noise."""
        return len(self.labels) - int(self.sizes.sum())

    def why_unlabeled(self, row: int) -> Message:
        """Say why a row of the table that is not among `rows` has no cluster."""
        table = self.table
        if table.left_out is not None and table.left_out[row]:
            if table.totals is not None and table.totals[row]:
                return Text("a total of other rows")
            is_hidden = table.hidden is not None and table.hidden[row]
            return Text("hidden in the workbook") if is_hidden else Text("left out by hand")
        if names := [
            column.name for column in self._dropping_with_gaps if self.dropping[column][row]
        ]:
            return Text("missing: {columns}", columns=", ".join(names))
        return Text("every clustered cell is missing")

    @cached_property
    def _dropping_with_gaps(self) -> list[Column]:
        return [column for column, gaps in self.dropping.items() if gaps.any()]

    @cached_property
    def coordinates(self) -> Floats:
        """The rows as the result's own distance reads them."""
        space, distance = self.result.space, self.result.distance
        if self.cells is not None:
            return distance.coordinates(self.points, self.cells)
        if distance.points is space.points:
            return self.points
        return space.for_rows(distance.points, np.nan, distance.outlier_points)[self.rows]

    @cached_property
    def distances(self) -> Floats:
        distances = self.result.distances_of(self.coordinates, self.labels)
        return without_noise(distances, self.result.distance.noise)

    @cached_property
    def probabilities(self) -> Floats | None:
        """That each row belongs to its cluster, if the method has probabilities."""
        memberships = self.result.frame.memberships(self.points)
        return memberships.probabilities.round(12) if memberships else None


class ExportLayout:
    """The headings and the added columns of an exported table.

    The table's own columns are followed by the cluster, its name, the distances, a probability, the
    filled cells, an outlier flag and why a row has no cluster. The last four are included only if
    some row needs them.
    """

    def __init__(self, labeled: LabeledTable, say: Say, all_distances: bool) -> None:
        self.labeled, self.table = labeled, labeled.table
        self.names = [say(name) for name in labeled.result.names]
        self._noise = say(Message("noise"))
        self._centers = labeled.result.representatives[: None if all_distances else 0]
        self._filled = {c.name: gaps for c, gaps in labeled.filled.items() if gaps.any()}
        added = [Message("heading_cluster"), Message("heading_name"), Message("heading_distance")]
        added += [Message("heading_distance_to", number=i + 1) for i in range(len(self._centers))]
        added += [] if labeled.probabilities is None else [Text("probability")]
        added += [Message("heading_filled")] if self._filled else []
        added += [Message("heading_outlier")] if len(labeled.outliers) else []
        self._say, self._has_unlabeled = say, len(labeled.rows) < len(self.table)
        added += [Text("why no cluster")] if self._has_unlabeled else []
        self._yes = say(Message("cell_yes"))
        self.headings = distinct([c.name for c in self.table.columns], list(map(say, added)))

    def blocks(self) -> Iterator[slice]:
        """Return slices that split the rows into blocks with a bounded number of cells."""
        n, step = len(self.table), max(1, _CELLS_AT_ONCE // len(self.headings))
        return (slice(start, min(start + step, n)) for start in range(0, n, step))

    def added(self, block: slice) -> list[list[str] | Floats]:
        """Return the added columns for a block of rows. Unlabeled rows have only a reason."""
        labeled, size = self.labeled, block.stop - block.start
        own = slice(*np.searchsorted(labeled.rows, [block.start, block.stop]))
        places, labels = labeled.rows[own] - block.start, labeled.labels[own]
        distance = labeled.result.distance
        others = [distance.between(labeled.coordinates[own], center) for center in self._centers]
        others = [without_noise(line, distance.noise) for line in others]
        others += [] if labeled.probabilities is None else [labeled.probabilities[own]]
        figures = np.full((2 + len(others), size), np.nan)
        figures[:, places] = [labels + 1, labeled.distances[own], *others]
        names = [""] * size
        for place, label in zip(places.tolist(), labels.tolist(), strict=True):
            names[place] = self._noise if label == NOISE else self.names[label]
        flags = [""] * size
        for name, gaps in self._filled.items():
            for place in places[gaps[own]].tolist():
                flags[place] += f", {name}" if flags[place] else name
        columns: list[list[str] | Floats] = [figures[0], names, *figures[1:]]
        columns += [flags] if self._filled else []
        if len(labeled.outliers):
            marked = np.isin(np.arange(block.start, block.stop), labeled.outliers).tolist()
            columns.append([self._yes if is_marked else "" for is_marked in marked])
        if self._has_unlabeled:
            columns.append(reasons := [""] * size)
            for place in np.flatnonzero(np.isnan(figures[0])).tolist():
                reasons[place] = self._say(labeled.why_unlabeled(block.start + place))
        return columns


def distinct(kept: list[str], added: list[str]) -> list[str]:
    """Concatenate the lists, numbering any added name that repeats another, ignoring case."""
    names, taken = list(kept), {name.casefold() for name in kept}
    for name in added:
        tries = (name if copy == 1 else f"{name} ({copy})" for copy in count(1))
        names.append(next(free for free in tries if free.casefold() not in taken))
        taken.add(names[-1].casefold())
    return names
