"""The three views of a comparison of two periods."""

import numpy as np
from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtWidgets import QComboBox, QWidget

from core.analysis.periods.unlike import RULE
from core.base.arrays import Mask
from core.io.periods import PeriodComparison
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.properties import having
from gui.common.theme import GAP
from gui.pages.compare.periods.tables import DriftCells, MoverCells, ShareCells, UnlikeCells
from gui.widgets.basics import STRETCH, Scroller, column, holder, label, row
from gui.widgets.cross_view import CrossView

_MOST_ROWS, _MOST_NOTES = 20.5, 30  # in sight


class Overview(Scroller):
    """The segments' shares, the columns' drift, and the notes on the new file."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("sheet")
        self.shares = ShareCells(context, tr("Shares then and now"))
        self.drift = DriftCells(context, tr("Drift of the columns"))
        self.headline, self.notes = label(role="strong", wrap=True), label(role="muted", wrap=True)
        key = tr(
            "The effect size is the change of a mean in earlier standard deviations, or Cohen’s h "
            "for a share: 0.2 is small, 0.5 medium and 0.8 large. A category shows the value "
            "that changed most."
        )
        layout = column(label(tr("Shares then and now"), "strong"), self.shares.view)
        layout.addSpacing(GAP)
        for part in (self.headline, self.drift.view, label(key, "note", wrap=True)):
            layout.addWidget(part)
        self._notes = holder(column(label(tr("Notes on the new file"), "strong"), self.notes))
        layout.addSpacing(GAP)
        layout.addWidget(self._notes)
        layout.addStretch()
        self.fill(layout)

    def show_comparison(self, found: PeriodComparison) -> None:
        for cells in (self.shares, self.drift):
            cells.show_comparison(found)
            cells.view.fit_height(_MOST_ROWS)
        drifted = {drift.column for drift in found.drifts if drift.has_drifted}
        self.headline.setText(
            tr(
                "{n:,} of {m:,} {m:column|columns} drifted",
                n=len(drifted),
                m=len({drift.column for drift in found.drifts}),
            )
        )
        notes = [*found.notes, *found.labeled.notes][:_MOST_NOTES]
        self._notes.setVisible(bool(notes))
        self.notes.setText("\n".join(f"• {say(note)}" for note in notes))


class UnlikeView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.headline = label(role="strong", wrap=True)
        self.cells = UnlikeCells(context, tr("Rows unlike any segment"))
        rule = sentences([say(RULE), tr("In a file like the earlier one, about 1% or fewer are.")])
        layout = column(self.headline, label(rule, "note", wrap=True), self.cells.view)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_comparison(self, found: PeriodComparison) -> None:
        n, m = len(found.unlike.places), len(found.labeled.rows)
        self.headline.setText(
            tr(
                "{n:,} of {m:,} rows {n:is|are} unlike any segment ({share:.1%}).",
                n=n,
                m=m,
                share=n / max(m, 1),
            )
        )
        self.cells.show_comparison(found)


class MovesView(Scroller):
    id_chosen = Signal(str)  # a column's name, or "" for none

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("sheet")
        self._found: PeriodComparison | None = None
        self.ids = having(QComboBox(), accessibleName=tr("Match rows by"), maximumWidth=240)
        self.ids.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.note = label(role="note", wrap=True)
        self.cross = CrossView(context, tr("Click a band or a cell to list its ids."))
        self.cross.select_moved.setText(tr("List those who moved"))
        self.movers = MoverCells(context, tr("Ids in the chosen cells"))
        self.cross.flows.setMinimumHeight(90)
        top = row(label(tr("Match rows by")), self.ids, self.note)
        top.setStretch(2, 1)
        layout = column(top, self.cross, self.movers.view, STRETCH)
        layout.setStretch(1, 1)
        self.fill(layout)
        self.ids.activated.connect(lambda: self.id_chosen.emit(self.ids.currentData()))
        self.cross.rows_picked.connect(self._list)

    def show_comparison(self, found: PeriodComparison) -> None:
        self._found, matches = found, found.matches
        self.ids.clear()
        self.ids.addItem(tr("No id"), "")
        for candidate in found.possible_ids[:100]:
            self.ids.addItem(candidate.name, candidate.name)
        self.ids.setCurrentIndex(self.ids.findData(matches.columns[0].name if matches else ""))
        advice = tr("To see who moved, choose an id that both files have.")
        self.note.setText(sentences(map(say, matches.notes)) if matches else advice)
        self.cross.setVisible(bool(found.moves and found.moves[0].counts.any()))
        self.cross.set_table(None)
        if found.moves and found.moves[0].counts.any():
            self.cross.set_table(found.moves[0], "\n".join(map(say, found.moves[1].headlines)))
        self._list(None)

    @Slot(object)
    def _list(self, picked: Mask | None) -> None:
        self.movers.reshape(0, [])
        self.movers.view.setVisible(picked is not None)
        self.cross.picked.setText("")
        if picked is not None and self._found:
            self.movers.picked = np.flatnonzero(picked)
            self.movers.show_comparison(self._found)
            self.movers.view.fit_height(max(3, self.height() // 120) + 0.5)
            self.cross.picked.setText(tr("{n:,} listed", n=len(self.movers.picked)))
            QTimer.singleShot(0, self, lambda: self.ensureWidgetVisible(self.movers.view, 0, 0))
