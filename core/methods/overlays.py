"""What a method can have drawn on its points, besides centers."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from ..base.messages import Message

MOST_DRAWN_LINKS = 4000


@dataclass(frozen=True, eq=False)
class Graph:
    """Links between nodes, each of which stands at one of the points."""

    row_of: Integers  # the point of each node
    edges: Integers  # (e, 2) nodes, each pair once
    weights: Floats  # for each edge, at most 1

    def cut_by(self, labels: Labels) -> Integers:
        """Return the edges that join two clusters."""
        ends = labels[self.row_of][self.edges]
        return np.flatnonzero(ends[:, 0] != ends[:, 1])


class Shading(NamedTuple):
    """A signed value that colors the points in place of their clusters."""

    title: Message
    values: Floats  # for each point; -1 and 1 get the fullest colors
