"""Any two labelings of the same rows: their agreement, a flow diagram and a cross-table."""

from typing import Any

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from core.analysis.cross_table import NO_COLOR, CrossTable
from core.base.arrays import Integers, Mask
from gui.common.context import Context
from gui.common.messages import as_tooltip, sentences, tr
from gui.common.theme import faded
from gui.widgets.basics import button, column, label, push_button, row
from gui.widgets.cells import Cells, ItemRole, swatch
from gui.widgets.cells_view import MOST_FITTED, CellsView
from gui.widgets.flow_diagram import (
    FlowDiagram,
    describe_cells,
    group_color,
    group_title,
    second_order,
)

_ALL = slice(None)
_MOST_ROWS = 7.5  # in sight


class _Counts(Cells):
    """A row for each first group and a column for each second one, and their totals."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._cross: CrossTable | None = None
        # What each row and column stands for, as an index of the counts.
        self.firsts: list[int | slice] = []
        self.seconds: list[int | slice] = []

    def set_table(self, cross: CrossTable | None) -> None:
        self.reshape(0, [])
        self._cross = cross
        if cross is None:
            return
        counts = cross.counts
        seconds: Integers = second_order(cross)
        seconds = seconds[counts.sum(axis=0)[seconds] > 0]
        self.firsts = [*np.flatnonzero(counts.any(axis=1)).tolist(), _ALL]
        self.seconds = [_ALL, *seconds.tolist(), _ALL]
        is_cluster = np.r_[cross.second.colors != NO_COLOR, False]
        titles = [str(b + 1) if is_cluster[b] else group_title(cross.second, b) for b in seconds]
        self.reshape(len(self.firsts), [tr("From ↓  To →"), *titles, tr("All")])

    def cell(self, row: int, column: int, role: int) -> Any:
        if (cross := self._cross) is None:
            return None
        a, b, theme = self.firsts[row], self.seconds[column], self._context.theme
        if role == ItemRole.ToolTipRole:
            return as_tooltip(describe_cells(cross, a, b))
        if role in (ItemRole.DisplayRole, ItemRole.EditRole):
            if column == 0:
                return group_title(cross.first, a) if isinstance(a, int) else tr("All")
            count = int(cross.counts[a, b].sum())
            return str(count) if role == ItemRole.EditRole else f"{count:,}" if count else "·"
        if not isinstance(a, int):
            return None
        if role == ItemRole.DecorationRole and column == 0:
            return swatch(group_color(cross.first, a, theme))
        if role == ItemRole.BackgroundRole and isinstance(b, int):
            share = cross.counts[a, b] / cross.counts[a].sum()
            return faded(group_color(cross.first, a, theme), 0.45 * share**0.7)
        if role == ItemRole.FontRole and isinstance(b, int) and self._stays(a, b):
            font = QFont()
            font.setBold(True)
            return font
        return None

    def _stays(self, a: int, b: int) -> bool:
        assert self._cross is not None
        return bool(b == np.r_[self._cross.partners, len(self._cross.second.names)][a])

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        is_column = along == Qt.Orientation.Horizontal and section < len(self.titles)
        if self._cross and is_column and isinstance(b := self.seconds[section], int):
            if role == ItemRole.DecorationRole:
                return swatch(group_color(self._cross.second, b, self._context.theme))
            if role == ItemRole.ToolTipRole:
                return as_tooltip(group_title(self._cross.second, b))
        return super().headerData(section, along, role)

    def is_text(self, column: int) -> bool:
        return True  # flush left, under each group's swatch


class _CountsView(CellsView):
    def fit_columns(self) -> None:
        """Give the names all the width that they need and the counts can spare."""
        model, width = self.model(), self.fontMetrics().horizontalAdvance
        if not (isinstance(model, _Counts) and (others := model.columnCount() - 1) > 0):
            return
        names = [model.index(row, 0).data() for row in range(min(model.rowCount(), MOST_FITTED))]
        total = model.index(model.rowCount() - 1, others).data()
        least = [max(width(total) + 16, width(title) + 36) for title in model.titles[1:]]
        room = self.viewport().width()
        first = min(
            max(map(width, [*names, model.titles[0]])) + 40, max(room // 4, room - sum(least))
        )
        spare = max(0, room - first - sum(least)) // others
        self.set_widths([first, *(own + spare for own in least[:MOST_FITTED])], max(least))


class CrossView(QWidget):
    """Shows a `CrossTable`. Its owner turns the rows that a person picks into a selection."""

    rows_picked = Signal(object)  # a mask of the compared rows, or None

    def __init__(self, context: Context, note: str = "") -> None:
        """`note` replaces the usual explanation under the table."""
        super().__init__()
        self.cross: CrossTable | None = None
        self.headline, self.picked = label(role="strong", wrap=True), label(role="muted")
        self.select_moved = push_button(tr("Select the rows that move"))
        self.listing = button(context.actions["list_selected"], role="outlined")
        self.flows, self.table = FlowDiagram(context), _CountsView(tr("Cross-table"))
        self._counts = _Counts(context, self)
        self.table.setModel(self._counts)
        notes = [
            tr("Each cluster is paired with its best match, in bold. All other rows move."),
            tr("Click a band or a cell to select its rows."),
        ]
        top = row(self.headline, self.picked, self.listing, self.select_moved)
        top.setStretch(0, 1)
        self.setLayout(
            column(top, self.flows, self.table, label(note or sentences(notes), "note", wrap=True))
        )
        self.select_moved.clicked.connect(self._pick_moves)
        self.flows.picked.connect(self._on_flow_picked)
        self.table.selectionModel().selectionChanged.connect(self._on_cells_selected)

    def set_table(self, cross: CrossTable | None, headline: str = "") -> None:
        """Show it under a headline, which by default tells how well the two sides agree."""
        self.cross = cross
        self._counts.set_table(cross)
        self.flows.set_table(cross)
        self.table.fit_columns()
        self.table.fit_height(_MOST_ROWS)
        self.forget_picked()
        if cross is None:
            return
        n, moved = int(cross.counts.sum()), int(cross.counts[cross.moves].sum())
        told = tr(
            "{moved:,} of {n:,} rows {moved:moves|move} ({share:.1%}).",
            moved=moved,
            n=n,
            share=moved / max(n, 1),
        )
        score = tr("Adjusted Rand index {value}", value=f"{cross.adjusted_rand:z.2f}")
        self.headline.setText(headline or f"{told}\n{score}")
        tip = tr("1 is a perfect match, and 0 is what chance would give.")
        self.headline.setToolTip("" if headline else tip)
        self.select_moved.setEnabled(moved > 0)
        self.select_moved.setToolTip("" if moved else tr("No row moves."))

    def show_picked(self, text: str) -> None:
        """Say what has been selected."""
        self.picked.setText(text)
        self.listing.setVisible(bool(text))

    def forget_picked(self) -> None:
        self._clear_cells()
        self.flows.set_chosen(None)
        self.show_picked("")

    def _clear_cells(self) -> None:
        with QSignalBlocker(self.table.selectionModel()):
            self.table.clearSelection()
        self.table.viewport().update()

    def _pick(self, cells: Mask) -> None:
        assert self.cross is not None
        self.flows.set_chosen(cells if cells.any() else None)
        self.rows_picked.emit(self.cross.rows_in(cells) if cells.any() else None)

    @Slot()
    def _pick_moves(self) -> None:
        if self.cross:
            self._clear_cells()
            self._pick(self.cross.moves)

    @Slot(object)
    def _on_flow_picked(self, index: tuple[int | slice, int | slice] | None) -> None:
        if index is None:
            self._clear_cells()
            self._on_cells_selected()
            return
        cell = self._counts.index(
            self._counts.firsts.index(index[0]), self._counts.seconds.index(index[1])
        )
        self._clear_cells()
        self.table.selectionModel().setCurrentIndex(
            cell, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )

    @Slot()
    def _on_cells_selected(self) -> None:
        if self.cross is None:
            return
        cells, counts = np.zeros(self.cross.counts.shape, bool), self._counts
        for block in self.table.selected_blocks():
            firsts = counts.firsts[block.top() : block.bottom() + 1]
            seconds = counts.seconds[block.left() : block.right() + 1]
            cells[np.ix_(_groups(firsts, len(cells)), _groups(seconds, len(cells.T)))] = True
        self._pick(cells)


def _groups(indices: list[int | slice], count: int) -> Integers:
    """Return the groups of some rows or columns. A name or a total stands for all of them."""
    return np.arange(count) if _ALL in indices else np.array(indices)
