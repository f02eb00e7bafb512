"""The shape in which a condensed tree is drawn, and the colors of its branches."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ..protocol import NOISE
from .trees import CondensedTree

_MOST_DRAWN = 150
_SLICES = 32


class Outline(NamedTuple):
    """The largest branches, parents first. Across the plot, the unit is one point."""

    branches: Integers
    parents: Integers  # as indices into `branches`
    middles: Floats
    distances: Floats  # (branches, slices + 1), from each one's birth to its end
    widths: Floats  # (branches, slices): the points that it has between two distances


def outline_of(tree: CondensedTree) -> Outline:
    shown = np.sort(np.argsort(-tree.sizes, kind="stable")[:_MOST_DRAWN])
    place = np.full(len(tree), len(shown))
    place[shown] = np.arange(len(shown))
    # An infinite density is drawn a little above the highest finite one.
    least = tree.leaves_at.min(initial=tree.births.min() / 2 or 1, where=tree.leaves_at > 0)
    births, ends = tree.births.clip(least), tree.ends.clip(least)
    spans = np.log(births / ends)
    shares = np.log(births[tree.branch_of] / tree.leaves_at.clip(least))
    shares *= (_SLICES / np.where(spans > 0, spans, 1))[tree.branch_of]
    cells = place[tree.branch_of] * _SLICES + shares.astype(int).clip(0, _SLICES - 1)
    gone = np.bincount(cells, minlength=(len(shown) + 1) * _SLICES).reshape(-1, _SLICES)[:-1]
    widths = tree.sizes[shown, None] - (gone.cumsum(axis=1) - gone).astype(float)
    distances = np.geomspace(births[shown], ends[shown], _SLICES + 1, axis=1)
    parents = place[tree.parents[shown]]
    return Outline(shown, parents, _middles(parents, tree.sizes[shown]), distances, widths)


def _middles(parents: Integers, sizes: Integers) -> Floats:
    """Lay each branch's children side by side above it, with a gap around every leaf."""
    gap = 0.25 * sizes[0] / max(1, len(sizes) - len(set(parents[1:].tolist())))
    rooms, filled = sizes + gap, np.zeros(len(sizes))
    for branch in range(len(sizes) - 1, -1, -1):
        rooms[branch] = max(rooms[branch], filled[branch])
        filled[parents[branch]] += rooms[branch] * (branch > 0)
    middles, next_left = np.zeros(len(sizes)), -filled / 2
    for branch in np.argsort(-sizes, kind="stable")[1:]:
        parent = parents[branch]
        middles[branch] = middles[parent] + next_left[parent] + rooms[branch] / 2
        next_left[parent] += rooms[branch]
    return middles


def color_indices_of(tree: CondensedTree, chosen: Integers) -> Integers:
    """For each branch, return the cluster whose color it has. Later numbers are further colors.

    A branch has the color of the largest cluster that it holds. Inside a cluster, the largest
    child keeps its parent's color. So the branches at one level all have different numbers.
    """
    parents, colors = tree.parents.tolist(), [NOISE] * len(tree)
    for cluster, branch in enumerate(chosen.tolist()):
        while colors[branch] == NOISE:
            colors[branch], branch = cluster, parents[branch]
    colors[0], spare, has_heir = 0, max(1, len(chosen)), set[int]()
    for branch in np.argsort(-tree.sizes, kind="stable").tolist():
        if colors[branch] == NOISE and parents[branch] in has_heir:
            colors[branch], spare = spare, spare + 1
        elif colors[branch] == NOISE:
            colors[branch] = colors[parents[branch]]
            has_heir.add(parents[branch])
    return np.array(colors)
