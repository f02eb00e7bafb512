"""Beside the plot: the outliers, each with what makes it one, to be left out together."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QListView, QWidget

from core.analysis.outlier_review import OutlierReview
from core.base.arrays import Integers, Mask
from core.base.formatting import show
from core.data.changes import leaving_out
from core.model.project import Project
from gui.common.context import Context
from gui.common.messages import as_tooltip, name_of_row, tr
from gui.common.properties import having
from gui.widgets.basics import column, label, push_button, row
from gui.widgets.cells import Index, ItemRole

_ROOT = QModelIndex()
_LONGEST = 60  # characters of a column's name


class _Outliers(QAbstractListModel):
    def __init__(self, project: Project, parent: QWidget) -> None:
        super().__init__(parent)
        self.project = project
        self.review: OutlierReview | None = None
        self.ticks: Mask = np.empty(0, bool)

    def show(self, project: Project, review: OutlierReview | None) -> None:
        self.beginResetModel()
        self.project, self.review = project, review
        self.ticks = np.ones(len(review.rows) if review else 0, bool)
        self.endResetModel()

    def tick_all(self, is_ticked: bool) -> None:
        self.ticks[:] = is_ticked
        self.dataChanged.emit(self.index(0), self.index(len(self.ticks) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ticks)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if self.review is None:
            return None
        if role == ItemRole.CheckStateRole:
            return Qt.CheckState.Checked if self.ticks[index.row()] else Qt.CheckState.Unchecked
        if role == ItemRole.DisplayRole:
            return self._describe(self.review, index.row())
        return as_tooltip(index.data()) if role == ItemRole.ToolTipRole else None

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        self.ticks[index.row()] = Qt.CheckState(value) == Qt.CheckState.Checked
        self.dataChanged.emit(index, index)
        return True

    def _describe(self, review: OutlierReview, index: int) -> str:
        table_row, of = int(review.rows[index]), review.column(index)
        cell = review.space.table.cell(table_row, of)
        value = " ".join(cell.split()) if isinstance(cell, str) else show(cell, 7)
        if median := review.usual_value(index):
            value = tr("{value} (median {median})", value=value, median=median)
        name = " ".join(of.name.split())[:_LONGEST]
        return f"{name_of_row(self.project, table_row)} · {name}\n{value}"


class OutlierPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Outliers"))
        self._engine, self._notices = context.engine, context.notices
        self.model = _Outliers(context.engine.project, self)
        self.list = having(QListView(), accessibleName=tr("Outliers"), uniformItemSizes=True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setObjectName("outliers")
        self.list.setModel(self.model)
        self.all = having(QCheckBox(tr("All")), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.leave = push_button("")
        note = tr("They do not shape the clusters, but count in sizes and means.")
        foot = row(self.all, self.leave)
        foot.setStretch(1, 1)
        heading = label(tr("OUTLIERS"), "heading")
        self.setLayout(column(heading, label(note, "note", wrap=True), self.list, foot, gap=4))
        self.list.selectionModel().currentChanged.connect(self._select)
        self.model.dataChanged.connect(self._count)
        self.all.clicked.connect(self.model.tick_all)
        self.leave.clicked.connect(self._leave_out)
        context.engine.scene_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene, model = self._engine.scene, self.model
        shown = model.review and model.review.space, model.project.captions
        if self.isVisible() and (scene.space, scene.project.captions) != shown:
            model.show(scene.project, OutlierReview(scene.space) if scene.space else None)
            self._count()

    @Slot()
    def _count(self) -> None:
        count = int(self.model.ticks.sum())
        self.all.setChecked(count == len(self.model.ticks))
        self.leave.setText(tr("Leave out {n:,} {n:row|rows}", n=count))
        self.leave.setEnabled(count > 0)
        self.leave.setToolTip("" if count else tr("Tick the rows to leave out."))

    def _as_mask(self, rows: Integers) -> Mask:
        mask = np.zeros(len(self.model.project.table), bool)
        mask[rows] = True
        return mask

    @Slot(QModelIndex)
    def _select(self, index: QModelIndex) -> None:
        if index.isValid() and (review := self.model.review):
            self._engine.select_rows(self._as_mask(review.rows[index.row() : index.row() + 1]))

    @Slot()
    def _leave_out(self) -> None:
        if review := self.model.review:
            engine, project = self._engine, self.model.project
            rows = self._as_mask(review.rows[self.model.ticks])
            engine.change_table(leaving_out(rows, True), project)
            engine.select_rows(None)
            text = tr("{n:,} {n:outlier is|outliers are} left out.", n=int(rows.sum()))
            undo = partial(engine.change_table, leaving_out(rows, False), project)
            engine.after_edits(lambda: self._notices.post(text, (tr("Put them back"), undo)))
