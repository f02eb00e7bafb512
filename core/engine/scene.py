"""What is on show. Every view draws from the same scene, so they cannot disagree."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..analysis.classes import Agreement
from ..analysis.colors import PALETTE_SIZE, choose_colors
from ..analysis.means import Means
from ..analysis.names import deviations_from_mean, name_clusters
from ..analysis.silhouette_bars import Bars
from ..base.arrays import Floats, Integers, Labels, Mask
from ..base.matching import inherit
from ..base.messages import Message
from ..data.projections.projection import Projection
from ..data.space import Space
from ..methods.lloyd.frames import Ending, Frame, Phase
from ..methods.spectral.embedding import Embedding
from ..model.project import Center, Project, Solution
from ..model.result import Result, with_outliers

SPECTRAL_START = 3  # the frames before it show the data, the graph and the spectrum


@dataclass(frozen=True, eq=False)
class Embedded:
    embedding: Embedding
    projection: Projection  # of the space that its points make


@dataclass(frozen=True, eq=False)
class Run:
    """The frames computed so far."""

    frames: tuple[Frame, ...]
    colors: Integers  # a palette index for each cluster
    anchors: Floats  # where each cluster lies in the clustered space, to match colors by
    embedded: Embedded | None = None  # for spectral clustering: where the frames' centers lie
    names: tuple[str, ...] = ()  # those that a person gave, and blanks

    @property
    def is_complete(self) -> bool:
        return self.frames[-1].ending is not None

    @property
    def solution(self) -> Solution:
        embedding = self.embedded.embedding if self.embedded else None
        return Solution(self.frames, embedding, tuple(self.colors.tolist()))


@dataclass(frozen=True, eq=False)
class FrameState:
    """One frame of a run, with its rows."""

    index: int = 0
    labels: Labels | None = None  # None until the first assignment
    changed: Mask | None = None  # the rows that this half-step moved to another cluster
    # Of the clusters in the clustered space, where the frame's own are in an embedding.
    means: Floats | None = None
    inertia: float = np.nan
    outlier_labels: Labels = field(default_factory=lambda: np.empty(0, np.int16))


@dataclass(frozen=True, eq=False)
class Probe:
    """A row that is not in the table, and the cluster that it would join."""

    position: Floats  # in the clustered space
    cluster: int


@dataclass(frozen=True, eq=False)
class Scene:
    project: Project
    projection: Projection | None = None  # None if there is nothing to draw
    run: Run | None = None  # None while it is computed, or if there is a problem
    state: FrameState = field(default_factory=FrameState)
    problem: Message | None = None
    placed: Floats | None = None  # the project's placed centers, in the clustered space
    is_preview: bool = False  # a clustering from the sweep, shown in place of the run
    selected_rows: Mask | None = None  # of the table
    selection: Mask | None = None  # the same, for each point
    shades: Labels | None = None  # a level of the silhouette's scale for each point, from a view
    probe: Probe | None = None
    vector: int | None = None  # the eigenvector to color the points by
    # These are worked out only while a view wants them. A note says why there is none.
    bars: Bars | Message | None = None
    agreement: Agreement | Message | None = None
    averaged: Means | None = None  # of the table's values, where `needs_averaging`
    stopped_scores: frozenset[str] = frozenset()  # which of these Cancel has stopped

    @property
    def space(self) -> Space | None:
        return self.projection.space if self.projection else None

    @property
    def frame(self) -> Frame | None:
        return self.run.frames[self.state.index] if self.run else None

    @cached_property
    def sizes(self) -> Integers:
        """How many rows each cluster has in the frame on show, with its outliers."""
        counts = self.frame.sizes if self.frame else np.empty(0, np.int64)
        return with_outliers(counts, self.state.outlier_labels)

    @property
    def row_labels(self) -> Labels | None:
        """The cluster of each row of the table, or -1 for a row that is left out."""
        if self.space is None or self.state.labels is None:
            return None
        return self.space.for_rows(self.state.labels, -1, self.state.outlier_labels)

    @property
    def at_end(self) -> bool:
        return self.frame is not None and self.frame.ending is not None

    @property
    def phase(self) -> Phase | None:
        return self.frame.phase if self.frame else None

    @property
    def embedding(self) -> Embedding | None:
        return self.run.embedded.embedding if self.run and self.run.embedded else None

    @property
    def stage(self) -> Projection | None:
        """What the canvas shows: the data, or the embedding while the points are there."""
        if self.run and self.run.embedded and self.frame and self.frame.phase.has_centers:
            return self.run.embedded.projection
        return self.projection

    @property
    def shown_vector(self) -> int | None:
        """The eigenvector that colors the points, if one does."""
        vector = 1 if self.vector is None and self.phase is Phase.SPECTRUM else self.vector
        exists = self.embedding and vector is not None and vector < len(self.embedding.eigenvalues)
        return vector if exists else None

    @property
    def is_heaped(self) -> bool:
        """Whether the stage is an embedding in which each cluster is all but a single spot."""
        if self.run is None or self.stage is None or self.stage is self.projection:
            return False
        last, width = self.run.frames[-1], float(np.ptp(self.stage.bounds, axis=0).max())
        return bool(last.inertia / last.sizes.sum() <= (width / 50) ** 2)

    @property
    def centers(self) -> Floats:
        """In the stage's space. Placed centers are on show even before their run is."""
        if self.frame and self.frame.phase.has_centers:
            return self.frame.centers
        return (
            np.empty((0, len(self.project.feature_indices))) if self.placed is None else self.placed
        )

    @property
    def means(self) -> Floats:
        """Where the clusters lie in the clustered space, if they lie anywhere yet."""
        if self.embedding is None:
            return self.centers
        return (
            np.empty((0, len(self.project.feature_indices)))
            if self.state.means is None
            else self.state.means
        )

    @property
    def inertia(self) -> float:
        """In the clustered space. NaN before the first assignment."""
        inertia = self.frame.inertia if self.frame and not self.embedding else self.state.inertia
        return self.space.inertia_without_noise(inertia) if self.space else inertia

    @property
    def needs_averaging(self) -> bool:
        """Whether the run has ended, with centers that are not the clusters' ordinary means."""
        if not (self.frame and self.frame.ending and self.space) or self.state.labels is None:
            return False
        return self.frame.ending is not Ending.CONVERGED or not self.space.centers_are_means

    @cached_property
    def own_centers(self) -> Means:
        """`means` in the data's own units, then the center of all points once they are assigned."""
        assert self.space is not None
        centers, shifts = self.means, np.zeros(self.means.shape)
        if self.frame and self.state.labels is not None:
            shifts = deviations_from_mean(self.space, centers, self.frame.sizes)
            shifts = np.vstack([shifts, np.zeros_like(shifts[0])])
            centers = np.vstack([centers, self.space.mean])
        return Means(self.space.to_own_units(centers), shifts)

    @property
    def colors(self) -> Integers:
        """A palette index for each of `centers`."""
        if self.run:
            return self.run.colors
        placed = (self.project.start or ())[: len(self.centers)]
        return np.array([center.color % PALETTE_SIZE for center in placed], np.int64)

    @cached_property
    def names(self) -> list[Message | str]:
        """For each cluster, once there are clusters: a person's name for it, or a suggestion."""
        if not (self.space and self.run and self.frame) or self.state.labels is None:
            return []
        return name_clusters(self.space, self.means, self.frame.sizes, self.run.names)

    @property
    def result(self) -> Result | None:
        """The end of the run, wherever the playhead is."""
        run = self.run
        if not (run and run.is_complete and self.space) or self.is_preview:
            return None
        return Result(self.project, self.space, run.solution)

    @property
    def chosen(self) -> int:
        """How many of `centers` are more than a suggestion: placed by hand, or under way."""
        return (
            min(len(self.centers), len(self.project.placed or ()))
            if self.state.labels is None
            else len(self.centers)
        )

    def colors_for(self, centers: Floats) -> Integers:
        """For another clustering of the same space, matched to the colors on show."""
        run = self.run
        wishes = inherit(centers, run.anchors, run.colors.tolist()) if run else []
        return choose_colors(centers, wishes)

    def is_like(self, other: "Scene") -> bool:
        parts = (
            "project",
            "projection",
            "run",
            "state",
            "problem",
            "selected_rows",
            "probe",
            "vector",
            "shades",
            "bars",
            "agreement",
            "averaged",
            "stopped_scores",
        )
        return all(getattr(self, part) is getattr(other, part) for part in parts)

    def as_placed(self, centers: Floats) -> list[Center]:
        """Centers of this scene, as if they had been placed by hand."""
        own = self.stage.space.to_own_units(centers) if self.stage else ()
        return [Center(at, int(color)) for at, color in zip(own, self.colors, strict=False)]
