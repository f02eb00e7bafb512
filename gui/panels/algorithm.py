"""The algorithm panel: k, the start, and the rarer settings folded away."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QToolButton, QWidget

from core.base.parameters import Settings, parameters_of
from core.model.project import Project
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.properties import having
from gui.common.theme import icon
from gui.panels.start_table import StartTable
from gui.widgets.basics import STRETCH, button, check_box, column, form, holder, label, row
from gui.widgets.fields import Field, SliderField

BY_HAND = "hand"
_COMMON = ("method", "k", "affinity", "neighbors", "gamma", "assign_labels", "init")
_SLIDERS = {"neighbors": (2, 100), "gamma": (0.01, 1000)}
_RARE = ("search", "restarts", "seed", "max_iter", "tol")


class AlgorithmPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Method"))
        self._context, self._engine = context, context.engine
        self.fields = {name: _field(name) for name in _COMMON + _RARE}
        self._common = common = form()
        rare = form()
        for name, field in self.fields.items():
            field.add_to(common if name in _COMMON else rare)
            field.edited.connect(partial(self._edit, name))
        if isinstance(starts := self.fields["init"].control, QComboBox):
            starts.insertItem(0, tr("Placed by hand"), BY_HAND)
        self.starts = StartTable(context)
        self._note = label(role="note", wrap=True)

        self.live = check_box(context.actions["live"])
        self.improve = button(context.actions["improve"], role="outlined")
        context.actions["improve"].triggered.connect(self._improve)

        self._rare = holder(rare)
        self.more = having(QToolButton(), text=tr("More settings"), checkable=True)
        self.more.setProperty("role", "fold")
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.toggled.connect(self._fold)
        context.appearance.changed.connect(self._fold)

        heading = label(tr("METHOD"), "heading")
        parts = (
            common,
            self.starts,
            self._note,
            self.live,
            row(self.more, STRETCH, self.improve),
            self._rare,
        )
        self.setLayout(column(heading, *parts))
        self._fold()
        self._engine.project_changed.connect(self._on_project_changed)
        self._engine.scene_changed.connect(self._explain)

    def _edit(self, name: str, value: object, gesture: Hashable) -> None:
        if value != BY_HAND:
            self._engine.set_setting(name, value, gesture)
            return
        self._context.actions["centers"].trigger()
        if self._engine.project.placed is None:
            self._engine.start_by_hand()

    def _improve(self) -> None:
        self._engine.improve()
        self._context.player.play()

    @Slot()
    def _fold(self) -> None:
        is_open = self.more.isChecked()
        self._rare.setVisible(is_open)
        self.more.setIcon(icon("down" if is_open else "forward", self._context.theme))

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        settings, by_hand = project.settings, project.placed is not None
        for name, field in self.fields.items():
            field.show_value(BY_HAND if name == "init" and by_hand else getattr(settings, name))
        why_not = tr("Centers placed by hand are run once, as they are.") if by_hand else ""
        self._allow("search", why_not)
        if not why_not and settings.search != "restarts":
            why_not = tr("Choose the search “Restarts” to set their number.")
        self._allow("restarts", why_not)
        counting = project.settings_that_count
        for name in _COMMON:
            self._common.setRowVisible(self.fields[name], name in counting)
        self.live.setVisible(not project.is_spectral or self.live.isChecked())
        self._explain()

    @Slot()
    def _explain(self) -> None:
        project, embedding = self._engine.project, self._engine.scene.embedding
        run, why_not = self._engine.scene.run, ""
        if project.placed is None or project.is_spectral:
            why_not = tr("This is for a k-means run from centers placed by hand.")
        elif project.improves or not (run and run.is_complete):
            why_not = (
                tr("This run has been improved.")
                if project.improves
                else tr("Wait for the run to end.")
            )
        self._context.actions.allow("improve", why_not)
        self.improve.setVisible(project.placed is not None and not project.is_spectral)
        graph = sentences(map(say, embedding.notes)) if embedding else ""
        self._note.setText(graph if project.is_spectral else _describe(project))
        self._note.setVisible(bool(self._note.text()))

    def _allow(self, name: str, why_not: str) -> None:
        field = self.fields[name]
        field.setEnabled(not why_not)
        field.setToolTip(as_tooltip(why_not or tr(field.parameter.help)))


def _field(name: str) -> Field:
    parameter = parameters_of(Settings)[name]
    if name not in _SLIDERS:
        return Field(name, parameter)
    field = SliderField(name, parameter, logarithmic=True)
    field.set_span(*_SLIDERS[name])
    if name == "gamma" and isinstance(field.control, QAbstractSpinBox):
        field.control.setSpecialValueText(tr("auto"))
    return field


def _describe(project: Project) -> str:
    if project.placed is not None:
        if project.improves:
            return tr("The best search goes on from the end of this run.")
        empty = project.settings.k - len(project.placed)
        return tr("k-means++ fills the {n:,} empty {n:slot|slots}.", n=empty) if empty else ""
    if project.adopted:
        return tr("This is the sweep's result. Choose a start to run afresh.")
    if project.settings.search == "best":
        return tr("After Lloyd, wasted centers jump to where they are needed.")
    tries = project.settings.tries
    return tr("The timeline plays the best of {n:,} starts.", n=tries) if tries > 1 else ""
