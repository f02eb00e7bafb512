"""The rows of the data, with their clusters. Numbers can be typed, and rows added or deleted."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core.digits import exact, show
from gui.context import Context
from gui.messages import tr
from gui.theme import MARGIN
from gui.widgets.basics import column, label
from gui.widgets.cells import Cells, CellsView, Role, swatch


class _Rows(Cells):
    """The first column is the cluster, and the last row is a blank one to type in."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._engine = context, context.engine
        self.project = context.engine.project

    def follow(self) -> None:
        self.project = self._engine.project
        table = self.project.table
        self.reshape(len(table) + 1, [tr("Cluster"), *(column.name for column in table.columns)])

    def cell(self, row: int, column: int, role: int) -> Any:
        table = self.project.table
        if row >= len(table):
            return "" if role == Role.EditRole else None
        if column == 0:
            return self._cluster(row, role)
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        value = table.cell(row, table.columns[column - 1])
        if isinstance(value, str):
            return value
        return exact(value) if role == Role.EditRole else show(value, 7)

    def _cluster(self, row: int, role: int) -> Any:
        scene = self._engine.scene
        space, labels = scene.space, scene.moment.labels
        point = space.point_of(row) if space and space.table is self.project.table else None
        if point is None or labels is None:
            return None
        if role == Role.DecorationRole:
            return swatch(self._context.theme.clusters[scene.colours[labels[point]]])
        return str(labels[point] + 1) if role in (Role.DisplayRole, Role.EditRole) else None

    def headerData(self, section: int, along: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_new = along == Qt.Orientation.Vertical and section == len(self.project.table)
        return (
            "+" if is_new and role == Role.DisplayRole else super().headerData(section, along, role)
        )

    def is_editable(self, column: int) -> bool:
        return column > 0 and self.project.table.columns[column - 1].slot is not None

    def is_text(self, column: int) -> bool:
        return not self.is_editable(column)

    def write(self, row: int, column: int, value: float) -> None:
        slot = self.project.table.columns[column - 1].slot or 0
        self._engine.change_table(lambda table: table.with_number(row, slot, value), self.project)
        if row == self.rowCount() - 1:  # so that Tab has a next row to go to at once
            self.reshape(row + 2, self.titles)


class _RowsView(CellsView):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Rows of the data"), row_numbers=True)
        self._engine = context.engine
        self.rows = _Rows(context, self)
        self.rows.refused.connect(context.engine.problem_raised)
        self.setModel(self.rows)

    def delete_selection(self) -> None:
        project = self.rows.project
        gone = np.zeros(len(project.table), bool)
        for block in self.selected_blocks():
            gone[block.top() : block.bottom() + 1] = True
        self.clearSelection()
        self._engine.change_table(
            lambda table: table.without_rows(gone) if len(table) == len(gone) else table, project
        )


class TableView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.table = _RowsView(context)
        hint = tr("Type to change a number. The last row adds a point, and Delete removes rows.")
        self.setLayout(column(self.table, label(hint, "note", wrap=True), margin=MARGIN))
        context.engine.project_changed.connect(self._follow)
        context.engine.scene_changed.connect(self._follow)

    def showEvent(self, _: QShowEvent) -> None:
        self._follow()

    @Slot()
    def _follow(self) -> None:
        if self.isVisible():
            self.table.rows.follow()
            self.table.fit_columns()
