"""The starting centers as coordinates that can be typed."""

import math
from typing import Any

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from core.base.formatting import exact
from core.engine.scene import Scene
from core.methods.protocol import Capability
from gui.common.center_titles import center_titles
from gui.common.context import Context
from gui.common.messages import tr
from gui.widgets.cells import Cells, ItemRole, swatch
from gui.widgets.cells_view import CellsView

_MOST_ON_SHOW = 3.5


class _Starts(Cells):
    """A row for each of the k centers. One that k-means++ has filled is shown faintly."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._scene = context.engine.scene
        self._values = np.empty((0, 0))

    def set_scene(self, scene: Scene) -> None:
        if scene.is_preview:  # of another k, which has no start to show
            return
        self._scene, project = scene, scene.project
        self._values = np.full((project.settings.k, len(project.feature_indices)), np.nan)
        if scene.run and scene.space and (start := scene.run.frames[0].centers) is not None:
            self._values[:] = scene.space.to_own_units(start)
        for values, center in zip(self._values, project.placed or (), strict=False):
            np.copyto(values, center.position, where=~np.isnan(center.position))
        names = [project.table.features[i].name for i in project.feature_indices]
        self.has_whole_titles = bool(scene.space and scene.space.logarithms.taken.any())
        names = center_titles(scene.space) if scene.space else names
        self.reshape(len(self._values), ["", *names])

    def cell(self, row: int, column: int, role: int) -> Any:
        theme, colors = self._context.theme, self._scene.colors
        placed = row < len(self._scene.project.placed or ())
        if role == ItemRole.ForegroundRole:
            return QColor(theme.text if placed else theme.faint)
        if role == ItemRole.ToolTipRole and not placed:
            return tr("Filled by k-means++. Click on the canvas or type to place it.")
        if role == ItemRole.DecorationRole and column == 0:
            return swatch(theme.clusters[colors[row]] if row < len(colors) else theme.edge)
        if role not in (ItemRole.DisplayRole, ItemRole.EditRole):
            return None
        if column == 0:
            return str(row + 1)
        value, project = self._values[row, column - 1], self._scene.project
        if role == ItemRole.EditRole:
            return exact(value)
        return project.table.show(project.feature_indices[column - 1], value)

    def is_editable(self, column: int) -> bool:
        return column > 0

    def is_text(self, column: int) -> bool:
        return column == 0

    def write(self, row: int, column: int, value: float) -> None:
        if math.isfinite(value):
            self._context.engine.type_center(row, column - 1, value)


class StartTable(CellsView):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Starting centers"))
        self._engine = context.engine
        self._starts = _Starts(context, self)
        self._starts.refused.connect(context.notices.post_problem)
        self.setModel(self._starts)
        self.hide()
        context.engine.scene_changed.connect(self._on_scene_changed)

    def delete_selection(self) -> None:
        if self.currentIndex().isValid():
            self._engine.seek(0)
            self._engine.remove_center(self.currentIndex().row())

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        self.setVisible(
            scene.project.placed is not None and scene.project.can(Capability.PLACE_CENTERS)
        )
        if self.isHidden():
            return
        self._starts.set_scene(scene)
        self.fit_columns()
        rows = (
            min(scene.project.settings.k, _MOST_ON_SHOW)
            * self.verticalHeader().defaultSectionSize()
        )
        bar = (
            self.horizontalScrollBar().sizeHint().height()
            if self.horizontalHeader().length() > self.width()
            else 0
        )
        self.setFixedHeight(round(rows) + self.horizontalHeader().sizeHint().height() + bar + 2)
