"""The frames of HDBSCAN: the rows, their spanning tree, the rising level, and the result."""

from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.formatting import show
from ...base.jobs import Work
from ...base.messages import Message, Text
from ...data.space import Space
from ..nearest import nearest_points
from ..protocol import ALL, MOST_CLUSTERS, NOISE, Frame
from .params import STEPS
from .trees import CondensedTree

_MOST_SPLITS = 10  # that get a frame of their own
_NOISE_SHARES = 0, 0.005, 0.02, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9, 0.97


def levels_to_show(tree: CondensedTree, chosen: Integers) -> Floats:
    """Return falling distances: those of the main splits, and those that shed shares of rows."""
    is_inside = tree.labels_under(chosen)[tree.parents] != NOISE
    splits = np.flatnonzero(~is_inside)[1:]
    splits = splits[np.lexsort((tree.births[splits], tree.sizes[splits]))[::-1]]
    main = list(dict.fromkeys(tree.births[splits].tolist()))[:_MOST_SPLITS]
    places = np.multiply(_NOISE_SHARES, len(tree.leaves_at)).astype(int)
    levels = np.unique(np.r_[main, np.sort(tree.leaves_at)[::-1][places]])
    counts = np.array([len(tree.alive_at(level)) for level in levels])
    return np.compress((levels > 0) & (counts <= MOST_CLUSTERS), levels)[::-1]


class OpeningFrame(Frame):
    """The rows before any is labeled, with or without their spanning tree."""

    step, has_labels, objective = STEPS["tree"], False, 1.0

    def __init__(self, has_tree: bool) -> None:
        self.is_graph_new = self.needs_pause = self.opens_view = has_tree

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        return np.full(len(space.points), NOISE, np.int16)[points]

    def caption(self, labels: Labels | None) -> Message:
        if self.is_graph_new:
            return Text("The spanning tree joins all rows by the shortest links")
        return Text("Press Play to link the rows, then raise the density level")

    def to_json(self, space: Space) -> dict[str, Any]:
        return {"phase": "tree" if self.is_graph_new else "data", "inertia": None}


class _BranchFrame(Frame):
    """Some branches of the condensed tree as clusters, with the points that are still in them."""

    distance = np.inf

    def __init__(self, tree: CondensedTree, branches: Integers, iteration: int) -> None:
        self._tree, self.branches = tree, branches
        self.iteration, self.objective = iteration, float(len(branches))

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        tree = self._tree
        labels = tree.labels_under(self.branches).astype(np.int16)[tree.branch_of[points]]
        labels[tree.leaves_at[points] >= self.distance] = NOISE
        return labels

    def _within_reach(self, labels: Labels, nearest: Integers, distances: Floats) -> Labels:
        """Label new points like their nearest, unless farther than that cluster's longest link."""
        reach = np.zeros(len(self.branches) + 1)  # noise goes to the last
        np.maximum.at(reach, labels, self._tree.leaves_at)
        found = labels[nearest]
        found[distances > reach[found]] = NOISE
        return found

    def predict(self, space: Space, points: Floats) -> Work[Labels]:
        nearest, distances = yield from nearest_points(space.points, points, balanced_tree=False)
        return self._within_reach(self.labels(space), nearest, distances - space.distance_noise)

    def label_outliers(self, space: Space) -> Labels:
        nearest = space.nearest_to_outliers
        distances = np.linalg.norm(space.outlier_points - space.points[nearest], axis=1)
        return self._within_reach(self.labels(space), nearest, distances)


class LevelFrame(_BranchFrame):
    """What is left once every link of `distance` or more is cut."""

    step = STEPS["level"]

    def __init__(
        self, tree: CondensedTree, distance: float, iteration: int, color_indices: Integers
    ) -> None:
        """`color_indices` has an entry for every branch."""
        alive = tree.alive_at(distance)
        super().__init__(tree, alive[np.argsort(color_indices[alive])], iteration)
        self.distance, self.color_indices = distance, color_indices[self.branches]

    def caption(self, labels: Labels | None) -> Message:
        return Text(
            "Cutting at length {distance} leaves {k:,} {k:group|groups}",
            distance=show(self.distance, 3),
            k=len(self.branches),
        )

    def status(self, space: Space, iterations: str) -> Message:
        return Text("Level {n} of {count}", n=self.iteration, count=iterations)

    def to_json(self, space: Space) -> dict[str, Any]:
        groups = len(self.branches)
        return {"phase": "level", "inertia": None, "distance": self.distance, "groups": groups}


class ResultFrame(_BranchFrame):
    """The chosen branches, each with all the points that it was born with."""

    step = STEPS["select"]

    def caption(self, labels: Labels | None) -> Message:
        if not len(self.branches):
            return Text("No two groups are large enough, so every row is noise")
        if self.branches[0] == 0:
            return Text("No split is clear, so the rows are one cluster")
        return Text("The {k:,} longest-lasting groups are the clusters", k=len(self.branches))

    def status(self, space: Space, iterations: str) -> Message:
        noise = len(space.points) - int(self._tree.sizes[self.branches].sum())
        return Text("{n:,} {n:row is|rows are} noise", n=noise)

    def to_json(self, space: Space) -> dict[str, Any]:
        return {"phase": "select", "inertia": None, "groups": len(self.branches)}
