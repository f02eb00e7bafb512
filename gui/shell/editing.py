"""The commands that act on whatever has the focus: copy, paste and delete."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMainWindow

from gui.canvas.canvas import Canvas
from gui.common.context import Context
from gui.common.messages import tr
from gui.tabs.clusters.view import ClustersView
from gui.widgets.cells_view import CellsView


class Editing(QObject):
    def __init__(
        self, context: Context, window: QMainWindow, canvas: Canvas, clusters: ClustersView
    ) -> None:
        super().__init__(window)
        self._context, self._window = context, window
        self._canvas, self._clusters = canvas, clusters
        context.actions["copy"].triggered.connect(self._copy)
        context.actions["paste"].triggered.connect(self._paste)
        context.actions["delete"].triggered.connect(self._delete)

    def _copy(self) -> None:
        focused = self._window.focusWidget()
        if not (isinstance(focused, CellsView) and focused.copy_selection()):
            self._clusters.copy()
        self._window.statusBar().showMessage(tr("Copied"), 2000)

    def _paste(self) -> None:
        focused, text = self._window.focusWidget(), QApplication.clipboard().text()
        if not (isinstance(focused, CellsView) and focused.paste_cells(text)):
            self._context.documents.before_replacing(partial(self._context.engine.paste, text))

    def _delete(self) -> None:
        focused = self._window.focusWidget()
        if isinstance(focused, CellsView):
            focused.delete_selection()
        elif self._canvas.isVisible():
            self._canvas.delete_selection()
