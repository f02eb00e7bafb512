"""What the spectral stages show. Kept apart from the solvers, so the window can use it at once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.messages import Message
from ...data.space import Space
from ...data.table import Table

MOST_DRAWN_LINKS = 4000
NEAR_ROWS = 12  # that make up the surroundings of a row, itself included, if all pairs are linked
_CLEAR_GAP = 4
ZERO = 1e-5  # eigenvalues below this all mean "as good as cut off"


@dataclass(frozen=True, eq=False)
class Embedding:
    """The graph's nodes are rows: all of them, the distinct ones, or a sample that stands in."""

    points: Floats  # (n, k): where each row goes
    node_of: Integers  # for each row
    row_of: Integers  # for each node
    edges: Integers  # (e, 2) nodes, each pair once. Only a sample, if all pairs are linked.
    weights: Floats  # for each edge, at most 1
    eigenvalues: Floats  # of the normalized Laplacian, from the least
    eigenvectors: Floats  # (nodes, eigenvalues)
    notes: tuple[Message, ...]

    @cached_property
    def space(self) -> Space:
        """The one that `points` make."""
        names = [f"Eigenvector {i + 1}" for i in range(self.points.shape[1])]
        table = Table.of_matrix("Embedding", self.points, names)
        return Space.as_it_is(table, table.default_features, table.numbers)

    @property
    def gap(self) -> int | None:
        """The k after which the eigenvalues leap by the greatest factor, if they clearly leap."""
        values = np.maximum(self.eigenvalues[1:], 0) + ZERO
        leaps = values[1:] / values[:-1]
        return int(leaps.argmax()) + 2 if len(leaps) and leaps.max() >= _CLEAR_GAP else None

    def cut_by(self, labels: Labels) -> Integers:
        """The edges that join two clusters."""
        ends = labels[self.row_of][self.edges]
        return np.flatnonzero(ends[:, 0] != ends[:, 1])

    def neighbors(self, row: int) -> Integers:
        ends = self.edges == self.node_of[row]
        return np.asarray(self.row_of[self.edges[ends[:, ::-1]]])

    def nearest_rows(self, row: int, points: Floats) -> Integers:
        """Return the rows of the nodes nearest to `row`, among (n, d) clustered `points`."""
        others = np.delete(self.row_of, self.node_of[row])
        squares = ((points[others] - points[row]) ** 2).sum(axis=1)
        return others[np.argsort(squares)[: NEAR_ROWS - 1]]

    def links_all_pairs(self, affinity: str) -> bool:
        """Return whether the graph, made with this setting, has more links than `edges` holds."""
        return affinity == "rbf" or any(note.code == "kernel_chosen" for note in self.notes)
