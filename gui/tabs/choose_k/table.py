"""The table of k against stability, variance explained and the smallest cluster."""

import math
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QTableView, QWidget

from core.analysis.choose_k.records import Sweep, SweepStep
from core.analysis.stability import Verdict
from core.base.formatting import show_share
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, tr
from gui.common.properties import having
from gui.common.verdicts import verdict_color
from gui.widgets.cells import Cells, ItemRole
from gui.widgets.cells_view import CellsView

_STABILITY = 1  # its column


def column_meanings() -> dict[str, str]:
    """Return the title of each column, and what it shows."""
    return {
        "k": tr("The number of clusters."),
        tr("Lowest stability"): tr(
            "Lowest stability is the weakest cluster's Jaccard overlap with resampled clusters."
        ),
        tr("Explained"): tr("Explained is the share of the variance that lies between clusters."),
        tr("Smallest"): tr("Smallest is the smallest cluster's share of the rows."),
    }


def cells_of(step: SweepStep, untested: str = "–") -> list[str]:
    stability = untested
    if not math.isnan(step.stability):
        stability = f"{step.stability:.2f} {say(Verdict.of(step.stability).word)}"
    return [str(step.k), stability, show_share(step.explained), show_share(step.smallest)]


class _KCells(Cells):
    """A row for each k from 2. The advised k is bold, and the one in use is tinted."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self.sweep, self.has_whole_titles = context, Sweep(0, 1), True

    def cell(self, row: int, column: int, role: int) -> Any:
        if row + 1 >= len(self.sweep.steps):
            return None
        step, advice, engine = self.sweep.steps[row + 1], self.sweep.advice, self._context.engine
        is_advised = advice is not None and step.k == advice.advised_k
        if role in (ItemRole.DisplayRole, ItemRole.EditRole):
            return cells_of(step, "…" if engine.is_sweeping else "–")[column]
        if role == ItemRole.ForegroundRole and column == _STABILITY:
            return QColor(verdict_color(Verdict.of(step.stability), self._context.theme))
        if role == ItemRole.BackgroundRole and step.k == engine.project.settings.k:
            return QColor(self._context.theme.tint)
        if role == ItemRole.FontRole and is_advised:
            font = QFont()
            font.setBold(True)
            return font
        if role == ItemRole.ToolTipRole:
            return as_tooltip(tr("Click to use k = {k}.", k=step.k))
        return None

    def is_text(self, column: int) -> bool:
        return column <= _STABILITY

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if role == ItemRole.ToolTipRole and along == Qt.Orientation.Horizontal:
            return as_tooltip(list(column_meanings().values())[section])
        return super().headerData(section, along, role)


class KTable(CellsView):
    pointed = Signal(object)  # a k, or None
    chosen = Signal(int)  # by a click or Enter

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Stability, variance explained and smallest cluster for each k"))
        self._cells = _KCells(context, self)
        self._advised: int | None = None
        self.setModel(self._cells)
        having(self, mouseTracking=True, selectionBehavior=QTableView.SelectionBehavior.SelectRows)
        self.entered.connect(lambda index: self.pointed.emit(index.row() + 2))
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def show_sweep(self, sweep: Sweep) -> None:
        is_new, self._cells.sweep = sweep is not self._cells.sweep, sweep
        self._cells.reshape(max(0, len(sweep.steps) - 1), list(column_meanings()))
        if is_new:
            self.fit_columns()
        advised = sweep.advice.advised_k if sweep.advice else None
        if advised and advised != self._advised:
            self.scrollTo(self._cells.index(advised - 2, 0))
        self._advised = advised

    def leaveEvent(self, _: QEvent) -> None:
        self.pointed.emit(None)

    def _choose(self, index: QModelIndex) -> None:
        self.clearSelection()
        self.chosen.emit(index.row() + 2)
