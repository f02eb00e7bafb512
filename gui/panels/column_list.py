"""The list of a table's columns, with a tick on those that are clustered."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Slot
from PySide6.QtGui import QContextMenuEvent, QPainter, QPalette
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.data.column import Column, Role, Transform
from core.data.table import Table
from core.engine import Engine
from core.project import Project
from core.roles.changes import setting_transform
from gui.messages import as_tooltip, say, tr
from gui.widgets.cells import Index
from gui.widgets.properties import having

_TAG = Qt.ItemDataRole.UserRole
_MOST_ON_SHOW = 8.5  # half a row shows that there are more


def _tag(column: Column) -> str:
    if (column.transform is Transform.LOG) or column.levels:
        return tr("log") if (column.transform is Transform.LOG) else tr("category")
    reasons = {
        "column_id": tr("id"),
        "column_date": tr("date"),
        "column_constant": tr("constant"),
        "column_empty": tr("empty"),
        "column_text": tr("text"),
        "column_classes": tr("classes"),
    }
    return reasons.get(column.reason.code, "") if column.reason else ""


class _Tagged(QStyledItemDelegate):
    """A word at the right says what is special about a column."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tag, narrower = index.data(_TAG), QStyleOptionViewItem(option)
        if tag:
            narrower.rect = option.rect.adjusted(
                0, 0, -option.fontMetrics.horizontalAdvance(tag) - 6, 0
            )
            painter.setPen(option.palette.color(QPalette.ColorRole.PlaceholderText))
            flush = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(option.rect.adjusted(0, 0, -4, 0), flush, tag)
        super().paint(painter, narrower, index)


class ColumnList(QListWidget):
    def __init__(self, engine: Engine) -> None:
        super().__init__()
        having(self, accessibleName=tr("Columns to cluster"), uniformItemSizes=True)
        self._engine = engine
        self._table: Table | None = None
        self._slots: list[set[int]] = []  # for each column
        self._toggled = False
        self.setItemDelegate(_Tagged(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.itemChanged.connect(self._toggle)
        self.itemPressed.connect(self._pressed)
        self.itemClicked.connect(self._clicked)
        engine.project_changed.connect(self._follow)

    @Slot(object)
    def _follow(self, project: Project) -> None:
        table = project.table
        with QSignalBlocker(self):
            if self._table is None or not table.has_columns_of(self._table):
                self._list(table)
            self._table, chosen = table, set(project.slots)
            for index, column in enumerate(table.columns):
                item, ticked = self.item(index), bool(self._slots[index] & chosen)
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
                item.setData(_TAG, _tag(column))

    def _list(self, table: Table) -> None:
        self.clear()
        self._slots = [set(table.slots_of(column)) for column in table.columns]
        height = self.fontMetrics().height() + 4
        for column, slots in zip(table.columns, self._slots, strict=True):
            item = QListWidgetItem(column.name, self)
            item.setSizeHint(QSize(0, height))
            lines = [column.name]
            if why := column.reason:
                lines.append(tr("It {reason}.", reason=say(why)))
            if column.levels:
                lines.append(
                    tr("Ticked, its {n} values together weigh as one column.", n=len(column.levels))
                )
            item.setToolTip(as_tooltip("\n".join([*lines, tr("Right-click for more.")])))
            if not slots:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.setFixedHeight(
            round(min(self.count(), _MOST_ON_SHOW) * height) + 2 * self.frameWidth()
        )

    def _pressed(self) -> None:
        self._toggled = False

    def _clicked(self, item: QListWidgetItem) -> None:
        """A click on the name counts as one on its box."""
        if not self._toggled:
            self._toggle(item)

    def _toggle(self, item: QListWidgetItem) -> None:
        self._toggled = True
        own, chosen = self._slots[self.row(item)], set(self._engine.project.slots)
        self._engine.choose_columns(sorted(chosen - own if chosen & own else chosen | own))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        engine, project, menu = self._engine, self._engine.project, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()).row() if by_mouse else self.currentRow()
        if index >= 0:
            column, names = project.table.columns[index], project.captions == index
            naming = menu.addAction(
                tr("Name the points by this column"),
                partial(engine.choose_captions, None if names else index),
            )
            having(naming, checkable=True, checked=names)
            if column.slot is not None and column.role is Role.NUMBER:
                change = setting_transform([index], Transform.LOG)
                logging = menu.addAction(
                    tr("Cluster by its logarithm"), partial(engine.change_table, change, project)
                )
                having(logging, checkable=True, checked=(column.transform is Transform.LOG))
            menu.addSeparator()
        for text, slots in (
            (tr("The usual columns"), project.table.default_slots),
            (tr("All numeric columns"), range(len(project.table.numeric))),
            (tr("None"), ()),
        ):
            menu.addAction(text, partial(engine.choose_columns, slots))
        menu.popup(event.globalPos())
