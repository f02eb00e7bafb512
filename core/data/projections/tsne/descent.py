"""Lay out a map by gradient descent, with Barnes-Hut repulsion (van der Maaten, 2014)."""

from collections.abc import Iterator

import numpy as np

from ....base.arrays import Floats, Singles
from ....base.jobs import finish
from ....base.native.kd_tree import build_tree
from ....base.native.threads import cut, spread
from .affinities import Affinities
from .forces import LEAF, NODE_COLUMNS, WIDTH, find_forces, move, summarize_nodes
from .layout import STEPS

_EARLY_STEPS, _EXAGGERATION = 200, 12.0
_MOST_SLOWING = 1.3  # of the repulsion, before the tree is built again
_STEPS_PER_NUDGE, _LEAST_WIDTH = 20, 1e-4


class Forces:
    """The forces on the points of a map. Their sum points down the gradient."""

    def __init__(self, affinities: Affinities) -> None:
        n = len(affinities.starts) - 1
        # The kernels read whole vectors, so these arrays are padded.
        self._affinities = affinities._replace(others=np.pad(affinities.others, (0, WIDTH)))
        self._ordered = np.zeros((2, n + LEAF), np.float32)
        self._sources = np.zeros((len(cut(n, 512)) - 1, 3, n + LEAF + WIDTH), np.float32)
        self.attraction, self.repulsion = np.empty((2, n, 2), np.float32)
        self._counts, self._least_work = np.empty(0, np.int64), 0  # with the present tree

    def update(self, positions: Singles) -> float:
        """Find `attraction` and `repulsion`, and return the factor that the latter needs."""
        if not self._least_work or self._counts.sum() > _MOST_SLOWING * self._least_work:
            self._sort(positions)
        summarize_nodes(positions, *self._tree)
        results = self._sources, self.attraction, self.repulsion, self._sums, self._counts
        arguments = positions, *self._affinities, *self._tree, *results
        spread(find_forces, len(self._sources), 200.0 * len(positions), *arguments)
        work = int(self._counts.sum())
        self._least_work = min(self._least_work or work, work)
        return len(positions) / max(float(self._sums.sum()), 1e-6)

    def _sort(self, positions: Singles) -> None:
        """Group the points by their positions. As they move the tree stays valid, but slows."""
        tree = finish(build_tree(positions.astype(np.float64), LEAF))
        nodes = np.empty((len(tree.spans), NODE_COLUMNS), np.float32)
        self._tree = tree.order, tree.spans, self._ordered, nodes
        self._sums = np.empty(tree.first_leaf + 1)
        self._counts, self._least_work = np.empty(len(self._sums), np.int64), 0


def descend(affinities: Affinities, start: Floats) -> Iterator[Singles]:
    """Yield the positions after each of `STEPS` steps, always in the same array.

    The learning rate is the number of points over the exaggeration (Belkina et al., 2019).
    """
    random, forces = np.random.default_rng(0), Forces(affinities)
    positions = np.ascontiguousarray(start * (_LEAST_WIDTH / start.std()), np.float32)
    velocities, gains = np.zeros_like(positions), np.ones_like(positions)
    pulls = np.add.reduceat(affinities.weights, affinities.starts[:-1])
    rates = np.repeat(1 / np.maximum(pulls, 1), 2)  # or a point that many attract would overshoot
    state = positions, velocities, gains, rates, forces.attraction, forces.repulsion
    flat = [np.asarray(array, np.float32).ravel() for array in state]  # views of them
    for step in range(STEPS):
        if step % _STEPS_PER_NUDGE == 0 and step <= _EARLY_STEPS:
            _keep_apart(positions, random)
        exaggeration = _EXAGGERATION if step < _EARLY_STEPS else 1.0
        move(np.float32(forces.update(positions) / exaggeration), *flat)
        yield positions


def _keep_apart(positions: Singles, random: np.random.Generator) -> None:
    """Keep the exaggerated attraction from shrinking the map to a line or a point for good."""
    positions -= positions.mean(axis=0, dtype=np.float64)
    width = float(positions.std())
    if 0 < width < _LEAST_WIDTH:
        positions *= _LEAST_WIDTH / width
    positions += 1e-4 * max(width, _LEAST_WIDTH) * random.standard_normal(positions.shape)
