"""The spectral embedding. It imports no solver, so that the window loads it quickly."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.messages import Message
from ...data.space import Space
from ...data.table import Table
from ..overlays import Graph

NEAR_ROWS = 12  # a row's neighborhood, itself included, in a fully connected graph
_CLEAR_GAP = 4
ZERO = 1e-5  # eigenvalues below this count as 0, which means a disconnected component


@dataclass(frozen=True, eq=False)
class Embedding(Graph):
    """A similarity graph, its spectrum, and each row's coordinates on the eigenvectors.

    The nodes are all the rows, the distinct ones, or a sample. If all pairs are linked, the edges
    are only a sample.
    """

    points: Floats  # (n, k): where each row goes
    node_of: Integers  # for each row
    eigenvalues: Floats  # of the normalized Laplacian, from the least
    eigenvectors: Floats  # (nodes, eigenvalues)
    notes: tuple[Message, ...]

    @cached_property
    def space(self) -> Space:
        """The embedding as a space that can be drawn and clustered."""
        names = [f"Eigenvector {i + 1}" for i in range(self.points.shape[1])]
        table = Table.of_matrix("Embedding", self.points, names)
        return Space.as_it_is(table, table.default_features, table.numbers)

    @property
    def gap(self) -> int | None:
        """The k at the largest ratio of successive eigenvalues, or None if no gap is clear."""
        values = np.maximum(self.eigenvalues[1:], 0) + ZERO
        leaps = values[1:] / values[:-1]
        return int(leaps.argmax()) + 2 if len(leaps) and leaps.max() >= _CLEAR_GAP else None

    def neighbors(self, row: int) -> Integers:
        ends = self.edges == self.node_of[row]
        return np.asarray(self.row_of[self.edges[ends[:, ::-1]]])

    def nearest_rows(self, row: int, points: Floats) -> Integers:
        """Return the rows of the nodes nearest to `row`, among (n, d) clustered `points`."""
        others = np.delete(self.row_of, self.node_of[row])
        squares = ((points[others] - points[row]) ** 2).sum(axis=1)
        return others[np.argsort(squares)[: NEAR_ROWS - 1]]
