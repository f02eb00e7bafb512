"""Run the sweep over k for the current data, and preview or adopt its clusterings."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

import numpy as np

from ..analysis.choose_k.records import Sweep, SweepStep
from ..analysis.colors import PALETTE_SIZE
from ..base.job_registry import JobRegistry
from ..base.jobs import Failed, JobMessage, slow_imports
from ..base.matching import inherit
from ..base.messages import Message, Progress
from ..data.space import Space
from ..methods.lloyd.model import LloydModel
from ..methods.protocol import Capability
from ..model.project import Center, Project
from .scene import FrameState, Run, Scene
from .scene_jobs import frame_state


def _sweep(
    space: Space, project: Project, max_k: int | None, shown: Scene
) -> Iterator[Progress | Sweep]:
    """Yield the growing sweep, with colors that match those on show at the k on show."""
    yield Progress(Message("compiling"))
    with slow_imports:
        from ..analysis.choose_k.method_sweep import sweep_method
    swap, run = np.arange(PALETTE_SIZE), shown.run if shown.space is space else None
    settings = project.settings
    for item in sweep_method(space, project.method, settings.params, settings.seed, max_k):
        if isinstance(item, Progress):
            yield item
            continue
        if run and len(item.steps) == len(run.colors) <= PALETTE_SIZE:
            step = item.steps[-1]
            wished = inherit(step.centers, run.anchors, run.colors.tolist())
            swap[step.colors] = np.array(wished)
            swap[np.setdiff1d(range(PALETTE_SIZE), step.colors)] = np.setdiff1d(
                range(PALETTE_SIZE), run.colors
            )
        yield replace(item, steps=tuple(replace(s, colors=swap[s.colors]) for s in item.steps))


def _label(space: Space, step: SweepStep) -> Iterator[tuple[Run, FrameState]]:
    run = step_as_run(step)
    yield run, frame_state(space, run, len(run.frames) - 1)


def step_as_run(step: SweepStep) -> Run:
    """Return one clustering of the sweep as a finished run."""
    model = LloydModel.of_result(step.centers, step.sizes, step.inertia)
    return Run(model.frames, step.colors, step.centers, model)


def _question(project: Project) -> Hashable:
    """Return all that a project's sweep depends on, but for its space."""
    settings, method = project.settings, project.method
    has_own_params = method.has_k and not project.can(Capability.SWEEP_K)
    return method.key, settings.seed, method.with_k(settings.params, 1) if has_own_params else None


class SweepController:
    def __init__(self, jobs: JobRegistry) -> None:
        self.sweeping, self._labeling = (
            jobs.add("sweep", self.receive, self.cancel),
            jobs.add("preview", self.receive),
        )
        self.sweep: Sweep | None = None
        self.wanted_by: set[object] = set()
        self._space: Space | None = None
        self._question: Hashable = None
        self._has_centers = False  # whether the sweep's centers give its clusters
        self._finished: dict[Hashable, Sweep] = {}  # of this space, so that going back is free
        self._max_k: int | None = None
        self._has_started = False
        self._preview: tuple[Run, FrameState] | None = None

    def reset(self, max_k: int | None) -> None:
        self._max_k, self._finished = max_k, {}
        self.restart()

    def restart(self) -> None:
        self.cancel()
        self.preview(None)
        self.sweep = self._finished.get(self._question)
        self._has_started = self.sweep is not None

    def cancel(self) -> None:
        self.sweeping.cancel()

    def set_scene(self, space: Space | None, project: Project, shown: Scene) -> None:
        if space is not self._space:
            self._space = space
            self.reset(self._max_k)
        if (question := _question(project)) != self._question:
            self._question, self._has_centers = question, project.can(Capability.SWEEP_K)
            self.restart()
        can_start = project.method.has_k and not self._has_started
        if self.wanted_by and can_start and space and len(space.points):
            self._has_started = True
            self.sweeping.start(_sweep(space, project, self._max_k, shown))

    def preview(self, k: int | None) -> None:
        if self._space and (step := self._step(k)):
            self._labeling.start(_label(self._space, step))
        else:
            self._labeling.cancel()
            self._preview = None

    def centers(self, k: int) -> list[Center]:
        """Return the centers for `k`, or none if the sweep has not got there."""
        if not (self._space and (step := self._step(k))):
            return []
        own = self._space.to_own_units(step.centers)
        return [Center(at, int(color)) for at, color in zip(own, step.colors, strict=True)]

    def receive(self, message: JobMessage) -> None:
        match message.content:
            case Sweep() as sweep:
                self.sweep = sweep
                if sweep.is_complete:
                    self._finished[self._question] = sweep
            case (Run() as run, FrameState() as state):
                self._preview = run, state
            case Failed(note):
                self.sweep = replace(self.sweep or Sweep(0, 0), notes=(note,))

    def overlay(self, scene: Scene) -> Scene:
        if self._preview is None or scene.space is not self._space:
            return scene
        run, state = self._preview
        return replace(scene, run=run, state=state, problem=None, placed=None, is_preview=True)

    def _step(self, k: int | None) -> SweepStep | None:
        steps = self.sweep.steps if self.sweep and self._has_centers else ()
        return steps[k - 1] if k and k <= len(steps) else None
