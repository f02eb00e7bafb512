"""Decide whether a key goes to the window's shortcut or to the focused control."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QTabBar,
    QTableView,
    QWidget,
)

_Key = Qt.Key
_ARROWS = (_Key.Key_Left, _Key.Key_Right, _Key.Key_Home, _Key.Key_End)
_BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_KEYS_IN_USE: dict[type[QWidget], tuple[Qt.Key, ...]] = {
    QAbstractButton: (_Key.Key_Space,),
    QComboBox: (_Key.Key_Space,),
    QAbstractSlider: _ARROWS,
    QTabBar: _ARROWS,
    QAbstractItemView: (*_ARROWS, _Key.Key_Space),
}


class ShortcutFilter(QObject):
    """Keeps Space, the arrows, Home and End as playback shortcuts after a click on a control.

    A control keeps the keys it uses when it was reached with Tab. So do a table, and a number
    that is being typed.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._tabbed = self._tab_is_down = False
        for widget in window.findChildren(QWidget):
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                widget.installEventFilter(self)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus():
            # Qt gives the same reason when it moves the focus off a control that is hidden.
            self._tabbed, self._tab_is_down = (
                self._tab_is_down and event.reason() in _BY_KEYBOARD,
                False,
            )
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            # The key of a disabled action, such as End after a run, must not change a choice.
            return isinstance(control, QComboBox) and event.key() in _ARROWS and not self._tabbed
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return False
        self._tab_is_down = event.key() in (_Key.Key_Tab, _Key.Key_Backtab)
        if event.key() == _Key.Key_E and event.modifiers() == Qt.KeyboardModifier.ControlModifier:
            return True  # a text field would take it for "to the end of the line"
        if isinstance(control, QAbstractSpinBox):
            return self._spin_box_lets_go(control, event)
        if isinstance(control, QTableView):
            # Digits and Backspace begin typing, though they are shortcuts elsewhere.
            is_typing = event.text().isdigit() and bool(control.editTriggers())
            if event.key() in (*_ARROWS, _Key.Key_Backspace) or is_typing:
                event.accept()
        elif self._tabbed and any(
            isinstance(control, kind) and event.key() in keys for kind, keys in _KEYS_IN_USE.items()
        ):
            event.accept()
        return False

    def _spin_box_lets_go(self, box: QAbstractSpinBox, event: QKeyEvent) -> bool:
        """Return whether a shortcut gets the key. A spin box would claim them all, even undo."""
        editor = box.findChild(QLineEdit)
        if event.key() == _Key.Key_Space:
            box.interpretText()
            return True
        if editor is not None and editor.isModified():
            return False
        if event.key() in _ARROWS:
            return not self._tabbed
        history = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
        return (
            any(map(event.matches, history))
            or event.text().isalpha()
            or event.key() == _Key.Key_Escape
        )
