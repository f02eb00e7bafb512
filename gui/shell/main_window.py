"""The main window. It lays the parts out and wires them together."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QSplitter, QTabWidget, QWidget

from core.data.projections.projection import FAMILIES
from core.engine.engine import Engine
from core.engine.scene_jobs import warm_up
from core.model.project import Project
from gui.canvas.canvas import Canvas
from gui.canvas.plot_page import PlotPage
from gui.canvas.toolbar import Toolbar
from gui.canvas.view_notes import ViewNotes
from gui.common.actions import BRUSHES, Actions
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.document_controller import DocumentController, title_of
from gui.common.file_dialogs import FileDialogs, dropped_file
from gui.common.messages import say, tr
from gui.common.notices import Notices
from gui.common.player import Player
from gui.common.preferences import open_preferences
from gui.common.properties import having
from gui.common.theme import MARGIN, Appearance
from gui.documents.exports import Exports
from gui.documents.preview import PreviewDialog
from gui.documents.recent import RecentMenu
from gui.documents.recovery import Recovery
from gui.export.commands import FigureExports
from gui.lessons.host import LessonHost
from gui.lessons.menu import Lessons
from gui.methods.kmeans.starts_view import StartsView
from gui.methods.tab import MethodTab
from gui.methods.table import views_of
from gui.pages.columns.page import ColumnsPage
from gui.pages.compare.page import ComparePage
from gui.pages.segments.page import SegmentsPage
from gui.pages.tabs import PageTabs
from gui.panels.algorithm import AlgorithmPanel
from gui.panels.dataset import DatasetPanel
from gui.panels.iteration import IterationPanel
from gui.shell import help
from gui.shell.editing import Editing
from gui.shell.shortcut_filter import ShortcutFilter
from gui.tabs.choose_k.view import ChooseKView
from gui.tabs.classes import ClassesView
from gui.tabs.clusters.view import ClustersView
from gui.tabs.silhouette.view import SilhouetteView
from gui.tabs.table.view import TableView
from gui.widgets.banner import Banner
from gui.widgets.basics import STRETCH, Scroller, column, holder
from gui.widgets.progress import ProgressStrip

_SHORT_WINDOW = 745  # pixels of height, on a screen of 1366 x 768
# These actions affect only the canvas, so they switch to the plot page.
_PLOT_ACTIONS = (*BRUSHES, "centers", "select", "probe", *FAMILIES, "fit", "zoom_in", "zoom_out")


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, path: Path | None = None) -> None:
        if QApplication.style().name() != "fusion":  # the style sheet is written for it
            QApplication.setStyle("fusion")
        super().__init__()
        having(self, acceptDrops=True)
        self._preferences = open_preferences()
        self.engine = Engine(self)
        appearance = Appearance(self, str(self._preferences.value("theme", "system")))
        actions = Actions(self, appearance)
        files = FileDialogs(self, self._preferences)
        notices = Notices(self)
        self.engine.problem_raised.connect(notices.post_problem)
        self.engine.merges_ended.connect(lambda note: notices.post(say(note)))
        self._documents = DocumentController(self, self.engine, files, notices)
        services = notices, files, self._preferences, self._documents
        self.context = context = Context(
            self.engine, Player(self.engine, self), actions, appearance, *services
        )

        self.dataset, self.algorithm = DatasetPanel(context), AlgorithmPanel(context)
        self.toolbar, self.canvas = Toolbar(context), Canvas(context)
        self.view_notes = ViewNotes(context)
        self.plot_page = PlotPage(context, self.toolbar, self.canvas, self.view_notes)
        self.columns_page, self.pages = ColumnsPage(context), PageTabs(actions)
        self.segments_page = SegmentsPage(context)
        self.compare_page = ComparePage(context)
        self.iteration = IterationPanel(context)
        self.clusters, self.table = ClustersView(context), TableView(context)
        self.choose_k, self.silhouette = ChooseKView(context), SilhouetteView(context)
        self.choosing = MethodTab(context, self.choose_k)
        self.classes, self.starts = ClassesView(context), StartsView(context)
        self.banner, self.progress = Banner(context), ProgressStrip(context)
        self.preview, self.figure_exports = (
            PreviewDialog(context, self),
            FigureExports(context, self),
        )
        self.recent, self.exports = RecentMenu(context, self), Exports(context, self)
        self.recovery = Recovery(context, self)
        self.lessons = Lessons(context, self._make_lesson_host, self)
        Editing(context, self, self.canvas, self.clusters)
        self._is_shut = self._closes_when_idle = False
        self.pane = having(QTabWidget(), accessibleName=tr("Results"))
        self._results = column(self.pane, gap=0)
        self._right = holder(self._results)
        self._warmer = BackgroundWorker("warm-up", context, self)
        self._lay_out()
        self._connect()
        self._shortcut_filter = ShortcutFilter(self)
        self.canvas.setFocus()
        self.engine.start()
        if path is not None:
            self.engine.open(path)
        self.recovery.offer()
        self.lessons.offer()

    @Slot()
    def show_plot(self) -> None:
        self.pages.show_page(self.plot_page)

    def put_under_results(self, card: QWidget) -> None:
        self._results.addWidget(card)
        self._results.setStretchFactor(self.pane, 1)
        self.pane.setMinimumHeight(150)  # otherwise its tallest tab would enlarge the window
        self._share_keys_with(card)

    @Slot(object)
    def _share_keys_with(self, part: QWidget) -> None:
        """Let the controls of a part that was built late keep the keys that they use."""
        for control in part.findChildren(QWidget):
            control.installEventFilter(self._shortcut_filter)

    def _make_lesson_host(self) -> LessonHost:
        from gui.shell.lesson_controls import LessonControls  # not needed at startup

        return LessonControls(self)

    def _lay_out(self) -> None:
        side = Scroller()
        side.fill(column(self.dataset, self.algorithm, STRETCH, margin=MARGIN, gap=16))
        side.setMinimumWidth(270)
        self.pages.add_page("page_plot", self.plot_page)
        self.pages.add_page("page_columns", self.columns_page)
        self.pages.add_page("page_segments", self.segments_page)
        self.pages.add_page("page_compare", self.compare_page)
        parts = column(self.pages, self.banner, self.iteration, gap=0)
        parts.setStretchFactor(self.pages, 1)
        self.pane.addTab(self.clusters, tr("Clusters"))
        self.pane.addTab(self.choosing, tr("Choose k"))
        self.pane.addTab(self.silhouette, tr("Silhouette"))
        self.pane.addTab(self.starts, tr("Starts"))
        self.pane.addTab(self.classes, tr("Classes"))
        self.pane.addTab(self.table, tr("Table"))
        self.pane.tabBar().setAccessibleName(tr("Results"))
        self.pane.setMinimumWidth(300)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for widget in (side, holder(parts, "middle"), self._right):
            splitter.addWidget(widget)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([276, 718, 370])
        self.setCentralWidget(splitter)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setFixedHeight(self.fontMetrics().height() + 8)
        self.statusBar().addPermanentWidget(self.progress)
        room = self.screen().availableSize()
        self._right.setVisible(room.width() >= 1150)
        self.context.actions["pane"].setChecked(not self._right.isHidden())
        self.resize((room - QSize(2, 40)).boundedTo(QSize(1440, 900)))  # less the title bar
        if room.height() < 800:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _connect(self) -> None:
        self.banner.news_shown.connect(self.view_notes.give_way)
        engine, actions, appearance = self.engine, self.context.actions, self.context.appearance
        for name, slot in {
            "open": self._ask_for_file,
            "blank": lambda: self._documents.before_replacing(self._start_blank),
            "go_back": lambda: self._documents.before_replacing(self._go_back),
            "save": lambda: self._documents.save(),
            "save_as": self._documents.save_as,
            "quit": self.close,
            "undo": engine.undo,
            "redo": engine.redo,
            "clear": engine.start_by_hand,
            "list_selected": self._show_selected_rows,
            "cancel": self._cancel,
            "help": lambda: help.show_controls(self),
            "about": lambda: help.show_about(self),
        }.items():
            actions[name].triggered.connect(slot)
        for name in ("system", "light", "dark"):
            actions[name].setChecked(name == appearance.choice)
            actions[name].triggered.connect(partial(self._choose_theme, name))
        actions["live"].toggled.connect(engine.set_live)
        actions["pane"].toggled.connect(self._right.setVisible)
        self.toolbar.brush_changed.connect(self.canvas.set_brush_radius)
        self.canvas.set_brush_radius(self.toolbar.brush.value())
        for name in _PLOT_ACTIONS:
            actions[name].triggered.connect(self.show_plot)
        self.compare_page.part_built.connect(self._share_keys_with)
        self.segments_page.part_built.connect(self._share_keys_with)
        self.segments_page.rows_selected.connect(self._show_selected_rows)
        self.segments_page.rows_selected.connect(self.table.show_column)
        self.pages.page_changed.connect(self._on_page_changed)
        self.dataset.columns.details_requested.connect(self._show_column)
        self.columns_page.note_actions.outliers_selected.connect(self._show_selected_rows)
        # Connected after the preview dialog, so that this notice replaces the dialog's.
        engine.table_read.connect(self.columns_page.note_actions.offer)
        engine.project_changed.connect(self._on_project_changed)
        self.choosing.wanted.connect(lambda: self.pane.setCurrentWidget(self.choosing))
        engine.progress_changed.connect(self._warm_up_when_idle)
        engine.progress_changed.connect(self._close_if_tasks_ended)
        self._documents.saved.connect(self._on_saved)
        waiting = tr("The new data opens when you have finished here.")
        self._documents.opening_waits.connect(lambda: self.statusBar().showMessage(waiting, 500))

    @Slot(object)
    def _on_page_changed(self, page: QWidget) -> None:
        self.iteration.setHidden(page in (self.segments_page, self.compare_page))

    @Slot(int)
    def _show_column(self, index: int) -> None:
        self.pages.show_page(self.columns_page)
        self.columns_page.select_column(index)

    @Slot()
    def _show_selected_rows(self) -> None:
        self.context.actions["pane"].setChecked(True)
        self.pane.setCurrentWidget(self.table)
        scope = self.table.scope
        scope.setCurrentIndex(scope.findData("selected"))
        scope.activated.emit(scope.currentIndex())

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        self._show_title()
        self.pane.setTabText(self.pane.indexOf(self.choosing), tr(views_of(project).tab_title))
        actions, history = self.context.actions, self.engine.history
        actions.allow("undo", "" if history.can_undo else tr("There is nothing to undo."))
        actions.allow("redo", "" if history.can_redo else tr("There is nothing to redo."))
        has_previous = self.engine.previous_document is not None
        actions.allow("go_back", "" if has_previous else tr("No changed data has been closed."))
        actions.allow("clear", "" if project.placed else tr("No center has been placed."))

    def _show_title(self) -> None:
        document = self.engine.document
        self.setWindowTitle(f"{title_of(document).replace('[*]', '[*][*]')}[*] – Centroid Lab")
        self.setWindowModified(document.is_unsaved)

    @Slot(object)
    def _on_saved(self, path: Path) -> None:
        self._show_title()
        self.statusBar().showMessage(tr("Saved “{name}”", name=path.name), 4000)

    @Slot()
    def _close_if_tasks_ended(self) -> None:
        if self._closes_when_idle and not self.engine.has_tasks:
            self._closes_when_idle = False
            if not (self.banner.notice and self.banner.notice.is_alarming):
                self.close()

    @Slot(object)
    def _warm_up_when_idle(self, progress: object) -> None:
        if progress is None:
            self.engine.progress_changed.disconnect(self._warm_up_when_idle)
            self.dataset.gallery.prepare()
            self.canvas.cloud.prepare()
            self._warmer.start(warm_up())

    def _choose_theme(self, choice: str, *_: object) -> None:
        self.context.appearance.choose(choice)
        self._preferences.setValue("theme", choice)

    def _ask_for_file(self) -> None:
        if path := self.context.files.open_table(tr("Open"), projects=True):
            self._documents.open(path)

    def _start_blank(self) -> None:
        self.engine.start_blank()
        self.show_plot()
        self.context.actions["spray"].setChecked(True)

    def _go_back(self) -> None:
        if self.engine.previous_document:
            self.engine.show_document(self.engine.previous_document)

    def _cancel(self) -> None:
        self.context.player.pause()
        self.engine.cancel()
        self.engine.select_rows(None)
        self.engine.probe(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.dataset.columns.set_spare_height(self.height() - _SHORT_WINDOW)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self._documents.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Wait for files that are being written, and ask about unsaved work, before closing."""
        if not self._is_shut:
            self._documents.after_edits(self._close_unless_writing)
        event.setAccepted(self._is_shut)

    def _close_unless_writing(self) -> None:
        self._closes_when_idle = self.engine.has_tasks
        if not self._closes_when_idle:
            self._documents.before_replacing(self.shut)

    def shut(self) -> None:
        """Close without asking, and end all threads. One left running would abort the process."""
        if self._is_shut:
            return
        self._is_shut = True
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.hide()
        self.lessons.close()
        self.context.player.pause()
        self.engine.close()
        self.recovery.close()
        self.closed.emit()
