"""The model of the page's table: one row for each column of the data that passes the filter."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.analysis.histograms import Histogram
from core.data.column import Use
from core.data.space import Space
from core.model.project import Project
from gui.common.messages import as_tooltip, tr
from gui.pages.columns.line import ROLE_NAMES, USE_NAMES, ColumnLine
from gui.widgets.cells import Cells, ItemRole

_MOST_LEVELS_LISTED = 12


class Section(IntEnum):
    NAME = 0
    MISSING = 1
    ROLE = 2
    USE = 3
    TRANSFORM = 4
    BEFORE = 5
    AFTER = 6
    REASON = 7


CHOICE_SECTIONS = (Section.MISSING, Section.ROLE, Section.USE, Section.TRANSFORM)
TITLES = {
    Section.NAME: "Name",
    Section.MISSING: "Missing",
    Section.ROLE: "Role",
    Section.USE: "Use",
    Section.TRANSFORM: "Transformation",
    Section.BEFORE: "Before",
    Section.AFTER: "After",
    Section.REASON: "Reason",
}
HELP = {
    Section.NAME: "Hold Ctrl or Shift to select several columns, and change them together.",
    Section.MISSING: "How many cells have no value, and what is done about them.",
    Section.ROLE: "What kind of values the column holds.",
    Section.USE: "Whether the column forms the clusters, only describes them, or is ignored.",
    Section.TRANSFORM: "What is done to the values before they are scaled.",
    Section.BEFORE: "The values as they are in the table.",
    Section.AFTER: "The values as they are clustered: filled, transformed and without outliers.",
    Section.REASON: "Why the column is treated this way.",
}


class ColumnsModel(Cells):
    def __init__(self, project: Project, parent: QWidget) -> None:
        super().__init__(parent)
        self.project = project
        self.names: list[str] = []  # of all the columns
        self.indices: Sequence[int] = ()  # in the table, of the column in each row
        self._space: Space | None = None
        self._filter = ""
        self._selected_count = 0
        self._lines: dict[int, ColumnLine] = {}
        self.titles = [tr(title) for title in TITLES.values()]

    def show(self, project: Project, space: Space | None) -> None:
        """Show a project. The selection stays as long as the columns are the same."""
        names = self.names
        if project.table.columns is not self.project.table.columns or not names:
            names = [column.name for column in project.table.columns]
        is_new = project.document_id is not self.project.document_id or names != self.names
        self.project, self._space, self._lines = project, space, {}
        if is_new:
            self.names = names
            self._reset_rows()
        else:
            self.reshape(len(self.indices), self.titles)

    def set_filter(self, text: str) -> None:
        """Keep the columns whose names hold every word of `text`, in any case."""
        self._filter = text
        self._reset_rows()

    def set_selected_count(self, count: int) -> None:
        self._selected_count = count
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, Section.NAME, Section.NAME)

    def line(self, row: int) -> ColumnLine:
        index = self.indices[row]
        if index not in self._lines:
            self._lines[index] = ColumnLine(self.project, self._space, index)
        return self._lines[index]

    def is_text(self, column: int, /) -> bool:
        return True

    def cell(self, row: int, column: int, role: int, /) -> Any:
        if role in (ItemRole.DisplayRole, ItemRole.EditRole, ItemRole.AccessibleTextRole):
            return _text(self.line(row), Section(column))
        if role == ItemRole.ToolTipRole:
            return as_tooltip(_tooltip(self.line(row), Section(column)))
        return None

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if along == Qt.Orientation.Horizontal:
            if role == ItemRole.ToolTipRole:
                return as_tooltip(tr(HELP[Section(section)]))
            if role == ItemRole.DisplayRole and section == Section.NAME:
                return self._name_title()
        return super().headerData(section, along, role)

    def _name_title(self) -> str:
        if self._selected_count:
            return tr("Name ({n:,} selected)", n=self._selected_count)
        if len(self.indices) < len(self.names):
            return tr("Name ({n:,} of {m:,})", n=len(self.indices), m=len(self.names))
        return self.titles[Section.NAME]

    def _reset_rows(self) -> None:
        self.beginResetModel()
        self.indices = range(len(self.names))
        for word in self._filter.casefold().split():
            self.indices = [i for i in self.indices if word in self.names[i].casefold()]
        self._rows, self._selected_count = len(self.indices), 0
        self.endResetModel()


def _text(line: ColumnLine, section: Section) -> str:
    match section:
        case Section.NAME:
            return line.column.name
        case Section.MISSING:
            return ", ".join(filter(None, [line.missing_texts[0], line.codes_text]))
        case Section.ROLE:
            return tr(ROLE_NAMES[line.column.role])
        case Section.USE:
            return tr(USE_NAMES[line.use])
        case Section.TRANSFORM:
            return line.transform_texts[0]
        case Section.BEFORE:
            return line.range_text
        case Section.AFTER:
            return tr("Clustered") if line.use is Use.CLUSTER else tr("Not clustered")
    return line.reason


def _tooltip(line: ColumnLine, section: Section) -> str:
    if section in (Section.NAME, Section.REASON):
        return f"{line.column.name}\n{line.reason}"
    if section is Section.BEFORE:
        return _level_shares(line.before) or line.range_text
    if section is Section.AFTER and line.after:
        return _level_shares(line.after) or tr(HELP[section])
    return _text(line, section)


def _level_shares(histogram: Histogram | None) -> str:
    if histogram is None or not histogram.levels:
        return ""
    shares = histogram.counts / max(1, histogram.counts.sum())
    lines = [f"{level}: {s:.0%}" for level, s in zip(histogram.levels, shares, strict=True)]
    return "\n".join(lines[:_MOST_LEVELS_LISTED] + ["…"] * (len(lines) > _MOST_LEVELS_LISTED))
