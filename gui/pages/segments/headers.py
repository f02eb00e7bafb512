"""The table's headers: each segment's name, size and stability, and the names of the columns."""

import math

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QHeaderView, QWidget

from core.analysis.profiles.measures import show_figures
from core.analysis.stability import Verdict
from gui.common.context import Context
from gui.common.figure import wrap_lines, write
from gui.common.theme import MARGIN, ink_on
from gui.common.verdicts import verdict_color
from gui.pages.segments.boxes import box_range, plot_area
from gui.pages.segments.model import ProfileModel

PADDING = 3
_NAME_PADDING = 5  # which keeps neighboring headings apart
INDENT = 12  # of a level's name
_USUAL_NAME_LINES, _MOST_NAME_LINES = 4, 7
_WIDEST_WORD = 150
MOST_ROW_LINES = 3


def smaller(font: QFont, *, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() - 1)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


class SegmentHeader(QHeaderView):
    """From the top: a band with the segment's number, its name, its size and its stability."""

    def __init__(self, context: Context, cells: ProfileModel, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._context, self._cells = context, cells
        self.chosen: int | None = None  # the group that the card describes
        self._name_lines = 1
        self.setSectionsClickable(True)
        self.setSectionResizeMode(self.ResizeMode.Fixed)

    @property
    def _line_height(self) -> int:
        return QFontMetrics(smaller(self.font())).height()

    def name_lines(self, place: int, width: int, most: int = _MOST_NAME_LINES) -> list[str]:
        segments, group = self._cells.segments, self._cells.group_at(place)
        name = segments.name(group) if segments and group is not None else ""
        lines = wrap_lines(name, smaller(self.font(), bold=True), width - 2 * _NAME_PADDING, most)
        return [line.strip() for line in lines]

    def least_width(self, place: int) -> int:
        """Return the width at which no word is broken, and a name takes only a few lines."""
        segments, group = self._cells.segments, self._cells.group_at(place)
        plain, bold = (QFontMetrics(smaller(self.font(), bold=b)) for b in (False, True))
        if segments is None or group is None:
            return plain.horizontalAdvance(self._cells.column_title(place)) + 2 * PADDING
        word = max(map(bold.horizontalAdvance, segments.name(group).split()), default=0)
        word = word if word < _WIDEST_WORD else _WIDEST_WORD // 2  # a script without spaces
        texts = segments.size(group), segments.verdict(group)
        width = max(word, *map(plain.horizontalAdvance, texts)) + 2 * _NAME_PADDING
        while len(self.name_lines(place, width)) > _USUAL_NAME_LINES and width < _WIDEST_WORD:
            width += 6
        return width

    def fit_height(self) -> None:
        places = range(len(self._cells.groups))
        lines = (len(self.name_lines(place, self.sectionSize(place))) for place in places)
        self._name_lines = max(lines, default=1)
        self.setFixedHeight(self.sizeHint().height())

    def sizeHint(self) -> QSize:
        return QSize(0, (self._name_lines + 3) * self._line_height + 12)

    def paintSection(self, painter: QPainter, rect: QRect, place: int) -> None:
        theme, step = self._context.theme, self._line_height
        segments, group = self._cells.segments, self._cells.group_at(place)
        painter.fillRect(rect, QColor(theme.canvas))
        if group is not None and group == self.chosen:
            painter.fillRect(rect.adjusted(1, 0, -1, 0), QColor(theme.hover))
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(theme.edge))
        painter.setFont(smaller(self.font()))
        last = QRectF(rect.left() + PADDING, rect.bottom() - step - 3, 0, step)
        last.setWidth(rect.width() - 2 * PADDING)
        if segments is None or group is None:
            write(painter, last, self._cells.column_title(place), theme.muted, 0.5)
            return
        band = QRectF(rect.left() + 1, rect.top(), rect.width() - 2, step + 2)
        color = QColor(segments.color(group, theme) if group != segments.overall else theme.line)
        painter.fillRect(band, color)
        if segments.is_cluster(group):
            write(painter, band, str(group + 1), ink_on(color).name(), 0.5, bold=True)
        write(painter, last.translated(0, -step), segments.size(group), theme.muted, 0.5)
        if (found := segments.stability) and segments.is_cluster(group):
            verdict = found.verdicts[group]
            ink = theme.muted if verdict is Verdict.STABLE else verdict_color(verdict, theme)
            write(painter, last, segments.verdict(group), ink, 0.5)
        painter.setFont(smaller(self.font(), bold=True))
        painter.setPen(QColor(theme.text))
        for number, text in enumerate(self.name_lines(place, rect.width())):
            line = QRectF(last.left(), band.bottom() + 3 + number * step, last.width(), step)
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


class ColumnNames(QHeaderView):
    """The rows' titles, which stay in sight. Beside box plots they end in the plots' axis."""

    def __init__(self, context: Context, cells: ProfileModel, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, parent)
        self._context, self._cells = context, cells
        self.setSectionResizeMode(self.ResizeMode.Fixed)

    def _axis(self, row: int) -> list[str]:
        if not self._cells.has_boxes(row):
            return []
        line = self._cells.lines[row]
        return show_figures(box_range(line, self._cells.groups), line.unit(self._cells.measure))

    def _margins(self, row: int) -> tuple[int, int]:
        axis = map(QFontMetrics(smaller(self.font())).horizontalAdvance, self._axis(row))
        is_level = self._cells.lines[row].level is not None
        return MARGIN + INDENT * is_level, PADDING + max((width + 6 for width in axis), default=0)

    def wanted_width(self, row: int) -> int:
        text = " ".join(self._cells.row_title(row).split())
        return self.fontMetrics().horizontalAdvance(text) + sum(self._margins(row)) + 2

    def title_lines(self, row: int, width: int) -> list[str]:
        room = width - sum(self._margins(row))
        return wrap_lines(self._cells.row_title(row), self.font(), room, MOST_ROW_LINES)

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), 0)

    def paintSection(self, painter: QPainter, rect: QRect, row: int) -> None:
        theme, step = self._context.theme, self.fontMetrics().height()
        painter.fillRect(rect, QColor(theme.canvas))
        if row >= len(self._cells.lines):
            return
        is_level = self._cells.lines[row].level is not None
        if row and not is_level:
            painter.fillRect(rect.left(), rect.top(), rect.width(), 1, QColor(theme.line))
        painter.setFont(self.font())
        lines, (left, right) = self.title_lines(row, rect.width()), self._margins(row)
        top = rect.top() + math.ceil((rect.height() - step * len(lines)) / 2)
        for number, text in enumerate(lines):
            box = QRectF(left, top + number * step, rect.width() - left - right, step)
            write(painter, box, text, theme.muted if is_level else theme.text)
        painter.setFont(smaller(self.font()))
        area = plot_area(QRectF(rect))
        for text, y in zip(self._axis(row), (area.bottom(), area.top()), strict=False):
            write(painter, QRectF(0, y - step / 2, rect.width() - 3, step), text, theme.muted, 1)
