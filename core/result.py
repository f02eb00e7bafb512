"""A finished clustering, as it is exported, saved and applied to new rows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core import tags
from core.analysis.names import name_clusters
from core.analysis.scores import cluster_means
from core.arrays import Floats, Integers, Labels
from core.colours import choose_colours
from core.data.space import Space
from core.problems import Note
from core.project import Project, Solution, Tag


@dataclass(frozen=True, eq=False)
class Result:
    """Each figure is worked out when it is first asked for. They are in the clustered space."""

    project: Project
    space: Space
    solution: Solution

    @property
    def sizes(self) -> Integers:
        return self.solution.frames[-1].sizes

    @cached_property
    def labels(self) -> Labels:
        """For each point."""
        return self.labels_of(slice(None))

    def labels_of(self, points: Integers | slice) -> Labels:
        from core.algorithms.lloyd import labels_at  # already imported, for the run

        frames, rows = self.solution.frames, (self.solution.embedding or self.space).points[points]
        return labels_at(rows, frames, len(frames) - 1)

    @property
    def centers(self) -> Floats:
        """For spectral clustering they are the clusters' means, and NaN for an empty one."""
        return self._fit[0]

    @property
    def inertia(self) -> float:
        return self._fit[1]

    @cached_property
    def names(self) -> list[Note | str]:
        return name_clusters(self.space, self.centers, self.sizes, tags.names_of(self.matched_tags))

    @cached_property
    def colours(self) -> Integers:
        wishes = self.solution.colours or [center.colour for center in self.project.start or ()]
        return tags.recoloured(
            choose_colours(np.nan_to_num(self.centers), wishes), self.matched_tags
        )

    @cached_property
    def matched_tags(self) -> list[Tag | None]:
        return tags.match(self.project.tags, self.space, self.labels_of, len(self.sizes))

    @cached_property
    def _fit(self) -> tuple[Floats, float]:
        last = self.solution.frames[-1]
        if self.solution.embedding is None:
            return last.centers, last.inertia
        return cluster_means(self.space.points, self.labels, len(last.sizes))
