"""The page's table view. It paints only the visible lines, and asks for the choices' menus."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QPoint, Qt, Signal, Slot
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHeaderView

from gui.common.context import Context
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.pages.columns.layout import LineLayout, widest_name
from gui.pages.columns.model import CHOICE_SECTIONS, ColumnsModel, Section
from gui.pages.columns.painting import LinePainter
from gui.widgets.cells import Index
from gui.widgets.cells_view import CellsView

_Flag = QItemSelectionModel.SelectionFlag
_MENU_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2)


class ColumnsView(CellsView):
    menu_requested = Signal(object, QPoint)  # a Section, or None for all; and a global position
    selection_changed = Signal()

    def __init__(self, context: Context, model: ColumnsModel) -> None:
        super().__init__(tr("Columns of the table"))
        having(self, objectName="lines", frameShape=QFrame.Shape.NoFrame, mouseTracking=True)
        self.setAccessibleDescription(tr("Press Enter to change the selected columns."))
        self._context, self._model = context, model
        self._name_width = 0
        self._hovered: tuple[int, Section] | None = None
        self._pressed_choice: tuple[int, Section] | None = None
        self._is_keyboard_in_use = True
        self.line_layout = LineLayout.fitting(self.width(), 0, self.font())
        self.setModel(model)
        self.setSelectionBehavior(CellsView.SelectionBehavior.SelectRows)
        self.setEditTriggers(CellsView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(CellsView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A scroll bar that came and went would change the layout, and so the need for itself.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        header = having(self.horizontalHeader(), stretchLastSection=False, sectionsClickable=False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        model.modelReset.connect(self._on_model_reset)
        self.selectionModel().selectionChanged.connect(self._on_selection_changed)

    def selected_indices(self) -> list[int]:
        """Return the indices in the table of the selected columns, in order."""
        rows = {row for b in self.selected_blocks() for row in range(b.top(), b.bottom() + 1)}
        return [self._model.indices[row] for row in sorted(rows)]

    def fit_columns(self) -> None:
        layout = LineLayout.fitting(self.viewport().width(), self._name_width, self.font())
        self.line_layout = layout
        for section, width in enumerate(layout.widths):
            self.setColumnHidden(section, not width)
            self.setColumnWidth(section, width)
        if self.verticalHeader().defaultSectionSize() != layout.height:
            self.verticalHeader().setDefaultSectionSize(layout.height)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint whole lines, because a name and a reason run across several cells."""
        theme, layout, current = self._context.theme, self.line_layout, self.currentIndex()
        shows_focus = self.hasFocus() and self._is_keyboard_in_use
        with QPainter(self.viewport()) as painter:
            if not self._model.rowCount():
                painter.setPen(theme.muted)
                painter.drawText(
                    self.viewport().rect().adjusted(MARGIN, 3 * MARGIN, -MARGIN, 0),
                    Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap,
                    tr("No column has such a name. Clear the filter to see them all."),
                )
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            lines = LinePainter(painter, layout, theme, self.font())
            first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
            end = self._model.rowCount() if last < 0 else last + 1
            for row in range(first, end) if first >= 0 else ():
                painter.resetTransform()
                painter.translate(0, self.rowViewportPosition(row))
                lines.draw(
                    self._model.line(row),
                    self._is_selected(row),
                    self._hovered[1] if self._hovered and self._hovered[0] == row else None,
                    Section(current.column()) if shows_focus and current.row() == row else None,
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Start a click on a choice without changing the selection. Its menu opens on release."""
        self._is_keyboard_in_use = False
        part = self._part_at(event.position().toPoint())
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if is_plain and part and part[1] in CHOICE_SECTIONS:
            self._pressed_choice = part
        else:
            self._pressed_choice = None
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed_choice = self._pressed_choice, None
        if pressed is None:
            super().mouseReleaseEvent(event)
        elif pressed == self._part_at(event.position().toPoint()):
            self._request_menu(self._model.index(*pressed))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._set_hovered(self._part_at(event.position().toPoint()))
        if self._pressed_choice is None:
            super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._set_hovered(None)
        super().leaveEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._set_hovered(None)
        super().scrollContentsBy(dx, dy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._is_keyboard_in_use = True
        if event.key() in _MENU_KEYS and self.currentIndex().isValid():
            self._request_menu(self.currentIndex())
        else:
            super().keyPressEvent(event)
        self.viewport().update()

    def moveCursor(self, action: CellsView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        """Move to the first or last line on Home or End, and stop Right at the last choice."""
        current, last = self.currentIndex(), self._model.rowCount() - 1
        ends = {CellsView.CursorAction.MoveHome: 0, CellsView.CursorAction.MoveEnd: last}
        if action in ends:
            return self._model.index(ends[action], max(0, current.column()))
        index = super().moveCursor(action, keys)
        return index.siblingAtColumn(min(index.column(), CHOICE_SECTIONS[-1]))

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Keep the selection when moving sideways to another choice."""
        sideways = (Qt.Key.Key_Left, Qt.Key.Key_Right)
        is_sideways = isinstance(event, QKeyEvent) and event.key() in sideways
        if is_sideways and self._is_selected(self.currentIndex().row()):
            return _Flag.NoUpdate
        return super().selectionCommand(index, event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            if self.currentIndex().isValid():
                self._request_menu(self.currentIndex().siblingAtColumn(Section.NAME))
        elif self.selected_blocks():
            self.menu_requested.emit(None, event.globalPos())

    def _is_selected(self, row: int) -> bool:
        return self.selectionModel().isSelected(self._model.index(row, 0))

    def _part_at(self, position: QPoint) -> tuple[int, Section] | None:
        """Return the row at a position, and the choice section there or else `Section.NAME`."""
        row = self.rowAt(position.y())
        if row < 0:
            return None
        inside = position - QPoint(0, self.rowViewportPosition(row))
        rects = {s: self.line_layout.rect(s).adjusted(0, -4, 0, 3) for s in CHOICE_SECTIONS}
        choices = (section for section, rect in rects.items() if rect.contains(inside))
        return row, next(choices, Section.NAME)

    def _set_hovered(self, part: tuple[int, Section] | None) -> None:
        if part != self._hovered:
            for row, _ in filter(None, (part, self._hovered)):
                top = self.rowViewportPosition(row)
                self.viewport().update(0, top, self.width(), self.line_layout.height)
            self._hovered = part

    def _request_menu(self, index: QModelIndex) -> None:
        keeps = self._is_selected(index.row())
        command = _Flag.NoUpdate if keeps else _Flag.ClearAndSelect | _Flag.Rows
        self.selectionModel().setCurrentIndex(index, command)
        section = Section(index.column())
        corner = self.line_layout.rect(section).bottomLeft()
        corner += QPoint(0, self.rowViewportPosition(index.row()) + 2)
        self.menu_requested.emit(
            section if section in CHOICE_SECTIONS else None, self.viewport().mapToGlobal(corner)
        )

    @Slot()
    def _on_model_reset(self) -> None:
        self._hovered = None
        self._name_width = widest_name(self._model.names, self.font())
        self.fit_columns()
        self.scrollToTop()
        self.selection_changed.emit()

    @Slot()
    def _on_selection_changed(self) -> None:
        self.viewport().update()
        self.selection_changed.emit()
