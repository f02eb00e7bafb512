"""The bar over the lines: the filter, and the buttons that change the selected columns."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from gui.common.messages import as_tooltip, tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.pages.columns.menus import ChoiceMenus, why_not_editable, why_not_orderable
from gui.pages.columns.model import CHOICE_SECTIONS, HELP, TITLES, Section
from gui.pages.columns.selection import ColumnSelection
from gui.widgets.basics import STRETCH, push_button, row


class EditBar(QWidget):
    def __init__(self, menus: ChoiceMenus, selection: ColumnSelection, reshaping: QMenu) -> None:
        super().__init__(accessibleName=tr("Change the selected columns"))
        self._menus, self._selection = menus, selection
        self.filter = having(QLineEdit(), objectName="filter", clearButtonEnabled=True)
        having(self.filter, placeholderText=tr("Filter"), minimumWidth=60, maximumWidth=320)
        self.filter.setAccessibleName(tr("Filter by name"))
        self.filter.setToolTip(tr("Press Enter to select all the columns that match."))
        self.filter.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.buttons = {section: push_button(tr(TITLES[section])) for section in CHOICE_SECTIONS}
        for section, button in self.buttons.items():
            menu = QMenu(button)
            menu.aboutToShow.connect(partial(self._fill_menu, menu, section))
            having(button, menu=menu, accessibleName=button.text()).setProperty("role", "menu")
        self.order = having(push_button(tr("Put in order…")), accessibleName=tr("Put in order…"))
        self.order.clicked.connect(lambda: menus.ask_for_order(self._selection))
        self.reshape = having(
            push_button(tr("Reshape")), accessibleName=tr("Reshape"), menu=reshaping
        )
        self.reshape.setProperty("role", "menu")
        self.reshape.setToolTip(
            tr("Group the rows, transpose the table, or add ratios and shares.")
        )
        layout = row(self.filter, self.reshape, STRETCH, *self.buttons.values(), self.order, gap=4)
        layout.setStretch(0, 1)
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, GAP - 2)
        self.setLayout(layout)
        self.setTabOrder(self.filter, self.reshape)
        self.set_selection(selection)

    def set_selection(self, selection: ColumnSelection) -> None:
        self._selection = selection
        for section, button in self.buttons.items():
            why_not = why_not_editable(selection, section)
            having(button, enabled=not why_not, toolTip=as_tooltip(why_not or tr(HELP[section])))
        why_not = why_not_orderable(selection)
        tip = why_not or tr("Put the values in order, from lowest to highest.")
        having(self.order, enabled=not why_not, toolTip=as_tooltip(tip))

    def _fill_menu(self, menu: QMenu, section: Section) -> None:
        menu.clear()
        self._menus.fill(menu, section, self._selection)
