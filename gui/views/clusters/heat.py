"""The centers in the data's own units, tinted by how far they lie from the mean of all rows."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from core.analysis.names import deviations_from_mean
from core.arrays import Floats, Integers
from core.data.space import Space
from core.digits import exact
from core.scene import Scene
from gui.context import Context
from gui.figure import Figure, Scale, cluster_keys
from gui.messages import as_tooltip, say, tr
from gui.theme import Theme, heat_colour, ink_on
from gui.widgets.cells import Cells, ItemRole, swatch
from gui.widgets.cells_view import CellsView

_MOST_SIDE_BY_SIDE = 12
_FULLEST = 2  # standard deviations
_MOST_IN_A_FIGURE = 30  # columns, and as many clusters


@dataclass(frozen=True, eq=False)
class Heat:
    """A line for each cluster, and then one for all rows once they have been assigned."""

    space: Space
    own: Floats
    shifts: Floats
    colours: Integers

    @classmethod
    def of(cls, scene: Scene) -> "Heat | None":
        space, centers = scene.space, scene.means
        if space is None:
            return None
        shifts = np.zeros(centers.shape)
        if scene.frame and scene.moment.labels is not None:
            shifts = np.vstack(
                [deviations_from_mean(space, centers, scene.frame.sizes), 0 * centers[0]]
            )
            centers = np.vstack([centers, space.mean])
        return cls(
            space,
            space.to_own_units(centers),
            np.nan_to_num(shifts),
            scene.colours[: len(scene.means)],
        )

    @cached_property
    def names(self) -> list[str]:
        return list(map(say, self.space.titles))

    def title(self, line: int) -> str:
        return str(line + 1) if line < len(self.colours) else tr("All")

    def text(self, line: int, index: int) -> str:
        return self.space.table.show(self.space.slots[index], self.own[line, index])

    def tint(self, line: int, index: int, theme: Theme) -> QColor:
        return heat_colour(theme, float(self.shifts[line, index]) / _FULLEST)


class _Centers(Cells):
    """A row for each cluster or, where the table has many columns, a column for each."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self.heat: Heat | None = None
        self.is_sideways = False

    def follow(self, scene: Scene) -> None:
        heat = self.heat = Heat.of(scene)
        names, lines = (heat.names, len(heat.own)) if heat else ([], 0)
        self.is_sideways = sum(map(len, names)) > 24 and scene.project.settings.k < max(
            6, len(names)
        )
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
        if role == ItemRole.ToolTipRole and line < len(heat.colours) < len(heat.own):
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
        if self.is_sideways and role == ItemRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return super().headerData(section, along, role)

    def is_text(self, column: int) -> bool:
        return column == 0

    def _swatch(self, line: int) -> Any:
        known = self.heat and 0 <= line < len(self.heat.colours)
        return (
            swatch(self._context.theme.clusters[self.heat.colours[line]])
            if self.heat and known
            else None
        )


class HeatMap(CellsView):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Centers"))
        self._engine = context.engine
        self.centers = _Centers(context, self)
        self.centers.refused.connect(context.engine.problem_raised)
        self.setModel(self.centers)

    def fit_columns(self) -> None:
        """The names give way to the figures, so that all of those are in sight if they can be."""
        model, width = self.centers, self.fontMetrics().horizontalAdvance
        if not (model.is_sideways and 1 < model.columnCount() <= _MOST_SIDE_BY_SIDE):
            super().fit_columns()
            return
        rows, places = range(min(model.rowCount(), 12)), range(1, model.columnCount())
        each = max(
            44, *(width(model.cell(r, c, ItemRole.DisplayRole)) + 10 for r in rows for c in places)
        )
        wanted = max(width(model.cell(row, 0, ItemRole.DisplayRole)) + 12 for row in rows)
        first = max(72, min(wanted, self.viewport().width() - each * len(places)))
        self.setColumnWidth(0, first)
        for place in places:
            self.setColumnWidth(place, max(each, (self.viewport().width() - first) // len(places)))

    def figures(self) -> list[Figure]:
        scene = self._engine.scene
        if (
            scene.moment.labels is None
            or len(scene.colours) > _MOST_IN_A_FIGURE
            or not (heat := Heat.of(scene))
        ):
            return []
        labels = [f"{-_FULLEST:+}", "0", f"{_FULLEST:+}"]
        scale = Scale(tr("Deviations from the mean"), _steps, labels)
        return [
            Figure(
                tr("Heat map of the centers"),
                partial(_paint, heat),
                keys=cluster_keys(scene),
                scale=scale,
            )
        ]


def _steps(theme: Theme) -> list[str]:
    return [heat_colour(theme, share).name() for share in np.linspace(-1, 1, 21).tolist()]


def _paint(heat: Heat, painter: QPainter, size: QSizeF, theme: Theme) -> None:
    """The columns that differ most between clusters, if there are too many for all."""
    shown = np.sort(np.argsort(-np.abs(heat.shifts).max(axis=0))[:_MOST_IN_A_FIGURE]).tolist()
    names, metrics, centred = heat.names, painter.fontMetrics(), Qt.AlignmentFlag.AlignCenter
    left = min(size.width() / 3, max(metrics.horizontalAdvance(names[i]) for i in shown) + 12)
    top = 1.7 * metrics.height()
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
        colour = QColor(
            theme.clusters[heat.colours[line]] if line < len(heat.colours) else theme.hover
        )
        painter.fillRect(head, colour)
        painter.setPen(ink_on(colour))
        painter.drawText(head, centred, heat.title(line))
        painter.setPen(QColor(theme.text))
        for place, index in enumerate(shown):
            box, text = (
                QRectF(head.left(), top + place * height, head.width(), height - 2),
                heat.text(line, index),
            )
            painter.fillRect(box, heat.tint(line, index, theme))
            if metrics.horizontalAdvance(text) < width and metrics.ascent() < height:
                painter.drawText(box, centred | Qt.TextFlag.TextDontClip, text)
