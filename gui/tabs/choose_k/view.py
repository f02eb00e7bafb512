"""The Choose k tab. The sweep starts when it is first shown."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QStackedWidget,
    QWidget,
)

from core.analysis.choose_k.records import Sweep
from core.base.formatting import show
from core.base.parameters import MAX_K
from core.methods.protocol import Capability
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.tabs.choose_k.card import AdviceCard
from gui.tabs.choose_k.curves import (
    CURVES,
    DEFAULT_PENALTY,
    Curve,
    curve_figure,
    penalty_share,
    reading_of,
    series_of,
)
from gui.tabs.choose_k.table import KTable
from gui.tabs.choose_k.tree import FlowTree
from gui.widgets.basics import STRETCH, Line, column, holder, label, push_button, row
from gui.widgets.k_chart import KChart, Series
from gui.widgets.switch import Switch

_MS_FOR_EACH_K = 650


class ChooseKView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self.card = AdviceCard(context)
        self.curve = having(QComboBox(), accessibleName=tr("Curve"))
        for key, curve in CURVES.items():
            self.curve.addItem(tr(curve.title), key)
        self.logarithmic = having(QCheckBox(tr("Log axis")), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.price = having(
            QSlider(Qt.Orientation.Horizontal),
            minimum=-45,
            maximum=-5,
            value=DEFAULT_PENALTY,
            accessibleName="λ",
        )
        self._weight = having(label(role="muted"), minimumWidth=64)
        self._pricing = holder(row(self.price, self._weight))
        self.chart = KChart(context, tr("Score for each k"), self._figures)
        self.chart.setMinimumHeight(100)
        self.table, self.tree = KTable(context), FlowTree(context)
        self.switch, pages = Switch(tr("Table"), tr("Flows")), QStackedWidget()
        for page in (self.table, self.tree):
            pages.addWidget(page)
        pages.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        pages.setMinimumHeight(90)
        self.switch.changed.connect(pages.setCurrentIndex)
        legend = label(tr("Bold: advised. Tinted: in use."), "note")
        self.switch.changed.connect(lambda index: legend.setVisible(not index))
        lower = holder(column(row(self.switch, STRETCH, legend), pages, gap=4))
        lower.setProperty("is_extra", True)
        self.readout, self._reading = Line("muted"), label(role="note", wrap=True)

        self.tour = having(push_button(tr("Play through")), checkable=True)
        self._touring = QTimer(self, interval=_MS_FOR_EACH_K)
        self.max_k = having(
            QSpinBox(), maximum=MAX_K, specialValueText=tr("auto"), keyboardTracking=False
        )
        self.max_k.setAccessibleName(tr("The last k to try"))
        foot = row(self.tour, STRETCH, label(tr("Up to k"), "muted"), self.max_k)
        options = row(self.curve, self.logarithmic, self._pricing, gap=10)
        layout = column(
            self.card,
            options,
            self.chart,
            self.readout,
            self._reading,
            lower,
            foot,
            margin=MARGIN,
            gap=6,
        )
        layout.setStretchFactor(self.chart, 1)
        layout.setStretchFactor(lower, 1)
        self.setLayout(layout)

        for changed in (
            self.curve.currentIndexChanged,
            self.logarithmic.toggled,
            self.price.valueChanged,
        ):
            changed.connect(self._refresh)
        self.chart.pointed.connect(self._point)
        self.chart.chosen.connect(self._engine.adopt)
        self.table.pointed.connect(self.chart.point_at)
        self.table.chosen.connect(self._engine.adopt)
        self.tour.toggled.connect(self._start_tour)
        self._touring.timeout.connect(self._next_stop)
        self.max_k.valueChanged.connect(self._sweep_again)
        self._engine.sweep_changed.connect(self._refresh)
        self._engine.project_changed.connect(self._project_changed)
        self._engine.playhead_moved.connect(self._end_tour)

    def showEvent(self, _: QShowEvent) -> None:
        self._engine.want_sweep(True, self)
        self._refresh()

    def hideEvent(self, _: QHideEvent) -> None:
        self._end_tour()
        self._engine.want_sweep(False, self)

    def _series(self, sweep: Sweep, key: str) -> Series:
        return series_of(sweep, key, self.price.value(), self.logarithmic.isChecked())

    def _figures(self) -> list[Figure]:
        if (sweep := self._engine.sweep) is None:
            return []
        keys, k = (
            dict.fromkeys([self.curve.currentData(), *CURVES]),
            self._engine.project.settings.k,
        )
        return [found for key in keys if (found := curve_figure(key, self._series(sweep, key), k))]

    def _sweep_again(self) -> None:
        self._engine.sweep_again(self.max_k.value() or None)
        self._refresh()

    def _start_tour(self, on: bool) -> None:
        self.tour.setText(tr("Stop") if on else tr("Play through"))
        self._touring.start() if on else self._touring.stop()
        self.chart.point_at(1 if on else None)

    @Slot()
    def _end_tour(self) -> None:
        self.tour.setChecked(False)
        self.chart.point_at(None)

    def _next_stop(self) -> None:
        k = (self.chart.focus_k or 0) + 1
        if k <= len(self.chart.series.values):
            self.chart.point_at(k)
        elif not self._engine.is_sweeping:
            self._end_tour()

    def _point(self, k: int | None) -> None:
        if k:
            self._context.player.pause()
        self._engine.preview(k)
        self._refresh()

    @Slot()
    def _project_changed(self) -> None:
        self.tour.setChecked(False)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        sweep, key = self._engine.sweep or Sweep(0, 1), self.curve.currentData()
        self.chart.series = self._series(sweep, key)
        curve, values = CURVES[key], self.chart.series.values
        if key == "penalised" and values:
            weight = sweep.penalty_weight(penalty_share(self.price.value()))
            self._weight.setText(f"λ = {show(weight, 2)}")
        self.chart.current = self._engine.project.settings.k
        k = self.chart.focus_k or self.chart.current
        self.tree.steps, self.tree.focus_k = sweep.steps, k
        can_preview = self._engine.project.can(Capability.SWEEP_K)
        self.readout.setText(_readout(curve, values, k, can_preview))
        self._reading.setText(reading_of(key, can_preview))
        self.logarithmic.setVisible(key == "inertia")
        self._pricing.setVisible(key == "penalised")
        self.tour.setEnabled(bool(values))
        self.tour.setVisible(can_preview)
        self.card.refresh()
        self.table.show_sweep(sweep)
        self.update()


def _readout(curve: Curve, values: Sequence[float], k: int, can_preview: bool) -> str:
    if k > len(values):
        return tr("Point at a k to preview it. Click to use it.") if values and can_preview else ""
    if math.isnan(values[k - 1]):
        return f"k = {k}: {tr(curve.undefined)}"
    value = show(values[k - 1], 5)
    if can_preview:
        return tr("k = {k}: {value}. Point to preview, click to use.", k=k, value=value)
    return tr("k = {k}: {value}. Click to use.", k=k, value=value)
