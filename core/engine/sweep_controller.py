"""Run the sweep over k for the current data, and preview or adopt its clusterings."""

from collections.abc import Iterator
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
from ..model.project import Center
from .scene import FrameState, Run, Scene
from .scene_jobs import frame_state


def _sweep(space: Space, seed: int, max_k: int | None, shown: Scene) -> Iterator[Progress | Sweep]:
    """Yield the growing sweep, with colors that match those on show at the k on show."""
    yield Progress(Message("compiling"))
    with slow_imports:
        from ..analysis.choose_k.sweep import sweep
    swap, run = np.arange(PALETTE_SIZE), shown.run if shown.space is space else None
    for item in sweep(space.points, seed, max_k):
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


class SweepController:
    def __init__(self, jobs: JobRegistry) -> None:
        self.sweeping, self._labeling = (
            jobs.add("sweep", self.receive, self.cancel),
            jobs.add("preview", self.receive),
        )
        self.sweep: Sweep | None = None
        self.is_wanted = False
        self._space: Space | None = None
        self._seed = 0
        self._max_k: int | None = None
        self._has_started = False
        self._preview: tuple[Run, FrameState] | None = None

    def reset(self, max_k: int | None) -> None:
        self.cancel()
        self.preview(None)
        self.sweep, self._max_k, self._has_started = None, max_k, False

    def cancel(self) -> None:
        self.sweeping.cancel()

    def set_scene(self, space: Space | None, seed: int, shown: Scene) -> None:
        if space is not self._space or seed != self._seed:
            self._space, self._seed = space, seed
            self.reset(self._max_k)
        if self.is_wanted and not self._has_started and space and len(space.points):
            self._has_started = True
            self.sweeping.start(_sweep(space, seed, self._max_k, shown))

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
        return self.sweep.steps[k - 1] if k and self.sweep and k <= len(self.sweep.steps) else None
