"""What a method can have drawn on its points, besides centers."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Integers, Labels, Singles
from ..base.messages import Message

MOST_DRAWN_LINKS = 4000
UNCERTAINTY = -1  # in place of a shading's index: color the points by their `Memberships`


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


class Memberships(NamedTuple):
    """How surely each point belongs to its cluster, for a method that gives probabilities."""

    labels: Labels
    seconds: Labels  # the next likeliest cluster
    probabilities: Floats  # of its own cluster
    shares: Singles  # the second's part of the two clusters' probability, up to a half
