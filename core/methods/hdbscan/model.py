"""A finished run of HDBSCAN, and how it is saved and repeated."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message
from ...base.validation import LARGEST_FLOAT, Arrays, checked, require
from ...data.space import Space
from ..protocol import MOST_CLUSTERS, Frame, Model, Script
from .frames import LevelFrame, OpeningFrame, ResultFrame, levels_to_show
from .outline import Outline, color_indices_of, outline_of
from .trees import CondensedTree, SpanningTree

_FEWEST_IN_RESAMPLE = 5  # rows of a cluster, as chance makes smaller ones
_LARGEST_COUNT = 2**31
_MOST_ROWS_IN_A_MATRIX = 5000

_SCRIPT = """
# scikit-learn cuts links of equal length one by one, in the order of the rows, and Centroid Lab
# cuts them together. So a few rows or small clusters may differ.
model = HDBSCAN(min_cluster_size={size}, min_samples={samples}, copy=True)
labels = model.fit_predict(X)
"""
_ROUNDED = """
# Equal rows would have an infinite density, so short distances count as the step between values.
distances = np.maximum(pairwise_distances(X - X.mean(axis=0)), {floor!r})
model = HDBSCAN({size}, min_samples={samples}, metric="precomputed", copy=True)
labels = model.fit_predict(distances)
"""
_JITTERED = """
# Equal rows would have an infinite density. Centroid Lab counts short distances as the step between
# values. This spreads the rows over that step instead, so its clusters may differ.
jitter = np.random.default_rng({seed}).uniform(-0.5, 0.5, X.shape) * {floor!r}
labels = HDBSCAN({size}, min_samples={samples}, copy=True).fit_predict(X + jitter)
"""
_ONE_GROUP = """
# No split of HDBSCAN's tree was clearer than chance, so its root is the one cluster. That is
# DBSCAN at the length of the tree's longest link.
labels = DBSCAN(eps={eps!r}, min_samples={samples}).fit_predict(X)
"""
_ONE_ROW = """
labels = np.full(len(X), -1)  # a single row is too few for a cluster
"""


class HdbscanModel(Model):
    is_iterative = False

    def __init__(
        self,
        spanning: SpanningTree,
        tree: CondensedTree,
        chosen: Integers,
        min_cluster_size: int,
        notes: tuple[Message, ...],
    ) -> None:
        """`chosen` has the branch of each cluster."""
        self.spanning, self.tree, self.chosen = spanning, tree, chosen
        self.min_cluster_size, self.notes = min_cluster_size, notes

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.tree)

    @cached_property
    def color_indices(self) -> Integers:
        return color_indices_of(self.tree, self.chosen)

    @cached_property
    def levels(self) -> Floats:
        return levels_to_show(self.tree, self.chosen)

    @cached_property
    def frames(self) -> list[Frame]:  # type: ignore[override]
        return [
            OpeningFrame(has_tree=False),
            OpeningFrame(has_tree=True),
            *(
                LevelFrame(self.tree, distance, number, self.color_indices)
                for number, distance in enumerate(self.levels.tolist(), 1)
            ),
            ResultFrame(self.tree, self.chosen, len(self.levels)),
        ]

    @cached_property
    def last_frame(self) -> Frame:
        return ResultFrame(self.tree, self.chosen, 0)

    def timeline(self) -> Work[Sequence[Frame]]:
        _ = self.outline, self.color_indices
        return super().timeline()

    def arrays(self) -> Arrays:
        spanning, tree = self.spanning, self.tree
        return {
            "counts": np.array([spanning.min_samples, self.min_cluster_size]),
            "floor": np.array([spanning.floor]),
            "edges": spanning.edges,
            "lengths": spanning.lengths,
            "parents": tree.parents,
            "births": tree.births,
            "branch_of": tree.branch_of,
            "leaves_at": tree.leaves_at,
            "chosen": self.chosen,
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays, notes: tuple[Message, ...]) -> "HdbscanModel":
        samples, size = checked(arrays, "counts", 1, _LARGEST_COUNT, 2).tolist()
        parents = checked(arrays, "parents", 0, _LARGEST_COUNT, None)
        count = len(parents)
        require(count and (parents < np.arange(count).clip(1)).all(), "parents")
        branch_of = checked(arrays, "branch_of", 0, count - 1, None)
        n, lengths = len(branch_of), (0.0, LARGEST_FLOAT**0.5)
        spanning = SpanningTree(
            checked(arrays, "edges", 0, n - 1, n - 1, 2),
            checked(arrays, "lengths", *lengths, n - 1),
            samples,
            float(checked(arrays, "floor", *lengths, 1)[0]),
        )
        require((np.diff(spanning.lengths) >= 0).all(), "lengths")
        births = checked(arrays, "births", *lengths, count)
        tree = CondensedTree(parents, births, branch_of, checked(arrays, "leaves_at", *lengths, n))
        require(tree.sizes.all() and (tree.sizes[1:] < tree.sizes[parents[1:]]).all(), "branch_of")
        require((tree.leaves_at <= births[branch_of]).all(), "leaves_at")
        require((births <= births[parents]).all(), "births")
        chosen = checked(arrays, "chosen", 0, count - 1, None)
        labels = tree.labels_under(chosen)[chosen]
        require(len(chosen) <= MOST_CLUSTERS, "chosen")
        require(np.array_equal(labels, np.arange(len(chosen))), "chosen")
        return cls(spanning, tree, chosen, size, notes)

    def fits(self, space: Space) -> bool:
        return len(self.tree.branch_of) == len(space.points)

    def summary(self, space: Space) -> dict[str, Any]:
        return {"min_samples": self.spanning.min_samples, "min_cluster_size": self.min_cluster_size}

    def resample_params(self, params: Any, share: float) -> Any:
        """Shrink a given size. `min_samples` only smooths, and the defaults follow the rows."""
        size = params.min_cluster_size
        return replace(
            params, min_cluster_size=max(min(size, _FEWEST_IN_RESAMPLE), round(size * share))
        )

    def script(self, space: Space, seed: int) -> Script:
        values = {"samples": self.spanning.min_samples, "size": self.min_cluster_size}
        if self.chosen.tolist() == [0]:
            eps = float(self.tree.births[0]) * (1 + 1e-6) or 1.0
            return Script(
                "from sklearn.cluster import DBSCAN\n", _ONE_GROUP.format(eps=eps, **values)
            )
        if len(space.points) == 1:
            return Script("", _ONE_ROW)
        imports = "from sklearn.cluster import HDBSCAN\n"
        if not (floor := self.spanning.floor):
            return Script(imports, _SCRIPT.format(**values))
        if len(space.points) > _MOST_ROWS_IN_A_MATRIX:
            return Script(imports, _JITTERED.format(floor=floor, seed=seed, **values))
        imports += "from sklearn.metrics import pairwise_distances\n"
        return Script(imports, _ROUNDED.format(floor=floor, **values))
