"""A project's finished clustering, as it is exported, saved and applied to new rows."""

from dataclasses import replace
from functools import cached_property, partial
from weakref import WeakKeyDictionary

import numpy as np

from ..analysis.colors import choose_colors
from ..analysis.names import name_clusters
from ..analysis.profiles.profile import find_profile
from ..analysis.profiles.records import Profile
from ..analysis.stability import Stability, measure_stability
from ..base.arrays import Integers, Labels
from ..base.jobs import Work
from ..base.messages import Message
from ..data.space import Space
from ..methods.clustering import Clustering
from ..methods.protocol import Model
from . import annotations, merges
from .project import ClusterAnnotation, Project, Solution

_stabilities = WeakKeyDictionary[Model, dict[object, Stability]]()


class Result(Clustering):
    """The clustering of a run's last frame after any merges, with its names and colors."""

    def __init__(
        self, project: Project, space: Space, solution: Solution, labels: Labels | None = None
    ) -> None:
        """`labels` are the result's own, if they are known already."""
        last = solution.model.last_frame
        self.applied_merges = merges.applicable(project.merges, space, last)
        self.merged = merges.merged_frame(self.applied_merges, space, last)
        super().__init__(space, self.merged or last, labels)
        self.project, self.solution, self.model = project, solution, solution.model

    @property
    def unmerged(self) -> "Result":
        """The clusters as the method found them."""
        if self.merged is None:
            return self
        return Result(replace(self.project, merges=()), self.space, self.solution)

    @property
    def merge_notes(self) -> list[Message]:
        """Say that clusters were merged by hand, or that a merge no longer applies."""
        unused = len(self.project.merges) - len(self.applied_merges)
        notes = [self.merged.caption(None)] if self.merged else []
        return notes + [Message("merges_unused", count=unused)] * bool(unused)

    @cached_property
    def names(self) -> list[Message | str]:
        return name_clusters(self, annotations.names_of(self.matched_annotations))

    @property
    def descriptions(self) -> list[str]:
        """What a person wrote about each cluster, or blanks."""
        return [found.description if found else "" for found in self.matched_annotations]

    @cached_property
    def colors(self) -> Integers:
        if self.merged:
            colors = self.unmerged.colors[self.merged.largest]
        else:
            wishes = self.solution.colors or [center.color for center in self.project.start or ()]
            colors = choose_colors(np.nan_to_num(self.centers), wishes[: self.k])
        return annotations.recolored(colors, self.matched_annotations)

    @cached_property
    def matched_annotations(self) -> list[ClusterAnnotation | None]:
        label = partial(self.frame.labels, self.space)  # of a few points, which is quick
        return annotations.match(self.project.annotations, self.space, label, self.k)

    def stability(self, resamples: int | None = None) -> Work[Stability]:
        """Test the clusters on resamples, which can take seconds. A run is tested only once."""
        method, settings = self.project.method, self.project.settings
        params, seed = settings.params, settings.seed
        targets = self.merged and self.merged.targets.tobytes()
        known, key = _stabilities.setdefault(self.model, {}), (params, seed, resamples, targets)
        if key not in known:
            work = measure_stability(self, method, params, self.model, seed, resamples)
            known[key] = yield from work
        return known[key]

    def profile(self) -> Work[Profile]:
        """Compare the clusters in the columns that are clustered and in those that describe."""
        return find_profile(self, self.project.describing_columns)

    def to_save(self) -> Solution:
        """Return the run with all that a project file needs to show it again."""
        return replace(self.solution, adjustments=self.space.adjustments)
