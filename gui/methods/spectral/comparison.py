"""A thumbnail of each method's result on the current data. A click adopts one."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from core.data.projections.plane import Plane
from core.methods.clustering import cluster_means
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure, numbered_keys
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.properties import having
from gui.methods.spectral.variants import MOST_ROWS, VARIANTS, MethodOutcome, compare_methods
from gui.widgets.basics import column, label
from gui.widgets.thumbnails import Sketch, draw_sketch, thumbnail
from gui.widgets.tiles import Tile, tiled

_TITLES = ("k-means", "Automatic", "Neighbors", "Neighb., rotation", "RBF", "RBF, rotation")
_PICTURE = QSize(92, 56)


def _score(outcome: MethodOutcome) -> str:
    return "" if outcome.adjusted_rand is None else f"{outcome.adjusted_rand:z.2f}"


class Comparison(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self._subject: object = None
        self.outcomes: dict[int, MethodOutcome] = {}
        self.worker = BackgroundWorker("compare", context, self, stoppable=True)
        self.worker.yielded.connect(self._take)
        self.tiles: list[QToolButton] = []
        grid = having(QGridLayout(), spacing=2)
        for index in range(len(VARIANTS)):
            tile = having(
                QToolButton(),
                checkable=True,
                iconSize=_PICTURE,
                focusPolicy=Qt.FocusPolicy.TabFocus,
            )
            tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tile.setProperty("role", "tile")
            tile.clicked.connect(partial(self._adopt, index))
            grid.addWidget(tile, index % 2, index // 2)
            self.tiles.append(tile)
        self._note = label(role="note", wrap=True)
        self.setLayout(column(label(tr("COMPARE"), "heading"), grid, self._note, gap=2))
        self._engine.scene_changed.connect(self._refresh)
        context.appearance.changed.connect(self._show)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def restart(self) -> None:
        self._subject = None
        self._refresh()

    def _adopt(self, index: int, *_: object) -> None:
        self._engine.try_method(VARIANTS[index])
        self._show()

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene = self._engine.scene
        settings = scene.project.settings.changed(**VARIANTS[1])
        subject = scene.space, settings, scene.project.classes
        if subject != self._subject:
            self._subject, self.outcomes = subject, {}
            has_rows = scene.space is not None and len(scene.space.points) > 0
            self.worker.start(
                compare_methods(scene.space, *subject[1:]) if scene.space and has_rows else iter(())
            )
            self._show()
        self._tick()

    @Slot(object)
    def _take(self, outcome: object) -> None:
        if isinstance(outcome, MethodOutcome) and self.isVisible():
            self.outcomes[outcome.variant] = outcome
            self._show_tile(outcome.variant)
        elif not self.isVisible():
            self._subject = None

    @Slot()
    def _show(self) -> None:
        if not self.isVisible():
            self._subject = None
            return
        for index in range(len(VARIANTS)):
            self._show_tile(index)
        self._tick()
        project = self._engine.scene.project
        notes = (
            [tr("Figures are adjusted Rand indices against the known classes.")]
            if project.classes is not None
            else []
        )
        if len(project.table) > MOST_ROWS:
            notes.append(tr("On a sample of {n:,} rows.", n=MOST_ROWS))
        self._note.setText(sentences([*notes, tr("Click one to use it.")]))

    def _tick(self) -> None:
        settings = self._engine.project.settings
        for tile, variant in zip(self.tiles, VARIANTS, strict=True):
            tile.setChecked(all(settings[name] == value for name, value in variant.items()))

    def _sketch(self, outcome: MethodOutcome | None) -> Sketch | None:
        scene = self._engine.scene
        if not (outcome and outcome.labels is not None and scene.projection):
            return None
        points, k = scene.projection.space.points[outcome.rows], scene.project.settings.k
        means = np.nan_to_num(cluster_means(points, outcome.labels, k)[0])
        spots = Plane(scene.projection).flatten(scene.projection.coordinates[outcome.rows])
        return spots[:, :2], scene.colors_for(means)[outcome.labels]

    def figures(self) -> list[Figure]:
        projection, tiles = self._engine.scene.projection, []
        for index, outcome in self.outcomes.items() if self.isVisible() else ():
            score = _score(outcome)
            below = tr("Adjusted Rand index {value}", value=score) if score else ""
            if sketch := self._sketch(outcome):
                tiles.append(Tile(partial(draw_sketch, sketch), tr(_TITLES[index]), below))
        name, keys = tr("Methods side by side"), numbered_keys(self._engine.scene.colors)
        return [tiled(name, tiles, projection, keys)] if tiles and projection else []

    def _show_tile(self, index: int) -> None:
        outcome, tile = self.outcomes.get(index), self.tiles[index]
        sketch = self._sketch(outcome)
        figure = "…" if outcome is None else _score(outcome) if sketch else "–"
        tile.setIcon(thumbnail(sketch, _PICTURE, self._context.theme))
        tile.setText(f"{tr(_TITLES[index])}\n{figure}")
        tile.setToolTip(
            as_tooltip(say(outcome.problem) if outcome and outcome.problem else tr(_TITLES[index]))
        )
