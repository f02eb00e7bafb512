"""Draw distinct rows, to be the nodes of a graph."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...data.distinct import first_equal_rows


class Nodes(NamedTuple):
    """Distinct rows, each of which stands for the rows equal to it."""

    rows: Integers  # in order
    counts: Integers  # how often each occurs among the rows that were drawn


def sample_nodes(points: Floats, most: int, seed: int) -> Work[Nodes]:
    """Draw rows at random until there are `most` distinct ones, or none is left."""
    n = len(points)
    order = np.random.default_rng(seed).permutation(n) if most < n else np.arange(n)
    return Nodes(*np.unique((yield from first_equal_rows(points, order, most)), return_counts=True))
