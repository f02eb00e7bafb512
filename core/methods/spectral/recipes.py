"""The neighbor graphs that the automatic graph is chosen from."""

from dataclasses import dataclass

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ..neighbors.density import has_few_columns
from .graphs import MIN_WEIGHT, Graph, directed_graph, find_neighbors

_SMOOTHED_OVER, _DIRECTION_FROM = 12, 30  # nearest rows


@dataclass(frozen=True)
class GraphRecipe:
    """Settings for a neighbor graph with local scaling (Zelnik-Manor and Perona, 2004)."""

    neighbors: int
    scale_from: int  # how many of them set the local scale
    falloff: float
    damping: float = 2  # weakens rows in sparse regions, such as noise and bridges
    density_match: float = 0  # weakens links between rows of unlike density
    direction_match: float = (
        0  # weakens links between rows whose neighbors lie in unlike directions
    )
    smoothing: float = 0  # how far each row first moves toward the mean of its neighbors
    mutual: bool = True  # whether a one-way link counts for almost nothing

    def build(
        self, nodes: Floats, counts: Integers, distances: Floats, indices: Integers
    ) -> Work[Graph]:
        """Build the graph of distinct rows that occur `counts` times, from `find_neighbors`."""
        if self.smoothing:
            moved = nodes + self.smoothing * (nodes[indices[:, :_SMOOTHED_OVER]].mean(1) - nodes)
            count = min(len(nodes), self.neighbors + 1)
            distances, indices = yield from find_neighbors(moved, count)
        gaps, others = distances[:, 1 : self.neighbors + 1], indices[:, 1 : self.neighbors + 1]
        least = 1e-12 * distances.max()
        scale = 1.4 * gaps[:, : self.scale_from].mean(axis=1) + least
        mine, theirs = scale[:, None], scale[others]
        sparsity = gaps.mean(axis=1) + least
        damped = np.minimum(1, np.quantile(sparsity, 0.3) / sparsity) ** self.damping
        weights = np.exp(-self.falloff * (gaps / mine) * (gaps / theirs))
        weights *= damped[:, None] * damped[others]
        weights *= (np.minimum(mine, theirs) / np.maximum(mine, theirs)) ** self.density_match
        if self.direction_match:
            shapes = _local_shapes(nodes[indices[:, :_DIRECTION_FROM]])
            differences = ((shapes[:, None] - shapes[others]) ** 2).sum(axis=2)
            weights *= np.exp(-self.direction_match * differences) + 1e-6
        links = directed_graph(others, (weights + MIN_WEIGHT) * counts[:, None] * counts[others])
        back = links.T.tocsr()
        both = links + back
        return links.minimum(back) + 0.02 * both if self.mutual else both / 2


def _local_shapes(neighborhoods: Floats) -> Floats:
    """Return the covariance of each of (n, m, d) neighborhoods, flat and with a trace of 1.

    They differ where two curves meet (Arias-Castro, Lerman and Zhang, 2017).
    """
    offsets = neighborhoods - neighborhoods.mean(axis=1, keepdims=True)
    offsets /= np.sqrt((offsets**2).sum(axis=(1, 2), keepdims=True)).clip(1e-300)
    return np.reshape(offsets.mT @ offsets, (len(offsets), -1))


USUAL = GraphRecipe(24, 16, 1.5)  # it suits most data
_FINE = GraphRecipe(8, 4, 1, mutual=False)
_COARSE = GraphRecipe(50, 50, 2, damping=0, mutual=False)  # for round groups that overlap
_FOR_SHAPES = (
    GraphRecipe(8, 4, 1, density_match=4),
    GraphRecipe(13, 7, 1, density_match=4),
    GraphRecipe(5, 5, 1, damping=0),  # for narrow gaps
    GraphRecipe(24, 16, 1.5, direction_match=20),  # for curves that touch
    GraphRecipe(20, 14, 1.5, smoothing=0.9),  # for blurred curves
)


def recipes_for(nodes: Floats) -> tuple[GraphRecipe, ...]:
    """Return the recipes to try, the usual one first."""
    return USUAL, *(_FOR_SHAPES if has_few_columns(nodes) else (_FINE,)), _COARSE
