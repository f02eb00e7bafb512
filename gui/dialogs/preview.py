"""How a file was read, and the means to correct it."""

from PySide6.QtWidgets import QDialog, QWidget

from gui.context import Context


class Preview(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
