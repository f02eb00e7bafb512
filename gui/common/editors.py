"""Committing what a person is still typing."""

from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView, QAbstractSpinBox, QWidget


def commit_open_editor(window: QWidget) -> None:
    """Do what Enter would do in the cell or number field that has the focus."""
    editor = window.focusWidget()
    if isinstance(editor, QAbstractSpinBox):
        editor.interpretText()
    for view in window.findChildren(QAbstractItemView):
        if editor and view.state() == QAbstractItemView.State.EditingState:
            view.commitData(editor)
            view.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
