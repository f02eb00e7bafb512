"""Condensing a spanning tree, by way of its single-linkage tree."""

import numpy as np

from ...base.jobs import Work
from ...base.messages import Progress, Text
from . import forest_kernels as forest
from .trees import CondensedTree, SpanningTree


def condense(spanning: SpanningTree, least: int) -> Work[CondensedTree | None]:
    """Return the tree of the groups of `least` (2 or more) points. Equal edges are cut together.

    Return None if the edges are no tree, as those of a damaged file may be.
    """
    lengths, n = spanning.lengths, len(spanning.lengths) + 1
    yield Progress(Text("Choosing the clusters"))
    above, size = np.zeros(2 * n - 1, np.int64), np.ones(2 * n - 1, np.int64)
    if not forest.link(spanning.edges, np.arange(n), np.arange(n), above, size):
        return None
    yield Progress(Text("Choosing the clusters"))
    (head, pieces, branch), leaves_at = np.zeros((3, len(above)), np.int64), np.empty(len(above))
    most = 2 * n // least + 1
    parents, births = np.zeros(most, np.int64), np.full(most, lengths.max(initial=0))
    count = forest.condense(
        above, size, lengths, least, head, pieces, branch, leaves_at, parents, births
    )
    return CondensedTree(parents[:count], births[:count], branch[:n].copy(), leaves_at[:n].copy())
