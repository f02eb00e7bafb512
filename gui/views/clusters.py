"""The result in numbers: the inertia, and each cluster's size and center."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QWidget

from core.digits import exact, show, show_within
from core.scene import Scene
from gui.context import Context
from gui.messages import tr
from gui.theme import MARGIN
from gui.widgets.basics import STRETCH, column, label, push_button, row
from gui.widgets.cells import Cells, CellsView, Role, copy_rows, swatch


class _Clusters(Cells):
    """A row for each cluster or, where the table has many columns, a column for each."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._scene = context.engine.scene
        self._centers = np.empty((0, 0))
        self.names: list[str] = []  # of the figures: the size, then the center's coordinates
        self._sideways = False

    def follow(self, scene: Scene) -> None:
        self._scene, space = scene, scene.space
        self._centers = space.to_own_units(scene.means) if space else np.empty((0, 0))
        self.names = [tr("Size"), *(space.names if space else ())]
        self._sideways = sum(map(len, self.names)) > 24 and scene.project.settings.k < max(
            6, len(self.names)
        )
        if self._sideways:
            self.reshape(len(self.names), ["", *(str(c + 1) for c in range(len(self._centers)))])
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self._centers))
        else:
            self.reshape(len(self._centers), ["", *self.names])

    def figure(self, cluster: int, index: int, *, whole: bool) -> str:
        scene = self._scene
        if index == 0:
            size = (
                scene.frame.sizes[cluster]
                if scene.frame and scene.moment.labels is not None
                else np.nan
            )
            return exact(size) if whole else show(size, 1) or "–"
        value, slot = self._centers[cluster, index - 1], scene.project.slots[index - 1]
        return exact(value) if whole else show_within(value, scene.project.table.span(slot))

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Role.DecorationRole and column == 0 and not self._sideways:
            return self._swatch(row)
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if column == 0:
            return self.names[row] if self._sideways else str(row + 1)
        cluster, index = (column - 1, row) if self._sideways else (row, column - 1)
        return self.figure(cluster, index, whole=role == Role.EditRole)

    def headerData(self, section: int, along: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if self._sideways and role == Role.DecorationRole and 0 < section <= len(self._centers):
            return self._swatch(section - 1) if along == Qt.Orientation.Horizontal else None
        return super().headerData(section, along, role)

    def is_text(self, column: int) -> bool:
        return column == 0 or self._sideways  # flush left, under each cluster's swatch

    def _swatch(self, cluster: int) -> QIcon:
        return swatch(self._context.theme.clusters[self._scene.colours[cluster]])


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
        self.copy_button = push_button(tr("Copy"))
        self.copy_button.setToolTip(
            tr("Copy the sizes, centers and inertia, with all their digits")
        )
        self.copy_button.clicked.connect(self.copy)
        heading = row(label(tr("SIZES AND CENTERS"), "heading"), STRETCH, self.copy_button)
        top = column(label(tr("INERTIA"), "heading"), self.inertia, self._about, gap=0)
        self.setLayout(column(top, heading, self.table, margin=MARGIN, gap=8))
        context.engine.scene_changed.connect(self._follow)

    def copy(self) -> None:
        scene, model = self._engine.scene, self._model
        model.follow(scene)
        rows = [[tr("Cluster"), *model.names]]
        for c in range(len(scene.means)):
            rows.append(
                [str(c + 1), *(model.figure(c, i, whole=True) for i in range(len(model.names)))]
            )
        if scene.frame and scene.moment.labels is not None:
            rows.append([tr("Inertia"), exact(scene.inertia)])
        copy_rows(rows)

    def showEvent(self, _: QShowEvent) -> None:
        self._follow(self._engine.scene)

    @Slot(object)
    def _follow(self, scene: Scene) -> None:
        if not self.isVisible():
            return
        self._model.follow(scene)
        self.table.fit_columns()
        self.copy_button.setEnabled(len(scene.means) > 0)
        self.inertia.setText(show(scene.inertia, 8) or "–")
        if scene.moment.labels is None:
            about = tr("The sum of squared distances from points to their centers, once assigned.")
        elif scene.embedding:
            about = tr("About each cluster's mean. Spectral clustering does not try to lower it.")
        elif scene.project.settings.scale == "none":
            about = tr("The sum of squared distances from points to their centers.")
        else:
            about = tr("Measured in the scaled space. Centers are in the data's own units.")
        self._about.setText(about)
