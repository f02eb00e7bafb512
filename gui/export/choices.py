"""The controls that the two export dialogs share."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QPushButton

from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import DARK, LIGHT


class Choice(QComboBox):
    """A combo box whose values stay in Python, so that Qt does not convert them."""

    def __init__(self, name: str, values: Mapping[str, Any]) -> None:
        super().__init__()
        having(self, accessibleName=name, minimumContentsLength=20, maxVisibleItems=20)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.offer(values)

    def offer(self, values: Mapping[str, Any]) -> None:
        self._values = list(values.values())
        self.clear()
        self.addItems(list(values))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]


def backgrounds() -> Choice:
    return Choice(tr("Background"), {tr("Light"): LIGHT, tr("Dark"): DARK})


def dialog_button(text: str, *, default: bool = False) -> QPushButton:
    return having(QPushButton(text), autoDefault=default, default=default)
