"""Find the window's exportable figures, and track the plot that the user last used."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent
from PySide6.QtWidgets import QWidget

from gui.common.figure import Figure, Illustrated

_HOVER_MS = 500  # so that crossing a plot on the way to the menu does not choose it
_USER_FOCUS_REASONS = (
    Qt.FocusReason.MouseFocusReason,
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
)


class FigureFinder(QObject):
    menu_asked = Signal(object)  # QPoint, in global coordinates

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last_used: QObject | None = None
        self._hovered: QObject | None = None
        self._hover_timer = QTimer(self, singleShot=True, interval=_HOVER_MS)
        self._hover_timer.timeout.connect(self._on_hover_timeout)
        QTimer.singleShot(0, self, self._watch)  # once the window has been laid out

    def figures(self, first: QObject) -> list[Figure]:
        """Return all figures: the hovered or last used widget's, then `first`'s, then the rest."""
        chosen = self._hovered or self._last_used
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

    def _on_hover_timeout(self) -> None:
        self._last_used = self._hovered or self._last_used

    def eventFilter(self, widget: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Enter:
            self._hovered = widget
            self._hover_timer.start()
        elif kind in (QEvent.Type.Leave, QEvent.Type.Hide) and widget is self._hovered:
            self._hovered = None
        elif kind == QEvent.Type.MouseButtonPress or (
            isinstance(event, QFocusEvent)
            and event.gotFocus()
            and event.reason() in _USER_FOCUS_REASONS
        ):
            self._last_used, self._hovered = widget, None
        elif isinstance(event, QContextMenuEvent) and _has_menu(widget):
            self._last_used, self._hovered = widget, None
            self.menu_asked.emit(event.globalPos())
            return True
        return False


def _has_menu(widget: QObject) -> bool:
    usual = Qt.ContextMenuPolicy.DefaultContextMenu
    has_default_policy = isinstance(widget, QWidget) and widget.contextMenuPolicy() == usual
    return has_default_policy and isinstance(widget, Illustrated) and bool(widget.figures())
