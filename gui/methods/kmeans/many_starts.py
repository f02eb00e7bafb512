"""Try many starts: a thumbnail for each outcome, and how each start method fares."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Slot
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QListView,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from core.data.projections.plane import Plane
from core.data.projections.projection import Projection
from core.data.sampling import sample_rows
from core.engine.scene import Scene
from core.methods.kmeans.many_starts import METHODS, STARTS, Outcome, StartsSummary, try_starts
from core.methods.lloyd.params import LloydParams
from core.methods.protocol import Capability
from core.model.settings import all_parameters
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import sentences, tr
from gui.common.properties import having
from gui.methods.kmeans.sample_texts import sample_note, show_inertia
from gui.widgets.basics import STRETCH, column, label, push_button, row
from gui.widgets.stopped import StoppedNotice
from gui.widgets.thumbnails import MOST_DOTS, Sketch, draw_sketch, thumbnail
from gui.widgets.tiles import Tile, tiled

_PICTURE = QSize(94, 64)
_MOST_SHOWN = 30
_MOST_IN_A_FIGURE = 12
_NEARLY_ALL = 0.95  # of the starts
_UNSTEADY = 0.75  # a mean steadiness below this


class ManyStarts(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self.tally: StartsSummary | None = None
        self._subject: object = None
        self._listed: list[Outcome] = []  # for each item of the list
        self.worker = BackgroundWorker("starts", context, self, stoppable=True)
        self._other_method = label(
            tr("These are starts of k-means, not of the chosen method."), "note", wrap=True
        )
        self._engine.project_changed.connect(
            lambda p: self._other_method.setVisible(not p.can(Capability.MANY_STARTS))
        )
        self.go, self.summary = push_button(""), label(role="strong", wrap=True)
        self.list = having(
            QListWidget(), accessibleName=tr("Outcomes"), viewMode=QListView.ViewMode.IconMode
        )
        having(
            self.list,
            iconSize=_PICTURE,
            movement=QListView.Movement.Static,
            resizeMode=QListView.ResizeMode.Adjust,
        )
        self.coloring = having(
            QCheckBox(tr("Color by steadiness")), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self.coloring.setToolTip(
            tr("Blue rows stay with the same rows from start to start. Red rows do not.")
        )
        self.steadiness = label(role="note", wrap=True)
        self.rates = [[label(), label()] for _ in METHODS]
        grid = having(QGridLayout(), verticalSpacing=0)
        for place, title in enumerate(
            (tr("Start method"), tr("Reaches the best"), tr("Iterations"))
        ):
            grid.addWidget(label(title, "note"), 0, place)
        for line, title in enumerate(all_parameters()["init"].choices.values(), 1):
            for place, widget in enumerate((label(tr(title)), *self.rates[line - 1])):
                grid.addWidget(widget, line, place)
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.worker, self._start_or_stop)
        self.setLayout(
            column(
                row(self.go, STRETCH, self.coloring),
                self.stopped,
                self.summary,
                self._other_method,
                self.list,
                grid,
                self.steadiness,
            )
        )

        self._redraw = QTimer(self, singleShot=True, interval=120)
        self._redraw.timeout.connect(self._show)
        self.go.clicked.connect(self._start_or_stop)
        self.worker.yielded.connect(self._take)
        self.worker.ended.connect(self._show)
        self.list.itemClicked.connect(self._replay)
        self.list.itemActivated.connect(self._replay)
        self.coloring.toggled.connect(self._color)
        self.worker.stopped_changed.connect(self._show)
        context.appearance.changed.connect(self._draw_afresh)
        self._engine.scene_changed.connect(self._on_scene_changed)
        self._show()

    def hideEvent(self, _: object) -> None:
        self.coloring.setChecked(False)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        if scene.shades is None:  # another coloring took its place
            self.coloring.setChecked(False)
        settings = scene.project.settings
        subject = scene.space, settings.k, settings["max_iter"], settings["tol"]
        if subject != self._subject:
            self._subject = subject
            self.forget()

    def forget(self) -> None:
        self.tally = None
        self.coloring.setChecked(False)
        self.worker.cancel()
        self._draw_afresh()

    def _start_or_stop(self) -> None:
        scene = self._engine.scene
        if self.worker.is_busy:
            self.worker.stop()
        elif scene.space:
            self.forget()
            settings = scene.project.settings
            self.worker.start(
                try_starts(scene.space, settings.params_for(LloydParams), settings.seed)
            )
            self._draw_afresh()

    @Slot(object)
    def _take(self, tally: object) -> None:
        if isinstance(tally, StartsSummary):
            self.tally = tally
            if not self._redraw.isActive():
                self._redraw.start()

    def _replay(self, item: QListWidgetItem) -> None:
        outcome = self._listed[self.list.row(item)]
        self._engine.replay(outcome.start, self._engine.scene.colors_for(outcome.centers))
        self._context.player.play()

    def _color(self, on: bool) -> None:
        steadiness = self.tally.steadiness if self.tally and on else None
        self._engine.shade(None if steadiness is None else 2 * steadiness - 1)

    @Slot()
    def _draw_afresh(self) -> None:
        self.list.clear()
        self._listed = []
        self._show()

    @Slot()
    def _show(self) -> None:
        tally, space = self.tally, self._engine.scene.space
        self.go.setText(tr("Stop") if self.worker.is_busy else tr("Try {n} starts", n=STARTS))
        self.coloring.setEnabled(tally is not None and tally.steadiness is not None)
        for line, rates in enumerate(self.rates):
            tried = tally.tried[line] if tally else 0
            rates[0].setText(
                f"{tally.outcomes[0].counts[line] / tried:.0%}" if tally and tried else "–"
            )
            rates[1].setText(f"{tally.iterations[line] / tried:.1f}" if tally and tried else "–")
        self.steadiness.setText(_sum_up(tally, len(space.points)) if tally and space else "")
        if tally is None:
            self.summary.setText(tr("Does every start end in the same place? Try many and see."))
            return
        counts = {"n": int(tally.tried.sum()), "m": len(tally.outcomes)}
        self.summary.setText(
            tr(
                "{n} starts ended in {m} {m:way|ways}, shown with their "
                "share and lowest inertia. Click one to replay it.",
                **counts,
            )
        )
        self._list(tally)

    def _sketch(self, projection: Projection, tally: StartsSummary, outcome: Outcome) -> Sketch:
        some = sample_rows(len(tally.rows), MOST_DOTS)
        spots = Plane(projection).flatten(projection.coordinates[tally.rows[some]])[:, :2]
        return spots, self._engine.scene.colors_for(outcome.centers)[outcome.labels[some]]

    def figures(self) -> list[Figure]:
        tally, projection = self.tally, self._engine.scene.projection
        if tally is None or projection is None:
            return []
        rows = len(tally.rows), len(projection.coordinates)
        tiles = [
            Tile(
                partial(draw_sketch, self._sketch(projection, tally, outcome)),
                tr("{share} of the starts", share=_share(tally, outcome)),
                tr("Inertia {value}", value=show_inertia(outcome.inertia, *rows)),
            )
            for outcome in tally.outcomes[:_MOST_IN_A_FIGURE]
        ]
        figure = tiled(tr("Outcomes of many starts"), tiles, projection)
        return [replace(figure, note=sample_note(*rows))]

    def _list(self, tally: StartsSummary) -> None:
        projection, shown = self._engine.scene.projection, tally.outcomes[:_MOST_SHOWN]
        if projection is None:
            return
        icons = {id(old.labels): self.list.item(at).icon() for at, old in enumerate(self._listed)}
        for place, outcome in enumerate(shown):
            if place == self.list.count():
                self.list.addItem("")
            if id(outcome.labels) not in icons:
                sketch = self._sketch(projection, tally, outcome)
                icons[id(outcome.labels)] = thumbnail(sketch, _PICTURE, self._context.theme)
            inertia = show_inertia(outcome.inertia, len(tally.rows), len(projection.coordinates))
            self.list.item(place).setIcon(icons[id(outcome.labels)])
            self.list.item(place).setText(f"{_share(tally, outcome)}\n{inertia}")
        while self.list.count() > len(shown):
            self.list.takeItem(len(shown))
        self._listed = list(shown)
        captions = "\n".join(self.list.item(place).text() for place in range(len(shown)))
        metrics = self.list.fontMetrics()
        width = max(_PICTURE.width(), metrics.size(0, captions).width() + 8)
        self.list.setGridSize(QSize(width + 14, _PICTURE.height() + 2 * metrics.height() + 18))


def _share(tally: StartsSummary, outcome: Outcome) -> str:
    return f"{100 * outcome.counts.sum() / tally.tried.sum():.3g}%"


def _verdict(tally: StartsSummary) -> str:
    if tally.steadiness is None:
        return ""
    if max(outcome.counts.sum() for outcome in tally.outcomes) >= _NEARLY_ALL * STARTS:
        return tr("The clusters hardly change from one start to the next.")
    if tally.steadiness.mean() < _UNSTEADY:
        return tr("The clusters change a lot from one start to the next.")
    return tr("Some clusters change from one start to the next.")


def _sum_up(tally: StartsSummary, n: int) -> str:
    parts = [_verdict(tally), tr("Results that differ in only a few rows count as one.")]
    if len(tally.outcomes) > _MOST_SHOWN:
        parts.append(tr("The {n} outcomes of lowest inertia are shown.", n=_MOST_SHOWN))
    return sentences(filter(None, [*parts, sample_note(len(tally.rows), n)]))
