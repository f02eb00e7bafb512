"""The half-steps of Lloyd's algorithm and its variants, as small records."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress


class Phase(StrEnum):
    START = "start"
    ASSIGN = "assign"
    MOVE = "move"
    JUMP = "jump"  # the best search moved centers elsewhere, and the rows followed
    ROTATE = "rotate"  # the axes were rotated, in spectral clustering's "discretize"

    @property
    def moves_centers(self) -> bool:
        """Whether only the centers move, so that the rows keep the previous frame's labels."""
        return self in (Phase.MOVE, Phase.ROTATE)


class Ending(StrEnum):
    CONVERGED = "converged"
    TOLERANCE = "tolerance"
    LIMIT = "limit"


class HalfStep(NamedTuple):
    """The state after one half-step. It holds no labels: they follow from the centers."""

    phase: Phase
    iteration: int
    centers: Floats  # (k, d), in the clustered space
    sizes: Integers  # all zero at the start
    inertia: float  # NaN at the start
    changed: int = 0  # rows that changed cluster in this half-step
    refilled: tuple[tuple[int, int], ...] = ()  # (center, row) for each center that was empty
    ending: Ending | None = None  # set on the last frame only
    # Where the clusters were renumbered after the run: their numbers in the order that broke ties.
    tie_order: Integers | None = None

    @property
    def progress(self) -> Progress:
        return Progress(Message("iterating", iteration=self.iteration))


def collect(run: Iterable[HalfStep | Progress]) -> Work[list[HalfStep]]:
    """Return all the half-steps of a run, and pass on its progress."""
    steps = []
    for item in run:
        if isinstance(item, HalfStep):
            steps.append(item)
        yield item.progress if isinstance(item, HalfStep) else item
    return steps
