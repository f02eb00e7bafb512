"""Try many starts: a thumbnail for each outcome, and how each start method fares."""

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

from core.analysis.starts import METHODS, STARTS, STEADY, Outcome, Tally, try_starts
from core.data.plane import Plane
from core.data.projection import Projection
from core.data.sampling import sample_rows
from core.digits import show
from core.parameters import Settings, parameters_of
from core.scene import Scene
from gui.background import Background
from gui.context import Context
from gui.figure import Figure
from gui.messages import sentences, tr
from gui.widgets.basics import STRETCH, column, label, push_button, row
from gui.widgets.properties import having
from gui.widgets.thumbnails import MOST_DOTS, Sketch, draw_sketch, thumbnail
from gui.widgets.tiles import Tile, tiled

_PICTURE = QSize(94, 64)
_MOST_SHOWN = 30
_MOST_IN_A_FIGURE = 12


class ManyStarts(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self.tally: Tally | None = None
        self._subject: object = None
        self._items: dict[int, QListWidgetItem] = {}  # by the id of each outcome's labels
        self.worker = Background("starts", self)
        self._other_method = label(
            tr("These are starts of k-means, not of spectral clustering."), "note", wrap=True
        )
        self._engine.project_changed.connect(lambda p: self._other_method.setVisible(p.is_spectral))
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
        self.list.setGridSize(
            QSize(_PICTURE.width() + 14, _PICTURE.height() + self.fontMetrics().height() + 18)
        )
        self.colouring = having(
            QCheckBox(tr("Colour by steadiness")), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self.colouring.setToolTip(
            tr("Blue rows keep their companions from start to start. Red rows do not.")
        )
        self.steadiness = label(role="note", wrap=True)
        self.rates = [[label(), label()] for _ in METHODS]
        grid = having(QGridLayout(), verticalSpacing=0)
        for place, title in enumerate(
            (tr("Start method"), tr("Reaches the best"), tr("Iterations"))
        ):
            grid.addWidget(label(title, "note"), 0, place)
        for line, title in enumerate(parameters_of(Settings)["init"].choices.values(), 1):
            for place, widget in enumerate((label(tr(title)), *self.rates[line - 1])):
                grid.addWidget(widget, line, place)
        self.setLayout(
            column(
                row(self.go, STRETCH, self.colouring),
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
        self.colouring.toggled.connect(self._colour)
        context.actions["cancel"].triggered.connect(self._stop)
        context.appearance.changed.connect(self._draw_afresh)
        self._engine.scene_changed.connect(self._follow)
        self._show()

    def hideEvent(self, _: object) -> None:
        self.colouring.setChecked(False)

    @Slot(object)
    def _follow(self, scene: Scene) -> None:
        subject = scene.space, scene.project.settings.k
        if subject != self._subject:
            self._subject = subject
            self.forget()

    def forget(self) -> None:
        self.tally = None
        self.colouring.setChecked(False)
        self.worker.cancel()
        self._draw_afresh()

    def _start_or_stop(self) -> None:
        scene = self._engine.scene
        if self.worker.is_busy:
            self._stop()
        elif scene.space:
            self.forget()
            self.worker.start(try_starts(scene.space.points, scene.project.settings))
            self._draw_afresh()

    @Slot()
    def _stop(self) -> None:
        self.worker.cancel()
        self._show()

    @Slot(object)
    def _take(self, tally: object) -> None:
        if isinstance(tally, Tally):
            self.tally = tally
            if not self._redraw.isActive():
                self._redraw.start()

    def _replay(self, item: QListWidgetItem) -> None:
        outcome = (
            next(o for o in self.tally.outcomes if self._items.get(id(o.labels)) is item)
            if self.tally
            else None
        )
        if outcome:
            self._engine.replay(outcome.start, self._engine.scene.colours_for(outcome.centers))
            self._context.player.play()

    def _colour(self, on: bool) -> None:
        steadiness = self.tally.steadiness if self.tally and on else None
        self._engine.shade(None if steadiness is None else 2 * steadiness - 1)

    @Slot()
    def _draw_afresh(self) -> None:
        self.list.clear()
        self._items = {}
        self._show()

    @Slot()
    def _show(self) -> None:
        tally, space = self.tally, self._engine.scene.space
        self.go.setText(tr("Stop") if self.worker.is_busy else tr("Try {n} starts", n=STARTS))
        self.colouring.setEnabled(tally is not None and tally.steadiness is not None)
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
                "share and inertia. Click one to replay it.",
                **counts,
            )
        )
        self._list(tally)

    def _sketch(self, projection: Projection, tally: Tally, outcome: Outcome) -> Sketch:
        some = sample_rows(len(tally.rows), MOST_DOTS)
        spots = Plane(projection).flatten(projection.coordinates[tally.rows[some]])[:, :2]
        return spots, self._engine.scene.colours_for(outcome.centers)[outcome.labels[some]]

    def figures(self) -> list[Figure]:
        tally, projection = self.tally, self._engine.scene.projection
        if tally is None or projection is None:
            return []
        tiles = [
            Tile(
                partial(draw_sketch, self._sketch(projection, tally, outcome)),
                tr("{share} of the starts", share=_share(tally, outcome)),
                tr("Inertia {value}", value=show(outcome.inertia, 5)),
            )
            for outcome in tally.outcomes[:_MOST_IN_A_FIGURE]
        ]
        return [tiled(tr("Outcomes of many starts"), tiles, projection)]

    def _list(self, tally: Tally) -> None:
        projection, shown = self._engine.scene.projection, tally.outcomes[:_MOST_SHOWN]
        if projection is None:
            return
        for place, outcome in enumerate(shown):
            if id(outcome.labels) not in self._items:
                sketch = self._sketch(projection, tally, outcome)
                self._items[id(outcome.labels)] = QListWidgetItem(
                    thumbnail(sketch, _PICTURE, self._context.theme), ""
                )
                self.list.insertItem(place, self._items[id(outcome.labels)])
            self._items[id(outcome.labels)].setText(
                f"{_share(tally, outcome)} · {show(outcome.inertia, 5)}"
            )
        while self.list.count() > len(shown):
            self.list.takeItem(len(shown))


def _share(tally: Tally, outcome: Outcome) -> str:
    return f"{100 * outcome.counts.sum() / tally.tried.sum():.3g}%"


def _sum_up(tally: Tally, n: int) -> str:
    parts = []
    if tally.steadiness is not None:
        share = float((tally.steadiness >= STEADY).mean())
        verdict = tr("The start hardly matters.") if share > 0.9 else tr("The start matters.")
        parts.append(
            tr(
                "{share:.0%} of rows keep nine in ten of their companions from start to start.",
                share=share,
            )
        )
        parts.append(verdict)
    if len(tally.outcomes) > _MOST_SHOWN:
        parts.append(tr("The {n} outcomes of lowest inertia are shown.", n=_MOST_SHOWN))
    if len(tally.rows) < n:
        parts.append(tr("On a sample of {n:,} rows.", n=len(tally.rows)))
    return sentences(parts)
