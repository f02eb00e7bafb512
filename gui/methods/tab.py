"""The Choose k tab, which shows the sweep over k or the chosen method's own view."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QStackedWidget, QWidget

from core.engine.scene import Scene
from core.methods.protocol import Capability
from core.model.project import Project
from gui.common.context import Context
from gui.common.messages import tr
from gui.common.properties import having
from gui.methods.table import VIEWS
from gui.widgets.basics import label


class MethodTab(QStackedWidget):
    wanted = Signal()  # the run has reached a frame that the view explains

    def __init__(self, context: Context, sweep: QWidget) -> None:
        super().__init__()
        self.views = {key: views.tab(context) for key, views in VIEWS.items() if views.tab}
        self._sweep, self._was_wanted = sweep, False
        nothing = label(tr("There is no advice on k for this method."), "muted", wrap=True)
        self._nothing = having(nothing, alignment=Qt.AlignmentFlag.AlignCenter)
        for view in (sweep, self._nothing, *self.views.values()):
            self.addWidget(view)
        context.engine.project_changed.connect(self._on_project_changed)
        context.engine.scene_changed.connect(self._on_scene_changed)

    def set_compact(self, is_compact: bool) -> None:
        """Hide or show the parts of the views that have the property "is_extra"."""
        for part in self.findChildren(QWidget):
            if part.property("is_extra"):
                part.setVisible(not is_compact)

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        usual = self._sweep if project.can(Capability.SWEEP_K) else self._nothing
        self.setCurrentWidget(self.views.get(project.method.key, usual))

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        is_wanted = scene.frame is not None and scene.frame.opens_view
        if is_wanted and not self._was_wanted:
            self.wanted.emit()
        self._was_wanted = is_wanted
