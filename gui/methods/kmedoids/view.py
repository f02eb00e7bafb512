"""What the Choose k tab shows for k-medoids."""

from collections.abc import Iterator

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from core.base.messages import Progress
from core.data.space import Space
from core.methods.distances import Metric
from core.methods.kmedoids.params import MedoidParams
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import sentences, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.kmedoids import advice
from gui.methods.kmedoids.medoid_table import MedoidTable
from gui.methods.kmedoids.sweep import MedoidSweep, reach_for, sweep
from gui.widgets.basics import column, holder, label, push_button, row
from gui.widgets.k_chart import KChart, Series
from gui.widgets.stopped import StoppedNotice

_Question = tuple[Space, Metric, int, int]  # the arguments of `sweep`


def _sweep_job(question: _Question) -> Iterator[Progress | MedoidSweep]:
    yield (yield from sweep(*question))


class MedoidView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self._question: _Question | None = None
        self.found: MedoidSweep | None = None
        self.worker = BackgroundWorker("medoid sweep", context, self, stoppable=True)
        self.advice, self.offer = label(role="strong", wrap=True), push_button("")
        card = having(QFrame(), objectName="card")
        verdict = row(self.advice, self.offer, margin=10)
        verdict.setStretch(0, 1)
        card.setLayout(verdict)
        self.silhouettes = KChart(context, tr("Mean silhouette"), lambda: self._figures()[:1])
        self.costs = KChart(context, tr("Cost"), lambda: self._figures()[1:])
        self._note, self.table = label(role="note", wrap=True), MedoidTable(context)
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.worker, self._restart)
        upper = holder(column(label(tr("MEAN SILHOUETTE"), "heading"), self.silhouettes, gap=2))
        lower = holder(column(label(tr("COST"), "heading"), self.costs, gap=2))
        medoids = column(label(tr("MEDOIDS"), "heading"), self.table, gap=2)
        lower.setProperty("is_extra", True)
        layout = column(self.stopped, card, upper, lower, self._note, medoids, margin=MARGIN)
        self.setLayout(layout)
        for part, chart, other in (
            (upper, self.silhouettes, self.costs),
            (lower, self.costs, self.silhouettes),
        ):
            layout.setStretchFactor(part, 1)
            chart.setMinimumHeight(90)
            chart.chosen.connect(self._choose)
            chart.pointed.connect(other.point_at)
        self.offer.clicked.connect(lambda: self._choose(self._suggested_k))
        self.worker.yielded.connect(self._take)
        self.worker.stopped_changed.connect(self._show)
        engine.scene_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, _: object) -> None:
        if self.found is None:
            self._question = None
            self.worker.cancel()

    @property
    def _suggested_k(self) -> int | None:
        return advice.suggested_k(self.found) if self.found else None

    def _choose(self, k: int | None) -> None:
        if k:
            self._engine.set_setting("k", k)

    def _figures(self) -> list[Figure]:
        charts = (self.silhouettes, self.costs) if self.found else ()
        return [advice.chart_figure(c.accessibleName(), c.series, c.current) for c in charts]

    def _restart(self) -> None:
        self.found = None
        if self._question:
            self.worker.start(_sweep_job(self._question))
        else:
            self.worker.cancel()

    @Slot(object)
    def _take(self, item: Progress | MedoidSweep) -> None:
        if isinstance(item, MedoidSweep):
            self.found = item
            self._show()

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene, question = self._engine.scene, None
        space, settings = scene.space, scene.project.settings
        if space and len(space.points):
            metric = settings.params_for(MedoidParams).metric_in(space)
            question = space, metric, settings.seed, reach_for(settings.k)
        if question != self._question:
            self._question = question
            self._restart()
        self.table.set_scene(scene.unmerged)
        self._show()

    @Slot()
    def _show(self) -> None:
        found, k = self.found, self._engine.scene.project.settings.k
        self.silhouettes.series = advice.silhouette_series(found) if found else Series()
        self.costs.series = advice.cost_series(found) if found else Series()
        for chart in (self.silhouettes, self.costs):
            chart.current = k
            chart.update()
        if found:
            self.advice.setText(advice.read_sweep(found))
        elif self._question and not self.worker.is_stopped:
            self.advice.setText(tr("Trying each k…"))
        else:
            self.advice.setText(tr("There is no advice on k yet."))
        self.offer.setText(tr("Use k = {k}", k=self._suggested_k or 0))
        self.offer.setVisible(self._suggested_k not in (None, k))
        reading = tr("The cost is the sum of the distances to the medoids. Click a chart to set k.")
        notes = reading, advice.sample_note(found) if found else ""
        self._note.setText(sentences(filter(None, notes)))
