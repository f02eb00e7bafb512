"""The list of what can color the points: the clusters, a score of each row, or a column."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox

from core.engine.scene import Scene
from core.methods.overlays import UNCERTAINTY
from gui.common.context import Context
from gui.common.messages import say, tr

_CLUSTER, _SILHOUETTE, _SIDE_CHANGES = 0, 1, 2  # places in the list
_LONGEST = 60  # characters of a column's name


def _own_scores(scene: Scene) -> dict[str, bool]:
    """Return the names of the colorings that only some results have, and whether each is on."""
    scores = {}
    if scene.shading:
        scores[say(scene.shading.title)] = True
    if scene.shades is not None:
        scores[tr("Steadiness")] = True
    if scene.clustering and scene.clustering.blends:
        scores[tr("Uncertainty")] = scene.shading_index == UNCERTAINTY
    return scores


class ColorBox(QComboBox):
    """One coloring is on at a time, whether it was chosen here, in a menu or in a tab."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine, self._by_silhouette = context.engine, context.actions["by_silhouette"]
        self._listed: object = None
        self._tab_colorings: set[str] = set()
        self.activated.connect(self._choose)
        self._by_silhouette.toggled.connect(self._on_silhouette_toggled)
        context.engine.scene_changed.connect(self._refresh)
        self._refresh()

    @Slot(int)
    def _choose(self, index: int) -> None:
        name, text = self.itemData(index), self.itemText(index)
        if name is None and _own_scores(self._engine.scene).get(text):
            return
        self._by_silhouette.setChecked(index == _SILHOUETTE)
        self._engine.color_by_column(name)
        if index == _SIDE_CHANGES:
            self._engine.show_side_changes(True)
        elif name is None and text == tr("Uncertainty"):
            self._engine.choose_shading(UNCERTAINTY)

    @Slot(bool)
    def _on_silhouette_toggled(self, is_on: bool) -> None:
        if is_on:
            self._engine.color_by_column(None)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene
        is_new, self._tab_colorings = scene.tab_colorings - self._tab_colorings, scene.tab_colorings
        if is_new:
            self._by_silhouette.setChecked(False)
        scores = {tr("Cluster"): False, tr("Silhouette"): False}
        scores |= {tr("Changes sides"): scene.shows_side_changes} | _own_scores(scene)
        names = [column.name for column in scene.project.table.columns]
        if (listed := (list(scores), names)) != self._listed:
            self._listed = listed
            self.clear()
            self.addItems(list(scores))
            self.insertSeparator(self.count())
            for name in names:
                self.addItem(" ".join(name.split())[:_LONGEST], name)
        if isinstance(model := self.model(), QStandardItemModel):
            item = model.item(_SIDE_CHANGES)
            item.setEnabled(scene.at_end and not scene.is_preview)
            item.setToolTip(
                tr("How often a row is parted from its cluster in the resamples.")
                if item.isEnabled()
                else tr("Run to the end to see how stable the clusters are.")
            )
        if colors := scene.column_colors:
            self.setCurrentIndex(len(scores) + 1 + names.index(colors.column.name))
        elif any(scores.values()):
            self.setCurrentIndex(list(scores.values()).index(True))
        else:
            self.setCurrentIndex(_SILHOUETTE if self._by_silhouette.isChecked() else _CLUSTER)
