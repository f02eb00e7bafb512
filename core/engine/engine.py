"""The window's interface to `core`: slots that edit the project, and signals for the results."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from ..analysis.choose_k.records import Sweep
from ..analysis.silhouette_bars import levels_of
from ..base.arrays import Floats, Integers, Mask
from ..base.job_registry import JobKind, JobRegistry
from ..base.jobs import Command, JobMessage, Work
from ..base.messages import Message, Problem, Progress
from ..data.changes import Change, unless_reshaped
from ..data.column import Use
from ..data.generators import GALLERY, Recipe, blank_table, generate
from ..data.projections.projection import View
from ..data.source import ReadOptions
from ..methods.protocol import Capability
from ..model import edits
from ..model.document import Document
from ..model.history import History
from ..model.project import Pin, Project, Solution
from ..model.result import Result
from ..model.settings import Settings
from ..model.write_up import WriteUp
from . import scene_edits, scene_jobs
from .opening_controller import (
    FileToRead,
    Opened,
    OpeningController,
    open_file,
    open_generated,
    open_pasted,
)
from .run_controller import END
from .scene import Naming, Scene
from .scene_builder import SceneBuilder
from .score_controller import Score
from .table_edit_controller import EditedTable, TableEditController
from .task_queue import TaskQueue

# How long to wait for a complete scene before showing a partial one.
_PARTIAL_SCENE_MS = 80
_FIRST_PAINT_MS = 100
_Edit = Callable[[Project], Project]


class Engine(QObject):
    """Holds the document and its scene, and runs all slow work on worker threads.

    Use it from the GUI thread, and call `close` before dropping it. Positions of centers are in
    the clustered space of the current scene. Consecutive calls with the same `gesture` make one
    undo step.
    """

    project_changed = Signal(object)  # Project
    scene_changed = Signal(object)  # Scene
    playhead_moved = Signal()  # the scene follows once its frame is ready
    progress_changed = Signal(object)  # Progress, or None once all work has ended
    sweep_changed = Signal(object)  # Sweep, or None
    problem_raised = Signal(object)  # Message: a request failed, or a file opened with a warning
    file_opened = Signal(object)  # Path, of a table or a project
    table_read = Signal(object)  # Table, once a file's or the clipboard's has been opened
    reading_failed = Signal(object, object, object)  # Path, ReadOptions, Message
    merges_ended = Signal(object)  # Message: a trial was adopted in their place
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        recipe = GALLERY["blobs"].recipe
        project = edits.picked(generate(recipe), recipe, Settings())
        self.document = Document(project)
        self.previous_document: Document | None = None  # the last changed one that was replaced
        self.scene = Scene(project)
        self.is_live = False
        self._posted.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self.jobs = JobRegistry(self._posted.emit)
        self.opening = OpeningController(self.jobs, self._on_opened, self._on_opening_failed)
        report = self.problem_raised.emit
        self._table_edits = TableEditController(self.jobs, self._on_table_edited, report)
        self._tasks = TaskQueue(self.jobs, report)
        self._builder = builder = SceneBuilder(project, self.jobs)
        self._runs, self._sweeps = builder.runs, builder.sweeps
        self._scores, self._selection = builder.scores, builder.selection
        self._drag: scene_edits.Drag | None = None
        self._emitted_sweep: Sweep | None = None
        self._start_timer = QTimer(self, singleShot=True, interval=_FIRST_PAINT_MS)
        self._start_timer.timeout.connect(lambda: self._runs.seek(self.playhead))
        self._start_timer.timeout.connect(self._show_soon)
        self.jobs.add_busy_check(self._start_timer.isActive, JobKind.FOREGROUND)
        self._partial_timer = QTimer(self, singleShot=True, interval=_PARTIAL_SCENE_MS)
        self._partial_timer.timeout.connect(self._show_partial_scene)

    @property
    def project(self) -> Project:
        return self.document.project

    @property
    def history(self) -> History:
        return self.document.history

    @property
    def playhead(self) -> int:
        return self._runs.playhead

    @property
    def is_busy(self) -> bool:
        """Whether the engine is working. `jobs.is_busy` includes the widgets' work too."""
        return self.jobs.has_foreground_work

    @property
    def has_tasks(self) -> bool:
        return self._tasks.is_busy

    @property
    def is_opening(self) -> bool:
        return self.opening.worker.is_busy

    @property
    def sweep(self) -> Sweep | None:
        return self._sweeps.sweep

    @property
    def is_sweeping(self) -> bool:
        return self._sweeps.sweeping.is_busy

    def start(self) -> None:
        """Show the points now, and start the run after the first paint, as it imports numba."""
        self._runs.show_points_now()
        self._start_timer.start()
        self.project_changed.emit(self.project)
        self._show_soon()

    def close(self) -> None:
        self.jobs.close()
        self._start_timer.stop()
        self._partial_timer.stop()

    # The data

    def open(self, path: Path, options: ReadOptions = ReadOptions()) -> None:
        """Open a table or a project."""
        self.opening.start(open_file(path, options), self.project, (path, options))

    def open_with(self, work: Work[Opened]) -> None:
        self.opening.start(work, self.project)

    def paste(self, text: str) -> None:
        self.open_with(open_pasted(text))

    def pick(self, key: str) -> None:
        self.open_with(open_generated(GALLERY[key].recipe))

    def start_blank(self) -> None:
        self.show_document(Document(edits.blank(blank_table(), self.project.settings)))

    def show_document(
        self, document: Document, playhead: int | None = None, view: View | None = None
    ) -> None:
        """Replace the document, and with it the undo history."""
        self.opening.cancel()
        self._table_edits.cancel()
        if self.document.is_changed or self.previous_document is document:
            self.previous_document = self.document if self.document.is_changed else None
        self.document = document
        self._on_project_changed(playhead)
        if view:
            self._runs.look(view)

    def show_project(self, project: Project) -> None:
        """Replace the document's project, as one undo step."""
        self._table_edits.cancel()
        self._edit(lambda _: project)

    def regenerate(self, recipe: Recipe, gesture: Hashable | None = None) -> None:
        if self.project.recipe and self.project.recipe.key == recipe.key:
            self._table_edits.regenerate(recipe, gesture)

    def change_table(self, change: Change, shown: Project) -> None:
        """Apply a change to the table, unless `shown` is from a document that was replaced."""
        if shown.document_id is self.project.document_id:
            self._table_edits.change(self.project.table, unless_reshaped(change, shown.table))

    def after_edits(self, command: Command) -> None:
        """Call `command` once every change to the table is in the project and the scene."""
        self._table_edits.after_edits(command)

    def choose_captions(self, column: int | None) -> None:
        self._edit(lambda project: edits.with_captions(project, column))

    def choose_columns(self, feature_indices: Sequence[int]) -> None:
        self._edit(lambda project: edits.with_columns(project, feature_indices))

    def choose_use(self, columns: Sequence[int], use: Use) -> None:
        """Set the use of the columns at these indices in the table."""
        self._edit(lambda project: edits.with_use(project, columns, use))

    def set_setting(self, name: str, value: Any, gesture: Hashable | None = None) -> None:
        self._edit(lambda project: edits.with_setting(project, name, value), gesture)

    def try_method(self, settings: Mapping[str, Any]) -> None:
        """Change several settings as one step, and show the result."""
        self._edit(lambda project: edits.with_settings(project, settings), playhead=END)
        self.run_to_end()

    def adopt_trial(self, settings: Mapping[str, Any]) -> None:
        """Do as `try_method`, and start automatically, as a trial does."""
        had_merges = bool(self.project.merges)
        self._edit(lambda project: edits.with_trial(project, settings), playhead=END)
        self.run_to_end()
        if had_merges and not self.project.merges:
            self.merges_ended.emit(Message("merges_ended"))

    # The centers

    def start_by_hand(self) -> None:
        """Remove all placed centers, and wait for the user to place new ones."""
        if self.project.placed != ():
            self._edit_centers(lambda project: edits.with_centers(project, ()))

    def place_center(self, position: Floats) -> None:
        self._edit_centers(lambda project: scene_edits.place(self.scene, project, position))

    def move_center(self, index: int, position: Floats, gesture: Hashable | None = None) -> None:
        """Restart the run from the scene's centers, with one of them moved."""
        drag = (
            self._drag
            if self._drag and self._drag.goes_on_with(gesture)
            else scene_edits.Drag(gesture)
        )
        self._edit_centers(lambda p: drag.move(self.scene, p, index, position), gesture)
        self._drag = drag if drag.goes_on_with(gesture) else None

    def remove_center(self, index: int) -> None:
        self._edit_centers(lambda project: scene_edits.remove(self.scene, project, index))

    def type_center(self, index: int, column: int, value: float) -> None:
        """Set one coordinate of a starting center, in the data's own units."""
        self._edit_centers(lambda p: scene_edits.type_in(self.scene, p, index, column, value))

    def replay(self, start: Floats, colors: Integers) -> None:
        """Run plain Lloyd from (k, d) centers of the clustered space."""
        self._edit(
            lambda project: scene_edits.replay(self.scene, project, start, colors), playhead=0
        )

    def improve(self) -> None:
        """Continue a run from placed centers with the search for a lower inertia."""
        if run := self.scene.run:
            self._edit(edits.improving, playhead=len(run.frames) - 1)

    def pin(self) -> None:
        self._edit(lambda project: scene_edits.pin(self.scene, project))

    def name_pin(self, pin: Pin, name: str) -> None:
        self._edit(lambda project: edits.with_pin_name(project, pin, name))

    def unpin(self, pin: Pin) -> None:
        self._edit(lambda project: edits.without_pin(project, pin))

    def set_live(self, live: bool) -> None:
        """Set live mode, in which an edit shows the run's last frame and not its first."""
        self.is_live = live
        if live:
            self.run_to_end()

    # The sweep over k, scores and the selection

    def want_sweep(self, wanted: bool, by: object = None) -> None:
        """Turn the sweep over k on or off. It restarts when the data changes, but not k."""
        (self._sweeps.wanted_by.add if wanted else self._sweeps.wanted_by.discard)(by)
        self._show_soon()

    def sweep_again(self, max_k: int | None) -> None:
        self._sweeps.reset(max_k)
        self._show_soon()

    def resume_sweep(self) -> None:
        self._sweeps.restart()
        self._show_soon()

    def preview(self, k: int | None) -> None:
        """Show the sweep's clustering for `k` in place of the run, or stop doing so."""
        self._sweeps.preview(k)
        self._show_soon()

    def adopt(self, k: int) -> None:
        """Use one k of the sweep: its very centers for k-means, and otherwise a fresh run."""
        if not self.project.can(Capability.SWEEP_K):
            self.adopt_trial({"k": k, **self.project.method.implied({"k": k})})
        elif centers := self._sweeps.centers(k):
            self._edit(lambda project: edits.with_result(project, centers), playhead=END)

    def want_score(self, score: Score, wanted: bool, by: object = None) -> None:
        self._scores.want(score, wanted, by)
        self._show_soon()

    def score_exactly(self) -> None:
        self._scores.be_exact()
        self._show_soon()

    def resume_scores(self) -> None:
        self._scores.resume()
        self._builder.stability.resume()
        self._show_soon()

    def choose_classes(self, source: int | None) -> None:
        self._edit(lambda project: edits.with_classes(project, source))

    def choose_shading(self, index: int | None) -> None:
        self._clear_colorings(index is not None)
        self._selection.shading_index = index
        self._show_soon()

    def show_side_changes(self, shown: bool) -> None:
        """Color each point by how often it changes sides in resamples, or stop doing so."""
        self._clear_colorings(shown)
        self._builder.stability.shows_side_changes = shown
        self._show_soon()

    def shade(self, values: Floats | None) -> None:
        """Color each point by a value from -1 to 1, or stop doing so."""
        self._clear_colorings(values is not None)
        self._selection.shades = self.scene.space, None if values is None else levels_of(values)
        self._show_soon()

    def color_by_column(self, name: str | None) -> None:
        self._clear_colorings(True)
        self._builder.row_style.color_column = name
        self._show_soon()

    def _clear_colorings(self, is_replaced: bool) -> None:
        if is_replaced:
            self._selection.shading_index, self._selection.shades = None, (None, None)
            self._builder.stability.shows_side_changes = False
            self._builder.row_style.color_column = None

    def name_rows(self, naming: Naming) -> None:
        self._builder.row_style.naming = naming
        self._show_soon()

    def highlight(self, points: Mask | None) -> None:
        """Make some points stand out on the canvas, or stop doing so. The selection stays."""
        self._selection.highlight = self.scene.space, points
        self._show_soon()

    def select(self, points: Mask | None) -> None:
        space = self.scene.space
        self.select_rows(None if points is None or not space else space.for_rows(points, False))

    def select_rows(self, rows: Mask | None) -> None:
        self._selection.select(self.scene.project.table, rows)
        self._show_soon()

    def select_found(self, find: Callable[[], Mask], *, adding: bool = False) -> None:
        """Select the points of the scene's space that `find` returns. It runs on a worker."""
        if self.scene.space:
            self._selection.select_found(self.scene.space, find, adding=adding)

    def probe(self, position: Floats | None) -> None:
        """Find the cluster that a new row would join at the end of the run, or forget the row."""
        self._selection.probe(position, self.scene.space)
        if position is None:
            self._show_soon()
        else:
            self.run_to_end()

    def name_cluster(self, cluster: int, name: str) -> None:
        """Rename a cluster. A blank name restores the suggested one."""
        self._edit(lambda project: scene_edits.annotate(self.scene, project, cluster, name=name))

    def color_cluster(self, cluster: int, color: int) -> None:
        self._edit(lambda project: scene_edits.annotate(self.scene, project, cluster, color=color))

    def describe_cluster(self, cluster: int, text: str) -> None:
        self._edit(lambda p: scene_edits.annotate(self.scene, p, cluster, description=text))

    def set_write_up(self, write_up: WriteUp) -> None:
        self._edit(lambda project: edits.with_write_up(project, write_up))

    def merge_clusters(self, clusters: Sequence[int]) -> None:
        self._edit(lambda project: scene_edits.merge(self.scene, project, clusters))

    def unmerge_cluster(self, cluster: int) -> None:
        self._edit(lambda project: scene_edits.unmerge(self.scene, project, cluster))

    # Saving and exporting

    def run_task(self, work: Work[Any], then: Callable[[Any], None]) -> None:
        """Queue `work`, with progress and Cancel, and call `then` with its result."""
        self._tasks.add(work, then)

    def result(self) -> Work[Result]:
        """Return work that gives the current project's result, reusing the scene's if it can."""
        return scene_jobs.result_of(self.project, self.scene)

    def solution_to_save(self) -> Solution | None:
        return scene_jobs.solution_to_save(self.project, self.scene)

    # The playhead and the view

    def seek(self, index: int) -> None:
        self._sweeps.preview(None)
        self._runs.seek(index)
        self._show_soon()
        self.playhead_moved.emit()

    def step(self, frames: int = 1) -> None:
        # While the end is still being computed, steps count from the frame shown.
        self.seek((self.scene.state.index if self.playhead == END else self.playhead) + frames)

    def run_to_end(self) -> None:
        self.seek(END)

    def look(self, view: View) -> None:
        is_current = self.scene.project.table.has_columns_of(self.project.table)
        self._runs.look(view if is_current else View(view.kind))
        self._show_soon()

    def cancel(self) -> None:
        self.jobs.stop()
        self.sweep_changed.emit(self.sweep)
        self._show_soon()

    def undo(self) -> None:
        if self._table_edits.worker.is_busy:  # the pending table edit is the one to undo
            self._table_edits.cancel()
            self.project_changed.emit(self.project)
            self._show_soon()
        elif self.history.can_undo:
            self.history.undo()
            self._on_project_changed()

    def redo(self) -> None:
        if self.history.can_redo:
            self._table_edits.cancel()
            self.history.redo()
            self._on_project_changed()

    # Private methods

    def _edit_centers(self, edit: _Edit, gesture: Hashable = None) -> None:
        start = self.project.method.start_frame
        self._edit(edit, gesture, END if self.is_live else start)

    def _edit(self, edit: _Edit, gesture: Hashable = None, playhead: int | None = None) -> None:
        old = self.project
        try:
            new = edit(old)
        except Problem as problem:
            self.problem_raised.emit(problem.message)
            return
        if new is not old:
            self.history.push(new, gesture)
            self._on_project_changed(playhead)

    def _on_project_changed(self, playhead: int | None = None) -> None:
        if playhead is None:
            playhead = END if self.is_live else self._runs.playhead_for(self.project)
        self._drag = None
        self._sweeps.preview(None)
        self._runs.set_project(self.project, playhead)
        self.project_changed.emit(self.project)
        self._show_soon()

    @Slot(object)
    def _receive(self, message: JobMessage) -> None:
        if not message.worker.accept(message):
            return
        if not self.jobs.is_foreground(message.worker):
            self.jobs.deliver(message)
        elif isinstance(message.content, Progress):
            self.progress_changed.emit(message.content)
        else:
            self.jobs.deliver(message)
            self._show_soon()

    def _on_table_edited(self, edited: EditedTable) -> None:
        self._edit(lambda p: edits.with_table(p, edited.table, edited.recipe), edited.gesture)

    def _on_opening_failed(self, reason: Message, file: FileToRead | None) -> None:
        self.problem_raised.emit(reason)
        if file:
            self.reading_failed.emit(*file, reason)

    def _on_opened(self, opened: Opened) -> None:
        self.show_document(opened.make_document(self.project.settings))
        if opened.path:
            self.file_opened.emit(opened.path)
        if opened.table is not None:
            self.table_read.emit(opened.table)
        if opened.warning:
            self.problem_raised.emit(opened.warning)

    def _show_soon(self) -> None:
        """Emit the scene now if it is complete, and otherwise after a short delay."""
        scene = self._builder.update(self.project)
        if self._builder.is_settled:
            self._show(scene)
        elif not self._partial_timer.isActive():
            self._partial_timer.start()
        if self.sweep is not self._emitted_sweep:
            self._emitted_sweep = self.sweep
            self.sweep_changed.emit(self.sweep)
        if not self.is_busy:
            self.progress_changed.emit(None)
        if self._builder.is_settled:
            self._table_edits.run_waiting_commands()

    @Slot()
    def _show_partial_scene(self) -> None:
        self._show(self._builder.update(self.project))
        self._table_edits.run_waiting_commands()

    def _show(self, scene: Scene | None) -> None:
        self._partial_timer.stop()
        is_dragged = self._drag is not None and self.is_live
        if scene is None or not self._runs.replaces(self.scene, scene, is_dragged):
            return
        self.scene = scene
        self.scene_changed.emit(scene)
