"""Runs Find the groups for the window: shows its trials, and adopts the one that it chooses."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal, Slot

from core.base.job_registry import JobKind
from core.base.jobs import slow_imports
from core.base.messages import Message, Problem, Progress, Text
from core.data.space import Space
from core.model.project import Project
from core.model.result import Result
from core.model.solve import space_of
from core.model.trials import Choice, Trial
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import say, tr
from gui.widgets.trial_grid import TrialGrid


def _search(
    project: Project, space: Space | None, k: int | None
) -> Iterator[Progress | Trial | Choice | Message]:
    """Yield what the search does, or the reason why no method can be used."""
    yield Progress(Text("Trying the methods…"))
    with slow_imports:
        from core.model.auto.search import find_groups
    try:
        yield from find_groups(project, space or (yield from space_of(project)), k)
    except Problem as problem:
        yield problem.message


class GroupFinder(QObject):
    """An edit that would change the result stops the search, so that it never overrules one."""

    changed = Signal()
    chose = Signal(bool)

    def __init__(self, context: Context, grid: TrialGrid) -> None:
        super().__init__(grid)
        self._context, self._engine, self._grid = context, context.engine, grid
        self.project: Project | None = None  # that was searched, while its trials still apply
        self.adopted: Project | None = None  # what adopting the choice made of it
        self.choice: Choice | None = None
        self.reason: Message | str = ""  # for the choice, or for there being none
        self.worker = BackgroundWorker(
            "find", context, self, stoppable=True, kind=JobKind.FOREGROUND
        )
        self.worker.yielded.connect(self._take)
        self.worker.ended.connect(self._on_ended)
        self.worker.stopped_changed.connect(self._on_ended)
        self._engine.progress_changed.connect(self._on_progress_changed)
        self._engine.project_changed.connect(self._on_project_changed)

    @property
    def headline(self) -> str:
        if self.choice is None:
            if self.reason:
                return tr("No method could be chosen.")
            is_busy = self.worker.is_busy
            return tr("Trying the methods…") if is_busy else tr("Stopped before it chose a method.")
        trial = self.choice.trial
        if not isinstance(trial.result, Result) or (trial.result.k == 1 and not trial.result.noise):
            return tr("The rows form one group.")
        return tr(
            "Chosen: {method}, with {k:,} {k:cluster|clusters}.",
            method=say(trial.title),
            k=trial.result.k,
        )

    def start(self) -> None:
        project, scene = self._engine.project, self._engine.scene
        k = project.settings.k if self._context.actions["keep_k"].isChecked() else None
        space = scene.space if scene.project.shares_space_with(project) else None
        self.project, self.choice, self.adopted, self.reason = project, None, None, ""
        self._grid.start(project.settings.values)
        self.worker.start(_search(project, space, k))
        self.changed.emit()

    def forget(self) -> None:
        self.project = self.choice = self.adopted = None
        self.worker.cancel()
        self._grid.start({})
        self.changed.emit()

    @Slot(object)
    def _take(self, item: object) -> None:
        if isinstance(item, Trial):
            self._grid.add(item)
        elif isinstance(item, Message):
            self.reason = item
        elif isinstance(item, Choice):
            self.choice, self.reason, self._grid.chosen = item, item.reason, item.trial
            if item.trial not in self._grid.trials:
                self._grid.add(item.trial)
            before = self._engine.project
            self._grid.adopt(item.trial)
            self.adopted = None if self._engine.project is before else self._engine.project
            self.chose.emit(bool(before.merges))

    @Slot(object)
    def _on_progress_changed(self, progress: Progress | None) -> None:
        if progress is None and self.project and self.choice is None:  # as after a failure
            self._on_ended()

    @Slot()
    def _on_ended(self) -> None:
        if not self.worker.is_busy:
            self._grid.end()
            self.changed.emit()

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        if (searched := self.project) is None:
            return
        if (project.table, project.feature_indices) != (searched.table, searched.feature_indices):
            self.forget()
            return
        if self.choice is None and not project.shares_run_with(searched):
            self.worker.stop()
        self.changed.emit()
