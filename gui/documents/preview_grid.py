"""A file's raw cells, styled to distinguish the header, the data and the skipped rows."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics
from PySide6.QtWidgets import QWidget

from core.base.messages import Message
from core.io.readers.preview import FilePreview, RowStatus
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, tr
from gui.widgets.cells import Cells, ItemRole
from gui.widgets.cells_view import MOST_FITTED, CellsView

_WIDEST = 200  # pixels


def _shortened(name: str) -> str:
    metrics = QFontMetrics(QFont())
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST - 24)


class RawCells(Cells):
    """The preview's table model. Column 0 names each row's status, so color is not the only cue."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._preview = FilePreview()
        self._status_names = {
            RowStatus.HEADER: tr("Header"),
            RowStatus.DATA: tr("Data"),
            RowStatus.TOTAL: tr("Total"),
            RowStatus.SKIPPED: tr("Skipped"),
            RowStatus.BLANK: tr("Blank"),
            RowStatus.FAULTY: tr("At fault"),
        }

    def show(self, file_preview: FilePreview) -> None:
        self.reshape(0, [])
        self._preview = file_preview
        titles = [
            f"{_shortened(h.name)}\n{say(h.kind)}" if h else "" for h in file_preview.headings
        ]
        self.reshape(len(file_preview.rows), [tr("Read as"), *titles] if titles else [])

    @property
    def start(self) -> int:
        statuses = (RowStatus.HEADER, RowStatus.DATA, RowStatus.FAULTY)
        return next((i for i, row in enumerate(self._preview.rows) if row.status in statuses), 0)

    def samples(self, column: int) -> list[str]:
        if not column:
            return list(self._status_names.values())
        rows = [
            row
            for row in self._preview.rows
            if row.status not in (RowStatus.SKIPPED, RowStatus.GAP)
        ]
        return [row.cells[column - 1] for row in rows[: 1 + 1000 // len(self.titles)]]

    def is_text(self, column: int) -> bool:
        heading = self._preview.headings[column - 1] if column else None
        return heading is None or heading.kind.code != "kind_numbers"

    def cell(self, row: int, column: int, role: int) -> Any:
        line, theme = self._preview.rows[row], self._context.theme
        text = (
            "".join(line.cells[column - 1 : column])
            if column
            else self._status_names.get(line.status, "")
        )
        match role:
            case ItemRole.DisplayRole:
                return "⋮" if line.status is RowStatus.GAP else " ".join(text.split())
            case ItemRole.EditRole:
                return text
            case ItemRole.ToolTipRole:
                return as_tooltip(text) if len(text) > 12 else None
            case ItemRole.BackgroundRole:
                fills = {
                    RowStatus.HEADER: theme.tint,
                    RowStatus.SKIPPED: theme.panel,
                    RowStatus.BLANK: theme.panel,
                }
                fill = (
                    theme.alert
                    if line.status in (RowStatus.TOTAL, RowStatus.FAULTY)
                    else fills.get(line.status)
                )
                return QColor(fill) if fill else None
            case ItemRole.ForegroundRole:
                is_muted = not column or line.status in (RowStatus.SKIPPED, RowStatus.GAP)
                return QColor(theme.muted if is_muted else theme.text)
            case ItemRole.FontRole:
                font = QFont()
                font.setBold(line.status is RowStatus.HEADER and column > 0)
                font.setItalic(line.status in (RowStatus.SKIPPED, RowStatus.BLANK))
                return font
        return None

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if along == Qt.Orientation.Vertical:
            number = self._preview.rows[section].number
            return f"{number:,}" if number and role == ItemRole.DisplayRole else None
        heading = self._preview.headings[section - 1] if section else None
        if role == ItemRole.ToolTipRole and heading and heading.reason:
            return as_tooltip(
                say(Message("column_unused", column=heading.name, reason=heading.reason))
            )
        return super().headerData(section, along, role)


class RawView(CellsView):
    def __init__(self, model: RawCells) -> None:
        super().__init__(tr("The file’s cells"), row_numbers=True)
        self._model = model
        self.setModel(model)
        self.horizontalHeader().setStretchLastSection(False)
        # Qt's own eliding fails on a title of two lines.
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideNone)

    def fit_columns(self) -> None:
        """Size the columns to their names and data, ignoring skipped rows such as a long title."""
        metrics, widths = self.fontMetrics(), []
        for column, title in enumerate(self._model.titles[:MOST_FITTED]):
            texts = [*title.split("\n"), *self._model.samples(column)]
            widest = max(metrics.horizontalAdvance(text) for text in texts)
            widths.append(min(round(1.12 * widest) + 18, _WIDEST if title else 1000))
        self.set_widths(widths)

    def show_start(self) -> None:
        """Scroll to a little above the header, or to the row at fault."""
        self.scrollTo(
            self._model.index(max(0, self._model.start - 3), 0), self.ScrollHint.PositionAtTop
        )
