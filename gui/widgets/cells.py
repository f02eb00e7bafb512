"""A base table model that is cheap to refresh."""

from functools import cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from core.base.messages import Message
from gui.common.messages import as_tooltip
from gui.widgets.fields import typed_number

Index = QModelIndex | QPersistentModelIndex
ItemRole = Qt.ItemDataRole
_ROOT = QModelIndex()


@cache
def swatch(color: str) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(color))
        painter.drawEllipse(4, 4, 24, 24)
    result = QIcon(pixmap)
    result.addPixmap(pixmap, QIcon.Mode.Selected)
    return result


class Cells(QAbstractTableModel):
    """A table model. Subclasses implement `cell`, and call `reshape` when their data changes."""

    refused = Signal(object)  # Message

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows = 0
        self.titles: list[str] = []
        self.has_whole_titles = False  # if True, titles are never elided

    def cell(self, row: int, column: int, role: int, /) -> Any:
        """Return a cell's data. `EditRole` is the unrounded value, which is also copied."""
        raise NotImplementedError

    def is_editable(self, column: int, /) -> bool:
        return False

    def is_text(self, column: int, /) -> bool:
        return False

    def write(self, row: int, column: int, value: float, /) -> None:
        raise NotImplementedError

    def reshape(self, rows: int, titles: list[str]) -> None:
        """Set the row count and titles. Unchanged titles keep the selection and any open editor."""
        if titles != self.titles:
            self.beginResetModel()
            self._rows, self.titles = rows, titles
            self.endResetModel()
        elif rows > self._rows:
            self.beginInsertRows(_ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        elif rows < self._rows:
            self.beginRemoveRows(_ROOT, rows, self._rows - 1)
            self._rows = rows
            self.endRemoveRows()
        if rows and titles:
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, len(titles) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if role == ItemRole.TextAlignmentRole:
            return self._alignment(index.column())
        return self.cell(index.row(), index.column(), role)

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if along == Qt.Orientation.Vertical:
            return f"{section + 1}" if role == ItemRole.DisplayRole else None
        if role == ItemRole.TextAlignmentRole:
            return self._alignment(section)
        if role == ItemRole.ToolTipRole:
            return as_tooltip(self.titles[section])
        return self.titles[section] if role == ItemRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if self.is_editable(index.column()) else flags

    def setData(self, index: Index, text: Any, role: int = ItemRole.EditRole) -> bool:
        value = typed_number(text)
        if value is None:
            self.refused.emit(Message("not_a_number", text=text))
        elif text != self.data(index, ItemRole.EditRole):
            self.write(index.row(), index.column(), value)
        return value is not None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignLeft if self.is_text(column) else Qt.AlignmentFlag.AlignRight
        return side | Qt.AlignmentFlag.AlignVCenter
