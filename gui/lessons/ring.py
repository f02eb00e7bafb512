"""The ring around the control that a step is about."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from gui.common.properties import having

_REACH = 3  # pixels, outside the control


def _in_window(widget: QWidget, part: QRect) -> QRect:
    """What is not scrolled out of sight."""
    while parent := widget.parentWidget():
        widget, part = parent, part.translated(widget.pos()) & parent.rect()
    return part


class Ring(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        having(self, objectName="ring")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.control: QWidget | None = None
        self.hide()

    def surround(self, place: tuple[QWidget, QRect] | None) -> None:
        """`place` is a control, and the part of it to ring."""
        control, part = place or (None, QRect())
        if control and control is not self.control:
            for area in self.window().findChildren(QScrollArea):
                if area.isAncestorOf(control):
                    area.ensureWidgetVisible(control, 0, 4 * _REACH)
        self.control = control
        part = _in_window(control, part) if control and control.isVisible() else QRect()
        self.setVisible(not part.isEmpty())
        box = part.adjusted(-_REACH, -_REACH, _REACH, _REACH)
        if box != self.geometry():
            self.setGeometry(box)
            # Hollow, so that it is not painted again with every frame of the canvas.
            inside = self.rect().adjusted(2 * _REACH, 2 * _REACH, -2 * _REACH, -2 * _REACH)
            self.setMask(QRegion(self.rect()) - QRegion(inside))
            self.raise_()
