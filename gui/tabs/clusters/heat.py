"""The clusters' means, or the centers during a run, tinted by how far they lie from all rows."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from core.analysis.means import Means
from core.base.arrays import Floats, Integers
from core.base.formatting import exact
from core.base.jobs import finish
from core.data.space import Space
from core.engine.scene import Scene
from gui.common.center_titles import center_titles
from gui.common.context import Context
from gui.common.figure import Figure, Scale, cluster_keys
from gui.common.messages import as_tooltip, tr
from gui.common.theme import Theme, heat_color, ink_on
from gui.widgets.cells import Cells, ItemRole, swatch
from gui.widgets.cells_view import MOST_FITTED, CellsView

_MOST_SIDE_BY_SIDE = 12
_FULLEST = 2  # standard deviations
_MOST_IN_A_FIGURE = 30  # columns, and as many clusters
_WIDEST_NAME = 240  # in a figure


@dataclass(frozen=True, eq=False)
class Heat:
    """The heat map's values: a line per cluster, then one for all rows once they are assigned."""

    space: Space
    own: Floats
    shifts: Floats
    colors: Integers
    has_log_marks: bool  # whether it shows centers, of which some are on a log scale

    @classmethod
    def of(cls, scene: Scene, averaged: Means | None) -> "Heat | None":
        """Return the `averaged` values of the table if there are any, and else the centers."""
        if (space := scene.space) is None:
            return None
        has_log_marks = averaged is None and bool(space.logarithms.taken.any())
        colors = scene.colors[: len(scene.means)]
        return cls(space, *(averaged or scene.own_centers), colors, has_log_marks)

    @cached_property
    def names(self) -> list[str]:
        return center_titles(self.space) if self.has_log_marks else self.space.names

    def title(self, line: int) -> str:
        return str(line + 1) if line < len(self.colors) else tr("All")

    def text(self, line: int, index: int) -> str:
        return (
            self.space.table.show(self.space.feature_indices[index], self.own[line, index]) or "–"
        )

    def tint(self, line: int, index: int, theme: Theme) -> QColor:
        return heat_color(theme, float(self.shifts[line, index]) / _FULLEST)


class _Centers(Cells):
    """A row for each cluster or, where the table has many columns, a column for each."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self.heat: Heat | None = None
        self.is_sideways = False

    def set_scene(self, scene: Scene) -> None:
        heat = self.heat = Heat.of(scene, scene.averaged)
        self.has_whole_titles = bool(heat and heat.has_log_marks)
        names, lines = (heat.names, len(heat.own)) if heat else ([], 0)
        self.is_sideways = sum(map(len, names)) > 24 and len(scene.means) < max(6, len(names))
        if self.is_sideways and heat:
            self.reshape(len(names), ["", *map(heat.title, range(lines))])
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, lines)
        else:
            self.reshape(lines, ["", *names])

    def cell(self, row: int, column: int, role: int) -> Any:
        if (heat := self.heat) is None:
            return None
        line, index = (column - 1, row) if self.is_sideways else (row, column - 1)
        if column == 0:
            if role == ItemRole.DecorationRole:
                return self._swatch(line)
            text = heat.names[row] if self.is_sideways else heat.title(row)
            return {
                ItemRole.DisplayRole: text,
                ItemRole.EditRole: text,
                ItemRole.ToolTipRole: as_tooltip(text),
            }.get(ItemRole(role))
        if role == ItemRole.DisplayRole:
            return heat.text(line, index)
        if role == ItemRole.BackgroundRole:
            return heat.tint(line, index, self._context.theme)
        if role == ItemRole.ToolTipRole and line < len(heat.colors) < len(heat.own):
            return tr(
                "{shift:+.2f} standard deviations from the mean of all rows",
                shift=heat.shifts[line, index],
            )
        return exact(heat.own[line, index]) if role == ItemRole.EditRole else None

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if (
            self.is_sideways
            and role == ItemRole.DecorationRole
            and along == Qt.Orientation.Horizontal
        ):
            return self._swatch(section - 1)
        return super().headerData(section, along, role)

    def is_text(self, column: int) -> bool:
        return column == 0 or self.is_sideways  # flush left, under each cluster's swatch

    def _swatch(self, line: int) -> Any:
        known = self.heat and 0 <= line < len(self.heat.colors)
        return (
            swatch(self._context.theme.clusters[self.heat.colors[line]])
            if self.heat and known
            else None
        )


class HeatMap(CellsView):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Centers"))
        self._engine = context.engine
        self.centers = _Centers(context, self)
        self.centers.refused.connect(context.notices.post_problem)
        self.setModel(self.centers)

    def fit_columns(self) -> None:
        """Size the columns, narrowing the names so that all the numbers fit if possible."""
        model, width = self.centers, self.fontMetrics().horizontalAdvance
        if not (model.heat and model.is_sideways and model.columnCount() > 1):
            super().fit_columns()
            return
        rows, places = range(min(model.rowCount(), 12)), range(1, model.columnCount())
        each = max(
            44,
            *(
                width(model.cell(r, c, ItemRole.DisplayRole)) + 10
                for r in rows
                for c in places[:_MOST_SIDE_BY_SIDE]
            ),
        )
        wanted = max(width(model.cell(row, 0, ItemRole.DisplayRole)) + 12 for row in rows)
        logged = np.flatnonzero(model.heat.space.logarithms.taken & model.heat.has_log_marks)
        marked = (width(model.heat.names[index]) + 12 for index in logged[:MOST_FITTED])
        first = max(72, *marked, min(wanted, self.viewport().width() - each * len(places)))
        self.setColumnWidth(0, first)
        for place in places:
            self.setColumnWidth(place, max(each, (self.viewport().width() - first) // len(places)))

    def figures(self) -> list[Figure]:
        scene = self._engine.scene
        if not scene.names or len(scene.colors) > _MOST_IN_A_FIGURE:
            return []
        labels = [f"{-_FULLEST:+}", "0", f"{_FULLEST:+}"]
        scale = Scale(tr("Deviations from the mean"), _steps, labels)
        is_of_means = scene.needs_averaging
        name = tr("Heat map of the means") if is_of_means else tr("Heat map of the centers")
        return [Figure(name, partial(_paint, scene), keys=cluster_keys(scene), scale=scale)]


def _steps(theme: Theme) -> list[str]:
    return [heat_color(theme, share).name() for share in np.linspace(-1, 1, 21).tolist()]


def _paint(scene: Scene, painter: QPainter, size: QSizeF, theme: Theme) -> None:
    """Draw the columns that differ most, in type that is small enough for every number to fit."""
    averaged = finish(scene.profile_means()) if scene.needs_averaging else None
    heat = Heat.of(scene, averaged)
    assert heat is not None
    shown = np.sort(np.argsort(-np.abs(heat.shifts).max(axis=0))[:_MOST_IN_A_FIGURE]).tolist()
    names, metrics, centered = heat.names, painter.fontMetrics(), Qt.AlignmentFlag.AlignCenter
    left = min(_WIDEST_NAME, max(metrics.horizontalAdvance(names[i]) for i in shown) + 12)
    top = 1.7 * metrics.height()
    texts = (heat.text(line, index) for line in range(len(heat.own)) for index in shown)
    least_width = left + len(heat.own) * (max(map(metrics.horizontalAdvance, texts)) + 8)
    least_height = top + len(shown) * metrics.height()
    zoom = min(1, size.width() / least_width, size.height() / least_height)
    painter.scale(zoom, zoom)
    size = size / zoom
    width, height = (size.width() - left) / len(heat.own), (size.height() - top) / len(shown)
    painter.setPen(QColor(theme.text))
    for place, index in enumerate(shown):
        name = metrics.elidedText(names[index], Qt.TextElideMode.ElideMiddle, int(left) - 8)
        flush = (
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        )
        painter.drawText(QRectF(0, top + place * height, left - 8, height), flush, name)
    for line in range(len(heat.own)):
        head = QRectF(left + line * width, 0, width, top).adjusted(1, 0, -1, -3)
        color = QColor(
            theme.clusters[heat.colors[line]] if line < len(heat.colors) else theme.hover
        )
        painter.fillRect(head, color)
        painter.setPen(ink_on(color))
        painter.drawText(head, centered, heat.title(line))
        painter.setPen(QColor(theme.text))
        for place, index in enumerate(shown):
            box, text = (
                QRectF(head.left(), top + place * height, head.width(), height - 2),
                heat.text(line, index),
            )
            painter.fillRect(box, heat.tint(line, index, theme))
            painter.drawText(box, centered | Qt.TextFlag.TextDontClip, text)
