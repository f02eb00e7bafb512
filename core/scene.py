"""What is on show. Every view draws from the same scene, so they cannot disagree."""

from dataclasses import dataclass, field

import numpy as np

from core.algorithms.frames import Frame
from core.analysis.bars import Bars
from core.analysis.classes import Agreement
from core.arrays import Floats, Integers, Labels, Mask
from core.colours import PALETTE_SIZE
from core.data.projection import Projection
from core.data.space import Space
from core.problems import Note
from core.project import Center, Project


@dataclass(frozen=True, eq=False)
class Run:
    """The frames computed so far, from the start on."""

    frames: tuple[Frame, ...]
    colours: Integers  # a palette index for each cluster

    @property
    def is_complete(self) -> bool:
        return self.frames[-1].ending is not None


@dataclass(frozen=True, eq=False)
class Moment:
    """One frame of a run, with its rows."""

    index: int = 0
    labels: Labels | None = None  # None at the start
    changed: Mask | None = None  # the rows that this half-step moved to another cluster


@dataclass(frozen=True, eq=False)
class Scene:
    project: Project
    projection: Projection | None = None  # None if there is nothing to draw
    run: Run | None = None  # None while it is computed, or if there is a problem
    moment: Moment = field(default_factory=Moment)
    problem: Note | None = None
    placed: Floats | None = None  # the project's placed centers, in the clustered space
    is_preview: bool = False  # a clustering from the sweep, shown in place of the run
    selection: Mask | None = None
    # These are worked out only while a view wants them. A note says why there is none.
    bars: Bars | Note | None = None
    agreement: Agreement | Note | None = None

    @property
    def space(self) -> Space | None:
        return self.projection.space if self.projection else None

    @property
    def frame(self) -> Frame | None:
        return self.run.frames[self.moment.index] if self.run else None

    @property
    def at_end(self) -> bool:
        return self.frame is not None and self.frame.ending is not None

    @property
    def centers(self) -> Floats:
        """(m, d). Placed centers are on show even before their run is."""
        if self.frame is not None:
            return self.frame.centers
        return np.empty((0, len(self.project.slots))) if self.placed is None else self.placed

    @property
    def colours(self) -> Integers:
        """A palette index for each of `centers`."""
        if self.run:
            return self.run.colours
        placed = (self.project.placed or ())[: len(self.centers)]
        return np.array([center.colour % PALETTE_SIZE for center in placed], np.int64)

    @property
    def chosen(self) -> int:
        """How many of `centers` are more than a suggestion: placed by hand, or under way."""
        return len(self.centers) if self.moment.index else len(self.project.placed or ())

    def is_like(self, other: "Scene") -> bool:
        parts = (
            "project",
            "projection",
            "run",
            "moment",
            "problem",
            "selection",
            "bars",
            "agreement",
        )
        return all(getattr(self, part) is getattr(other, part) for part in parts)

    def pinned(self, centers: Floats) -> list[Center]:
        """Centers of this scene, as if they had been placed by hand."""
        own = self.space.to_own_units(centers) if self.space else ()
        return [Center(at, int(colour)) for at, colour in zip(own, self.colours, strict=False)]
