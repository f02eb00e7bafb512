"""The list of clusters, where they are named and colored."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu, QStyleOptionViewItem, QWidget

from core.analysis.stability import EXPLANATION, Stability, Verdict
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, tr
from gui.common.theme import COLOR_NAMES, faded
from gui.common.verdicts import verdict_color
from gui.widgets.cells import Cells, Index, ItemRole, swatch
from gui.widgets.cells_view import CellDelegate, CellsView

NUMBER, NAME, SIZE, STABILITY = range(4)
_LONGEST_NAME = 200
_NARROWEST_NAME = 60  # pixels


class _Names(Cells):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self.scene = context, context.engine.scene

    def set_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.reshape(len(scene.names), ["", tr("Name"), tr("Size"), tr("Stability")])

    def cell(self, row: int, column: int, role: int) -> Any:
        scene = self.scene
        if scene.clustering is None or row >= len(scene.names):
            return None
        if column == STABILITY:
            return self._stability_cell(row, role)
        name, size = scene.names[row], int(scene.sizes[row])
        if role == ItemRole.DecorationRole and column == NUMBER:
            return swatch(self._context.theme.clusters[scene.colors[row]])
        if role == ItemRole.FontRole and column == NAME and isinstance(name, str):
            font = QFont()
            font.setWeight(QFont.Weight.DemiBold)
            return font
        if role == ItemRole.ToolTipRole:
            share = tr(
                "{share:.1%} of the clustered rows",
                share=size / (scene.sizes.sum() + scene.clustering.noise),
            )
            renaming = say(name) + "\n" + tr("Double-click to rename it.")
            return as_tooltip((tr("Click to choose a color."), renaming, share)[column])
        if role in (ItemRole.DisplayRole, ItemRole.EditRole):
            return (
                str(row + 1),
                say(name),
                f"{size:,}" if role == ItemRole.DisplayRole else str(size),
            )[column]
        return None

    def _stability_cell(self, row: int, role: int) -> Any:
        found = self.scene.stability
        if not (isinstance(found, Stability) and found.is_informative):
            return "–" if role == ItemRole.DisplayRole else None
        verdict, theme = found.verdicts[row], self._context.theme
        if role == ItemRole.ForegroundRole:
            return QColor(verdict_color(verdict, theme))
        if role == ItemRole.ToolTipRole:
            return as_tooltip(say(EXPLANATION))
        if role in (ItemRole.DisplayRole, ItemRole.EditRole):
            return f"{found.figure_of(row)}\n{say(verdict.word)}".strip()
        return None

    def is_editable(self, column: int) -> bool:
        return column == NAME and self.scene.result is not None

    def is_text(self, column: int) -> bool:
        return column in (NUMBER, NAME)

    def setData(self, index: Index, text: Any, role: int = ItemRole.EditRole) -> bool:
        name = " ".join(str(text).split())[:_LONGEST_NAME]
        if name != self.data(index, ItemRole.EditRole):
            self._context.engine.name_cluster(index.row(), name)
        return True


class _SizeBar(CellDelegate):
    def __init__(self, context: Context, model: _Names, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._model = context, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        scene, box = self._model.scene, QRectF(option.rect).adjusted(4, 10, -1, -10)
        if scene.frame and index.row() < len(scene.names):
            box.setLeft(
                box.right() - box.width() * scene.sizes[index.row()] / max(1, scene.sizes.max())
            )
            color = QColor(self._context.theme.clusters[scene.colors[index.row()]])
            painter.fillRect(box, faded(color, 0.22))


class NameList(CellsView):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Clusters"))
        self._context = context
        self.names = _Names(context, self)
        self.setModel(self.names)
        self.setItemDelegateForColumn(SIZE, _SizeBar(context, self.names, self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setStretchLastSection(False)
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 9)
        self.setWordWrap(True)

    def fit_columns(self) -> None:
        """Size the figures' columns for any result, so that they stay still. Names get the rest."""
        if not self.names.columnCount():
            return
        width = self.fontMetrics().horizontalAdvance
        words = [tr("Stability"), *(say(verdict.word) for verdict in Verdict)]
        number = width(str(self.names.rowCount())) + 32
        size = max(48, width(f"{len(self.names.scene.project.table):,}") + 14)
        stability = max(map(width, words)) + 14
        name = max(_NARROWEST_NAME, self.viewport().width() - number - size - stability)
        self.set_widths([number, name, size, stability])

    def copy_selection(self) -> bool:
        return False  # its selection only says whose profile is on show

    def choose(self, cluster: int) -> None:
        self.setCurrentIndex(self.names.index(cluster, NAME))

    def rename(self) -> None:
        self.setFocus()
        self.edit(self.currentIndex().siblingAtColumn(NAME))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            self.choose(index.row())  # so that F2 renames it
        if index.column() == NUMBER and event.button() == Qt.MouseButton.LeftButton:
            self._offer(event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer(event.globalPos())

    def _offer(self, at: QPoint) -> None:
        cluster, scene, engine = self.currentIndex().row(), self.names.scene, self._context.engine
        if cluster < 0 or scene.result is None or (clustering := scene.clustering) is None:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for index, (color, name) in enumerate(
            zip(self._context.theme.clusters, COLOR_NAMES, strict=True)
        ):
            menu.addAction(swatch(color), tr(name), partial(engine.color_cluster, cluster, index))
        menu.addSeparator()
        menu.addAction(tr("Rename"), self.rename)
        if isinstance(scene.names[cluster], str):
            menu.addAction(tr("Use the suggested name"), partial(engine.name_cluster, cluster, ""))
        menu.addAction(
            tr("Select its rows"),
            partial(engine.select_rows, np.asarray(clustering.row_labels == cluster)),
        )
        menu.popup(at)
