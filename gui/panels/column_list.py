"""The list of a table's columns, with a tick on those that are clustered."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt, Signal, Slot
from PySide6.QtGui import QContextMenuEvent, QPainter, QPalette
from PySide6.QtWidgets import (
    QListView,
    QMenu,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from core.base.messages import Message
from core.data.column import Column, Role, Transform, Use
from core.engine.engine import Engine
from core.model.project import Project
from gui.common.messages import as_tooltip, say, tr
from gui.common.properties import having
from gui.widgets.cells import Index, ItemRole

TAG = ItemRole.UserRole
_ROOT = QModelIndex()
_MOST_ON_SHOW = 8.5  # half a row shows that there are more


def _tag(column: Column, use: Use) -> str:
    """Return a word on what sets the column apart from a plain number that is clustered."""
    reasons = {
        "column_constant": tr("constant"),
        "column_empty": tr("empty"),
        "column_classes": tr("classes"),
    }
    if column.reason and column.reason.code in reasons:
        return reasons[column.reason.code]
    if use is not Use.CLUSTER and column.role.is_measured:
        return tr("describes") if use is Use.DESCRIBE else tr("ignored")
    if column.transform is Transform.LOG and column.can_be_logged:
        return tr("log")
    if column.role is Role.SCALE:
        return tr("scale")
    return "" if column.role is Role.NUMBER else say(Message(f"role_{column.role}"))


class _TickModel(QAbstractListModel):
    toggled = Signal(int)  # the index of a column

    def __init__(self, project: Project, parent: QWidget) -> None:
        super().__init__(parent)
        self.project = project
        self._count = len(project.table.columns)

    def show(self, project: Project) -> None:
        count = len(project.table.columns)
        if project.document_id is not self.project.document_id or count != self._count:
            self.beginResetModel()
            self.project, self._count = project, count
            self.endResetModel()
        else:
            self.project = project
            self.dataChanged.emit(self.index(0), self.index(count - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self._count

    def flags(self, index: Index) -> Qt.ItemFlag:
        table = self.project.table
        if index.isValid() and table.feature_indices_of(table.columns[index.row()]):
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable
        return Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        column, use = self.project.table.columns[index.row()], self.project.column_uses[index.row()]
        if role == ItemRole.DisplayRole:
            return " ".join(column.name.split())
        if role == ItemRole.CheckStateRole:
            return Qt.CheckState.Checked if use is Use.CLUSTER else Qt.CheckState.Unchecked
        if role == ItemRole.ToolTipRole:
            return as_tooltip("\n".join(self._tooltip_lines(column)))
        return _tag(column, use) if role == TAG else None

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        if role == ItemRole.CheckStateRole:
            self.toggled.emit(index.row())
        return role == ItemRole.CheckStateRole

    def _tooltip_lines(self, column: Column) -> list[str]:
        lines = [column.name]
        if column.reason:
            lines.append(tr("It {reason}.", reason=say(column.reason)))
        if column.role is Role.CATEGORY:
            count = len(column.categories)
            lines.append(tr("Ticked, its {n} values together weigh as one column.", n=count))
        elif not self.project.table.feature_indices_of(column):
            lines.append(tr("To cluster it, give it another role on the Columns page."))
        return lines


class _TagDelegate(QStyledItemDelegate):
    """Draws a column's tag at the right of its name."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, option.fontMetrics.height() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tag, narrower = index.data(TAG), QStyleOptionViewItem(option)
        if tag:
            narrower.rect = option.rect.adjusted(
                0, 0, -option.fontMetrics.horizontalAdvance(tag) - 6, 0
            )
            painter.setPen(option.palette.color(QPalette.ColorRole.PlaceholderText))
            flush = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(option.rect.adjusted(0, 0, -4, 0), flush, tag)
        super().paint(painter, narrower, index)


class ColumnList(QListView):
    details_requested = Signal(int)  # the index of a column to show on the Columns page

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        having(self, accessibleName=tr("Columns to cluster"), uniformItemSizes=True)
        self._engine = engine
        self._model = _TickModel(engine.project, self)
        self._was_toggled = False
        self._spare_height = 0
        self.setModel(self._model)
        self.setItemDelegate(_TagDelegate(self))
        having(self, layoutMode=QListView.LayoutMode.Batched, batchSize=2000)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self._model.toggled.connect(self._toggle)
        self.pressed.connect(self._on_pressed)
        self.clicked.connect(self._on_clicked)
        engine.project_changed.connect(self._on_project_changed)

    def set_spare_height(self, pixels: int) -> None:
        """Let the list grow by this much, if it has the rows for it."""
        self._spare_height = max(0, pixels)
        self._fit_height()

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        self._model.show(project)
        self._fit_height()

    def _fit_height(self) -> None:
        row_height = self.fontMetrics().height() + 4
        rows = min(self._model.rowCount(), _MOST_ON_SHOW + self._spare_height // row_height)
        self.setFixedHeight(round(rows * row_height) + 2 * self.frameWidth())

    @Slot()
    def _on_pressed(self) -> None:
        self._was_toggled = False

    @Slot(QModelIndex)
    def _on_clicked(self, index: QModelIndex) -> None:
        """Toggle a column when its name is clicked, as well as its check box."""
        if not self._was_toggled:
            self._toggle(index.row())

    @Slot(int)
    def _toggle(self, index: int) -> None:
        self._was_toggled = True
        project = self._engine.project
        own, chosen = (
            set(project.table.feature_indices_of(project.table.columns[index])),
            set(project.feature_indices),
        )
        self._engine.choose_columns(sorted(chosen - own if chosen & own else chosen | own))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        engine, project, menu = self._engine, self._engine.project, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = (self.indexAt(event.pos()) if by_mouse else self.currentIndex()).row()
        if index >= 0:
            menu.addAction(
                tr("Show on the Columns page"), partial(self.details_requested.emit, index)
            )
            names = project.captions == index
            naming = menu.addAction(
                tr("Name the points by this column"),
                partial(engine.choose_captions, None if names else index),
            )
            having(naming, checkable=True, checked=names)
            menu.addSeparator()
        usual = project.table.default_features
        menu.addAction(tr("The usual columns"), partial(engine.choose_columns, usual))
        menu.popup(event.globalPos())
