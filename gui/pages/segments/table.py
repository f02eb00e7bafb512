"""The profile table. Its cells hold figures on a tint, or box plots."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from core.analysis.profiles.measures import NO_FIGURE
from core.analysis.profiles.records import SIGNIFICANT
from gui.common.context import Context
from gui.common.figure import wrap_lines, write
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN, faded, heat_color
from gui.pages.segments.boxes import box_range, paint_box, plot_area
from gui.pages.segments.headers import MOST_ROW_LINES, PADDING, ColumnNames, SegmentHeader, smaller
from gui.pages.segments.model import Options, ProfileModel
from gui.pages.segments.segments import Segments
from gui.widgets.basics import STRETCH, column, holder, label
from gui.widgets.cells import Index, ItemRole
from gui.widgets.cells_view import CellsView, copy_rows

_MEASURED_ROWS, _MEASURED_CELLS = 400, 3000
_WIDEST_SEGMENT, _WIDEST_FIGURE = 190, 150
_USUAL_TITLES = 0.3  # of the table's width, which the rows' titles may always take
_BOX_LINES = 5.5


def _cell_lines(text: str, font: QFont, width: float) -> list[str]:
    """Wrap a cell that has words, as a scale's median does."""
    return wrap_lines(text, font, width - 2 * PADDING, MOST_ROW_LINES) if " " in text else [text]


class _Delegate(QStyledItemDelegate):
    def __init__(self, context: Context, cells: ProfileModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._cells = context, cells
        self.narrowest = 0  # of the groups' columns, so that the dates in a row are shortened alike

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cells, theme, row, place = self._cells, self._context.theme, index.row(), index.column()
        line, group, segments = cells.lines[row], cells.group_at(place), cells.segments
        box, text, ink = QRectF(option.rect), cells.text(row, place), theme.text
        inner = box.adjusted(1, 1, -1, 0)
        painter.setFont(option.font)
        if row and line.level is None:
            painter.fillRect(QRectF(box.left(), box.top(), box.width(), 1), QColor(theme.line))
        if segments is None or group is None:
            test = line.column.significance
            if place > len(cells.groups):
                ink = theme.text if test and test.p < SIGNIFICANT else theme.muted
            elif text:
                bar = QRectF(box.left() + PADDING, box.center().y() + 8, 0, 2)
                bar.setWidth(line.column.effect * (box.width() - 2 * PADDING))
                painter.fillRect(bar, QColor(theme.faint))
        elif cells.has_boxes(row):
            ends, color, text = box_range(line, cells.groups), segments.color(group, theme), ""
            paint_box(painter, plot_area(box), line, group, ends, color, theme)
        elif text == NO_FIGURE:
            ink = theme.faint
        elif text and cells.options.has_boxes:
            inner.setWidth(inner.width() * float(line.values(cells.measure)[group]))
            painter.fillRect(inner.adjusted(0, 2, 0, -2), faded(segments.color(group, theme), 0.35))
        elif text and group == segments.overall:
            painter.fillRect(inner, QColor(theme.panel))
        elif text:
            painter.fillRect(inner, heat_color(theme, line.heat(group)))
        if option.fontMetrics.horizontalAdvance(text) > self.narrowest - 2 * PADDING:
            text = cells.short_text(row, place)
        lines, step = _cell_lines(text, option.font, box.width()), option.fontMetrics.height()
        for number, part in enumerate(lines):
            own = box.translated(0, (number - (len(lines) - 1) / 2) * step)
            write(painter, own.adjusted(2, 0, -2, 0), part, ink, 0.5)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.setPen(QColor(theme.text))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(1, 1, -2, -1))


class ProfileTable(CellsView):
    group_chosen = Signal(int)
    rows_asked = Signal(int, object)  # a group, and a Line or None
    rename_asked = Signal()
    overflow_changed = Signal(bool)  # whether some segments are out of sight

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Profiles of the segments"))
        self.cells = ProfileModel(self)
        self.top = SegmentHeader(context, self.cells, self)
        self.left = ColumnNames(context, self.cells, self)
        self.setHorizontalHeader(self.top)
        self.setVerticalHeader(self.left)
        self.setModel(self.cells)
        self._delegate = _Delegate(context, self.cells, self)
        self.setItemDelegate(self._delegate)
        having(self, objectName="lines", selectionMode=self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # for a steady width
        self._stability = label(tr("Stability"), "note")
        titles = column(STRETCH, label(tr("Rows and share"), "note"), self._stability, gap=0)
        titles.setContentsMargins(MARGIN, 0, 0, 4)
        self._corner = holder(titles, "corner")
        self._corner.setParent(self)
        self._fitted: object = None
        self.top.sectionPressed.disconnect()
        self.top.sectionEntered.disconnect()
        self.top.sectionClicked.connect(self._choose)
        self.top.sectionDoubleClicked.connect(self._rename)
        self.clicked.connect(self._ask_for_rows)

    def show_segments(self, segments: Segments, options: Options, chosen: int) -> None:
        self.cells.show(segments, options)
        if chosen != self.top.chosen and chosen in self.cells.groups:
            place, top = self.cells.groups.index(chosen), self.verticalScrollBar().value()
            if place != self.currentIndex().column():
                index = self.cells.index(max(0, self.currentIndex().row()), place)
                self.selectionModel().setCurrentIndex(
                    index, QItemSelectionModel.SelectionFlag.Clear
                )
                self.verticalScrollBar().setValue(top)
        self.top.chosen = chosen
        self.fit_columns()
        for part in (self.top, self.left, self):
            part.viewport().update()

    def fit_columns(self) -> None:
        """Share the width between the rows' titles and the segments, in smaller type if needed."""
        cells, segments = self.cells, self.cells.segments
        if segments is None:
            return
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        headings = [(segments.name(group), segments.verdict(group)) for group in cells.groups]
        state = room, segments.profile, cells.options, headings
        if state == self._fitted:
            return
        self._fitted, count = state, len(cells.groups)
        for font in (QApplication.font(), smaller(QApplication.font())):
            for part in (self, self.top, self.left):
                part.setFont(font)
            titles, widths = self._least_widths(room)
            if titles + sum(widths) <= room:
                break
        spare = room - titles - sum(widths)
        for _ in range(max(0, spare) // 2):  # widen the narrowest, until all are alike
            place = min(range(count), key=widths.__getitem__)
            widths[place] += 2 * (widths[place] < _WIDEST_SEGMENT)
        self.overflow_changed.emit(spare < -sum(widths[count:]))
        self.left.setFixedWidth(titles)
        self.set_widths(widths)
        self._delegate.narrowest = min(widths[:count])
        self.top.fit_height()
        self._fit_rows(titles)
        self.updateGeometries()
        self._corner.setGeometry(0, 0, titles, self.top.height())

    def _least_widths(self, room: int) -> tuple[int, list[int]]:
        """Return the width of the rows' titles, and the least of each other column."""
        cells, advance = self.cells, self.fontMetrics().horizontalAdvance
        rows, count = range(min(cells.rowCount(), _MEASURED_ROWS)), len(cells.groups)
        some = [row for row in rows[: _MEASURED_CELLS // count] if not cells.has_boxes(row)]
        widths = []
        for place in range(cells.columnCount()):
            texts = {cells.short_text(row, place) for row in (some if place < count else rows)}
            words = (word for text in texts for word in text.split())
            figure = min(_WIDEST_FIGURE, max(map(advance, words), default=0) + 2 * PADDING)
            widths.append(max(figure, self.top.least_width(place)))
        wanted = max([self._corner.sizeHint().width(), *map(self.left.wanted_width, rows)])
        if wanted > room - sum(widths):  # the titles wrap, so the segments may as well have room
            wanted = min(
                wanted, max(round(_USUAL_TITLES * room), min(room - sum(widths), room // 2))
            )
        return wanted, widths

    def _fit_rows(self, width: int) -> None:
        step, has_boxes = self.fontMetrics().height(), self.cells.options.has_boxes
        self.left.setDefaultSectionSize(step + 8)
        for row in range(self.cells.rowCount()):
            lines = len(self.left.title_lines(row, width)) if row < _MEASURED_ROWS else 1
            if self.cells.has_answers(row):
                for place in range(len(self.cells.groups)):
                    text, room = self.cells.text(row, place), self.columnWidth(place)
                    lines = max(lines, len(_cell_lines(text, self.font(), room)))
            height = _BOX_LINES * step if has_boxes and self.cells.has_boxes(row) else 0
            self.setRowHeight(row, round(max(height, lines * step + 8)))

    def copy_selection(self) -> bool:
        """Copy the whole table, with its titles and all digits."""
        cells, places = self.cells, range(self.cells.columnCount())
        rows = [["", *map(cells.column_title, places)]]
        for row, line in enumerate(cells.lines):
            rows.append([line.title, *(cells.cell(row, p, ItemRole.EditRole) for p in places)])
        copy_rows(rows)
        return True

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.column() != previous.column() and self.hasFocus():
            self._choose(current.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._ask_for_rows(self.currentIndex())
        elif event.key() == Qt.Key.Key_F2:
            self._rename(self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    @Slot(int)
    def _choose(self, place: int) -> None:
        if (group := self.cells.group_at(place)) is not None:
            self.group_chosen.emit(group)

    @Slot(int)
    def _rename(self, place: int) -> None:
        self._choose(place)
        self.rename_asked.emit()

    @Slot(QModelIndex)
    def _ask_for_rows(self, index: QModelIndex) -> None:
        if index.isValid() and (group := self.cells.group_at(index.column())) is not None:
            self.rows_asked.emit(group, self.cells.lines[index.row()])
