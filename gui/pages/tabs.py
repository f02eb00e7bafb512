"""The tabs over the middle of the window, and the stack of pages under them."""

from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar, QWidget

from gui.common.actions import Actions
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.widgets.basics import STRETCH, button, column, row


class PageTabs(QWidget):
    """The tabbed pages. Each has a checkable action, and the checked action's page is shown."""

    page_changed = Signal(object)  # QWidget

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._names: list[str] = []
        self.bar = having(QTabBar(), accessibleName=tr("Pages"), drawBase=False, expanding=False)
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setUsesScrollButtons(False)
        self._stack = QStackedWidget()
        buttons = (button(actions[name]) for name in ("undo", "redo", "pane"))
        strip = row(self.bar, STRETCH, *buttons, gap=0)
        strip.setContentsMargins(GAP, 0, MARGIN, 0)
        frame = having(QFrame(), objectName="pages", layout=strip)
        self.setLayout(column(frame, self._stack, gap=0))
        self.bar.currentChanged.connect(self._on_tab_changed)

    @property
    def current(self) -> QWidget | None:
        return self._stack.currentWidget()

    def add_page(self, action_name: str, page: QWidget) -> None:
        """Add a page. Its focus proxy takes the focus when the page is shown."""
        action = self._actions[action_name]
        self._names.append(action_name)
        self._stack.addWidget(page)
        self.bar.setTabToolTip(self.bar.addTab(action.iconText()), action.toolTip())
        action.toggled.connect(partial(self._on_action_toggled, page))

    def show_page(self, page: QWidget) -> None:
        self.bar.setCurrentIndex(self._stack.indexOf(page))

    def _on_action_toggled(self, page: QWidget, is_checked: bool) -> None:
        if is_checked:
            self.show_page(page)

    @Slot(int)
    def _on_tab_changed(self, index: int) -> None:
        is_on_tabs = self.bar.hasFocus()
        self._stack.setCurrentIndex(index)
        self._actions[self._names[index]].setChecked(True)
        self.page_changed.emit(self.current)
        if self.current and not is_on_tabs:
            self.current.setFocus()
