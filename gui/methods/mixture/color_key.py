"""The legend of the canvas's colors for a mixture, and the switch that shows uncertainty."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Slot
from PySide6.QtWidgets import QCheckBox, QWidget

from core.engine.scene import Scene
from core.methods.blends import UNCERTAINTY_LEVELS
from core.methods.mixture import Mixture
from core.methods.overlays import UNCERTAINTY
from core.model.project import Project
from gui.common.context import Context
from gui.common.figure import Scale
from gui.common.messages import as_tooltip, tr
from gui.common.theme import uncertainty_colors
from gui.methods.mixture.ellipses import ellipse_keys
from gui.widgets.basics import column, label
from gui.widgets.color_bar import ColorBar


class ColorKey(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self.uncertainty = QCheckBox(tr("Color by uncertainty"))
        self.uncertainty.setToolTip(
            as_tooltip(tr("The probability that a row belongs to a cluster other than its own."))
        )
        self._bar = ColorBar(context, self._find_scale)
        note = tr("Ellipses lie 1 (dashed) and 2 standard deviations from each mean.")
        self._note = label(note, "note", wrap=True)
        self.setLayout(column(self.uncertainty, self._bar, self._note))
        self.uncertainty.toggled.connect(self._switch)
        context.engine.project_changed.connect(self._on_project_changed)
        context.engine.scene_changed.connect(self._on_scene_changed)

    @Slot(bool)
    def _switch(self, is_on: bool) -> None:
        self._engine.choose_shading(UNCERTAINTY if is_on else None)

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        if not isinstance(project.method, Mixture):
            self.uncertainty.setChecked(False)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        self._note.setVisible(len(scene.project.feature_indices) > 1 and bool(ellipse_keys(scene)))
        with QSignalBlocker(self.uncertainty):
            self.uncertainty.setChecked(scene.shading_index == UNCERTAINTY)
        self._bar.update()

    def _find_scale(self) -> Scale | None:
        """Return the scale of uncertainty, or else the blend of the first two clusters' colors."""
        scene = self._engine.scene
        if scene.shading_index == UNCERTAINTY:
            colors = partial(uncertainty_colors, levels=UNCERTAINTY_LEVELS)
            return Scale("", colors, ("0%", "25%", "≥ 50%"))
        if len(pair := scene.colors[:2]) < 2:
            return None
        labels = tr("Cluster {n}", n=1), tr("Equally likely"), tr("Cluster {n}", n=2)
        return Scale("", lambda theme: [theme.clusters[color] for color in pair], labels)
