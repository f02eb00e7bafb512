"""What the Choose k tab shows for a Gaussian mixture."""

from collections.abc import Iterator

from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from core.base.formatting import show
from core.base.jobs import slow_imports
from core.base.messages import Progress
from core.data.space import Space
from core.methods.mixture.model import MixtureModel
from core.methods.mixture.params import TYPES, MixtureParams
from core.methods.mixture.scores import Scores
from core.methods.protocol import Model
from core.model.result import Result
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import sentences, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.mixture.bic_chart import KINDS, BicChart, Choice, bic_figure
from gui.methods.mixture.color_key import ColorKey
from gui.widgets.basics import column, label, push_button, row
from gui.widgets.stopped import StoppedNotice


def _choice_of(model: Model | None) -> Choice | None:
    if not isinstance(model, MixtureModel):
        return None
    return len(model.result.weights), model.result.kind


def _advice(scores: Scores) -> str:
    if (best := scores.best()) is None:
        return tr("There are too few rows to compare mixtures.")
    return tr("BIC is lowest at k = {k} ({type}).", k=best[0], type=tr(TYPES[best[1]]))


def _scoring(space: Space, params: MixtureParams, seed: int) -> Iterator[Progress | Scores]:
    with slow_imports:
        from core.methods.mixture.fit import score_all
    yield (yield from score_all(space, params, seed))


def advice_from_bic(result: Result) -> tuple[str, Figure]:
    """Return what BIC suggests, and its curves, for the report. This runs on a worker."""
    settings, model = result.project.settings, result.model
    assert isinstance(model, MixtureModel)
    scores = model.scores
    if "k" not in result.project.unused_settings:
        *_, found = _scoring(result.space, settings.params, settings.seed)
        assert isinstance(found, Scores)
        scores = found
    return _advice(scores), bic_figure(scores, _choice_of(model))


class BicView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self._scored: tuple[object, ...] | None = None  # all that the curves depend on
        self.worker = BackgroundWorker("bic", context, self, stoppable=True)
        self.advice, self.offer = label(role="strong", wrap=True), push_button(tr("Choose by BIC"))
        card = having(QFrame(), objectName="card")
        card.setLayout(line := row(self.advice, self.offer, margin=10))
        line.setStretch(0, 1)
        self.chart, self.colors = BicChart(context), ColorKey(context)
        self.reading, self._note = label(role="muted"), label(role="note", wrap=True)
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.worker, self._restart)
        parts = self.stopped, card, self.chart, self.reading, self._note, self.colors
        layout = column(*parts, margin=MARGIN)
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)
        self.offer.clicked.connect(self._leave_it_to_bic)
        self.chart.chosen.connect(self._take)
        self.chart.pointed.connect(self._describe)
        self.worker.yielded.connect(self._show_scores)
        engine.scene_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, _: QHideEvent) -> None:
        if self.worker.is_busy:
            self.worker.cancel()
            self._scored = None

    @Slot()
    def _leave_it_to_bic(self) -> None:
        self._take_settings(k_by="bic", covariance="auto")

    @Slot(int, str)
    def _take(self, k: int, kind: str) -> None:
        self._take_settings(k_by="hand", k=k, covariance=kind)

    def _take_settings(self, **settings: object) -> None:
        start = {"init": self._engine.project.settings["init"]}  # which ends a start by hand
        self._engine.try_method(start | settings)

    def _restart(self) -> None:
        self._scored = None
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene
        space, settings, params = scene.space, scene.project.settings, scene.project.settings.params
        if not (self.isVisible() and isinstance(params, MixtureParams)):
            return
        is_by_bic = "k" in scene.project.unused_settings and params.covariance == "auto"
        inputs = space, settings.seed, params.init, params.max_iter
        if inputs != self._scored:
            self.worker.cancel()
            self.chart.scores = self._scored = None
            if not is_by_bic and space and len(space.points):
                self._scored = inputs
                self.worker.start(_scoring(space, params, settings.seed))
        if is_by_bic and isinstance(scene.model, MixtureModel):  # the run has found the same curves
            self.worker.cancel()
            self.chart.scores, self._scored = scene.model.scores, inputs
        self.offer.setVisible(not is_by_bic)
        self.chart.current = _choice_of(scene.model)
        self._describe()

    @Slot(object)
    def _show_scores(self, scores: object) -> None:
        if isinstance(scores, Scores):
            self.chart.scores = scores
            self._describe()

    @Slot()
    def _describe(self) -> None:
        scene, scores = self._engine.scene, self.chart.scores
        notes, reading = [tr("Lower is better. Click a point to use its k and covariance.")], ""
        if scores is None:
            is_idle = self.worker.is_stopped or self.stopped.is_run_stopped or scene.problem
            self.advice.setText(
                tr("No mixtures have been compared yet.") if is_idle else tr("Comparing mixtures…")
            )
        else:
            self.advice.setText(_advice(scores))
            k, kind = self.chart.focus or self.chart.current or (0, "")
            if 0 < k <= scores.bics.shape[1]:
                bic = show(scores.bics[KINDS.index(kind), k - 1], 7) or "–"
                reading = tr("k = {k} · {type} · BIC {bic}", k=k, type=tr(TYPES[kind]), bic=bic)
            if scene.space and scores.rows < len(scene.space.points):
                notes.append(tr("The curves are for a sample of {n:,} rows.", n=scores.rows))
        self.reading.setText(reading)
        self._note.setText(sentences(notes))
        self.chart.setAccessibleDescription(reading)
        self.chart.update()
