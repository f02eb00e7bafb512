"""A finished run of DBSCAN: saving it, and its script."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work, checkpoint, finish
from ...base.messages import Message
from ...base.validation import LARGEST_FLOAT, Arrays, checked, require
from ...data.space import LARGEST, Space
from ..protocol import MOST_CLUSTERS, NOISE, Frame, Model, Script
from .flood import Clusters, Flood
from .frames import ClustersFrame, FloodFrame, frames_of

if TYPE_CHECKING:
    from .search import Index

_IMPORTS = "from sklearn.cluster import DBSCAN\nfrom sklearn.neighbors import KDTree\n"
_SCRIPT = """
# eps is {eps!r}, with room for rounding error, so that a distance of exactly eps counts.
model = DBSCAN(eps={radius!r}, min_samples={min_samples}, algorithm="kd_tree")
labels = model.fit_predict(X)

# scikit-learn gives a border row to the cluster that comes first. Here it joins the nearest core
# row, and of equally near ones, that with the lowest coordinates.
core = model.core_sample_indices_
core = core[np.lexsort(X[core].T[::-1])]
border = np.setdiff1d(np.flatnonzero(labels >= 0), core)
if len(border):
    found = KDTree(X[core]).query_radius(X[border], model.eps, return_distance=True)
    for row, near, distances in zip(border, *found):
        labels[row] = labels[core[near[distances <= distances.min() * (1 + 5e-10)].min()]]
"""


@dataclass(frozen=True, eq=False)
class Reusable:
    """What a run on the same points with another eps or start need not work out again."""

    index: "Index"
    seeds: Integers  # sampled points in the tree's order, those in the densest places first


class Explanation(NamedTuple):
    """What the timeline and the k-distance plot show."""

    flood: Flood
    k_distances: Floats  # the least eps at which each of a sample of points is core, sorted
    reusable: Reusable | None = None


class DbscanModel(Model):
    def __init__(
        self,
        clusters: Clusters,
        explanation: Explanation | Callable[[], Work[Explanation]],
        notes: tuple[Message, ...],
        chosen_for: tuple[float, int] | None = None,
    ) -> None:
        """An `explanation` that is a function is called when it is first needed.

        `chosen_for` has the parameters eps and min_samples, as they were given.
        """
        self.clusters, self._explanation = clusters, explanation
        self.notes, self.chosen_for = notes, chosen_for

    @property
    def known_explanation(self) -> Explanation | None:
        return self._explanation if isinstance(self._explanation, Explanation) else None

    def _explain(self) -> Work[Explanation]:
        if not isinstance(explanation := self._explanation, Explanation):
            self._explanation = explanation = yield from explanation()
        return explanation

    @property
    def flood(self) -> Flood:
        return finish(self._explain(), lambda _: checkpoint()).flood

    @property
    def k_distances(self) -> Floats:
        return finish(self._explain(), lambda _: checkpoint()).k_distances

    @cached_property
    def frames(self) -> list[FloodFrame]:  # type: ignore[override]
        return frames_of(self.flood)

    @property
    def last_frame(self) -> Frame:
        known = self.known_explanation
        return ClustersFrame(known.flood if known else self.clusters)

    def timeline(self) -> Work[Sequence[Frame]]:
        yield from self._explain()
        return self.frames

    def arrays(self) -> Arrays:
        flood = self.flood
        return {
            "eps": np.array([flood.eps, flood.radius]),
            "min_samples": np.array([flood.min_samples]),
            "labels": flood.labels.astype(np.int64),
            "steps": flood.steps,
            "core": flood.is_core.astype(np.int64),
            "start": np.array([flood.start]),
            "k_distances": self.k_distances,
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays, notes: tuple[Message, ...]) -> "DbscanModel":
        labels = checked(arrays, "labels", NOISE, MOST_CLUSTERS - 1, None).astype(np.int16)
        n, members = len(labels), labels != NOISE
        eps, radius = checked(arrays, "eps", 0.0, 1e4 * LARGEST, 2).tolist()
        flood = Flood(
            eps,
            radius,
            int(checked(arrays, "min_samples", 1, 2**31, 1)[0]),
            labels,
            checked(arrays, "core", 0, 1, n) == 1,
            checked(arrays, "steps", 0, n, n),
            int(checked(arrays, "start", 0, n - 1, 1)[0]),
        )
        require(0 < eps <= radius, "eps")
        require(members[flood.is_core].all(), "core")
        started = np.searchsorted(flood.first_steps, flood.steps[members], side="right")
        require(np.array_equal(started - 1, labels[members]), "steps")
        require(np.array_equal(flood.steps < len(flood.reached), members), "steps")
        require(np.bincount(labels[members]).all() and not flood.first_steps[:1].any(), "labels")
        distances = checked(arrays, "k_distances", 0.0, LARGEST_FLOAT, None)
        require(len(distances), "k_distances")
        return cls(flood, Explanation(flood, np.sort(distances)), notes)

    def fits(self, space: Space) -> bool:
        return len(self.clusters.labels) == len(space.points)

    def summary(self, space: Space) -> dict[str, Any]:
        found = self.clusters
        core = int(np.count_nonzero(found.is_core))
        return {"eps": found.eps, "min_samples": found.min_samples, "core": core}

    def script(self, space: Space, seed: int) -> Script:
        found = self.clusters
        values = {"eps": found.eps, "radius": found.radius, "min_samples": found.min_samples}
        return Script(_IMPORTS, _SCRIPT.format(**values))
