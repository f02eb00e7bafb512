"""What the Choose k tab shows for k-medoids: the advice, the cost for each k, and the medoids."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.methods.kmedoids.model import MedoidModel
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import tr
from gui.common.theme import MARGIN
from gui.methods.kmedoids.medoid_table import MedoidTable
from gui.tabs.choose_k.card import AdviceCard
from gui.widgets.basics import column, label
from gui.widgets.k_chart import KChart, Series, k_figure
from gui.widgets.stopped import StoppedNotice


class MedoidView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self.card, self.table = AdviceCard(context), MedoidTable(context)
        self.costs = KChart(context, tr("Cost"), self._figures)
        self.costs.setMinimumHeight(90)
        self.stopped = StoppedNotice(context, self)
        reading = tr("The cost is the sum of the distances to the medoids. Click to set k.")
        costs = column(label(tr("COST"), "heading"), self.costs, gap=2)
        medoids = column(label(tr("MEDOIDS"), "heading"), self.table, gap=2)
        parts = self.stopped, self.card, costs, label(reading, "note", wrap=True), medoids
        self.setLayout(layout := column(*parts, margin=MARGIN))
        layout.setStretchFactor(costs, 1)
        self.costs.chosen.connect(engine.adopt)
        engine.scene_changed.connect(self._refresh)
        engine.sweep_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._engine.want_sweep(True, self)
        self._refresh()

    def hideEvent(self, _: QHideEvent) -> None:
        self._engine.want_sweep(False, self)

    def _series(self) -> Series:
        """Return the costs, scaled up to all the rows if the sweep took a sample."""
        sweep, space = self._engine.sweep, self._engine.scene.space
        if not (sweep and sweep.steps and space):
            return Series()
        factor = len(space.points) / sweep.rows
        return Series([step.objective * factor for step in sweep.steps], sweep.reach)

    def _figures(self) -> list[Figure]:
        if not (isinstance(self._engine.scene.model, MedoidModel) and self._series().values):
            return []
        k = self._engine.project.settings.k
        return [k_figure(tr("Cost"), self._series(), k, tr("Clusters, k"), tr("Cost"))]

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.table.set_scene(self._engine.scene.unmerged)
        self.costs.series, self.costs.current = self._series(), self._engine.project.settings.k
        self.costs.update()
        self.card.refresh()
