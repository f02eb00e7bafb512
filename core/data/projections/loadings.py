"""What principal components are made of: the weight of each column in each."""

import numpy as np

from ...base.arrays import Floats
from ...base.messages import Message
from .projection import Projection

_MOST_TERMS, _ENOUGH = 5, 0.95  # terms are named until they hold this share of the squared weights
_MOST_ARROWS, _SHORTEST_ARROW = 12, 0.1  # the latter as a share of the longest

Term = tuple[Message | str, float]


def main_terms(projection: Projection, axis: int) -> tuple[list[Term], bool]:
    """Return the columns that weigh most in an axis, heaviest first, and whether it has others."""
    weights = projection.basis[axis]
    order = np.argsort(-np.abs(weights).round(9), kind="stable")
    count = min(_MOST_TERMS, 1 + int(np.searchsorted(np.cumsum(weights[order] ** 2), _ENOUGH)))
    terms = [(projection.space.titles[i], float(weights[i])) for i in order[:count]]
    return terms, bool((np.abs(weights[order[count:]]) >= 0.005).any())


def longest_arrows(projection: Projection) -> tuple[list[Message | str], Floats]:
    """Return the columns that the view shows best, and the (m, axes) direction of each.

    A point moves by that much when the column rises by one unit, as in a biplot (Gabriel, 1971).
    """
    lengths = np.linalg.norm(projection.basis, axis=0)
    order = np.argsort(-lengths.round(9), kind="stable")[:_MOST_ARROWS]
    order = order[lengths[order] >= _SHORTEST_ARROW * lengths.max()]
    return [projection.space.titles[i] for i in order], projection.basis.T[order]
