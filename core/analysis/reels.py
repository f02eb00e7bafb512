"""Pinned runs, made ready to be drawn side by side on a sample of the rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.algorithms.frames import Frame
from core.algorithms.matching import inherit
from core.arrays import Floats, Integers, Mask
from core.colours import choose_colours
from core.project import Pin

MOST_ROWS = 3000


@dataclass(frozen=True, eq=False)
class Reel:
    pin: Pin
    colours: Integers  # matched to the first reel's
    partners: Integers  # for each cluster, the first reel's cluster that it stands for, or -1

    def index(self, step: int) -> int:
        """A run that has ended stays on its last frame."""
        return min(step, len(self.pin.frames) - 1)

    def frame(self, step: int) -> Frame:
        return self.pin.frames[self.index(step)]

    def labels(self, points: Floats, step: int) -> Integers | None:
        """For a few thousand rows this is quick enough for the GUI thread."""
        from core.algorithms.lloyd import labels_at  # already imported, to compute the run

        index = self.index(step)
        if index == 0:
            return None
        # A refilled row is known by its place among all rows, which a sample does not keep.
        pair = [frame._replace(refilled=()) for frame in self.pin.frames[index - 1 : index + 1]]
        return labels_at(points, pair, 1).astype(np.int64)

    def after_iteration(self, iteration: int) -> int:
        """The step at which that iteration's centers have moved."""
        return max(i for i, frame in enumerate(self.pin.frames) if frame.iteration <= iteration)


def match(pins: Sequence[Pin]) -> list[Reel]:
    reels, first = [], pins[0].frames[-1].centers if pins else np.empty(0)
    for pin in pins:
        centers = pin.frames[-1].centers
        partners = inherit(centers, first, range(len(first)))
        colours = choose_colours(
            centers, [None if p is None else pins[0].colours[p] for p in partners]
        )
        reels.append(Reel(pin, colours, np.array([-1 if p is None else p for p in partners])))
    return reels


def disagreement(reels: Sequence[Reel], points: Floats, step: int) -> Mask:
    """The rows that the runs do not all put in matching clusters."""
    found = [(reel, reel.labels(points, step)) for reel in reels]
    matched = [reel.partners[labels] for reel, labels in found if labels is not None]
    return np.ptp(matched, axis=0) > 0 if matched else np.zeros(len(points), bool)
