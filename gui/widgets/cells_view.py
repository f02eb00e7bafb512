"""A table view of a `Cells` model, with editing, copy and paste."""

import csv
import io
from collections.abc import Iterable, Sequence

from PySide6.QtCore import (
    QAbstractItemModel,
    QItemSelectionModel,
    QItemSelectionRange,
    QModelIndex,
    Qt,
)
from PySide6.QtGui import QGuiApplication, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from core.base.messages import Message
from core.io.exports.formula_escape import escape_formula
from gui.common.properties import having
from gui.widgets.cells import Cells, Index, ItemRole
from gui.widgets.fields import typed_number

MOST_TO_COPY = 100_000  # cells
_MOST_TO_PASTE = 400
_WIDEST_TITLE, _WIDEST_CELL = 84, 150  # pixels
MOST_FITTED = 60  # columns


def copy_rows(rows: Iterable[Sequence[str]]) -> None:
    """Copy rows to the clipboard as tab-separated text, with spreadsheet formulas escaped."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        map(escape_formula, row) for row in rows
    )
    QGuiApplication.clipboard().setText(text.getvalue())


class CellDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint the cell, with a frame if it has the focus."""
        super().paint(painter, option, index)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(option.palette.color(QPalette.ColorRole.Accent))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # A result that arrives while the user is typing must not replace what they have typed.
        if not editor.property("filled"):
            editor.setProperty("filled", True)
            super().setEditorData(editor, index)


class CellsView(QTableView):
    def __init__(self, name: str, *, row_numbers: bool = False) -> None:
        super().__init__()
        having(self, accessibleName=name, showGrid=False, wordWrap=False)
        self._most_rows = 0.0
        self.setItemDelegate(CellDelegate(self))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        rows.setVisible(row_numbers)
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(self.fontMetrics().height() + 6)
        rows.setHighlightSections(False)
        columns.setHighlightSections(False)
        columns.setStretchLastSection(True)
        columns.setTextElideMode(Qt.TextElideMode.ElideRight)

    def setModel(self, model: QAbstractItemModel | None, /) -> None:
        """Set the model. The header gets its own selection model, or it would query every row."""
        super().setModel(model)
        if model:
            self.horizontalHeader().setSelectionModel(QItemSelectionModel(model, self))

    def fit_columns(self) -> None:
        """Size the columns to fit their first rows, with fewer model calls than Qt would make.

        Only the first `MOST_FITTED` columns are measured. The rest take the widest width.
        """
        model, metrics = self.model(), self.fontMetrics()
        if not isinstance(model, Cells):
            return
        titles = model.titles[:MOST_FITTED]
        rows = range(min(model.rowCount(), 12, 1 + 400 // max(1, len(titles))))
        widths = []
        for column, title in enumerate(titles):
            texts = [model.cell(row, column, ItemRole.DisplayRole) or "" for row in rows]
            widest = max(map(metrics.horizontalAdvance, [*texts, "000"]))
            titled = metrics.horizontalAdvance(title)
            titled = titled if model.has_whole_titles else min(titled, _WIDEST_TITLE)
            has_swatch = bool(rows) and model.cell(0, column, ItemRole.DecorationRole) is not None
            widths.append(max(min(widest, _WIDEST_CELL), titled) + (34 if has_swatch else 18))
        spare = max(0, self.viewport().width() - sum(widths)) // max(1, len(widths) - 1)
        longest = max(model.titles, key=len, default="") if model.has_whole_titles else ""
        widths = [width + (spare if column else 0) for column, width in enumerate(widths)]
        self.set_widths(widths, max(_WIDEST_TITLE, metrics.horizontalAdvance(longest) + 24))

    def set_widths(self, widths: Sequence[int], least_of_rest: int = _WIDEST_TITLE) -> None:
        """Size the first columns. Any others share one width, which is set in a single step."""
        header = self.horizontalHeader()
        if len(widths) < header.count():
            rest = max(least_of_rest, *widths[1:])
            if rest != header.defaultSectionSize():
                header.setDefaultSectionSize(rest)
        # While the last column stretches, each new width makes Qt go through all the columns.
        stretches = header.stretchLastSection()
        header.setStretchLastSection(False)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        header.setStretchLastSection(stretches)

    def fit_height(self, most_rows: float) -> None:
        """Fix the height to fit up to `most_rows` rows, now and after each resize."""
        self._most_rows = most_rows
        header, rows = self.horizontalHeader(), self.model().rowCount()
        height = min(max(1, rows), most_rows) * self.verticalHeader().defaultSectionSize()
        height += 0 if header.isHidden() else header.sizeHint().height()
        # Automatic scroll bars would cause an endless loop of resizes.
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if rows > most_rows else policy.ScrollBarAlwaysOff
        )
        is_wide = header.length() > self.viewport().width()
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if is_wide else policy.ScrollBarAlwaysOff
        )
        if is_wide:
            height += self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(round(height) + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.fit_columns()
            if self._most_rows:
                self.fit_height(self._most_rows)

    def selected_blocks(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(index) for index in range(selection.count())]

    def delete_selection(self) -> None:
        """Handle the Delete key while this table has the focus. The default does nothing."""

    def paste_cells(self, text: str) -> bool:
        """Paste numbers at the current cell. Return False if the text should open as a table."""
        model, corner = self.model(), self.currentIndex()
        rows = [line.split("\t") for line in text[: 100 * _MOST_TO_PASTE].splitlines()]
        cells = [(r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row)]
        if not (isinstance(model, Cells) and corner.isValid()):
            return False
        fits = model.is_editable(corner.column()) and len(cells) <= _MOST_TO_PASTE
        if not fits or any(typed_number(cell) is None for *_, cell in cells):
            if len(rows) == 1:
                model.refused.emit(Message("paste_refused"))
            return len(rows) == 1
        for down, across, cell in cells:
            index = corner.sibling(corner.row() + down, corner.column() + across)
            if not (index.isValid() and model.is_editable(index.column())):
                model.refused.emit(Message("paste_overflows"))
                break
            model.setData(index, cell)
        return True

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        """Close the editor, and move down a row after Enter, as a spreadsheet does."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == QStyledItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)

    def moveCursor(self, action: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        """Make Tab move to the next editable cell."""
        model, index = self.model(), self.currentIndex()
        if action != QTableView.CursorAction.MoveNext or not isinstance(model, Cells):
            return super().moveCursor(action, keys)
        editable = [c for c in range(model.columnCount()) if model.is_editable(c)]
        later = [c for c in editable if c > index.column()]
        if later or not editable:
            return index.siblingAtColumn(later[0]) if later else index
        return index.sibling(index.row() + 1, editable[0])

    def copy_selection(self) -> bool:
        """Copy the selected rows and columns. Return False if nothing is selected."""
        model, blocks = self.model(), self.selected_blocks()
        if not blocks or not isinstance(model, Cells):
            return False
        if sum(block.width() * block.height() for block in blocks) > MOST_TO_COPY:
            model.refused.emit(Message("too_much_to_copy", limit=MOST_TO_COPY))
            return True
        rows = sorted({r for block in blocks for r in range(block.top(), block.bottom() + 1)})
        columns = sorted({c for block in blocks for c in range(block.left(), block.right() + 1)})
        copy_rows([model.cell(r, c, ItemRole.EditRole) or "" for c in columns] for r in rows)
        return True
