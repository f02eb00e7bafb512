"""The frames of hierarchical clustering. Each is a cut of the tree, one merge above the last."""

from functools import cached_property
from typing import Any

import numpy as np

from ...base.arrays import Integers, Labels
from ...base.formatting import show
from ...base.messages import Message, Text
from ...data.space import Space
from ..protocol import ALL, Frame
from .tree import Tree

MERGE = Text("Merge")
_MOST_LEAVES = 150  # of a tree whose every merge is a frame
_LAST_MERGES = 40  # that are frames in a larger one


class CutFrame(Frame):
    step = MERGE

    def __init__(self, tree: Tree, branches: Integers, iteration: int, is_last: bool) -> None:
        """`branches` has the branch of each cluster."""
        self.tree, self.branches, self.iteration, self.is_last = tree, branches, iteration, is_last
        self.objective, self.counts = tree.height_at(len(branches)), tree.sizes[branches]
        self.opens_view = iteration == 1 and not is_last

    @property
    def merged(self) -> tuple[int, int] | None:
        """The two branches that this frame has merged, unless it is the first."""
        clusters = len(self.branches)
        return (2 * clusters - 1, 2 * clusters) if self.iteration else None

    @cached_property
    def _in_leaf_order(self) -> tuple[Labels, Integers]:
        spans = self.tree.branches.spans[self.branches]
        order = np.argsort(spans[:, 0])
        return order.astype(np.int16), spans[order]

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


def frames_to(tree: Tree, k: int) -> list[CutFrame]:
    """Return the cuts that lead to k clusters, which are numbered largest first.

    Going back from there, the larger part of a cluster keeps its number and the smaller takes
    the next. So a cluster has one number, and one color, for as long as it lasts.
    """
    first = tree.leaves if tree.leaves <= _MOST_LEAVES else min(tree.leaves, k + _LAST_MERGES)
    branches = tree.branches.after(k - 1)
    branches = branches[np.argsort(-tree.sizes[branches], kind="stable")]
    frames = [CutFrame(tree, branches, first - k, True)]
    for split in range(k - 1, first - 1):  # the first of a split's branches is the larger
        is_split = branches == tree.branches.parents[split]
        branches = np.append(np.where(is_split, 2 * split + 1, branches), 2 * split + 2)
        frames.append(CutFrame(tree, branches, first - len(branches), False))
    return frames[::-1]
