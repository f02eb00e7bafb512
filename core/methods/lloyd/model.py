"""A finished run of half-steps as a model."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import slow_imports
from ...base.messages import Message
from ...base.validation import Arrays
from ...data.space import LARGEST, Space
from ..clustering import Clustering, count_labels, distances_to_own
from ..protocol import Frame, Model, Script
from .frames import HalfStepFrame
from .half_steps import Ending, HalfStep, Phase
from .params import LloydParams
from .saving import steps_as_arrays


@dataclass(frozen=True, eq=False)
class LloydModel(Model):
    steps: tuple[HalfStep, ...]
    params: LloydParams

    @classmethod
    def of_result(cls, centers: Floats, sizes: Integers, inertia: float) -> "LloydModel":
        """Return the run that starts at a fixed point of Lloyd's algorithm, and so ends at once."""
        start = HalfStep(Phase.START, 0, centers, 0 * sizes, math.nan)
        end = HalfStep(Phase.ASSIGN, 1, centers, sizes, inertia, ending=Ending.CONVERGED)
        return cls((start, end), LloydParams(len(centers)))

    @cached_property
    def frames(self) -> tuple[Frame, ...]:  # type: ignore[override]
        return tuple(map(HalfStepFrame, self.steps, (self.steps[0], *self.steps)))

    @property
    def is_converged(self) -> bool:
        return self.steps[-1].ending is not Ending.LIMIT

    @property
    def has_exact_means(self) -> bool:
        return self.frames[-1].fit is None or self.steps[-1].ending is Ending.CONVERGED

    @property
    def warnings(self) -> list[Message]:
        last, refilled = self.steps[-1], {c for step in self.steps for c, _ in step.refilled}
        notes = [Message("center_refilled", center=center + 1) for center in sorted(refilled)]
        if empty := int((last.sizes == 0).sum()):
            notes.append(Message("empty_clusters", count=empty))
        if last.ending is Ending.LIMIT:
            notes.append(Message("iteration_limit", limit=self.params.max_iter))
        elif last.ending is Ending.TOLERANCE:
            notes.append(Message("within_tolerance", tol=self.params.tol))
        return notes

    def arrays(self) -> Arrays:
        return steps_as_arrays(self.steps)

    def fits(self, space: Space) -> bool:
        return self._gives_last_step(space.points, 0)

    def script(self, space: Space, seed: int) -> Script:
        from .script import kmeans_script

        return kmeans_script(space, self.steps)

    def largest_first(self, space: Space) -> Self:
        """Return the model with its clusters numbered by their sizes, outliers included."""
        if not len(space.outliers):
            return self
        from .fit import renumbered  # loaded to fit the model

        sizes = Clustering(space, self.frames[-1]).sizes
        return replace(self, steps=tuple(renumbered(list(self.steps), sizes)))

    def _gives_last_step(self, points: Floats, slack: float) -> bool:
        """Return whether these points give the sizes and the inertia of the last half-step."""
        with slow_imports:
            from .iterations import labels_at
        last, k = self.steps[-1], self.params.k
        if (
            not k <= len(points) == last.sizes.sum()
            or last.centers.shape != (k, points.shape[1])
            or max(np.abs(step.centers).max() for step in self.steps) > LARGEST
        ):
            return False
        labels = labels_at(points, self.steps, len(self.steps) - 1)
        distances = distances_to_own(points, labels, last.centers)
        is_close = math.isclose(distances @ distances, last.inertia, rel_tol=1e-6, abs_tol=slack)
        return is_close and np.array_equal(count_labels(labels, k), last.sizes)
