"""A finished clustering, as it is exported, saved and applied to new rows."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..analysis.colors import choose_colors
from ..analysis.names import name_clusters
from ..analysis.scores import cluster_means
from ..base.arrays import Floats, Integers, Labels
from ..base.messages import Message
from ..data.space import Space
from . import annotations
from .project import ClusterAnnotation, Project, Solution


@dataclass(frozen=True, eq=False)
class Result:
    """Each figure is worked out when it is first asked for. They are in the clustered space."""

    project: Project
    space: Space
    solution: Solution

    @property
    def point_counts(self) -> Integers:
        """How many points each cluster has. Its center is their mean."""
        return self.solution.frames[-1].sizes

    @cached_property
    def sizes(self) -> Integers:
        """How many rows each cluster has, with its outliers."""
        return with_outliers(self.point_counts, self.outlier_labels)

    @cached_property
    def outlier_labels(self) -> Labels:
        return label_outliers(self.space, self.solution, len(self.solution.frames) - 1)

    @cached_property
    def labels(self) -> Labels:
        """For each point."""
        return self.labels_of(slice(None))

    @cached_property
    def row_labels(self) -> Labels:
        """The cluster of each row of the table, or -1 for a row that is left out."""
        return self.space.for_rows(self.labels, -1, self.outlier_labels)

    def labels_of(self, points: Integers | slice) -> Labels:
        from ..methods.lloyd.iterations import labels_at  # already imported, for the run

        frames, rows = self.solution.frames, (self.solution.embedding or self.space).points[points]
        return labels_at(rows, frames, len(frames) - 1)

    @property
    def centers(self) -> Floats:
        """For spectral clustering they are the clusters' means, and NaN for an empty one."""
        return self._fit[0]

    @property
    def inertia(self) -> float:
        return self.space.inertia_without_noise(self._fit[1])

    @cached_property
    def names(self) -> list[Message | str]:
        return name_clusters(
            self.space,
            self.centers,
            self.point_counts,
            annotations.names_of(self.matched_annotations),
        )

    @cached_property
    def colors(self) -> Integers:
        wishes = self.solution.colors or [center.color for center in self.project.start or ()]
        return annotations.recolored(
            choose_colors(np.nan_to_num(self.centers), wishes), self.matched_annotations
        )

    @cached_property
    def matched_annotations(self) -> list[ClusterAnnotation | None]:
        return annotations.match(
            self.project.annotations, self.space, self.labels_of, len(self.point_counts)
        )

    def to_save(self) -> Solution:
        """Return the run with all that a project file needs to show it again."""
        return replace(self.solution, adjustments=self.space.adjustments)

    @cached_property
    def _fit(self) -> tuple[Floats, float]:
        last = self.solution.frames[-1]
        if self.solution.embedding is None:
            return last.centers, last.inertia
        return cluster_means(self.space.points, self.labels, len(last.sizes))


def label_outliers(space: Space, solution: Solution, index: int) -> Labels:
    """Return the nearest cluster of each outlier, in a frame that has labels.

    A spectral cluster need not lie around its mean, so there it is that of the nearest point.
    """
    if not len(space.outliers):
        return np.empty(0, np.int16)
    from ..methods.lloyd.iterations import labels_at  # already imported, for the run

    points = space.outlier_points
    if solution.embedding:
        points = solution.embedding.points[space.nearest_to_outliers]
    frames = [frame._replace(refilled=()) for frame in solution.frames[index - 1 : index + 1]]
    return labels_at(points, frames, 1)


def with_outliers(point_counts: Integers, outlier_labels: Labels) -> Integers:
    """Return the size of each cluster with its outliers."""
    return point_counts + np.bincount(outlier_labels, minlength=len(point_counts))
