"""What a dendrogram shows at any size and cut: its branches' places, and the rows in its order."""

from dataclasses import dataclass

import numpy as np

from core.base.arrays import Floats, Integers
from core.base.jobs import Work
from core.base.messages import Message, Progress
from core.data.space import Space
from core.methods.hierarchical.tree import Tree

MOST_LINES = 2000  # of the heat map. Beyond that, a line is the mean of neighboring rows.


@dataclass(frozen=True, eq=False)
class Layout:
    """Places are counted in rows from the top, so a branch is as thick as it has rows."""

    tree: Tree
    space: Space
    middles: Floats  # the place of each branch's stem
    order: Integers  # the points, from the top
    scores: Floats  # (lines, d), in standard deviations from each column's mean

    def branch_at(self, place: float, height: float) -> int:
        """Return the branch that holds the row at `place` when the tree is cut at `height`."""
        spans, heights = self.tree.point_spans, self.tree.branches.heights
        place = min(max(place, 0), len(self.order) - 1)
        holding = np.flatnonzero((spans[:, 0] <= place) & (place < spans[:, 1]))
        return int(next(iter(holding[heights[holding] <= height]), holding[-1]))


def lay_out(tree: Tree, space: Space) -> Work[Layout]:
    middles, n = tree.point_spans.mean(axis=1), len(tree.leaf_of)
    for split, parent in reversed(list(enumerate(tree.branches.parents.tolist()))):
        middles[parent] = (middles[2 * split + 1] + middles[2 * split + 2]) / 2
    order, lines = np.sort(tree.leaf_of * n + np.arange(n)) % n, min(n, MOST_LINES)
    starts, sums = np.arange(lines) * n // lines, []
    for column in space.points.T:
        yield Progress(Message("preparing"))
        sums.append(np.add.reduceat(column[order], starts))
    means = np.transpose(sums) / np.diff(starts, append=n)[:, None]
    return Layout(tree, space, middles, order, (means - space.mean) / space.deviations)
