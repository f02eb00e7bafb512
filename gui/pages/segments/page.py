"""The Segments page, whose content is built when it is first shown."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import tr
from gui.widgets.basics import column

if TYPE_CHECKING:
    from gui.pages.segments.content import SegmentsContent


class SegmentsPage(QWidget):
    part_built = Signal(object)  # QWidget
    rows_selected = Signal(object)  # a Column to show, or None

    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Segments"))
        self._context = context
        self.content: SegmentsContent | None = None

    def figures(self) -> list[Figure]:
        return self.content.as_figures() if self.content and self.isVisible() else []

    def showEvent(self, _: QShowEvent) -> None:
        if self.content is None:
            from gui.pages.segments.content import SegmentsContent

            self.content = SegmentsContent(self._context)
            self.content.rows_selected.connect(self.rows_selected)
            self.setLayout(column(self.content))
            self.content.show()
            self.setFocusProxy(self.content)
            self.part_built.emit(self.content)
