"""The Choose k tab. The sweep starts when it is first shown."""

import math

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QSlider, QSpinBox, QWidget

from core.analysis.choose_k.records import Sweep
from core.base.formatting import show
from core.base.parameters import MAX_K
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import say, sentences, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.table import FOR_SHAPES
from gui.tabs.choose_k.curves import CURVES, DEFAULT_PENALTY, curve_figure, penalty_share, series_of
from gui.tabs.choose_k.tree import FlowTree
from gui.widgets.basics import STRETCH, Line, column, holder, label, push_button, row
from gui.widgets.k_chart import KChart, Series

_MS_FOR_EACH_K = 650


class ChooseKView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self.advice = label(role="strong", wrap=True)
        self._detail = label(role="note", wrap=True)
        self.offers = [push_button("") for _ in range(2)]
        for index, offer in enumerate(self.offers):
            offer.clicked.connect(lambda _=False, index=index: self._take_offer(index))
        self.spectral = push_button(tr("Try spectral"))
        card = having(QFrame(), objectName="card")
        card.setLayout(
            column(
                self.advice,
                self._detail,
                row(*self.offers, self.spectral, STRETCH),
                margin=10,
                gap=4,
            )
        )

        self.spectral.clicked.connect(lambda: self._engine.try_method(FOR_SHAPES))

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
        self.tree = FlowTree(context)
        self.tree.setProperty("is_extra", True)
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
            card, options, self.chart, self.readout, self._reading, self.tree, foot, margin=MARGIN
        )
        layout.setStretchFactor(self.chart, 3)
        layout.setStretchFactor(self.tree, 2)
        self.setLayout(layout)

        for changed in (
            self.curve.currentIndexChanged,
            self.logarithmic.toggled,
            self.price.valueChanged,
        ):
            changed.connect(self._refresh)
        self.chart.pointed.connect(self._point)
        self.chart.chosen.connect(self._engine.adopt)
        self.tour.toggled.connect(self._start_tour)
        self._touring.timeout.connect(self._next_stop)
        self.max_k.valueChanged.connect(self._sweep_again)
        self._engine.sweep_changed.connect(self._refresh)
        self._engine.project_changed.connect(self._project_changed)
        self._engine.playhead_moved.connect(self._end_tour)

    def showEvent(self, _: QShowEvent) -> None:
        self._engine.want_sweep(True)
        self._refresh()

    def hideEvent(self, _: QHideEvent) -> None:
        self._end_tour()
        self._engine.want_sweep(False)

    @property
    def _offered(self) -> list[int]:
        sweep = self._engine.sweep
        advice = sweep.advice if sweep else None
        return [advice.working_k, *advice.also[::-1]] if advice and advice.working_k else []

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

    def _take_offer(self, index: int) -> None:
        if self._offered:
            self._engine.adopt(self._offered[index])
        else:
            self._sweep_again()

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
        if k > len(values):
            self.readout.setText(
                tr("Point at a k to preview it. Click to use it.") if values else ""
            )
        elif math.isnan(values[k - 1]):
            self.readout.setText(f"k = {k}: {tr(curve.undefined)}")
        else:
            self.readout.setText(
                tr(
                    "k = {k}: {value}. Point to preview, click to use.",
                    k=k,
                    value=show(values[k - 1], 5),
                )
            )
        self._reading.setText(tr(curve.reading))
        self.logarithmic.setVisible(key == "inertia")
        self._pricing.setVisible(key == "penalised")
        self.tour.setEnabled(bool(values))
        self._advise(sweep)
        self.update()

    def _advise(self, sweep: Sweep) -> None:
        details, offers = (
            list(map(say, sweep.notes)),
            [tr("Use k = {k}", k=k) for k in self._offered],
        )
        if sweep.advice:
            advice = say(sweep.advice.note)
            if not sweep.advice.k:
                details.insert(0, tr("Any k would cut a continuum, or shapes that are not round."))
        elif self._engine.is_sweeping or (self._engine.is_busy and not sweep.steps):
            advice = tr("Trying each k…")
        elif len(self._engine.project.table) and self._engine.project.feature_indices:
            advice, offers = (
                tr("The sweep was stopped before it could advise."),
                [tr("Start again")],
            )
        else:
            advice = tr("Choose some data first.")
        self.advice.setText(advice)
        self.spectral.setVisible(sweep.advice is not None and not sweep.advice.is_sharp)
        self._detail.setText(sentences(details))
        self._detail.setVisible(bool(details))
        for index, offer in enumerate(self.offers):
            offer.setVisible(index < len(offers))
            offer.setText(offers[index] if index < len(offers) else "")
