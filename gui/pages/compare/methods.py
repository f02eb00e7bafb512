"""Every method on the present data, or the trials of Find the groups, and how far they agree."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QFrame, QWidget

from core.base.messages import Message
from core.model.comparisons import every_method
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import say, sentences, tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.pages.compare.agreement_table import AgreementTable
from gui.pages.compare.finder import GroupFinder
from gui.widgets.basics import Scroller, column, label, push_button, row
from gui.widgets.find_controls import FindControls
from gui.widgets.stopped import StoppedNotice
from gui.widgets.trial_grid import CandidateRunner, TrialGrid


class MethodsPart(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self.methods, self.found = TrialGrid(context), TrialGrid(context)
        self.runner = CandidateRunner(context, self.methods, every_method())
        self.finder = GroupFinder(context, self.found)
        self.controls = FindControls(context, "primary")
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.runner.worker, self.runner.restart)
        self.headline, self.reason = label(role="strong", wrap=True), label(wrap=True)
        self.cancel, self.undo = push_button(tr("Cancel")), push_button(tr("Undo"))
        self.to_plot, self.back = (
            push_button(tr("Show the plot")),
            push_button(tr("Show every method")),
        )
        self.card = having(QFrame(), objectName="task")
        texts = column(self.headline, self.reason, gap=2)
        self.card.setLayout(card := row(texts, self.cancel, self.undo, self.to_plot, margin=8))
        card.setStretch(0, 1)
        self.note, self.key = label(role="note", wrap=True), label(role="note", wrap=True)
        self.table = AgreementTable(context)
        self._heading = label(tr("AGREEMENT"), "heading")
        body = column(
            self.methods, self.found, self.note, self._heading, self.table, self.key, gap=4
        )
        for grid in (self.methods, self.found):
            body.setStretchFactor(grid, 1)
            grid.shown.connect(self._show_summary)
        scroller = having(Scroller(), objectName="sheet")
        scroller.fill(body)
        top = row(self.controls, self.back)
        top.setStretch(0, 1)
        self.setLayout(layout := column(top, self.card, self.stopped, scroller))
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, GAP)
        self.cancel.clicked.connect(context.actions["cancel"].trigger)
        self.undo.clicked.connect(self._engine.undo)
        self.to_plot.clicked.connect(context.actions["page_plot"].trigger)
        self.back.clicked.connect(self.finder.forget)
        self.finder.changed.connect(self._show_search)
        self.finder.chose.connect(self._announce)
        self._show_search()

    @property
    def grid(self) -> TrialGrid:
        """The grid that is on show."""
        return self.methods if self.finder.project is None else self.found

    def as_figures(self) -> list[Figure]:
        return self.grid.as_figure(tr("Every method on this data"))

    @Slot(bool)
    def _announce(self, had_merges: bool) -> None:
        """Give the answer in the banner to a person who has gone to another page."""
        self._show_search()
        if not self.isVisible():
            ended = [say(Message("merges_ended"))] * had_merges
            texts = [self.headline.text(), self.reason.text(), *ended]
            self._context.notices.post(sentences(texts))

    @Slot()
    def _show_search(self) -> None:
        finder, has_search = self.finder, self.finder.project is not None
        choice, is_busy = finder.choice, finder.worker.is_busy and finder.choice is None
        self.methods.setVisible(not has_search)
        self.found.setVisible(has_search)
        self.card.setVisible(has_search)
        self.back.setVisible(has_search and not is_busy)
        self.cancel.setVisible(is_busy)
        self.undo.setVisible(finder.adopted is self._engine.project)
        self.to_plot.setVisible(bool(choice and self.found.uses(choice.trial)))
        self.headline.setText(finder.headline)
        self.reason.setText(say(finder.reason))
        self.reason.setVisible(bool(finder.reason))
        self._show_summary()

    @Slot()
    def _show_summary(self) -> None:
        summary = self.grid.summary
        has_noise = any(preview and preview.noise_share for preview in summary.previews)
        notes = [
            tr("Click a plot to use its method."),
            tr("Colors match the clusters in use, and gray is noise."),
            self.grid.sample_note,
        ]
        self.note.setText(sentences(filter(None, notes)))
        key = tr("Adjusted Rand index: 1 (deepest blue) is the same grouping, and 0 is chance.")
        noise = [tr("Here noise counts as one more group.")] if has_noise else []
        self.key.setText(sentences([key, *noise]))
        self.table.set_summary(summary, len(every_method()) if self.grid is self.methods else 0)
        for part in (self.note, self._heading, self.table, self.key):
            part.setVisible(any(summary.previews[:-1]))
