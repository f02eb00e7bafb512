"""A finished run of DBSCAN: saving it, and its script."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.messages import Message
from ...base.validation import LARGEST_FLOAT, Arrays, checked, require
from ...data.space import LARGEST, Space
from ..neighbors.params import fewer_neighbors
from ..protocol import MOST_CLUSTERS, NOISE, Model, Script
from .flood import Flood
from .frames import frames_of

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
    chosen_for: tuple[float, int]  # the parameters eps and min_samples, as they were given


class DbscanModel(Model):
    def __init__(
        self,
        flood: Flood,
        k_distances: Floats,
        notes: tuple[Message, ...],
        reusable: Reusable | None = None,
    ) -> None:
        """`k_distances` are the least eps at which each of a sample of points is core, sorted."""
        self.flood, self.k_distances, self.notes = flood, k_distances, notes
        self.frames, self.reusable = frames_of(flood), reusable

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
            checked(arrays, "steps", 0, n, n),
            checked(arrays, "core", 0, 1, n) == 1,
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
        return cls(flood, np.sort(distances), notes)

    def fits(self, space: Space) -> bool:
        return len(self.flood.labels) == len(space.points)

    def summary(self, space: Space) -> dict[str, Any]:
        flood = self.flood
        return {
            "eps": flood.eps,
            "min_samples": flood.min_samples,
            "core": int(flood.is_core.sum()),
        }

    def resample_params(self, params: Any, share: float) -> Any:
        least = fewer_neighbors(self.flood.min_samples, share)
        return replace(params, eps=self.flood.eps, min_samples=least, start_row=0)

    def script(self, space: Space, seed: int) -> Script:
        flood = self.flood
        values = {"eps": flood.eps, "radius": flood.radius, "min_samples": flood.min_samples}
        return Script(_IMPORTS, _SCRIPT.format(**values))
