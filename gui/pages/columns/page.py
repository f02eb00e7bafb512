"""The Columns page. It puts the notes, the edit bar and the lines together."""

from PySide6.QtCore import QPoint, Qt, Slot
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from core.data.space import Space
from gui.common.context import Context
from gui.common.messages import tr
from gui.pages.columns.edit_bar import EditBar
from gui.pages.columns.menus import ChoiceMenus
from gui.pages.columns.model import ColumnsModel, Section
from gui.pages.columns.note_actions import NoteActions
from gui.pages.columns.notes import NotesArea
from gui.pages.columns.reshape.controller import ReshapeController
from gui.pages.columns.selection import ColumnSelection
from gui.pages.columns.view import ColumnsView
from gui.widgets.basics import column

_NOTES_SHARE = 0.22  # of the page's height, at most


class ColumnsPage(QWidget):
    """The page that lists the table's columns for editing. It does no work while it is hidden."""

    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Columns"))
        self._engine = engine = context.engine
        self._space: Space | None = None
        self._menus = ChoiceMenus(context, self)
        self.note_actions = NoteActions(context, self)
        self.notes = NotesArea(context, self.note_actions)
        self.model = ColumnsModel(engine.project, self)
        self.reshaping = ReshapeController(context, lambda: self.view.selected_indices(), self)
        self.bar = EditBar(self._menus, ColumnSelection(engine.project, ()), self.reshaping.menu)
        self.view = ColumnsView(context, self.model)
        layout = column(self.notes, self.bar, self.view, gap=0)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.view)

        self.bar.filter.textChanged.connect(self.model.set_filter)
        self.bar.filter.returnPressed.connect(self._select_matches)
        self.view.selection_changed.connect(self._on_selection_changed)
        self.view.menu_requested.connect(self._show_menu)
        self.model.refused.connect(context.notices.post_problem)
        engine.project_changed.connect(self._refresh)
        engine.scene_changed.connect(self._refresh)

    @property
    def selection(self) -> ColumnSelection:
        return ColumnSelection(self.model.project, self.view.selected_indices())

    def select_column(self, index: int) -> None:
        """Select one column of the table and scroll to it. The page must be visible."""
        self.bar.filter.clear()
        self.view.setCurrentIndex(self.model.index(index, Section.NAME))

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.notes.set_height_limit(round(_NOTES_SHARE * self.height()))

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        project, scene, shown = self._engine.project, self._engine.scene, self.model.project
        # Until the next scene is ready the last one stays, unless it is of other columns.
        is_same_data = scene.project.document_id is project.document_id
        has_same_width = len(scene.project.table.columns) == len(project.table.columns)
        has_same_rows = scene.project.table.has_rows_like(project.table)
        space = scene.space if is_same_data and has_same_width and has_same_rows else None
        if project is shown and space is self._space and self.model.names:
            return
        if (
            project.document_id is not shown.document_id
            or project.table.reshapes != shown.table.reshapes
        ):
            self.bar.filter.clear()
        self._space = space
        self.model.show(project, space)
        self.notes.show_notes([*project.table.notes, *(space.notes if space else ())])
        if project is not shown:
            self._on_selection_changed()

    @Slot()
    def _on_selection_changed(self) -> None:
        selection = self.selection
        self.model.set_selected_count(len(selection.indices))
        self.bar.set_selection(selection)

    @Slot()
    def _select_matches(self) -> None:
        self.view.setFocus()
        self.view.setCurrentIndex(self.model.index(0, Section.NAME))
        self.view.selectAll()

    @Slot(object, QPoint)
    def _show_menu(self, section: Section | None, position: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._menus.fill(menu, section, self.selection)
        menu.popup(position)
        menu.setActiveAction(next((a for a in menu.actions() if a.isChecked()), menu.actions()[0]))
