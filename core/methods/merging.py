"""A last step that a person adds to any method's run: some of its clusters become one."""

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from ..base.jobs import Work
from ..base.messages import Message, Text
from ..data.space import Space
from .protocol import ALL, NOISE, Frame


class MergedFrame(Frame):
    """The clusters of `base`, renumbered by `targets`. Old and new rows go through `base` first."""

    step = Text("Merge clusters")

    def __init__(self, base: Frame, targets: Integers, largest: Integers) -> None:
        """`largest` has each new cluster's largest part, whose color and exemplar it takes."""
        self.base, self.targets, self.largest = base, targets, largest
        self.iteration, self.objective, self.metric = base.iteration, base.objective, base.metric
        self.color_indices = largest
        self.exemplars = None if base.exemplars is None else base.exemplars[largest]
        if base.counts is not None:
            self.counts = np.bincount(targets, base.counts).astype(np.int64)
        self._lookup = np.append(targets, NOISE).astype(np.int16)  # which `NOISE` indexes

    @property
    def groups(self) -> list[Integers]:
        """The clusters of `base` that make up each cluster that has several parts."""
        merged = np.flatnonzero(np.bincount(self.targets) > 1)
        return [np.flatnonzero(self.targets == target) for target in merged]

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        return self._lookup[self.base.labels(space, points)]

    def label_outliers(self, space: Space) -> Labels:
        return self._lookup[self.base.label_outliers(space)]

    def predict(self, space: Space, points: Floats) -> Work[Labels]:
        return self._lookup[(yield from self.base.predict(space, points))]

    def predict_rows(self, space: Space, points: Floats, cells: Floats) -> Work[Labels]:
        return self._lookup[(yield from self.base.predict_rows(space, points, cells))]

    def caption(self, labels: Labels | None) -> Message:
        return Message("merged", found=len(self.targets), count=len(self.largest))
