"""Probabilities as small codes, so that a view can color the points with no pass over them."""

from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from .overlays import Memberships

UNCERTAINTY_LEVELS = 21  # from 0 to a half or more
_STEPS = 6  # from a cluster's own color to an even blend
_MOST_CODES = 30_000


class Blends(NamedTuple):
    """The blends of two clusters that occur among the points."""

    codes: Labels  # each point's blend
    pairs: Integers  # (blends, 2) clusters
    shares: Floats  # of the second cluster in each blend
    uncertainties: Labels  # each point's level of 1 - its probability
    probabilities: Floats


def find_blends(memberships: Memberships, k: int) -> Blends:
    labels, seconds, probabilities, shares = memberships
    steps = np.rint(shares * (2 * _STEPS)).astype(np.int32)
    keys = (labels.astype(np.int32) * k + np.where(steps, seconds, labels)) * (_STEPS + 1) + steps
    used = np.flatnonzero(np.bincount(keys))
    if len(used) > _MOST_CODES:
        return find_blends(memberships._replace(shares=0 * shares), k)
    codes = np.zeros(used[-1] + 1, np.int16)
    codes[used] = np.arange(len(used))
    pairs, used_steps = np.divmod(used, _STEPS + 1)
    levels = np.rint(np.minimum(2 * (1 - probabilities), 1) * (UNCERTAINTY_LEVELS - 1))
    return Blends(
        codes[keys],
        np.column_stack(np.divmod(pairs, k)),
        used_steps / (2 * _STEPS),
        levels.astype(np.int16),
        probabilities,
    )
