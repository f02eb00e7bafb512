"""A view of `Cells` that can be typed in, pasted into and copied."""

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
    """To the clipboard, for a spreadsheet. Text that one would run gets a leading apostrophe."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        map(escape_formula, row) for row in rows
    )
    QGuiApplication.clipboard().setText(text.getvalue())


class CellDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """With a frame on the cell that typing would change."""
        super().paint(painter, option, index)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(option.palette.color(QPalette.ColorRole.Accent))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # A result that arrives while a person is typing must not replace what they have typed.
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
        """The titles get a selection of their own. Sharing, they would ask after every row."""
        super().setModel(model)
        if model:
            self.horizontalHeader().setSelectionModel(QItemSelectionModel(model, self))

    def fit_columns(self) -> None:
        """Widen the columns to their first rows. Qt's own way asks far more of a Python model.

        Of very many columns the first are measured, and the rest are as wide as the widest.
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
        """From now on just tall enough for its rows, in a page that scrolls as a whole."""
        self._most_rows = most_rows
        header, rows = self.horizontalHeader(), self.model().rowCount()
        height = min(max(1, rows), most_rows) * self.verticalHeader().defaultSectionSize()
        height += 0 if header.isHidden() else header.sizeHint().height()
        # Scroll bars that came and went by themselves would resize it again, without end.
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
        """What Delete does while this table has the focus. By default, nothing."""

    def paste_cells(self, text: str) -> bool:
        """Type a few numbers in from the current cell. False if they are a table to open."""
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
        """Enter goes down a row, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == QStyledItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)

    def moveCursor(self, action: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        """Tab, while typing, goes on to the next cell that can be typed in."""
        model, index = self.model(), self.currentIndex()
        if action != QTableView.CursorAction.MoveNext or not isinstance(model, Cells):
            return super().moveCursor(action, keys)
        editable = [c for c in range(model.columnCount()) if model.is_editable(c)]
        later = [c for c in editable if c > index.column()]
        if later or not editable:
            return index.siblingAtColumn(later[0]) if later else index
        return index.sibling(index.row() + 1, editable[0])

    def copy_selection(self) -> bool:
        """Copy the block of cells around the selection, and say whether there was one."""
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
