"""A table of the medoids in the frame on show, with their own cells."""

from typing import Any

import numpy as np
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from core.data.column import Column
from core.engine.scene import Scene
from core.methods.kmedoids.frames import MedoidFrame
from gui.common.context import Context
from gui.common.figure import cluster_color
from gui.common.messages import name_of_row, tr
from gui.tabs.clusters.exemplar import cell_text
from gui.widgets.cells import Cells, ItemRole, swatch
from gui.widgets.cells_view import CellsView

_MOST_ROWS = 4.5  # half a row shows that there are more


class Medoids(Cells):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self.scene = context, context.engine.scene
        self.rows: list[int] = []
        self._columns: list[Column] = []

    def set_scene(self, scene: Scene) -> None:
        self.scene, frame = scene, scene.frame
        self.rows = frame.rows.tolist() if isinstance(frame, MedoidFrame) else []
        self._columns = list(scene.space.dimensions) if scene.space else []
        self.reshape(len(self.rows), [tr("Medoid"), *(column.name for column in self._columns)])

    def cell(self, cluster: int, place: int, role: int) -> Any:
        if cluster >= len(self.rows):
            return None
        if role == ItemRole.DecorationRole and not place:
            return swatch(cluster_color(self.scene, cluster, self._context.theme))
        if role not in (ItemRole.DisplayRole, ItemRole.EditRole):
            return None
        project, row = self.scene.project, self.rows[cluster]
        if place:
            return cell_text(project.table, row, self._columns[place - 1])
        return name_of_row(project, row)

    def is_text(self, place: int) -> bool:
        return not place or not self._columns[place - 1].holds_amounts


class MedoidTable(CellsView):
    """A click on a medoid, or Enter, selects its row."""

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Medoids"), row_numbers=True)
        self._engine, self.medoids = context.engine, Medoids(context, self)
        self.setModel(self.medoids)
        self.clicked.connect(self._select)
        self.activated.connect(self._select)

    def set_scene(self, scene: Scene) -> None:
        self.medoids.set_scene(scene)
        self.fit_columns()
        self.fit_height(_MOST_ROWS)

    def _select(self, index: QModelIndex) -> None:
        rows = np.arange(len(self.medoids.scene.project.table))
        self._engine.select_rows(rows == self.medoids.rows[index.row()])
