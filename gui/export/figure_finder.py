"""The window's figures, and which of them a person has in mind."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent
from PySide6.QtWidgets import QWidget

from gui.common.figure import Figure, Illustrated

_REST_MS = 500  # so that crossing a plot on the way to the menu does not choose it
_DELIBERATE = (
    Qt.FocusReason.MouseFocusReason,
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
)


class FigureFinder(QObject):
    menu_asked = Signal(object)  # where, on the screen

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last: QObject | None = None
        self._entered: QObject | None = None
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self._rest)
        QTimer.singleShot(0, self, self._watch)  # once the window has been laid out

    def figures(self, first: QObject) -> list[Figure]:
        """Those of the widget in mind, then those of `first`, then the rest."""
        chosen = self._entered or self._last
        widgets = self._widgets()
        widgets.sort(key=lambda w: (w is not chosen or not w.isVisible(), w is not first))
        return [
            f for widget in widgets if isinstance(widget, Illustrated) for f in widget.figures()
        ]

    def _widgets(self) -> list[QWidget]:
        return [w for w in self._window.findChildren(QWidget) if hasattr(type(w), "figures")]

    def _watch(self) -> None:
        for widget in self._widgets():
            widget.installEventFilter(self)

    def _rest(self) -> None:
        self._last = self._entered or self._last

    def eventFilter(self, widget: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Enter:
            self._entered = widget
            self._resting.start()
        elif kind in (QEvent.Type.Leave, QEvent.Type.Hide) and widget is self._entered:
            self._entered = None
        elif kind == QEvent.Type.MouseButtonPress or (
            isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _DELIBERATE
        ):
            self._last, self._entered = widget, None
        elif isinstance(event, QContextMenuEvent) and _has_menu(widget):
            self._last, self._entered = widget, None
            self.menu_asked.emit(event.globalPos())
            return True
        return False


def _has_menu(widget: QObject) -> bool:
    usual = Qt.ContextMenuPolicy.DefaultContextMenu
    is_free = isinstance(widget, QWidget) and widget.contextMenuPolicy() == usual
    return is_free and isinstance(widget, Illustrated) and bool(widget.figures())
