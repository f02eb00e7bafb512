"""What the Choose k tab shows for spectral clustering."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QSpinBox, QWidget

from core.base.formatting import show
from core.methods.protocol import Model
from core.methods.spectral.embedding import ZERO, Embedding
from core.methods.spectral.model import SpectralModel
from core.model.result import Result
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import sentences, tr, with_whole_equations
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.spectral.comparison import Comparison
from gui.widgets.basics import STRETCH, column, label, push_button, row
from gui.widgets.k_chart import KChart, Series, k_figure
from gui.widgets.stopped import StoppedNotice


def embedding_of(model: Model | None) -> Embedding | None:
    return model.embedding if isinstance(model, SpectralModel) else None


def advice_on_k(result: Result) -> tuple[str, Figure]:
    """Return what the eigenvalues suggest, and their chart, for the report."""
    embedding = embedding_of(result.model)
    assert embedding is not None
    return read_gap(embedding), spectrum_figure(embedding, result.k)


def _series(embedding: Embedding) -> Series:
    values, gap = embedding.eigenvalues.clip(ZERO).tolist(), embedding.gap
    return Series(values, len(values), logarithmic=True, flags={gap: tr("gap")} if gap else {})


def spectrum_figure(embedding: Embedding, k: int) -> Figure:
    titles = tr("Rank of the eigenvalue, k"), tr("Eigenvalue")
    figure = k_figure(tr("Eigenvalues"), _series(embedding), k, *titles)
    return replace(figure, note=_zero_note())


def _zero_note() -> str:
    return tr(
        "A log axis has no 0, so eigenvalues from 0 to {least} are drawn at {least}.",
        least=show(ZERO),
    )


def read_gap(embedding: Embedding) -> str:
    if gap := embedding.gap:
        return tr("The eigenvalues leap after the first {k}, which suggests k = {k}.", k=gap)
    return tr(
        "The first eigenvalue is always 0 and does not count. "
        "The others rise with no clear gap, so the graph suggests no k."
    )


class SpectrumView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self.advice, self.offer = label(role="strong", wrap=True), push_button("")
        card = having(QFrame(), objectName="card")
        card.setLayout(column(self.advice, row(self.offer, STRETCH), margin=10, gap=4))
        self.chart = KChart(context, tr("Eigenvalues"), self._figures)
        reading = tr(
            "Eigenvalues, on a log axis. Each low one is a piece that comes away easily. "
            "Click the last one before a leap to set k."
        )
        self.vector = having(
            QSpinBox(), specialValueText=tr("none"), accessibleName=tr("Color by eigenvector")
        )
        self.comparison = Comparison(context)
        self.comparison.setProperty("is_extra", True)
        coloring = row(label(tr("Color by eigenvector"), "muted"), STRETCH, self.vector)
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.comparison.runner.worker, self.comparison.runner.restart)
        layout = column(
            self.stopped,
            card,
            self.chart,
            label(sentences([reading, _zero_note()]), "note", wrap=True),
            coloring,
            self.comparison,
            margin=MARGIN,
        )
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)
        self.offer.clicked.connect(self._take_advice)
        self.chart.chosen.connect(lambda k: engine.set_setting("k", k))
        self.vector.valueChanged.connect(
            lambda number: engine.choose_shading(number - 1 if number else None)
        )
        engine.scene_changed.connect(self._refresh)
        engine.scene_changed.connect(self._follow_coloring)
        engine.progress_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, _: object) -> None:
        self.vector.setValue(0)

    @Slot()
    def _follow_coloring(self) -> None:
        if self._engine.scene.shading_index is None:  # another coloring took its place
            self.vector.setValue(0)

    def _figures(self) -> list[Figure]:
        scene = self._engine.scene
        embedding = embedding_of(scene.model)
        return [spectrum_figure(embedding, scene.project.settings.k)] if embedding else []

    def _take_advice(self) -> None:
        if (embedding := embedding_of(self._engine.scene.model)) and embedding.gap:
            self._engine.set_setting("k", embedding.gap)

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene = self._engine.scene
        embedding, k = embedding_of(scene.model), scene.project.settings.k
        gap, series = (embedding.gap, _series(embedding)) if embedding else (None, Series())
        self.chart.series, values = series, series.values
        self.chart.current = k
        self.chart.update()
        if embedding:
            advice = read_gap(embedding)
        elif scene.problem or self.stopped.is_run_stopped:
            advice = tr("There is no graph yet.")
        else:
            advice = tr("Building the graph…")
        self.advice.setText(with_whole_equations(advice))
        self.offer.setText(tr("Use k = {k}", k=gap or 0))
        self.offer.setVisible(gap not in (None, k))
        if values:
            with QSignalBlocker(self.vector):
                self.vector.setMaximum(len(values))
