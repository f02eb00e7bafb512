"""The scene: what is on show. Every view draws from the same one, so they cannot disagree."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from functools import cached_property

import numpy as np

from ..analysis.classes import Agreement
from ..analysis.colors import PALETTE_SIZE, choose_colors
from ..analysis.column_colors import ColumnColors
from ..analysis.examples import Examples
from ..analysis.means import Means, cluster_table_means
from ..analysis.names import deviations_from_mean, name_clusters
from ..analysis.silhouette_bars import Bars
from ..analysis.stability import Stability
from ..base.arrays import Floats, Integers, Labels, Mask
from ..base.jobs import Work
from ..base.matching import inherit
from ..base.messages import Message
from ..data.projections.projection import Projection
from ..data.sampling import sample_rows
from ..data.space import Space
from ..methods.clustering import Clustering, cluster_means
from ..methods.merging import MergedFrame
from ..methods.overlays import UNCERTAINTY, Shading
from ..methods.protocol import Frame, Model
from ..model import annotations
from ..model.project import Center, Project, Solution
from ..model.result import Result

_COLORING_SAMPLE = 20_000  # points


@dataclass(frozen=True, eq=False)
class Run:
    """The frames of a run that have been computed so far, and its model once it has ended."""

    frames: Sequence[Frame]
    colors: Integers  # a palette index for each cluster
    anchors: Floats  # where each cluster lies in the clustered space, to match colors by
    model: Model | None = None
    stage: Projection | None = None  # of the embedding that some of its frames are drawn in
    names: tuple[str, ...] = ()  # those that a person gave, and blanks
    identity: object = field(default_factory=object)  # shared as the run grows
    early_colors: tuple[int, ...] = ()  # for the further clusters that only earlier frames have

    @classmethod
    def of(cls, result: Result) -> "Run":
        """Return a finished run, to show outside the engine's own jobs."""
        plain = result.unmerged
        run = cls(result.model.frames, plain.colors, np.nan_to_num(plain.centers), result.model)
        return run.with_early_colors(result.space).annotated(result)

    @property
    def merged(self) -> MergedFrame | None:
        """The frame that follows the model's own if a person has merged clusters."""
        return last if isinstance(last := self.frames[-1], MergedFrame) else None

    def annotated(self, result: Result, earlier: MergedFrame | None = None) -> "Run":
        """Return the run with its result's names, colors and merges. An equal merge is reused."""
        matched, merged, colors = result.matched_annotations, result.merged, self.colors.copy()
        if merged and earlier and np.array_equal(merged.targets, earlier.targets):
            merged = earlier
        own = merged.largest if merged else slice(None)
        colors[own] = annotations.recolored(colors[own], matched)
        frames = (*self.frames, merged) if merged else self.frames
        return replace(self, frames=frames, colors=colors, names=annotations.names_of(matched))

    def with_early_colors(self, space: Space) -> "Run":
        """Color the clusters that do not last to the end unlike their neighbors.

        They are the highest-numbered ones of the frame whose `counts` are longest.
        """
        counts = [0 if frame.counts is None else len(frame.counts) for frame in self.frames]
        if (most := max(counts)) <= (k := len(self.colors)):
            return self
        points = sample_rows(len(space.points), _COLORING_SAMPLE)
        labels = self.frames[counts.index(most)].labels(space, points)
        means = cluster_means(space.points[points], labels, most)[0]
        colors = choose_colors(np.nan_to_num(means), self.colors.tolist())
        return replace(self, early_colors=tuple(colors[k:].tolist()))

    @property
    def is_complete(self) -> bool:
        return self.model is not None

    def colors_at(self, indices: Integers) -> Integers:
        """Return the palette indices of some clusters, which may be beyond those of the result."""
        known = np.array([*self.colors, *self.early_colors], np.int64)
        more = np.arange(len(known), indices.max(initial=0) + 1) % PALETTE_SIZE
        return np.asarray(np.r_[known, more][indices])


@dataclass(frozen=True, eq=False)
class FrameState:
    """The playhead's frame of a run, and its clusters."""

    index: int = 0
    clustering: Clustering | None = None  # None in a frame without labels
    changed: Mask | None = None  # the points that this frame moved to another cluster


@dataclass(frozen=True, eq=False)
class Probe:
    """A row that is not in the table, and the cluster that it would join."""

    position: Floats  # in the clustered space
    cluster: int


class Naming(StrEnum):
    """Which rows have their names on the plot. The last two include the selected rows."""

    NONE = auto()
    SELECTED = auto()
    EXAMPLES = auto()  # each cluster's typical and outlying rows, and the outliers
    ALL = auto()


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
    highlight: Mask | None = None  # the points that a view is pointing at
    shades: Labels | None = None  # a level of the silhouette's scale for each point, from a view
    column_colors: ColumnColors | None = None  # which take the place of all other colors
    naming: Naming = Naming.NONE
    examples: Examples | None = None  # while they are named
    probe: Probe | None = None
    shading_index: int | None = None  # the model's shading that a person chose
    shows_side_changes: bool = False
    # These are worked out only while a view wants them. A `Message` says why there is none.
    bars: Bars | Message | None = None
    agreement: Agreement | Message | None = None
    averaged: Means | None = None  # of the table's values, where `needs_averaging`
    stability: Stability | Message | None = None  # only at the end of a run
    stopped_scores: frozenset[str] = frozenset()  # which of these Cancel has stopped

    @property
    def space(self) -> Space | None:
        return self.projection.space if self.projection else None

    @property
    def frame(self) -> Frame | None:
        return self.run.frames[self.state.index] if self.run else None

    @property
    def model(self) -> Model | None:
        return self.run.model if self.run else None

    @property
    def clustering(self) -> Clustering | None:
        return self.state.clustering

    @property
    def labels(self) -> Labels | None:
        return self.clustering.labels if self.clustering else None

    @property
    def sizes(self) -> Integers:
        """How many rows each cluster has in the frame on show, with its outliers."""
        return self.clustering.sizes if self.clustering else np.zeros(len(self.centers), np.int64)

    @property
    def at_end(self) -> bool:
        return bool(self.run and self.model and self.state.index == len(self.run.frames) - 1)

    @cached_property
    def unmerged(self) -> "Scene":
        """The scene for a method's own views, in which the parts of a merge share its color."""
        if not (self.run and self.space and isinstance(frame := self.frame, MergedFrame)):
            return self
        colors = self.colors[frame.targets]
        run = replace(self.run, frames=self.run.frames[:-1], colors=colors, names=())
        state = FrameState(self.state.index - 1, Clustering(self.space, frame.base))
        project = replace(self.project, merges=())
        return Scene(project, self.projection, run, state, selected_rows=self.selected_rows)

    @property
    def stage(self) -> Projection | None:
        """What the canvas shows: the data, or the embedding while the points are there."""
        return self.run.stage if self.run and self.frame and self.frame.stage else self.projection

    @property
    def is_on_map(self) -> bool:
        """Whether the canvas shows a t-SNE map."""
        return self.stage is not None and not self.stage.view.kind.is_linear

    @property
    def tab_colorings(self) -> set[str]:
        """The names of the colorings that a person has turned on in the results' tabs."""
        are_on = {
            "shades": self.shades is not None,
            "shading": self.shading_index is not None,
            "side changes": self.shows_side_changes,
        }
        return {name for name, is_on in are_on.items() if is_on}

    @cached_property
    def shading(self) -> Shading | None:
        """The values that color the points in place of their clusters, if any do."""
        if self.model is None or self.frame is None:
            return None
        index = self.frame.shading if self.shading_index is None else self.shading_index
        return None if index is None or index == UNCERTAINTY else self.model.shading(index)

    @property
    def uncertainties(self) -> Labels | None:
        """Each point's level of uncertainty, while a person has chosen to see it."""
        blends = self.clustering.blends if self.clustering else None
        return blends.uncertainties if blends and self.shading_index == UNCERTAINTY else None

    @property
    def side_changes(self) -> Labels | None:
        """Each point's level of changing sides, while a person has chosen to see it."""
        found = self.stability if self.shows_side_changes and not self.column_colors else None
        return found.change_levels if isinstance(found, Stability) else None

    @property
    def is_collapsed(self) -> bool:
        """Whether an embedding is shown in which each cluster collapses to nearly one point."""
        if self.model is None or self.stage is None or self.stage is self.projection:
            return False
        width = float(np.ptp(self.stage.bounds, axis=0).max())
        return self.model.stage_inertia / len(self.stage.coordinates) <= (width / 50) ** 2

    @property
    def centers(self) -> Floats:
        """The centers to draw, in the stage's space. Placed ones are shown before their run is."""
        if self.frame and self.frame.centers is not None:
            return self.frame.centers
        if self.placed is None or isinstance(self.frame, MergedFrame):
            return np.empty((0, len(self.project.feature_indices)))
        return self.placed

    @property
    def means(self) -> Floats:
        """Where the clusters lie in the clustered space, or else their starting centers."""
        if self.clustering:
            return self.clustering.centers
        is_in_data = self.stage is self.projection
        return self.centers if is_in_data else np.empty((0, len(self.project.feature_indices)))

    @property
    def inertia(self) -> float:
        return self.clustering.inertia if self.clustering else np.nan

    @property
    def needs_averaging(self) -> bool:
        """Whether the run has ended, with centers that are not the clusters' ordinary means."""
        if not (self.at_end and self.model and self.clustering):
            return False
        return not self.clustering.has_ordinary_means(self.model)

    @cached_property
    def own_centers(self) -> Means:
        """`means` in the data's own units, then the center of all points once they are assigned."""
        assert self.space is not None
        centers, shifts = self.means, np.zeros(self.means.shape)
        if self.clustering:
            shifts = np.vstack([deviations_from_mean(self.clustering), 0 * self.space.mean])
            centers = np.vstack([centers, self.space.mean])
        return Means(self.space.to_own_units(centers), shifts)

    def profile_means(self) -> Work[Means]:
        """Return the clusters' ordinary means at the end of a run, and before it their centers."""
        if self.needs_averaging and self.clustering:
            return self.averaged or (yield from cluster_table_means(self.clustering))
        return self.own_centers

    @cached_property
    def colors(self) -> Integers:
        """A palette index for each cluster or center."""
        if self.run is None:
            placed = (self.project.start or ())[: len(self.centers)]
            return np.array([center.color % PALETTE_SIZE for center in placed], np.int64)
        if self.frame and self.frame.color_indices is not None:
            return self.run.colors_at(self.frame.color_indices)
        return (
            self.run.colors_at(np.arange(self.clustering.k)) if self.clustering else self.run.colors
        )

    @cached_property
    def names(self) -> list[Message | str]:
        """For each cluster, once there are clusters: a person's name for it, or a suggestion."""
        if not (self.clustering and self.run):
            return []
        is_before_merge = self.run.merged and not self.at_end
        return name_clusters(self.clustering, () if is_before_merge else self.run.names)

    @cached_property
    def result(self) -> Result | None:
        """The end of the run, wherever the playhead is."""
        if not (self.run and self.model and self.space) or self.is_preview:
            return None
        solution = Solution(self.model, tuple(self.run.colors.tolist()))
        return Result(self.project, self.space, solution, self.labels if self.at_end else None)

    @property
    def chosen(self) -> int:
        """How many `centers` are drawn solid: the placed ones, or all once there are labels."""
        placed = len(self.centers if self.clustering else self.project.placed or ())
        return min(len(self.centers), placed)

    def colors_for(self, centers: Floats) -> Integers:
        """Return colors for another clustering of the same space, matched to those on show."""
        run = self.run
        wishes = (
            inherit(centers, run.anchors, run.colors.tolist()) if run and len(run.colors) else []
        )
        return choose_colors(centers, wishes)

    def is_like(self, other: "Scene") -> bool:
        derived = "placed", "selection"
        names = (part.name for part in fields(self) if part.name not in derived)
        return all(getattr(self, name) is getattr(other, name) for name in names)

    def as_placed(self, centers: Floats) -> list[Center]:
        """Return centers of this scene, as if they had been placed by hand."""
        own = self.stage.space.to_own_units(centers) if self.stage else ()
        return [Center(at, int(color)) for at, color in zip(own, self.colors, strict=False)]
