"""The door between the window and everything else: slots in, signals out."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from core import edits, pipeline, placing
from core.analysis.bars import levels_of
from core.analysis.steps import Sweep
from core.arrays import Floats, Integers, Mask
from core.data.brushes import Change
from core.data.generators import GALLERY, Recipe, blank_table, generate
from core.data.projection import View
from core.data.source import ReadOptions
from core.data.table import Table
from core.derivation import END, Derivation
from core.errands import Errands
from core.history import History
from core.jobs import Failed, Letter, Work, Worker
from core.judge import Judge, Score
from core.parameters import Settings
from core.problems import Problem, Progress
from core.project import Pin, Project
from core.result import Result
from core.scene import SPECTRAL_START, Scene
from core.sweeper import Sweeper

# Quick work shows only its result. A half-finished scene is shown after this long.
_PATIENCE_MS = 80


class Engine(QObject):
    """Lives on the GUI thread and does nothing slow there. Call `close` before dropping it.

    Positions of centers are in the clustered space of the scene on show. Calls that pass the same
    `gesture` one after another make one undo step.
    """

    project_changed = Signal(object)  # Project
    scene_changed = Signal(object)  # Scene
    playhead_moved = Signal()  # the scene follows once its frame is ready
    progress_changed = Signal(object)  # Progress, or None once all work has ended
    sweep_changed = Signal(object)  # Sweep, or None
    problem_raised = Signal(object)  # Note on a request that was refused and changed nothing
    table_read = Signal(object)  # Table, once a file's or the clipboard's has been opened
    reading_failed = Signal(object, object, object)  # Path, ReadOptions, Note; after problem_raised
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        recipe = GALLERY["blobs"].recipe
        project = edits.picked(generate(recipe), recipe, Settings())
        self.history = History(project)
        self.scene = Scene(project)
        self.is_live = False
        self._posted.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._derivation = Derivation(project, self._posted.emit)
        self._sweeper = Sweeper(self._posted.emit)
        self._judge = Judge(self._posted.emit)
        self._loader = Worker("data", self._posted.emit)
        self._errands = Errands(self._posted.emit)
        parts = self._derivation, self._sweeper, self._judge, self._errands
        self._workers = {worker: part for part in parts for worker in part.workers}
        self._changes: list[Change] = []  # to the table, that the loader has not yet delivered
        self._opening: tuple[Path, ReadOptions] | None = None
        self._loading_gesture: Hashable | None = None
        self._held: tuple[Hashable, Project] | None = None  # a drag, and the project it began from
        self._told_sweep: Sweep | None = None
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show)

    @property
    def project(self) -> Project:
        return self.history.project

    @property
    def playhead(self) -> int:
        return self._derivation.playhead

    @property
    def is_busy(self) -> bool:
        return any(worker.is_busy for worker in (self._loader, *self._workers))

    @property
    def sweep(self) -> Sweep | None:
        return self._sweeper.sweep

    @property
    def is_sweeping(self) -> bool:
        return self._sweeper.sweeping.is_busy

    def start(self) -> None:
        self._follow(0)

    def close(self) -> None:
        for worker in (self._loader, *self._workers):
            worker.cancel()
        for worker in (self._loader, *self._workers):
            worker.close()
        self._patience.stop()

    # The data

    def open(self, path: Path, options: ReadOptions = ReadOptions()) -> None:
        self._load(pipeline.open_file(path, options))
        self._opening = path, options

    def paste(self, text: str) -> None:
        self._load(pipeline.open_pasted(text))

    def pick(self, key: str) -> None:
        self._load(pipeline.generate_data(GALLERY[key].recipe, afresh=True))

    def regenerate(self, recipe: Recipe, gesture: Hashable | None = None) -> None:
        if self.project.recipe and self.project.recipe.key == recipe.key:
            self._load(pipeline.generate_data(recipe, afresh=False), gesture)

    def start_blank(self) -> None:
        self._stop_loading()
        self._edit(lambda project: edits.blank(blank_table(), project.settings), playhead=0)

    def change_table(self, change: Change, shown: Project) -> None:
        """Paint, erase or type. `shown` is the project that was on show at the time."""
        if shown.table.has_columns_of(self.project.table):
            changes = [*self._changes, change]
            self._load(pipeline.change_table(self.project.table, changes))
            self._changes = changes

    def choose_columns(self, slots: Sequence[int]) -> None:
        self._edit(lambda project: edits.with_columns(project, slots))

    def set_setting(self, name: str, value: Any, gesture: Hashable | None = None) -> None:
        self._edit(lambda project: edits.with_setting(project, name, value), gesture)

    def try_method(self, settings: Mapping[str, Any]) -> None:
        """Change several settings as one step, and show the result."""
        self._edit(lambda project: edits.with_settings(project, settings), playhead=END)
        self.run_to_end()

    # The centers

    def start_by_hand(self) -> None:
        """Empty all the slots, for clicks to fill."""
        if self.project.placed != ():
            self._edit_centers(lambda project: edits.with_centers(project, ()))

    def place_center(self, position: Floats) -> None:
        self._edit_centers(lambda project: placing.place(self.scene, project, position))

    def move_center(self, index: int, position: Floats, gesture: Hashable | None = None) -> None:
        """Start again from the centers on show, with one of them moved."""
        base = self._held[1] if self._held and self._held[0] == gesture else None

        def move(project: Project) -> Project:
            nonlocal base
            base, stage = base or placing.grasp(self.scene, project, index), self.scene.stage
            if not (base and stage):
                return project
            return edits.move_center(base, index, stage.space.to_own_units(position))

        self._edit_centers(move, gesture)
        self._held = (gesture, base) if base and gesture is not None else None

    def remove_center(self, index: int) -> None:
        self._edit_centers(lambda project: placing.remove(self.scene, project, index))

    def type_center(self, index: int, column: int, value: float) -> None:
        """Set one coordinate of a starting center, in the data's own units."""
        self._edit_centers(lambda p: placing.type_in(self.scene, p, index, column, value))

    def replay(self, start: Floats, colours: Integers) -> None:
        """Run plain Lloyd from (k, d) centers of the clustered space."""
        self._edit(lambda project: placing.replay(self.scene, project, start, colours), playhead=0)

    def improve(self) -> None:
        """Go on from the end of a run from placed centers, with the best search."""
        if run := self.scene.run:
            self._edit(edits.improving, playhead=len(run.frames) - 1)

    def pin(self) -> None:
        self._edit(lambda project: placing.pin(self.scene, project))

    def unpin(self, pin: Pin) -> None:
        self._edit(lambda project: edits.without_pin(project, pin))

    def set_live(self, live: bool) -> None:
        """In live mode a change to the centers shows where it ends, not where it starts."""
        self.is_live = live
        if live:
            self.run_to_end()

    # Choosing k, and judging a result

    def want_sweep(self, wanted: bool) -> None:
        """While it is wanted, the sweep over k follows the data. A change of k leaves it alone."""
        self._sweeper.is_wanted = wanted
        self._show_soon()

    def sweep_again(self, max_k: int | None) -> None:
        self._sweeper.reset(max_k)
        self._show_soon()

    def preview(self, k: int | None) -> None:
        """Show the sweep's clustering for `k` in place of the run, or stop doing so."""
        self._sweeper.preview(k)
        self._show_soon()

    def adopt(self, k: int) -> None:
        if centers := self._sweeper.centers(k):
            self._edit(lambda project: edits.with_result(project, centers), playhead=END)

    def want_score(self, score: Score, wanted: bool) -> None:
        self._judge.want(score, wanted)
        self._show_soon()

    def score_exactly(self) -> None:
        self._judge.be_exact()
        self._show_soon()

    def choose_classes(self, source: int | None) -> None:
        self._edit(lambda project: edits.with_classes(project, source))

    def colour_by_vector(self, index: int | None) -> None:
        self._judge.vector = index
        self._show_soon()

    def shade(self, values: Floats | None) -> None:
        """Colour each point by a value from -1 to 1, or stop doing so."""
        self._judge.shades = self.scene.space, None if values is None else levels_of(values)
        self._show_soon()

    def select(self, points: Mask | None) -> None:
        self._judge.select(self.scene.space, points)
        self._show_soon()

    # Saving and exporting

    def run_errand(self, work: Work[Any], then: Callable[[Any], None]) -> None:
        """After any others, with progress and Cancel. `then` is given what the work returns."""
        self._errands.add(work, then)

    def result(self) -> Work[Result]:
        """Of the project as it is now, for an errand. It is computed only if it is not on show."""
        return pipeline.result_of(self.project, self.scene)

    # The playhead and the view

    def seek(self, index: int) -> None:
        self._sweeper.preview(None)
        self._derivation.seek(index)
        self._show_soon()
        self.playhead_moved.emit()

    def step(self, frames: int = 1) -> None:
        # While the end is still being computed, steps count from the frame on show.
        self.seek((self.scene.moment.index if self.playhead == END else self.playhead) + frames)

    def run_to_end(self) -> None:
        self.seek(END)

    def look(self, view: View) -> None:
        self._derivation.look(view)

    def cancel(self) -> None:
        self._stop_loading()
        for part in (self._derivation, self._sweeper, self._judge, self._errands):
            part.cancel()
        self.sweep_changed.emit(self.sweep)
        self._show_soon()

    def undo(self) -> None:
        if self._loader.is_busy:  # the newest change is the one that has not arrived
            self._stop_loading()
            self.project_changed.emit(self.project)
            self._show_soon()
        elif self.history.can_undo:
            self._travel(self.history.undo)

    def redo(self) -> None:
        if self.history.can_redo:
            self._stop_loading()
            self._travel(self.history.redo)

    # Inside

    def _edit_centers(self, edit: Callable[[Project], Project], gesture: Hashable = None) -> None:
        self._edit(
            edit, gesture, END if self.is_live else SPECTRAL_START * self.project.is_spectral
        )

    def _edit(
        self,
        edit: Callable[[Project], Project],
        gesture: Hashable = None,
        playhead: int | None = None,
    ) -> None:
        old = self.project
        try:
            new = edit(old)
        except Problem as problem:
            self.problem_raised.emit(problem.note)
            return
        if new is not old:
            self.history.push(new, gesture)
            self._follow(self._playhead_after(old) if playhead is None else playhead)

    def _travel(self, through_history: Callable[[], None]) -> None:
        old = self.project
        through_history()
        self._follow(self._playhead_after(old))

    def _playhead_after(self, old: Project) -> int:
        """Someone looking at a result sees the new result. Other data starts at the start."""
        same_data = self.project.table.has_columns_of(old.table)
        if self.is_live or (same_data and self._derivation.wants_end):
            return END
        keeps_stage = same_data and old.is_spectral and self.project.is_spectral
        return min(self.playhead, SPECTRAL_START) if keeps_stage else 0

    def _follow(self, playhead: int) -> None:
        self._held = None
        self._sweeper.preview(None)
        self._derivation.follow(self.project, playhead)
        self.project_changed.emit(self.project)
        self._show_soon()

    def _load(self, job: Iterator[object], gesture: Hashable | None = None) -> None:
        self._changes, self._loading_gesture, self._opening = [], gesture, None
        self._loader.start(job)

    def _stop_loading(self) -> None:
        self._changes = []
        self._loader.cancel()

    @Slot(object)
    def _receive(self, letter: Letter) -> None:
        if not letter.worker.accept(letter):
            return
        match letter.content:
            case Progress() as progress:
                self.progress_changed.emit(progress)
                return
            case pipeline.Edit(apply):
                self._changes = []
                self._edit(apply, self._loading_gesture)
            case Table() as table:
                self.table_read.emit(table)
            case Failed(note) if letter.worker is self._loader:
                self._changes = []
                self.problem_raised.emit(note)
                if self._opening:
                    self.reading_failed.emit(*self._opening, note)
            case Failed(note) if letter.worker is self._errands.worker:
                self.problem_raised.emit(note)
                self._errands.receive(letter)
            case _ if letter.worker is not self._loader:
                self._workers[letter.worker].receive(letter)
        self._show_soon()

    def _show_soon(self) -> None:
        scene = self._compose()
        self._sweeper.follow(
            self._derivation.space, self.project.settings.seed, self._derivation.coloured
        )
        if self.sweep is not self._told_sweep:
            self._told_sweep = self.sweep
            self.sweep_changed.emit(self.sweep)
        if scene and self._derivation.is_settled:
            self._judge.follow(scene)
        if self._derivation.is_settled and self._judge.is_settled:
            self._show()
        elif not self._patience.isActive():
            self._patience.start()
        if not self.is_busy:
            self.progress_changed.emit(None)

    def _compose(self) -> Scene | None:
        scene = self._derivation.scene()
        return scene and self._judge.annotate(self._sweeper.overlay(scene))

    @Slot()
    def _show(self) -> None:
        self._patience.stop()
        scene = self._compose()
        if scene is None or scene.is_like(self.scene):
            return
        # A live drag keeps the last result on show until the next is ready, and so does a graph.
        is_dragged = self._held and self.is_live and not scene.at_end
        has_graph = (
            self.scene.embedding and scene.project.is_spectral and scene.space is self.scene.space
        )
        if (is_dragged or has_graph) and not self._derivation.is_settled:
            return
        self.scene = scene
        self.scene_changed.emit(scene)
