"""The frames of hierarchical clustering. Each is a cut of the tree, one merge above the last."""

from functools import cached_property
from typing import Any

import numpy as np

from ...base.arrays import Integers, Labels
from ...base.formatting import show
from ...base.messages import Message, Text
from ...data.space import Space
from ..protocol import ALL, Frame
from .tree import Branches, Tree

MERGE = Text("Merge")
_MOST_LEAVES = 150  # of a tree whose every merge is a frame
_LAST_MERGES = 40  # that are frames in a larger one


class CutFrame(Frame):
    step = MERGE

    def __init__(
        self, tree: Tree, top: Branches, branches: Integers, iteration: int, is_last: bool
    ) -> None:
        """`branches` has the branch of each cluster, and `top` holds at least those."""
        self.tree, self.branches, self.iteration, self.is_last = tree, branches, iteration, is_last
        self._spans, self.objective = top.spans[branches], tree.height_at(len(branches))
        self.counts = _sizes(tree, self._spans)
        self.opens_view = iteration == 1 and not is_last

    @property
    def merged(self) -> tuple[int, int] | None:
        """The two branches that this frame has merged, unless it is the first."""
        clusters = len(self.branches)
        return (2 * clusters - 1, 2 * clusters) if self.iteration else None

    @cached_property
    def _in_leaf_order(self) -> tuple[Labels, Integers]:
        order = np.argsort(self._spans[:, 0])
        return order.astype(np.int16), self._spans[order]

    def clusters_of(self, leaves: Integers) -> Labels:
        clusters, spans = self._in_leaf_order
        return np.repeat(clusters, spans[:, 1] - spans[:, 0])[leaves]

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        return self.clusters_of(self.tree.leaf_of[points])

    def caption(self, labels: Labels | None) -> Message | None:
        clusters = len(self.branches)
        if self.is_last:
            return Text("The tree is cut into {k:,} {k:cluster|clusters}", k=clusters)
        if self.merged:
            a, b = self.tree.sizes[list(self.merged)].tolist()
            return Text("Merged {a:,} {a:row|rows} with {b:,} {b:row|rows}", a=a, b=b)
        if clusters < self.tree.leaves:
            return Text("The earlier merges left {k:,} clusters", k=clusters)
        if clusters < len(self.tree.leaf_of):
            return Text("Each distinct row starts as a cluster")
        return Text("Each row starts as a cluster")

    def status(self, space: Space, iterations: str) -> Message | None:
        return Text(
            "{k:,} {k:cluster|clusters} · last merge at {height}",
            k=len(self.branches),
            height=show(self.objective, 4),
        )

    def to_json(self, space: Space) -> dict[str, Any]:
        return {
            "phase": "merge",
            "inertia": None,
            "clusters": len(self.branches),
            "height": self.objective,
        }


def _sizes(tree: Tree, spans: Integers) -> Integers:
    return tree.points_before[spans[:, 1]] - tree.points_before[spans[:, 0]]


def cut_into(tree: Tree, k: int) -> CutFrame:
    """Return the cut into k clusters, which are numbered largest first."""
    first = tree.leaves if tree.leaves <= _MOST_LEAVES else min(tree.leaves, k + _LAST_MERGES)
    top = tree.top(k - 1)
    branches = top.after(k - 1)
    branches = branches[np.argsort(-_sizes(tree, top.spans[branches]), kind="stable")]
    return CutFrame(tree, top, branches, first - k, True)


def frames_to(last: CutFrame) -> list[CutFrame]:
    """Return the cuts that lead to the last.

    Going back from there, the larger part of a cluster keeps its number and the smaller takes
    the next. So a cluster has one number, and one color, for as long as it lasts.
    """
    frames, tree, branches = [last], last.tree, last.branches
    for iteration in reversed(range(last.iteration)):
        split = len(branches) - 1  # the first of its branches is the larger
        is_split = branches == tree.branches.parents[split]
        branches = np.append(np.where(is_split, 2 * split + 1, branches), 2 * split + 2)
        frames.append(CutFrame(tree, tree.branches, branches, iteration, False))
    return frames[::-1]
