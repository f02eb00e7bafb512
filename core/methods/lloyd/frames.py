"""What a clustering method yields: frames to watch, and word of its progress."""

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
    # Spectral clustering: three stages before the start, `discretize`'s move, and the last stage.
    DATA = "data"
    GRAPH = "graph"
    SPECTRUM = "spectrum"
    ROTATE = "rotate"
    HOME = "home"

    @property
    def moves_centers(self) -> bool:
        """Whether the rows keep the clusters of the frame before."""
        return self in (Phase.MOVE, Phase.ROTATE)

    @property
    def has_labels(self) -> bool:
        return self.moves_centers or self in (Phase.ASSIGN, Phase.JUMP, Phase.HOME)

    @property
    def has_centers(self) -> bool:
        return self.moves_centers or self in (Phase.START, Phase.ASSIGN, Phase.JUMP)


class Ending(StrEnum):
    CONVERGED = "converged"
    TOLERANCE = "tolerance"
    LIMIT = "limit"


class Frame(NamedTuple):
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


def collect(run: Iterable[Frame | Progress]) -> Work[list[Frame]]:
    """All the frames of a run, with word of its progress."""
    frames = []
    for item in run:
        if isinstance(item, Frame):
            frames.append(item)
        yield item.progress if isinstance(item, Frame) else item
    return frames
