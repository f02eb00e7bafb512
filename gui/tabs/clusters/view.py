"""The result in words and numbers: each cluster's name, size, stability, center and profile."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QHideEvent, QShowEvent

from core.analysis.stability import Stability
from core.base.formatting import exact, show
from core.base.messages import Message
from core.data.space import Space
from core.engine.scene import Scene
from core.engine.score_controller import Score
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.theme import MARGIN
from gui.tabs.clusters.headline import Headline, about_inertia
from gui.tabs.clusters.heat import HeatMap
from gui.tabs.clusters.names import NameList
from gui.tabs.clusters.profile import ProfileCard
from gui.tabs.clusters.stability import StabilityPanel
from gui.widgets.basics import STRETCH, Scroller, column, holder, label, push_button, row
from gui.widgets.cells_view import copy_rows
from gui.widgets.stopped import StoppedNotice

_MOST_ROWS = 6.5  # half a row shows that there are more
_SCORES = Score.MEANS, Score.STABILITY


def _caveats(space: Space) -> str:
    """Return the reasons why a center may differ from the plain mean of its cells."""
    logged = [say(Message("centers_logged"))]
    filled = [say(Message("centers_filled"))]
    count = len(space.outliers)
    apart = [tr("The sizes count {n:,} {n:outlier|outliers}, and the centers do not.", n=count)]
    return sentences(
        apart * bool(count)
        + logged * bool(space.logarithms.taken.any())
        + filled * space.has_filled_cells
    )


def _under_centers(scene: Scene) -> str:
    """Return the notes on the table, and on the inertia about its centers."""
    notes = [say(Message("means_plain")) if scene.averaged else ""]
    if scene.space and not scene.averaged:
        notes = [_caveats(scene.space)]
    if len(scene.names):
        notes += [tr("Inertia: {value}.", value=show(scene.inertia, 8)), about_inertia(scene)]
    return sentences(filter(None, notes))


class ClustersView(Scroller):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self._cluster = 0
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # for a steady width
        self.names, self.table = NameList(context), HeatMap(context)
        self.profile = ProfileCard(context)
        self.headline, self.stability = Headline(), StabilityPanel(context)
        self.inertia = self.headline.inertia.value
        self.copy_button, self.rename = push_button(tr("Copy")), push_button(tr("Rename"))
        self.copy_button.setToolTip(
            tr("Copy the sizes, this table and the inertia, with all their digits")
        )
        self.export = push_button(tr("Export…"))
        self.export.setToolTip(tr("Export the table, with each row's cluster"))
        self.export.clicked.connect(context.actions["export_table"].trigger)
        self._caveats = label(role="note", wrap=True)
        self._named = holder(
            column(
                self.names,
                row(self.stability.resamples, STRETCH, self.rename, self.export),
                self.stability,
            )
        )
        self.heading = label(role="heading")
        self.stopped = StoppedNotice(context, self, *_SCORES)
        self.stopped.watch(self.profile.worker, self.profile.start)
        centers = column(row(self.heading, STRETCH, self.copy_button), self.table, self._caveats)
        self.fill(
            column(
                self.stopped,
                self.headline,
                self._named,
                centers,
                self.profile,
                STRETCH,
                margin=MARGIN,
                gap=12,
            )
        )
        self.copy_button.clicked.connect(self.copy)
        self.rename.clicked.connect(self.names.rename)
        self.names.selectionModel().currentRowChanged.connect(self._choose)
        context.engine.scene_changed.connect(self._on_scene_changed)

    def copy(self) -> None:
        scene = self._engine.scene
        if scene.space is None:
            return
        sizes = scene.sizes if scene.names else None
        titles = scene.space.names if scene.averaged else scene.space.titles
        rows = [[tr("Cluster"), tr("Size"), *map(say, titles), tr("Name")]]
        for c, center in enumerate(
            (scene.averaged or scene.own_centers).values[: len(scene.means)]
        ):
            size, name = ("", "") if sizes is None else (str(sizes[c]), say(scene.names[c]))
            rows.append([str(c + 1), size, *map(exact, center), name])
        if sizes is not None:
            rows.append([tr("Inertia"), exact(scene.inertia)])
        if isinstance(found := scene.stability, Stability) and found.is_informative:
            rows += [[], [tr("Cluster"), tr("Stability")]]
            for c, verdict in enumerate(found.verdicts):
                rows.append([str(c + 1), exact(found.jaccard[c]), say(verdict.word)])
        copy_rows(rows)

    def showEvent(self, _: QShowEvent) -> None:
        for score in _SCORES:
            self._engine.want_score(score, True, self)
        self._on_scene_changed(self._engine.scene)

    def hideEvent(self, _: QHideEvent) -> None:
        for score in _SCORES:
            self._engine.want_score(score, False, self)

    def _choose(self) -> None:
        if (chosen := self.names.currentIndex().row()) >= 0:
            self._cluster = chosen
            self.profile.set_scene(self.names.names.scene, chosen)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        if not self.isVisible():
            return
        cluster = max(0, min(self._cluster, (len(scene.colors) or scene.project.settings.k) - 1))
        self.names.names.set_scene(scene)
        self.table.centers.set_scene(scene)
        for table in (self.names, self.table):
            table.fit_columns()
            table.fit_height(_MOST_ROWS)
        self.heading.setText(tr("MEANS") if scene.averaged else tr("CENTERS"))
        self._caveats.setText(_under_centers(scene))
        self._caveats.setVisible(bool(self._caveats.text()))
        self._named.setVisible(bool(scene.names))
        if scene.names and self.names.currentIndex().row() != min(cluster, len(scene.names) - 1):
            self.names.choose(min(cluster, len(scene.names) - 1))
        self._cluster = cluster
        self.profile.set_scene(scene, self.names.currentIndex().row())
        self.rename.setEnabled(scene.result is not None)
        self.copy_button.setEnabled(len(scene.means) > 0)
        self.headline.set_scene(scene)
        self.stability.set_scene(scene)
