"""What the second tab shows for DBSCAN: the k-distance plot, and the kinds of rows."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSizeF, Slot
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from core.base.formatting import show
from core.base.messages import Message
from core.methods.dbscan.model import DbscanModel
from core.model.result import Result
from gui.common.context import Context
from gui.common.figure import Figure, Key
from gui.common.messages import say, sentences, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.export.legend import Legend
from gui.methods.dbscan.k_distance_chart import KDistanceChart, k_distance_figure
from gui.methods.dbscan.layer import flood_keys
from gui.methods.dbscan.tool import set_eps
from gui.widgets.basics import column, label, push_button, row
from gui.widgets.stopped import StoppedNotice


def advice_on_eps(result: Result) -> tuple[str, Figure]:
    """Return what ε leads to, and the k-distance plot, for the report."""
    assert isinstance(result.model, DbscanModel)
    return _outcome(result.model), k_distance_figure(result.model)


def _outcome(model: DbscanModel) -> str:
    flood = model.flood
    return tr(
        "ε = {eps} gives {k:,} {k:cluster|clusters}, and {share:.0%} of the rows are noise.",
        eps=show(flood.eps, 3),
        k=len(flood.first_steps),
        share=model.frames[-1].objective / len(flood.labels),
    )


class _Keys(QWidget):
    """The legend of the marks on the canvas."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.keys: Sequence[Key] = ()
        self.setFixedHeight(2 * self.fontMetrics().height() + 16)

    def show_keys(self, keys: Sequence[Key]) -> None:
        self.keys = keys
        self.setAccessibleName(", ".join(f"{key.text} {key.amount}" for key in keys))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        font, size = QFont(self.font()), QSizeF(self.size())
        font.setPixelSize(self.fontInfo().pixelSize())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            Legend(self.keys, None, font, size).paint(painter, size, self._context.theme)


class KDistanceView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self.outcome, self.automatic = label(role="strong", wrap=True), push_button(tr("Automatic"))
        self.automatic.setToolTip(tr("Take ε from the data"))
        card = having(QFrame(), objectName="card")
        card.setLayout(line := row(self.outcome, self.automatic, margin=10))
        line.setStretch(0, 1)
        self.chart, self.legend = KDistanceChart(context), _Keys(context)
        self._reading, self.stopped = label(role="note", wrap=True), StoppedNotice(context, self)
        layout = column(self.stopped, card, self.chart, self._reading, self.legend, margin=MARGIN)
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)
        self.chart.moved.connect(context.player.pause)
        self.chart.moved.connect(partial(set_eps, engine))
        self.automatic.clicked.connect(lambda: engine.set_setting("eps", 0.0))
        engine.scene_changed.connect(self._refresh)
        engine.progress_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene.unmerged
        model = scene.model if isinstance(scene.model, DbscanModel) else None
        # The curve stays while the next run is under way, so that a drag can go on.
        if model or not self._engine.is_busy:
            self.chart.model = model
        if not self.isVisible():
            return
        self.chart.update()
        self.automatic.setEnabled(bool(self._engine.project.settings["eps"]))
        keys = flood_keys(scene)
        if keys and scene.frame and scene.frame.is_partial:
            name, count = say(Message("unreached")), f"{scene.frame.objective:,.0f}"
            keys.insert(-1, Key(lambda theme: theme.unassigned, name, count))
        self.legend.show_keys(keys)
        if shown := self.chart.model:
            self.outcome.setText(_outcome(shown))
            reading = tr(
                "The curve is the radius that each row needs to hold {n:,} {n:row|rows}, sorted. "
                "Rows below the line are core rows. A good ε is often near the bend, so drag the "
                "line there.",
                n=shown.flood.min_samples,
            )
            is_flat = scene.projection is None or scene.projection.keeps_distances
            hidden = tr("In this view, a row inside a circle may be far away in other columns.")
            self._reading.setText(reading if is_flat else sentences([reading, hidden]))
        else:
            waiting = "" if self.stopped.is_run_stopped else tr("Working…")
            self.outcome.setText(say(scene.problem) if scene.problem else waiting)
            self._reading.clear()
