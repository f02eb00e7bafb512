"""All the engine's workers, and the scene that their results make together."""

from collections.abc import Callable

from .derivation import Derivation
from .errands import Errands
from .jobs import Letter
from .judge import Judge
from .marks import Marks
from .opening import OpeningController
from .project import Project
from .scene import Scene
from .sweeper import Sweeper
from .table_edits import TableEditController


class Workshop:
    def __init__(self, project: Project, post: Callable[[Letter], None]) -> None:
        self.opening, self.table_edits = OpeningController(post), TableEditController(post)
        self.derivation, self.sweeper = Derivation(project, post), Sweeper(post)
        self.judge, self.marks, self.errands = Judge(post), Marks(post), Errands(post)
        self._parts = (
            *(self.opening, self.table_edits, self.derivation, self.sweeper),
            *(self.judge, self.marks, self.errands),
        )
        # These do what a person asked for, so a failure is reported and is no part of the scene.
        self.requested_workers = self.opening.worker, self.table_edits.worker, self.errands.worker
        self._owners = {worker: part for part in self._parts for worker in part.workers}

    @property
    def is_busy(self) -> bool:
        return any(worker.is_busy for worker in self._owners)

    @property
    def is_settled(self) -> bool:
        """Whether the scene is all that it is going to be."""
        return self.derivation.is_settled and self.judge.is_settled

    def receive(self, letter: Letter) -> None:
        self._owners[letter.worker].receive(letter)

    def catch_up(self, seed: int) -> Scene | None:
        """Start the work that follows from what has arrived, and give the scene so far."""
        scene = self.derivation.scene()
        self.sweeper.follow(self.derivation.space, seed, self.derivation.coloured)
        if scene is None:
            return None
        scene = self.sweeper.overlay(scene)
        self.marks.follow(scene)
        if self.derivation.is_settled:
            self.judge.follow(scene)
        return self.marks.annotate(self.judge.annotate(scene))

    def cancel(self) -> None:
        for part in self._parts:
            part.cancel()

    def close(self) -> None:
        for worker in self._owners:
            worker.cancel()
        for worker in self._owners:
            worker.close()
