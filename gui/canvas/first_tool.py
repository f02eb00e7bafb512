"""Choose the tool and the overlays that suit the method and newly opened data."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction

from core.base.messages import Message
from core.engine.scene import Scene
from core.model.project import Project
from gui.canvas.tools import CenterTool
from gui.common.context import Context
from gui.common.messages import say
from gui.methods.table import views_of


class FirstTool(QObject):
    """Activates the Select tool, and hides the trails and center lines, when a file is opened.

    They come back when a person steps through the run or chooses the Centers tool. Select also
    stands in for the Centers tool while the method or the view has no use for that.
    """

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._actions, self._engine = context.actions, context.engine
        self._document = context.engine.project.document_id
        self._hidden: list[QAction] = []
        self._is_standing_in = self._is_on_map = False
        context.engine.project_changed.connect(self._on_project_changed)
        context.engine.scene_changed.connect(self._on_scene_changed)
        context.engine.file_opened.connect(self._on_opened)
        context.engine.table_read.connect(self._on_opened)
        context.engine.playhead_moved.connect(self._on_playhead_moved)
        self._actions["centers"].toggled.connect(self._restore_overlays)

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        centers, select = self._actions["centers"], self._actions["select"]
        wants_centers = centers.isChecked() or (self._is_standing_in and select.isChecked())
        if project.document_id is not self._document:
            self._document = project.document_id
            self._restore_overlays()
            wants_centers |= select.isChecked()
        is_idle = not project.settings.start_key and views_of(project).tool is CenterTool
        why_not = say(project.method.why_no_centers(project.settings.params)) if is_idle else ""
        if self._is_on_map and not is_idle:
            is_idle, why_not = True, say(Message("map_has_no_positions"))
        self._actions.allow("centers", why_not)
        self._is_standing_in = wants_centers and is_idle
        if wants_centers:
            (select if is_idle else centers).setChecked(True)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        if scene.is_on_map != self._is_on_map:
            self._is_on_map = scene.is_on_map
            self._on_project_changed(self._engine.project)

    @Slot()
    def _on_opened(self) -> None:
        project, actions = self._engine.project, self._actions
        if project.is_from_file and project.placed is None:
            actions["select"].setChecked(True)
            self._is_standing_in = False
            self._hidden += [actions[n] for n in ("lines", "trails") if actions[n].isChecked()]
            for action in self._hidden:
                action.setChecked(False)

    @Slot()
    def _on_playhead_moved(self) -> None:
        run = self._engine.scene.run
        if run and self._engine.playhead < len(run.frames) - 1:
            self._restore_overlays()

    @Slot()
    def _restore_overlays(self) -> None:
        while self._hidden:
            self._hidden.pop().setChecked(True)
