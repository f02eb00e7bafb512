"""Who gets a key that is both a shortcut of the window and of use to the focused control."""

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
    QAbstractSpinBox: _ARROWS,
}


class KeyReferee(QObject):
    """Space, the arrows, Home and End drive the run, even after a click on some control.

    A control keeps the keys it uses when it was reached with Tab. So do a table, and a number
    that is being typed.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._tabbed = False
        for widget in window.findChildren(QWidget):
            if isinstance(widget, tuple(_KEYS_IN_USE)):
                widget.installEventFilter(self)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus():
            self._tabbed = event.reason() in _BY_KEYBOARD
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return False
        if isinstance(control, QAbstractSpinBox):
            return self._spin_box_lets_go(control, event)
        used = next(keys for kind, keys in _KEYS_IN_USE.items() if isinstance(control, kind))
        if isinstance(control, QTableView):
            # A digit starts a number, though it is also the shortcut of a view.
            if event.key() in _ARROWS or event.text().isdigit():
                event.accept()
        elif event.key() in used and self._tabbed:
            event.accept()
        return False

    def _spin_box_lets_go(self, box: QAbstractSpinBox, event: QKeyEvent) -> bool:
        """It would claim every key of a text field, undo included."""
        editor = box.findChild(QLineEdit)
        typing = editor is not None and editor.isModified()
        if event.key() == _Key.Key_Space:
            box.interpretText()
            return True
        undoing = any(
            map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
        )
        return not typing and (undoing or (event.key() in _ARROWS and not self._tabbed))
