"""A table of the agreement between every two trials, and with the known classes."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from core.model.trial_summary import TrialSummary
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, tr
from gui.common.theme import heat_color
from gui.widgets.cells import Cells, ItemRole
from gui.widgets.cells_view import CellsView


class _Scores(Cells):
    """Each trial has a numbered row, and a column under its number."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self.names: list[str] = []
        self._scores = np.empty((0, 0))

    def set_summary(self, summary: TrialSummary) -> None:
        kept = [index for index, preview in enumerate(summary.previews) if preview]
        names = [*(say(trial.title) for trial in summary.trials), tr("Known classes")]
        self.names, self._scores = [names[i] for i in kept], summary.agreement[np.ix_(kept, kept)]
        rows = len(kept) - bool(summary.previews[-1])
        numbers = [str(n + 1) for n in range(rows)]
        self.reshape(rows, [tr("Method"), *numbers, *[tr("Classes")][: len(kept) - rows]])

    def cell(self, row: int, column: int, role: int) -> Any:
        is_text = role in (ItemRole.DisplayRole, ItemRole.EditRole)
        if column == 0:
            return f"{row + 1}  {self.names[row]}" if is_text else None
        if column - 1 == row or np.isnan(score := float(self._scores[row, column - 1])):
            return "–" if role == ItemRole.DisplayRole else None
        if role == ItemRole.BackgroundRole:
            return heat_color(self._context.theme, -(max(0, score) ** 2))
        if role == ItemRole.ToolTipRole:
            return as_tooltip(f"{self.names[row]} × {self.names[column - 1]}\n{score:z.4f}")
        return (
            (f"{score:z.2f}" if role == ItemRole.DisplayRole else str(score)) if is_text else None
        )

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return Qt.AlignmentFlag.AlignCenter if column else super()._alignment(column)

    def is_text(self, column: int) -> bool:
        return column == 0


class AgreementTable(CellsView):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Agreement between the methods"))
        self.scores = _Scores(context, self)
        self.setModel(self.scores)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setStretchLastSection(False)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)

    def set_summary(self, summary: TrialSummary, least_rows: int) -> None:
        """Show the trials so far. Room for `least_rows` keeps the page still as more arrive."""
        self.scores.set_summary(summary)
        self.fit_columns()
        rows = max(least_rows, self.scores.rowCount()) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(
            rows + self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        )

    def fit_columns(self) -> None:
        header, metrics = self.horizontalHeader(), self.fontMetrics()
        if header.count():
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
            widest = max(map(metrics.horizontalAdvance, ["", *self.scores.names]))
            self.setColumnWidth(0, min(widest + 44, self.width() // 3))
            if self.scores.titles[-1] == tr("Classes") and header.count() > 9:
                header.setSectionResizeMode(
                    header.count() - 1, QHeaderView.ResizeMode.ResizeToContents
                )
