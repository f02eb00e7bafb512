"""A ring that highlights the control to use in a lesson's step."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from gui.common.properties import having
from gui.lessons.host import Place

_OUTSET = 3  # pixels, outside the control


def _in_window(widget: QWidget, part: QRect) -> QRect:
    """Return the visible portion of `part` of a widget, in window coordinates."""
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

    def surround(self, place: Place | None) -> None:
        """Move the ring to a place and scroll that into view, or hide the ring if it is None."""
        control, part = place or (None, QRect())
        if control and control is not self.control:
            for area in self.window().findChildren(QScrollArea):
                if area.isAncestorOf(control):
                    area.ensureWidgetVisible(control, 0, 4 * _OUTSET)
        self.control = control
        part = _in_window(control, part) if control and control.isVisible() else QRect()
        self.setVisible(not part.isEmpty())
        box = part.adjusted(-_OUTSET, -_OUTSET, _OUTSET, _OUTSET)
        if box != self.geometry():
            self.setGeometry(box)
            # Mask out the inside, so that the ring is not repainted with each canvas frame.
            inside = self.rect().adjusted(2 * _OUTSET, 2 * _OUTSET, -2 * _OUTSET, -2 * _OUTSET)
            self.setMask(QRegion(self.rect()) - QRegion(inside))
            self.raise_()
