"""Combines the results of the run, sweep, score and selection controllers into one scene."""

from ..base.job_registry import JobRegistry
from ..model.project import Project
from .row_style_controller import RowStyleController
from .run_controller import RunController
from .scene import Scene
from .score_controller import Score, ScoreController
from .selection_controller import SelectionController
from .stability_controller import StabilityController
from .sweep_controller import SweepController


class SceneBuilder:
    def __init__(self, project: Project, jobs: JobRegistry) -> None:
        self.runs, self.sweeps = RunController(project, jobs), SweepController(jobs)
        self.scores, self.selection = ScoreController(jobs), SelectionController(jobs)
        self.stability = StabilityController(jobs)
        self.row_style = RowStyleController(jobs)

    @property
    def is_settled(self) -> bool:
        """Whether the run and its scores are complete, so that the scene is final."""
        return self.runs.is_settled and self.scores.is_settled and self.row_style.is_settled

    def update(self, project: Project) -> Scene | None:
        """Start the jobs that the latest results allow, and return the scene so far."""
        scene = self.runs.scene()
        self.sweeps.set_scene(self.runs.space, project, self.runs.last_complete)
        if scene is None:
            return None
        self.stability.set_scene(scene, Score.STABILITY in self.scores.wanted)
        scene = self.sweeps.overlay(scene)
        self.selection.set_scene(scene)
        if self.runs.is_settled:
            self.scores.set_scene(scene)
        scene = self.selection.annotate(self.stability.annotate(self.scores.annotate(scene)))
        self.row_style.set_scene(scene)
        return self.row_style.annotate(scene)
