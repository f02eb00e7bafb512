"""The result in numbers: the inertia, and each cluster's size and center."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from core.digits import exact, show, show_column
from core.scene import Scene
from gui.context import Context
from gui.messages import tr
from gui.theme import MARGIN
from gui.widgets.basics import STRETCH, column, label, row
from gui.widgets.cells import Cells, CellsView, Role, copy_rows, swatch


class _Clusters(Cells):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._scene = context.engine.scene
        self._centers = np.empty((0, 0))

    def follow(self, scene: Scene) -> None:
        self._scene, space = scene, scene.space
        self._centers = space.to_own_units(scene.centers) if space else np.empty((0, 0))
        self.reshape(len(self._centers), ["", tr("Size"), *(space.names if space else ())])

    def cell(self, row: int, column: int, role: int) -> Any:
        scene = self._scene
        if role == Role.DecorationRole and column == 0:
            return swatch(self._context.theme.clusters[scene.colours[row]])
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if column == 0:
            return str(row + 1)
        if column == 1:
            size = scene.frame.sizes[row] if scene.frame and scene.moment.index else np.nan
            return exact(size) if role == Role.EditRole else show(size, 1) or "–"
        value = self._centers[row, column - 2]
        if role == Role.EditRole:
            return exact(value)
        summary, slot = scene.project.table.summary, scene.project.slots[column - 2]
        return show_column(np.array([value]), summary.high[slot] - summary.low[slot])[0]

    def is_text(self, column: int) -> bool:
        return column == 0


class ClustersView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self._model = _Clusters(context, self)
        self._model.refused.connect(context.engine.problem_raised)
        self.table = CellsView(tr("Clusters"))
        self.table.setModel(self._model)
        self.inertia = label(role="figure")
        self.inertia.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._about = label(role="note", wrap=True)
        self.copy_button = QPushButton(tr("Copy"), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.copy_button.setToolTip(tr("Copy the sizes, centers and inertia, with all their digits"))
        self.copy_button.clicked.connect(self.copy)
        heading = row(label(tr("SIZES AND CENTERS"), "heading"), STRETCH, self.copy_button)
        top = column(label(tr("INERTIA"), "heading"), self.inertia, self._about, gap=0)
        self.setLayout(column(top, heading, self.table, margin=MARGIN, gap=8))
        context.engine.scene_changed.connect(self._follow)

    def copy(self) -> None:
        scene, model = self._engine.scene, self._model
        model.follow(scene)
        columns = range(model.columnCount())
        rows = [[model.cell(r, c, Role.EditRole) for c in columns] for r in range(model.rowCount())]
        inertia = [[tr("Inertia"), exact(scene.frame.inertia)]] if scene.frame and scene.moment.index else []
        copy_rows([[tr("Cluster"), *model.titles[1:]], *rows, *inertia])

    def showEvent(self, _: QShowEvent) -> None:
        self._follow(self._engine.scene)

    @Slot(object)
    def _follow(self, scene: Scene) -> None:
        if not self.isVisible():
            return
        self._model.follow(scene)
        self.table.fit_columns()
        self.copy_button.setEnabled(len(scene.centers) > 0)
        self.inertia.setText((show(scene.frame.inertia, 8) if scene.frame else "") or "–")
        if not scene.moment.index:
            about = tr("The sum of squared distances from points to their centers, once assigned.")
        elif scene.project.settings.scale == "none":
            about = tr("The sum of squared distances from points to their centers.")
        else:
            about = tr("Measured in the scaled space. Centers are in the data's own units.")
        self._about.setText(about)
