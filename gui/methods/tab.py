"""The Choose k tab, which shows the sweep over k and the chosen method's own view."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QStackedLayout, QWidget

from core.engine.scene import Scene
from core.model.project import Project
from gui.common.context import Context
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.table import VIEWS, views_of
from gui.widgets.basics import STRETCH, column, holder, label, row
from gui.widgets.switch import Switch


class MethodTab(QWidget):
    wanted = Signal()  # the run has reached a frame that the view explains

    def __init__(self, context: Context, sweep: QWidget) -> None:
        super().__init__()
        self.views = {key: views.tab(context) for key, views in VIEWS.items() if views.tab}
        self._sweep, self._was_wanted = sweep, False
        nothing = label(tr("There is no advice on k for this method."), "muted", wrap=True)
        self._nothing = having(nothing, alignment=Qt.AlignmentFlag.AlignCenter)
        self._engine, self._pages = context.engine, QStackedLayout()
        self.switch = Switch(tr("Method"), tr("Advice on k"))
        self._bar = holder(bar := row(self.switch, STRETCH))
        bar.setContentsMargins(MARGIN, MARGIN // 2, MARGIN, 0)
        self.setLayout(column(self._bar, self._pages, gap=0))
        self._bar.hide()
        for view in (sweep, self._nothing, *self.views.values()):
            self._pages.addWidget(view)
        self.switch.changed.connect(lambda: self._on_project_changed(self._engine.project))
        context.engine.project_changed.connect(self._on_project_changed)
        context.engine.scene_changed.connect(self._on_scene_changed)

    def currentWidget(self) -> QWidget | None:
        return self._pages.currentWidget()

    def set_compact(self, is_compact: bool) -> None:
        """Hide or show the parts of the views that have the property "is_extra"."""
        for part in self.findChildren(QWidget):
            if part.property("is_extra"):
                part.setVisible(not is_compact)

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        own, has_k = self.views.get(project.method.key), project.method.has_k
        self._bar.setVisible(has_k and own is not None)
        self.switch.buttons[0].setText(tr(views_of(project).view_title))
        shows_sweep = has_k and (own is None or self.switch.index == 1)
        self._pages.setCurrentWidget(self._sweep if shows_sweep else own or self._nothing)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        is_wanted = scene.frame is not None and scene.frame.opens_view
        if is_wanted and not self._was_wanted:
            self.switch.buttons[0].setChecked(True)
            self.wanted.emit()
        self._was_wanted = is_wanted
