"""The legend of the canvas's colors for a mixture, and the switch that shows uncertainty."""

from PySide6.QtCore import QRectF, Slot
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from core.engine.scene import Scene
from core.methods.blends import UNCERTAINTY_LEVELS
from core.methods.mixture import Mixture
from core.methods.overlays import UNCERTAINTY
from core.model.project import Project
from gui.canvas.point_style import uncertainty_colors
from gui.common.context import Context
from gui.common.figure import write
from gui.common.messages import as_tooltip, tr
from gui.widgets.basics import column, label


class ColorKey(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self.uncertainty = QCheckBox(tr("Color by uncertainty"))
        self.uncertainty.setToolTip(
            as_tooltip(tr("The probability that a row belongs to a cluster other than its own."))
        )
        self._bar = _Bar(context)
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
        self._note.setVisible(len(scene.project.feature_indices) > 1)
        self._bar.update()


class _Bar(QWidget):
    """The scale of uncertainty, or else the blend of the first two clusters' colors."""

    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Colors of the points"))
        self._context = context
        self.setFixedHeight(self.fontMetrics().height() + 14)

    def paintEvent(self, _: QPaintEvent) -> None:
        scene, theme = self._context.engine.scene, self._context.theme
        if scene.shading_index == UNCERTAINTY:
            colors = uncertainty_colors(theme, UNCERTAINTY_LEVELS)
            labels = "0%", "25%", "≥ 50%"
        elif len(scene.colors) > 1:
            colors = tuple(theme.clusters[color] for color in scene.colors[:2])
            labels = tr("Cluster {n}", n=1), tr("Equally likely"), tr("Cluster {n}", n=2)
        else:
            return
        gradient = QLinearGradient(0, 0, self.width(), 0)
        for index, color in enumerate(colors):
            gradient.setColorAt(index / (len(colors) - 1), QColor(color))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(0, 0, self.width(), 9), gradient)
            line = QRectF(0, 11, self.width(), self.height() - 11)
            for index, text in enumerate(labels):
                write(painter, line, text, theme.muted, index / 2)
