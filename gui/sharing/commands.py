"""The menu's commands that take pictures away."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gui.context import Context


class Sharing(QObject):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
