"""A segmented control that chooses one of a few pages."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QToolButton

from gui.common.properties import having
from gui.widgets.basics import row


class Switch(QFrame):
    changed = Signal(int)

    def __init__(self, *titles: str) -> None:
        super().__init__()
        self.setObjectName("segments")
        self._group = QButtonGroup(self)
        self.buttons = [
            having(QToolButton(), text=title, checkable=True, focusPolicy=Qt.FocusPolicy.TabFocus)
            for title in titles
        ]
        for index, button in enumerate(self.buttons):
            self._group.addButton(button, index)
        self.buttons[0].setChecked(True)
        self.setLayout(row(*self.buttons, margin=2, gap=0))
        self._group.idToggled.connect(self._on_toggled)

    @property
    def index(self) -> int:
        return self._group.checkedId()

    def _on_toggled(self, index: int, is_checked: bool) -> None:
        if is_checked:
            self.changed.emit(index)
