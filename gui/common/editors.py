"""Committing what a person is still typing."""

from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QWidget,
)

_EDITING = QAbstractItemView.State.EditingState


def commit_open_editor(window: QWidget) -> None:
    """Do what Enter would do in the cell or field that has the focus."""
    editor = window.focusWidget()
    if isinstance(editor, QAbstractSpinBox):
        editor.interpretText()
    if isinstance(editor, QLineEdit):
        editor.editingFinished.emit()
    for view in window.findChildren(QAbstractItemView):
        if editor and view.state() == _EDITING:
            view.commitData(editor)
            view.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)


def is_interacting(window: QWidget) -> bool:
    """Return whether a person is in a dialog, typing in a cell, or holding a mouse button."""
    is_typing = any(view.state() == _EDITING for view in window.findChildren(QAbstractItemView))
    return is_typing or bool(QApplication.activeModalWidget() or QApplication.mouseButtons())
