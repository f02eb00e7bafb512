"""All the engine's workers, and the scene that their results make together."""

from collections.abc import Callable

from ..base.jobs import JobMessage
from ..model.project import Project
from .opening_controller import OpeningController
from .run_controller import RunController
from .scene import Scene
from .score_controller import ScoreController
from .selection_controller import SelectionController
from .sweep_controller import SweepController
from .table_edit_controller import TableEditController
from .task_queue import TaskQueue


class SceneBuilder:
    def __init__(self, project: Project, post: Callable[[JobMessage], None]) -> None:
        self.opening, self.table_edits = OpeningController(post), TableEditController(post)
        self.runs, self.sweeps = RunController(project, post), SweepController(post)
        self.scores, self.selection, self.tasks = (
            ScoreController(post),
            SelectionController(post),
            TaskQueue(post),
        )
        self._parts = (
            *(self.opening, self.table_edits, self.runs, self.sweeps),
            *(self.scores, self.selection, self.tasks),
        )
        # These do what a person asked for, so a failure is reported and is no part of the scene.
        self.requested_workers = self.opening.worker, self.table_edits.worker, self.tasks.worker
        self._owners = {worker: part for part in self._parts for worker in part.workers}

    @property
    def is_busy(self) -> bool:
        return any(worker.is_busy for worker in self._owners)

    @property
    def is_settled(self) -> bool:
        """Whether the scene is all that it is going to be."""
        return self.runs.is_settled and self.scores.is_settled

    def receive(self, message: JobMessage) -> None:
        self._owners[message.worker].receive(message)

    def catch_up(self, seed: int) -> Scene | None:
        """Start the work that follows from what has arrived, and give the scene so far."""
        scene = self.runs.scene()
        self.sweeps.set_scene(self.runs.space, seed, self.runs.last_complete)
        if scene is None:
            return None
        scene = self.sweeps.overlay(scene)
        self.selection.set_scene(scene)
        if self.runs.is_settled:
            self.scores.set_scene(scene)
        return self.selection.annotate(self.scores.annotate(scene))

    def cancel(self) -> None:
        for part in self._parts:
            part.cancel()

    def close(self) -> None:
        for worker in self._owners:
            worker.cancel()
        for worker in self._owners:
            worker.close()
