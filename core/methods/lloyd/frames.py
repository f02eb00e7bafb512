"""A half-step as a frame of the timeline, with its captions."""

from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.formatting import show
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...data.space import Space
from ..protocol import ALL, Frame
from .half_steps import Ending, HalfStep, Phase

STEPS = {
    Phase.ASSIGN: Text("Assign points"),
    Phase.MOVE: Text("Move centers"),
    Phase.JUMP: Text("Jump centers"),
    Phase.ROTATE: Text("Turn axes"),
    Phase.START: Text("Embed points"),
}


class HalfStepFrame(Frame):
    """The state after `half_step`, which followed `before`. It may be in an embedding."""

    centers: Floats
    has_regions = True

    def __init__(self, half_step: HalfStep, before: HalfStep, stage: Space | None = None) -> None:
        self.half_step, self._before, self.stage = half_step, before, stage
        phase, self.iteration, self.centers, self.counts, self.objective = half_step[:5]
        self.step, self.changed = STEPS[phase], half_step.changed
        self.has_labels = phase is not Phase.START
        self.keeps_labels = phase.moves_centers and not half_step.refilled
        self.needs_pause = stage is not None and not self.has_labels
        self.fit = None if stage else (self.centers, self.objective)

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        return self._nearest((self.stage or space).points[points], with_refills=points is ALL)

    def predict(self, space: Space, points: Floats) -> Work[Labels]:
        if self.stage:  # the centers are in the embedding, where new points have no coordinates
            return (yield from super().predict(space, points))
        yield Progress(Message("labelling"))
        return self._nearest(np.ascontiguousarray(points))

    def label_outliers(self, space: Space) -> Labels:
        return super().label_outliers(space) if self.stage else self._nearest(space.outlier_points)

    def caption(self, labels: Labels | None) -> Message | None:
        step, n = self.half_step, self.iteration
        if step.phase is Phase.START:
            return Text("Each point flew to its values on the eigenvectors") if self.stage else None
        if step.ending is Ending.CONVERGED:
            return Text("Converged after {n:,} {n:iteration|iterations}", n=n)
        if step.ending is Ending.LIMIT:
            return Text("Stopped at the iteration limit")
        if step.ending is Ending.TOLERANCE:
            return Text("Within the tolerance after {n:,} {n:iteration|iterations}", n=n)
        if step.phase is Phase.JUMP:
            gain = 1 - step.inertia / self._before.inertia
            return Text("Centers jumped, and the inertia fell by {gain:.2g} %", gain=100 * gain)
        if step.phase is Phase.ROTATE:
            return Text("The axes turned to fit their points")
        if step.phase is Phase.MOVE:
            return _describe_move(step)
        if not step.changed:
            return Text("No point changed cluster")
        if self._before.phase is Phase.START:
            return Text("Each point joined its nearest center")
        return Text("{n:,} {n:point|points} changed cluster", n=step.changed)

    def status(self, space: Space, iterations: str) -> Message | None:
        if not self.has_labels:
            return None
        return Text(
            "Iteration {n:,} of {last} · inertia {inertia}",
            n=self.iteration,
            last=iterations,
            inertia=show((self.stage or space).inertia_without_noise(self.objective)),
        )

    def to_json(self, space: Space) -> dict[str, Any]:
        step = self.half_step
        return {
            "phase": step.phase.value,
            "centers": (step.centers if self.stage else space.to_own_units(step.centers)).tolist(),
            "inertia": step.inertia if self.has_labels else None,
            "changed": step.changed,
            "refilled": [center + 1 for center, _ in step.refilled],
        }

    def _nearest(self, points: Floats, *, with_refills: bool = False) -> Labels:
        """Return the nearest centers. `with_refills` needs all the points, as it indexes them."""
        if not len(points):
            return np.empty(0, np.int16)
        from .iterations import labels_at  # loaded to fit or check the model

        step = self.half_step if with_refills else self.half_step._replace(refilled=())
        return labels_at(points, (self._before, step), 1)


def _describe_move(step: HalfStep) -> Text:
    if not step.refilled:
        return Text("Each center moved to the mean of its points")
    if len(step.refilled) == 1:
        return Text("Center {n} lost its points and moved", n=step.refilled[0][0] + 1)
    return Text("{n:,} centers lost their points and moved", n=len(step.refilled))
