"""The menus of choices for the selected columns. Cells and the edit bar share them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from core.data.changes import Change
from core.data.column import Fill, Role, Transform, Use
from core.data.roles.changes import setting_codes, setting_fill, setting_order, setting_transform
from core.data.roles.conversion import MOST_CHOSEN_LEVELS
from core.model.settings import all_parameters
from gui.common.context import Context
from gui.common.messages import as_tooltip, tr
from gui.common.properties import having
from gui.pages.columns.codes_dialog import CodesDialog
from gui.pages.columns.line import ROLE_NAMES, USE_NAMES
from gui.pages.columns.model import CHOICE_SECTIONS, TITLES, Section
from gui.pages.columns.order_dialog import OrderDialog
from gui.pages.columns.selection import (
    ColumnSelection,
    can_be_clustered,
    can_be_ordered,
    can_be_transformed,
    can_have_codes,
    setting_role_where_possible,
)

_ROLE_TIPS = {
    Role.NUMBER: "Amounts or measurements, such as an income.",
    Role.SCALE: "Answers with an order, such as “disagree” to “agree”.",
    Role.FLAG: "Two values, counted as 1 and 0.",
    Role.CATEGORY: "Values with no order, such as regions.",
    Role.DATE: "Days or moments in time.",
    Role.ID: "A number or a code that only tells the rows apart.",
    Role.TEXT: "Free text, which cannot be clustered.",
}
_USE_TIPS = {
    Use.CLUSTER: "The column helps to form the clusters.",
    Use.DESCRIBE: "The column does not form the clusters, but appears in their profiles.",
    Use.IGNORE: "The column is only kept in the table and in exports.",
}
_TRANSFORMS = {
    Transform.AUTO: ("Automatic", "Automatic scaling takes the logarithm if the column is skewed."),
    Transform.NONE: ("None", "The values are only scaled."),
    Transform.LOG: ("Logarithm", "Ratios count, so 1 to 10 is as far as 10 to 100."),
}


def why_not_editable(selection: ColumnSelection, section: Section | None) -> str:
    """Return why a section's menu is disabled for the selection, or "" if it is enabled."""
    if not selection.indices:
        return tr("First select one or more columns in the list.")
    if section is Section.TRANSFORM and not selection.has(can_be_transformed):
        return tr("Only numbers and scales can be transformed.")
    if section is Section.MISSING and not selection.has(can_be_clustered):
        return tr("Text is not clustered, so its missing cells need no value.")
    return ""


def why_not_orderable(selection: ColumnSelection) -> str:
    if selection.indices and not selection.has(can_be_ordered):
        return tr("To put a column's values in order, first give it the role Category.")
    return why_not_editable(selection, None)


class ChoiceMenus:
    """Fills the menus, and applies the chosen change to every selected column that allows it."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        self._context, self._engine, self._parent = context, context.engine, parent

    def fill(self, menu: QMenu, section: Section | None, selection: ColumnSelection) -> None:
        """Add the choices of one section, or with None a submenu for each section."""
        menu.setToolTipsVisible(True)
        match section:
            case Section.MISSING:
                self._add_fills(menu, selection)
            case Section.ROLE:
                self._add_roles(menu, selection)
            case Section.USE:
                self._add_uses(menu, selection)
            case Section.TRANSFORM:
                self._add_transforms(menu, selection)
            case _:
                for each in CHOICE_SECTIONS:
                    self.fill(menu.addMenu(tr(TITLES[each])), each, selection)

    def ask_for_order(self, selection: ColumnSelection) -> None:
        values, indices = selection.merged_categories(), selection.where(can_be_ordered)
        if values is None:
            text = tr(
                "These columns have more than {limit:,} different values. Select fewer columns.",
                limit=MOST_CHOSEN_LEVELS,
            )
            self._context.notices.post(text, alarming=True)
            return
        dialog = OrderDialog(_subject(selection, indices), values, self._parent)
        dialog.chosen.connect(lambda order: self._change(selection, setting_order(indices, order)))
        dialog.open()

    def ask_for_codes(self, selection: ColumnSelection) -> None:
        indices = selection.where(can_have_codes)
        known = {code for column in selection.columns(indices) for code in column.missing_codes}
        dialog = CodesDialog(_subject(selection, indices), sorted(known), self._parent)
        dialog.chosen.connect(lambda codes: self._change(selection, setting_codes(indices, codes)))
        dialog.open()

    def _add_fills(self, menu: QMenu, selection: ColumnSelection) -> None:
        indices = selection.where(can_be_clustered)
        names = all_parameters()["missing"].choices
        present = {column.fill for column in selection.columns(indices)}
        default = tr("Default ({fill})", fill=tr(names[selection.project.settings.missing]))
        why_not = why_not_editable(selection, Section.MISSING)
        for fill in (None, *Fill):
            text = tr(names[fill]) if fill else default
            tip = "" if fill else tr("Follow the Missing field in the left panel.")
            act = partial(self._change, selection, setting_fill(indices, fill))
            _add(menu, text + _share(selection, indices), act, tip, why_not, present == {fill})
        menu.addSeparator()
        codable = selection.where(can_have_codes)
        _add(
            menu,
            tr("Missing codes…") + _share(selection, codable),
            partial(self.ask_for_codes, selection),
            tr("Name the numbers that mean “no answer”, such as 99."),
            "" if codable else tr("Only a column of numbers can have missing codes."),
        )

    def _add_roles(self, menu: QMenu, selection: ColumnSelection) -> None:
        columns = selection.project.table.columns
        present = {columns[index].role for index in selection.indices}
        for role, name in ROLE_NAMES.items():
            act = partial(self._choose_role, selection, role)
            _add(menu, tr(name), act, tr(_ROLE_TIPS[role]), "", present == {role})
        menu.addSeparator()
        text = tr("Put in order…") + _share(selection, selection.where(can_be_ordered))
        _add(menu, text, partial(self.ask_for_order, selection), "", why_not_orderable(selection))

    def _add_uses(self, menu: QMenu, selection: ColumnSelection) -> None:
        uses = selection.project.column_uses
        present = {uses[index] for index in selection.indices}
        refusal = tr("Ids and text cannot be used this way. Choose another role first.")
        for use, name in USE_NAMES.items():
            indices = selection.usable_as(use)
            text, why_not = tr(name) + _share(selection, indices), "" if indices else refusal
            act = partial(self._choose_use, selection, indices, use)
            _add(menu, text, act, tr(_USE_TIPS[use]), why_not, present == {use})

    def _add_transforms(self, menu: QMenu, selection: ColumnSelection) -> None:
        indices = selection.where(can_be_transformed)
        present = {column.transform for column in selection.columns(indices)}
        why_not = why_not_editable(selection, Section.TRANSFORM)
        for transform, (name, tip) in _TRANSFORMS.items():
            text = tr(name) + _share(selection, indices)
            act = partial(self._change, selection, setting_transform(indices, transform))
            _add(menu, text, act, tr(tip), why_not, present == {transform})

    def _choose_role(self, selection: ColumnSelection, role: Role) -> None:
        columns = selection.project.table.columns
        if others := [index for index in selection.indices if columns[index].role is not role]:
            self._change(selection, setting_role_where_possible(others, role))

    def _choose_use(self, selection: ColumnSelection, indices: Sequence[int], use: Use) -> None:
        if selection.project.document_id is self._engine.project.document_id:
            self._engine.choose_use(indices, use)

    def _change(self, selection: ColumnSelection, change: Change) -> None:
        self._engine.change_table(change, selection.project)


def _add(
    menu: QMenu,
    text: str,
    act: Callable[[], None],
    tip: str,
    why_not: str,
    is_checked: bool | None = None,
) -> None:
    action = having(menu.addAction(text), enabled=not why_not)
    action.setToolTip(as_tooltip(why_not or tip))
    action.triggered.connect(lambda: act())
    if is_checked is not None:
        having(action, checkable=True, checked=is_checked)


def _share(selection: ColumnSelection, indices: Sequence[int]) -> str:
    """Return the right-hand text of a menu entry that applies to only some selected columns."""
    if len(indices) in (0, len(selection.indices)):
        return ""
    return "\t" + tr("{n:,} of {m:,}", n=len(indices), m=len(selection.indices))


def _subject(selection: ColumnSelection, indices: Sequence[int]) -> str:
    name = " ".join(selection.project.table.columns[indices[0]].name.split())
    if len(indices) == 1:
        return name
    return tr("{name} and {n:,} more {n:column|columns}", name=name, n=len(indices) - 1)
