"""What principal components are made of: the weight of each column in each."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats
from .projection import Projection

_LEAST_WEIGHT = 0.005  # which is the least that shows in two decimals
_MOST_ARROWS, _SHORTEST_ARROW = 10, 0.1  # the latter as a share of the longest


class Term(NamedTuple):
    weight: float
    name: str
    is_logarithm: bool


def heaviest_terms(projection: Projection, axis: int, most: int) -> list[Term]:
    """Return the columns that weigh most in an axis, heaviest first."""
    weights, space = projection.basis[axis], projection.space
    order = np.argsort(-np.abs(weights).round(9), kind="stable")[:most]
    order = order[np.abs(weights[order]) >= min(_LEAST_WEIGHT, abs(weights[order[0]]))]
    names = space.names
    return [Term(float(weights[i]), names[i], bool(space.logarithms.taken[i])) for i in order]


def heaviest_arrows(projection: Projection) -> tuple[list[str], Floats]:
    """Return the columns that lead the axes' formulas, and the (m, axes) direction of each.

    A point moves by that much when the column rises by one unit, as in a biplot (Gabriel, 1971).
    """
    lengths = np.linalg.norm(projection.basis, axis=0)
    by_weight = np.argsort(-np.abs(projection.basis).round(9), axis=1, kind="stable")
    best_rank = by_weight.argsort(axis=1).min(axis=0)
    order = np.lexsort((-lengths.round(9), best_rank))
    order = order[lengths[order] >= _SHORTEST_ARROW * lengths.max()][:_MOST_ARROWS]
    names = projection.space.names
    return [names[i] for i in order], projection.basis.T[order]
