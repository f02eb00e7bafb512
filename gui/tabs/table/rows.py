"""The cells of the Table tab: each row's cluster, the table's own columns, and two scores."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from core.analysis.silhouette_bars import Bars
from core.base.arrays import Integers
from core.base.formatting import NOISE, exact, show, without_noise
from core.data.column import Column
from core.methods import protocol
from gui.common.context import Context
from gui.common.figure import cluster_color
from gui.common.messages import as_tooltip, say, tr
from gui.widgets.cells import Cells, ItemRole, swatch

CLUSTER = 0
_LONGEST_NUMBER = 14  # characters of one that is shown as it was written


@dataclass(frozen=True, eq=False)
class Listing:
    length: int = 0  # of the table that it was made for
    rows: Integers | None = None  # None for all of them, in their own order


class Rows(Cells):
    """The table's model. When unfiltered and unsorted, it ends with a blank row to type in."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._engine = context, context.engine
        self.project, self.scene = context.engine.project, context.engine.scene
        self.listing = Listing()
        self.was_typed_in = False

    def refresh(self, listing: Listing | None = None) -> None:
        self.project, self.scene = self._engine.project, self._engine.scene
        table, self.listing = self.project.table, listing or self.listing
        if self.listing.length != len(table):
            self.listing = Listing(len(table))
        count = len(table) + 1 if self.listing.rows is None else len(self.listing.rows)
        self.reshape(
            count,
            [tr("Cluster"), *(c.name for c in table.columns), tr("Distance"), tr("Silhouette")],
        )
        if listing and count:
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, 0)

    def table_row(self, line: int) -> int:
        rows = self.listing.rows
        return line if rows is None or line >= len(rows) else int(rows[line])

    def column_at(self, place: int) -> Column | None:
        columns = self.project.table.columns
        return columns[place - 1] if 0 < place <= len(columns) else None

    def cell(self, line: int, place: int, role: int) -> Any:
        table, row = self.project.table, self.table_row(line)
        if row >= len(table):
            return "" if role == ItemRole.EditRole else None
        if role == ItemRole.BackgroundRole:
            chosen = self.scene.selected_rows if self.scene.project.table is table else None
            return QColor(self._context.theme.tint) if chosen is not None and chosen[row] else None
        if role == ItemRole.ForegroundRole:
            is_out = table.left_out is not None and table.left_out[row]
            return QColor(self._context.theme.faint) if is_out else None
        column = self.column_at(place)
        if column is None:
            return self._result(row, place, role)
        if role not in (ItemRole.DisplayRole, ItemRole.EditRole):
            return None
        value = table.cell(row, column)
        if isinstance(value, str):
            return value if role == ItemRole.EditRole else value[:200]
        if role == ItemRole.EditRole:
            return exact(value)
        written = "" if column.cells is None else str(column.cells[row]).strip()
        return written if 0 < len(written) <= _LONGEST_NUMBER else show(value, 7)

    def _result(self, row: int, place: int, role: int) -> Any:
        scene, is_text = self.scene, role in (ItemRole.DisplayRole, ItemRole.EditRole)
        space, clustering = scene.space, scene.clustering
        if not space or space.table is not self.project.table:
            return None
        point = space.point_of(row)
        outlier = space.outlier_of(row) if point is None else None
        if point is None and outlier is None:
            return tr("left out") if place == CLUSTER and is_text else None
        if clustering is None:
            return None
        cluster = clustering.label_of_row(row)
        is_noise = cluster == protocol.NOISE
        if place == CLUSTER:
            if role == ItemRole.DecorationRole:
                return swatch(cluster_color(scene, cluster, self._context.theme))
            name = say(clustering.noise_name) if is_noise else scene.names[cluster]
            if role == ItemRole.ToolTipRole:
                return as_tooltip(say(name))
            text = name if isinstance(name, str) else str(cluster + 1)
            if role == ItemRole.DisplayRole and point is None:
                return tr("{cluster}, outlier", cluster=text)
            return text if is_text else None
        if is_noise or not is_text:
            return None
        if place == len(self.titles) - 2:
            distance = clustering.distance
            own = distance.outlier_points[outlier] if point is None else distance.points[point]
            value = distance.between(own[None], clustering.representatives[cluster])[0]
            noise = distance.noise
        else:
            bars = scene.bars
            value = bars.values[point] if isinstance(bars, Bars) and point is not None else np.nan
            noise = NOISE
        value = float(without_noise(value, noise))
        return exact(value) if role == ItemRole.EditRole else show(value, 3)

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if along == Qt.Orientation.Vertical and role == ItemRole.DisplayRole:
            row = self.table_row(section)
            return "+" if row >= len(self.project.table) else str(row + 1)
        return super().headerData(section, along, role)

    def is_editable(self, place: int) -> bool:
        column = self.column_at(place)
        return column is not None and column.holds_amounts

    def is_text(self, place: int) -> bool:
        return not self.is_editable(place) and place < len(self.titles) - 2

    def write(self, line: int, place: int, value: float) -> None:
        row, feature_index = (
            self.table_row(line),
            self.project.table.columns[place - 1].feature_index or 0,
        )
        self.was_typed_in = True
        self._engine.change_table(
            lambda table: table.with_number(row, feature_index, value), self.project
        )
        if self.listing.rows is None and line == self.rowCount() - 1:
            self.reshape(line + 2, self.titles)  # so that Tab has a next row to go to at once
