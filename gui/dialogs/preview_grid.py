"""A file's raw cells, with its header, its data and the skipped rows told apart."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QWidget

from core.files.glimpse import Fate, Glimpse
from core.problems import Note
from gui.context import Context
from gui.messages import as_tooltip, say, tr
from gui.widgets.cells import Cells, CellsView, Role

_WIDEST = 220  # pixels


class RawCells(Cells):
    """The first column says what became of each row, so that colour is not the only sign."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._glimpse = Glimpse()
        self._fates = {
            Fate.HEADER: tr("Header"),
            Fate.DATA: tr("Data"),
            Fate.TOTAL: tr("Total"),
            Fate.SKIPPED: tr("Skipped"),
            Fate.FAULTY: tr("Too long"),
        }

    def show(self, glimpse: Glimpse) -> None:
        self.reshape(0, [])
        self._glimpse = glimpse
        titles = [f"{h.name}\n{say(h.kind)}" if h else "" for h in glimpse.headings]
        self.reshape(len(glimpse.rows), [tr("Read as"), *titles] if titles else [])

    def samples(self, column: int) -> list[str]:
        if not column:
            return list(self._fates.values())
        rows = [row for row in self._glimpse.rows if row.fate not in (Fate.SKIPPED, Fate.GAP)]
        return [row.cells[column - 1] for row in rows[: 1 + 1000 // len(self.titles)]]

    def is_text(self, column: int) -> bool:
        heading = self._glimpse.headings[column - 1] if column else None
        return heading is None or heading.kind.code != "kind_numbers"

    def cell(self, row: int, column: int, role: int) -> Any:
        line, theme = self._glimpse.rows[row], self._context.theme
        text = (
            "".join(line.cells[column - 1 : column]) if column else self._fates.get(line.fate, "")
        )
        match role:
            case Role.DisplayRole:
                return "⋮" if line.fate is Fate.GAP else " ".join(text.split())
            case Role.EditRole:
                return text
            case Role.ToolTipRole:
                return as_tooltip(text) if len(text) > 12 else None
            case Role.BackgroundRole:
                fills = {Fate.HEADER: theme.tint, Fate.SKIPPED: theme.panel}
                fill = (
                    theme.alert if line.fate in (Fate.TOTAL, Fate.FAULTY) else fills.get(line.fate)
                )
                return QColor(fill) if fill else None
            case Role.ForegroundRole:
                is_quiet = not column or line.fate in (Fate.SKIPPED, Fate.GAP)
                return QColor(theme.muted if is_quiet else theme.text)
            case Role.FontRole:
                font = QFont()
                font.setBold(line.fate is Fate.HEADER and column > 0)
                font.setItalic(line.fate is Fate.SKIPPED)
                return font
        return None

    def headerData(self, section: int, along: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if along == Qt.Orientation.Vertical:
            number = self._glimpse.rows[section].number
            return f"{number:,}" if number and role == Role.DisplayRole else None
        heading = self._glimpse.headings[section - 1] if section else None
        if role == Role.ToolTipRole and heading and heading.reason:
            return as_tooltip(
                say(Note("column_unused", column=heading.name, reason=heading.reason))
            )
        return super().headerData(section, along, role)


class RawView(CellsView):
    def __init__(self, model: RawCells) -> None:
        super().__init__(tr("The file’s cells"), row_numbers=True)
        self._model = model
        self.setModel(model)
        self.horizontalHeader().setStretchLastSection(False)

    def fit_columns(self) -> None:
        """To the names and the data. A long title must not widen the column that it starts in."""
        metrics = self.fontMetrics()
        for column, title in enumerate(self._model.titles):
            texts = [*title.split("\n"), *self._model.samples(column)]
            widest = max(metrics.horizontalAdvance(text) for text in texts)
            self.setColumnWidth(column, min(round(1.12 * widest) + 18, _WIDEST))
