"""The result in words and numbers: the inertia, and each cluster's name, center and profile."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QHideEvent, QShowEvent

from core.base.formatting import exact, show
from core.base.messages import Message
from core.data.space import Space
from core.engine.scene import Scene
from core.engine.score_controller import Score
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.theme import MARGIN
from gui.tabs.clusters.heat import HeatMap
from gui.tabs.clusters.names import NameList
from gui.tabs.clusters.profile import ProfileCard
from gui.widgets.basics import STRETCH, Scroller, column, holder, label, push_button, row
from gui.widgets.cells_view import copy_rows
from gui.widgets.stopped import StoppedNotice

_MOST_ROWS = 6.5  # half a row shows that there are more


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


class ClustersView(Scroller):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self._cluster = 0
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # for a steady width
        self.names, self.table = NameList(context), HeatMap(context)
        self.profile = ProfileCard(context)
        self.inertia = label(role="figure")
        self.inertia.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._about = label(role="note", wrap=True)
        self.copy_button, self.rename = push_button(tr("Copy")), push_button(tr("Rename"))
        self.copy_button.setToolTip(
            tr("Copy the sizes, this table and the inertia, with all their digits")
        )
        self.export = push_button(tr("Export…"))
        self.export.setToolTip(tr("Export the table, with each row's cluster"))
        self.export.clicked.connect(context.actions["export_table"].trigger)
        top = column(label(tr("INERTIA"), "heading"), self.inertia, self._about, gap=0)
        heading = row(label(tr("CLUSTERS"), "heading"), STRETCH, self.rename, self.export)
        self._caveats = label(role="note", wrap=True)
        self._named = holder(column(heading, self.names))
        self.heading = label(role="heading")
        self.stopped = StoppedNotice(context, self, Score.MEANS)
        self.stopped.watch(self.profile.worker, self.profile.start)
        centers = column(row(self.heading, STRETCH, self.copy_button), self.table, self._caveats)
        self.fill(
            column(
                self.stopped,
                top,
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
        copy_rows(rows)

    def showEvent(self, _: QShowEvent) -> None:
        self._engine.want_score(Score.MEANS, True)
        self._on_scene_changed(self._engine.scene)

    def hideEvent(self, _: QHideEvent) -> None:
        self._engine.want_score(Score.MEANS, False)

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
        if scene.averaged:
            self._caveats.setText(say(Message("means_plain")))
        else:
            self._caveats.setText(_caveats(scene.space) if scene.space else "")
        self._caveats.setVisible(bool(self._caveats.text()))
        self._named.setVisible(bool(scene.names))
        if scene.names and self.names.currentIndex().row() != min(cluster, len(scene.names) - 1):
            self.names.choose(min(cluster, len(scene.names) - 1))
        self._cluster = cluster
        self.profile.set_scene(scene, self.names.currentIndex().row())
        self.rename.setEnabled(scene.result is not None)
        self.copy_button.setEnabled(len(scene.means) > 0)
        self.inertia.setText(show(scene.inertia, 8) or "–")
        if scene.labels is None:
            about = tr("The sum of squared distances from points to their centers, once assigned.")
        elif scene.project.method.inertia_note:
            about = say(scene.project.method.inertia_note)
        elif scene.project.settings.scale == "none":
            about = tr("The sum of squared distances from points to their centers.")
        else:
            about = tr("Measured in the scaled space. The table is in the data's own units.")
        noise = scene.clustering.noise if scene.clustering else 0
        count = tr("{n:,} {n:row is|rows are} noise, in no cluster.", n=noise)
        if scene.frame and scene.frame.is_partial:
            count = tr("{n:,} {n:row has|rows have} not been reached yet.", n=noise)
        self._about.setText(sentences([about, count]) if noise else about)
