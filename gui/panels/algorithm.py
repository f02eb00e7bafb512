"""The algorithm panel: k, the start, and the rarer settings folded away."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QToolButton, QWidget

from core.base.parameters import Parameter
from core.methods.protocol import Capability
from core.model.project import Project
from core.model.settings import all_parameters
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.properties import having
from gui.common.theme import icon
from gui.panels.start_table import StartTable
from gui.widgets.basics import STRETCH, button, check_box, column, form, holder, label, row
from gui.widgets.fields import Field, SliderField
from gui.widgets.find_controls import FindControls

BY_HAND = "hand"
_IN_DATASET_PANEL = "scale", "missing"


class AlgorithmPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Method"))
        self._context, self._engine = context, context.engine
        parameters = all_parameters().items()
        self.fields = {n: _field(n, p) for n, p in parameters if n not in _IN_DATASET_PANEL}
        self._forms = common, rare = form(), form()
        for name, field in self.fields.items():
            field.add_to(rare if field.parameter.is_rare else common)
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
        self.finding = FindControls(context, "outlined")
        parts = (
            self.finding,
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
        for name, field in self.fields.items():
            is_by_hand = name == "init" and project.placed is not None
            field.show_value(BY_HAND if is_by_hand else project.settings[name])
            # A common field that has no effect is hidden. A rare one stays, and says why.
            cause, is_rare = project.unused_settings.get(name), field.parameter.is_rare
            is_shown = cause is None or (is_rare and cause != "method")
            self._forms[is_rare].setRowVisible(field, is_shown)
            why_not = self._why_unused(cause) if cause else ""
            field.setEnabled(not why_not)
            field.setToolTip(as_tooltip(why_not or tr(field.parameter.help)))
        self.live.setVisible(project.can(Capability.PLACE_CENTERS) or self.live.isChecked())
        self._explain()

    def _why_unused(self, cause: str) -> str:
        if cause == "centers":
            return tr("The starting centers are run once, as they are.")
        parameter, value = self.fields[cause].parameter, self._engine.project.settings[cause]
        choice = tr(parameter.choices[value]) if parameter.choices else value
        return tr(
            "It has no effect while “{name}” is “{value}”.", name=tr(parameter.label), value=choice
        )

    @Slot()
    def _explain(self) -> None:
        project, model, why_not = self._engine.project, self._engine.scene.model, ""
        is_by_hand = project.placed is not None and project.can(Capability.LLOYD)
        if not is_by_hand:
            why_not = tr("This is for a k-means run from centers placed by hand.")
        elif project.improves or model is None:
            why_not = (
                tr("This run has been improved.")
                if project.improves
                else tr("Wait for the run to end.")
            )
        self._context.actions.allow("improve", why_not)
        self.improve.setVisible(is_by_hand)
        notes = [_describe(project), *map(say, model.notes if model else ())]
        self._note.setText(sentences(filter(None, notes)))
        self._note.setVisible(bool(self._note.text()))


def _field(name: str, parameter: Parameter) -> Field:
    if parameter.slider is None:
        field = Field(name, parameter)
    else:
        field = SliderField(name, parameter, logarithmic=True)
        field.set_span(*parameter.slider)
    if parameter.lowest_means and isinstance(field.control, QAbstractSpinBox):
        field.control.setSpecialValueText(tr(parameter.lowest_means))
    return field


def _describe(project: Project) -> str:
    """Return what the run will start from."""
    if project.placed is not None and project.can(Capability.PLACE_CENTERS):
        if project.improves:
            return tr("The best search goes on from the end of this run.")
        empty = project.settings.k - len(project.placed)
        return tr("k-means++ fills the {n:,} empty {n:slot|slots}.", n=empty) if empty else ""
    if project.adopted:
        return tr("This is the sweep's result. Choose a start to run afresh.")
    return say(project.method.describe(project.settings.params) or "")
